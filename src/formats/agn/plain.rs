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

const MOST_CLAIMS: usize = 2;
/// More bytes than a plain move has, with all that is looked at around it. In an array no step needs a bounds check.
const WINDOW: usize = 32;

pub(super) struct PlainMove {
    pub number: Option<(u32, Range<usize>)>,
    pub span: Range<usize>,
    mv: Move,
    claims: Claims,
}

#[derive(Clone, Copy)]
struct Claims {
    squares: [Square; MOST_CLAIMS],
    count: usize,
}

const NO_CLAIMS: Claims = Claims { squares: [Square::at(0, 0); MOST_CLAIMS], count: 0 };

impl PlainMove {
    /// Without its claims.
    #[inline(always)]
    pub fn bare_ply(&self) -> Ply {
        Ply { span: self.span.clone().into(), ..Ply::new(self.mv) }
    }

    #[inline(always)]
    pub fn add_claims(&self, ply: &mut Ply) {
        for &square in self.claims.squares.iter().take(self.claims.count) {
            ply.claim(Target::Square(square));
        }
    }

    #[inline]
    pub fn ply(&self) -> Ply {
        let mut ply = self.bare_ply();
        self.add_claims(&mut ply);
        ply
    }
}

/// A letter and a number of one or two digits.
#[inline(always)]
fn point(input: &[u8]) -> Option<(&[u8], u8, u8)> {
    let ([letter, first, second], _) = input.split_first_chunk()?;
    let (first, second) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
    if !matches!((letter, first), (b'a'..=b's', 1..=9)) {
        return None;
    }
    // Whether a rank has two digits is a toss-up, so this is arithmetic and not a branch.
    let has_two = second < 10;
    let number = std::hint::select_unpredictable(has_two, (first * 10).wrapping_add(second), first);
    Some((&input[2 + usize::from(has_two)..], *letter, number))
}

#[inline(always)]
fn square(input: &[u8]) -> Option<(&[u8], Square)> {
    point(input).map(|(rest, letter, number)| (rest, Square::at(letter - b'a', number - 1)))
}

#[inline(always)]
fn hole(input: &[u8]) -> Option<(&[u8], Hole)> {
    let (rest, letter, number) = point(input)?;
    Some((rest, Hole::new(letter.into(), number.into())?))
}

#[inline(always)]
fn tafl_move(input: &[u8], needs_hyphen: bool) -> Option<(&[u8], Move, Claims)> {
    let mut claims = NO_CLAIMS;
    let (rest, from) = square(input)?;
    let (mut rest, to) = square(rest.strip_prefix(b"-").or((!needs_hyphen).then_some(rest))?)?;
    for claim in &mut claims.squares {
        let [b'x', after @ ..] = rest else { break };
        (rest, *claim) = square(after)?;
        claims.count += 1;
    }
    Some((rest, Move::Tafl(tafl::Move { from, to }), claims))
}

#[inline(always)]
fn hept_action(input: &[u8]) -> Option<(&[u8], Action)> {
    let Some((rest, first)) = hole(input) else { return Some((input.strip_prefix(b"pass")?, Action::Pass)) };
    match rest {
        [b'-', rest @ ..] => hole(rest).map(|(rest, to)| (rest, Action::Move(first, to))),
        [b'<', b'>', rest @ ..] => hole(rest).map(|(rest, other)| (rest, Action::Swap(first, other))),
        _ => Some((rest, Action::Place(first))),
    }
}

#[inline(always)]
fn hept_move(input: &[u8]) -> Option<(&[u8], Move)> {
    let (rest, action) = hept_action(input)?;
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
    read(text, at, spelling, false)
}

/// The same for a tafl move with its hyphen, which is read a fifth sooner when nothing else can come.
#[inline(always)]
pub(super) fn next_canonical(text: &str, at: usize) -> Option<PlainMove> {
    read(text, at, Spelling::Tafl, true)
}

#[inline(always)]
fn read(text: &str, at: usize, spelling: Spelling, needs_hyphen: bool) -> Option<PlainMove> {
    let (rest, mut padded) = (&text.as_bytes()[at..], None);
    let window = rest.first_chunk::<WINDOW>().unwrap_or_else(|| {
        let window = padded.insert([b'\n'; WINDOW]);
        window[..rest.len()].copy_from_slice(rest);
        window
    });
    let (mut start, may_start_line) = match window {
        [b' ', ..] => (1, false),
        [b',', b' ', ..] => (2, false),
        [b'\n', ..] => (1, true),
        _ => (0, true),
    };
    let number = number(&window[start..]).map(|(value, digits)| {
        let span = at + start..at + start + digits + 1;
        start += digits + 2;
        (value, span)
    });
    let input = &window[start..];
    let (rest, mv, claims) = match spelling {
        Spelling::Tafl => tafl_move(input, needs_hyphen)?,
        // A line that starts with a hole may be a title.
        Spelling::Hept if number.is_some() || !may_start_line => {
            hept_move(input).map(|(rest, mv)| (rest, mv, NO_CLAIMS))?
        }
        _ => return None,
    };
    let is_whole = match rest {
        [b' ', b'p', ..] => true,
        [b' ', b'a'..=b'w', next, ..] => spelling == Spelling::Tafl || next.is_ascii_digit(),
        [b'\n' | b',', ..] | [b' ', b'0'..=b'9' | b'*', ..] => true,
        _ => false,
    };
    is_whole.then(|| PlainMove { number, span: at + start..at + WINDOW - rest.len(), mv, claims })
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
