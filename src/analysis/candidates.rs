//! The built-in rule sets that a game is tried under, and a quick test that rules most of them out.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::game::{Family, Move, RuleSet};
use crate::hept::{self, Hole};
use crate::record::{Record, tag};
use crate::tafl::{Bits, MAX_SIZE, Square, Variant, Wide};

/// How many of a game's first moves the quick test looks at, where it matters how far the rules that fail get.
pub(super) const OPENING_PLIES: usize = 12;

/// A built-in rule set. A variant's rule string is read only when a game is really played under it.
pub(super) struct CandidateRules {
    /// `None` is Hept.
    variant: Option<&'static Variant>,
    rules: OnceCell<RuleSet>,
    /// The squares of a variant's start that hold a piece.
    held: OnceCell<Wide>,
}

impl CandidateRules {
    /// In the order of the table, with Hept last.
    pub fn all(hept_board: &Arc<hept::Board>) -> Vec<CandidateRules> {
        let new = |variant, rules| CandidateRules { variant, rules, held: OnceCell::new() };
        let tafl = Variant::all().iter().map(|variant| new(Some(variant), OnceCell::new()));
        tafl.chain([new(None, RuleSet::Hept(hept_board.clone()).into())]).collect()
    }

    pub fn rules(&self) -> &RuleSet {
        self.rules.get_or_init(|| RuleSet::Tafl(self.variant.expect("Hept's rules are set").rules().clone()))
    }

    pub fn name(&self) -> &str {
        self.variant.map_or_else(|| self.rules().name(), |variant| variant.name())
    }

    pub fn family(&self) -> Family {
        if self.variant.is_some() { Family::Tafl } else { Family::Hept }
    }

    pub fn is_inferred(&self) -> bool {
        self.variant.is_some_and(Variant::is_inferred)
    }

    /// False if these rules cannot explain the opening.
    pub fn suits(&self, opening: &FirstMoves) -> bool {
        match self.variant {
            Some(variant) => {
                let held = || Wide::of(variant.start().pieces().map(|(square, _)| square));
                !opening.is_impossible
                    && opening.suits(*self.held.get_or_init(held))
                    && (!opening.has_stop || variant.rules().has_free_runs())
            }
            None => matches!(self.rules(), RuleSet::Hept(board) if opening.may_be_hept(board)),
        }
    }
}

/// What a tafl game's first moves show of its start, under any rules.
#[derive(Default)]
pub(super) struct FirstMoves {
    /// The squares that a piece leaves before any has arrived there.
    held: Wide,
    /// Where the first move ends.
    empty: Wide,
    /// A move slants, or leaves a square that was left before. No rules allow that.
    is_impossible: bool,
    /// A piece moves to its own square, which only stops a run.
    has_stop: bool,
    /// All of the text was read, and nothing but tags stands before the moves.
    is_bare: bool,
}

impl FirstMoves {
    /// Looks at so many `plies`.
    pub fn of(record: &Record, plies: usize) -> FirstMoves {
        let mut opening = FirstMoves::default();
        // Whether the last move that named a square arrived there.
        let mut arrivals = [None; MAX_SIZE as usize * MAX_SIZE as usize];
        let (mut is_followed, mut first_end) = (true, None);
        for ply in record.line.plies.iter().take(plies) {
            let Move::Tafl(mv) = ply.mv else { break };
            opening.is_impossible |= mv.is_slanting() || !mv.is_on(MAX_SIZE);
            opening.has_stop |= mv.from == mv.to;
            if !is_followed || opening.is_impossible {
                continue;
            }
            match arrivals[mv.from.index_on(MAX_SIZE)].replace(false) {
                Some(has_arrived) => opening.is_impossible = !has_arrived,
                None => opening.held = opening.held | Wide::of([mv.from]),
            }
            arrivals[mv.to.index_on(MAX_SIZE)] = Some(true);
            first_end.get_or_insert(mv.to);
            // In the archive, a piece that has captured may have gone on unrecorded.
            is_followed = record.archive_key.is_none() || !ply.claims_any();
        }
        if record.filled_tag(tag::POSITION).is_some() {
            return FirstMoves { is_impossible: opening.is_impossible, ..FirstMoves::default() };
        }
        opening.empty = Wide::of(first_end);
        opening.is_bare = record.preface.is_empty() && !record.is_cut_short();
        opening
    }

    /// `b3 a5` is one tafl move or two turns of Hept, but `h1` is no hole.
    fn may_be_hept(&self, board: &hept::Board) -> bool {
        let hole = |square: Square| Hole::new(char::from(b'a' + square.file()), square.rank().wrapping_add(1).into());
        let mut held = self.held.indices().map(Wide::square);
        !self.is_bare || held.all(|square| hole(square).is_some_and(|hole| board.place(hole).is_some()))
    }

    fn suits(&self, start: Wide) -> bool {
        !self.held.without(start).any() && !self.empty.meets(start)
    }
}
