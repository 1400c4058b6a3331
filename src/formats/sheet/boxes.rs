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
use crate::words;
use crate::words::meaning::*;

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

/// Whether the boxes follow their words, in the line that `rest` is the end of.
fn follow_words(rest: &str) -> bool {
    let line = rest[..rest.floor_char_boundary(LONGEST_LINE)].lines().next().unwrap_or_default();
    EMPTY.iter().chain(&TICKED).any(|sign| line.trim_end().ends_with(sign))
}

/// A ticked box, or an empty one with its words on whichever side they stand.
pub(super) fn read(input: &str) -> Parsed<'_, Meanings> {
    // In `pass ☐` the box is for the knob.
    let is_offered = |_: &str| follow_words(input) && !words::terms(input).next().is_some_and(|first| first.is(PASS));
    let unticked = alt((recognize((empty, gap, opt(offer))), verify(recognize((offer, gap, empty)), is_offered)));
    alt((value(YES | FILLER, alt(TICKED.map(tag))), value(ORNAMENT, unticked))).parse(input)
}
