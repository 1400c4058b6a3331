//! Moves that are on the sheet and not in the game.

use std::cell::LazyCell;

use super::{Proposal, Site, Slip};
use crate::analysis::mend::cost::{self, Cost};
use crate::analysis::mend::edit::LineChange;
use crate::analysis::mend::entry::LineEntry;
use crate::game::{Move, Playable};

/// The most moves in one run that are repeated or taken back.
const LONGEST: usize = 12;

/// How many entries from the site on could be dropped.
fn droppable(site: &Site) -> usize {
    let may_go = |entry: &&LineEntry| entry.is_as_written() && !site.sheet.has_variations(entry.slot);
    site.line[site.index..].iter().take(LONGEST).take_while(may_go).count()
}

fn dropping(count: usize, slip: Slip, cost: Cost) -> Proposal {
    Proposal { slip, edit: LineChange::Remove(count), cost: cost + cost::PER_MOVE_DROPPED * (count as Cost - 1) }
}

/// Moves that repeat those just before them, or a few moves before.
pub(super) fn written_twice(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let (line, index) = (site.line, site.index);
    // After an ending only the last row is taken for a copy. Players who missed the ending may well shuffle to and fro.
    let has_ended = index == site.obstacle && site.board().game.outcome().is_some();
    for distance in 1..=index.min(if has_ended { 2 } else { LONGEST }) {
        let is_echo = |offset: &usize| line[index + offset].mv == line[index + offset - distance].mv;
        if !is_echo(&0) {
            continue;
        }
        let echoes = (0..droppable(site).min(distance)).take_while(is_echo).count();
        if echoes == distance {
            proposals.push(dropping(echoes, Slip::WrittenTwice, cost::WRITTEN_TWICE));
        } else if echoes > 0 && index == site.obstacle && !has_ended {
            proposals.push(dropping(echoes, Slip::WrittenTwice, cost::RETOUCHED));
        }
    }
}

#[inline]
fn moves_same_piece(one: &LineEntry, other: &LineEntry) -> bool {
    match (one.mv, other.mv) {
        (Some(Move::Tafl(one)), Some(Move::Tafl(other))) => one.from == other.from,
        (one, other) => one == other,
    }
}

/// Legal moves that the players took back, to go on from the position before them.
pub(super) fn taken_back(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let droppable = LazyCell::new(|| droppable(site));
    let later = site.line[site.index..].iter().take(1 + LONGEST.min(site.obstacle - site.index));
    let entry = site.entry();
    for (count, next) in (1..).zip(later.skip(1)) {
        let cost = if moves_same_piece(&entry, next) { cost::RETOUCHED } else { cost::TAKEN_BACK };
        if cost <= site.allowance && count <= *droppable {
            proposals.push(dropping(count, Slip::TakenBack, cost));
        }
    }
}
