//! Text to terms. The notation's own pieces are read here, and words, numbers and signs by `words`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, take_till, take_while1};
use nom::character::complete::{anychar, char, digit1, one_of, satisfy};
use nom::combinator::{not, opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded, terminated};

use super::{boxes, prompts};
use crate::formats::moves::{self, Parsed, Spelling, gap, likely_square};
use crate::record;
use crate::tafl::is_rule_item;
use crate::text::{is_blank, is_word_char};
use crate::words::meaning::*;
use crate::words::{self, Term};

const NO: nom::Err<()> = nom::Err::Error(());
/// In bytes. A term that looked further back would make a long run of signs take time squared.
const LOOKBACK: usize = 200;

pub(crate) fn is_tag_name_char(c: char) -> bool {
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

fn tag_name(input: &str) -> Parsed<'_, &str> {
    delimited((char('['), gap), take_while1(is_tag_name_char), gap).parse(input)
}

/// A tag's name, and its value with any escapes.
pub(crate) fn tag_pair(input: &str) -> Parsed<'_, (&str, &str)> {
    let quoted = preceded(one_of("\"“”„"), |rest| tag_value(rest, &['"', '”', '“']));
    let french = preceded(char('«'), |rest| tag_value(rest, &['»'])).map(str::trim);
    (tag_name, alt((quoted, french))).parse(input)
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

fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    let (line, rest) = input.split_at(memchr::memchr(b'\n', input.as_bytes()).unwrap_or(input.len()));
    Ok((rest, line))
}

/// A tag, what is left of one, or a forum's `[b]`.
fn square_brackets(input: &str) -> Parsed<'_, Meanings> {
    let is_of_tag = |&(name, next): &(&str, Option<char>)| match next {
        Some('"' | '“' | '„' | '«') => true,
        _ => words::tag_named(name).is_some() && next.is_none_or(|next| next == '\n' || next.is_alphanumeric()),
    };
    let has_lost_end = recognize((verify((tag_name, peek(opt(anychar))), is_of_tag), rest_of_line));
    let markup = (char('['), opt(char('/')), is_a("bicodequt"), char(']'));
    alt((value(TAG, tag_pair), value(UNCLOSED, has_lost_end), value(ORNAMENT, markup))).parse(input)
}

/// A line that only ends as a tag does.
fn tag_with_broken_start(input: &str) -> Parsed<'_, Meanings> {
    let has_tag = |line: &str| line.match_indices('[').any(|(at, _)| tag_pair(&line[at..]).is_ok());
    value(UNCLOSED, verify(rest_of_line, |line: &str| line.trim_end().ends_with("\"]") && !has_tag(line))).parse(input)
}

/// A tag at the start of a line shows that the brace was never closed.
fn braces(input: &str) -> Parsed<'_, Meanings> {
    let (text, _) = char('{').parse(input)?;
    for at in memchr::memchr2_iter(b'}', b'\n', text.as_bytes()) {
        if text[at..].starts_with('}') {
            return Ok((&text[at + 1..], COMMENT));
        } else if (gap, tag_pair).parse(&text[at + 1..]).is_ok() {
            return Ok((&text[at..], UNCLOSED));
        }
    }
    Ok((&text[text.len()..], UNCLOSED))
}

/// `!?`, `$4`, or a sign of evaluation such as `+-` or `±`. Before a word, `+` is "and".
fn mark(input: &str, touches_move: bool) -> Parsed<'_, &str> {
    let signs = if touches_move { "!?+=±∓∞⩲⩱□-−/#" } else { "!?+=±∓∞⩲⩱□-−/" };
    let is_mark = |signs: &str| signs.contains(|c| !"-−/".contains(c)) || signs == "--" || touches_move && signs == "-";
    let joins_words = |rest: &str| {
        let next = words::terms(&rest[..rest.floor_char_boundary(40)]).next();
        next.is_some_and(|next| next.is(KNOB | TAKES | ARTICLE | NUMBER) && !rest[..next.span.start].contains('\n'))
    };
    let (rest, mark) = alt((verify(is_a(signs), is_mark), recognize((char('$'), digit1)))).parse(input)?;
    let is_and =
        mark == "+" && joins_words(rest) && !rest.trim_start().trim_start_matches(char::is_numeric).starts_with('.');
    if is_and || rest.starts_with('>') { Err(NO) } else { Ok((rest, mark)) }
}

