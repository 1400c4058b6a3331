//! The fast path: `12. f1-f3xe3` and `b3@`, as programs write them, read without the lexer.
//!
//! Nearly all of an archive is such text. A property test holds this against the grammar.

use std::ops::Range;

use crate::formats::moves::Spelling;
use crate::hept::{self, Action, Hole};
use crate::record::{Move, Ply, Target};
use crate::tafl::{self, Square};

const MOST_CLAIMS: usize = 3;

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
