//! The grammar of one move, for both games. Nothing else knows what a move looks like.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while_m_n, take_while1};
use nom::character::complete::{char, one_of, satisfy, u8 as small_number, u16 as number};
use nom::combinator::{eof, map_opt, not, opt, peek, recognize, value, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::game::{Family, Move};
use crate::hept::{self, Action, Hole, LineId};
use crate::messages::{Message, message};
use crate::record::{Ply, Target, limit};
use crate::tafl::{self, Square};
use crate::text::{excerpt, is_blank};
use crate::words::{self, meaning};

pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// How the moves of one record are written.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Spelling {
    #[default]
    Tafl,
    /// hnefatafl.org on 7×7: `0d1`.
    PaddedTafl,
    Hept,
}

impl From<Family> for Spelling {
    fn from(family: Family) -> Spelling {
        if family == Family::Hept { Spelling::Hept } else { Spelling::Tafl }
    }
}

pub(super) fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank).parse(input)
}

/// A hyphen, a dash or an arrow.
fn dash(input: &str) -> Parsed<'_, &str> {
    let sign = satisfy(|c| matches!(c, '-' | '–' | '—' | '→' | '‑' | '‐' | '−' | '>' | '➔' | '➜' | '➡' | '⇒' | '⟶'));
    alt((tag("-->"), tag("->"), tag("=>"), recognize((sign, opt(char('\u{fe0f}')))))).parse(input)
}

fn times(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, 'x' | 'X' | '×')).parse(input)
}

/// `à` or `to`, with a blank on either side. The commonest need no look in the table of words.
fn to(input: &str) -> Parsed<'_, &str> {
    let word = take_while1(|c: char| c.is_alphabetic() || c == '\u{300}');
    let any = terminated(word, peek(satisfy(is_blank)));
    let any = verify(any, |word: &str| words::meanings(word) & meaning::TO != 0);
    let commonest = terminated(alt((tag("à"), tag("to"))), peek(satisfy(is_blank)));
    delimited(take_while1(is_blank), alt((commonest, any)), gap).parse(input)
}

fn joiner(input: &str) -> Parsed<'_, &str> {
    alt((delimited(gap, dash, gap), to)).parse(input)
}

/// Any letter but `x`, which marks a capture.
fn file(input: &str) -> Parsed<'_, u8> {
    let letter = satisfy(|c| c.is_ascii_alphabetic() && !c.eq_ignore_ascii_case(&'x'));
    letter.map(|letter| letter.to_ascii_lowercase() as u8 - b'a').parse(input)
}

/// Rank 0 wraps round, and so stays off every board.
fn rank(most_digits: usize) -> impl Fn(&str) -> Parsed<'_, u8> {
    move |input| {
        let digits = take_while_m_n(1, most_digits, |c: char| c.is_ascii_digit());
        digits.and_then(small_number).map(|number| number.wrapping_sub(1)).parse(input)
    }
}

pub(super) fn plain_square(input: &str) -> Parsed<'_, Square> {
    (file, rank(2)).map(|(file, rank)| Square::at(file, rank)).parse(input)
}

/// A square, with or without the letter of the king or of `roi`.
fn square(input: &str) -> Parsed<'_, Square> {
    alt((plain_square, preceded(one_of("KkRr"), plain_square))).parse(input)
}

fn padded_square(input: &str) -> Parsed<'_, Square> {
    preceded(char('0'), (file, rank(1))).map(|(file, rank)| Square::at(file, rank)).parse(input)
}

fn tafl_move(input: &str) -> Parsed<'_, Ply> {
    let (rest, (sign, from)) = (opt(times), square).parse(input)?;
    let what_changes =
        alt((file.map(|file| Square::at(file, from.rank())), rank(2).map(|rank| Square::at(from.file(), rank))));
    let (rest, (to, captures)) = alt((
        preceded(alt((terminated(tag("--"), not(char('>'))), joiner, delimited(gap, tag("/"), gap), gap)), square)
            .map(|to| (to, false)),
        preceded((gap, times, gap), square).map(|to| (to, true)),
        // `a5-a` changes nothing, so it is a move that has lost its last digit.
        preceded(dash, verify(what_changes, |&to| to != from)).map(|to| (to, false)),
    ))
    .parse(rest)?;
    Ok((rest, Ply { claims_some: captures || sign.is_some(), ..Ply::new(Move::Tafl(tafl::Move { from, to })) }))
}

fn padded_move(input: &str) -> Parsed<'_, Ply> {
    let squares = (padded_square, opt(dash), padded_square);
    squares.map(|(from, _, to)| Ply::new(Move::Tafl(tafl::Move { from, to }))).parse(input)
}

