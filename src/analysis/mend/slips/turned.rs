//! Squares named as if the board were seen from another side.

use super::{Proposal, Site, Slip};
use crate::analysis::mend::edit::LineChange;
use crate::analysis::mend::entry::LineEntry;

/// For one move, for one player from this move on, or for both.
pub(super) fn board(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let entry = site.entry();
    if !entry.is_as_written() {
        return;
    }
    let allowance = site.allowance;
    for (view, seen) in (0..).zip(site.sheet.views()).filter(|(_, seen)| seen.cost() <= allowance) {
        // All three edits begin with this move.
        let turned = entry.turned(view, site.sheet);
        if !site.board().play(&turned) {
            continue;
        }
        site.replay.undo_to(site.index);
        let once = LineChange::Replace(LineEntry { repair: None, ..turned });
        let edits = [
            (Slip::TurnedOnce, once),
            (Slip::TurnedFromHere, LineChange::Turn { view, step: 1 }),
            (Slip::TurnedForOnePlayer, LineChange::Turn { view, step: 2 }),
        ];
        proposals.extend(edits.map(|(slip, edit)| Proposal { slip, edit, cost: seen.cost() }));
    }
}
