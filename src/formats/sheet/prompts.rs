//! What an online form puts around its questions, and would be taken for a move's number or for the result `*`.
//!
//! ```text
//! 5. Who won? *
//! Ann
//! ```

use super::lexer::terms_of;
use super::wrapping::asks_for_player;
use crate::formats::moves::Spelling;
use crate::text::is_blank;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, until};

const PLAY: Meanings = MOVE | SQUARE | SLIP;
const MOST_TERMS: usize = 40;
/// In bytes. No question is longer, and a form's first is near its start.
const LONGEST_QUESTION: usize = 300;
const FIRST_BYTES: usize = 1000;

fn line_terms(line: &str, spelling: Spelling) -> Vec<Term<'_>> {
    terms_of(line, spelling).take(MOST_TERMS).collect()
}

/// Whether a star between two texts marks a label or a question that needs an answer.
pub(super) fn has_star(before: &str, after: &str, spelling: Spelling) -> bool {
    let (line, mut below) = (before.rsplit('\n').next().unwrap_or_default(), after.split('\n'));
    if line.is_empty() || below.next().is_some_and(|rest| !rest.chars().all(is_blank)) || line.contains('*') {
        return false;
    }
    let terms = line_terms(line, spelling);
    let names_side = has(&terms, SIDE) && terms.iter().all(|term| term.is(SIDE | PLAYER | BY | ARTICLE));
    let is_question = is_some(terms.last(), QUESTION) && !has(&terms, PLAY | ONGOING);
    let asks = is_question || !is_some(terms.last(), COLON) && asks_for_player(&terms);
    // With no answer below it, the star may be the answer.
    names_side && terms[0].is_capitalised() || asks && below.next().is_some_and(|next| !next.chars().all(is_blank))
}

/// Whether the terms after a number are a question or a label, and no move.
fn is_prompt(terms: &[Term]) -> bool {
    let Some(first) = terms.first().filter(|first| first.is_capitalised()) else { return false };
    let label = until(terms, COLON);
    let is_question = until(terms, QUESTION).len() > 2 && has(terms, QUESTION);
    let is_label = first.is(VICTORY | RESULT | WINS) && !has(label, SIDE);
    first.is(MOVES) && !has(label, PLAY) || !has(terms, PLAY) && (is_question || is_label)
}

/// Whether number 1 of a text is no move, so that its numbers are those of questions.
fn numbers_questions(text: &str, spelling: Spelling) -> bool {
    let mut lines = text[..text.floor_char_boundary(FIRST_BYTES)].lines();
    let first = lines.find_map(|line| line.strip_prefix("1. ").or(line.strip_prefix("1) ")));
    first.is_some_and(|first| !has(&line_terms(first.trim_start_matches(char::is_numeric), spelling), PLAY))
}

/// The text after the number at `start`, if that is a question's.
pub(super) fn after_number(text: &str, start: usize, spelling: Spelling) -> Option<&str> {
    let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')'])?;
    let line = rest[..rest.floor_char_boundary(LONGEST_QUESTION)].lines().next()?;
    // Most numbered lines are those of moves, and need not be read twice.
    let may_be_prompt = !line.contains(char::is_numeric) || is_some(words::terms(line).next().as_ref(), MOVES);
    (may_be_prompt && is_prompt(&line_terms(line, spelling)) && numbers_questions(text, spelling)).then_some(rest)
}
