//! Guesses that order the search. A wrong one costs time, and never makes an answer wrong.

use super::TaflNode;
use crate::Side;
use crate::tafl::bits::{Bits, Direction};
use crate::tafl::{Move, Piece};

/// The squares that a slide from any of `starts` enters.
#[inline(always)]
fn spread<B: Bits>(starts: B, open: B) -> B {
    let along = |direction| {
        let (mut front, mut reached) = (starts.step(direction) & open, B::EMPTY);
        while front.any() {
            reached = reached | front;
            front = front.step(direction) & open;
        }
        reached
    };
    along(Direction::East) | along(Direction::North) | along(Direction::West) | along(Direction::South)
}

impl<B: Bits> TaflNode<'_, B> {
    /// White threatens by a king's move, or by clearing his way. Black threatens by closing in on him.
    pub(super) fn likely_threats(&self, moves: &mut Vec<Move>) {
        let (king, all) = (self.king(), self.tables.all);
        if self.state.turn == Side::Black {
            let is_weak = !king.bit.meets(self.tables.king_strong_on);
            let last_side = self.squares_that_take_king() & self.empty();
            if last_side.any() {
                return self.slides_of(self.ours(), all, moves);
            }
            if is_weak || (king.around & all).without(self.ours() | self.tables.special).count() <= 2 {
                self.slides_onto(self.ours(), king.around, moves);
            }
            return;
        }
        let (mut screens, mut enemy_screens) = (B::EMPTY, B::EMPTY);
        for direction in Direction::ALL {
            if let (_, Some(screen)) = self.look(king, direction, self.state.board.occupied())
                && self.look(screen, direction, self.state.board.occupied()).0.meets(self.tables.goal)
            {
                screens = screens | screen.bit & self.ours();
                enemy_screens = enemy_screens | screen.bit & self.theirs();
            }
        }
        let movers = king.bit | screens;
        self.slides_of(movers, all, moves);
        self.slides_onto(self.ours().without(movers), self.sandwich_squares(Side::White, enemy_screens), moves);
    }

    /// The king's room and routes, the enemies at his side, and the pieces left.
    pub(super) fn promise_for_white(&self) -> i32 {
        let (board, king, goal) = (&self.state.board, self.king(), self.tables.goal);
        let count = |squares: B| squares.count() as i32;
        let open = self.empty().without(self.tables.powers(Piece::KING).no_pass);
        let in_one = self.reach(Piece::KING, king);
        let in_two = spread(in_one, open).without(in_one);
        let in_three = spread(in_two, open).without(in_one | in_two);
        let room = 4 * count(in_one) + 2 * count(in_two) + count(in_three);
        let routes =
            60 * count(in_one & goal).min(2) + 25 * count(in_two & goal).min(3) + 10 * count(in_three & goal).min(3);
        let pieces = 40 * count(board.side(Side::White)) - 30 * count(board.side(Side::Black));
        room + routes + pieces - 20 * count(king.around & board.side(Side::Black))
    }
}
