//! The boxes of a form. One that is not ticked goes unread, with the words that it offers.
//!
//! ```text
//! [ ] Black  [x] White          Black [ ]  White [x]
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{digit1, one_of};
use nom::combinator::{not, opt, recognize, value, verify};
use nom::multi::fold_many_m_n;
use nom::sequence::terminated;

use crate::formats::moves::{Parsed, gap};
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, since};

const EMPTY: [&str; 4] = ["[ ]", "( )", "☐", "□"];
const TICKED: [&str; 7] = ["[x]", "[X]", "(x)", "(X)", "☒", "☑", "■"];
const MOST_WORDS: usize = 8;
/// In bytes.
const LONGEST_LINE: usize = 300;

fn empty(input: &str) -> Parsed<'_, &str> {
    alt(EMPTY.map(tag)).parse(input)
}

fn offer(input: &str) -> Parsed<'_, &str> {
    let word = || terminated(take_while1(char::is_alphabetic), not(digit1));
    recognize((word(), fold_many_m_n(0, MOST_WORDS, (one_of(" '’"), word()), || (), |(), _| ()))).parse(input)
}

/// The line around `at`, as far as a form's line goes.
fn line_around(text: &str, at: usize) -> &str {
    let start = text.ceil_char_boundary(at.saturating_sub(LONGEST_LINE));
    let start = text[start..at].rfind('\n').map_or(start, |end| start + end + 1);
    text[start..text.floor_char_boundary(at + LONGEST_LINE)].lines().next().unwrap_or_default()
}

fn boxes_in(line: &str) -> impl Iterator<Item = usize> {
    EMPTY.iter().chain(&TICKED).flat_map(|sign| line.match_indices(sign)).map(|(at, _)| at)
}

/// Whether a line's boxes follow their words. The first shows that, unless only a label stands before it.
fn follow_words(line: &str) -> bool {
    let before: Vec<Term> = words::terms(&line[..boxes_in(line).min().unwrap_or(0)]).collect();
    let choice = since(&before, COLON | QUESTION | CELL);
    let ends_in_box = EMPTY.iter().chain(&TICKED).any(|sign| line.trim_end_matches(['.', ' ']).ends_with(sign));
    // In `Name: Ann [ ] Black [x] White`, the label has its answer already.
    let is_answer = choice.iter().all(|term| term.is(UNKNOWN)) && is_some(words::terms(line).last().as_ref(), SIDE);
    let is_choice = choice.len() < before.len() && !is_answer || has(choice, SIDE) || ends_in_box;
    is_choice && choice.last().is_some_and(|last| !last.is(PUNCTUATION | NO_RESULT))
}

/// Whether the box after some words asks about them. In `Black: Ann ( )` and `pass ☐` it asks something else.
fn is_offered(words: &str, line: &str) -> bool {
    let terms: Vec<Term> = words::terms(words).collect();
    let is_choice = boxes_in(line).nth(1).is_some() || has(&terms, SIDE | OUTCOME | KNOB | VARIANT);
    is_choice && !has(&terms, PASS) && follow_words(line)
}

/// A ticked box, or an empty one with its words on whichever side they stand. `input` is at `at` in `text`.
pub(super) fn read<'a>(input: &'a str, text: &str, at: usize) -> Parsed<'a, Meanings> {
    // Every word comes here, and few are followed by the first byte of any box.
    let near = &input.as_bytes()[..input.len().min(LONGEST_LINE)];
    let near = &near[..memchr::memchr(b'\n', near).unwrap_or(near.len())];
    if memchr::memchr3(b'[', b'(', "☐".as_bytes()[0], near).is_none() {
        return Err(nom::Err::Error(()));
    }
    let line = || line_around(text, at);
    let box_first = (empty, opt(verify((gap, offer), |_| !follow_words(line()))));
    let words_first = verify(terminated(offer, (gap, empty)), |words: &str| is_offered(words, line()));
    alt((value(YES | FILLER, alt(TICKED.map(tag))), value(ORNAMENT, box_first), value(ORNAMENT, words_first)))
        .parse(input)
}