fn hole(input: &str) -> Parsed<'_, Hole> {
    map_opt((satisfy(|c| c.is_ascii_alphabetic()), number), |(letter, number)| Hole::new(letter, number)).parse(input)
}

fn pass(input: &str) -> Parsed<'_, &str> {
    let word = take_while1(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x'));
    verify(word, |word: &str| words::meanings(word) & meaning::PASS != 0).parse(input)
}

fn swap_sign(input: &str) -> Parsed<'_, &str> {
    delimited(gap, alt((tag("<>"), tag("<->"), tag("<=>"), tag("↔"), tag("⇄"), tag("⇔"), tag("⇆"))), gap).parse(input)
}

fn knob(input: &str) -> Parsed<'_, char> {
    one_of("@↻").parse(input)
}

fn hept_move(input: &str) -> Parsed<'_, Ply> {
    let action = alt((
        (hole, swap_sign, hole).map(|(one, _, other)| Action::Swap(one, other)),
        (hole, joiner, hole).map(|(from, _, to)| Action::Move(from, to)),
        hole.map(Action::Place),
        value(Action::Pass, pass),
    ));
    action.map(|action| Ply::new(Move::Hept(hept::Move { action, knob: false }))).parse(input)
}

/// What may follow the squares of a move, and is part of it.
#[derive(Clone, Copy)]
enum Suffix {
    Claim(Target),
    Count(u8),
    SomeCapture,
    Knob,
}

/// `xe3`, `/g3`, `x e3`, `x2` or a bare `x`. A square that starts the next move is no claim.
fn capture(input: &str) -> Parsed<'_, Suffix> {
    let ends_claim = || not(alt((value((), (joiner, not(tafl_move), square)), value((), plain_square))));
    let spaced = delimited(gap, square, not(alt((value((), times), value((), (dash, square))))));
    let victim = alt((preceded(alt((times, char('/'))), alt((square, padded_square))), preceded(times, spaced)));
    let claim = terminated(victim, ends_claim());
    alt((
        claim.map(|square| Suffix::Claim(Target::Square(square))),
        preceded(times, verify(small_number, |&count| count > 0)).map(Suffix::Count),
        value(Suffix::SomeCapture, times),
    ))
    .parse(input)
}

/// `@` or `xL4`.
fn knob_or_alignment(input: &str) -> Parsed<'_, Suffix> {
    let line = preceded((alt((times, char('/'))), gap, one_of("Ll")), number);
    alt((value(Suffix::Knob, knob), line.map(|line| Suffix::Claim(Target::Line(LineId(line)))))).parse(input)
}

/// Fails at a second turn of the knob.
fn add_suffix(suffix: Suffix, ply: &mut Ply) -> Option<()> {
    match (suffix, &mut ply.mv) {
        // One claim past the limit is kept, to show that the limit was passed.
        (Suffix::Claim(_), _) if ply.claims.len() > limit::CLAIMS => {}
        (Suffix::Claim(target), _) => ply.claim(target),
        (Suffix::Count(count), _) => (ply.claims_some, ply.claimed_count) = (true, Some(count)),
        (Suffix::SomeCapture, _) => ply.claims_some = true,
        (Suffix::Knob, Move::Hept(turn)) if !turn.knob => turn.knob = true,
        (Suffix::Knob, _) => return None,
    }
    ply.claims_some &= ply.claims.is_empty();
    Some(())
}

/// A move ends with its word. Only another whole move may follow it after a dash.
fn end(input: &str) -> Parsed<'_, ()> {
    let goes_on = (dash, not(tafl_move), satisfy(char::is_alphanumeric));
    not(alt((value((), satisfy(char::is_alphanumeric)), value((), goes_on), value((), swap_sign)))).parse(input)
}

/// A move with its suffixes.
pub(super) fn ply(input: &str, spelling: Spelling) -> Parsed<'_, Ply> {
    let (mut rest, mut ply) = match spelling {
        Spelling::Tafl => tafl_move(input),
        Spelling::PaddedTafl => padded_move(input),
        Spelling::Hept => hept_move(input),
    }?;
    let suffix = if spelling == Spelling::Hept { knob_or_alignment } else { capture };
    // Suffixes that stand apart belong to the move only if their whole word does.
    let apart = (take_while1(is_blank), many1_count(suffix), peek(end));
    let (after, _) = (many0_count(suffix), peek(end), many0_count(apart)).parse(rest)?;
    while rest.len() > after.len() {
        let (next, suffix) = preceded(gap, suffix).parse(rest)?;
        add_suffix(suffix, &mut ply).ok_or(nom::Err::Error(()))?;
        rest = next;
    }
    Ok((rest, ply))
}