/// A word with a square in it that is no move: `bb3`, `e5e`, `passb3`, `b3draw`, `goodg5-g3`.
fn is_mistyped(word: &str, rest: &str, spelling: Spelling) -> bool {
    let Some(digit) = word.find(|c: char| c.is_ascii_digit()).filter(|&at| at > 0) else { return false };
    let Some((before, from_square)) = word.split_at_checked(digit - 1) else { return false };
    let is_short = word.len() <= 4 && (word.starts_with(char::is_lowercase) || before.is_empty());
    let is_of_game = |part: &str| words::meanings(part) & (SIDE | OUTCOME | RESULT | PASS | KNOB) != 0;
    let is_glued =
        spelling == Spelling::Hept && (is_of_game(before) || before.is_empty() && is_of_game(&word[digit + 1..]));
    let runs_into_move = moves::slip(&rest[digit - 1..]).is_ok_and(|(_, slip)| slip.len() > 4 && slip.contains('-'));
    likely_square(from_square).is_ok() && (is_short || is_glued) || runs_into_move
}

/// Whether a word that is no move would be one with a letter, a digit or a `?` changed, added or dropped.
fn is_one_edit_from_move(word: &str, spelling: Spelling) -> bool {
    let is_move = |text: &str| moves::whole(text, spelling).is_some();
    let is_mended_at = |at: usize| {
        let (before, after) = word.split_at(at);
        let rests = [Some(after), after.strip_prefix(|c: char| c.is_alphanumeric() || c == '?')];
        rests
            .iter()
            .flatten()
            .any(|rest| ["", "a", "1", "p", "s"].iter().any(|new| is_move(&[before, new, rest].concat())))
    };
    !is_move(word.trim_end_matches(['?', '!'])) && word.char_indices().any(|(at, _)| is_mended_at(at))
}

fn player_number(input: &str) -> Parsed<'_, char> {
    let own_move =
        (opt((gap, char(':'))), gap, peek(satisfy(char::is_lowercase)), |rest| moves::ply(rest, Spelling::Tafl));
    delimited(anychar, one_of("12"), peek((peek(one_of(" :")), own_move))).parse(input)
}

/// `* * *` parts two games, and is no result.
fn row_of_stars(input: &str) -> Parsed<'_, &str> {
    let ends_line = not(satisfy(|c| c != '\n'));
    verify(terminated(is_a("* "), ends_line), |row: &str| row.starts_with("* * *")).parse(input)
}

/// `whiteGame 2`, where files were joined and the first had no line end.
fn joins_two_games(word: &str) -> bool {
    let Some((end, start)) = word.rfind(char::is_uppercase).map(|at| word.split_at(at)) else { return false };
    words::meanings(end) & (SIDE | OUTCOME) != 0 && words::meanings(start) & (GAME | VARIANT) != 0
}

