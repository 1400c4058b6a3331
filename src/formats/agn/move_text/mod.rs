//! Builds a record's lines from the tokens of its moves.
//!
//! Reading goes on after a syntax error, so that one run shows every slip. The replay must stop at
//! the first, so what follows that is set aside in the record's `damage`.

mod doubts;

use std::ops::Range;

use super::hidden;
use super::lines::{Kind, LONGEST_PROSE, Line as TextLine};
use super::numbering::Numbering;
use super::plain;
use super::tokens::{Lexer, Token};
use crate::formats::moves::{self, Spelling};
use crate::record::{Ending, Flaw, Line, MoveNumber, Ply, Record, Slip, Span, limit};
use crate::text::excerpt;
use crate::words::side_named;

pub(super) fn broken_tag(text: &str, span: Span) -> Flaw {
    if Ending::of_field(text.trim().trim_matches(['[', ']'])).is_some_and(|_| text.len() > 4) {
        return Flaw::syntax(span, format!("`{}` is not a tag: write a result without brackets", excerpt(text)));
    }
    Flaw::syntax(span, format!("`{}` is not a whole tag: write it like [Variant \"brandubh\"]", excerpt(text)))
}

/// A line that waits while a variation of it is read.
struct Parent {
    line: Line,
    /// The `(` that left it.
    bracket: Span,
    errors_before: usize,
}

pub(super) struct MoveText<'a, 'r> {
    pub lexer: Lexer<'a>,
    pub record: &'r mut Record,
    /// The line being read.
    line: Line,
    parents: Vec<Parent>,
    numbering: Numbering,
    /// A move number that still waits for its move.
    number: Option<Span>,
    /// The latest result of the main line.
    ending: Option<Span>,
    /// The latest `;` comment on a line whose cells are parted by `;` too, and how many moves stand before it.
    last_cell: Option<(usize, Span)>,
    /// How many moves of the main line stand before the first error.
    stop: Option<usize>,
    errors: usize,
    plies: usize,
    notes: usize,
}

