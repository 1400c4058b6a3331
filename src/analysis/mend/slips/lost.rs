//! Moves that are in the game and not on the sheet.
//!
//! A lost row goes in as blanks, which are filled one at a time. Trying every pair would find the answer in
//! the end. It is found far sooner by taking the pair that gets furthest and choosing one of its moves afresh.

use super::{Proposal, Site, Situation, Slip, is_untrue};
use crate::analysis::mend::cost;
use crate::analysis::mend::edit::LineChange;
use crate::analysis::mend::entry::LineEntry;
use crate::game::{Family, Move, Playable, RuleSet};

pub(super) fn numbers_skip(situation: &Situation) -> bool {
    is_untrue(situation) && situation.sheet.rows.iter().any(|row| row.lost_before() > 0)
}

pub(super) fn may_refill(situation: &Situation) -> bool {
    is_untrue(situation) && situation.may_refill
}

pub(super) fn row(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let slot = site.entry().slot;
    let is_filled = || site.line.iter().any(|entry| entry.is_added && entry.slot == slot);
    let rows = site.sheet.row_at(slot).map_or(0, |row| row.lost_before());
    if rows > 0 && !is_filled() {
        let edit = LineChange::Insert(LineEntry::added(None, slot), 2 * rows);
        proposals.push(Proposal { slip: Slip::LostRow, edit, cost: cost::LOST_ROW });
    }
}

/// Every legal move, for an entry that was added. Adding it has been paid for.
pub(super) fn fill(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let entry = site.entry();
    if entry.is_added {
        for mv in site.board().legal_moves() {
            proposals.push(Proposal {
                slip: Slip::LostRow,
                edit: LineChange::Replace(LineEntry { mv: Some(mv), ..entry }),
                cost: 0,
            });
        }
    }
}

/// In tafl a lost move shows at once, as the wrong side's. In Hept it can show much later.
fn may_follow_lost_move(site: &mut Site) -> bool {
    let (RuleSet::Tafl(rules), Some(Move::Tafl(mv))) = (&site.sheet.rules, site.entry().mv) else {
        return site.index == site.obstacle || site.sheet.rules.family() == Family::Hept;
    };
    if site.index != site.obstacle || mv.is_slanting() {
        return false;
    }
    let game = &site.board().game;
    let is_out_of_turn = game.piece_on(mv.from).is_some_and(|piece| piece.side != game.turn());
    // Where lots decide the first move, or a run goes on, the sides need not take turns.
    is_out_of_turn || site.index == 0 || rules.has_runs()
}

pub(super) fn one_move(site: &mut Site, proposals: &mut Vec<Proposal>) {
    if !may_follow_lost_move(site) {
        return;
    }
    for mv in site.board().legal_moves() {
        let edit = LineChange::Insert(LineEntry::added(Some(mv), site.entry().slot), 1);
        proposals.push(Proposal { slip: Slip::MissingMove, edit, cost: cost::MISSING_MOVE });
    }
}
