//! Alignments: five pegs of one colour in a row on a line leave the game at once, for good.
//!
//! A peg serves once. Of two full lines that share a hole, the one that the record claims counts,
//! else the first in the board's order. Two alignments win; both colours at one instant draw.

use serde::Serialize;

use super::board::{FiveHoles, ROW};
use super::pegs::Pegs;
use super::places::Places;
use super::{Board, Hole, LineId};
use crate::{Outcome, Reason, Side};

pub(super) const TO_WIN: u8 = 2;

/// When in a turn an alignment formed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Moment {
    /// By the action, before any turn of the knob.
    Action,
    /// By the turn of the knob.
    Turn,
}

/// Five pegs that aligned and left the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alignment {
    /// The line that they were on.
    pub line: LineId,
    /// Whose they were; not always the mover's.
    pub side: Side,
    /// Before the knob, or by it.
    pub when: Moment,
    /// Where they stood.
    pub holes: [Hole; ROW],
}

/// Lifts every alignment and gives it to `found`. Says if that ends the game.
#[inline]
pub(super) fn lift(
    board: &Board,
    pegs: &mut Pegs,
    claimed: &[LineId],
    when: Moment,
    mut found: impl FnMut(Alignment),
) -> Option<Outcome> {
    let has_full_row = |pegs: &Places| board.rows.iter().any(|row| row.places.is_within(pegs));
    if !pegs.sides.iter().any(has_full_row) {
        return by_score(pegs);
    }
    let before = pegs.scores;
    let mut lift_if_full = |row: &FiveHoles| {
        for side in Side::BOTH {
            if row.places.is_within(&pegs.sides[side as usize]) {
                pegs.sides[side as usize] = pegs.of(side).without(row.places);
                pegs.scores[side as usize] += 1;
                found(Alignment { line: row.line, side, when, holes: row.holes });
            }
        }
    };
    for &line in claimed {
        board.rows.iter().filter(|row| row.line == line).for_each(&mut lift_if_full);
    }
    board.rows.iter().for_each(lift_if_full);
    if pegs.scores[0] != before[0] && pegs.scores[1] != before[1] {
        return Some(Outcome::draw(Reason::OpposingAlignments));
    }
    by_score(pegs)
}

pub(super) fn by_score(pegs: &Pegs) -> Option<Outcome> {
    match pegs.scores.map(|score| score >= TO_WIN) {
        [true, true] => Some(Outcome::draw(Reason::OpposingAlignments)),
        [true, false] => Some(Outcome::win(Side::Black, Reason::TwoAlignments)),
        [false, true] => Some(Outcome::win(Side::White, Reason::TwoAlignments)),
        [false, false] => None,
    }
}

/// False if no action can end the game. An action gives each side one new hole at most, and so one
/// alignment: that must be a side's last, or be made for both sides at once.
pub(super) fn may_end_game(board: &Board, pegs: &Pegs) -> bool {
    let is_one_short = |side| {
        pegs.of(side).count() >= ROW - 1 && board.rows.iter().any(|row| row.places.without(pegs.of(side)).count() == 1)
    };
    let may_make_last = |side: Side| pegs.scores[side as usize] + 1 >= TO_WIN && is_one_short(side);
    is_one_short(Side::Black) && is_one_short(Side::White) || may_make_last(Side::Black) || may_make_last(Side::White)
}
