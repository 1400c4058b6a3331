//! The few moves that might stop the king's escape or his capture, under plain rules.
//!
//! ```text
//! # . . K      Black must land between the king and the corner.
//!
//! t K . . t    White must move the king, land on the way or beside him, or take one of the two.
//! ```

use super::TaflNode;
use crate::Side;
use crate::search_node::Node;
use crate::tafl::bits::{Bits, Cell, Direction};
use crate::tafl::{Move, Piece, movement};

impl<B: Bits> TaflNode<'_, B> {
    pub(super) fn plain_parries(&self, moves: &mut Vec<Move>) -> bool {
        // Where a side without a move does not lose, the game stops there and the threat is never carried out.
        let is_stuck = || !movement::can_move(&self.state.board, self.tables, self.ours());
        if !self.tables.switches.no_move_loses && is_stuck() {
            return false;
        }
        match self.state.turn {
            Side::Black => self.parries_of_escape(moves),
            Side::White => self.parries_of_capture(moves),
        }
    }

    /// Black's captures never close a way, so a parry lands on every way at once.
    #[inline]
    fn parries_of_escape(&self, moves: &mut Vec<Move>) -> bool {
        let king = self.king();
        if !self.tables.goal.meets(king.lines) {
            return false;
        }
        let mut blocks = None;
        for index in (self.reach(Piece::KING, king) & self.tables.goal).indices() {
            let goal = &self.tables.cells[index];
            let escape = Move { from: king.square, to: goal.square };
            if movement::check(&self.state.board, self.tables, Side::White, escape).is_ok() {
                blocks = Some(blocks.unwrap_or(self.tables.all) & king.path_to(goal));
            }
        }
        let Some(blocks) = blocks else { return false };
        self.slides_onto(self.ours(), blocks, moves);
        true
    }

    /// A soldier that leaves the king's side, or comes to it, may change whether that square is hostile.
    #[inline]
    fn parries_of_capture(&self, moves: &mut Vec<Move>) -> bool {
        let Some((hammer, landing)) = self.threat_to_king() else { return false };
        let king = self.king();
        let mut targets = hammer.path_to(landing) | king.around | self.squares_that_may_take(hammer);
        for index in (king.around & self.theirs()).indices() {
            targets = targets | self.squares_that_may_take(&self.tables.cells[index]);
        }
        let free_to_go = king.bit | king.around & self.tables.special & self.ours();
        self.slides_of(free_to_go, self.tables.all, moves);
        self.slides_of(self.ours().without(free_to_go), targets, moves);
        true
    }

    /// Where a black move that would take the king starts and ends.
    #[inline]
    fn threat_to_king(&self) -> Option<(&'static Cell<B>, &'static Cell<B>)> {
        for index in (self.squares_that_take_king() & self.empty()).indices() {
            let landing = &self.tables.cells[index];
            for direction in Direction::ALL {
                if let (_, Some(hammer)) = self.look(landing, direction, self.state.board.occupied())
                    && hammer.bit.meets(self.theirs())
                    && let Some(next) = self.passed()?.after(Move { from: hammer.square, to: landing.square })
                    && !next.state.board.king().any()
                {
                    return Some((hammer, landing));
                }
            }
        }
        None
    }
}
