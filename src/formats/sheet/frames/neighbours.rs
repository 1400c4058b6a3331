//! The meanings that only a term's neighbours show, on its line or on those above.

use std::ops::Range;

use super::form::FormReader;
use super::names;
use super::state::Setting;
use super::whole_names::{is_surname, mark_small_names};
use crate::formats::moves::Spelling;
use crate::formats::sheet::fact::{Fact, Form};
use crate::formats::sheet::roster::Answer;
use crate::record::sentence::{Told, is_even_score};
use crate::record::{Ending, tag};
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, since, span_of, until};

/// A swap needs two pegs on the board.
const TURNS_BEFORE_SWAP: usize = 2;

/// What a line leaves for those after it.
#[derive(Clone, Default)]
pub(crate) struct Memory<'a> {
    /// From a line that has only a name, as a chat puts above each message.
    speaker: Option<Term<'a>>,
    /// A star has been a bullet, so the next is no result either.
    has_bullets: bool,
    form: FormReader,
    /// No move has been made since.
    is_draw_offered: bool,
    /// Those of Hept so far.
    turns: usize,
    /// A stroke has followed a turn that is too early to be a swap.
    strokes_part_turns: bool,
}

impl<'a> Memory<'a> {
    pub fn has_speaker(&self) -> bool {
        self.speaker.is_some()
    }

    /// In a chat, a side alone is who speaks next.
    pub fn read_form(&mut self, setting: Setting<'a>, terms: &mut [Term]) -> Vec<Answer<'a>> {
        if self.has_speaker() { Vec::new() } else { self.form.read_line(setting, terms) }
    }

    /// Takes note of a line of moves that was read without the frames.
    pub fn pass_moves(&mut self, moves: usize) {
        self.is_draw_offered = false;
        self.turns += moves;
    }

    /// `b3/c4` is a swap, unless the sheet has parted its first turns so.
    pub(super) fn find_swaps(&mut self, terms: &mut [Term]) {
        for at in 0..terms.len() {
            self.turns += usize::from(terms[at].is(MOVE));
            let (before, [stroke @ Term { text: "/", .. }, next, ..]) = terms.split_at_mut(at) else { continue };
            self.strokes_part_turns |= (1..=TURNS_BEFORE_SWAP).contains(&self.turns);
            let is_hole = |term: &Term| term.is(MOVE) && !term.text.contains(['-', '<']);
            let follows_hole = before.last().is_some_and(|last| is_hole(last) && last.touches(stroke));
            if follows_hole && is_hole(next) && stroke.touches(next) && !self.strokes_part_turns {
                stroke.meanings |= SWAPS;
            }
        }
    }

    /// Takes out a list's bullet, or its letter such as `a)`.
    pub(super) fn drop_bullet(&mut self, terms: &mut Vec<Term>, has_moves: bool) {
        let [first, next, rest @ ..] = &terms[..] else { return };
        let is_loose_star = first.is(NO_RESULT) && !first.touches(next) && !next.is(COMMENT | PUNCTUATION | MEANS);
        let is_letter = first.text.len() == 1 && !first.is(NUMBER | SIDE | PUNCTUATION);
        if is_loose_star && (self.has_bullets || !has_moves || !has(terms, MOVE)) {
            self.has_bullets = true;
            terms.remove(0);
        } else if is_letter && next.text == ")" && !rest.is_empty() {
            terms.drain(..2);
        }
    }

    /// A draw that one sentence offers and a later one accepts.
    pub(super) fn agreed_draw(&mut self, terms: &mut [Term]) -> Option<(Fact<'a>, Range<usize>)> {
        // Where there is an offer to take, `I took it` is no win.
        if self.is_draw_offered || has(terms, DRAW | OFFER) {
            terms.iter_mut().filter(|term| term.is(ACCEPT)).for_each(|term| term.meanings &= !WINS);
        }
        let (first, rest) = terms.split_at(terms.split_inclusive(|term| term.is(SENTENCE_END)).next()?.len());
        if has(first, DRAW) && has(rest, ACCEPT) && !rest.iter().any(Term::is_strange) {
            return self.take_talk_of_draw(first).or_else(|| self.take_talk_of_draw(rest));
        }
        self.take_talk_of_draw(terms)
    }

    fn take_talk_of_draw(&mut self, terms: &[Term]) -> Option<(Fact<'a>, Range<usize>)> {
        let answer = since(terms, COLON);
        let says_yes = is_some(answer.first(), AGREES)
            || answer.iter().take(3).any(|term| term.is(ACCEPT | YES) && term.text.len() > 1);
        let is_agreed =
            self.is_draw_offered && says_yes && !has(terms, NOT | MOVE | OUTCOME | OFFER | QUESTION | SUPPOSED);
        let is_offer = has(terms, DRAW) && has(terms, QUESTION | OFFER) && !has(terms, ACCEPT | OR);
        let is_still_open = self.is_draw_offered && !has(terms, MOVE | NOT | OFFER) && !is_agreed;
        self.is_draw_offered = is_offer || is_still_open;
        is_agreed.then(|| (Fact::Result { told: Told::Ending(Ending::DRAWN), form: Form::Wordy }, span_of(answer)))
    }

    /// Who says the line. Where that is a player, `I` and `you` get their sides.
    pub(super) fn speaker(&mut self, setting: Setting<'a>, terms: &mut [Term<'a>]) -> Option<Term<'a>> {
        if let Some(name) = names::speaker_alone(setting.text, terms, self.speaker.is_some() || !setting.has_moves) {
            // A form that is left blank has `White:` directly under `Black:`.
            let is_blank_field = |above: &Term| !setting.has_moves && names::is_side_word(above);
            self.speaker = Some(name).filter(|_| !self.speaker.as_ref().is_some_and(is_blank_field));
            for term in terms.iter_mut() {
                term.meanings = if names::is_side_word(term) { FILLER } else { COMMON };
            }
        }
        // In a quoted mail, `I` is not the one who signs.
        if terms.first().is_some_and(|first| first.text == ">") {
            terms.iter_mut().filter(|term| term.is(ME | YOU)).for_each(|term| term.meanings = SOMEBODY);
        }
        let speaker = names::speaker(setting.text, terms).or_else(|| self.speaker.clone())?;
        if let Some(side) = speaker.side().filter(|_| speaker.is(NAME)) {
            for term in terms.iter_mut().filter(|term| term.is(ME | YOU)) {
                let own = if term.is(ME) { side } else { !side };
                term.meanings = term.meanings & !SIDE | NAME | words::meaning_of(own);
            }
        }
        Some(speaker)
    }
}

