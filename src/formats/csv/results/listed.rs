//! Results that are typed as a list, and cells that name both players.
//!
//! ```text
//! Ann - Bo: 1-0
//! Table 2: Cy 0-1 Di (forfeit)
//! Bye: Ed
//! ```

use super::score::Score;
use crate::record::is_nobody;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, span_of};

const MOST_TERMS: usize = 40;
const SIGNS: Meanings = PUNCTUATION | SYMBOL | NO_RESULT;

fn terms_in(text: &str) -> Vec<Term<'_>> {
    words::terms(text).take(MOST_TERMS).collect()
}

pub(super) fn is_bye(term: &Term) -> bool {
    is_nobody(term.text) && !term.is(PUNCTUATION)
}

fn after<'t, 'a>(terms: &'t [Term<'a>], skipped: Meanings) -> &'t [Term<'a>] {
    &terms[terms.iter().take_while(|term| term.is(skipped)).count()..]
}

/// What follows a bullet, a number, or a label such as `Table 1`, `R2` or `Final:`.
fn after_label<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let is_code = |term: &Term| term.text.len() <= 3 && term.text.ends_with(char::is_numeric) && !term.is(SCORE);
    let terms = after(terms, SIGNS | NUMBER | STAMP);
    match terms {
        [code, name, ..] if is_code(code) && !name.is(DASH | VERSUS | SCORE) => after_label(&terms[1..]),
        [label, sign, ..] if label.is(GAME | COMMON) && !is_bye(label) && sign.is(NUMBER | COLON) => {
            after_label(&terms[1..])
        }
        _ => terms,
    }
}

/// The name that `terms` start with, and what follows it. A rating in brackets belongs to it.
fn name<'t, 'a>(text: &'a str, terms: &'t [Term<'a>]) -> Option<(&'a str, &'t [Term<'a>])> {
    let mut length = 0;
    loop {
        length += match &terms[length..] {
            [word, ..] if word.is(OUTCOME | FORFEIT | RESULT | VERSUS | NOT) || is_bye(word) => break,
            [letter, ..] if letter.is(LETTER) && Score::read(&text[letter.span.start..]).is_some() => break,
            [word, ..] if word.is_capitalised() || word.is(UNKNOWN) => 1,
            // A word such as `de` or `van` stands before a surname, and a full stop after an initial.
            [word, next, ..] if length > 0 && !word.is(SIGNS | SCORE | NUMBER) && next.is_capitalised() => 1,
            [sign, next, ..] if length > 0 && ["'", "’"].contains(&sign.text) && next.is_capitalised() => 1,
            [sign, ..] if sign.text == "." && is_some(terms[..length].last(), LETTER | TITLE) => 1,
            [open, rating, close, ..] if open.is(OPEN) && words::is_rating(rating.text) && close.is(CLOSE) => 3,
            _ => break,
        };
    }
    let (own, rest) = terms.split_at(length);
    let is_labelled = length > 1 && own[0].is(GAME | COMMON) && !own[0].is(TITLE);
    let name = (length > 0 && !is_labelled).then(|| &text[span_of(own)])?;
    (name.starts_with(char::is_alphabetic) && words::side_named(name).is_none()).then_some((name, rest))
}

fn stands_between_names(text: &str, sign: &Term) -> bool {
    let stands_apart = text[..sign.span.start].ends_with(' ') && text[sign.span.end..].starts_with(' ');
    (sign.is(VERSUS | DASH) || sign.text == "/") && stands_apart
}

/// A cell such as `Ann - Bo`, or `Ann v Bo`.
pub(super) fn pairing(cell: &str) -> Option<[&str; 2]> {
    let terms = terms_in(cell);
    let (first, [sign, rest @ ..]) = name(cell, &terms)? else { return None };
    let second = cell[sign.span.end..].trim();
    let is_name = is_nobody(second) || name(cell, rest).is_some_and(|(_, left)| left.is_empty());
    (stands_between_names(cell, sign) && is_name).then_some([first, second])
}

/// The two players, the result and any remark of a line.
pub(super) fn row(line: &str) -> Option<[&str; 4]> {
    // A line with cells is a row of a table.
    (!line.contains([';', '|', '\t']) && line.matches(',').count() < 2).then_some(())?;
    let (all, none) = (terms_in(line), &line[line.len()..]);
    let text_of = |terms: &[Term]| terms.first().map_or(none, |first| line[first.span.start..].trim_end_matches('.'));
    let terms = after_label(&all);
    if terms.first().is_some_and(is_bye) {
        let (player, rest) = name(line, after(&terms[1..], SIGNS))?;
        return after(rest, STOP).is_empty().then_some([player, terms[0].text, none, none]);
    }
    let (first, rest) = name(line, terms)?;
    match (rest, after(rest, SIGNS | HAS | ARTICLE)) {
        (_, [bye, score @ ..]) if is_bye(bye) => Some([first, bye.text, text_of(after(score, COLON | DASH)), none]),
        ([score, rest @ ..], _) if score.is(SCORE) => {
            let (second, remark) = name(line, rest)?;
            (!has(remark, SCORE)).then_some([first, second, score.text, text_of(after(remark, STOP))])
        }
        ([sign, rest @ ..], _) if stands_between_names(line, sign) => {
            let (second, rest) = name(line, rest)?;
            let starts_result = |at: &usize| Score::read(text_of(&rest[*at..])).is_some() || rest[*at].is(!SIGNS);
            let result = &rest[(0..rest.len()).find(starts_result)?..];
            let is_result = match result {
                [one, dash, other, ..] if one.is(NUMBER) && dash.is(DASH) => other.text.len() <= 2,
                _ => result[0].is(SCORE) || has(result, OUTCOME) || Score::read(text_of(result)).is_some(),
            };
            is_result.then_some([first, second, text_of(result), none])
        }
        _ => None,
    }
}

/// Whether a line that is no row may have been meant as one.
pub(super) fn tells_result(line: &str) -> bool {
    has(&terms_in(line), SCORE | BEATS | WINS | LOSES | DRAW)
}
