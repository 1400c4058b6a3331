//! One thing wrong with a record.

use super::{Code, Severity, Snapshot};
use crate::record::{Flaw, FlawKind, Move, Span};
use crate::{Side, hept, tafl};

/// A square or a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    Square(tafl::Square),
    Hole(hept::Hole),
}

impl Point {
    /// The squares or holes that a move names, in order.
    pub fn of_move(mv: Move) -> Vec<Point> {
        match mv {
            Move::Tafl(mv) => vec![Point::Square(mv.from), Point::Square(mv.to)],
            Move::Hept(mv) => mv.action.holes().map(Point::Hole).collect(),
        }
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Point::Square(square) => square.fmt(f),
            Point::Hole(hole) => hole.fmt(f),
        }
    }
}

/// The board that explains a finding.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub board: Snapshot,
    pub at_fault: Vec<Point>,
}

/// An error or a warning about a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub code: Code,
    /// Error or warning.
    pub severity: Severity,
    /// What is wrong, in a player's words. It may quote the record, control characters and all.
    pub message: String,
    /// The move at fault, counted from 1 at the start of the game.
    pub ply: Option<usize>,
    /// Whether that move is in a variation.
    pub in_variation: bool,
    pub(crate) span: Span,
    pub(crate) played: Option<(Side, Move)>,
    pub(crate) notes: Vec<String>,
    pub(crate) help: Vec<String>,
    pub(crate) picture: Option<Box<Picture>>,
}

impl Finding {
    pub(crate) fn new(code: Code, span: Span, message: impl Into<String>) -> Finding {
        Finding {
            code,
            severity: code.severity(),
            message: message.into(),
            ply: None,
            in_variation: false,
            span,
            played: None,
            notes: Vec::new(),
            help: Vec::new(),
            picture: None,
        }
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Finding {
        self.help.push(help.into());
        self
    }

    /// Whether it makes the game invalid.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl From<&Flaw> for Finding {
    fn from(flaw: &Flaw) -> Finding {
        let code = match flaw.kind {
            FlawKind::Syntax => Code::Syntax,
            FlawKind::TooLarge => Code::TooLarge,
            FlawKind::MoveNumber => Code::MoveNumber,
        };
        Finding::new(code, flaw.span, &*flaw.message)
    }
}
