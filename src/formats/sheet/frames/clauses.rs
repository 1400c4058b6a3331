//! The words between the pieces of notation. Each clause adds to the move before it, or is a stray, or is a remark.
//!
//! A word is *spent* if canonical form says all that it does. Where any is not, the words are kept as a remark.

use std::ops::Range;

use super::names::is_capitalised_name;
use super::state::{LineFrames, SPELLING, WORDY, is_spelling};
use super::{fields, play};
use crate::formats::sheet::fact::{Fact, Sequel, Stray};
use crate::game::Move;
use crate::hept::{self, Action};
use crate::record::Ply;
use crate::words::meaning::*;
use crate::words::{self, Term, all_meanings, has, is_some, span_of, until};

/// One clause of some words.
struct Clause<'t, 'a> {
    before: &'t [Term<'a>],
    terms: &'t [Term<'a>],
    after: &'t [Term<'a>],
    /// The words lead to a move.
    is_lead: bool,
    follows_capture: bool,
}

impl Clause<'_, '_> {
    /// The side in `f1-f3 (Black)`.
    fn bracketed_side(&self) -> Option<crate::Side> {
        let is_bracketed = matches!(self.before, [open] if open.is(OPEN));
        let is_only_side = self.terms.iter().all(|term| term.is(SIDE | ARTICLE));
        self.terms.iter().find_map(Term::side).filter(|_| is_bracketed && is_only_side && !self.is_lead)
    }

    /// Whether it is a move's first letter and no more, as where a sheet is cut off.
    fn is_stub(&self) -> bool {
        let word = match self.terms {
            [word] => word,
            [side, colon, word] if side.is(SIDE) && colon.is(COLON) => word,
            _ => return false,
        };
        let is_sign = word.is(SIDE | KNOB | TAKES | YES | NOT);
        matches!(word.text.as_bytes(), [b'a'..=b's']) && !is_sign && !self.is_lead && self.after.is_empty()
    }

    /// `Black does nothing`, which is no spelling of a pass.
    fn tells_of_pass(&self) -> bool {
        matches!(self.terms, [side, verb] if side.is(SIDE) && verb.is(PASS))
    }

    /// `Ann places a peg` or `places in the middle`, which names no hole.
    fn tells_of_turn(&self) -> bool {
        let action = until(self.terms, TO | HOW);
        let has_name = action.len() < self.terms.len() && action.first().is_some_and(is_capitalised_name);
        let is_of_action = |term: &Term| term.is(SIDE | play::VERB | ARTICLE | PIECE | TWO);
        action[usize::from(has_name)..].iter().all(is_of_action)
            && self.before.is_empty()
            && (has(action, PLACES | SWAPS) || has(action, GOES) && has(action, PIECE))
    }

    /// Whether a `+` adds it to the turn before. Only the knob can be added to one.
    fn is_added(&self, text: &str) -> bool {
        let follows_plus = text[..self.terms[0].span.start].trim_end_matches(' ').ends_with(" +");
        follows_plus && !has(self.terms, COMMON | NUMBER | OUTCOME | SIDE)
    }

    /// `f1-f3 (not played)`
    fn denies_move(&self) -> bool {
        matches!(self.terms, [word] if word.says(Nuance::Unplayed)) && !has(self.before, SENTENCE_END | CELL)
    }

    fn is_asked(&self) -> bool {
        is_some(self.after.iter().find(|term| term.is(SENTENCE_END)), QUESTION)
    }

    /// Whether it speaks of one square, as `the threat on e3` does, and tells of no move to it.
    fn only_mentions_square(&self) -> bool {
        let terms = self.terms;
        let has_words = terms.iter().filter(|term| !term.is(NO_RESULT)).count() > 1 || has(self.before, OPEN);
        let has_way = terms.array_windows().any(|[to, square]| to.is(TO | FROM | GOES) && square.is(SQUARE));
        let leads_there = has_way && has(terms, GOES | PLACES | PIECE | SIDE);
        let mut squares = terms.iter().filter(|term| term.is(SQUARE));
        let has_one_square = squares.next().is_some_and(|square| !square.is(UNKNOWN)) && squares.next().is_none();
        has_words && !leads_there && has_one_square
    }
}

