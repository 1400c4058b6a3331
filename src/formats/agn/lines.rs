//! Step two: what a line is, by its tokens alone.

use super::fields::{Fields, field, without_bullet};
use super::plain;
use super::tokens::{Lexer, Token, count_words, word_starts};
use crate::formats::moves::{self, Spelling};
use crate::game::{Family, Move};
use crate::record::{Ending, Span, tag};
use crate::text::is_blank;
use crate::words::{self, Meaning};
use crate::{Side, hept};

/// In bytes. A longer line is no prose.
pub(super) const LONGEST_PROSE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    /// One tag. What follows it on its line counts as another line.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    BrokenTag,
    /// One comment, likewise.
    Comment(&'a str),
    /// Nothing but results and comments: `Les blancs gagnent`, `Result: 1-0`. The text is the first result's.
    Result {
        first: Ending,
        last: Ending,
        text: &'a str,
    },
    /// `Noirs : North`, or several such.
    Fields,
    /// The names of a score sheet's columns.
    Heading,
    Prose,
    /// Moves, or what was meant as moves. Its tokens are still to be taken.
    Moves,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub kind: Kind<'a>,
    /// Without blanks around it. For moves, only as much as it took to tell.
    pub text: &'a str,
    pub start: usize,
    /// A blank line or a table's rule stands above it.
    pub is_apart: bool,
}

/// `|---|---|` or `=====`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-=_–—|:+".contains(c) || is_blank(c)) && line.matches(['-', '=', '_', '–', '—']).count() >= 3
}

/// The first line of `text`, unless it is too long to be prose.
fn short_line(text: &str) -> Option<&str> {
    let length = memchr::memchr(b'\n', &text.as_bytes()[..text.len().min(LONGEST_PROSE)]).unwrap_or(text.len());
    (length < LONGEST_PROSE).then(|| text[..length].trim_end_matches(is_blank))
}

/// `Black  White`, or `N° | Noirs | Blancs | Prises`.
fn is_heading(line: &str) -> bool {
    let columns = [Meaning::Number, Meaning::Turn, Meaning::Moves, Meaning::Captures];
    let is_column = |meaning: &Meaning| matches!(meaning, Meaning::Side(_)) || columns.contains(meaning);
    words::each(line).all(|meanings| meanings.iter().any(is_column))
        && Side::BOTH.iter().all(|&side| words::each(line).any(|meanings| meanings.contains(&Meaning::Side(side))))
}

fn names_player(line: &str) -> bool {
    matches!(field(line), Some((tag::BLACK | tag::WHITE, _)))
}

/// In `Result: white; Black: North` the `;` starts no comment.
fn has_result_among_fields(line: &str) -> bool {
    Fields::of(line).is_some_and(|fields| fields.known.len() > 1 && fields.has(tag::RESULT))
}

/// The squares and holes of a line, where they are not joined by a sign into a move.
#[derive(Default)]
struct Points {
    count: usize,
    /// The first stands before any word.
    lead: bool,
    are_lower_case: bool,
}

impl Points {
    /// `Table B3` and `Le noir va de f1 à f3` are prose. `b3 pas` and `de f1 à f3` are moves with a slip.
    fn are_moves(&self, words: usize) -> bool {
        match self.count {
            0 => false,
            1 => words < 3 && (self.lead || self.are_lower_case),
            count => self.lead || words <= count,
        }
    }
}

/// How many points a move has that could as well be part of a sentence. `None` if it could not.
fn loose_points(mv: Move, text: &str) -> Option<usize> {
    let is_placing =
        matches!(mv, Move::Hept(turn) if matches!(turn.action, hept::Action::Place(_) | hept::Action::Pass));
    moves::slip(text).is_err().then_some(if is_placing { 1 } else { 2 })
}

