//! Walks a line and takes the notation's own pieces: numbers, moves, marks, brackets, tags and comments.

use std::ops::Range;

use super::state::{LineFrames, SPELLING, WORDY, is_spelling};
use super::{fields, play, results};
use crate::formats::moves::Spelling;
use crate::formats::sheet::fact::{Fact, Form, Stray};
use crate::formats::sheet::lexer::{tag_pair, terms_of};
use crate::record::Ply;
use crate::record::sentence::{self, Told};
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, span_of, until};

/// So many brackets and comments are looked past, for what a bracket holds.
const MOST_OPENINGS: usize = 8;

impl<'a> LineFrames<'a, '_> {
    pub fn notation(&mut self, terms: &[Term<'a>]) {
        let (mut words_start, mut at) = (0, 0);
        while at < terms.len() {
            let words = &terms[words_start..at];
            let Some((length, fact)) = self.piece(&terms[..at], words, &terms[at..]) else {
                at += 1;
                continue;
            };
            let (own, after) = terms[at..].split_at(length);
            if !matches!(fact, Fact::Move { .. }) {
                self.words(words);
            }
            match fact {
                Fact::Move { ply, .. } => self.add_move(ply, words, own, after),
                Fact::Comment(comment) => self.add_comment(comment, span_of(own), at == 0),
                Fact::Number { .. } => {
                    let last = own.iter().rposition(|term| !term.is(CELL | PAUSE)).unwrap_or(0);
                    self.add(fact, span_of(&own[..=last]));
                }
                _ => self.add(fact, span_of(own)),
            }
            at += length;
            words_start = at;
        }
        self.words(&terms[words_start..]);
    }

    /// The piece of notation that `rest` starts with, and how many terms it takes. `before` is the line up to it,
    /// and `words` the end of that, since the last piece.
    fn piece(&mut self, before: &[Term<'a>], words: &[Term<'a>], rest: &[Term<'a>]) -> Option<(usize, Fact<'a>)> {
        let (term, taken) = (&rest[0], |after: &[Term]| rest.len() - after.len());
        if let Some((after, number)) = play::number(before, rest, self.has_moves()) {
            // The number takes the closing bracket of `(3)`.
            if is_some(before.last(), OPEN) && has(&rest[..taken(after)], CLOSE) {
                self.asides = self.asides.saturating_sub(1);
            }
            return Some((taken(after), number));
        } else if let Some((after, ply)) = play::action(words, rest, self.setting.spelling, self.has_moves()) {
            return Some((taken(after), Fact::Move { ply, label: None }));
        }
        let fact = match term.text {
            _ if term.is(TAG) => tag_pair(term.text).map(|(_, (name, value))| Fact::Tag { name, value }).ok()?,
            _ if term.is(UNCLOSED) => Fact::Stray(Stray::Unclosed),
            _ if term.is(SLIP) => Fact::Stray(Stray::Slip),
            // On a line of its own, it stands for a turn that nobody remembers.
            "?" | "??" | "???" if self.is_hept() && before.is_empty() && self.has_moves() => Fact::Stray(Stray::Slip),
            _ if term.is(MARK) => Fact::Mark,
            text if term.is(COMMENT) => {
                let in_braces = text.strip_prefix('{').and_then(|inside| inside.strip_suffix('}'));
                Fact::Comment(in_braces.unwrap_or(&text[1..]))
            }
            "(" => self.open_bracket(words, term, &rest[1..])?,
            ")" => self.close_bracket(words)?,
            _ => return None,
        };
        Some((1, fact))
    }

    fn open_bracket(&mut self, words: &[Term], bracket: &Term, rest: &[Term]) -> Option<Fact<'a>> {
        // A script has `send("f1-f3")`.
        let is_call = self.is_glued(bracket) && self.setting.text[bracket.span.end..].starts_with(['"', '\'', ')']);
        let is_variation = self.asides == 0 && !is_call && self.opens_variation(words, rest);
        *if is_variation { &mut self.variations } else { &mut self.asides } += 1;
        is_variation.then_some(Fact::Open)
    }

    fn close_bracket(&mut self, words: &[Term]) -> Option<Fact<'a>> {
        // A variation may have been opened on an earlier line, but `:)` closes none.
        let may_close = self.has_moves() && !is_some(words.last(), COLON | PAUSE | DASH | WORDY);
        let is_variation = self.asides == 0 && (self.variations > 0 || may_close);
        let depth = if is_variation { &mut self.variations } else { &mut self.asides };
        *depth = depth.saturating_sub(1);
        is_variation.then_some(Fact::Close)
    }

    /// Whether a bracket between these `words` and `rest` holds other moves than were played.
    fn opens_variation(&self, words: &[Term], rest: &[Term]) -> bool {
        let rest =
            &rest[rest.iter().take(MOST_OPENINGS).take_while(|term| term.is(COMMENT) || term.text == "(").count()..];
        let count = |meanings| rest.iter().filter(|term| term.is(meanings)).count();
        // The line may be wrapped between the number and its move.
        let leads_to_move = |after: &[Term]| after.first().map_or(count(CLOSE) == 0, |next| next.is(MOVE));
        let is_numbered = play::number(&[], rest, false).is_some_and(|(after, _)| leads_to_move(after));
        match rest.first() {
            _ if is_some(words.last(), COLON) => false,
            // `(3) f1-f3` only numbers a move, unless a second bracket closes it.
            _ if is_numbered && is_some(rest.get(1), CLOSE) => {
                words.is_empty() && self.has_moves() && count(CLOSE) > count(OPEN) + 1
            }
            _ if is_numbered => true,
            Some(next) if self.is_hept() && next.is(MOVE | SLIP) => next.is(MOVE) && !has(until(rest, CLOSE), WORDY),
            // `White brings the king out (e5-e4)` tells of a move that was played.
            Some(next) if next.is(MOVE | SLIP) => !has(words, SIDE | GOES | ME) || has(words, SUPPOSED),
            next => next.is_none_or(|next| next.is(CLOSE | COMMENT) || next.text == "("),
        }
    }

    /// `own` are the move's terms, and `words` those between the last piece and it.
    fn add_move(&mut self, mut ply: Ply, words: &[Term<'a>], own: &[Term<'a>], after: &[Term]) {
        let (sequel, lead) = words.split_at(self.start_of_lead(words));
        let (mover, span) = (self.mover(words, lead, after), span_of(own));
        if let Some(stray) = self.doubt(&ply, words, lead, mover.is_some(), after) {
            self.words(words);
            // The words that were not understood are about the move, and not about the result.
            let is_in_lead = |own: &Range<usize>| !lead.is_empty() && own.end == span_of(lead).end;
            self.line
                .facts
                .retain(|(fact, own)| !(matches!(fact, Fact::Result { told: Told::Hint, .. }) && is_in_lead(own)));
            self.add(Fact::Stray(stray), span.clone());
        } else {
            self.words(sequel);
            let remark = self.lead(lead);
            let mover = mover.filter(|mover| !self.only_reports(mover, words, after));
            let side = mover.as_ref().and_then(Term::side);
            if side.is_some() {
                ply.notes_mut().mover = side;
            }
            let label = mover.as_ref().filter(|_| side.is_none()).map(|mover| mover.text);
            (self.follows_move, self.latest_mover, self.speaker) = (true, mover, None);
            self.add(Fact::Move { ply, label }, span.clone());
            self.line.facts.extend(remark);
        }
        // `d6 all the way to d10` says more than `d6-d10`.
        if own.len() > 2 && own.iter().any(|term| !is_spelling(term, SPELLING | MOVE | HAS)) {
            self.add(Fact::Remark(&self.setting.text[span.clone()]), span);
        }
    }

    /// A comment in braces is never read. One that runs to the end of its line may be a heading, or hide something.
    fn add_comment(&mut self, comment: &'a str, span: Range<usize>, starts_line: bool) {
        self.add(Fact::Comment(comment), span.clone());
        let sign = self.setting.text.as_bytes()[span.start];
        if sign == b'{' {
            let is_json = comment.trim_start().starts_with('"') && comment.contains("\":");
            let has_move = || terms_of(comment, Spelling::Tafl).any(|term| term.is(MOVE | UNCLOSED));
            if comment.contains('{') || is_json && has_move() {
                self.add(Fact::Stray(Stray::InComment), span);
            }
            return;
        }
        let bare = comment.trim_start_matches(['#', ';']);
        let start = span.end - bare.len();
        let placed = |term: Term<'a>| Term { span: start + term.span.start..start + term.span.end, ..term };
        let terms = terms_of(bare, self.setting.spelling).filter(|term| term.text != "}");
        let terms: Vec<Term> = terms.take(100).map(placed).collect();
        if sign == b'#' && starts_line {
            fields::read(self.setting.text, &terms, None, self.has_moves(), &mut self.line.facts);
        } else if !starts_line && self.may_be_play(&terms) {
            self.add(Fact::Stray(Stray::InComment), span.clone());
        }
        if sign != b'%' && (!sentence::statements(&terms).is_empty() || results::has_mistyped_outcome(&terms)) {
            self.add(Fact::Result { told: Told::Hint, form: Form::Wordy }, span);
        }
    }

    /// Whether the terms of a comment may have been meant as part of the game.
    fn may_be_play(&self, terms: &[Term]) -> bool {
        let is_asserted = !has(terms, SUPPOSED | NOT) || terms.len() == 1;
        let is_of_hept = || has(terms, KNOB) || terms.iter().any(|term| play::may_be_of_hept(term, terms));
        is_asserted && (has(terms, MOVE | SLIP) || is_some(terms.first(), SQUARE) || self.is_hept() && is_of_hept())
    }
}