impl<'a, 'r> MoveText<'a, 'r> {
    /// `is_stopped` says that an error stands before the first move.
    pub fn new(lexer: Lexer<'a>, record: &'r mut Record, is_stopped: bool) -> MoveText<'a, 'r> {
        MoveText {
            lexer,
            line: std::mem::take(&mut record.line),
            record,
            parents: Vec::new(),
            numbering: Numbering::default(),
            number: None,
            ending: None,
            last_cell: None,
            stop: is_stopped.then_some(0),
            errors: 0,
            plies: 0,
            notes: 0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    pub fn has_moves(&self) -> bool {
        self.plies > 0
    }

    /// Whether no text follows `line`.
    pub fn is_last(&self, line: &TextLine) -> bool {
        TextLine::next(Lexer::new(self.lexer.text, line.end(), self.lexer.spelling)).kind == Kind::End
    }

    fn text(&self, span: Span) -> &'a str {
        &self.lexer.text[span.range()]
    }

    fn main_plies(&self) -> usize {
        self.parents.first().map_or(&self.line, |parent| &parent.line).plies.len()
    }

    pub fn read_all(&mut self) -> Result<(), Flaw> {
        self.read_line()?;
        while self.lexer.at < self.lexer.text.len() {
            self.lexer.move_to(self.lexer.at + 1);
            self.read_line()?;
        }
        Ok(())
    }

    /// Reads up to the end of a line. Fails only past a limit.
    pub fn read_line(&mut self) -> Result<(), Flaw> {
        loop {
            // A turn of Hept after a number in another spelling may stand in the wrong column.
            let may_skip_column = self.number.is_some() && self.lexer.spelling == Spelling::Hept;
            if self.ending.is_none() && !may_skip_column {
                self.read_plain_moves()?;
            }
            let (token, span) = self.lexer.next();
            if matches!(token, Token::LineEnd | Token::End) {
                self.lexer.move_to(span.start);
                return Ok(());
            }
            self.take(token, span.into())?;
        }
    }

    /// Takes plain moves for as long as there are any, and says where they end.
    #[inline(always)]
    fn read_run(&mut self, spelling: Spelling) -> Result<usize, Flaw> {
        let Lexer { text, mut at, .. } = self.lexer;
        while let Some(plain) = plain::next(text, at, spelling) {
            if let Some((value, span)) = &plain.number {
                self.move_number(*value, false, span.clone().into());
            }
            self.add_ply(plain.span.clone().into(), || plain.bare_ply())?;
            if let Some(ply) = self.line.plies.last_mut() {
                plain.add_claims(ply);
            }
            at = plain.span.end;
        }
        Ok(at)
    }

    /// Reads what the fast paths can: moves, and a result after them.
    #[inline(never)]
    fn read_plain_moves(&mut self) -> Result<(), Flaw> {
        let Lexer { text, at: start, spelling, .. } = self.lexer;
        // The usual game gets a loop of its own, which never asks for the spelling.
        let at = if spelling == Spelling::Tafl { self.read_run(Spelling::Tafl) } else { self.read_run(spelling) }?;
        if at == start {
            return Ok(());
        }
        self.lexer.move_to(at);
        if let Some((Kind::Result { first, .. }, length)) = text[at..].strip_prefix(' ').and_then(plain::line) {
            self.lexer.move_to(at + 1 + length);
            self.end(first, (at + 1..self.lexer.at).into())?;
        }
        Ok(())
    }

    fn take(&mut self, token: Token, span: Span) -> Result<(), Flaw> {
        if let Some(ending) = self.ending.filter(|_| !matches!(token, Token::Comment(_) | Token::Ending(_))) {
            let (word, result) = (excerpt(self.text(span)), excerpt(self.text(ending)));
            self.error(span, format!("`{word}` comes after `{result}`, which ends the game"));
            self.ending = None;
            if !matches!(token, Token::Move(_) | Token::Number { .. } | Token::Open) {
                return Ok(());
            }
        }
        match token {
            Token::Move(ply) if ply.claims.len() > limit::CLAIMS => {
                return Err(Flaw::too_large(span, limit::CLAIMS, "claims on one move"));
            }
            Token::Move(ply) => {
                if self.lexer.spelling == Spelling::Hept {
                    self.check_column(
                        span,
                        &['|', ',', ';'],
                        "is read as the turn of the side to move: write the turn before it",
                    );
                }
                self.add_ply(ply.span, || ply)?;
            }
            Token::Number { value, continued } => self.move_number(value, continued, span),
            Token::Ending(ending) => self.end(ending, span)?,
            Token::Comment(comment) => {
                self.check_comment(comment, span);
                self.add_comment(comment, span)?;
            }
            Token::Mark if !self.line.plies.is_empty() && self.number.is_none() => {
                let mark = self.text(span).into();
                self.line.last_notes().marks.push(mark);
                self.count_note(span)?;
            }
            Token::Open => self.open(span)?,
            Token::Close => self.close(span),
            Token::UnclosedComment => {
                let start = span.range().start;
                self.error((start..start + 1).into(), "this comment is never closed");
            }
            Token::BrokenTag => self.error(span, broken_tag(self.text(span), span).message),
            Token::Tag { .. } => self.error(span, "a tag cannot stand here"),
            Token::Slip => self.unreadable(span, moves::complaint(self.text(span), self.lexer.spelling)),
            _ => self.stray_words(span.range()),
        }
        Ok(())
    }

    /// The move is made once there is room for it, which spares a copy.
    #[inline(always)]
    fn add_ply(&mut self, span: Span, ply: impl FnOnce() -> Ply) -> Result<(), Flaw> {
        (self.plies, self.number) = (self.plies + 1, None);
        if self.plies > limit::PLIES {
            return Err(Flaw::too_large(span, limit::PLIES, "moves"));
        }
        self.line.plies.extend(std::iter::once_with(ply));
        Ok(())
    }

    #[cold]
    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.stop = self.stop.or(Some(self.main_plies()));
        self.errors += 1;
        self.record.add_flaw(Flaw::syntax(span, message));
    }

    /// Text that stands where a move could.
    pub fn unreadable(&mut self, span: Span, message: String) {
        self.number = None;
        if self.parents.is_empty() && self.errors < limit::FINDINGS {
            self.record.damage.slips.push(Slip { span, place: self.line.plies.len() });
        }
        self.error(span, message);
    }

