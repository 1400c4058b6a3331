//! Alignments: five pegs of one colour in a row on a line leave the game at once, for good.
//!
//! A peg serves once. Of two full lines that share a hole, the one that the record claims counts,
//! else the first in the board's order. Two alignments win; both colours at one instant draw.

use serde::Serialize;

use super::{Board, Hole, LineId, Position};
use crate::{Outcome, Reason, Side};

pub(super) const ROW: usize = 5;
const TO_WIN: u8 = 2;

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

/// Lifts every alignment, adds them to `found` by line, and says if that ends the game.
pub(super) fn lift(
    board: &Board,
    position: &mut Position,
    claimed: &[LineId],
    when: Moment,
    found: &mut Vec<Alignment>,
) -> Option<Outcome> {
    let before = found.len();
    for line in claimed.iter().copied().chain((1..=board.lines.len() as u16).map(LineId)) {
        let Some(places) = board.lines.get(usize::from(line.0).wrapping_sub(1)) else { continue };
        for row in places.windows(ROW) {
            let Some(side) = position.pegs[row[0]] else { continue };
            if row.iter().all(|&place| position.pegs[place] == Some(side)) {
                row.iter().for_each(|&place| position.pegs[place] = None);
                position.scores[side as usize] += 1;
                found.push(Alignment { line, side, when, holes: std::array::from_fn(|at| board.holes[row[at]]) });
            }
        }
    }
    let new = &mut found[before..];
    new.sort_by_key(|alignment| alignment.line);
    if new.iter().any(|alignment| alignment.side != new[0].side) {
        return Some(Outcome::draw(Reason::OpposingAlignments));
    }
    by_score(position)
}

pub(super) fn by_score(position: &Position) -> Option<Outcome> {
    match position.scores.map(|score| score >= TO_WIN) {
        [true, true] => Some(Outcome::draw(Reason::OpposingAlignments)),
        [true, false] => Some(Outcome::win(Side::Black, Reason::TwoAlignments)),
        [false, true] => Some(Outcome::win(Side::White, Reason::TwoAlignments)),
        [false, false] => None,
    }
}
