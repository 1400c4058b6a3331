//! The pieces on the board, as sets of squares.

use super::bits::Bits;
use super::{Kind, Piece, Position};
use crate::Side;

#[derive(Clone, Copy)]
pub(super) struct Board<B> {
    sides: [B; 2],
    /// By [`Kind`]. The soldiers' entry holds every piece that is *not* a soldier, so that a
    /// soldier's move leaves this array alone.
    kinds: [B; 6],
}

impl<B: Bits> Board<B> {
    pub fn new(position: &Position) -> Board<B> {
        let mut board = Board { sides: [B::EMPTY; 2], kinds: [B::EMPTY; 6] };
        for (square, piece) in position.pieces() {
            board.toggle(piece, B::of([square]));
        }
        board
    }

    pub fn position(&self, size: u8) -> Position {
        let mut position = Position::empty(size);
        for side in Side::BOTH {
            let soldiers = self.soldiers_among(self.side(side));
            for index in soldiers.indices() {
                position.put(B::square(index), Piece::soldier(side));
            }
            for index in self.side(side).without(soldiers).indices() {
                position.put(B::square(index), Piece { side, kind: self.kind_on(B::bit(index)) });
            }
        }
        position
    }

    #[inline(always)]
    pub fn side(&self, side: Side) -> B {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub fn occupied(&self) -> B {
        self.sides[0] | self.sides[1]
    }

    /// The pieces of a kind other than the soldier.
    #[inline(always)]
    pub fn kind(&self, kind: Kind) -> B {
        debug_assert!(kind != Kind::Soldier);
        self.kinds[kind as usize]
    }

    #[inline(always)]
    pub fn king(&self) -> B {
        self.kind(Kind::King)
    }

    #[inline(always)]
    pub fn soldiers_among(&self, pieces: B) -> B {
        pieces.without(self.kinds[0])
    }

    /// Commanders and knights.
    pub fn officers(&self) -> B {
        self.kind(Kind::Commander) | self.kind(Kind::Knight)
    }

    #[inline(always)]
    pub fn kind_on(&self, square: B) -> Kind {
        // Whether White moves the king is a toss-up, so that is no branch.
        if !square.meets(self.kinds[0] ^ self.king()) {
            return std::hint::select_unpredictable(square.meets(self.king()), Kind::King, Kind::Soldier);
        }
        let rare = [Kind::Commander, Kind::Knight, Kind::Mercenary];
        rare.into_iter().find(|&kind| square.meets(self.kind(kind))).unwrap_or(Kind::Guard)
    }

    #[inline]
    pub fn piece_on(&self, square: B) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| square.meets(self.side(side)))?;
        Some(Piece { side, kind: self.kind_on(square) })
    }

    /// Lifts the piece from each of `squares` where it stands, and puts it on the others.
    #[inline(always)]
    pub fn toggle(&mut self, piece: Piece, squares: B) {
        self.sides[piece.side as usize] = self.side(piece.side) ^ squares;
        // For a soldier the two cancel out.
        self.kinds[0] = self.kinds[0] ^ squares;
        self.kinds[piece.kind as usize] = self.kinds[piece.kind as usize] ^ squares;
    }

    /// Captures `victim` on `square`, or undoes that. A mercenary stays, and changes side.
    pub fn toggle_capture(&mut self, victim: Piece, square: B) {
        self.toggle(victim, square);
        if victim.kind == Kind::Mercenary {
            self.toggle(Piece { side: !victim.side, ..victim }, square);
        }
    }
}
