//! Step one: text to tokens. What is no part of the notation is a token too, so that reading can go on.

use std::ops::Range;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_till, take_while_m_n, take_while1};
use nom::character::complete::{anychar, char, digit1, one_of, satisfy};
use nom::combinator::{eof, not, opt, peek, recognize, value, verify};
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded, terminated};

use crate::formats::moves::{self, Parsed, Spelling, dash, gap, likely_square, slip};
use crate::record::{Ending, Ply, Span, sentence};
use crate::text::{is_blank, is_word_char};
use crate::words::side_named;

const NO: nom::Err<()> = nom::Err::Error(());
/// How far past a `;` its meaning is looked for, in bytes.
const NEAR: usize = 120;

#[derive(Clone, Debug)]
pub(crate) enum Token<'a> {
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
    /// With its span, and any mark that touches it.
    Move(Ply),
    Mark,
    Ending(Ending),
    /// A mistyped move, or one of the other game.
    Slip,
    /// A square by itself.
    Square,
    /// Two letters or more, or a date.
    Word,
    /// Anything else.
    Sign,
    /// Only while looking ahead. Otherwise it is a separator, or starts a comment.
    Semicolon,
    LineEnd,
    End,
}

impl Token<'_> {
    /// Whether it can be no part of a game's moves.
    pub fn is_stray(&self) -> bool {
        use Token::{BrokenTag, Sign, Slip, Square, Tag, UnclosedComment, Word};
        matches!(self, Tag { .. } | BrokenTag | UnclosedComment | Slip | Square | Word | Sign)
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || is_blank(c) || ",;|(){[*".contains(c)
}

fn word_end(input: &str) -> Parsed<'_, ()> {
    peek(alt((value((), eof), value((), satisfy(ends_word))))).parse(input)
}

fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    take_till(|c| c == '\n').parse(input)
}

pub(super) fn is_tag_name_char(c: char) -> bool {
    c == '_' || c == '-' || is_word_char(c) && !is_blank(c)
}

/// Up to the first of the `quotes` that is not escaped and that a `]` follows.
fn tag_value<'a>(input: &'a str, quotes: &[char]) -> Parsed<'a, &'a str> {
    let mut chars = input.char_indices();
    while let Some((at, c)) = chars.next().filter(|&(_, c)| c != '\n') {
        if c == '\\' && chars.as_str().starts_with(['\\', '"']) {
            chars.next();
        } else if quotes.contains(&c)
            && let Ok((rest, _)) = (gap, char(']')).parse(chars.as_str())
        {
            return Ok((rest, &input[..at]));
        }
    }
    Err(NO)
}

pub(super) fn tag_pair(input: &str) -> Parsed<'_, Token<'_>> {
    let name = delimited((char('['), gap), take_while1(is_tag_name_char), gap);
    let quoted = preceded(one_of("\"“”„"), |rest| tag_value(rest, &['"', '”', '“']));
    let french = preceded(char('«'), |rest| tag_value(rest, &['»'])).map(str::trim);
    (name, alt((quoted, french))).map(|(name, value)| Token::Tag { name, value }).parse(input)
}

/// A tag's value without its escapes.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(value.len()), value);
    while let Some(at) = rest.bytes().position(|byte| byte == b'\\') {
        let is_escape = rest[at + 1..].starts_with(['\\', '"']);
        let (kept, after) = rest[at + usize::from(is_escape)..].split_at(1);
        text.extend([&rest[..at], kept]);
        rest = after;
    }
    text + rest
}

/// A tag at the start of a line shows that the brace was never closed.
fn braces(input: &str) -> Parsed<'_, Token<'_>> {
    let (text, _) = char('{').parse(input)?;
    for at in memchr::memchr2_iter(b'}', b'\n', text.as_bytes()) {
        if text[at..].starts_with('}') {
            return Ok((&text[at + 1..], Token::Comment(&text[..at])));
        } else if (gap, tag_pair).parse(&text[at + 1..]).is_ok() {
            return Ok((&text[at..], Token::UnclosedComment));
        }
    }
    Ok((&text[text.len()..], Token::UnclosedComment))
}

fn line_comment(input: &str) -> Parsed<'_, Token<'_>> {
    preceded(anychar, rest_of_line).map(Token::Comment).parse(input)
}

/// Markdown's stars before a word, which are not the result `*`.
fn emphasis(input: &str) -> Parsed<'_, &str> {
    terminated(is_a("*"), peek(take_while_m_n(2, 2, char::is_alphabetic))).parse(input)
}

