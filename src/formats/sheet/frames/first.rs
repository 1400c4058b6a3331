//! Who began.
//!
//! ```text
//! first = side begins | begins ":" side | side … toss
//! ```

use std::ops::Range;

use super::names::{is_capitalised_name, is_side_word};
use crate::Side;
use crate::formats::moves::Spelling;
use crate::formats::sheet::fact::Fact;
use crate::formats::sheet::lexer::terms_of;
use crate::record::subject::{Subject, clause_around, shared_subject, subject_after, subject_before};
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, since, span_of, until};

/// What the word at `at` says of who began.
pub(super) fn read<'a>(terms: &[Term<'a>], at: usize, follows_moves: bool) -> Option<(Fact<'a>, Range<usize>)> {
    let term = Some(&terms[at]).filter(|term| term.is(BEGINS | TO_MOVE | TOSS) && !term.is(NAME))?;
    let (place, before) = (clause_around(terms, at), since(&terms[..at], SENTENCE_END));
    let (clause, rest) = (&terms[place.clone()], &terms[at + 1..place.end]);
    let says_more =
        rest.iter().any(|term| term.is(UNKNOWN | COMMON) && !term.is(WHEN | ALWAYS) && !term.is_capitalised());
    let is_unreal = clause.iter().any(|term| term.is(NOT | SUPPOSED) && !term.is(ALWAYS));
    let is_denied = has(&terms[place.start..at], NOT) || matches!(rest, [not] if not.is(NOT));
    // `the Leeds Open`, or `Open: Ann v Bo`
    let is_name_of_event = term.is(ONE_MOVE) && !term.is(LABEL) && (term.is_capitalised() || at == 0);
    // `First: Ann v Bo` may tell of the first game.
    let is_pairing = |three: &[Term]| three[0].is(NAME) && three[1].is(VERSUS | DASH) && three[2].is(NAME);
    let heads_pairing =
        is_some(terms.get(at + 1), COLON) && until(&terms[at..], SENTENCE_END).windows(3).any(is_pairing);
    let starts_with_adverb =
        before.first().is_some_and(|first| first.is(FILLER | AND) && first.text.len() > "who".len());
    // Below the moves, `Next: Bo starts` is of the next game.
    let may_look_ahead =
        follows_moves && (has(before, REMATCH | NEW_GAME | WHEN | UNKNOWN | COMMON) || starts_with_adverb);
    let fact = match subject(terms, at) {
        _ if term.is(BEGINS) && is_of_entry(terms) => Fact::SidelessFirst(None),
        _ if is_name_of_event => return None,
        Subject::Side(side, _) if has(before, ELSEWHERE) => {
            lets_white_begin(side, term).then_some(Fact::UnclearFirst)?
        }
        _ if has(before, ELSEWHERE) => return None,
        _ if term.is(BEGINS) && has(clause, UNSURE) => Fact::SidelessFirst(None),
        _ if !term.is(BEGINS | TO_MOVE) => by_toss(before, until(&terms[at - before.len()..], SENTENCE_END))?,
        _ if is_denied && clause.iter().find_map(Term::side) == Some(Side::Black) => Fact::UnclearFirst,
        _ if is_some(terms[place.start..at].last(), DEFEAT | VICTORY) => Fact::SidelessFirst(None),
        _ if is_unreal || term.is(SECOND) && has(rest, GAME) => return None,
        // `Bo started playing last month`
        Subject::Side(side, _) if says_more || heads_pairing || may_look_ahead => {
            lets_white_begin(side, term).then_some(Fact::UnclearFirst)?
        }
        Subject::Side(side, _) if term.is(SECOND) => Fact::First { side: !side, is_firm: false },
        Subject::Side(side, _) => Fact::First { side, is_firm: term.is(BEGINS | LABEL) },
        Subject::Stranger if term.is(BEGINS) && !is_some(before.last(), AND) => {
            let muddles = |term: &Term| term.is(SOMEBODY | AGAINST | SECOND) || term.is_strange() || term.text == "s";
            let is_plain = !clause.iter().any(muddles);
            let name = clause.iter().find(|term| is_capitalised_name(term) && !term.is(TITLE));
            Fact::SidelessFirst(name.filter(|_| is_plain).map(|name| name.text))
        }
        _ if !term.is(BEGINS) || term.is(ONE_MOVE) => return None,
        _ => lets_white_begin(before.iter().rev().find_map(Term::side)?, term).then_some(Fact::SidelessFirst(None))?,
    };
    Some((fact, span_of(clause)))
}

/// Whether only other lines of a form show whom this one is about: `Second player`, `Went first: yes`, `Name;Side;Starts`.
fn is_of_entry(terms: &[Term]) -> bool {
    match terms {
        [label] | [label, Term { text: ":", .. }] => label.is(PLAYER | LABEL) && !label.is(ONE_MOVE),
        [_, sign, answer] if answer.is(YES | NOT) => sign.is(COLON | CELL | PAUSE) && !answer.is(NUMBER),
        _ => has(terms, SIDE_LABEL) && has(terms, CELL | PAUSE) && !has(terms, SIDE | COLON),
    }
}