/// Tells a line that starts with neither a tag nor a comment. `line` is `None` if it is long.
fn kind_of_text<'a>(lexer: &mut Lexer<'a>, line: Option<&'a str>) -> Kind<'a> {
    let (mut results, mut only_results) = (None, true);
    let (mut points, mut has_word, mut is_numbered) = (Points::default(), false, false);
    loop {
        let (token, span) = lexer.next();
        let text = &lexer.text[span.clone()];
        let loose = match &token {
            Token::LineEnd | Token::End => {
                lexer.at = span.start;
                break;
            }
            Token::Move(_) if is_numbered && !has_word => return Kind::Moves,
            Token::Move(ply) => loose_points(ply.mv, text),
            Token::Slip | Token::Tag { .. } | Token::UnclosedComment => None,
            Token::Square => Some(1),
            _ => Some(0),
        };
        let Some(loose) = loose else { return Kind::Moves };
        if loose > 0 && points.count == 0 {
            (points.lead, points.are_lower_case) = (!has_word, text.starts_with(char::is_lowercase));
        }
        points.count += loose;
        has_word |= matches!(token, Token::Word);
        is_numbered |= matches!(token, Token::Number { .. });
        match token {
            Token::Ending(last) => {
                results = Some(results.map_or((last, last, text), |(first, _, text)| (first, last, text)))
            }
            Token::Comment(_) if only_results || !text.contains('\n') => {}
            Token::Comment(_) => return Kind::Moves,
            _ if line.is_none() || points.lead && points.count > 1 => return Kind::Moves,
            _ => only_results = false,
        }
    }
    let line = line.unwrap_or_default();
    // A stray `;` must not make a result of `Noirs; : North`, nor prose of `White re;signs`.
    let unbroken = line.contains(';').then(|| line.replacen(';', "", 1));
    let is_broken_result = unbroken.as_deref().is_some_and(|line| Ending::of_field(line).is_some());
    match results.filter(|_| only_results) {
        Some(_) if !is_broken_result && unbroken.as_deref().is_some_and(names_player) => Kind::Prose,
        Some(_) if unbroken.is_some() && has_result_among_fields(line) => Kind::Fields,
        None if is_broken_result => Kind::Moves,
        Some((first, last, _)) if first != last && is_heading(line) => Kind::Heading,
        Some((first, last, text)) => Kind::Result { first, last, text },
        None if is_heading(line) => Kind::Heading,
        // What is left of a damaged tag must not pass as prose.
        None if !has_word || points.are_moves(count_words(line)) || line.ends_with("\"]") => Kind::Moves,
        None if Fields::of(line).is_some() => Kind::Fields,
        None => Kind::Prose,
    }
}

