//! The fast path: tags, `12. f1-f3xe3`, `b3@xL4` and a result, as programs write them, read without the lexer.
//! It also takes the commonest ways to type a move, such as `f1f3` and `f1 à f3 prend e3`.
//!
//! Nearly all of an archive is such text, and so are most lines of a typed sheet. Property tests hold this against the full reader.

use std::ops::{Range, RangeInclusive};

use super::fact::{Fact, Facts};
use super::lexer::tag_pair;
use crate::Side;
use crate::formats::moves::Spelling;
use crate::formats::{Grammar, pgn};
use crate::game::Move;
use crate::hept::{self, Action, Hole, LineId};
use crate::record::{Ending, MoveNumber, Ply, Record, StopKind, Tag, Target, limit, tag};
use crate::tafl::{self, Square};
use crate::words::{self, meaning};

/// More bytes than a plain move has, with all that is looked at around it. In an array no step needs a bounds check.
const WINDOW: usize = 32;
/// In bytes. A longer line may have to be taken in parts.
const LONGEST_LINE: usize = 1000;
/// The facts of so many moves take little room.
const MOST_MOVES_AT_ONCE: usize = 200;

/// A move without what follows its squares.
struct PlainMove {
    number: Option<(u32, Range<usize>)>,
    span: Range<usize>,
    mv: Move,
    /// A claim or a comment may follow.
    has_more: bool,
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
    fn point(&mut self, letters: RangeInclusive<u8>) -> Option<(u8, u8)> {
        let &[letter, first @ b'1'..=b'9', second, ..] = self.rest() else { return None };
        letters.contains(&letter).then_some(())?;
        let (first, second) = (first - b'0', second.wrapping_sub(b'0'));
        // Whether a rank has two digits is a toss-up, so this is arithmetic and not a branch.
        let has_two = second < 10;
        self.at += 2 + usize::from(has_two);
        Some((letter, std::hint::select_unpredictable(has_two, (first * 10).wrapping_add(second), first)))
    }

    #[inline(always)]
    fn square(&mut self) -> Option<Square> {
        self.point(b'a'..=b's').map(|(letter, number)| Square::at(letter - b'a', number - 1))
    }

    #[inline(always)]
    fn hole(&mut self) -> Option<Hole> {
        self.point(b'a'..=b's').and_then(|(letter, number)| Hole::new(letter.into(), number.into()))
    }

    #[inline(always)]
    fn tafl_move(&mut self) -> Option<Move> {
        let from = self.square()?;
        match self.rest() {
            [b'-', ..] => self.at += 1,
            _ => _ = self.takes(" à ".as_bytes()) || self.takes(b" to ") || self.takes(b" - "),
        }
        Some(Move::Tafl(tafl::Move { from, to: self.square()? }))
    }

