//! What the referee makes of a record.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Code, Fault, Finding};
use crate::game::{Effect, Move, RuleSet, Snapshot};
use crate::messages::message;
use crate::record::{Record, limit};
use crate::{GameResult, Outcome, Side, hept, tafl};

/// Later findings of one game go without a board, so that memory stays small.
const MOST_PICTURES: usize = 200;

/// How much of a replay to keep. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// What is wrong with the text and the tags. No move is played.
    Text,
    /// The main line stops before a move that is illegal or claims falsely, and no finding says why. Most of the
    /// rule sets that a game is tried under fail, and their findings would cost more than their moves.
    Fit,
    Findings,
    /// The first and the last.
    Boards,
    Moves,
    EveryBoard,
}

/// A move that was played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Who made it.
    pub side: Side,
    /// The move.
    pub mv: Move,
    /// Its captures or alignments.
    pub effects: Vec<Effect>,
    /// Some of its captures fell in a shieldwall.
    pub is_shieldwall: bool,
    /// Black may claim a win by repetition after it.
    pub black_may_claim: bool,
    /// It is a later step of a berserk run, which the record left out and the referee found.
    pub is_worked_out: bool,
    /// The record leaves open how this berserk run went on: other steps would fit it too.
    pub has_alternatives: bool,
    pub(crate) piece: Option<tafl::Piece>,
    pub(crate) board: Option<Box<Snapshot>>,
    /// One for each variation of the written move, as far as it is legal.
    pub(crate) variations: Vec<Vec<Step>>,
}

impl Step {
    /// Black's pass, for the umpire to write over.
    pub(super) const BLANK: Step = Step {
        side: Side::Black,
        mv: Move::Hept(hept::Move { action: hept::Action::Pass, knob: false }),
        effects: Vec::new(),
        is_shieldwall: false,
        black_may_claim: false,
        is_worked_out: false,
        has_alternatives: false,
        piece: None,
        board: None,
        variations: Vec::new(),
    };

    /// Whether there is nothing to tell of it but its side, its move and perhaps one piece that it took.
    #[cfg(feature = "cli")]
    pub(crate) fn is_plain(&self) -> bool {
        let has_mark = self.is_shieldwall || self.black_may_claim || self.is_worked_out || self.has_alternatives;
        !has_mark && matches!(self.effects[..], [] | [Effect::Capture(_)])
    }
}

/// What gave a game its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Settled {
    Not,
    ByBoard,
    ByResignation,
    ByTimeout,
    ByForfeit,
    ByRecord,
    /// The game is over, but only a `1-0` says who won, and that may mean either side.
    Ambiguous,
}

/// The referee's judgement of one game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// Errors and warnings, in the order of the record; at most 1,000 of one code.
    pub findings: Vec<Finding>,
    /// The main-line moves played, up to any illegal one.
    pub plies: usize,
    /// The pieces that those moves took, a captured king included.
    pub captures: usize,
    /// How the board ended the game, if it did, or the repetition that Black has rightly claimed.
    pub outcome: Option<Outcome>,
    /// The outcome if there is one, else what the record says.
    pub result: Option<GameResult>,
    /// The main-line moves played.
    pub steps: Vec<Step>,
    pub(crate) rules: Option<Arc<RuleSet>>,
    pub(crate) alignments: usize,
    pub(crate) settled: Settled,
    /// Black has won where he could claim a repetition: by that claim, or with no reason given.
    pub(crate) is_won_by_claim: bool,
    /// Where the rules are a guess, the others that fit and would end the game otherwise.
    pub(crate) rivals: Vec<String>,
    pub(crate) first: Option<Side>,
    pub(crate) start: Option<Snapshot>,
    pub(crate) end: Option<Snapshot>,
    /// The record that was judged, where that is the given one with what it left out put in.
    pub(crate) worked_out: Option<Box<Record>>,
    /// How many findings there are of each code.
    counts: BTreeMap<Code, usize>,
}

impl Verdict {
    /// Not `Default`, which would hand out a valid verdict on no game.
    pub(crate) fn empty() -> Verdict {
        Verdict {
            findings: Vec::new(),
            plies: 0,
            captures: 0,
            outcome: None,
            result: None,
            steps: Vec::new(),
            rules: None,
            alignments: 0,
            settled: Settled::Not,
            is_won_by_claim: false,
            rivals: Vec::new(),
            first: None,
            start: None,
            end: None,
            worked_out: None,
            counts: BTreeMap::new(),
        }
    }

    pub(super) fn count(&self, code: Code) -> usize {
        self.counts.get(&code).copied().unwrap_or_default()
    }

    pub(super) fn has_room_for(&self, code: Code) -> bool {
        self.count(code) < limit::FINDINGS
    }

    /// Adds a finding if there is room. The last that there is room for says so.
    pub(super) fn add(&mut self, mut finding: Finding) {
        if !self.has_room_for(finding.code) {
            return;
        }
        *self.counts.entry(finding.code).or_default() += 1;
        if !self.has_room_for(finding.code) {
            finding.help.push(message!(finding_rest_not_listed, code = finding.code));
        }
        if self.findings.len() >= MOST_PICTURES {
            finding.picture = None;
        }
        self.findings.push(finding);
    }

    fn forget(&mut self, is_stale: impl Fn(&Finding) -> bool) {
        for finding in self.findings.extract_if(.., |finding| is_stale(finding)) {
            self.counts.entry(finding.code).and_modify(|count| *count -= 1);
        }
    }

    /// Drops the findings about move `ply` and later ones.
    pub(super) fn forget_from(&mut self, ply: usize) {
        self.forget(|finding| finding.ply >= Some(ply));
    }

    /// Drops the result, and the findings about it.
    pub(super) fn reopen(&mut self) {
        if std::mem::take(&mut self.is_won_by_claim) {
            self.outcome = None;
        }
        (self.result, self.settled) = (None, Settled::Not);
        self.forget(|finding| {
            matches!(finding.fault, Fault::AmbiguousScore { .. } | Fault::Forfeit { .. } | Fault::Unfinished(_))
        });
    }

    /// Whether no finding is an error.
    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(Finding::is_error)
    }

    /// The rules applied; `None` if the record's could not be used.
    pub fn rules(&self) -> Option<&RuleSet> {
        self.rules.as_deref()
    }

    /// The board after the moves played, in the form of a `Position` tag.
    pub fn position(&self) -> Option<String> {
        self.end.as_ref().map(Snapshot::to_string)
    }
}
