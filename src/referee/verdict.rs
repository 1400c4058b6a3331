//! What the referee makes of a record.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Code, Finding, Point, Snapshot};
use crate::record::{Claim, Move, RuleSet, Target, limit};
use crate::{GameResult, Outcome, Side, hept, tafl};

/// How much of a replay to keep. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Findings,
    /// The first and the last.
    Boards,
    Moves,
    EveryBoard,
}

/// Something that a move took off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// A tafl piece.
    Capture(tafl::Capture),
    /// Five Hept pegs.
    Alignment(hept::Alignment),
}

impl Effect {
    #[inline]
    pub(crate) fn claim(&self) -> Claim {
        match self {
            Effect::Capture(capture) => Claim { target: Target::Square(capture.square), piece: Some(capture.piece) },
            Effect::Alignment(alignment) => Claim { target: Target::Line(alignment.line), piece: None },
        }
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        match self {
            Effect::Capture(capture) => vec![Point::Square(capture.square)],
            Effect::Alignment(alignment) => alignment.holes.map(Point::Hole).to_vec(),
        }
    }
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
    pub(crate) piece: Option<tafl::Piece>,
    pub(crate) board: Option<Box<Snapshot>>,
    /// One for each variation of the written move, as far as it is legal.
    pub(crate) variations: Vec<Vec<Step>>,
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
    /// By reading `1-0` as a Black win.
    ByGuess,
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
    /// How the board ended the game, if it did.
    pub outcome: Option<Outcome>,
    /// The outcome if there is one, else what the record says.
    pub result: Option<GameResult>,
    /// The main-line moves played.
    pub steps: Vec<Step>,
    /// In an `Arc` of the referee's own, so that threads do not contend for the count.
    pub(crate) rules: Option<Arc<RuleSet>>,
    pub(crate) alignments: usize,
    pub(crate) settled: Settled,
    pub(crate) first: Option<Side>,
    pub(crate) start: Option<Snapshot>,
    pub(crate) end: Option<Snapshot>,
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
            first: None,
            start: None,
            end: None,
        }
    }

    /// Says, on the last finding that a code has room for, that there may be more.
    pub(super) fn mark_full_lists(&mut self) {
        let mut counts = BTreeMap::<Code, usize>::new();
        for finding in &mut self.findings {
            let count = counts.entry(finding.code).or_default();
            *count += 1;
            if *count == limit::FINDINGS {
                finding.help.push(format!("any later {} findings of this game are not listed", finding.code));
            }
        }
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
