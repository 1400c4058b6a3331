//! The slips that people make in writing a game down, and the change that undoes each.

use crate::hept::{self, Action};
use crate::record::{Move, Ply, RuleSet};
use crate::tafl::{self, Square};

/// One change to a main line, at some move.
#[derive(Clone, Debug)]
pub(super) enum Edit {
    /// Another move, with the same claims.
    Replace(Move),
    /// The same move, with the claims that it should have.
    Reclaim(Ply),
    /// This many moves were written twice.
    Remove(usize),
    /// It changes places with the move this far on.
    Exchange(usize),
    Insert(Move),
}

impl Edit {
    /// The moves that the change makes of `plies`, which start at its move: a new start, and how
    /// many old ones that stands for.
    pub fn splice(&self, plies: &[Ply]) -> (Vec<Ply>, usize) {
        match *self {
            Edit::Replace(mv) => (vec![Ply { mv, ..plies[0].bare() }], 1),
            Edit::Reclaim(ref ply) => (vec![ply.bare()], 1),
            Edit::Remove(count) => (Vec::new(), count),
            Edit::Exchange(distance) => {
                let mut start: Vec<Ply> = plies[..=distance].iter().map(Ply::bare).collect();
                start.swap(0, distance);
                (start, distance + 1)
            }
            Edit::Insert(mv) => (vec![Ply::new(mv)], 0),
        }
    }
}

/// How unlikely a slip is; only the order matters.
pub(super) type Rarity = u8;

pub(super) const WRONG_CLAIM: Rarity = 6;
pub(super) const MISSING_MOVE: Rarity = 9;
const WRITTEN_TWICE: Rarity = 0;
const REVERSED: Rarity = 1;
const NEIGHBOUR: Rarity = 3;
const FAR_OFF: Rarity = 4;
const OUT_OF_ORDER: Rarity = 5;

fn tafl_slips(mv: tafl::Move, size: u8, add: &mut impl FnMut(Move, Rarity)) {
    let mut add = |from: Square, to: Square, rarity| {
        if (from.file() == to.file()) != (from.rank() == to.rank()) {
            add(Move::Tafl(tafl::Move { from, to }), rarity);
        }
    };
    let others = |square: Square| {
        let rarity = |old: u8, new: u8| if old.abs_diff(new) == 1 { NEIGHBOUR } else { FAR_OFF };
        let files = (0..size).map(move |file| (Square::at(file, square.rank()), rarity(square.file(), file)));
        let ranks = (0..size).map(move |rank| (Square::at(square.file(), rank), rarity(square.rank(), rank)));
        files.chain(ranks).filter(move |other| other.0 != square)
    };
    add(mv.to, mv.from, REVERSED);
    others(mv.from).for_each(|(from, rarity)| add(from, mv.to, rarity));
    others(mv.to).for_each(|(to, rarity)| add(mv.from, to, rarity));
}

fn hept_slips(mv: hept::Move, board: &hept::Board, add: &mut impl FnMut(Move, Rarity)) {
    add(Move::Hept(hept::Move { knob: !mv.knob, ..mv }), REVERSED);
    if let Action::Move(from, to) = mv.action {
        add(Move::Hept(hept::Move { action: Action::Move(to, from), ..mv }), REVERSED);
    }
    for (position, written) in mv.action.holes().enumerate() {
        for &hole in board.holes().iter().filter(|&&hole| hole != written) {
            let mut positions = 0..;
            let action = mv.action.map(|old| if positions.next() == Some(position) { hole } else { old });
            add(Move::Hept(hept::Move { action, ..mv }), if hole.resembles(written) { NEIGHBOUR } else { FAR_OFF });
        }
    }
}

/// Every change at `plies[index]` that needs no look at the board.
pub(super) fn edits_at(plies: &[Ply], index: usize, rules: &RuleSet) -> Vec<(Edit, Rarity)> {
    let mut edits = Vec::with_capacity(64);
    let mut replace = |mv, rarity| edits.push((Edit::Replace(mv), rarity));
    match (plies[index].mv, rules) {
        (Move::Tafl(mv), RuleSet::Tafl(rules)) => tafl_slips(mv, rules.size(), &mut replace),
        (Move::Hept(mv), RuleSet::Hept(board)) => hept_slips(mv, board, &mut replace),
        _ => {}
    }
    let move_at = |index: Option<usize>| plies.get(index?).map(|ply| ply.mv);
    for count in 1..=2 {
        if (index..index + count)
            .all(|at| move_at(Some(at)).is_some_and(|mv| move_at(at.checked_sub(count)) == Some(mv)))
        {
            edits.push((Edit::Remove(count), WRITTEN_TWICE));
        }
        if index + count < plies.len() {
            edits.push((Edit::Exchange(count), OUT_OF_ORDER));
        }
    }
    edits
}
