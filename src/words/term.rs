//! Text to terms: words, numbers and signs, each with its meanings.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while_m_n, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{not, opt, value, verify};
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::meaning::*;
use super::table;
use crate::Side;
use crate::text::{is_blank, word_length};

/// A piece of text with what it can mean.
#[derive(Clone, Debug)]
pub(crate) struct Term<'a> {
    pub text: &'a str,
    pub meanings: Meanings,
    /// Where it stands. That is an empty place for a term that a column's heading puts in front of a cell.
    pub span: Range<usize>,
}

pub(crate) fn meaning_of(side: Side) -> Meanings {
    if side == Side::Black { BLACK } else { WHITE }
}

impl Term<'_> {
    /// Whether it has any of these meanings.
    #[inline]
    pub fn is(&self, meanings: Meanings) -> bool {
        self.meanings & meanings != 0
    }

    pub fn says(&self, nuance: Nuance) -> bool {
        !self.is(UNKNOWN) && table::nuance(self.text) == Some(nuance)
    }

    pub fn side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is(meaning_of(side)))
    }

    /// Whether `next` follows with nothing between them.
    pub fn touches(&self, next: &Term) -> bool {
        self.span.end == next.span.start
    }

    /// Whether a column's heading has put it in.
    pub fn is_put_in(&self) -> bool {
        self.span.is_empty()
    }

    /// A name such as `dad` counts as if it were.
    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase) || self.is(KIN)
    }

    /// A small word that may stand inside a name, as in `van der Berg`.
    pub fn is_particle(&self) -> bool {
        const PARTICLES: [&str; 14] =
            ["d", "da", "de", "den", "der", "des", "di", "dos", "du", "el", "la", "le", "van", "von"];
        PARTICLES.iter().any(|particle| particle.eq_ignore_ascii_case(self.text))
    }

    /// A word that is not in the table, and no name.
    pub fn is_strange(&self) -> bool {
        self.is(UNKNOWN) && !self.is(SQUARE) && !self.is_capitalised()
    }

    /// A strange word that only says how something was done: `grudgingly`, `sagement`.
    pub fn is_adverb(&self) -> bool {
        self.is_strange() && (self.text.ends_with("ly") || self.text.ends_with("ment"))
    }
}

pub(crate) fn all_meanings(terms: &[Term]) -> Meanings {
    terms.iter().fold(0, |all, term| all | term.meanings)
}

/// Whether any of the terms has any of these meanings.
pub(crate) fn has(terms: &[Term], meanings: Meanings) -> bool {
    terms.iter().any(|term| term.is(meanings))
}

/// Whether there is a term, and it has any of these meanings.
pub(crate) fn is_some(term: Option<&Term>, meanings: Meanings) -> bool {
    term.is_some_and(|term| term.is(meanings))
}

/// The terms before the first that has any of these meanings.
pub(crate) fn until<'t, 'a>(terms: &'t [Term<'a>], meanings: Meanings) -> &'t [Term<'a>] {
    terms.split(|term| term.is(meanings)).next().unwrap_or_default()
}

/// The terms after the last that has any of these meanings.
pub(crate) fn since<'t, 'a>(terms: &'t [Term<'a>], meanings: Meanings) -> &'t [Term<'a>] {
    terms.rsplit(|term| term.is(meanings)).next().unwrap_or_default()
}

/// The text from the first of some terms to the last.
pub(crate) fn span_of(terms: &[Term]) -> Range<usize> {
    let mut written = terms.iter().filter(|term| !term.is_put_in());
    let first = written.next().map_or(0..0, |first| first.span.clone());
    first.start..written.next_back().map_or(first.end, |last| last.span.end)
}

/// In bytes. No further part is joined to a longer one.
const LONGEST_NAME: usize = 100;

type Parsed<'a> = IResult<&'a str, Meanings, ()>;

fn digits<'a>(least: usize, most: usize) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    take_while_m_n(least, most, |c: char| c.is_ascii_digit())
}

fn score(input: &str) -> Parsed<'_> {
    let dash = || (take_while(|c| c == ' '), one_of("-–—"), take_while(|c| c == ' '));
    let half = || alt((tag("1/2"), tag("½"), tag("0.5"), tag("0,5")));
    let scores = alt(((tag("1"), dash(), tag("0")), (tag("0"), dash(), tag("1")), (half(), dash(), half())));
    value(SCORE, (scores, not(satisfy(char::is_alphanumeric)))).parse(input)
}

/// `2026-12-25`, `3/10`, `20:14`, `20h15` or `20h`.
fn stamp(input: &str) -> Parsed<'_> {
    let date = (digits(1, 4), one_of(".-/"), digits(1, 2), one_of(".-/"), digits(1, 4));
    let day = (digits(1, 2), char('/'), digits(1, 2));
    let half_of_day = (opt(one_of(" \u{202f}")), one_of("aApP"), one_of("mM"), not(satisfy(char::is_alphanumeric)));
    let time = (digits(1, 2), one_of(":h"), digits(2, 2), opt((char(':'), digits(2, 2))), opt(half_of_day));
    let hour = (digits(1, 2), char('h'), not(satisfy(char::is_alphanumeric)));
    terminated(alt((value(STAMP, date), value(STAMP, day), value(STAMP, time), value(STAMP, hour))), not(digit1))
        .parse(input)
}