impl<'a> LineFrames<'a, '_> {
    /// Reads words that follow a piece of notation, or have a line to themselves.
    pub fn words(&mut self, terms: &[Term<'a>]) {
        let known = self.line.facts.len();
        if let Some(remark) = self.read_words(terms, false) {
            self.line.facts.insert(known, remark);
        }
    }

    /// Reads the words that lead to a move. Their remark is given back, to follow that move.
    pub fn lead(&mut self, terms: &[Term<'a>]) -> Option<(Fact<'a>, Range<usize>)> {
        self.read_words(terms, true)
    }

    fn read_words(&mut self, terms: &[Term<'a>], is_lead: bool) -> Option<(Fact<'a>, Range<usize>)> {
        let (text, known) = (self.setting.text, self.line.facts.len());
        self.line.facts.extend(self.missing_turn(terms));
        if terms.iter().all(|term| term.is(PUNCTUATION)) {
            return None;
        }
        let is_spent = |term: &Term| term.is(PUNCTUATION | AND) || is_lead && is_spelling(term, SPELLING);
        let mut is_spent: Vec<bool> = terms.iter().map(is_spent).collect();
        let tells_result = has(terms, RESULT | OUTCOME | SCORE | NO_RESULT);
        let may_end_game = if is_lead {
            fields::read_lead(text, terms, self.has_moves(), &mut self.line.facts);
            // A report may begin with the result: `Ann beat Bo after f1-f3 …`.
            let is_report = has(terms, BEATS) || has(terms, OUTCOME) && is_some(terms.last(), COLON);
            if self.has_moves() { tells_result } else { is_report && has(terms, SIDE) }
        } else {
            let is_only_fields =
                fields::read(text, terms, self.speaker.as_ref(), self.has_moves(), &mut self.line.facts);
            tells_result || has(terms, HINT) || !is_only_fields
        };
        if may_end_game {
            self.results(terms, &mut is_spent);
        }
        self.clauses(terms, is_lead, &mut is_spent);
        self.line.facts[known..].sort_by_key(|(_, span)| span.start);
        is_spent.contains(&false).then(|| remark(text, terms)).flatten()
    }

    fn clauses(&mut self, words: &[Term], is_lead: bool, is_spent: &mut [bool]) {
        let (mut start, mut follows_capture) = (0, false);
        for terms in words.split(|term| term.is(CLAUSE_END)) {
            let (place, span) = (start..start + terms.len(), span_of(terms));
            start = place.end + 1;
            if terms.is_empty() {
                continue;
            }
            let (before, after) = (&words[..place.start], &words[place.end..]);
            let clause = Clause { before, terms, after, is_lead, follows_capture };
            let fact = self.meaning_for_play(&clause).or_else(|| self.stray_square(&clause).map(Fact::Stray));
            follows_capture = matches!(fact, Some(Fact::Sequel(Sequel { captures: Some(_), .. })));
            if let Some(Fact::Sequel(_)) = fact {
                for (term, is_spent) in terms.iter().zip(&mut is_spent[place]) {
                    *is_spent |= is_spelling(term, SPELLING | NUMBER) && !term.is(AGAINST);
                }
                // A side in brackets is the mover, and not the winner.
                self.line.facts.retain(|(fact, own)| !(matches!(fact, Fact::Result { .. }) && *own == span));
            }
            self.line.facts.extend(fact.map(|fact| (fact, span)));
        }
    }

    /// What a clause adds to the move before it, or the doubt that it casts on the moves.
    fn meaning_for_play(&self, clause: &Clause) -> Option<Fact<'a>> {
        let terms = clause.terms;
        let is_unsure = has(terms, UNSURE) && (self.has_own_move || terms.len() == 1 || has(terms, KNOB));
        let defines = |term: &Term| term.text == "=" || term.is(MEANS);
        // In `(r) = turns`, the sign and its sense are a clause each.
        let next = terms[1..].iter().chain(clause.after).find(|term| !term.is(CLOSE));
        let is_defined = next.is_some_and(defines) || terms[0].text == "*" && terms.len() > 1;
        let explains_sign = |(fact, sign): &(Fact, Range<usize>)| {
            matches!(fact, Fact::Legend { .. }) && (*sign == terms[0].span && is_defined || defines(&terms[0]))
        };
        if !self.has_own_move && self.line.facts.iter().any(explains_sign) {
            None
        } else if has(terms, UNDO) || is_unsure || self.follows_move && clause.denies_move() {
            Some(Fact::Stray(Stray::Doubtful))
        } else if let Some(side) = clause.bracketed_side().filter(|_| self.follows_move) {
            Some(Fact::Sequel(Sequel { mover: Some(side), ..Sequel::default() }))
        } else if clause.is_stub() && self.has_moves() && !has(clause.before, WORDY) {
            Some(Fact::Stray(Stray::Slip))
        } else if self.is_hept() {
            self.meaning_for_hept(clause)
        } else if self.has_own_move
            && matches!(terms, [word] if word.is_strange() && word.text.contains(char::is_numeric))
        {
            Some(Fact::Stray(Stray::Slip))
        } else {
            self.captures(clause).map(Fact::Sequel)
        }
    }

    fn meaning_for_hept(&self, clause: &Clause) -> Option<Fact<'a>> {
        let (terms, knob_in_doubt) = (clause.terms, Fact::Stray(Stray::Knob));
        let is_unknown_sign = || {
            let is_result = all_meanings(terms) == NO_RESULT && !self.is_glued(&terms[0]);
            let is_in_talk = !self.has_own_move
                && has(clause.before, WORDY | OUTCOME)
                && matches!(terms, [word] if !word.is(LETTER));
            !is_result && !is_in_talk && terms.iter().any(|term| play::may_be_of_hept(term, terms))
        };
        // A lost turn shows in the sides of those after it, if they are named. But its knob would go to the turn before.
        let would_hide_loss = self.setting.has_nameless_turns || self.has_moves() && has(clause.after, KNOB);
        if self.may_be_mistyped_turn(clause) || self.has_moves() && clause.tells_of_pass() {
            Some(Fact::Stray(Stray::Slip))
        } else if would_hide_loss && !self.has_own_move && clause.tells_of_turn() {
            Some(Fact::Stray(Stray::Doubtful))
        } else if clause.is_asked() && has(terms, KNOB) {
            // A question beside a turn casts doubt on it. On a line of its own it is about the game.
            self.follows_move.then_some(knob_in_doubt)
        } else if clause.is_lead {
            // Where the turn before has no label, the sign in `b3 T c4` is none either.
            let is_after_turn = self.follows_move && self.latest_mover.is_none() && terms.len() == 1;
            (has(terms, KNOB) && !has(terms, TURN) || is_after_turn && is_unknown_sign()).then_some(knob_in_doubt)
        } else if self.follows_move && has(terms, DITTO) && terms.len() <= 3 || self.may_skip_turn(clause) {
            Some(knob_in_doubt)
        } else if !self.has_moves() || has(terms, SQUARE) {
            None
        } else if has(terms, KNOB) {
            self.meaning_for_knob(clause)
        } else {
            (is_unknown_sign() || self.follows_move && clause.is_added(self.setting.text)).then_some(knob_in_doubt)
        }
    }

    fn meaning_for_knob(&self, clause: &Clause) -> Option<Fact<'a>> {
        let in_doubt = Some(Fact::Stray(Stray::Knob));
        // A table on its side has a row with an answer for each turn.
        let answers = clause.after.iter().filter(|term| term.is(YES | NOT | KNOB));
        if !self.has_own_move && answers.count() > 1 && has(clause.after, PAUSE | CELL) {
            return in_doubt;
        }
        let Some(turn) = play::knob(clause.terms, !self.follows_move) else {
            return in_doubt.filter(|_| self.latest_turn().is_some_and(|turn| turn.knob));
        };
        let is_field = is_some(clause.terms.last(), COLON);
        // A form's answer may stand outside the clause: `knob (no)`, `knob: -`, `knob yes/no`.
        match clause.after {
            [sign, no, rest @ ..]
                if !sign.is(CELL) && no.is(NOT) && rest.first().is_none_or(|next| next.is(CLAUSE_END)) =>
            {
                in_doubt.filter(|_| !["(", "-"].contains(&sign.text))
            }
            [stroke, ..] if is_field && stroke.is(DASH) => None,
            after if is_field && after.first().is_none_or(|sign| sign.text != "+") => in_doubt,
            _ if self.opens_next_turn(clause) || self.is_prefix(clause) => in_doubt,
            _ => Some(turn),
        }
    }

    /// In `2. turns` and `turns, then a5`, the knob is not that of the turn before.
    fn opens_next_turn(&self, clause: &Clause) -> bool {
        let latest = self.line.facts.iter().rfind(|(fact, _)| matches!(fact, Fact::Number { .. } | Fact::Move { .. }));
        let leads_on = self.has_own_move && clause.before.is_empty() && has(until(clause.after, !CLAUSE_END), AND);
        latest.map_or(leads_on, |(fact, _)| matches!(fact, Fact::Number { .. }))
    }

    /// Whether it is a sign that touches only the next turn, as in `b3 @c4`.
    fn is_prefix(&self, clause: &Clause) -> bool {
        let text_after = |sign: &Term| &self.setting.text[sign.span.end..];
        matches!(clause.terms, [sign] if !self.is_glued(sign) && text_after(sign).starts_with(char::is_alphabetic))
    }

    /// The turn that the line's facts end in.
    fn latest_turn(&self) -> Option<hept::Move> {
        match self.line.facts.last()? {
            (Fact::Move { ply: Ply { mv: Move::Hept(turn), .. }, .. }, _) => Some(*turn),
            _ => None,
        }
    }

    /// In `skips turn` and `skips the knob`, that need not be a turn of the knob.
    fn may_skip_turn(&self, clause: &Clause) -> bool {
        let follows_pass = self.latest_turn() == Some(hept::Move { action: Action::Pass, knob: false });
        let is_object = is_some(clause.terms.first(), ARTICLE) || clause.terms.iter().all(|term| term.is(TURN));
        follows_pass && clause.before.is_empty() && is_object && has(clause.terms, KNOB)
    }

    /// A turn of Hept is so short that a slip can make a word of it (`pss`, `cl`), and nothing would show its loss.
    fn may_be_mistyped_turn(&self, clause: &Clause) -> bool {
        let [word] = clause.terms else { return false };
        let is_among_turns = self.has_own_move && clause.before.is_empty() && clause.after.is_empty();
        let is_short = word.text.len() == 2 && (self.has_own_move || self.has_moves());
        // `2` or `be` for `b2`, where a row has room for a turn.
        let is_like_hole = matches!(word.text.as_bytes(), [b'1'..=b'9'] | [b'a'..=b'c', b'a'..=b'z']);
        let fills_row = is_among_turns && is_like_hole && self.line.moves() == 1 && !word.is(AND);
        fills_row || word.is_strange() && (is_among_turns || is_short || words::resembles(word.text, PASS))
    }

    fn captures(&self, clause: &Clause) -> Option<Sequel> {
        let (terms, has_square) = (clause.terms, has(clause.terms, SQUARE));
        // Away from its move, a capture on no square may be that of the next move.
        let is_placed = has_square || self.follows_move && !has(clause.before, SENTENCE_END);
        let goes_on = clause.follows_capture && has_square && terms.iter().all(|term| term.is(SPELLING));
        let is_capture = !clause.is_lead && self.has_moves() && is_placed && (has(terms, TAKES) || goes_on);
        is_capture.then(|| play::captures(terms)).flatten()
    }

    fn stray_square(&self, clause: &Clause) -> Option<Stray> {
        let is_tafl = !self.is_hept();
        let is_stray = has(clause.terms, SQUARE) || is_tafl && all_meanings(clause.terms) == PASS;
        is_stray.then(|| if is_tafl && clause.only_mentions_square() { Stray::Mention } else { Stray::Square })
    }
}

/// Some words without the signs at their edges.
fn remark<'a>(text: &'a str, terms: &[Term]) -> Option<(Fact<'a>, Range<usize>)> {
    let is_edge = |term: &Term| term.is(PAUSE | CELL | COLON | DASH) || term.is_put_in();
    let first = terms.iter().position(|term| !is_edge(term) && !term.is(STOP | CLOSE))?;
    let last = terms.iter().rposition(|term| !is_edge(term) && !term.is(OPEN))?;
    let span = span_of(terms.get(first..=last)?);
    Some((Fact::Remark(&text[span.clone()]), span))
}
