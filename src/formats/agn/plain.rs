//! The fast paths: `12. f1-f3xe3`, `b3@`, a tag and a result, as programs write them, read without the lexer.
//!
//! Nearly all of an archive is such text. Property tests hold these against the grammar.

use std::ops::Range;

use super::lines::Kind;
use crate::Side;
use crate::formats::moves::Spelling;
use crate::game::Move;
use crate::hept::{self, Action, Hole};
use crate::record::{Declared, Ending, Ply, StopKind, Target};
use crate::tafl::{self, Square};

/// More bytes than a plain move has, with all that is looked at around it. In an array no step needs a bounds check.
const WINDOW: usize = 32;

pub(super) struct PlainMove {
    pub number: Option<(u32, Range<usize>)>,
    pub span: Range<usize>,
    mv: Move,
    claims: Claims,
}

type Claims = [Option<Square>; 2];

impl PlainMove {
    /// Without its claims.
    #[inline(always)]
    pub fn bare_ply(&self) -> Ply {
        Ply { span: self.span.clone().into(), ..Ply::new(self.mv) }
    }

    #[inline(always)]
    pub fn add_claims(&self, ply: &mut Ply) {
        for square in self.claims.into_iter().map_while(|claim| claim) {
            ply.claim(Target::Square(square));
        }
    }

    pub fn ply(&self) -> Ply {
        let mut ply = self.bare_ply();
        self.add_claims(&mut ply);
        ply
    }
}

/// A place in the bytes of one move.
struct Cursor<'a> {
    window: &'a [u8; WINDOW],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// A short text is copied to `spare`, with line ends after it.
    #[inline(always)]
    fn new(text: &'a [u8], spare: &'a mut Option<[u8; WINDOW]>) -> Cursor<'a> {
        let window = text.first_chunk().unwrap_or_else(|| {
            let window = spare.insert([b'\n'; WINDOW]);
            window[..text.len()].copy_from_slice(text);
            window
        });
        Cursor { window, at: 0 }
    }

    #[inline(always)]
    fn rest(&self) -> &[u8] {
        &self.window[self.at..]
    }

    #[inline(always)]
    fn takes(&mut self, sign: &[u8]) -> bool {
        let is_there = self.rest().starts_with(sign);
        self.at += if is_there { sign.len() } else { 0 };
        is_there
    }

    /// A letter and a number of one or two digits.
    #[inline(always)]
    fn point(&mut self) -> Option<(u8, u8)> {
        let &[letter @ b'a'..=b's', first @ b'1'..=b'9', second, ..] = self.rest() else { return None };
        let (first, second) = (first - b'0', second.wrapping_sub(b'0'));
        // Whether a rank has two digits is a toss-up, so this is arithmetic and not a branch.
        let has_two = second < 10;
        self.at += 2 + usize::from(has_two);
        Some((letter, std::hint::select_unpredictable(has_two, (first * 10).wrapping_add(second), first)))
    }

    #[inline(always)]
    fn square(&mut self) -> Option<Square> {
        self.point().map(|(letter, number)| Square::at(letter - b'a', number - 1))
    }

    #[inline(always)]
    fn hole(&mut self) -> Option<Hole> {
        self.point().and_then(|(letter, number)| Hole::new(letter.into(), number.into()))
    }

    #[inline(always)]
    fn tafl_move(&mut self, needs_hyphen: bool) -> Option<(Move, Claims)> {
        let (from, mut claims) = (self.square()?, [None; 2]);
        if !self.takes(b"-") && needs_hyphen {
            return None;
        }
        let to = self.square()?;
        for claim in &mut claims {
            if !self.takes(b"x") {
                break;
            }
            *claim = Some(self.square()?);
        }
        Some((Move::Tafl(tafl::Move { from, to }), claims))
    }

    #[inline(always)]
    fn hept_move(&mut self) -> Option<Move> {
        let action = if self.takes(b"pass") {
            Action::Pass
        } else {
            match self.hole()? {
                from if self.takes(b"-") => Action::Move(from, self.hole()?),
                one if self.takes(b"<>") => Action::Swap(one, self.hole()?),
                hole => Action::Place(hole),
            }
        };
        Some(Move::Hept(hept::Move { action, knob: self.takes(b"@") }))
    }

    /// `12. `, with its space.
    #[inline(always)]
    fn number(&mut self) -> Option<u32> {
        let digit = |byte: u8| u32::from(byte - b'0');
        let (value, digits) = match *self.rest() {
            [a @ b'0'..=b'9', b'.', b' ', ..] => (digit(a), 1),
            [a @ b'0'..=b'9', b @ b'0'..=b'9', b'.', b' ', ..] => (10 * digit(a) + digit(b), 2),
            [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', b'.', b' ', ..] => {
                (100 * digit(a) + 10 * digit(b) + digit(c), 3)
            }
            _ => return None,
        };
        self.at += digits + 2;
        Some(value)
    }
}