/// Takes out the stars around italics.
pub(super) fn drop_italics(terms: &mut Vec<Term>) {
    let opens = |terms: &[Term], at: usize| {
        let (star, next) = (&terms[at], &terms[at + 1]);
        let is_apart = at == 0 || !terms[at - 1].touches(star) || terms[at - 1].is(PUNCTUATION);
        star.is(NO_RESULT) && is_apart && star.touches(next) && !next.is(PAUSE | CLOSE | COLON)
    };
    while let Some(open) = (0..terms.len().saturating_sub(1)).find(|&at| opens(terms, at))
        && let Some(length) = terms[open + 1..].iter().position(|term| term.is(NO_RESULT))
    {
        terms.remove(open + 1 + length);
        terms.remove(open);
    }
}

/// On a form, a question and its answer are a label and its value: `Who won? Ann`.
fn is_answered(before: &[Term], after: &[Term]) -> bool {
    const LONGEST_ANSWER: usize = 5;
    let question = since(before, SENTENCE_END | MOVE | SQUARE);
    let answer: Vec<&Term> = after.iter().filter(|term| !term.is(PUNCTUATION)).collect();
    let has_answer = (1..=LONGEST_ANSWER).contains(&answer.len()) && !has(after, QUESTION);
    let asks_whether = has(question, OUTCOME & !VICTORY | OR);
    let is_yes_or_no = matches!(answer[..], [word] if word.is(YES | NOT));
    has_answer && !asks_whether && !question.is_empty() && (is_yes_or_no || !has(question, KNOB | TAKES))
}