/// `1.`, `1)`, `1-`, `1:`, `1`, `#1`, `1...`, `3 .` or `1. ..`.
fn move_number(input: &str) -> Parsed<'_, Token<'_>> {
    let digits = preceded(opt(char('#')), digit1).map(|digits: &str| digits.parse().unwrap_or(u32::MAX));
    let dots = recognize(many1_count((gap, one_of(".…")))).map(|dots: &str| dots.trim_start() != ".");
    let stroke = (gap, alt((dash, tag(":"))), satisfy(is_blank));
    let nothing = (word_end, not(one_of("({[*")));
    let continued = alt((value(false, char(')')), dots, value(false, stroke), value(false, nothing)));
    (digits, continued).map(|(value, continued)| Token::Number { value, continued }).parse(input)
}

fn date(input: &str) -> Parsed<'_, &str> {
    let part = || take_while_m_n(1, 4, |c: char| c.is_ascii_digit());
    recognize((part(), one_of(".-/"), part(), one_of(".-/"), part(), word_end)).parse(input)
}

/// `!?`, `$4`, or a sign of evaluation such as `+-` or `±`.
fn mark(input: &str) -> Parsed<'_, &str> {
    let signs = verify(is_a("!?+=±∓∞⩲⩱□-−/"), |signs: &str| signs.contains(|c| !"-−/".contains(c)));
    terminated(alt((signs, recognize((char('$'), digit1)))), word_end).parse(input)
}

fn move_end(input: &str) -> Parsed<'_, ()> {
    let full_stop = (char('.'), word_end);
    alt((word_end, value((), one_of("+#!?$")), value((), mark), value((), full_stop))).parse(input)
}

/// Here a `#` is a mark, and not the start of a comment.
fn touching_mark(input: &str) -> Parsed<'_, &str> {
    preceded(not(char('$')), alt((mark, is_a("+#!?")))).parse(input)
}

/// The rest of `text` from each place where a word begins.
pub(crate) fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let is_inside = |at: usize| text[..at].ends_with(char::is_alphanumeric);
    let starts = text.char_indices().filter(move |&(at, c)| c.is_alphanumeric() && !is_inside(at));
    starts.map(|(at, _)| &text[at..])
}

/// How many runs of two letters or more there are.
pub(super) fn count_words(text: &str) -> usize {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().nth(1).is_some()).count()
}

/// Letters before another word or a line end. They start no slip, which takes far longer to rule out by trying.
pub(super) fn bare_word(input: &str) -> Parsed<'_, Token<'_>> {
    let letters = take_while_m_n(2, usize::MAX, char::is_alphabetic);
    let goes_on =
        alt((value((), (char(' '), satisfy(char::is_alphanumeric))), value((), one_of(",\n")), value((), eof)));
    value(Token::Word, (letters, peek(goes_on))).parse(input)
}

/// Whatever is nothing else, up to the next separator.
pub(super) fn stray(input: &str) -> Parsed<'_, Token<'_>> {
    if let Ok((rest, _)) = (slip, take_till(ends_word)).parse(input) {
        return Ok((rest, Token::Slip));
    }
    let (rest, word) = recognize((anychar, take_till(ends_word))).parse(input)?;
    let token = if word_starts(word).any(|start| slip(start).is_ok()) {
        Token::Slip
    } else if word_starts(word).next().is_some_and(|start| likely_square(start).is_ok()) {
        Token::Square
    } else if count_words(word) > 0 {
        Token::Word
    } else {
        Token::Sign
    };
    Ok((rest, token))
}

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) spelling: Spelling,
    /// After an unknown word, `black` is only another word.
    in_sentence: bool,
    /// Up to here, every `;` is known to be a separator.
    parted_until: usize,
}

