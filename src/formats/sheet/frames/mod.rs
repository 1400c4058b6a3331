//! The terms of one line to its facts.
//!
//! `notation` walks the line and takes numbers, moves, brackets and comments. The words between those go to `clauses`,
//! which asks `fields`, `results` and `play` what they say.

mod clauses;
mod fields;
mod first;
mod lead;
mod names;
mod neighbours;
mod notation;
mod play;
mod results;
mod roster;
mod state;
mod whole_names;

use super::fact::{Fact, Stray, TextLine};
use crate::formats::moves::Spelling;
use crate::words::meaning::*;
use crate::words::{Term, has, span_of};
pub(super) use neighbours::Memory;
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
    memory.drop_bullet(&mut terms, setting.has_moves);
    neighbours::drop_italics(&mut terms);
    whole_names::join_all(setting.text, &mut terms, !setting.has_moves);
    neighbours::adjust(setting, &mut terms);
    if setting.spelling == Spelling::Hept {
        memory.find_swaps(&mut terms);
    }
    let draw = memory.agreed_draw(&mut terms);
    line.facts.extend(names::correspondent(setting.text, &terms, setting.has_moves));
    if setting.has_moves {
        memory.roster.mute_heading(setting.text, &mut terms);
    } else {
        line.facts.extend(names::opponents(setting.text, &terms).or_else(|| first::of_headings(setting.text, &terms)));
        line.facts.extend(first::of_numbered_player(&terms));
    }
    let listed = if setting.has_moves { Vec::new() } else { memory.roster.take(setting.text, &terms) };
    let players = roster::respective_players(setting.text, &terms).or((!listed.is_empty()).then_some(listed));
    let speaker = memory.speaker(setting, &mut terms);

    let is_word = |term: &&Term| term.text.starts_with(char::is_alphabetic) && !term.is(MOVE | SQUARE | SLIP);
    line.is_wordy = has(&terms, WORDY);
    let has_words = line.is_wordy || terms.iter().filter(is_word).count() >= SENTENCE_WORDS;
    line.is_sentence = has_words && !terms[0].is(MOVE);
    LineFrames::new(setting, line, speaker, &terms).notation(&terms);
    line.facts.extend(draw);
    // There a name that stands beside a side need not be its player's.
    if let Some(players) = players {
        line.facts.retain(|(fact, _)| !matches!(fact, Fact::Player { .. }));
        line.facts.splice(0..0, players.into_iter().map(|fact| (fact, span_of(&terms))));
    }
    let has_move = line.has(|fact| matches!(fact, Fact::Move { .. } | Fact::Stray(Stray::Slip | Stray::Unclosed)));
    line.is_play |= has_move || is_meant_as_moves(&terms);
}

/// Adds what a column's heading says, as `Ann Lee (Black)` does.
pub(super) fn read_heading<'a>(text: &'a str, mut terms: Vec<Term<'a>>, line: &mut TextLine<'a>) {
    whole_names::join_all(text, &mut terms, true);
    fields::read(text, &terms, None, &mut line.facts);
}

/// Squares with hardly a word beside them were meant as moves.
fn is_meant_as_moves(terms: &[Term]) -> bool {
    let squares = terms.iter().filter(|term| term.is(SQUARE | MOVE)).count();
    let words = || terms.iter().filter(|term| !term.is(PUNCTUATION | NUMBER | COMMENT));
    let starts_with_square = words().next().is_some_and(|first| first.is(SQUARE | MOVE) && !first.is_capitalised());
    squares * 2 > words().count() || starts_with_square
}
