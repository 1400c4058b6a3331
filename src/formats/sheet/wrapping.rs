//! Where what one line says goes on in a later one. Both give the lexer as it stands at the start of that line.

use super::frames::heads_entry;
use super::glossary::Glossary;
use super::lexer::Lexer;
use crate::text::is_blank;
use crate::words::meaning::*;
use crate::words::{Term, has};

/// A mail has broken a sentence after these terms.
pub(super) fn rest_of_sentence<'a>(lexer: &Lexer<'a>, terms: &[Term]) -> Option<Lexer<'a>> {
    const NARROWEST_PAGE: usize = 55;
    const SMALL: Meanings = TO | FROM | BY | ARTICLE | HAS | FILLER | AND | GOES | PLACES | SWAPS | AGAINST;
    let (text, last) = (lexer.text, terms.last()?);
    let is_prose = terms.iter().filter(|term| term.is(SMALL)).count() > 2 && !terms[0].is(NUMBER | DASH);
    (is_prose && !last.is(SENTENCE_END | COLON | COMMENT)).then_some(())?;
    text[..last.span.end].chars().rev().take_while(|&c| c != '\n' && c != '\t').nth(NARROWEST_PAGE - 1)?;
    let mut next_line = lexer.clone();
    next_line.at += usize::from(text[next_line.at..].starts_with('\n'));
    let first = next_line.clone().next().filter(|first| !first.is(NUMBER | PUNCTUATION | TAG | COMMENT))?;
    let is_word = first.text.starts_with(char::is_lowercase) && !first.is(MOVE | SIDE | ME | YOU | OTHER | UNKNOWN);
    (last.is(SMALL) || is_word).then_some(next_line)
}

/// Whether a line only asks who won, lost or began. Without a sign, `resigns` is a result and `Winner` still a label.
fn asks_for_player(terms: &[Term]) -> bool {
    const OF_PLAYER: Meanings = VICTORY | DEFEAT | WINS | LOSES | RESIGNATION | RESIGNS | TIMES_OUT | RESULT | BEGINS;
    let (label, wanted) = match terms {
        [label @ .., sign] if sign.is(COLON) => (label, OF_PLAYER),
        [label @ .., sign] if sign.is(QUESTION) => (label, VICTORY | BEGINS),
        [word] if word.is_capitalised() => (terms, VICTORY | DEFEAT),
        _ => return false,
    };
    let is_of_label = |term: &Term| term.is(wanted | ARTICLE | BY | PLAYER | GAME) && !term.is(SIDE | NAMELIKE);
    has(label, wanted) && label.iter().all(is_of_label)
}

/// A form has a player below the label that these terms are. By itself, a side under `Loser:` would be the winner.
pub(super) fn answer_below<'a>(lexer: &Lexer<'a>, terms: &[Term], glossary: &Glossary) -> Option<Lexer<'a>> {
    const LONGEST_ANSWER: usize = 5;
    asks_for_player(terms).then_some(())?;
    let rest = &lexer.text[lexer.at..];
    let gap = &rest[..rest.len() - rest.trim_start_matches(|c| c == '\n' || is_blank(c)).len()];
    let below = Lexer::new(lexer.text, lexer.at + gap.len(), lexer.spelling);
    let mut answer = Vec::from_iter(below.clone().take(LONGEST_ANSWER + 1));
    let heads_next_sheet = heads_entry(lexer.text, lexer.spelling, &answer);
    glossary.explain_all(&mut answer);
    // After a blank line, an unknown word is more likely the next game's title.
    let is_name = |term: &Term| term.is(UNKNOWN) && term.is_capitalised() && gap.matches('\n').count() == 1;
    let is_player = answer.iter().any(|term| term.is(SIDE) || is_name(term))
        && answer.iter().all(|term| term.is(SIDE | ARTICLE | TITLE | STOP) || is_name(term));
    (is_player && answer.len() <= LONGEST_ANSWER && !has(&answer, SQUARE) && !heads_next_sheet).then_some(below)
}
