//! Who began.
//!
//! ```text
//! first = side begins | begins ":" side | side … toss
//! ```

use std::ops::Range;

use super::names::is_capitalised_name;
use crate::Side;
use crate::formats::sheet::fact::Fact;
use crate::record::sentence::{Subject, clause_around, shared_subject, subject_after, subject_before};
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, since, span_of, until};

/// What the word at `at` says of who began.
pub(super) fn read<'a>(terms: &[Term<'a>], at: usize) -> Option<(Fact<'a>, Range<usize>)> {
    let term = Some(&terms[at]).filter(|term| term.is(BEGINS | TO_MOVE | TOSS) && !term.is(NAME))?;
    let (clause, before) = (&terms[clause_around(terms, at)], since(&terms[..at], SENTENCE_END));
    let subject = subject(terms, at);
    let (side, is_firm) = if !term.is(BEGINS | TO_MOVE) {
        let sentence = until(&terms[at - before.len()..], SENTENCE_END);
        let side = sentence.iter().find_map(Term::side).filter(|_| !has(sentence, NOT))?;
        // Whoever wins the toss may choose a colour, or not to begin.
        if has(sentence, AND) {
            return Some((Fact::NamelessFirst(None), span_of(sentence)));
        }
        (if has(sentence, LOSES) { !side } else { side }, false)
    } else if has(clause, NOT | SUPPOSED) {
        return None;
    } else if let Subject::Side(side, _) = subject {
        (if term.is(SECOND) { !side } else { side }, term.is(BEGINS | LABEL))
    } else if subject == Subject::Stranger && term.is(BEGINS) && !is_some(before.last(), AND) {
        let name = clause.iter().find(|term| is_capitalised_name(term) && !term.is(TITLE)).filter(|_| !term.is(SECOND));
        return Some((Fact::NamelessFirst(name.map(|name| name.text)), span_of(clause)));
    } else {
        // Where no frame fits, the words may still say that the usual side did not begin.
        let side = before.iter().rev().find_map(Term::side).filter(|_| term.is(BEGINS) && !term.is(ONE_MOVE))?;
        return ((side == Side::White) != term.is(SECOND)).then(|| (Fact::NamelessFirst(None), span_of(clause)));
    };
    Some((Fact::First { side, is_firm }, span_of(clause)))
}

/// The players' names alone, set apart as the headings of two columns.
pub(super) fn of_headings<'a>(text: &str, terms: &[Term]) -> Option<(Fact<'a>, Range<usize>)> {
    let (left, right) = (terms.iter().find_map(Term::side)?, terms.iter().rev().find_map(Term::side)?);
    let are_names = left != right && terms.iter().all(|term| term.is(NAME | CELL));
    let span = span_of(terms);
    let is_set_apart = || text[span.clone()].contains(['\t', '|']) || text[span.clone()].contains("  ");
    (are_names && is_set_apart()).then_some((Fact::First { side: left, is_firm: false }, span))
}

/// Who begins by the word at `at`, unless it begins something else, as in `White starts an attack`.
fn subject(terms: &[Term], at: usize) -> Subject {
    let clause = clause_around(terms, at);
    let sentence = &terms[at - since(&terms[..at], SENTENCE_END).len()..];
    let is_of_verb = |term: &&Term| term.is(HAS | ARTICLE | OPEN | GOES) && !term.is(SIDE);
    let verb_start = at - terms[clause.start..at].iter().rev().take_while(is_of_verb).count();
    let is_aside = verb_start == clause.start && is_some(terms[..verb_start].last(), OPEN);
    let before = subject_before(terms, verb_start - usize::from(is_aside));
    // In `laisse la main à Anne`, Anne is not the one who goes second.
    let is_handed_over = terms[at].is(SECOND) && is_some(terms.get(at + 1), TO);
    let after = if is_handed_over { Subject::None } else { subject_after(terms, at, BY | CELL | PAUSE) };
    let subject = match (before, after) {
        (Subject::None, after @ Subject::Side(..)) if !terms[at + 1].is(PAUSE) || clause.start == 0 => after,
        (Subject::None, Subject::Stranger) if terms[at + 1].is(COLON) => Subject::Stranger,
        (Subject::None, _) => shared_subject(sentence, at + sentence.len() - terms.len()),
        _ => before,
    };
    let object = until(&terms[at + 1..clause.end], COLON | HOW | HAS | AGAINST);
    let has_object = object.iter().any(|term| !term.is(FILLER | ARTICLE | GAME | SIDE | BY | TURN | GOES));
    // `Bo started playing last month`
    let is_talk = terms[at + 1..clause.end].iter().any(|term| term.is(UNKNOWN | COMMON) && !term.is_capitalised());
    if has_object || is_talk { Subject::Unclear } else { subject }
}
