//! The pieces, and their letters in OpenTafl's notation.

use super::Square;
use crate::Side;
use crate::messages::{Message, in_words, message};

/// What a piece can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A plain piece.
    Soldier,
    /// A soldier that may jump, and can take a strong king with one partner.
    Commander,
    /// Like a commander; by default its jump captures.
    Knight,
    /// White's king.
    King,
    /// Changes side when captured.
    Mercenary,
    /// Never captures and is never captured.
    Guard,
}

impl Kind {
    pub(super) const ALL: [Kind; 6] =
        [Kind::Soldier, Kind::Commander, Kind::Knight, Kind::King, Kind::Mercenary, Kind::Guard];

    /// Such as `soldier`.
    pub fn word(self) -> &'static str {
        ["soldier", "commander", "knight", "king", "mercenary", "guard"][self as usize]
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// What it can do.
    pub kind: Kind,
}

/// In the order of [`Piece::index`].
pub(super) const LETTERS: &str = "tcnkmgTCNKMG";

fn index_of(letter: char) -> Option<usize> {
    LETTERS.bytes().position(|own| char::from(own) == letter)
}

impl Piece {
    pub(super) const COUNT: usize = 12;
    pub(super) const KING: Piece = Piece { side: Side::White, kind: Kind::King };

    pub(super) const fn soldier(side: Side) -> Piece {
        Piece { side, kind: Kind::Soldier }
    }

    pub(super) fn all() -> impl Iterator<Item = Piece> {
        Side::BOTH.into_iter().flat_map(|side| Kind::ALL.map(|kind| Piece { side, kind }))
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.side as usize * Kind::ALL.len() + self.kind as usize
    }

    pub(crate) fn message(self) -> Message {
        message!(piece_name, kind = self.kind.word(), side = self.side.word())
    }

    /// One of `tcnkmg`, a capital for White.
    pub fn letter(self) -> char {
        char::from(LETTERS.as_bytes()[self.index()])
    }

    /// The piece that [`letter`](Self::letter) names.
    pub fn from_letter(letter: char) -> Option<Piece> {
        let index = index_of(letter)?;
        Some(Piece { side: Side::BOTH[index / Kind::ALL.len()], kind: Kind::ALL[index % Kind::ALL.len()] })
    }
}

in_words!(Piece);

/// A piece that a move took. A mercenary stays on its square and changes side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Where it stood.
    pub square: Square,
    /// What it was.
    pub piece: Piece,
}

/// Some of the twelve pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceSet(u16);

impl PieceSet {
    pub(super) fn from_letters(letters: &str) -> Option<PieceSet> {
        let add = |set: u16, letter| Some(set | 1 << index_of(letter)?);
        letters.chars().try_fold(0, add).map(PieceSet)
    }

    pub(super) fn has(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    pub(super) fn any(self) -> bool {
        self.0 != 0
    }

    pub(super) fn letters(self) -> String {
        Piece::all().filter(|&piece| self.has(piece)).map(Piece::letter).collect()
    }
}
