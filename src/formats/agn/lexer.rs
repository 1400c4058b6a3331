//! AGN's tokens, apart from moves: whatever is nothing else is a word.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::recognize;
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::prose;
use crate::record::{Ending, Family};

type Parsed<'a, T> = IResult<&'a str, T, ()>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// From `[` to the end of the line.
    BrokenTag,
    Comment(&'a str),
    /// From `{` to the next tag line, or the end.
    UnclosedComment,
    Open,
    Close,
    /// `continued` is `3...`.
    Number {
        value: u32,
        continued: bool,
    },
    Ending(Ending),
    Word,
    End,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Tells whether a `;` is followed by a move.
    pub family: Family,
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(|c| c != '\n' && is_space(c)).parse(input)
}

/// Up to the first unescaped quote that a `]` follows.
fn tag_value(input: &str) -> Parsed<'_, &str> {
    // Most values are plain ASCII, and need no decoding up to their quote.
    let plain = input.bytes().take_while(|byte| byte.is_ascii() && !matches!(byte, b'"' | b'\\' | b'\n')).count();
    let mut chars = input[plain..].char_indices().map(|(at, c)| (plain + at, c));
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' => break,
            '\\' if input[at + 1..].starts_with(['\\', '"']) => _ = chars.next(),
            '"' | '”' | '“' => {
                if let Ok((rest, _)) = (blanks, char(']')).parse(&input[at + c.len_utf8()..]) {
                    return Ok((rest, &input[..at]));
                }
            }
            _ => {}
        }
    }
    Err(nom::Err::Error(()))
}

pub(super) fn is_tag_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

pub(super) fn tag_pair(input: &str) -> Parsed<'_, Token<'_>> {
    let name = delimited((char('['), blanks), take_while1(is_tag_name_char), blanks);
    (name, preceded(one_of("\"“”„"), tag_value)).map(|(name, value)| Token::Tag { name, value }).parse(input)
}

pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(value.len()), value);
    while let Some((before, after)) = rest.split_once('\\') {
        let escaped = after.starts_with(['\\', '"']);
        text.extend([before, if escaped { &after[..1] } else { "\\" }]);
        rest = &after[usize::from(escaped)..];
    }
    text + rest
}

pub(super) fn is_tag_line(line: &str) -> bool {
    tag_pair(line.trim_start_matches(|c| c != '\n' && is_space(c))).is_ok()
}

/// `1.`, `1)`, `1`, `#1`, `1...`, `3 .` or `1. ..`.
#[inline]
pub(super) fn move_number(input: &str) -> Option<(&str, Token<'static>)> {
    let digits = input.strip_prefix('#').unwrap_or(input);
    let (mut value, mut length) = (0u32, 0);
    while let Some(digit @ b'0'..=b'9') = digits.as_bytes().get(length) {
        value = value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        length += 1;
    }
    let rest = &digits[length..];
    let (rest, continued) = match rest.as_bytes() {
        _ if length == 0 => return None,
        [b')', ..] | [b'.', b' ', b'a'..=b'z', ..] => (&rest[1..], false),
        _ => match recognize(many1_count((blanks, alt((tag("."), tag("…")))))).parse(rest) {
            Ok((rest, dots)) => (rest, dots.trim_start() != "."),
            Err(_) if rest.chars().next().is_none_or(|c| is_space(c) || matches!(c, ',' | ';')) => (rest, false),
            Err(_) => return None,
        },
    };
    Some((rest, Token::Number { value, continued }))
}

/// The ending that `input` starts with, and any full stop after it.
pub(super) fn ending(input: &str) -> Option<(&str, Ending)> {
    let (rest, ending) = Ending::parse(input).ok()?;
    Some((rest.strip_prefix(['.', '!']).unwrap_or(rest), ending))
}

fn line_length(text: &str) -> usize {
    memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())
}

fn braced(input: &str) -> (usize, Token<'_>) {
    for at in memchr::memchr2_iter(b'}', b'\n', input.as_bytes()) {
        if input.as_bytes()[at] == b'}' {
            return (at + 1, Token::Comment(&input[1..at]));
        } else if is_tag_line(&input[at + 1..]) {
            return (at, Token::UnclosedComment);
        }
    }
    (input.len(), Token::UnclosedComment)
}

fn word_length(input: &str) -> usize {
    let ends_word = |c| is_space(c) || matches!(c, ',' | ';' | '(' | ')' | '{' | '[' | '*');
    input.char_indices().skip(1).find(|&(_, c)| ends_word(c)).map_or(input.len(), |(at, _)| at)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize, family: Family) -> Lexer<'a> {
        Lexer { text, at, family }
    }

    /// Skips white space, commas, and the semicolons that part moves.
    #[inline(always)]
    pub fn skip_separators(&mut self) {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            self.at += match byte {
                b' ' | b'\n' | b',' => 1,
                b'0'..=b'9' | b'a'..=b'z' => return,
                _ => match self.rare_separator() {
                    0 => return,
                    length => length,
                },
            };
        }
    }

    fn rare_separator(&self) -> usize {
        let rest = &self.text[self.at..];
        match rest.chars().next() {
            Some(';') => usize::from(prose::goes_on_with_moves(&rest[1..], self.family)),
            Some(c) if is_space(c) => c.len_utf8(),
            _ => 0,
        }
    }

    /// Takes `12.` before a move, which is most of what is not a move, without trying other tokens.
    #[inline(always)]
    pub fn plain_number(&mut self) -> Option<(u32, Range<usize>)> {
        let digit = |byte: u8| u32::from(byte - b'0');
        let (value, length) = match self.text.as_bytes()[self.at..] {
            [ones @ b'0'..=b'9', b'.', b' ', b'a'..=b'z', ..] => (digit(ones), 2),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'.', b' ', b'a'..=b'z', ..] => {
                (10 * digit(tens) + digit(ones), 3)
            }
            _ => return None,
        };
        self.at += length + 1;
        Some((value, self.at - length - 1..self.at - 1))
    }

    pub fn next(&mut self) -> (Token<'a>, Range<usize>) {
        self.skip_separators();
        let (start, input) = (self.at, &self.text[self.at..]);
        let taken = |(rest, token): (&str, Token<'a>)| (input.len() - rest.len(), token);
        let word = || (word_length(input), Token::Word);
        let (length, token) = match input.as_bytes() {
            [] => (0, Token::End),
            [b'(', ..] => (1, Token::Open),
            [b')', ..] => (1, Token::Close),
            [b'{', ..] => braced(input),
            [b'[', ..] => tag_pair(input).map_or_else(|_| (line_length(input), Token::BrokenTag), taken),
            [b'2'..=b'9', ..] | [b'#', b'0'..=b'9', ..] | [b'1', b'.' | b'0'..=b'9', ..] => {
                move_number(input).map_or_else(word, taken)
            }
            [b'#' | b';', ..] => {
                let length = line_length(input);
                (length, Token::Comment(&input[1..length]))
            }
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => word(),
            _ => {
                let ending = ending(input).map(|(rest, ending)| (rest, Token::Ending(ending)));
                ending.or_else(|| move_number(input)).map_or_else(word, taken)
            }
        };
        self.at += length;
        (token, start..self.at)
    }
}
