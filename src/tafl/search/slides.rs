//! Lists slides by where they start or end. Speed limits and closed camps are left to the move's own check.

use super::TaflNode;
use crate::Side;
use crate::tafl::bits::{Bits, Cell, Direction};
use crate::tafl::{Move, Piece};

impl<B: Bits> TaflNode<'_, B> {
    #[inline(always)]
    pub(super) fn ours(&self) -> B {
        self.state.board.side(self.state.turn)
    }

    #[inline(always)]
    pub(super) fn theirs(&self) -> B {
        self.state.board.side(!self.state.turn)
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> B {
        self.tables.all.without(self.state.board.occupied())
    }

    /// The game must not be over.
    #[inline(always)]
    pub(super) fn king(&self) -> &'static Cell<B> {
        &self.tables.cells[self.state.board.king().first()]
    }

    /// The squares that `cell` sees in one direction, and the first of `blockers` behind them.
    #[inline(always)]
    pub(super) fn look(&self, cell: &Cell<B>, direction: Direction, blockers: B) -> (B, Option<&'static Cell<B>>) {
        let ray = cell.ray(direction) & self.tables.all;
        let met = ray & blockers;
        if !met.any() {
            return (ray, None);
        }
        let is_upwards = matches!(direction, Direction::East | Direction::North);
        let blocker = &self.tables.cells[if is_upwards { met.first() } else { met.last() }];
        (ray.without(blocker.ray(direction) | blocker.bit), Some(blocker))
    }

    /// The squares to which `piece` can slide from `cell`.
    #[inline(always)]
    pub(super) fn reach(&self, piece: Piece, cell: &Cell<B>) -> B {
        let powers = self.tables.powers(piece);
        let blockers = self.state.board.occupied() | powers.no_pass;
        let seen = |direction| self.look(cell, direction, blockers).0;
        let crossed = seen(Direction::East) | seen(Direction::North) | seen(Direction::West) | seen(Direction::South);
        crossed.without(powers.no_stop)
    }

    /// Lists the slides of some of the mover's `pieces` that end on `targets`.
    pub(super) fn slides_of(&self, pieces: B, targets: B, moves: &mut Vec<Move>) {
        let king = pieces & self.state.board.king();
        if king.any() {
            self.list(self.king(), self.reach(Piece::KING, self.king()) & targets, moves);
        }
        let soldier = Piece::soldier(self.state.turn);
        for index in pieces.without(king).indices() {
            let from = &self.tables.cells[index];
            if targets.meets(from.lines) {
                self.list(from, self.reach(soldier, from) & targets, moves);
            }
        }
    }

    /// Like [`slides_of`](Self::slides_of) for soldiers, and quicker where there are few targets.
    #[inline(always)]
    pub(super) fn slides_onto(&self, soldiers: B, targets: B, moves: &mut Vec<Move>) {
        let barred = self.tables.powers(Piece::soldier(self.state.turn)).no_stop;
        let targets = (targets & self.empty()).without(barred);
        if targets.any() {
            self.list_onto(soldiers, targets, moves);
        }
    }

    fn list_onto(&self, soldiers: B, targets: B, moves: &mut Vec<Move>) {
        let occupied = self.state.board.occupied();
        for index in targets.indices() {
            let to = &self.tables.cells[index];
            let mut list_from = |direction| {
                if let (_, Some(from)) = self.look(to, direction, occupied)
                    && from.bit.meets(soldiers)
                {
                    moves.push(Move { from: from.square, to: to.square });
                }
            };
            list_from(Direction::East);
            list_from(Direction::North);
            list_from(Direction::West);
            list_from(Direction::South);
        }
    }

    #[inline(always)]
    pub(super) fn list(&self, from: &Cell<B>, targets: B, moves: &mut Vec<Move>) {
        for index in targets.indices() {
            moves.push(Move { from: from.square, to: self.tables.cells[index].square });
        }
    }

    /// The squares on which a piece of `side` might take one of `victims` by a sandwich.
    #[inline(always)]
    pub(super) fn sandwich_squares(&self, side: Side, victims: B) -> B {
        let anvils = self.state.board.side(side) | self.tables.special;
        let towards = |direction| (anvils.step(direction) & victims).step(direction);
        towards(Direction::East) | towards(Direction::North) | towards(Direction::West) | towards(Direction::South)
    }
}
