//! Spares the search the edits that cannot get past a refused tafl move.
//!
//! No earlier edit helps a move that is not straight. Where a record claims every capture, two readings that are
//! both true take the same pieces. Their boards then differ only on the squares that an edit names, and one of those
//! must be a square that stands in the refused move's way.

use super::edit::LineChange;
use super::entry::{EntryClaims, LineEntry};
use super::replay::{Obstacle, Replay, Run};
use super::sheet::DamagedSheet;
use crate::game::{Illegal, Move, RuleSet};
use crate::tafl::{self, IllegalMove, Square};

/// How far from the end of a move a piece can stand and help it to capture.
const ANVIL_DISTANCE: u8 = 2;

/// What must change before the refused move can be passed.
#[derive(Clone, Copy)]
pub(super) enum Focus {
    /// The move itself, which no board allows.
    Move,
    /// What stands on this square.
    Square(Square),
    /// The mover, or what stands near the end of this move, which is legal but does not take what it claims.
    Capture(tafl::Move),
}

impl Focus {
    /// `None` if any edit could matter. The game must stand before the obstacle.
    pub fn on(run: &Run, line: &[LineEntry], sheet: &DamagedSheet, replay: &mut Replay) -> Option<Focus> {
        let (RuleSet::Tafl(rules), Some(Obstacle::Refused)) = (&sheet.rules, run.obstacle) else { return None };
        let entry = &line[run.index];
        let mv = entry.tafl_move()?;
        let may_stop_run = mv.from == mv.to && rules.has_free_runs();
        if !(mv.is_straight() || may_stop_run) || !mv.is_on(rules.size()) {
            return Some(Focus::Move);
        }
        let has_open_claims = line[..run.index].iter().any(|entry| entry.claims == EntryClaims::Open);
        if !sheet.claims_all || run.strain > 0 || has_open_claims {
            return None;
        }
        match replay.refusal(Move::Tafl(mv)) {
            Some(Illegal::Tafl(
                IllegalMove::NoPiece(square)
                | IllegalMove::WrongSide { square, .. }
                | IllegalMove::Blocked { square, .. }
                | IllegalMove::Occupied { square, .. },
            )) => Some(Focus::Square(square)),
            // Only another kind of piece could stop there, or one that jumps.
            Some(Illegal::Tafl(IllegalMove::Restricted { crossing: false, .. })) if mv.length() != 2 => {
                Some(Focus::Square(mv.from))
            }
            Some(_) => None,
            None => {
                // A shieldwall reaches further.
                let ply = sheet.claiming(Move::Tafl(mv), entry);
                (ply.claims.len() == 1 && !ply.claims_some).then_some(Focus::Capture(mv))
            }
        }
    }

    /// How many moves before the refused one an edit can begin. It may change places with the player's move before.
    pub fn reach(&self) -> usize {
        if matches!(self, Focus::Move) { 2 } else { usize::MAX }
    }

    fn has(&self, square: Square) -> bool {
        match *self {
            Focus::Move => false,
            Focus::Square(own) => own == square,
            Focus::Capture(tafl::Move { from, to }) => {
                square == from || tafl::Move { from: square, to }.length() <= ANVIL_DISTANCE
            }
        }
    }

    fn has_difference(&self, old: Square, new: Square) -> bool {
        old != new && (self.has(old) || self.has(new))
    }

    fn is_touched_by(&self, entry: &LineEntry) -> bool {
        entry.claims != EntryClaims::Nothing || entry.tafl_move().is_none_or(|mv| self.has(mv.from) || self.has(mv.to))
    }

    /// Whether a move that is not on the sheet could matter, by itself or by what it takes.
    pub fn admits_lost(&self, mv: Move) -> bool {
        let Move::Tafl(tafl::Move { from, to }) = mv else { return true };
        let may_take = matches!(*self, Focus::Square(own) if tafl::Move { from: own, to }.length() == 1);
        self.has(from) || self.has(to) || may_take
    }

    /// Whether it could matter that an earlier move began or ended elsewhere on its own rank or file.
    pub fn admits_along(&self, mv: tafl::Move) -> bool {
        let centres = match *self {
            Focus::Move => return false,
            Focus::Square(square) => [square; 2],
            Focus::Capture(refused) => [refused.from, refused.to],
        };
        centres.into_iter().any(|centre| {
            mv.from.file() == mv.to.file() && self.has(Square::at(mv.from.file(), centre.rank()))
                || mv.from.rank() == mv.to.rank() && self.has(Square::at(centre.file(), mv.from.rank()))
        })
    }

    /// Whether an edit could matter. `before` runs from its entry up to the refused move.
    pub fn admits(&self, edit: LineChange, before: &[LineEntry]) -> bool {
        let Some(first) = before.first() else { return true };
        match edit {
            LineChange::Exchange(distance) => distance >= before.len(),
            LineChange::Remove(count) if count > before.len() => true,
            _ if matches!(self, Focus::Move) => false,
            LineChange::Replace(entry) => match (first.tafl_move(), entry.tafl_move()) {
                (Some(old), Some(new)) if first.view == entry.view || first.claims == EntryClaims::Nothing => {
                    self.has_difference(old.from, new.from) || self.has_difference(old.to, new.to)
                }
                _ => true,
            },
            // Dropping an odd number of moves changes whose turn it is.
            LineChange::Remove(count) => {
                count % 2 == 1 || before[..count].iter().any(|entry| self.is_touched_by(entry))
            }
            LineChange::Insert(..) | LineChange::Turn { .. } => true,
        }
    }
}
