//! The pegs on the board and the score, as sets.

use super::Board;
use super::board::ROW;
use super::places::Places;
use crate::Side;

#[derive(Clone, Copy)]
pub(super) struct Pegs {
    pub sides: [Places; 2],
    pub scores: [u8; 2],
}

impl Pegs {
    #[inline]
    pub fn of(&self, side: Side) -> Places {
        self.sides[side as usize]
    }

    #[inline]
    pub fn owner(&self, place: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.sides[side as usize].has(place))
    }

    #[inline]
    pub fn empty_holes(&self, board: &Board) -> Places {
        board.all.without(self.sides[0] | self.sides[1])
    }

    #[inline]
    pub fn has_one_in_hand(&self, side: Side, board: &Board) -> bool {
        self.of(side).count() + ROW * usize::from(self.scores[side as usize]) < board.pegs
    }

    /// Puts a peg of `side` in the hole, or takes it out.
    #[inline]
    pub fn toggle(&mut self, side: Side, place: usize) {
        self.sides[side as usize].toggle(place);
    }

    /// One notch of the knob.
    pub fn turn_knob(&mut self, board: &Board) {
        for pegs in &mut self.sides {
            *pegs = Places::of(pegs.iter().map(|place| board.next[place]));
        }
    }
}