/// Whether the word at `at` is the label of a player or a colour, as in `Opening: Ann`. `Opening: Russian` names neither.
fn labels_player(terms: &[Term], at: usize) -> bool {
    let starts_field =
        terms[..at].last().is_none_or(|last| last.is(CLAUSE_END) || last.span.end + 1 < terms[at].span.start);
    let [sign, rest @ ..] = &terms[at + 1..] else { return false };
    let value = until(rest, CLAUSE_END);
    let is_of_player =
        |term: &Term| term.is(NAME | ARTICLE) || words::is_colour(term.text.trim_end_matches(['s', 'S']));
    starts_field
        && (sign.is(COLON | CELL | DASH) || sign.text == ";")
        && has(value, SIDE)
        && value.iter().all(is_of_player)
}

/// Whether the word at `at` labels what did not happen in this game, as `Analysis:` does. So does a `Variante` of moves.
fn labels_other_play(terms: &[Term], at: usize) -> bool {
    let (word, after) = (&terms[at], until(&terms[at + 1..], CLAUSE_END));
    let is_variation =
        || has(terms, MOVE | OUTCOME) && !has(terms, VARIANT) && words::tag_named(word.text) == Some(tag::VARIANT);
    let is_such_word = word.is(REMARK) && word.is(UNKNOWN) || is_variation();
    is_such_word && has(after, COLON) && terms[..at].last().is_none_or(|last| last.is(PUNCTUATION))
}

/// Whether the word for a side at `at` only says what the move before it does, as in `f1-f3 attacks the king`.
fn describes_move(terms: &[Term], at: usize) -> bool {
    let is_label = is_some(terms.get(at + 1), COLON | GOES) || terms[at].is_capitalised();
    has(&terms[..at], MOVE) && !is_label && !has(terms, OUTCOME | RESULT)
}

/// In a title, a player may have "the king", above all where the other has Black.
fn is_kings_side(terms: &[Term], at: usize) -> bool {
    let (before, after) = (&terms[..at], &terms[at + 1..]);
    let names_black = terms.iter().any(|term| term.is(BLACK) && names::is_side_word(term));
    let is_had = matches!(before, [.., verb, the] if verb.is(HAS) && !verb.is(PLAYS) && the.is(ARTICLE));
    let ends_phrase = after.first().is_none_or(|next| next.is(CLAUSE_END | COLON | VERSUS));
    let is_no_surname = is_some(before.last(), OPEN | ARTICLE);
    let tells_of_play = has(before, MOVE | SQUARE)
        || has(since(before, CLAUSE_END), TAKES)
        || has(since(before, SENTENCE_END), OUTCOME)
        || has(until(after, SENTENCE_END), MOVE | SQUARE | OUTCOME | TAKES);
    let names_white = terms.iter().any(|term| term.is(WHITE) && names::is_side_word(term));
    (names_black || is_had) && ends_phrase && is_no_surname && !names_white && !tells_of_play
}

/// Whether the word at `at` is all that is added to a turn, as in `b3 + tour` or `b3 et actionne le mécanisme`.
fn ends_turn(terms: &[Term], at: usize) -> bool {
    let added = since(&terms[..at], MOVE);
    let says_no_more = added.iter().all(|term| term.is(MARK | CLAUSE_END | ARTICLE | FILLER | KNOB | NOT | SWAPS));
    added.len() < at && says_no_more && terms.get(at + 1).is_none_or(|next| next.is(CLAUSE_END | MOVE))
}

fn is_bracketed_after_turn(terms: &[Term], at: usize) -> bool {
    is_some(terms[..at].last(), OPEN) && is_some(terms.get(at + 1), CLOSE) && has(&terms[..at], MOVE)
}

/// `b3 (1-0)` counts the alignments so far.
fn is_running_score(terms: &[Term], at: usize) -> bool {
    terms[at].is(SCORE) && is_bracketed_after_turn(terms, at) && !is_even_score(terms[at].text)
}