/// `12`, `1er`, or something else that starts with a digit, such as `9x9`.
fn number(input: &str) -> Parsed<'_> {
    const ORDINALS: [&str; 14] =
        ["er", "re", "ère", "ere", "e", "è", "ème", "eme", "nd", "nde", "st", "rd", "th", "ième"];
    let letters = || take_while1(char::is_alphanumeric);
    let ordinal = verify(letters(), |ending: &str| ORDINALS.contains(&&*ending.to_lowercase()));
    let size = (one_of("x×"), digit1);
    let endings = alt((value(NUMBER | ORDINAL, ordinal), value(COMMON, size), value(NUMBER, tag(""))));
    alt((
        value(NUMBER, (alt((tag("½"), tag("0.5"), tag("0,5"))), not(digit1))),
        (digit1, endings).map(|(_, meanings)| meanings),
    ))
    .parse(input)
}

/// The length of a name such as `Jean-Pierre`, `old_fox`, `R.K.` or `M.-C.`.
fn name_length(input: &str) -> usize {
    let word_end = |from: usize| from + word_length(&input[from..]);
    let (mut start, mut end) = (0, word_end(0));
    loop {
        // The second half of `J.-Ph.` may have two letters.
        let most_letters = if input[..start].ends_with(".-") { 2 } else { 1 };
        let is_initial = input[start..end].chars().nth(most_letters).is_none() && input[end..].starts_with('.');
        let after_hyphen = input[end..].strip_prefix(".-").filter(|_| is_initial);
        let next = after_hyphen.or(input[end..].strip_prefix(|c| c == '_' || c == '-' || is_initial));
        let is_handle = input[end..].starts_with('_');
        let goes_on = |rest: &&str| rest.starts_with(|c: char| c.is_alphabetic() || is_handle && c.is_ascii_digit());
        let Some(rest) = next.filter(|rest| end <= LONGEST_NAME && goes_on(rest)) else {
            return end + usize::from(is_initial && start > 0);
        };
        start = input.len() - rest.len();
        end = word_end(start);
    }
}

fn word(input: &str) -> (usize, Meanings) {
    let length = name_length(input);
    let is_letter = length == 1 && input.starts_with(char::is_uppercase) && !input[1..].starts_with(['\'', '’', '°']);
    match table::leading(input).map(|(meanings, rest)| (input.len() - rest.len(), meanings)) {
        Some((1, meanings)) if is_letter => (1, meanings | LETTER),
        Some((known, meanings)) if meanings & SHORT != 0 && input[known..].starts_with(". ") => (known + 1, meanings),
        Some((known, meanings)) if known >= length || input[known..].starts_with('-') => (known, meanings),
        _ if input[..length].ends_with('.') => (length, table::of_sign(&input[..length]).unwrap_or(UNKNOWN)),
        _ => (length, if is_letter { UNKNOWN | LETTER } else { UNKNOWN }),
    }
}

/// The length and the meanings of the term that `input` starts with. It must not be empty or start with a blank.
pub(crate) fn term(input: &str) -> (usize, Meanings) {
    let first = input.chars().next().unwrap_or_default();
    if first.is_numeric()
        && let Ok((rest, meanings)) = alt((score, stamp, number)).parse(input)
    {
        return (input.len() - rest.len(), meanings);
    } else if first.is_alphabetic() && first != 'º' {
        return word(input);
    }
    // Other signs are a term each, so measuring their run would take time squared.
    let run = if "*._-=~".contains(first) { input.len() - input.trim_start_matches(first).len() } else { 1 };
    match (first, run) {
        ('*', 1) => (1, NO_RESULT),
        ('*', _) => (run, ORNAMENT),
        (',', _) => (1, PAUSE),
        ('\t', _) => (1, CELL),
        // Dots lead the eye from a label to its value.
        ('.' | '_', 4..) => (run, COLON),
        ('-' | '=', _) if input[run..].starts_with('>') => (run + 1, DASH),
        ('.' | '-' | '=' | '~', 2..) => {
            (run, table::of_sign(&input[..run]).or(table::of_sign(&input[..1])).unwrap_or(SYMBOL))
        }
        _ => (first.len_utf8(), table::of_sign(&input[..first.len_utf8()]).unwrap_or(SYMBOL)),
    }
}

/// The terms of a text that has no moves, such as a tag's value.
pub(crate) fn terms(text: &str) -> impl Iterator<Item = Term<'_>> {
    let mut rest = text;
    let all = std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_blank(c) || c == '\n');
        let (start, (length, meanings)) = (text.len() - rest.len(), (!rest.is_empty()).then(|| term(rest))?);
        let (own, after) = rest.split_at(length);
        rest = after;
        Some(Term { text: own, meanings, span: start..start + length })
    });
    all.filter(|term| !term.is(ORNAMENT))
}

/// These are surnames too, unlike the other words for a side.
pub(crate) fn is_colour(word: &str) -> bool {
    const COLOURS: [&str; 8] = ["black", "white", "dark", "light", "noir", "blanc", "clair", "claire"];
    COLOURS.iter().any(|colour| colour.eq_ignore_ascii_case(word))
}

/// Whether a number in brackets after a name is a player's rating.
pub(crate) fn is_rating(number: &str) -> bool {
    number.parse().is_ok_and(|value: u32| (100..4000).contains(&value))
}

/// The variant that a title names.
pub(crate) fn title_variant(title: &str) -> Option<&'static str> {
    terms(title).take(100).find_map(|term| table::variant_named(term.text))
}
