//! Spares the search the edits that cannot touch an obstacle.
//!
//! Where a tafl record claims every capture, two readings that are both true take the same pieces. Their boards
//! then differ only on the squares that an edit names, and one of those must lie where the refused move goes.

use super::entry::{Claims, Edit, Entry};
use super::replay::{Obstacle, Run};
use super::sheet::Sheet;
use crate::game::{Move, RuleSet};
use crate::tafl::{self, Square};

/// How far from the end of a move a piece can stand and help it to capture.
const ANVIL_DISTANCE: u8 = 2;

/// The squares that decide whether the refused move can be played as written.
pub(super) struct Focus {
    mv: tafl::Move,
    claims_capture: bool,
}

fn tafl_move(entry: &Entry) -> Option<tafl::Move> {
    match entry.mv {
        Some(Move::Tafl(mv)) => Some(mv),
        _ => None,
    }
}

fn is_between(value: u8, one: u8, other: u8) -> bool {
    one.min(other) <= value && value <= one.max(other)
}

impl Focus {
    /// `None` if any edit could matter.
    pub fn on(run: &Run, line: &[Entry], sheet: &Sheet) -> Option<Focus> {
        let RuleSet::Tafl(rules) = &sheet.rules else { return None };
        let has_open_claims = line[..run.index].iter().any(|entry| entry.claims == Claims::Open);
        if run.obstacle != Some(Obstacle::Refused) || !sheet.claims_all || run.strain > 0 || has_open_claims {
            return None;
        }
        let entry = &line[run.index];
        let mv = tafl_move(entry)?;
        let ply = sheet.claiming(Move::Tafl(mv), entry);
        // A shieldwall reaches further, and on a special square it matters which piece has come all the way.
        let is_local = ply.claims.len() < 2 && !ply.claims_some && rules.zone(mv.to).is_none();
        is_local.then_some(Focus { mv, claims_capture: ply.claims_any() })
    }

    fn has(&self, square: Square) -> bool {
        let tafl::Move { from, to } = self.mv;
        let is_on_path =
            is_between(square.file(), from.file(), to.file()) && is_between(square.rank(), from.rank(), to.rank());
        let distance = square.file().abs_diff(to.file()).max(square.rank().abs_diff(to.rank()));
        is_on_path || self.claims_capture && distance <= ANVIL_DISTANCE
    }

    fn has_difference(&self, old: Square, new: Square) -> bool {
        old != new && (self.has(old) || self.has(new))
    }

    fn is_touched_by(&self, entry: &Entry) -> bool {
        entry.claims != Claims::Nothing || tafl_move(entry).is_none_or(|mv| self.has(mv.from) || self.has(mv.to))
    }

    /// Whether an edit could matter. `before` runs from its entry up to the refused move.
    pub fn admits(&self, edit: Edit, before: &[Entry]) -> bool {
        let Some(first) = before.first() else { return true };
        match edit {
            Edit::Replace(entry) => match (tafl_move(first), tafl_move(&entry)) {
                (Some(old), Some(new)) if first.view == entry.view || first.claims == Claims::Nothing => {
                    self.has_difference(old.from, new.from) || self.has_difference(old.to, new.to)
                }
                _ => true,
            },
            // Dropping an odd number of moves changes whose turn it is.
            Edit::Remove(count) if count.is_multiple_of(2) && count <= before.len() => {
                before[..count].iter().any(|entry| self.is_touched_by(entry))
            }
            Edit::Exchange(distance) => distance >= before.len(),
            _ => true,
        }
    }
}
