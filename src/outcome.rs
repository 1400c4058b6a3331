//! The words that both games share: the sides, and how a board ends a game.

use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::messages::{Argument, Message, ToArgument, in_words, message};

/// One of the two players. In tafl, Black attacks and White has the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The attackers in tafl; the black pegs in Hept.
    Black,
    /// The defenders in tafl; the light pegs in Hept.
    White,
}

impl Side {
    /// Black, then White.
    pub const BOTH: [Side; 2] = [Side::Black, Side::White];

    /// Its name for people. What it is displayed as is the name of its tag.
    pub(crate) fn message(self) -> Message {
        match self {
            Side::Black => message!(black),
            Side::White => message!(white),
        }
    }

    /// `black` or `white`. [`Display`](fmt::Display) gives it a capital.
    pub fn word(self) -> &'static str {
        match self {
            Side::Black => "black",
            Side::White => "white",
        }
    }

    /// The side to move so many half-moves before or after this one.
    pub(crate) fn shifted_by(self, plies: usize) -> Side {
        if plies.is_multiple_of(2) { self } else { !self }
    }
}

impl ToArgument for Side {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.message())
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::Black => Side::White,
            Side::White => Side::Black,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Black => "Black",
            Side::White => "White",
        })
    }
}

/// Why the board ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Black took the king.
    KingCaptured,
    /// The king reached his goal.
    KingEscaped,
    /// The king is on the edge behind a wall that Black cannot break.
    ExitFort,
    /// Black has ringed every white piece.
    Encircled,
    /// A position occurred too often.
    Repetition,
    /// The side to move has no legal move.
    NoMoves,
    /// One side has made two alignments.
    TwoAlignments,
    /// Both sides aligned at the same instant.
    OpposingAlignments,
}

impl Reason {
    const WORDS: [(Reason, &'static str); 8] = [
        (Reason::KingCaptured, "king-captured"),
        (Reason::KingEscaped, "king-escaped"),
        (Reason::ExitFort, "exit-fort"),
        (Reason::Encircled, "encircled"),
        (Reason::Repetition, "repetition"),
        (Reason::NoMoves, "no-moves"),
        (Reason::TwoAlignments, "two-alignments"),
        (Reason::OpposingAlignments, "opposing-alignments"),
    ];

    pub(crate) fn message(self) -> Message {
        match self {
            Reason::KingCaptured => message!(reason_king_captured),
            Reason::KingEscaped => message!(reason_king_escaped),
            Reason::ExitFort => message!(reason_exit_fort),
            Reason::Encircled => message!(reason_encircled),
            Reason::Repetition => message!(reason_repetition),
            Reason::NoMoves => message!(reason_no_moves),
            Reason::TwoAlignments => message!(reason_two_alignments),
            Reason::OpposingAlignments => message!(reason_opposing_alignments),
        }
    }

    /// The word used in JSON and in a `Termination` tag, such as `king-captured`.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }

    /// The [`word`](Self::word) of every reason.
    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        Self::WORDS.iter().map(|row| row.1)
    }

    /// The reason that [`word`](Self::word) names, in either case.
    pub fn from_word(word: &str) -> Option<Reason> {
        let row = Self::WORDS.iter().find(|row| row.1.eq_ignore_ascii_case(word))?;
        Some(row.0)
    }
}

/// How the board ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// The rule that ended it.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) fn win(winner: Side, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub(crate) fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }

    pub(crate) fn message(self) -> Message {
        message!(outcome, result = self.result(), reason = self.reason)
    }

    /// Who won, without the reason.
    pub fn result(self) -> GameResult {
        self.winner.map_or(GameResult::Draw, GameResult::Win)
    }
}

/// Who won, whether the board or the record says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl GameResult {
    pub(crate) fn message(self) -> Message {
        match self {
            GameResult::Win(side) => message!(side_wins, side),
            GameResult::Draw => message!(a_draw),
        }
    }

    /// `black`, `white` or `draw`.
    pub fn word(self) -> &'static str {
        match self {
            GameResult::Win(side) => side.word(),
            GameResult::Draw => "draw",
        }
    }
}

in_words!(Reason, Outcome, GameResult);

impl Serialize for GameResult {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}
