//! The fast paths: `12. f1-f3xe3`, `b3@`, a tag and a result, as programs write them, read without the lexer.
//!
//! Nearly all of an archive is such text. Property tests hold these against the grammar.

use std::ops::Range;

use super::lines::Kind;
use crate::formats::moves::Spelling;
use crate::game::Move;
use crate::hept::{self, Action, Hole};
use crate::record::{Declared, Ending, Ply, StopKind, Target};
use crate::tafl::{self, Square};
use crate::{GameResult, Side};

const MOST_CLAIMS: usize = 3;
/// How many bytes are tested at once.
const BLOCK: usize = 32;

pub(super) struct PlainMove {
    pub number: Option<(u32, Range<usize>)>,
    pub span: Range<usize>,
    mv: Move,
    claims: [Option<Square>; MOST_CLAIMS],
}

impl PlainMove {
    #[inline(always)]
    pub fn ply(&self) -> Ply {
        let mut ply = Ply::new(self.mv);
        ply.span = self.span.clone().into();
        for &square in self.claims.iter().map_while(Option::as_ref) {
            ply.claim(Target::Square(square));
        }
        ply
    }
}

/// A letter and a number of one or two digits.
#[inline(always)]
fn point(input: &[u8]) -> Option<(&[u8], u8, u8)> {
    let [letter @ b'a'..=b's', first @ b'1'..=b'9', rest @ ..] = input else { return None };
    let (first, second) = (first - b'0', rest.first().map_or(u8::MAX, |byte| byte.wrapping_sub(b'0')));
    // Whether a rank has two digits is a toss-up, so this is arithmetic and not a branch.
    let has_two = second < 10;
    let number = std::hint::select_unpredictable(has_two, (first * 10).wrapping_add(second), first);
    Some((&rest[usize::from(has_two)..], *letter, number))
}

#[inline(always)]
fn square(input: &[u8]) -> Option<(&[u8], Square)> {
    point(input).map(|(rest, letter, number)| (rest, Square::at(letter - b'a', number - 1)))
}

fn hole(input: &[u8]) -> Option<(&[u8], Hole)> {
    let (rest, letter, number) = point(input)?;
    Some((rest, Hole::new(letter.into(), number.into())?))
}

#[inline(always)]
fn tafl_move<'a>(input: &'a [u8], claims: &mut [Option<Square>]) -> Option<(&'a [u8], Move)> {
    let (rest, from) = square(input)?;
    let (mut rest, to) = square(rest.strip_prefix(b"-").unwrap_or(rest))?;
    for claim in claims {
        let [b'x', after @ ..] = rest else { break };
        (rest, *claim) = square(after).map(|(rest, square)| (rest, Some(square)))?;
    }
    Some((rest, Move::Tafl(tafl::Move { from, to })))
}

fn hept_move(input: &[u8]) -> Option<(&[u8], Move)> {
    let (rest, first) = hole(input)?;
    let (rest, action) = match rest {
        [b'-', rest @ ..] => hole(rest).map(|(rest, to)| (rest, Action::Move(first, to)))?,
        [b'<', b'>', rest @ ..] => hole(rest).map(|(rest, other)| (rest, Action::Swap(first, other)))?,
        _ => (rest, Action::Place(first)),
    };
    let after_knob = rest.strip_prefix(b"@");
    Some((after_knob.unwrap_or(rest), Move::Hept(hept::Move { action, knob: after_knob.is_some() })))
}

#[inline(always)]
fn number(input: &[u8]) -> Option<(u32, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    match *input {
        [a @ b'0'..=b'9', b'.', b' ', ..] => Some((digit(a), 1)),
        [a @ b'0'..=b'9', b @ b'0'..=b'9', b'.', b' ', ..] => Some((10 * digit(a) + digit(b), 2)),
        [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', b'.', b' ', ..] => {
            Some((100 * digit(a) + 10 * digit(b) + digit(c), 3))
        }
        _ => None,
    }
}