impl<'a> Line<'a> {
    /// The next line that is not blank, from where `lexer` stands.
    pub fn next(lexer: Lexer<'a>) -> Line<'a> {
        let (text, mut start, mut line_ends) = (lexer.text, lexer.at, 0);
        loop {
            let empty_lines = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            (start, line_ends) = (start + empty_lines, line_ends + empty_lines);
            let is_apart = line_ends > 1;
            if let Some((kind, length)) = plain::line(&text[start..]) {
                return Line { kind, text: &text[start..start + length], start, is_apart };
            }
            let indent = text.len() - start - text[start..].trim_start_matches(|c| is_blank(c) || c == ',').len();
            if indent > 0 {
                start += indent;
                continue;
            } else if plain::next(text, start, lexer.spelling).is_some() {
                return Line { kind: Kind::Moves, text: &text[start..start], start, is_apart };
            }
            let line = |kind, end| Line { kind, text: text[start..end].trim_end_matches(is_blank), start, is_apart };
            let mut ahead = Lexer::new(text, start, lexer.spelling);
            // Only these can start a line that is told by its first token.
            let first = text[start..].starts_with(['[', '{', '#', '%', ';', '|']).then(|| ahead.next().0);
            match first {
                Some(Token::Tag { name, value }) => return line(Kind::Tag { name, value }, ahead.at),
                Some(Token::BrokenTag) => return line(Kind::BrokenTag, ahead.at),
                Some(Token::Comment(comment)) => return line(Kind::Comment(comment), ahead.at),
                Some(Token::LineEnd) => start = ahead.at - 1,
                Some(Token::End) => start = text.len(),
                _ if start == text.len() => return line(Kind::End, start),
                _ => match short_line(&text[start..]) {
                    Some(rule) if is_rule(rule) => start += rule.len(),
                    Some(item) if without_bullet(item).and_then(Fields::of).is_some() => {
                        return line(Kind::Fields, start + item.len());
                    }
                    short => {
                        let mut ahead = Lexer::new(text, start, lexer.spelling);
                        return line(kind_of_text(&mut ahead, short), ahead.at);
                    }
                },
            }
        }
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether it stands directly under the line above.
    pub fn touches_above(&self) -> bool {
        !self.is_apart && self.kind != Kind::End
    }

    pub fn span(&self) -> Span {
        (self.start..self.end()).into()
    }

    /// None, unless it is of that kind.
    pub fn fields(&self) -> Fields<'a> {
        match self.kind {
            Kind::Fields => Fields::of(self.text).unwrap_or_default(),
            _ => Fields::default(),
        }
    }

    /// Whether it starts with a label such as `Result:` or `Vainqueur :`.
    pub fn has_result_label(&self) -> bool {
        self.text.split_once(':').is_some_and(|(label, _)| words::each(label).flatten().any(Meaning::is_result_label))
    }

    /// Whether it is a result as short as `1-0` or `Black wins`, which may be all of a game without moves.
    pub fn is_terse_result(&self) -> bool {
        let Kind::Result { text, .. } = self.kind else { return false };
        let is_terse = |meaning: &Meaning| matches!(meaning, Meaning::Side(_) | Meaning::Terse);
        let is_score = !text.starts_with(char::is_alphabetic);
        is_score || !text.contains(':') && words::each(text).all(|meanings| meanings.iter().any(is_terse))
    }
}

/// Whether a table's cell would be a title above a game.
pub(crate) fn is_prose(text: &str) -> bool {
    let line = Line::next(Lexer::new(text, 0, Spelling::Tafl));
    matches!(line.kind, Kind::Prose | Kind::Fields) && line.text == text
}

/// Whether text holds anything like a game, however damaged. `A4 A5` or a hash such as `e3b0c4` is not.
pub(crate) fn holds_games(text: &str, family: Family) -> bool {
    let is_tag = |line: &str| {
        let name = line.strip_prefix('[').and_then(|rest| rest.split_once([' ', '"']));
        name.is_some_and(|(name, rest)| rest.contains(['"', '«']) && words::tag_named(name).is_some())
    };
    let opens_with_move = |line: &str| {
        let mut tokens = Lexer::new(line, 0, family.into()).tokens();
        match tokens.next() {
            Some(Token::Number { .. }) => matches!(tokens.next(), Some(Token::Move(_) | Token::Slip | Token::Square)),
            first => matches!(first, Some(Token::Move(_) | Token::Slip)),
        }
    };
    let stands_out = |start: &str| match moves::slip(start) {
        Ok((rest, slip)) if slip.chars().all(char::is_alphanumeric) => !rest.starts_with(char::is_alphanumeric),
        Ok((_, slip)) => slip.contains(|c: char| !c.is_alphanumeric() && !is_blank(c) && !"=_".contains(c)),
        Err(_) => false,
    };
    let is_hole = |word: &&str| word.starts_with(char::is_lowercase) && moves::whole(word, Spelling::Hept).is_some();
    let words = text
        .split(|c: char| c.is_whitespace() || ",;".contains(c))
        .filter(|word| count_words(word) > 0 || is_hole(word));
    text.lines().map(|line| line.trim_start_matches(is_blank)).any(|line| is_tag(line) || opens_with_move(line))
        || word_starts(text).any(stands_out)
        || words.collect::<Vec<_>>().windows(3).any(|run| run.iter().all(is_hole))
}