#[derive(Clone, Default)]
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    pub at: usize,
    /// The end of the cell at hand. Only a comment in braces runs past it.
    pub limit: usize,
    pub spelling: Spelling,
    /// The meanings of the latest term, and where it ends.
    latest: (Meanings, usize),
    /// The words since a verb of capture still lead to its victims.
    follows_takes: bool,
    /// The line has the label of a field that may hold a rule string.
    follows_rules_label: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize, spelling: Spelling) -> Lexer<'a> {
        Lexer {
            text,
            at,
            limit: text.len(),
            spelling,
            latest: (0, at),
            follows_takes: false,
            follows_rules_label: false,
        }
    }

    /// Goes on to the `end` of a line of moves that was read without it.
    pub fn pass_moves(&mut self, end: usize) {
        *self = Lexer { latest: (MOVE, end), ..Lexer::new(self.text, end, self.spelling) };
    }

    /// `f1 f3` is a move, but in `takes d5 e4` the squares are two victims, and `takes d5 - Black` is no slip.
    fn victim(&self, input: &'a str) -> Parsed<'a, Meanings> {
        if !self.follows_takes || self.spelling == Spelling::Hept {
            return Err(NO);
        }
        let (rest, _) = terminated(likely_square, peek(satisfy(is_blank))).parse(input)?;
        let is_two_squares = (gap, likely_square).parse(rest).is_ok();
        let is_move = !is_two_squares && moves::ply(input, self.spelling).is_ok();
        if is_move { Err(NO) } else { Ok((rest, SQUARE)) }
    }

    /// `b?`, `b4-?2` or `7@` in the place of a move, which would otherwise fall apart into letters, numbers and signs.
    fn garbled(&self, input: &'a str, start: usize) -> Parsed<'a, Meanings> {
        const LONGEST: usize = 30;
        let ends_word =
            |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'|' | b'(' | b')' | b'{');
        let length = input.bytes().take(LONGEST).position(ends_word);
        let (word, rest) = input.split_at(length.unwrap_or(input.floor_char_boundary(LONGEST)));
        let follows_number = self.latest.0 & (STOP | CLOSE) != 0
            && self.just_before(self.latest.1).trim_end_matches(['.', ')']).ends_with(char::is_numeric);
        // `7-c5` is a move with its number, unless it has one already. Nobody numbers a reply such as `g7xf7` so.
        let cannot_be_numbered =
            follows_number || self.latest.0 == MOVE && self.spelling != Spelling::Hept && word.contains('x');
        let may_be_numbered = word.trim_start_matches(char::is_numeric).starts_with('-') && !cannot_be_numbered;
        let has_sign = !may_be_numbered && (word.contains(['?', '@', '<']) || cannot_be_numbered && word.contains('-'));
        let is_in_place =
            self.latest.1 < start && self.latest.0 & (MOVE | MARK | SLIP | COMMENT | NUMBER | PUNCTUATION) != 0;
        let is_garbled =
            has_sign && (is_in_place || self.starts_line(start)) && is_one_edit_from_move(word, self.spelling);
        if is_garbled { Ok((rest, SLIP)) } else { Err(NO) }
    }

    fn starts_line(&self, start: usize) -> bool {
        let last = self.just_before(start).trim_end_matches(is_blank).chars().next_back();
        last.map_or(start <= LOOKBACK, |c| c == '\n')
    }

    fn just_before(&self, at: usize) -> &'a str {
        &self.text[self.text.ceil_char_boundary(at.saturating_sub(LOOKBACK))..at]
    }

    /// Whether the rest of the line after a `;` is a comment: its first words are none of a game, and no move
    /// follows another `;`.
    fn starts_comment(&self, after: usize) -> bool {
        // In `Variant;Tablut 9x9` and `Draw;no` it parts two cells.
        let label = self.just_before(after - 1).rsplit('\n').next().unwrap_or_default();
        let is_value = words::meanings(label) & LABEL != 0 && self.text[after..].starts_with(char::is_uppercase);
        let is_denial = words::meanings(self.text[after..].split([';', '\n']).next().unwrap_or_default()) & NOT != 0;
        let cell = label.rsplit(';').next().unwrap_or_default();
        let ends_call = label.ends_with("\")") || label.ends_with("')");
        if is_value || ends_call || is_denial && Lexer::new(cell, 0, self.spelling).any(|term| term.is(OUTCOME | KNOB))
        {
            return false;
        }
        let mut ahead = Lexer::new(self.text, after, self.spelling);
        let (mut is_remark, mut has_subject, mut is_supposed, mut starts_part) = (false, false, false, true);
        while let Some(term) = ahead.next_raw().filter(|term| !term.is(COMMENT | UNCLOSED) || !is_remark) {
            let is_played = term.is(MOVE) && has_subject && !is_supposed;
            if is_played || term.is(MOVE | SLIP | SQUARE) && (!is_remark || starts_part) {
                return false;
            }
            // After `; the king` any verb may follow.
            has_subject |= !is_remark && term.is(SIDE | PIECE);
            is_supposed |= term.is(SUPPOSED | NOT);
            is_remark |= is_supposed || term.is(UNKNOWN | COMMON) && !term.is_capitalised();
            starts_part = term.text == ";" || starts_part && term.is(NUMBER | STOP | CLOSE | SIDE | COLON);
            if term.text == ";" && (!is_remark || self.broken_word(term.span.start).is_some()) {
                return false;
            }
        }
        is_remark
    }

    fn notation(&self, input: &'a str, start: usize) -> Parsed<'a, Meanings> {
        let touches_move = self.latest == (MOVE, start);
        let starts_line = || self.starts_line(start);
        // After a move, `(x)` is a capture and `□` is a mark.
        let may_be_box =
            || !input.starts_with(['(', '□']) || self.latest.0 & (MOVE | SQUARE | MARK) == 0 || starts_line();
        let is_before = |test: fn(char) -> bool| input.get(1..).is_some_and(|rest| rest.starts_with(test));
        match input.chars().next().unwrap_or_default() {
            '{' => braces(&self.text[start..]),
            '}' => Ok((&input[1..], SLIP)),
            _ if (starts_line() || self.latest.0 == TAG)
                && let Ok(found) = tag_with_broken_start(input) =>
            {
                Ok(found)
            }
            _ if may_be_box()
                && let Ok(found) = boxes::read(input, self.text, start) =>
            {
                Ok(found)
            }
            '[' => square_brackets(input),
            'T' if is_before(|c| c.is_ascii_digit()) && starts_line() => Ok((&input[1..], TURN)),
            // `P1 f1-f3` is a move of Player 1. Only in tafl does the board show which side that is.
            'P' | 'J'
                if self.spelling == Spelling::Tafl
                    && let Ok((rest, _)) = player_number(input) =>
            {
                Ok((rest, FILLER))
            }
            '*' if starts_line()
                && let Ok((rest, _)) = row_of_stars(input) =>
            {
                Ok((rest, NEW_GAME))
            }
            '*' if self.latest.0 & (MOVE | MARK | NO_RESULT) == 0
                && prompts::has_star(self.just_before(start), &input[1..], self.spelling) =>
            {
                Ok((&input[1..], ORNAMENT))
            }
            '%' if starts_line() => value(COMMENT, rest_of_line).parse(input),
            '`' if input.starts_with("```") => {
                value(ORNAMENT, (is_a("`"), take_till(|c: char| !c.is_alphabetic()))).parse(input)
            }
            _ if self.latest.0 & (MOVE | MARK | COMMENT) != 0
                && let Ok((rest, _)) = mark(input, touches_move) =>
            {
                Ok((rest, MARK))
            }
            '#' if is_before(|c| c.is_ascii_digit()) => Ok((&input[1..], TURN)),
            '#' if self.limit == self.text.len() => value(COMMENT, rest_of_line).parse(input),
            '1'..='9'
                if starts_line()
                    && let Some(rest) = prompts::after_number(self.text, start, self.spelling) =>
            {
                Ok((rest, ORNAMENT))
            }
            // `1-b3@` is a turn with its number.
            '1'..='9'
                if starts_line()
                    && (digit1, char('-'), |rest| moves::ply(rest, self.spelling)).parse(input).is_ok() =>
            {
                Err(NO)
            }
            _ if self.spelling != Spelling::Hept && moves::starts_with_word(input) => Err(NO),
            _ if moves::starts_with_number(input) => Err(NO),
            first if first.is_alphanumeric() || first == '×' => {
                let slip = value(SLIP, (moves::slip, take_till(|c: char| !c.is_alphanumeric() && !"-<>@".contains(c))));
                let square = terminated(likely_square, not(satisfy(|c| c.is_alphanumeric() && !"xX".contains(c))));
                let times = terminated(one_of("xX"), peek(likely_square));
                let ply = (|input| moves::ply(input, self.spelling)).map(|_| MOVE);
                alt((|input| self.victim(input), ply, slip, value(SQUARE, square), value(TAKES, times))).parse(input)
            }
            _ => Err(NO),
        }
    }

    /// The next term, where a `;` is one. `None` at the end of the line or the cell.
    fn next_raw(&mut self) -> Option<Term<'a>> {
        let input = self.text.get(self.at..self.limit)?.trim_start_matches(|c| is_blank(c) && c != '\t');
        let start = self.limit - input.len();
        self.at = start;
        if input.is_empty() || input.starts_with('\n') {
            (self.follows_takes, self.follows_rules_label) = (false, false);
            return None;
        }
        let chunk = &input[..input
            .bytes()
            .take(200)
            .position(|byte| byte.is_ascii_whitespace())
            .unwrap_or(input.floor_char_boundary(200))];
        // Most terms have none of the signs of an address or of a garbled move.
        let has_sign = chunk.bytes().any(|byte| matches!(byte, b'/' | b'?' | b'@' | b'<' | b'-'));
        let is_address =
            has_sign && (chunk.contains("://") || chunk.starts_with('/') && chunk.matches('/').count() > 3);
        let garbled = if has_sign { self.garbled(input, start) } else { Err(NO) };
        let (length, meanings) = match garbled.or_else(|_| self.notation(input, start)) {
            _ if self.follows_rules_label && is_rule_item(chunk) => {
                (input.find(char::is_whitespace).unwrap_or(input.len()), COMMON)
            }
            _ if is_address && !chunk.contains(['{', '[', '"']) => (chunk.len(), COMMON),
            Ok((rest, meanings)) => (rest.as_ptr().addr() - input.as_ptr().addr(), meanings),
            Err(_) => match words::term(input) {
                (length, UNKNOWN) if is_mistyped(&input[..length], input, self.spelling) => (length, SQUARE | UNKNOWN),
                (length, UNKNOWN) if joins_two_games(&input[..length]) => (length, SLIP),
                term => term,
            },
        };
        self.at = start + length;
        let (text, after) = self.text[start..].split_at(length);
        let lists_victims = matches!(text, "and" | "et" | "&")
            || meanings & (HOW | ARTICLE | PIECE) != 0
            || meanings & SQUARE != 0 && self.latest.0 & TAKES != 0;
        self.follows_takes = meanings & TAKES != 0 || self.follows_takes && lists_victims && !after.starts_with('\t');
        self.follows_rules_label |=
            meanings & LABEL != 0 && matches!(words::tag_named(text), Some(record::tag::RULES | record::tag::VARIANT));
        self.latest = (meanings, self.at);
        Some(Term { text, meanings, span: start..self.at })
    }

    /// A `;` inside a word, as in `re;signs`.
    fn broken_word(&self, semicolon: usize) -> Option<Term<'a>> {
        let start = self.text[..semicolon].trim_end_matches(char::is_alphabetic).len();
        let end = self.text.len() - self.text[semicolon + 1..].trim_start_matches(char::is_alphanumeric).len();
        let word = [&self.text[start..semicolon], &self.text[semicolon + 1..end]].concat();
        let is_known =
            words::meanings(&word) != 0 || word.starts_with(char::is_lowercase) && moves::whole_square(&word).is_some();
        let is_broken = start < semicolon && semicolon + 1 < end && is_known;
        is_broken.then(|| Term { text: &self.text[start..end], meanings: SLIP, span: start..end })
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Term<'a>;

    fn next(&mut self) -> Option<Term<'a>> {
        let term = std::iter::from_fn(|| self.next_raw()).find(|term| !term.is(ORNAMENT) || term.is(UNDO))?;
        if term.text != ";" || self.limit < self.text.len() {
            return Some(term);
        } else if let Some(broken) = self.broken_word(term.span.start) {
            self.at = broken.span.end;
            return Some(broken);
        } else if !self.starts_comment(self.at) {
            return Some(term);
        }
        self.at += rest_of_line(&self.text[self.at..]).map_or(0, |(_, line)| line.len());
        Some(Term { text: &self.text[term.span.start..self.at], meanings: COMMENT, span: term.span.start..self.at })
    }
}

/// The terms of a text's first line.
pub(crate) fn terms_of(text: &str, spelling: Spelling) -> impl Iterator<Item = Term<'_>> {
    Lexer::new(text, 0, spelling)
}