/// The plain move at `at` or after one separator, with any number. A line that it starts is a line of moves.
#[inline(always)]
pub(super) fn next(text: &str, at: usize, spelling: Spelling) -> Option<PlainMove> {
    let bytes = text.as_bytes();
    let (mut start, may_start_line) = match bytes[at..] {
        [b' ', ..] => (at + 1, false),
        [b',', b' ', ..] => (at + 2, false),
        [b'\n', ..] => (at + 1, true),
        _ => (at, true),
    };
    let number = number(&bytes[start..]).map(|(value, digits)| (value, start..start + digits + 1));
    if let Some((_, span)) = &number {
        start = span.end + 1;
    }
    let mut claims = [None; MOST_CLAIMS];
    let (rest, mv) = match spelling {
        Spelling::Tafl => tafl_move(&bytes[start..], &mut claims)?,
        // A line that starts with a hole may be a title.
        Spelling::Hept if number.is_some() || !may_start_line => hept_move(&bytes[start..])?,
        _ => return None,
    };
    let is_whole = match rest {
        [] | [b'\n' | b',', ..] | [b' ', b'0'..=b'9', ..] | [b' ', b'a'..=b'w', b'0'..=b'9', ..] => true,
        [b' ', b'a'..=b'w', ..] => spelling == Spelling::Tafl,
        _ => false,
    };
    is_whole.then(|| PlainMove { number, span: start..bytes.len() - rest.len(), mv, claims })
}

/// The plain tag or the line with a plain result that `text` starts with, and its length.
#[inline]
pub(super) fn line(text: &str) -> Option<(Kind<'_>, usize)> {
    if let Some(tag) = text.strip_prefix('[') {
        let (name, rest) = tag.split_at(tag.bytes().take_while(u8::is_ascii_alphabetic).count());
        let rest = rest.strip_prefix(" \"").filter(|_| !name.is_empty())?;
        let is_plain = |byte: &u8| byte.is_ascii() && !matches!(byte, b'"' | b'\\' | b'\n');
        let (value, rest) = rest.split_at(rest.bytes().take_while(is_plain).count());
        return Some((Kind::Tag { name, value }, text.len() - rest.strip_prefix("\"]")?.len()));
    }
    let word =
        &text[..text.bytes().take(8).position(|byte| byte == b'\n').or((text.len() < 8).then_some(text.len()))?];
    let ending = match word {
        "black" => Ending::Declared(Declared::Result(GameResult::Win(Side::Black))),
        "white" => Ending::Declared(Declared::Result(GameResult::Win(Side::White))),
        "*" => Ending::Declared(Declared::Unknown),
        "resigns" => Ending::Stop(StopKind::Resigned, None),
        "timeout" => Ending::Stop(StopKind::Timeout, None),
        _ => return None,
    };
    Some((Kind::Result { first: ending, last: ending, text: word }, word.len()))
}

/// Whether the fourth of five bytes can only be part of a square, a claim or a move number above 1.
#[inline(always)]
fn is_of_row([third_before, second_before, before, byte, after]: [u8; 5]) -> bool {
    let is_file = |byte: u8| byte.wrapping_sub(b'a') < 19;
    let is_digit = |byte: u8| byte.wrapping_sub(b'0') < 10;
    let in_square = is_file(byte) & is_digit(after) & ((before == b' ') | (before == b'-') | (before == b'x'));
    let follows_square = is_digit(before) & (is_file(second_before) | is_digit(second_before) & is_file(third_before));
    let starts_number = ((before == b' ') | (before == b'\n')) & ((byte > b'1') | (byte == b'1') & is_digit(after));
    let in_number = is_digit(byte) & (is_file(before) | is_digit(before) | starts_number);
    let is_sign = (byte == b' ') | (byte == b'.') | (byte == b'-') | (byte == b'\n') & is_digit(after);
    in_square | in_number | is_sign | (byte == b'x') & follows_square & is_file(after)
}

/// The end of the last whole row from `at` on that cannot end a game or start one; `at` if there is none.
///
/// Blocks are tested without branches, which lets the compiler test many bytes at once.
pub(super) fn end_of_rows(text: &str, at: usize) -> usize {
    let (bytes, mut end) = (text.as_bytes(), at);
    while let Some(block) = end.checked_sub(3).and_then(|start| bytes[start..].first_chunk::<{ BLOCK + 4 }>()) {
        let window = |index: usize| std::array::from_fn(|offset| block[index + offset]);
        let flags: [u8; BLOCK] = std::array::from_fn(|index| u8::from(is_of_row(window(index))));
        if flags.iter().fold(1, |all, flag| all & flag) == 0 {
            end += flags.iter().take_while(|&&flag| flag == 1).count();
            break;
        }
        end += BLOCK;
    }
    // The byte that stopped the search may be the last row's own line end.
    memchr::memrchr(b'\n', &bytes[at..bytes.len().min(end + 1)]).map_or(at, |length| at + length)
}
