//! The terms of one line to its facts.
//!
//! `notation` walks the line and takes numbers, moves, brackets and comments. The words between those go to `clauses`,
//! which asks `fields`, `results` and `play` what they say.

mod clauses;
mod fields;
mod first;
mod form;
mod lead;
mod missing;
mod names;
mod neighbours;
mod notation;
mod play;
mod results;
mod state;
mod unplayed;
mod whole_names;

use std::ops::Range;

use super::fact::{Fact, Stray, TextLine};
use super::roster::Answer;
use crate::formats::agn::UNREADABLE;
use crate::formats::moves::Spelling;
use crate::words::meaning::*;
use crate::words::{Term, has, span_of};
pub(super) use form::{Question, heads_entry};
pub(super) use neighbours::Memory;
pub(super) use results::is_canonical_result;
pub(super) use state::Setting;
use state::{LineFrames, WORDY};

/// So many words make a sentence, even if all are known.
const SENTENCE_WORDS: usize = 4;

pub(super) fn read<'a>(
    setting: Setting<'a>,
    mut terms: Vec<Term<'a>>,
    memory: &mut Memory<'a>,
    line: &mut TextLine<'a>,
) {
    if setting.text[span_of(&terms)].starts_with(UNREADABLE) {
        line.is_play = true;
        return line.facts.push((Fact::Stray(Stray::Doubtful), span_of(&terms)));
    }
    memory.drop_bullet(&mut terms, setting.has_moves);
    neighbours::drop_italics(&mut terms);
    whole_names::join_all(setting.text, &mut terms, !setting.has_moves);
    neighbours::adjust(setting, &mut terms);
    if setting.spelling == Spelling::Hept {
        memory.find_swaps(&mut terms);
    }
    let draw = memory.agreed_draw(&mut terms);
    line.facts.extend(names::correspondent(setting.text, &terms, setting.has_moves));
    if !setting.has_moves {
        line.facts.extend(names::opponents(setting.text, &terms).or_else(|| first::of_headings(setting.text, &terms)));
        line.facts.extend(first::of_numbered_player(&terms));
    }
    let answers = memory.read_form(setting, &mut terms);
    let speaker = memory.speaker(setting, &mut terms);

    let is_word = |term: &&Term| term.text.starts_with(char::is_alphabetic) && !term.is(MOVE | SQUARE | SLIP);
    line.is_wordy = has(&terms, WORDY);
    let has_words = line.is_wordy || terms.iter().filter(is_word).count() >= SENTENCE_WORDS;
    line.is_sentence = has_words && !terms[0].is(MOVE);
    LineFrames::new(setting, line, speaker, &terms).notation(&terms);
    line.facts.extend(draw);
    add_answers(setting.text, &terms, answers, line);
    let has_move = line.has(|fact| matches!(fact, Fact::Move { .. } | Fact::Stray(Stray::Slip | Stray::Unclosed)));
    line.is_play |= has_move || is_meant_as_moves(&terms);
}

/// A form's answers replace any player that was read from the same side, since the nearest name need not be its own.
fn add_answers<'a>(text: &'a str, terms: &[Term], answers: Vec<Answer<'a>>, line: &mut TextLine<'a>) {
    let (sides, answers) = form::two_sides(text, terms).unwrap_or((span_of(terms), answers));
    let is_of_form = sides != span_of(terms) || answers.iter().any(|answer| matches!(answer, Answer::Side(_)));
    let is_replaced = |span: &Range<usize>| is_of_form && span.start < sides.end && sides.start < span.end;
    line.facts.retain(|(fact, span)| !(matches!(fact, Fact::Player { .. }) && is_replaced(span)));
    line.facts.extend(answers.into_iter().map(|answer| (Fact::Answer(answer), span_of(terms))));
}

/// Adds what a column's heading says, as `Ann Lee (Black)` does.
pub(super) fn read_heading<'a>(text: &'a str, mut terms: Vec<Term<'a>>, line: &mut TextLine<'a>) {
    whole_names::join_all(text, &mut terms, true);
    fields::read(text, &terms, None, false, &mut line.facts);
}

/// Squares with hardly a word beside them were meant as moves.
fn is_meant_as_moves(terms: &[Term]) -> bool {
    let squares = terms.iter().filter(|term| term.is(SQUARE | MOVE)).count();
    let words = || terms.iter().filter(|term| !term.is(PUNCTUATION | NUMBER | COMMENT));
    let starts_with_square = words().next().is_some_and(|first| first.is(SQUARE | MOVE) && !first.is_capitalised());
    squares * 2 > words().count() || starts_with_square
}