    /// What follows an `x`.
    #[inline(always)]
    fn target(&mut self, mv: Move) -> Option<Target> {
        match mv {
            Move::Tafl(_) => self.square().map(Target::Square),
            Move::Hept(_) => self.point(b'L'..=b'L').map(|(_, number)| Target::Line(LineId(number.into()))),
        }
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

/// The plain move at `at` or after one separator, with any number.
#[inline(always)]
fn next(text: &str, at: usize, spelling: Spelling) -> Option<PlainMove> {
    let mut spare = None;
    let mut cursor = Cursor::new(&text.as_bytes()[at..], &mut spare);
    _ = cursor.takes(b" ") || cursor.takes(b"\n") || cursor.takes(b", ");
    let number_start = at + cursor.at;
    let number = cursor.number().map(|value| (value, number_start..at + cursor.at - 1));
    let start = at + cursor.at;
    let mv = match spelling {
        Spelling::Tafl => cursor.tafl_move()?,
        Spelling::Hept => cursor.hept_move()?,
        Spelling::PaddedTafl => return None,
    };
    let has_more = match cursor.rest() {
        [b'x', ..] | [b' ', b'{' | b'x' | b'p' | b't', ..] => true,
        [b' ' | b'\n' | b',', ..] => false,
        _ => return None,
    };
    Some(PlainMove { number, span: start..at + cursor.at, mv, has_more })
}

/// Gives `ply` the claims that stand at the end of its span, and takes them into that.
#[inline(always)]
fn add_claims(text: &str, ply: &mut Ply) -> Option<usize> {
    let Range { start, mut end } = ply.span.range();
    while text.as_bytes().get(end) == Some(&b'x') && ply.claims.len() < limit::CLAIMS {
        let mut spare = None;
        let mut cursor = Cursor::new(&text.as_bytes()[end + 1..], &mut spare);
        ply.claim(cursor.target(ply.mv)?);
        end += 1 + cursor.at;
    }
    ply.span = (start..end).into();
    Some(end)
}

/// What stands before the first victim of a move, and before each other.
const WORDS_OF_CAPTURE: [(&str, &str); 3] = [(" x ", " x "), (" prend ", " et "), (" takes ", " and ")];

/// Gives `ply` the claims that fill the rest of its line, which starts with `victims`.
fn add_victims(victims: &str, joint: &str, ply: &mut Ply) -> Option<usize> {
    let victims = victims.split('\n').next()?;
    for victim in victims.split(joint) {
        let mut spare = None;
        let mut cursor = Cursor::new(victim.as_bytes(), &mut spare);
        ply.claim(Target::Square(cursor.square()?));
        (cursor.at == victim.len() && ply.claims.len() <= limit::CLAIMS).then_some(())?;
    }
    Some(victims.len())
}

/// Gives `ply` its claims and any comment in braces, and says where they end.
#[inline(never)]
fn add_more(text: &str, ply: &mut Ply) -> Option<usize> {
    let end = add_claims(text, ply)?;
    match text.as_bytes()[end..] {
        [b' ', b'{', ..] => {
            let rest = &text[end + 2..];
            let (comment, after) = rest.split_at(memchr::memchr3(b'}', b'{', b'\n', rest.as_bytes())?);
            ply.notes_mut().add_comment(comment.trim());
            (after.starts_with('}') && !comment.contains('"')).then_some(end + comment.len() + 3)
        }
        [b' ', b'x' | b'p' | b't', ..] if matches!(ply.mv, Move::Tafl(_)) && ply.claims.is_empty() => {
            let words = WORDS_OF_CAPTURE.into_iter().find(|(verb, _)| text[end..].starts_with(verb));
            let Some((verb, joint)) = words else { return Some(end) };
            let end = end + verb.len() + add_victims(&text[end + verb.len()..], joint, ply)?;
            ply.span = (ply.span.range().start..end).into();
            Some(end)
        }
        [] | [b' ' | b'\n' | b',', ..] => Some(end),
        _ => None,
    }
}

/// A text that is one plain tafl move, with or without its hyphen.
#[inline]
pub(super) fn lone_move(text: &str) -> Option<Ply> {
    let mut spare = None;
    let mut cursor = Cursor::new(text.as_bytes(), &mut spare);
    let mv = cursor.tafl_move()?;
    let mut ply = Ply { span: (0..cursor.at).into(), ..Ply::new(mv) };
    (add_claims(text, &mut ply)? == text.len()).then_some(ply)
}

/// What one or more lines of plain moves come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Rows {
    pub end: usize,
    pub moves: usize,
    /// The number before the first move.
    first_number: Option<u32>,
    pub last_number: Option<u32>,
}

/// The line at `start`, if it has only plain moves and their numbers. They go into any `facts` as they are read.
#[inline(always)]
pub(super) fn line(text: &str, start: usize, spelling: Spelling, mut facts: Option<&mut Facts>) -> Option<Rows> {
    let mut row = Rows { end: start, ..Rows::default() };
    (!matches!(text.as_bytes().get(start), Some(b',' | b'\n'))).then_some(())?;
    loop {
        let PlainMove { number, span, mv, has_more } = next(text, row.end, spelling)?;
        if let Some((value, span)) = number {
            // Amid a line, move 1 starts another game.
            (value > 1 || row.moves == 0).then_some(())?;
            row.last_number = Some(value);
            if row.moves == 0 {
                row.first_number = Some(value);
            }
            if let Some(facts) = &mut facts {
                facts.push((Fact::Number { value, continued: false }, span));
            }
        }
        (row.end, row.moves) = (span.end, row.moves + 1);
        if has_more || facts.is_some() {
            let mut ply = Ply { span: span.clone().into(), ..Ply::new(mv) };
            if has_more {
                row.end = add_claims(text, &mut ply)?;
            }
            if let Some(facts) = &mut facts {
                facts.push((Fact::Move { ply, label: None }, span.start..row.end));
            }
        }
        (row.end - start < LONGEST_LINE).then_some(())?;
        match text.as_bytes().get(row.end) {
            None | Some(b'\n') => return Some(row),
            Some(b' ' | b',') => {}
            Some(_) => return None,
        }
    }
}

/// The plain lines directly below the one `above`, as far as they go on from it and are numbered as it is.
#[inline(always)]
pub(super) fn lines_below(text: &str, above: Rows, spelling: Spelling, mut facts: Option<&mut Facts>) -> Rows {
    let mut rows = Rows { end: above.end, ..Rows::default() };
    let goes_on = |row: &Rows| {
        row.first_number.map_or(above.first_number.is_none(), |own| above.first_number.is_some() && own > 1)
    };
    while text[rows.end..].starts_with('\n') && rows.moves < MOST_MOVES_AT_ONCE {
        let known = facts.as_ref().map_or(0, |facts| facts.len());
        let Some(row) = line(text, rows.end + 1, spelling, facts.as_deref_mut()).filter(goes_on) else {
            facts.into_iter().for_each(|facts| facts.truncate(known));
            break;
        };
        (rows.end, rows.moves, rows.last_number) =
            (row.end, rows.moves + row.moves, row.last_number.or(rows.last_number));
    }
    rows
}

pub(super) const RESULTS: [(&str, Ending); 11] = [
    ("black", Ending::win(Side::Black)),
    ("white", Ending::win(Side::White)),
    ("*", Ending::UNKNOWN),
    ("resigns", Ending::Stop(StopKind::Resigned, None)),
    ("resigned", Ending::Stop(StopKind::Resigned, None)),
    ("timeout", Ending::Stop(StopKind::Timeout, None)),
    ("draw", Ending::DRAWN),
    ("Black resigns", Ending::Stop(StopKind::Resigned, Some(Side::Black))),
    ("White resigns", Ending::Stop(StopKind::Resigned, Some(Side::White))),
    ("Black timeout", Ending::Stop(StopKind::Timeout, Some(Side::Black))),
    ("White timeout", Ending::Stop(StopKind::Timeout, Some(Side::White))),
];

/// Takes the moves from `at` on, in rows of two if they are numbered, and gives their end.
/// They go into the record only if it is to `keep` them.
#[inline(always)]
fn run(text: &str, mut at: usize, spelling: Spelling, record: &mut Record, keep: bool) -> Option<usize> {
    let (mut plies, mut rows) = (0, 0);
    while let Some(PlainMove { number, span, mv, has_more }) = next(text, at, spelling) {
        if let Some((value, span)) = number {
            (plies == 2 * rows && value as usize == rows + 1).then_some(())?;
            rows += 1;
            if keep {
                let span = span.into();
                record.numbers.push(MoveNumber { value, continued: false, span, place: plies, expected: None });
            }
        }
        (at, plies) = (span.end, plies + 1);
        let new_ply = || Ply { span: span.into(), ..Ply::new(mv) };
        if keep && plies <= limit::PLIES {
            // The move is made once there is room for it, which spares a copy.
            record.line.plies.extend(std::iter::once_with(new_ply));
            if has_more {
                at = add_more(text, record.line.plies.last_mut()?)?;
            }
        } else if has_more {
            at = add_more(text, &mut new_ply())?;
        }
    }
    (1..=limit::PLIES).contains(&plies).then_some(at)
}

/// The moves and any result that ends their last line or has its own. True with their end if there is one.
#[inline(always)]
fn body(text: &str, at: usize, spelling: Spelling, record: &mut Record, keep: bool) -> Option<(usize, bool)> {
    // The usual game gets a loop of its own, which never asks for the spelling.
    let at = match spelling {
        Spelling::Tafl => run(text, at, Spelling::Tafl, record, keep),
        _ => run(text, at, spelling, record, keep),
    }?;
    let rest = text[at..].strip_prefix([' ', '\n']).unwrap_or_default();
    let is_last_word = |word| rest.strip_prefix(word).is_some_and(|after| after.is_empty() || after.starts_with('\n'));
    let Some((word, ending)) = RESULTS.into_iter().find(|&(word, _)| is_last_word(word)) else {
        return Some((at, false));
    };
    record.end_with(ending, (at + 1..at + 1 + word.len()).into());
    Some((at + 1 + word.len(), true))
}

/// Reads the text from `at` on, if it is all plain moves and a result. Otherwise the record stays as it was.
pub(super) fn moves(text: &str, at: usize, spelling: Spelling, record: &mut Record) -> bool {
    let (stop, results) = (record.stop, record.results.len());
    let is_plain = body(text, at, spelling, record, true).is_some_and(|(end, _)| end == text.len());
    if !is_plain {
        record.line.plies.clear();
        record.numbers.clear();
        record.results.truncate(results);
        record.stop = stop;
    }
    is_plain
}

/// Takes the line at `at` if it is a tag that means just what it says, and gives the start of the next.
fn tag_line(text: &str, at: usize, record: &mut Record) -> Option<usize> {
    const MOST_TAGS: usize = 50;
    let tag = text[at..].strip_prefix('[')?;
    let (name, rest) = tag.split_at(tag.bytes().take_while(u8::is_ascii_alphabetic).count());
    let rest = rest.strip_prefix(" \"").filter(|_| !name.is_empty())?;
    let (value, rest) = rest.split_at(memchr::memchr3(b'"', b'\\', b'\n', rest.as_bytes())?);
    let end = text.len() - rest.strip_prefix("\"]\n")?.len();
    let is_plain = match name {
        tag::RESULT => ["black", "white", "draw", "*"].contains(&value),
        tag::FIRST => ["black", "white"].contains(&value),
        _ if tag::KNOWN.contains(&name) || name == tag::ROUND => true,
        _ => match words::meanings(name) {
            meaning::GAME => words::variant_named(value).is_none(),
            meanings => meanings & (meaning::LABEL | meaning::SIDE | meaning::VICTORY) == 0,
        },
    };
    (is_plain && !value.contains(['”', '“']) && record.tags.len() < MOST_TAGS && record.find_tag(name).is_none())
        .then_some(())?;
    record.tags.push(Tag::new(name, value, (at..end - 1).into()));
    Some(end)
}

/// Reads the game that `text` starts with if it is all plain, and gives the start of the next.
/// Its moves go into the record only if it is to `keep` them.
pub(super) fn game(text: &str, grammar: Grammar, inherited: &[Tag], record: &mut Record, keep: bool) -> Option<usize> {
    let past_blank_lines = |at: usize| at + text.as_bytes()[at..].iter().take_while(|&&byte| byte == b'\n').count();
    let mut at = 0;
    while let Some(next) = tag_line(text, at, record) {
        at = next;
    }
    if !record.names_rules() {
        let inherited = inherited.iter().cloned();
        (!pgn::names_site(record)).then(|| record.imply_rules(inherited))?;
    }
    let spelling = grammar.of(record).into();
    let (end, has_result) = body(text, past_blank_lines(at), spelling, record, keep)?;
    let after = past_blank_lines(end);
    let is_first_move = |first: PlainMove| {
        let mut ply = Ply { span: first.span.into(), ..Ply::new(first.mv) };
        first.number.is_none_or(|number| number.0 == 1) && add_more(text, &mut ply).is_some()
    };
    let has_next_moves = has_result && after > end && next(text, after, spelling).is_some_and(is_first_move);
    (after == text.len()
        || after > end && text[after..].starts_with("[") && tag_pair(&text[after..]).is_ok()
        || has_next_moves)
        .then_some(after)
}