impl<'a> Lexer<'a> {
    pub(in crate::formats) fn new(text: &'a str, at: usize, spelling: Spelling) -> Lexer<'a> {
        Lexer { text, at, spelling, in_sentence: false, parted_until: 0 }
    }

    /// Goes on from `at`, where no sentence is under way.
    #[inline]
    pub(super) fn move_to(&mut self, at: usize) {
        (self.at, self.in_sentence) = (at, false);
    }

    fn ply(&self, input: &'a str) -> Parsed<'a, Token<'a>> {
        let (rest, mut ply) = moves::ply(input, self.spelling, move_end)?;
        ply.span = Span::of(&input[..input.len() - rest.len()], self.text);
        let (rest, (mark, _)) = (opt(touching_mark), opt((char('.'), word_end))).parse(rest)?;
        if let Some(mark) = mark {
            ply.notes_mut().marks.push(mark.into());
        }
        Ok((rest, Token::Move(ply)))
    }

    /// A result in words counts only if it is all that is said: `White won the toss` is none.
    fn ending(&self, input: &'a str) -> Parsed<'a, Token<'a>> {
        if !input.starts_with(|c: char| c.is_alphabetic() || c == '(') {
            let (rest, ending) = sentence::result(input).ok_or(NO)?;
            return Ok((rest, Token::Ending(ending)));
        } else if self.in_sentence {
            return Err(NO);
        }
        let result = |input| sentence::result(input).ok_or(NO);
        let aside = verify(recognize(result), |words| side_named(words).is_none()).and_then(result);
        let (rest, ending) = alt((result, delimited(char('('), aside, char(')')))).parse(input)?;
        let next_game = (move_number, gap, |rest| self.ply(rest));
        let sequel = alt((
            value((), eof),
            value((), one_of("\n{[;#)")),
            value((), preceded(opt(char('(')), result)),
            value((), next_game),
        ));
        let pause = take_till(|c| !is_blank(c) && !",|".contains(c));
        (pause, sequel).parse(rest).map(|_| (rest, Token::Ending(ending)))
    }

    fn token(&self, input: &'a str) -> Parsed<'a, Token<'a>> {
        let starts_line = || self.at == 0 || self.text[..self.at].ends_with('\n');
        match input.chars().next() {
            None => Ok((input, Token::End)),
            Some('\n') => Ok((&input[1..], Token::LineEnd)),
            Some(';') => Ok((&input[1..], Token::Semicolon)),
            Some('(') => self.ending(input).or(Ok((&input[1..], Token::Open))),
            Some(')') => Ok((&input[1..], Token::Close)),
            Some('{') => braces(input),
            Some('[') => alt((tag_pair, value(Token::BrokenTag, rest_of_line))).parse(input),
            Some('%') if starts_line() => line_comment(input),
            Some('#') if !input[1..].starts_with(|c: char| c.is_ascii_digit()) => line_comment(input),
            Some(_) => {
                let (ply, ending) = (|input| self.ply(input), |input| self.ending(input));
                let (date, mark) = (value(Token::Word, date), value(Token::Mark, mark));
                alt((ply, date, ending, bare_word, move_number, mark, stray)).parse(input)
            }
        }
    }

    /// The next token, where a `;` is one.
    fn next_raw(&mut self) -> (Token<'a>, Range<usize>) {
        let input = self.text[self.at..].trim_start_matches(|c| is_blank(c) || c == ',' || c == '|');
        // Before a pass, a star is more likely the result of the game above.
        let input = emphasis(input).ok().map(|(rest, _)| rest).filter(|rest| self.ply(rest).is_err()).unwrap_or(input);
        let start = self.text.len() - input.len();
        let (rest, token) = self.token(input).unwrap_or((input, Token::End));
        self.at = self.text.len() - rest.len();
        self.in_sentence = match token {
            Token::Word => true,
            Token::Move(_) | Token::Slip | Token::LineEnd | Token::Semicolon => false,
            _ => self.in_sentence,
        };
        (token, start..self.at)
    }

    /// Whether the `;` just taken parts moves. `; white is better` is a remark, and `; white` a result.
    fn parts_moves(&mut self) -> bool {
        let near = &self.text[self.at..self.text.floor_char_boundary(self.at + NEAR)];
        let line = near.split('\n').next().unwrap_or_default();
        let mut ahead = Lexer::new(&self.text[..self.at + line.len()], self.at, self.spelling);
        // Remarks and slips among the moves must not turn the rest of the line into a comment.
        let (mut follows_separator, mut is_numbered, mut depth) = (true, false, 0);
        if line.trim_matches(is_blank).is_empty() {
            return true;
        }
        loop {
            let (token, span) = ahead.next_raw();
            let is_first = !line[..span.start - self.at].contains(|c: char| c == ';' || c.is_alphabetic());
            match token {
                Token::End => return false,
                Token::Move(_) | Token::Slip if follows_separator && depth == 0 => {
                    self.parted_until = span.start;
                    return true;
                }
                Token::Ending(ending)
                    if is_first && depth == 0 && (!is_numbered || matches!(ending, Ending::Stop(..))) =>
                {
                    return true;
                }
                Token::Semicolon => (follows_separator, depth) = (true, 0),
                Token::Number { .. } => is_numbered = true,
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                Token::Comment(_) => {}
                _ => follows_separator &= depth > 0,
            }
        }
    }

    pub fn next(&mut self) -> (Token<'a>, Range<usize>) {
        loop {
            let (token, span) = self.next_raw();
            if !matches!(token, Token::Semicolon) {
                return (token, span);
            } else if self.at > self.parted_until && !self.parts_moves() {
                let (rest, comment) = line_comment(&self.text[span.start..]).unwrap_or(("", Token::End));
                self.at = self.text.len() - rest.len();
                return (comment, span.start..self.at);
            }
        }
    }

    /// Every token that is left.
    pub fn tokens(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::repeat_with(move || self.next().0).take_while(|token| !matches!(token, Token::End))
    }
}