/// The plain move at `at` or after one separator, with any number. A line that it starts is a line of moves.
#[inline(always)]
pub(super) fn next(text: &str, at: usize, spelling: Spelling) -> Option<PlainMove> {
    let mut spare = None;
    let mut cursor = Cursor::new(&text.as_bytes()[at..], &mut spare);
    let is_amid_line = cursor.takes(b" ") || cursor.takes(b", ");
    if !is_amid_line {
        cursor.takes(b"\n");
    }
    let number_start = at + cursor.at;
    let number = cursor.number().map(|value| (value, number_start..at + cursor.at - 1));
    let start = at + cursor.at;
    let (mv, claims) = match spelling {
        Spelling::Tafl => cursor.tafl_move(true)?,
        // A line that starts with a hole may be a title.
        Spelling::Hept if number.is_some() || is_amid_line => (cursor.hept_move()?, [None; 2]),
        _ => return None,
    };
    let is_whole = match cursor.rest() {
        [b' ', b'a'..=b'w', ..] if spelling == Spelling::Tafl => true,
        [b' ', b'p', ..] | [b' ', b'a'..=b'w', b'0'..=b'9', ..] => true,
        [b'\n' | b',', ..] | [b' ', b'0'..=b'9' | b'*', ..] => true,
        _ => false,
    };
    is_whole.then_some(PlainMove { number, span: start..at + cursor.at, mv, claims })
}

/// A text that is one plain tafl move, with or without its hyphen.
#[inline]
pub(super) fn lone_move(text: &str) -> Option<Ply> {
    let mut spare = None;
    let mut cursor = Cursor::new(text.as_bytes(), &mut spare);
    let (mv, claims) = cursor.tafl_move(false)?;
    (cursor.at == text.len()).then(|| PlainMove { number: None, span: 0..text.len(), mv, claims }.ply())
}

const RESULTS: [(&str, Ending); 5] = [
    ("black", Ending::win(Side::Black)),
    ("white", Ending::win(Side::White)),
    ("*", Ending::Declared(Declared::Unknown)),
    ("resigns", Ending::Stop(StopKind::Resigned, None)),
    ("timeout", Ending::Stop(StopKind::Timeout, None)),
];

/// The plain tag or the line with a plain result that `text` starts with, and its length.
#[inline]
pub(super) fn line(text: &str) -> Option<(Kind<'_>, usize)> {
    if let Some(tag) = text.strip_prefix('[') {
        let (name, rest) = tag.split_at(tag.bytes().take_while(u8::is_ascii_alphabetic).count());
        let rest = rest.strip_prefix(" \"").filter(|_| !name.is_empty())?;
        let (value, rest) = rest.split_at(memchr::memchr3(b'"', b'\\', b'\n', rest.as_bytes())?);
        let rest = rest.strip_prefix("\"]").filter(|_| value.is_ascii())?;
        return Some((Kind::Tag { name, value }, text.len() - rest.len()));
    }
    let is_line = |word| text.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.starts_with('\n'));
    let (word, ending) = RESULTS.into_iter().find(|&(word, _)| is_line(word))?;
    Some((Kind::Result { first: ending, last: ending, text: &text[..word.len()] }, word.len()))
}
