//! Whom a word of a sentence is said of.

use std::ops::Range;

use crate::Side;
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, until};

pub(super) const NOUN: Meanings = VICTORY | DEFEAT | RESIGNATION;
const POSSESSIVES: [&str; 7] = ["his", "her", "their", "sa", "son", "leur", "ta"];
/// What may stand between a verb and its subject.
pub(super) const SMALL: Meanings = FILLER | ARTICLE | GAME | MANNER | ACCEPT;

/// Whom a word is said of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// With the index of its term.
    Side(Side, usize),
    /// A name or a pronoun that has no side.
    Stranger,
    /// Other words stand in its place.
    Unclear,
    /// The clause begins with the word.
    None,
}

/// The subject that stands before the term at `at`, in its clause.
pub(crate) fn subject_before(terms: &[Term], at: usize) -> Subject {
    let takes_adverb = terms.get(at).is_some_and(|verb| verb.is(WINS | LOSES | RESIGNS | TIMES_OUT) && !verb.is(NOUN));
    let is_passed = |term: &Term| {
        term.is(SMALL | COLON) && !term.is(SIDE | ME | YOU | SOMEBODY | CLAUSE_END) || takes_adverb && term.is_adverb()
    };
    let Some(mut index) = terms[..at].iter().rposition(|term| !is_passed(term)) else { return Subject::None };
    // `Ann, furious, resigns`
    if let [.., name, open, aside, close] = &terms[..=index]
        && name.is(NAME)
        && [open.text, close.text] == [",", ","]
        && aside.is_strange()
    {
        index -= 3;
    }
    if let [.., open, side, close] = &terms[..=index]
        && open.is(OPEN)
        && side.is(SIDE)
        && close.is(CLOSE)
    {
        index -= 1;
    }
    // `Ann (winner)`. But `Ann (resignation)` may say how she won.
    let is_bracketed = terms[index].is(OPEN) && is_some(terms.get(at + 1), CLOSE);
    if is_bracketed && is_some(terms[..index].last(), NAME) && terms[at].is(VICTORY | WINS) {
        index -= 1;
    }
    // `Le fils de Paul`, but not `le roi de Paul`.
    let is_owner = matches!(&terms[..index], [.., thing, of] if of.is(FROM) && thing.is(UNKNOWN | PLAYER) && !thing.is_capitalised());
    let is_object = is_owner || index > 0 && terms[index - 1].is(AGAINST | PIECE);
    match &terms[index] {
        term if let Some(side) = term.side().filter(|_| !is_object) => Subject::Side(side, index),
        term if term.is(NUMBER) && is_some(terms[..index].last(), PLAYER) => Subject::Stranger,
        term if term.is(CLAUSE_END | RESULT | STAMP | NUMBER | SCORE) => Subject::None,
        term if term.is(ME | YOU | SOMEBODY) || term.is(UNKNOWN) && (term.is_capitalised() || index == 0) => {
            Subject::Stranger
        }
        _ => Subject::Unclear,
    }
}

/// A form offers both names, for one to be circled.
fn offers_both(terms: &[Term]) -> bool {
    let [one, sign, other, rest @ ..] = terms else { return false };
    let is_list =
        sign.is(AND | PAUSE) && one.is(SIDE) && one.side() != other.side() && rest.iter().all(|it| it.is(STOP));
    other.is(SIDE) && (sign.text == "/" || is_list)
}

/// The subject that follows the term at `at`, after a colon or any of the `links`.
pub(crate) fn subject_after(terms: &[Term], at: usize, links: Meanings) -> Subject {
    let is_passed = |term: &Term| term.is(links | COLON | FILLER | ARTICLE | TITLE) && !term.is(SIDE);
    match terms.iter().enumerate().skip(at + 1).find(|(_, term)| !is_passed(term)) {
        Some((index, _)) if offers_both(&terms[index..]) => Subject::Stranger,
        Some((index, term)) if let Some(side) = term.side() => Subject::Side(side, index),
        Some((index, term)) if term.is(PLAYER) && is_some(terms.get(index + 1), NUMBER) => Subject::Stranger,
        Some((_, term)) if term.is(UNKNOWN | ME | YOU | SOMEBODY | LETTER) => Subject::Stranger,
        _ => Subject::None,
    }
}

/// The subject of an earlier clause that a verb shares: `Ann was called away and resigned`.
pub(crate) fn shared_subject(sentence: &[Term], at: usize) -> Subject {
    let before = &sentence[..at];
    // `Ann had White against Bo and began`
    let is_opponent = |index: usize| {
        let link = before[..index].iter().rposition(|term| !term.is(NAME));
        link.is_some_and(|link| before[link].is(VERSUS) && has(&before[..link], HAS))
    };
    let sides = before.iter().enumerate().filter_map(|(index, term)| Some((term.side()?, index)));
    let mut sides = sides.filter(|&(_, index)| !is_opponent(index));
    let breaks: Vec<&Term> = before.iter().filter(|term| term.is(CLAUSE_END)).collect();
    let is_joined = is_some(breaks.last().copied(), AND);
    match sides.next() {
        Some((side, index)) if (is_joined || breaks.len() > 1) && sides.all(|other| other.0 == side) => {
            Subject::Side(side, index)
        }
        None if !is_joined && !before.iter().any(|term| term.is(ME | SOMEBODY | UNKNOWN)) => Subject::None,
        _ => Subject::Stranger,
    }
}

