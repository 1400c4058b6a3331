//! Keeps a name whole where it has initials, particles, or words that mean something else too.

use std::ops::RangeInclusive;

use super::names;
use crate::words::meaning::*;
use crate::words::{Term, has, is_colour, is_some, span_of};

fn join<'a>(text: &'a str, terms: &mut Vec<Term<'a>>, places: RangeInclusive<usize>, meanings: Meanings) {
    let span = span_of(&terms[places.clone()]);
    terms.splice(places, [Term { text: &text[span.clone()], meanings, span }]);
}

/// The full stop of `R. North` ends no sentence. After a move, the letter may be a sign for the knob.
fn join_initials<'a>(text: &'a str, terms: &mut Vec<Term<'a>>) {
    for at in (0..terms.len().saturating_sub(2)).rev() {
        let (letter, stop, name) = (&terms[at], &terms[at + 1], &terms[at + 2]);
        let is_initial = letter.is(LETTER) && !letter.is(SIDE) && stop.text == "." && letter.touches(stop);
        if is_initial && names::is_capitalised_name(name) && !is_some(terms[..at].last(), MOVE) {
            join(text, terms, at..=at + 1, UNKNOWN | TITLE);
        }
    }
}

/// Where the name that ends in the term at `end` starts, if other words lead to that: `Luc d'Arcy`, `Le Gall`, `Pat O'Neill`.
fn start_of_name(text: &str, terms: &[Term], end: usize) -> usize {
    let is_link = |&at: &usize| {
        let gap = text.get(terms[at].span.end..terms[at + 1].span.start).unwrap_or(" ");
        let is_glued = ["", "'", "’"].contains(&gap) && terms[at].text.chars().count() == 1;
        terms[at].is_particle() || is_glued && !terms[at].is(OPEN | CLOSE | COLON | PAUSE | CELL | NUMBER)
    };
    let links = end - (0..end).rev().take_while(is_link).count();
    // In `Retour de Léa Petit` the name is whole without its lead.
    let is_whole = terms.get(end + 1).is_some_and(names::is_capitalised_name) && terms[links].is(FROM | HOW);
    let follows_name = links > 0 && names::is_capitalised_name(&terms[links - 1]) && terms[links].is_particle();
    let starts_name =
        |&at: &usize| terms[at].is_capitalised() && !terms[at].text.chars().skip(1).any(char::is_uppercase);
    if follows_name && links < end && !is_whole { links - 1 } else { (links..end).find(starts_name).unwrap_or(end) }
}

/// Whether a known word at `at` is a surname, as in `Pierre Blanc (noirs)`, `White: Bill King` or `Tom March has Black`.
fn ends_name(terms: &[Term], at: usize) -> bool {
    const OF_TITLE: Meanings = SIDE | OUTCOME | HAS | BEGINS | VERSUS | VARIANT | GAME | NEW_GAME | WHEN;
    let ([.., name, word], after) = (&terms[..=at], &terms[at + 1..]) else { return false };
    let may_be_name = !word.is(OF_TITLE) || word.is(NAMELIKE) && !word.is(OUTCOME);
    let is_placed = || match after {
        [open, side, ..] if open.is(OPEN) && names::is_side_word(side) => may_be_name || is_colour(word.text),
        _ if word.is(KING) => after.first().is_none_or(|next| next.is(CLAUSE_END | VERSUS | HAS)),
        // Where every word has a capital, none stands out as a name.
        [next, ..] if may_be_name && !next.is_capitalised() => {
            let has_side = after.iter().find(|term| !term.is(HAS | ARTICLE)).is_some_and(names::is_side_word);
            next.is(VERSUS) || next.is(HAS | ARTICLE) && has_side
        }
        _ => false,
    };
    follows_first_name(name, word) && word.is_capitalised() && is_placed()
}

pub(super) fn follows_first_name(name: &Term, word: &Term) -> bool {
    names::is_capitalised_name(name) && word.span.start == name.span.end + 1
}

/// On a line that pairs the players or gives them their sides, a name is one term, whatever words it is made of.
fn join_names<'a>(text: &'a str, terms: &mut Vec<Term<'a>>) {
    if !terms.iter().any(|term| names::is_side_word(term) || term.is(VERSUS | BEATS))
        || has(terms, MOVE | SQUARE | SLIP)
    {
        return;
    }
    let mut end = terms.len();
    while let Some(last) = end.checked_sub(1) {
        let start = match names::is_capitalised_name(&terms[last]) {
            true => start_of_name(text, terms, last),
            false => last - usize::from(ends_name(terms, last)),
        };
        let known = terms[start..=last].iter().find(|term| term.is(NAME)).map_or(UNKNOWN, |name| name.meanings);
        if start < last {
            join(text, terms, start..=last, known);
        }
        end = start + usize::from(start < last);
    }
}

/// Where no move is near, `5B` is the name of a class or a team.
fn join_class_names<'a>(text: &'a str, terms: &mut Vec<Term<'a>>) {
    let is_class = |[number, letter]: &[Term; 2]| number.is(NUMBER) && letter.is(LETTER) && number.touches(letter);
    if has(terms, MOVE | SQUARE | SLIP) {
        return;
    }
    while let Some(at) = terms.array_windows().position(is_class) {
        join(text, terms, at..=at + 1, UNKNOWN);
    }
}