    /// Words that follow one another are one error: `f1 jusqu'à f3`, `was better`.
    fn stray_words(&mut self, mut span: Range<usize>) {
        let mut ahead = self.lexer;
        while let (Token::Word | Token::Square | Token::Sign, next) = ahead.next() {
            (span.end, self.lexer) = (next.end, ahead);
        }
        let words = &self.lexer.text[span.clone()];
        let may_be_result = self.errors < limit::FINDINGS && words.len() < LONGEST_PROSE;
        let message = if may_be_result
            && Ending::of_field(words).is_some()
            && matches!({ self.lexer }.next().0, Token::Move(_) | Token::Number { .. })
        {
            format!("`{}` stands among the moves, but a result must come after the last one", excerpt(words))
        } else if words.ends_with(':') && matches!({ self.lexer }.next().0, Token::Move(_)) {
            format!("`{}` is no part of a move: the order of the moves shows whose they are", excerpt(words))
        } else if may_be_result && hidden::tells_result(words) {
            hidden::unclear_result(words)
        } else {
            moves::complaint(words, self.lexer.spelling)
        };
        self.unreadable(span.into(), message);
    }

    pub fn count_note(&mut self, span: Span) -> Result<(), Flaw> {
        self.notes += 1;
        if self.notes > limit::NOTES { Err(Flaw::too_large(span, limit::NOTES, "comments and marks")) } else { Ok(()) }
    }

    pub fn add_comment(&mut self, comment: &str, span: Span) -> Result<(), Flaw> {
        self.line.last_notes().add_comment(comment.trim());
        self.count_note(span)
    }

    #[inline]
    fn no_number_waits(&mut self) {
        if let Some(span) = self.number.take() {
            self.error(span, "this move number has no move after it");
        }
    }

    #[inline(always)]
    fn move_number(&mut self, value: u32, continued: bool, span: Span) {
        self.no_number_waits();
        self.number = Some(span);
        if self.parents.is_empty() {
            let number = MoveNumber { value, continued, span, place: self.line.plies.len(), expected: None };
            self.numbering.take(number, self.record);
        }
    }

    pub fn end(&mut self, ending: Ending, span: Span) -> Result<(), Flaw> {
        if !self.parents.is_empty() {
            // A variation has no result of its own.
            self.number = None;
            return self.add_comment(self.text(span), span);
        }
        match (ending, self.ending) {
            (Ending::Declared(_), _) => self.no_number_waits(),
            (Ending::Stop(_, None), Some(last)) if side_named(self.text(last)).is_some() => {
                let (side, verb) = (self.text(last), excerpt(self.text(span)));
                if self.lexer.text[last.range().end..span.range().start].contains(['\n', ';', ','])
                    || verb.starts_with('(')
                {
                    self.error(
                        span,
                        format!("`{side}` may be the winner, or go with `{verb}`: write the two together, or the winner last"),
                    );
                }
            }
            (Ending::Stop(_, None), None) => {
                self.check_column(span, &['|', ',', ';', '\t'], "is read as said of the side to move: name the side");
            }
            (Ending::Stop(..), _) => {}
        }
        (self.ending, self.number) = (Some(span), None);
        match self.stop {
            None => self.record.end_with(ending, span),
            Some(_) => self.record.damage.endings.push((ending, span)),
        }
        self.count_note(span)
    }

    fn open(&mut self, bracket: Span) -> Result<(), Flaw> {
        self.no_number_waits();
        if self.parents.len() == limit::DEPTH {
            return Err(Flaw::too_large(bracket, limit::DEPTH, "variations inside one another"));
        }
        let errors_before = self.errors;
        if self.line.plies.is_empty() {
            self.error(bracket, "a variation needs a move before it, to replace");
        }
        self.parents.push(Parent { line: std::mem::take(&mut self.line), bracket, errors_before });
        Ok(())
    }

    fn close(&mut self, bracket: Span) {
        self.no_number_waits();
        let Some(parent) = self.parents.pop() else { return self.error(bracket, "this `)` closes no variation") };
        let variation = std::mem::replace(&mut self.line, parent.line);
        match (self.errors == parent.errors_before, variation.plies.is_empty()) {
            (true, false) => self.line.last_notes().variations.push(variation),
            (true, true) => self.error(bracket, "this variation has no move"),
            (false, _) => {}
        }
    }

    /// Gives the record its main line.
    pub fn finish(mut self) {
        self.no_number_waits();
        self.check_last_cell();
        if let Some(parent) = self.parents.last() {
            self.error(parent.bracket, "this variation is never closed");
        }
        self.record.line = self.parents.into_iter().next().map_or(self.line, |parent| parent.line);
        if self.lexer.spelling == Spelling::Hept && self.stop.is_none() {
            self.numbering.check_rows(self.record);
        }
        self.numbering.finish(self.record);
        if let Some(stop) = self.stop {
            self.record.damage.plies = self.record.line.plies.split_off(stop);
        }
    }
}