/// Whether the term at `at` is the box of `[x] no` or `no [x]`, which says no yes.
fn ticks_denial(terms: &[Term], at: usize) -> bool {
    let is_box = !terms[at].text.starts_with(char::is_alphabetic);
    is_box && (is_some(terms.get(at + 1), NOT) || is_some(terms[..at].last(), NOT))
}

/// Whether the term at `at` stands where a turn has its hole, and is nearly one: `al`, `places in bl`, `a1 to c`.
fn is_mistyped_hole(terms: &[Term], at: usize) -> bool {
    let word = &terms[at];
    let is_short = word.text.starts_with(['a', 'b', 'c']) && word.text.chars().nth(2).is_none();
    let is_nearly_hole = is_short && (word.is_strange() || word.text.len() != 2);
    if !is_nearly_hole {
        return false;
    }
    let before = since(&terms[..at], CLAUSE_END);
    let is_led_to = match before {
        [.., hole, to] if hole.is(MOVE) => to.is(TO),
        [.., last] => last.is(PLACES | SWAPS) || last.is(TO | FROM) && has(before, PLACES | SWAPS | GOES),
        [] => word.is_strange(),
    };
    is_led_to && terms.get(at + 1).is_none_or(|next| next.is(CLAUSE_END | KNOB | TO | MARK))
}

pub(super) fn adjust(setting: Setting, terms: &mut [Term]) {
    let has_small_letters = terms.iter().any(|term| term.text.contains(char::is_lowercase));
    // Whatever a sheet means by a star after a move, on a line of its own it is the result.
    if let [star @ Term { text: "*", .. }] = terms {
        star.meanings = NO_RESULT;
    }
    if !setting.has_moves {
        mark_small_names(terms);
    }
    let is_above_hept = setting.spelling == Spelling::Hept && !setting.has_moves;
    for at in 0..terms.len() {
        let term = &terms[at];
        let is_initials = has_small_letters && matches!(term.text.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z']);
        if is_initials && term.is(HAS | ARTICLE | BY | ME | YOU) && !term.is(NAME) {
            terms[at].meanings = UNKNOWN;
        } else if term.text == "drew" && terms.get(at + 1).is_none_or(|next| next.is(WITH | AGAINST | STOP)) {
            terms[at].meanings = DRAW;
        } else if term.is(QUESTION) && is_answered(&terms[..at], &terms[at + 1..]) {
            terms[at].meanings = COLON;
        } else if term.is(YES) && term.is(FILLER) && ticks_denial(terms, at) {
            terms[at].meanings = FILLER;
        } else if term.is(BEGINS_AS_LABEL) && is_above_hept && labels_player(terms, at) {
            terms[at].meanings = BEGINS;
        } else if term.is(REMARK | LABEL) && labels_other_play(terms, at) {
            terms[at].meanings = ELSEWHERE | COMMON;
        } else if term.is(SIDE) && term.is(ACTION) && describes_move(terms, at) {
            terms[at].meanings = COMMON;
        } else if term.is(SIDE) && is_surname(&terms[..at], term, &terms[at + 1..]) {
            terms[at].meanings = UNKNOWN;
        } else if term.is(NAMELIKE) && term.is(NAME) && is_some(terms.get(at + 1), BY) {
            terms[at].meanings = words::meanings(term.text);
        } else if term.is(KING) && !setting.has_moves && is_kings_side(terms, at) {
            terms[at].meanings = WHITE;
        } else if setting.spelling == Spelling::Hept && term.is(KNOB_AFTER_TURN) && ends_turn(terms, at) {
            terms[at].meanings = term.meanings & TURN | KNOB;
        } else if setting.spelling == Spelling::Hept && term.text == "+" && is_bracketed_after_turn(terms, at) {
            terms[at].meanings = YES;
        } else if setting.spelling == Spelling::Hept && is_running_score(terms, at) {
            terms[at].meanings = HINT;
        } else if setting.spelling == Spelling::Hept && is_mistyped_hole(terms, at) {
            terms[at].meanings = SLIP;
        }
    }
}
