//! A position a line: as in a `Position` tag or as a FEN, with the side to move and any operations of EPD.
//!
//! ```text
//! 7/5a1/7/7/2k4/7/7 d bm c3-c1; id "open edge"; variant "brandubh";
//! ```
//!
//! Each line is a game. An operation becomes a tag of its name, but `moves` are played.

use std::ops::Range;
use std::sync::Arc;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1, take_while};
use nom::combinator::{consumed, eof, map_opt, opt, recognize, verify};
use nom::multi::{many0_count, many1};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Offset, Parser};

use super::lines::{self, is_blank as is_blank_line};
use super::reading::{GameReader, Grammar, Splitter};
use super::sheet::{self, Remarks};
use crate::game::HEPT;
use crate::messages::message;
use crate::record::{Flaw, Limit, Record, Tag, side_named, tag as name};
use crate::text::{excerpt, is_blank};
use crate::{Side, tafl};

/// The moves of which an engine must find one, and those that it must not play.
pub(crate) const BEST_MOVES: &str = "bm";
pub(crate) const MOVES_TO_AVOID: &str = "am";
const PLAYED_MOVES: &str = "moves";
/// The smallest boards have so many rows, or holes.
const SMALLEST: usize = 5;
const SAMPLE: usize = 20;

type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub(crate) struct Setup<'a> {
    pub board: &'a str,
    pub turn: Option<Side>,
}

impl Setup<'_> {
    fn is_hept(&self) -> bool {
        !self.board.contains('/')
    }
}

fn word(input: &str) -> Parsed<'_, &str> {
    preceded(take_while(is_blank), take_till1(|c| is_blank(c) || c == ';' || c == '"')).parse(input)
}

fn number(input: &str) -> Parsed<'_, &str> {
    verify(word, |word: &str| word.bytes().all(|byte| byte.is_ascii_digit())).parse(input)
}

fn board(input: &str) -> Parsed<'_, &str> {
    let is_tafl = |word: &str| {
        word.trim_matches('/').split('/').count() >= SMALLEST
            && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '/')
            && word.contains(|c: char| c.is_ascii_digit())
    };
    let is_hept = |word: &str| word.len() >= SMALLEST && word.chars().all(|c| "bwBW.".contains(c));
    let hept_board = recognize((verify(word, is_hept), opt((number, number))));
    preceded(take_while(is_blank), alt((verify(word, is_tafl), hept_board))).parse(input)
}

fn turn(input: &str) -> Parsed<'_, Side> {
    let side = |word: &str| match &*word.to_ascii_lowercase() {
        "b" | "a" => Some(Side::Black),
        "w" | "d" => Some(Side::White),
        _ => side_named(word).filter(|_| word.len() > 1),
    };
    map_opt(word, side).parse(input)
}

/// The position that `line` starts with, and the rest. A FEN's counters and empty fields mean nothing here.
pub(crate) fn read_setup(line: &str) -> Option<(Setup<'_>, &str)> {
    let unused_fields = many0_count(alt((number, verify(word, |word: &str| word == "-"))));
    let (rest, (board, turn)) = (board, opt((turn, unused_fields))).parse(line).ok()?;
    Some((Setup { board, turn: turn.map(|(side, _)| side) }, rest))
}

/// Its name, the text of its operands, and each of those.
fn operation(input: &str) -> Parsed<'_, (&str, (&str, Vec<&str>))> {
    let is_name = |word: &str| {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        word.starts_with(|c: char| c.is_ascii_alphabetic())
            && letters.chars().all(|c| c.is_ascii_alphabetic() || c == '_')
    };
    let quoted = delimited((take_while(is_blank), tag("\"")), take_till(|c| c == '"'), tag("\""));
    let end = (take_while(is_blank), alt((tag(";"), eof)));
    (verify(word, is_name), consumed(many1(alt((quoted, word)))), end)
        .map(|(name, operands, _)| (name, operands))
        .parse(input)
}

/// Most lines must be positions, so that a sheet which starts with one stays a sheet, and so does a diagram in dots.
pub(super) fn recognises(head: &str) -> bool {
    let is_position = |line: &&str| {
        read_setup(line).is_some_and(|(setup, _)| {
            !setup.is_hept() || setup.turn.is_some() || setup.board.len() > tafl::MAX_SIZE.into()
        })
    };
    let may_be_position = |line: &&str| line.bytes().filter(|byte| b"/bwBW.".contains(byte)).count() >= SMALLEST - 1;
    let (mut positions, mut others) = (0, 0);
    for line in head.lines().filter(|line| !is_blank_line(line)).take(SAMPLE) {
        *if may_be_position(&line) && is_position(&line) { &mut positions } else { &mut others } += 1;
        if 2 * others >= SAMPLE {
            break;
        }
    }
    positions > others
}

pub(super) fn splitter(_: Grammar) -> Box<dyn Splitter> {
    lines::game_a_line(Arc::new(PositionReader))
}

struct PositionReader;

impl GameReader for PositionReader {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let span = |part: &str| -> Range<usize> { text.offset(part)..text.offset(part) + part.len() };
        let (setup, mut rest) = read_setup(text)
            .ok_or_else(|| Flaw::syntax(span(text), message!(epd_no_position, text = excerpt(text))))?;
        record.add_tag(name::POSITION, setup.board, span(setup.board).into());
        if let Some(side) = setup.turn {
            record.add_tag(name::FIRST, side.word(), span(setup.board).into());
        }
        // Without a semicolon, stray words would pass for an operation that nobody knows.
        let has_semicolon = rest.contains(';');
        let is_known = |name: &str| {
            [BEST_MOVES, MOVES_TO_AVOID, PLAYED_MOVES].iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        let mut moves = None;
        loop {
            rest = rest.trim_start_matches(|c| is_blank(c) || c == ';');
            let fault = |message| Flaw::syntax(span(rest), message);
            let (after, (name, (written, operands))) = match operation(rest) {
                _ if rest.is_empty() => break,
                _ if setup.turn.is_none() => return Err(fault(message!(epd_no_side, text = excerpt(rest)))),
                Ok(read) if has_semicolon || is_known(read.1.0) => read,
                _ => return Err(fault(message!(epd_no_operation, text = excerpt(rest)))),
            };
            let is_played = name.eq_ignore_ascii_case(PLAYED_MOVES);
            if record.find_tag(name).is_some() || is_played && moves.is_some() {
                return Err(fault(message!(epd_repeated, name = excerpt(name))));
            } else if is_played {
                moves = Some(span(written));
            } else {
                Limit::Tags.check(record.tags.len() + 1, span(name))?;
                record.add_tag(name, operands.join(" "), span(written.trim_start()).into());
            }
            rest = after;
        }
        if setup.is_hept() && !record.names_rules() {
            record.imply_rules([Tag::implied(name::VARIANT, HEPT)]);
        }
        moves
            .map_or(Ok(()), |moves| sheet::read_moves(text, moves, grammar.of(record).into(), Remarks::Refused, record))
    }
}