/// The side that the number at `at` puts first: `Player 1: Ann (White)`, `1st: White` or `Ann, White, 1st`.
fn side_numbered_one(terms: &[Term], at: usize) -> Option<Side> {
    let (before, number, after) = (&terms[..at], &terms[at], &terms[at + 1..]);
    (number.is(NUMBER) && number.text.trim_end_matches(char::is_alphabetic) == "1").then_some(())?;
    let side_after = || after.iter().filter(|term| is_side_word(term)).find_map(Term::side);
    match after {
        _ if !number.is(ORDINAL) => side_after().filter(|_| is_some(before.last(), PLAYER)),
        [player, ..] if player.is(PLAYER) => side_after().or_else(|| after.iter().find_map(Term::side)),
        _ if at == 0 && has(after, COLON) && until(after, COLON).iter().all(|term| term.is(TURN)) => {
            side_after().filter(|_| !has(after, BLACK))
        }
        [next, ..] if !next.is(PUNCTUATION) => None,
        _ => before.iter().rfind(|term| !term.is(PUNCTUATION))?.side(),
    }
}

/// To be numbered first may or may not mean that White began.
pub(super) fn of_numbered_player<'a>(terms: &[Term]) -> Option<(Fact<'a>, Range<usize>)> {
    let at = (0..terms.len()).find(|&at| side_numbered_one(terms, at) == Some(Side::White))?;
    Some((Fact::UnclearFirst, span_of(&terms[at.saturating_sub(1)..=at])))
}

/// Words that may or may not say who began matter only if that would not be Black.
fn lets_white_begin(subject: Side, verb: &Term) -> bool {
    (subject == Side::White) != verb.is(SECOND)
}

/// Whoever wins the toss begins, unless the `sentence` goes on to say what he chose. `before` leads up to the toss.
fn by_toss<'a>(before: &[Term], sentence: &[Term]) -> Option<Fact<'a>> {
    let is_lost = is_some(before.iter().rfind(|term| !term.is(ARTICLE)), LOSES);
    let side =
        sentence.iter().find_map(Term::side).filter(|_| !has(sentence, NOT) && is_lost == has(sentence, LOSES))?;
    let winner = if is_lost { !side } else { side };
    if has(sentence, AND) {
        return (winner == Side::White).then_some(Fact::SidelessFirst(None));
    }
    Some(Fact::First { side: winner, is_firm: false })
}

/// The players' names alone, set apart as the headings of two columns.
pub(super) fn of_headings<'a>(text: &str, terms: &[Term]) -> Option<(Fact<'a>, Range<usize>)> {
    let (left, right) = (terms.iter().find_map(Term::side)?, terms.iter().rev().find_map(Term::side)?);
    let are_names = left != right && terms.iter().all(|term| term.is(NAME | CELL));
    let span = span_of(terms);
    let is_set_apart = || text[span.clone()].contains(['\t', '|']) || text[span.clone()].contains("  ");
    let tops_moves = || terms_of(text[span.end..].trim_start(), Spelling::Hept).take(4).any(|term| term.is(MOVE));
    (are_names && is_set_apart() && tops_moves()).then_some((Fact::First { side: left, is_firm: false }, span))
}

/// Who begins by the word at `at`, unless it begins something else, as in `White starts an attack`.
fn subject(terms: &[Term], at: usize) -> Subject {
    let clause = clause_around(terms, at);
    let sentence = &terms[at - since(&terms[..at], SENTENCE_END).len()..];
    let is_of_verb = |term: &&Term| term.is(HAS | ARTICLE | OPEN | GOES | ALWAYS) && !term.is(SIDE);
    let verb_start = at - terms[clause.start..at].iter().rev().take_while(is_of_verb).count();
    // `Ann to start`, or `à Anne de commencer`
    let is_infinitive = matches!(&terms[..verb_start], [.., last, to] if to.is(TO | FROM) && last.is(SIDE | OPEN));
    let verb_start = verb_start - usize::from(is_infinitive);
    let is_aside = verb_start == clause.start && is_some(terms[..verb_start].last(), OPEN);
    let before = subject_before(terms, verb_start - usize::from(is_aside));
    // In `laisse la main à Anne` and `laisse commencer Anne`, it is her opponent who goes second.
    let is_handed_over = terms[at].says(Nuance::Yielding);
    let after = match subject_after(terms, at, BY | CELL | PAUSE) {
        Subject::Side(side, index) if is_handed_over => return Subject::Side(!side, index),
        _ if is_handed_over => Subject::None,
        after => after,
    };
    let is_asked = is_some(terms.get(at + 1), COLON) && has(&terms[clause.start..at], PLAYER);
    let follows_comma = match &terms[..at] {
        [.., open, side, comma] if open.is(OPEN) => is_side_word(side) && comma.text == ",",
        [side, .., name, comma] => is_side_word(side) && name.is(NAME) && comma.text == ",",
        _ => false,
    };
    let subject = match (before, after) {
        (Subject::None, after @ Subject::Side(..)) if !terms[at + 1].is(PAUSE) || clause.start == 0 => after,
        // `Colour that starts: light`
        (Subject::Unclear | Subject::Stranger, Subject::Side(..)) if is_asked => after,
        (Subject::None, Subject::Stranger) if terms[at + 1].is(COLON) => Subject::Stranger,
        // `White: Ann, first to play`, or `Ann (White, starts)`
        (Subject::None, _) if clause.len() == 1 && follows_comma => subject_before(terms, at - 1),
        (Subject::None, _) => shared_subject(sentence, at + sentence.len() - terms.len()),
        _ => before,
    };
    let object = until(&terms[at + 1..clause.end], COLON | HOW | HAS | AGAINST);
    let has_object =
        object.iter().any(|term| !term.is(FILLER | ARTICLE | GAME | SIDE | BY | TURN | GOES | WHEN | ALWAYS));
    if has_object { Subject::Unclear } else { subject }
}