/// The terms of the clause around the one at `at`.
pub(crate) fn clause_around(terms: &[Term], at: usize) -> Range<usize> {
    let start = terms[..at].iter().rposition(|term| term.is(CLAUSE_END)).map_or(0, |end| end + 1);
    start..terms[at + 1..].iter().position(|term| term.is(CLAUSE_END)).map_or(terms.len(), |length| at + 1 + length)
}

/// The last term of a label that starts at `at` and has only a player for its value: `Won on time: Ann`, `Resigned (White)`.
pub(super) fn label_end(sentence: &[Term], at: usize) -> Option<usize> {
    const MANNERS: Meanings = ON_TIME | RESIGNATION | FORFEIT;
    let (word, after) = (&sentence[at], &sentence[at + 1..]);
    let opens_sentence = !has(&sentence[..at], OUTCOME) && subject_before(sentence, at) == Subject::None;
    (opens_sentence && !word.is(BEATS | ESCAPES)).then_some(())?;
    let leads_to_manner = |term: &&Term| term.is(MANNERS | HOW | BY | TO | OPEN) && !term.is(SIDE);
    let manner = after.iter().take_while(leads_to_manner).count();
    let manner = after[..manner].iter().rposition(|term| term.is(MANNERS)).map_or(0, |last| last + 1);
    let length = manner + usize::from(is_some(after.get(manner), CLOSE));
    let rest @ [sign, ..] = &after[length..] else { return None };
    let value = if sign.is(COLON) { until(rest, CLAUSE_END) } else { rest };
    let is_name = |term: &Term| term.is(SIDE) || term.is(UNKNOWN) && term.is_capitalised();
    let is_player = value.iter().any(is_name)
        && value.iter().all(|term| is_name(term) || term.is(ARTICLE | TITLE | PUNCTUATION))
        && !(has(value, BLACK) && has(value, WHITE));
    // `resigns; white` is a resignation and then its winner, and `Lost, Ann!` is said to her.
    let is_cell = (sign.is(DASH | CELL) || sign.text == ";" && word.is(NOUN)) && word.is_capitalised();
    // `timeout white` names the winner too, but `Out of time White` does not.
    let is_bare = sign.is(SIDE) && word.is(TIMES_OUT) && !word.text.eq_ignore_ascii_case("timeout");
    let is_value = sign.is(OPEN) || is_cell || (is_bare || has(value, NAME) && sign.text != ",") && manner == 0;
    (is_player && (sign.is(COLON) || is_value && !has(value, STRANGER))).then_some(at + length)
}

/// Whose win or loss the word at `at` tells of, and the index after the terms that say so.
pub(super) fn whose(sentence: &[Term], at: usize, is_first: bool) -> (Subject, usize) {
    let word = &sentence[at];
    let next_is = |meanings| sentence.get(at + 1).is_some_and(|next| next.is(meanings));
    // `Bravo to Ann for her victory`
    let is_owned = word.is(NOUN)
        && matches!(&sentence[..at], [.., by, own] if by.is(BY) && own.is(ARTICLE) && POSSESSIVES.contains(&own.text));
    let owner = at.checked_sub(3).filter(|_| is_owned).and_then(|index| Some((sentence[index].side()?, index)));
    let before = match owner {
        Some((side, index)) => Subject::Side(side, index),
        None => subject_before(sentence, if is_owned { at - 2 } else { at }),
    };
    let is_bad = word.is(LOSES | DEFEAT | RESIGNS | RESIGNATION | TIMES_OUT);
    let label_end = label_end(sentence, at);
    let is_opposed = label_end.is_none() && next_is(AGAINST) && (is_bad || !next_is(BY));
    // Whoever beat a side had the other.
    if let (true, Subject::Stranger, Some(loser)) = (word.is(BEATS), before, sentence.get(at + 1).and_then(Term::side))
    {
        return (Subject::Side(!loser, at), at + 1);
    }
    let after = match word {
        _ if let Some(label_end) = label_end => subject_after(sentence, label_end, PUNCTUATION),
        _ if is_opposed => subject_after(sentence, at, AGAINST),
        // In `Victoire par abandon Paul`, he may be either.
        _ if matches!(&sentence[at + 1..], [how, manner, side] if how.is(HOW) && manner.is(RESIGNATION) && side.is(SIDE)) => {
            Subject::Stranger
        }
        // `Vainqueur ; Marie` is two cells, but `resigns, white` is a resignation and then its winner.
        _ if word.is(VICTORY | DEFEAT) => subject_after(sentence, at, BY | PAUSE | CELL | DASH | OPEN),
        _ if next_is(BY) && at == 0 => subject_after(sentence, at, BY | PAUSE | CELL),
        _ if word.is(NOUN) || next_is(BY) => subject_after(sentence, at, BY),
        _ => Subject::None,
    };
    match (before, after) {
        (Subject::Side(..), Subject::None | Subject::Stranger) => (before, at + 1),
        (Subject::Side(..), _) if !word.is(NOUN) || is_opposed || next_is(PAUSE | DASH) => (before, at + 1),
        (_, Subject::Side(side, index)) => (Subject::Side(if is_opposed { !side } else { side }, index), index + 1),
        (_, Subject::Stranger) if !next_is(HOW) || word.is(NOUN) && !next_is(ON_TIME) => (after, at + 1),
        (Subject::None, _) if is_first && !word.is(VICTORY | DEFEAT) => (shared_subject(sentence, at), at + 1),
        _ => (before, at + 1),
    }
}
