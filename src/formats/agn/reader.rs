//! Reads the text of one AGN game into a record.

use std::ops::Range;

use super::lexer::{self, Lexer, Token};
use super::numbering::Numbering;
use super::titles;
use crate::formats::moves::{self, Spelling};
use crate::formats::{GameReader, Grammar, pgn};
use crate::record::{Ending, Family, Flaw, Line, Preface, Record, Span, limit, side_named, tag};
use crate::text::excerpt;

#[derive(Default)]
pub(crate) struct AgnReader {
    /// The rules tags of the latest game that had any.
    pub inherited: Record,
}

impl GameReader for AgnReader {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let mut lexer = Lexer::new(text, 0, grammar.of(&self.inherited));
        let header = read_header(&mut lexer, record);
        let site_spelling = pgn::adopt_site_rules(record, &text[lexer.at..]);
        if !record.names_rules() {
            record.imply_rules(self.inherited.tags.iter().cloned());
        }
        header?;
        let spelling = site_spelling.unwrap_or(grammar.of(record).into());
        read_moves(text, lexer.at..text.len(), spelling, record)
    }
}

fn read_header(lexer: &mut Lexer, record: &mut Record) -> Result<(), Flaw> {
    let (text, mut title) = (lexer.text, None);
    loop {
        lexer.skip_separators();
        let comments = &mut record.line.opening.comments;
        if record.preface.len() + comments.len() > limit::NOTES {
            return Err(Flaw::too_large(lexer.at..lexer.at, limit::NOTES, "comments and marks"));
        }
        if let Some(line) = record.tags.is_empty().then(|| titles::title(&text[lexer.at..])).flatten() {
            record.preface.extend(comments.drain(..).map(Preface::Comment).chain([Preface::Title(line.into())]));
            title.get_or_insert(Span::of(line, text));
            lexer.at += line.len();
            continue;
        }
        match (lexer.next(), title) {
            ((Token::Tag { .. }, span), _) if record.tags.len() == limit::TAGS => {
                return Err(Flaw::too_large(span, limit::TAGS, "tags"));
            }
            ((Token::Tag { name, value }, span), _) => {
                record.preface.extend(comments.drain(..).map(Preface::Comment));
                record.add_tag(name, lexer::unescape(value), span.into());
            }
            ((Token::Comment(comment), _), _) => comments.push(comment.trim().into()),
            ((Token::End, _), Some(title)) if record.tags.is_empty() => {
                let message = format!(
                    "`{}` is not a move, and no game follows for it to be the title of",
                    excerpt(&text[title.range()])
                );
                return Err(Flaw::syntax(title, message));
            }
            // With no tag or number to show where the game starts, `Ann: A1` may be its first turn.
            ((Token::Word, span), Some(title))
                if lexer.family == Family::Hept
                    && record.tags.is_empty()
                    && let Some(hole) = record.preface.iter().find_map(|line| match line {
                        Preface::Title(title) => titles::hole_in(title),
                        Preface::Comment(_) => None,
                    }) =>
            {
                let message =
                    format!("`{hole}` in the title may be a turn: number the turns, or put the title in braces");
                lexer.at = span.start;
                return Err(Flaw::syntax(title, message));
            }
            ((_, span), _) => {
                lexer.at = span.start;
                return Ok(());
            }
        }
    }
}

/// Reads the moves, comments, variations and ending in a part of a game's text.
pub(crate) fn read_moves(text: &str, part: Range<usize>, spelling: Spelling, record: &mut Record) -> Result<(), Flaw> {
    let (opening, results, stop) = (record.line.opening.comments.len(), record.results.len(), record.stop);
    let result = read_keeping(text, part.clone(), spelling, false, record);
    if record.flaws.is_empty() {
        return result;
    }
    // The numbers are in doubt, so a writer must give every one as it stands. That is too rare to
    // store them for every game.
    record.line.plies.clear();
    record.line.opening.comments.truncate(opening);
    record.flaws.clear();
    record.results.truncate(results);
    record.stop = stop;
    read_keeping(text, part, spelling, true, record)
}

fn read_keeping(
    text: &str,
    part: Range<usize>,
    spelling: Spelling,
    keeps_numbers: bool,
    record: &mut Record,
) -> Result<(), Flaw> {
    let family = if spelling == Spelling::Hept { Family::Hept } else { Family::Tafl };
    let mut reader = MoveText {
        lexer: Lexer::new(&text[..part.end], part.start, family),
        spelling,
        line: std::mem::take(&mut record.line),
        parents: Vec::new(),
        record,
        keeps_numbers,
        numbering: Numbering::default(),
        number: None,
        plies: 0,
        notes: 0,
    };
    let result = reader.read();
    reader.record.line = reader.parents.into_iter().next().map_or(reader.line, |parent| parent.0);
    result
}

