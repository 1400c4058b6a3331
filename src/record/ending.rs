//! The words that end a record: results, resignations and timeouts.

use std::fmt;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::combinator::{map_opt, not, opt, value};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::Span;
use crate::{GameResult, Side};

/// A result as the record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declared {
    Result(GameResult),
    /// `1-0`, or `0-1` when false. Which side that is depends on who wrote it.
    Score {
        one_zero: bool,
    },
    Unknown,
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Declared::Result(result) => result.word(),
            Declared::Score { one_zero: true } => "1-0",
            Declared::Score { one_zero: false } => "0-1",
            Declared::Unknown => "*",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopKind {
    Resigned,
    Timeout,
}

impl StopKind {
    /// As the archive writes it.
    pub fn word(self) -> &'static str {
        match self {
            StopKind::Resigned => "resigned",
            StopKind::Timeout => "timeout",
        }
    }
}

/// A resignation or a timeout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub kind: StopKind,
    /// `None` is the side to move.
    pub loser: Option<Side>,
    pub span: Span,
    /// The move number before it, where the numbers are in doubt.
    pub number: Option<(u32, bool)>,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.loser.map_or(Ok(()), |side| write!(f, "{side} "))?;
        f.write_str(if self.kind == StopKind::Resigned { "resigns" } else { "timeout" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Declared(Declared),
    Stop(StopKind, Option<Side>),
}

type Parsed<'a, T> = IResult<&'a str, T, ()>;

const SIDES: [(&str, Side); 14] = [
    ("black", Side::Black),
    ("white", Side::White),
    ("attackers", Side::Black),
    ("defenders", Side::White),
    ("attacker", Side::Black),
    ("defender", Side::White),
    ("noirs", Side::Black),
    ("blancs", Side::White),
    ("noir", Side::Black),
    ("blanc", Side::White),
    ("russes", Side::Black),
    ("suédois", Side::White),
    ("suedois", Side::White),
    ("sue\u{301}dois", Side::White),
];
const STOPS: [(&str, StopKind); 4] = [
    ("resigns", StopKind::Resigned),
    ("resigned", StopKind::Resigned),
    ("resign", StopKind::Resigned),
    ("timeout", StopKind::Timeout),
];
const DRAW: Declared = Declared::Result(GameResult::Draw);
const OTHERS: [(&str, Declared); 3] = [("draw", DRAW), ("nulle", DRAW), ("ongoing", Declared::Unknown)];
const WINS: [(&str, ()); 3] = [("wins", ()), ("win", ()), ("won", ())];

fn look_up<T: Copy>(word: &str, table: &[(&str, T)]) -> Option<T> {
    let lower_case = (word.len() < 16 && !word.is_ascii()).then(|| word.to_lowercase());
    let word = lower_case.as_deref().unwrap_or(word);
    table.iter().find(|row| row.0.eq_ignore_ascii_case(word)).map(|row| row.1)
}

/// The side that a word such as `Black` or `defenders` names.
pub(crate) fn side_named(word: &str) -> Option<Side> {
    look_up(word.trim(), &SIDES)
}

fn word(input: &str) -> Parsed<'_, &str> {
    take_while1(|c: char| c.is_alphanumeric() || c == '\u{301}').parse(input)
}

fn word_of<'a, T: Copy>(table: &'static [(&str, T)]) -> impl Parser<&'a str, Output = T, Error = ()> {
    map_opt(word, move |word| look_up(word, table))
}

fn with_side(input: &str) -> Parsed<'_, Ending> {
    let (rest, side) = word_of(&SIDES).parse(input)?;
    let win = Ending::Declared(Declared::Result(GameResult::Win(side)));
    let verb = alt((value(win, word_of(&WINS)), word_of(&STOPS).map(|kind| Ending::Stop(kind, Some(side)))));
    let gap = take_while1(|c: char| c.is_whitespace() && c != '\n');
    opt(preceded(gap, verb)).map(|ending| ending.unwrap_or(win)).parse(rest)
}

fn score(input: &str) -> Parsed<'_, Declared> {
    let dash = || alt((tag("-"), tag("–"), tag("—"), tag(" - ")));
    let half = || alt((tag("1/2"), tag("½")));
    let scores = alt((
        value(Declared::Score { one_zero: true }, (tag("1"), dash(), tag("0"))),
        value(Declared::Score { one_zero: false }, (tag("0"), dash(), tag("1"))),
        value(DRAW, (half(), dash(), half())),
    ));
    alt((terminated(scores, not(word)), value(Declared::Unknown, tag("*")))).parse(input)
}

impl Ending {
    /// Reads an ending at the start of `input`.
    pub fn parse(input: &str) -> Parsed<'_, Ending> {
        if !input.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return score.map(Ending::Declared).parse(input);
        }
        let stop = word_of(&STOPS).map(|kind| Ending::Stop(kind, None));
        alt((with_side, stop, word_of(&OTHERS).map(Ending::Declared))).parse(input)
    }

    /// Reads a tag's value or a table's cell, where nothing and `?` mean unknown.
    pub fn of_field(text: &str) -> Option<Ending> {
        match text.trim() {
            "" | "?" => Some(Ending::Declared(Declared::Unknown)),
            text => Ending::parse(text).ok().filter(|(rest, _)| rest.is_empty()).map(|parsed| parsed.1),
        }
    }
}

impl super::Record {
    /// The first result that the record states, in its tag or else its last words.
    pub(crate) fn declared(&self) -> Declared {
        let tagged = self.tag(super::tag::RESULT).and_then(Ending::of_field).map(|ending| match ending {
            Ending::Declared(declared) => declared,
            Ending::Stop(_, loser) => loser.map_or(Declared::Unknown, |side| Declared::Result(GameResult::Win(!side))),
        });
        let mut stated = tagged.into_iter().chain(self.results.iter().map(|result| result.0));
        stated.find(|&declared| declared != Declared::Unknown).unwrap_or(Declared::Unknown)
    }

    pub(crate) fn end_with(&mut self, ending: Ending, span: Span) {
        match ending {
            Ending::Declared(declared) => self.results.push((declared, span)),
            Ending::Stop(kind, loser) if self.stop.is_none() => {
                self.stop = Some(Stop { kind, loser, span, number: None })
            }
            // A second one can still contradict the first.
            Ending::Stop(_, loser) => {
                self.results.extend(loser.map(|side| (Declared::Result(GameResult::Win(!side)), span)))
            }
        }
    }
}
