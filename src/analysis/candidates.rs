//! The built-in rule sets that a game is tried under, and a quick test that rules most of them out.

use std::cell::OnceCell;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::game::{Family, Move, RuleSet};
use crate::hept;
use crate::record::{Record, tag};
use crate::tafl::{Position, Square, Variant};

/// How many of a game's first moves the quick test looks at.
pub(super) const OPENING_PLIES: usize = 12;

/// A built-in rule set. A variant's rule string is read only when a game is really played under it.
pub(super) struct Candidate {
    /// `None` is Hept.
    variant: Option<&'static Variant>,
    rules: OnceCell<RuleSet>,
    twin: OnceCell<Option<usize>>,
}

impl Candidate {
    /// In the order of the table, with Hept last.
    pub fn all(hept_board: &Arc<hept::Board>) -> Vec<Candidate> {
        let new = |variant, rules| Candidate { variant, rules, twin: OnceCell::new() };
        let tafl = Variant::all().iter().map(|variant| new(Some(variant), OnceCell::new()));
        tafl.chain([new(None, RuleSet::Hept(hept_board.clone()).into())]).collect()
    }

    /// An earlier one of `all` that differs from this only in name.
    pub fn twin<'a>(&self, all: &'a [Candidate]) -> Option<&'a Candidate> {
        let own = self.variant?;
        let is_twin = |other: &Variant| other.start() == own.start() && other.rules().plays_like(own.rules());
        let earlier = || Variant::all().iter().take_while(|other| other.name() != own.name());
        self.twin.get_or_init(|| earlier().position(is_twin)).map(|place| &all[place])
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
    pub fn suits(&self, opening: &Opening) -> bool {
        self.variant.is_none_or(|variant| opening.suits(variant.start()))
    }
}

/// What a tafl game's first moves show of its start, under any rules.
#[derive(Default)]
pub(super) struct Opening {
    /// The squares that a piece leaves before any has arrived there.
    held: SmallVec<[Square; OPENING_PLIES]>,
    /// Where the first move ends.
    empty: Option<Square>,
}

impl Opening {
    pub fn of(record: &Record) -> Opening {
        let mut opening = Opening::default();
        if record.filled_tag(tag::POSITION).is_some() {
            return opening;
        }
        let mut reached: SmallVec<[Square; OPENING_PLIES]> = SmallVec::new();
        for ply in record.line.plies.iter().take(OPENING_PLIES) {
            let Move::Tafl(mv) = ply.mv else { break };
            if !reached.contains(&mv.from) {
                opening.held.push(mv.from);
            }
            reached.push(mv.to);
            // After a capture, the piece may have gone on unrecorded.
            if ply.claims_any() {
                break;
            }
        }
        opening.empty = reached.first().copied();
        opening
    }

    fn suits(&self, start: &Position) -> bool {
        self.held.iter().all(|&square| start.get(square).is_some())
            && self.empty.is_none_or(|square| start.get(square).is_none())
    }
}