/// Reads moves in any spelling, as a player types them, with no result.
pub(crate) fn read_typed_moves(text: &str, family: Family) -> Result<Line, String> {
    let mut record = Record::default();
    read_moves(text, 0..text.len(), family.into(), &mut record).map_err(|flaw| flaw.message)?;
    if record.stop.is_some() || !record.results.is_empty() {
        return Err(format!("`{}` has a result, where only moves can stand", excerpt(text)));
    }
    Ok(record.line)
}

/// A move number that still waits for its move.
struct Waiting {
    span: Span,
    /// Its value, if counting may not give it.
    kept: Option<(u32, bool)>,
}

struct MoveText<'a> {
    lexer: Lexer<'a>,
    spelling: Spelling,
    record: &'a mut Record,
    /// The line being read.
    line: Line,
    /// The lines that it is a variation of, each with the `(` that left it.
    parents: Vec<(Line, Span)>,
    keeps_numbers: bool,
    numbering: Numbering,
    number: Option<Waiting>,
    plies: usize,
    notes: usize,
}

impl MoveText<'_> {
    fn read(&mut self) -> Result<(), Flaw> {
        loop {
            self.lexer.skip_separators();
            if self.try_move()? {
                continue;
            } else if let Some((value, span)) = self.lexer.plain_number() {
                self.move_number(value, false, span.into())?;
                continue;
            }
            match self.lexer.next() {
                (Token::Number { value, continued }, span) => self.move_number(value, continued, span.into())?,
                (Token::Ending(ending), span) if self.parents.is_empty() => return self.ending(ending, span.into()),
                (Token::End, _) => {
                    self.no_number_waits()?;
                    let unclosed =
                        |parent: &(Line, Span)| Err(Flaw::syntax(parent.1, "this variation is never closed"));
                    return self.parents.last().map_or(Ok(()), unclosed);
                }
                (token, span) => self.annotation(token, span)?,
            }
        }
    }

    #[inline(always)]
    fn try_move(&mut self) -> Result<bool, Flaw> {
        let start = self.lexer.at;
        let input = &self.lexer.text.as_bytes()[start..];
        if !input.first().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'0') {
            return Ok(false);
        }
        let index = self.line.plies.len();
        self.line.plies.push(moves::blank_ply());
        let ply = &mut self.line.plies[index];
        let Some(length) = moves::read(input, self.spelling, ply) else {
            let claims = self.line.plies.pop().map_or(0, |ply| ply.claims.len());
            return if claims > limit::CLAIMS {
                Err(Flaw::too_large(start..start, limit::CLAIMS, "claims on one move"))
            } else {
                Ok(false)
            };
        };
        self.lexer.at += length;
        ply.span = (start..start + length).into();
        if let Some(Waiting { kept: Some(number), .. }) = self.number.take() {
            ply.notes_mut().number = Some(number);
        }
        self.plies += 1;
        if self.plies > limit::PLIES {
            return Err(Flaw::too_large(ply.span, limit::PLIES, "moves"));
        }
        if matches!(input.get(length), Some(b'+' | b'#' | b'!' | b'?')) {
            self.touching_mark()?;
        }
        Ok(true)
    }

    /// Here a `#` is a mark, and not the start of a comment.
    fn touching_mark(&mut self) -> Result<(), Flaw> {
        let start = self.lexer.at;
        self.lexer.at += self.lexer.text[start..].bytes().take_while(|byte| b"+#!?".contains(byte)).count();
        self.add_mark(start..self.lexer.at)
    }

    fn count_note(&mut self, span: Range<usize>) -> Result<(), Flaw> {
        self.notes += 1;
        if self.notes > limit::NOTES { Err(Flaw::too_large(span, limit::NOTES, "comments and marks")) } else { Ok(()) }
    }

    fn add_mark(&mut self, span: Range<usize>) -> Result<(), Flaw> {
        self.line.last_notes().marks.push(self.lexer.text[span.clone()].into());
        self.count_note(span)
    }

    fn add_comment(&mut self, comment: &str, span: Range<usize>) -> Result<(), Flaw> {
        self.line.last_notes().comments.push(comment.trim().into());
        self.count_note(span)
    }

    fn no_number_waits(&self) -> Result<(), Flaw> {
        self.number
            .as_ref()
            .map_or(Ok(()), |number| Err(Flaw::syntax(number.span, "this move number has no move after it")))
    }

    #[inline]
    fn move_number(&mut self, value: u32, continued: bool, span: Span) -> Result<(), Flaw> {
        self.no_number_waits()?;
        let plies = self.line.plies.len();
        let expected = if self.parents.is_empty() { self.numbering.take(value, continued, plies) } else { None };
        // A game from a set position may begin at any number.
        if let Some(expected) = expected.filter(|_| plies > 0 || self.record.filled_tag(tag::POSITION).is_none()) {
            let message =
                format!("move number {value} stands where {expected} is expected, so a row may be lost or repeated");
            self.record.doubt_number(span, message);
        }
        let is_kept = self.parents.is_empty() && (self.keeps_numbers || plies == 0 && (continued || value != 1));
        self.number = Some(Waiting { span, kept: is_kept.then_some((value, continued)) });
        Ok(())
    }

    fn ending(&mut self, ending: Ending, span: Span) -> Result<(), Flaw> {
        if matches!(ending, Ending::Declared(_)) {
            self.no_number_waits()?;
        }
        self.record.end_with(ending, span);
        if let (Some(stop), Some(number)) = (&mut self.record.stop, self.number.take()) {
            stop.number = number.kept.filter(|_| self.keeps_numbers);
        }
        let (text, mut last) = (self.lexer.text, span.range());
        loop {
            match self.lexer.next() {
                (Token::End, _) => return Ok(()),
                (Token::Ending(Ending::Stop(_, None)), after)
                    if side_named(&text[last.clone()]).is_some() && text[last.end..after.start].contains('\n') =>
                {
                    let (side, verb) = (&text[last], &text[after.clone()]);
                    let message = format!("`{side}` may be the winner, or go with `{verb}`: put the two on one line");
                    return Err(Flaw::syntax(after, message));
                }
                (Token::Ending(ending), span) => {
                    self.record.end_with(ending, span.clone().into());
                    last = span.clone();
                    self.count_note(span)?;
                }
                (Token::Comment(comment), span) => self.add_comment(comment, span)?,
                (_, after) => {
                    let (word, result) = (excerpt(&self.lexer.text[after.clone()]), &self.lexer.text[span.range()]);
                    return Err(Flaw::syntax(after, format!("`{word}` comes after `{result}`, which ends the game")));
                }
            }
        }
    }

    #[cold]
    fn annotation(&mut self, token: Token, span: Range<usize>) -> Result<(), Flaw> {
        let word = &self.lexer.text[span.clone()];
        let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let is_mark = word.bytes().all(|byte| b"+!?".contains(&byte)) || word.strip_prefix('$').is_some_and(is_number);
        let message = match token {
            Token::Comment(comment) => return self.add_comment(comment, span),
            // A variation has no result of its own.
            Token::Ending(_) => {
                self.number = None;
                return self.add_comment(word, span);
            }
            Token::Open | Token::Close => return self.variation(token == Token::Open, span.into()),
            Token::Word if is_mark && !self.line.plies.is_empty() && self.number.is_none() => {
                return self.add_mark(span);
            }
            Token::UnclosedComment => {
                return Err(Flaw::syntax(span.start..span.start + 1, "this comment is never closed"));
            }
            Token::BrokenTag => format!("`{}` is not a whole tag: write it like [Variant \"brandubh\"]", excerpt(word)),
            Token::Tag { .. } => "a tag cannot stand here".into(),
            _ if let Some(title) = self.title_at(span.start) => format!(
                "`{}` is not a move; if it is the next game's title, end this game first with its result or `*`",
                excerpt(title)
            ),
            _ => moves::complaint(&self.lexer.text.as_bytes()[span.start..], &excerpt(word), self.spelling),
        };
        Err(Flaw::syntax(span, message))
    }

    /// The line that starts at `at`, if it would be a title above a game, and no closing remark.
    fn title_at(&self, at: usize) -> Option<&str> {
        let (before, rest) = self.lexer.text.split_at(at);
        let title = titles::title(rest).filter(|_| before.trim_end_matches([' ', '\t']).ends_with('\n'))?;
        let has_more = !rest[title.len()..].trim_start().is_empty();
        (has_more && !titles::could_end_game(title, true)).then_some(title)
    }

    fn variation(&mut self, opens: bool, span: Span) -> Result<(), Flaw> {
        self.no_number_waits()?;
        let brackets = || self.lexer.text[span.range().start..].bytes().filter(|byte| !byte.is_ascii_whitespace());
        let opened = brackets().take(limit::DEPTH + 1).take_while(|&byte| byte == b'(').count();
        if self.parents.len() + opened > limit::DEPTH {
            return Err(Flaw::too_large(span, limit::DEPTH, "variations inside one another"));
        }
        if !opens && self.parents.is_empty() {
            return Err(Flaw::syntax(span, "this `)` closes no variation"));
        }
        if self.line.plies.is_empty() {
            let message =
                if opens { "a variation needs a move before it, to replace" } else { "this variation has no move" };
            return Err(Flaw::syntax(span, message));
        }
        if opens {
            self.parents.push((std::mem::take(&mut self.line), span));
        } else if let Some((parent, _)) = self.parents.pop() {
            let variation = std::mem::replace(&mut self.line, parent);
            self.line.last_notes().variations.push(variation);
        }
        Ok(())
    }
}
