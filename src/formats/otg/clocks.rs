//! What OpenTafl takes for a clock: the number that a comment starts with, and two tags.

use nom::bytes::complete::take_while_m_n;
use nom::character::complete::char;
use nom::combinator::{all_consuming, opt, recognize};
use nom::{IResult, Parser};

pub(super) const CONTROL: &str = "time-control";
pub(super) const REMAINING: &str = "time-remaining";

/// A longer one would overflow there.
fn number(input: &str) -> IResult<&str, &str> {
    take_while_m_n(1, 9, |c: char| c.is_ascii_digit()).parse(input)
}

fn overtime(input: &str) -> IResult<&str, &str> {
    recognize((char(' '), number, char('/'), number)).parse(input)
}

/// `3600`, `3600 30/3` or `3600 30/3 3i`.
fn is_setting(text: &str) -> bool {
    all_consuming((number, opt(overtime), opt((char(' '), number, char('i'))))).parse(text.trim()).is_ok()
}

/// Whether OpenTafl would fail on this tag, or take it for a clock that it is not.
pub(super) fn is_misread(name: &str, value: &str) -> bool {
    match name {
        CONTROL => !is_setting(value),
        REMAINING => !value.split_once(',').is_some_and(|(black, white)| is_setting(black) && is_setting(white)),
        _ => false,
    }
}

/// Whether a comment starts with a clock as OpenTafl writes it, such as `3590 30/3`.
pub(super) fn starts_with_clock(comment: &str) -> bool {
    (number, overtime).parse(comment).is_ok_and(|(rest, _)| rest.chars().next().is_none_or(char::is_whitespace))
}
