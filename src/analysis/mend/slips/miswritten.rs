//! A move that is on the sheet, but not as it was played.

use super::{Proposal, Site, Slip};
use crate::analysis::mend::cost::{self, Cost};
use crate::analysis::mend::edit::LineChange;
use crate::analysis::mend::entry::{EntryClaims, LineEntry};
use crate::game::{Move, RuleSet};
use crate::hept::{self, Action, Hole};
use crate::tafl::{self, Square};

fn in_place_of(entry: LineEntry, mv: Move, cost: Cost) -> Proposal {
    Proposal {
        slip: Slip::Miswritten,
        edit: LineChange::Replace(LineEntry { mv: Some(mv), repair: None, ..entry }),
        cost,
    }
}

/// The squares that differ from `square` in the file alone or the rank alone.
fn confusable_squares(square: Square, size: u8, mut visit: impl FnMut(Square, Cost)) {
    let cost_of = |old: u8, new: u8| if old.abs_diff(new) == 1 { cost::NEIGHBOUR } else { cost::FAR_OFF };
    for file in (0..size).filter(|&file| file != square.file()) {
        visit(Square::at(file, square.rank()), cost_of(square.file(), file));
    }
    for rank in (0..size).filter(|&rank| rank != square.rank()) {
        visit(Square::at(square.file(), rank), cost_of(square.rank(), rank));
    }
}

/// Whether the next move to name the square starts there. The line then needs a piece to have arrived.
fn is_left_later(square: Square, site: &Site) -> bool {
    let mut later = site.line.iter().take(site.obstacle + 1).skip(site.index + 1).filter_map(LineEntry::tafl_move);
    later.find(|mv| mv.from == square || mv.to == square).is_some_and(|mv| mv.from == square)
}

fn tafl_slips(mv: tafl::Move, size: u8, site: &Site, mut add: impl FnMut(Move, Cost)) {
    let mut add_if_straight = |from: Square, to: Square, cost| {
        let other = tafl::Move { from, to };
        if other.is_straight() {
            add(Move::Tafl(other), cost);
        }
    };
    add_if_straight(mv.to, mv.from, cost::REVERSED);
    confusable_squares(mv.from, size, |from, cost| add_if_straight(from, mv.to, cost));
    if !is_left_later(mv.to, site) {
        confusable_squares(mv.to, size, |to, cost| add_if_straight(mv.from, to, cost));
    }
}

/// The action with `hole` as its first or its second hole.
fn with_hole(action: Action, position: usize, hole: Hole) -> Action {
    match (action, position) {
        (Action::Place(_), _) => Action::Place(hole),
        (Action::Move(_, to), 0) => Action::Move(hole, to),
        (Action::Move(from, _), _) => Action::Move(from, hole),
        (Action::Swap(_, second), 0) => Action::Swap(hole, second),
        (Action::Swap(first, _), _) => Action::Swap(first, hole),
        (Action::Pass, _) => Action::Pass,
    }
}

fn hept_slips(mv: hept::Move, board: &hept::Board, mut add: impl FnMut(Move, Cost)) {
    add(Move::Hept(hept::Move { knob: !mv.knob, ..mv }), cost::REVERSED);
    let mut add_action = |action, cost| add(Move::Hept(hept::Move { action, ..mv }), cost);
    match mv.action {
        Action::Move(from, to) => {
            add_action(Action::Move(to, from), cost::REVERSED);
            add_action(Action::Swap(from, to), cost::REVERSED);
        }
        Action::Swap(first, second) => {
            add_action(Action::Move(first, second), cost::FAR_OFF);
            add_action(Action::Move(second, first), cost::FAR_OFF);
        }
        Action::Place(_) | Action::Pass => {}
    }
    for (position, written) in mv.action.holes().enumerate() {
        for &hole in board.holes().iter().filter(|&&hole| hole != written) {
            let cost = if hole.resembles(written) { cost::NEIGHBOUR } else { cost::UNLIKE_HOLE };
            add_action(with_hole(mv.action, position, hole), cost);
        }
    }
}

/// One wrong file, rank, hole or sign, or a move written backwards.
pub(super) fn one_name(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let entry = site.entry();
    let add = |mv, cost| proposals.push(in_place_of(entry, mv, cost));
    let could_matter = |mv| site.index == site.obstacle || site.focus.is_none_or(|focus| focus.admits_along(mv));
    match (entry.mv.filter(|_| entry.is_as_written()), &site.sheet.rules) {
        (Some(Move::Tafl(mv)), RuleSet::Tafl(rules)) if could_matter(mv) => tafl_slips(mv, rules.size(), site, add),
        (Some(Move::Hept(mv)), RuleSet::Hept(board)) => hept_slips(mv, board, add),
        _ => {}
    }
}

/// A tafl move along the wrong file or the wrong rank.
pub(super) fn both_squares(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let entry = site.entry();
    let (Some(Move::Tafl(mv)), RuleSet::Tafl(rules), true) = (entry.mv, &site.sheet.rules, entry.is_as_written())
    else {
        return;
    };
    let is_along_file = mv.from.file() == mv.to.file();
    for other in 0..rules.size() {
        let shift = |square: Square| match is_along_file {
            true => Square::at(other, square.rank()),
            false => Square::at(square.file(), other),
        };
        let shifted = tafl::Move { from: shift(mv.from), to: shift(mv.to) };
        proposals.push(in_place_of(entry, Move::Tafl(shifted), cost::SHIFTED));
    }
}

/// The move is right and its claim is not, as when a move that was taken back leaves its captures behind.
pub(super) fn claim(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let entry = site.entry();
    if let EntryClaims::Written(_) = entry.claims {
        let edit = LineChange::Replace(LineEntry { claims: EntryClaims::Open, ..entry });
        proposals.push(Proposal { slip: Slip::WrongClaim, edit, cost: cost::WRONG_CLAIM });
    }
}

/// Two moves of one row, or of one player, in each other's places.
pub(super) fn order(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let may_move =
        |entry: &LineEntry| entry.mv.is_some() && entry.repair.is_none() && !site.sheet.has_variations(entry.slot);
    for distance in 1..=2 {
        if may_move(&site.entry()) && site.line.get(site.index + distance).is_some_and(may_move) {
            proposals.push(Proposal {
                slip: Slip::OutOfOrder,
                edit: LineChange::Exchange(distance),
                cost: cost::OUT_OF_ORDER,
            });
        }
    }
}