/// Reads a text that is one move and nothing else.
pub(super) fn whole(text: &str, spelling: Spelling) -> Option<Ply> {
    ply(text, spelling).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, ply)| ply)
}

pub(super) fn whole_square(text: &str) -> Option<Square> {
    terminated(likely_square, eof).parse(text).ok().map(|(_, square)| square)
}

/// In running text, only a square of the widest board is taken for one.
pub(super) fn likely_square(input: &str) -> Parsed<'_, Square> {
    let on_a_board = verify(square, |square| Square::new(square.file(), 0).is_some());
    terminated(on_a_board, not(satisfy(|c| c.is_ascii_digit()))).parse(input)
}

/// Most words have no digit, and no sign of a move after them. Of those only a pass is a move.
pub(super) fn starts_with_word(input: &str) -> bool {
    let after_word = input.trim_start_matches(char::is_alphabetic);
    let next = after_word.trim_start_matches(' ');
    let is_apart = next.len() < after_word.len() && after_word.len() < input.len();
    next.starts_with(|c: char| {
        c.is_alphabetic() || matches!(c, ':' | ',' | '.' | '\n') || is_apart && c.is_ascii_digit()
    })
}

/// Most numbers have no letter or dash after them, and so start no move.
pub(super) fn starts_with_number(input: &str) -> bool {
    let digits = input.bytes().take_while(u8::is_ascii_digit).count();
    digits > 0
        && matches!(input.as_bytes().get(digits), None | Some(b' ' | b'\t' | b'\n' | b'.' | b')' | b':' | b';' | b','))
}

/// The start of a move of either game, however mistyped: `fl-f3`, `f1 = f3`, `f1f3f5`, `b3@`.
pub(super) fn slip(input: &str) -> Parsed<'_, &str> {
    if starts_with_word(input) {
        return Err(nom::Err::Error(()));
    }
    let letters = |least, most| take_while_m_n(least, most, |c: char| c.is_ascii_alphanumeric());
    let word_end = || not(satisfy(|c| c.is_ascii_alphanumeric() && !c.eq_ignore_ascii_case(&'x')));
    let whole_square = || terminated(likely_square, word_end());
    let short_word = |least| terminated(letters(least, 4), word_end());
    let with_digit = || verify(letters(1, 16), |word: &str| word.contains(|c: char| c.is_ascii_digit()));
    let no_move = || not((tafl_move, not(joiner)));
    // A letter typed for a digit, as in `fl`.
    let misspelt = || (satisfy(|c| ('a'..='s').contains(&c)), take_while_m_n(1, 2, |c| "lIO".contains(c)), word_end());
    alt((
        recognize((likely_square, gap, opt(one_of("xX×=_")), gap, whole_square())),
        recognize((likely_square, opt(times), likely_square)),
        recognize((whole_square(), gap, dash, alt((preceded(gap, alt((with_digit(), short_word(1)))), short_word(0))))),
        // `Ann - f1-f3` and `1-f1-f3` have a whole move.
        recognize((short_word(1), dash, no_move(), whole_square())),
        recognize((
            verify(short_word(2), |word: &str| word.len() <= 3 && word.starts_with(char::is_lowercase)),
            gap,
            dash,
            gap,
            no_move(),
            whole_square(),
        )),
        recognize((misspelt(), gap, dash, gap, misspelt())),
        recognize((alt((recognize(hole), pass)), alt((recognize((gap, knob)), swap_sign)))),
    ))
    .parse(input)
}

/// Why `input` is not a move.
#[cold]
pub(super) fn complaint(input: &str, spelling: Spelling) -> Message {
    let word = excerpt(input);
    let is_straight = |mv: tafl::Move| mv.from.file() == mv.to.file() || mv.from.rank() == mv.to.rank();
    let other = whole(input, if spelling == Spelling::Hept { Spelling::Tafl } else { Spelling::Hept });
    match other.map(|ply| (ply.mv, ply.claims.is_empty())) {
        Some((Move::Tafl(mv), _)) if is_straight(mv) => message!(syntax_tafl_move_in_hept, word),
        Some((Move::Hept(hept::Move { action: Action::Place(_), knob: false }), true)) => {
            message!(syntax_one_square_in_tafl, word)
        }
        Some((Move::Hept(_), _)) => message!(syntax_hept_move_in_tafl, word),
        _ if spelling == Spelling::Hept => {
            message!(syntax_not_a_hept_move, word)
        }
        _ => message!(syntax_not_a_tafl_move, word),
    }
}