/// Whether a word for a side is the surname of the other side's player: `Jo White has black`, or `Noirs : Blanc`.
pub(super) fn is_surname(before: &[Term], word: &Term, after: &[Term]) -> bool {
    if let ([label, colon], []) = (before, after) {
        let are_colours = is_colour(label.text.trim_end_matches(['s', 'S'])) && is_colour(word.text);
        return are_colours && colon.is(COLON) && word.is_capitalised() && label.side() != word.side();
    }
    let (links, rest) = after.split_at(after.iter().take_while(|term| term.is(OPEN | HAS | ARTICLE | PIECE)).count());
    let [side, rest @ ..] = rest else { return false };
    let ends_phrase = rest.first().is_none_or(|next| next.is(CLAUSE_END | VERSUS | PIECE));
    let has_other_side = names::is_side_word(side) && side.side() != word.side() && ends_phrase;
    let follows_name = names::last_name(before).last().is_some_and(Term::is_capitalised);
    names::is_side_word(word) && word.is_capitalised() && follows_name && has(links, OPEN | HAS) && has_other_side
}

/// What a first name that is also a word means, if it stands where a title has a player: `Noirs : Victoire`, `Jan Smit (black)`.
fn as_first_name(before: &[Term], word: &Term, after: &[Term]) -> Option<Meanings> {
    if matches!(before, [.., side, colon] if names::is_side_word(side) && colon.is(COLON)) {
        return (!is_some(after.first(), BY | HOW)).then_some(UNKNOWN);
    }
    let is_of_name = |term: &&Term| names::is_capitalised_name(term) || term.is_particle() && !word.is(OUTCOME);
    let (surname, rest) = after.split_at(after.iter().take_while(is_of_name).count());
    let (link, side) = (rest.first()?, rest[1..].iter().find(|term| !term.is(ARTICLE))?);
    // `Drew as black` and `Victoire avec les noirs` have no verb after the word.
    let is_subject = link.is(HAS) && link.is(FILLER | PLAYS) && !link.is(WITH | HOW);
    let has_side = (is_subject || link.is(OPEN)) && names::is_side_word(side);
    (has_side && before.last().is_none_or(|last| last.is(PUNCTUATION | VERSUS | AND))).then_some(())?;
    // `Victoire Martin (noirs)` may say who won, unless the opponent's name is as long.
    let opponent =
        rest.iter().position(|term| term.is(VERSUS)).map_or(&[][..], |at| names::first_name(&rest[at + 1..]));
    let is_paired = opponent.len() > surname.len() || surname.is_empty() && has(rest, VERSUS);
    if !word.is(OUTCOME) || is_subject || is_paired { Some(UNKNOWN) } else { (!surname.is_empty()).then_some(HINT) }
}

/// Whether a name that is also a word follows a first name or an initial, as in `Luc Gagné`. A date may follow one too.
fn is_last_name(before: &[Term], word: &Term) -> bool {
    let ends_in_initial = matches!(before, [.., letter, stop] if letter.is(LETTER) && stop.text == ".");
    let follows_name = before.last().is_some_and(|last| follows_first_name(last, word) && !last.is(HAS));
    (follows_name || ends_in_initial) && !word.is(VICTORY | COMMON | HAS | PASS)
}

/// Whether a word for a win stands where a player's surname does: `Black: Kim Won`, or `Marie Victoire (noirs)`.
fn may_be_surname(before: &[Term], word: &Term, after: &[Term]) -> bool {
    let lead = &before[..before.len() - names::last_name(before).len()];
    let is_in_field = matches!(lead, [.., side, colon] if names::is_side_word(side) && colon.is(COLON));
    let has_side = matches!(after, [open, side, ..] if open.is(OPEN) && names::is_side_word(side));
    let is_placed = has_side || is_in_field && after.first().is_none_or(|next| next.is(CLAUSE_END));
    is_placed && word.is_capitalised() && before.last().is_some_and(|last| follows_first_name(last, word))
}

fn mark_wordlike_names(terms: &mut [Term], is_in_head: bool) {
    for at in 0..terms.len() {
        let (before, term, after) = (&terms[..at], &terms[at], &terms[at + 1..]);
        if term.is(NAMELIKE) && !term.is(NAME) && term.is_capitalised() {
            let first_name = is_in_head.then(|| as_first_name(before, term, after)).flatten();
            terms[at].meanings = if is_last_name(before, term) { UNKNOWN } else { first_name.unwrap_or(term.meanings) };
        }
        let (before, term, after) = (&terms[..at], &terms[at], &terms[at + 1..]);
        if is_in_head && term.is(WINS | VICTORY) && may_be_surname(before, term, after) {
            terms[at].meanings = UNKNOWN | HINT;
        }
    }
}

/// Someone who types no capitals gives none to the names in `ann black bo white` or `noir anne, blanc paul`.
pub(super) fn mark_small_names(terms: &mut [Term]) {
    if terms.iter().any(|term| term.text.starts_with(char::is_uppercase)) {
        return;
    }
    let mut words = terms.iter_mut().filter(|term| !term.is(PUNCTUATION));
    let (one, other) = match std::array::from_fn(|_| words.next()) {
        [Some(one), Some(side), Some(other), Some(next)] if side.is(SIDE) && next.is(SIDE) => (one, other),
        [Some(side), Some(one), Some(next), Some(other)] if side.is(SIDE) && next.is(SIDE) => (one, other),
        _ => return,
    };
    if one.is_strange() && other.is_strange() {
        (one.meanings, other.meanings) = (UNKNOWN | KIN, UNKNOWN | KIN);
    }
}

/// Makes one term of each name. Above the moves, more words may be part of one.
pub(super) fn join_all<'a>(text: &'a str, terms: &mut Vec<Term<'a>>, is_in_head: bool) {
    mark_wordlike_names(terms, is_in_head);
    join_initials(text, terms);
    join_class_names(text, terms);
    if is_in_head {
        join_names(text, terms);
    }
}
