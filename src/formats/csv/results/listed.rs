//! Results that are typed as a list, and cells that name both players.
//!
//! ```text
//! Ann - Bo: 1-0
//! Table 2: Cy 0-1 Di (forfeit)
//! Bye: Ed
//! ```

use super::score::Score;
use crate::record::is_nobody;
use crate::text::is_word_char;
use crate::words::meaning::*;
use crate::words::{self, Term, has};

const MOST_TERMS: usize = 40;
const SIGNS: Meanings = PUNCTUATION | SYMBOL | NO_RESULT;

pub(super) fn terms_in(text: &str) -> Vec<Term<'_>> {
    words::terms(text).take(MOST_TERMS).collect()
}

pub(super) fn is_bye(term: &Term) -> bool {
    is_nobody(term.text) && !term.is(PUNCTUATION)
}

/// A word that can only be the name of a person or a club.
pub(super) fn is_proper_noun(term: &Term) -> bool {
    term.is(UNKNOWN) && !term.is(LETTER) && term.is_capitalised()
}

/// The text from its first term that is not `skipped`.
fn after(text: &str, skipped: Meanings) -> &str {
    &text[words::terms(text).find(|term| !term.is(skipped)).map_or(text.len(), |term| term.span.start)..]
}

/// What follows a bullet, a number, or a label such as `Table 1`, `QF2` or `Final:`.
fn after_label(line: &str) -> &str {
    let is_code = |term: &Term| match term.text.as_bytes() {
        [b'A'..=b'Z', b'F', b'1'..=b'8'] => true,
        _ => term.text.get(1..).is_some_and(|number| number.parse::<u8>().is_ok()),
    };
    let text = after(line, SIGNS | NUMBER | STAMP);
    match &terms_in(text)[..] {
        [code, name, ..] if is_code(code) && !name.is(DASH | VERSUS | SCORE) => after_label(&text[code.span.end..]),
        [label, sign, ..] if label.is(GAME | COMMON) && !is_bye(label) && sign.is(NUMBER | COLON) => {
            after_label(&text[label.span.end..])
        }
        [label, name, ..] if label.is(GAME) && !label.is_capitalised() && is_proper_noun(name) => {
            &text[name.span.start..]
        }
        [letter, sign, ..] if letter.text.len() == 1 && sign.text == ")" => &text[sign.span.end..],
        _ => text,
    }
}

/// The length of the part of a name that `text` starts with: a word, or a rating or a club in brackets.
fn part_of_name(text: &str, has_capitals: bool) -> Option<usize> {
    if let Some((inside, _)) = text.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        return (words::is_rating(inside) || terms_in(inside).iter().all(is_proper_noun)).then_some(inside.len() + 2);
    }
    let word = text.split(|c: char| !is_word_char(c) && !".,-_'’".contains(c)).next()?.split("..").next()?;
    let first = words::terms(word).next().filter(|first| first.text.starts_with(char::is_alphabetic))?;
    let is_sign =
        first.is(VERSUS) && word != "V." || first.is(FORFEIT) || is_bye(&first) || Score::read(text).is_some();
    ((first.is_capitalised() || first.is(UNKNOWN) && !has_capitals || first.is_particle()) && !is_sign)
        .then_some(word.len())
}

/// The name that `text` starts with, and what follows it.
fn name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (has_capitals, mut next, mut rest) = (text.starts_with(char::is_uppercase), text, text);
    while let Some(length) = part_of_name(next, has_capitals) {
        // The `de` of `de justesse` is no end of a name.
        let is_particle =
            matches!(&terms_in(&next[..length])[..], [word] if word.is_particle() && !word.is_capitalised());
        next = next[length..].trim_start();
        rest = if is_particle && has_capitals { rest } else { next };
    }
    let name = text[..text.len() - rest.len()].trim_end_matches(|c: char| c.is_whitespace() || c == ',');
    // A full stop stays only after an initial.
    let name = name.strip_suffix('.').filter(|bare| bare.ends_with(char::is_lowercase)).unwrap_or(name);
    // `Lundi Ann` starts with a label, but Avril is a first name too.
    let is_labelled = |(first, _): (&str, &str)| {
        let meanings = words::meanings(first);
        meanings & (GAME | COMMON | WHEN | FILLER | AND) != 0 && meanings & (TITLE | NAMELIKE) == 0
    };
    let is_word = words::meanings(name) & (SIDE | NOT | RESULT) != 0 || name.split_once(' ').is_some_and(is_labelled);
    (name.starts_with(char::is_alphabetic) && !is_word).then_some((name, rest))
}

/// What follows the sign between two names.
fn after_versus(text: &str) -> Option<&str> {
    let sign = words::terms(text).next().filter(|sign| sign.is(VERSUS | DASH) || sign.text == "/")?;
    text[sign.span.end..].strip_prefix(char::is_whitespace)
}

/// A cell such as `Ann - Bo`, or `Ann v Bo`.
pub(super) fn pairing(cell: &str) -> Option<[&str; 2]> {
    let (first, rest) = name(cell)?;
    let second = after_versus(rest)?.trim();
    (is_nobody(second) || name(second)?.1.is_empty()).then_some([first, second])
}

/// The result that follows two names, after any signs that lead to it.
fn result_in(text: &str) -> Option<&str> {
    let (text, terms) = (text.trim_end_matches('.'), terms_in(text));
    let is_score = |term: &Term| text.get(term.span.start..).and_then(Score::read).is_some();
    let result = &terms[terms.iter().position(|term| !term.is(SIGNS) || is_score(term))?..];
    let is_result = match result {
        [one, dash, other, ..] if one.is(NUMBER) && dash.is(DASH) => other.text.len() <= 2,
        _ => result[0].is(SCORE) || has(result, OUTCOME) || is_score(&result[0]),
    };
    text.get(result[0].span.start..).filter(|_| is_result)
}

/// `par forfait`, `in 32 moves` or `(resignation)`, after a result.
fn says_only_how(text: &str) -> bool {
    const HOW_IT_ENDED: Meanings = HOW | OPEN | CLOSE | STOP | FORFEIT | RESIGNATION | ON_TIME | MANNER | MOVES | TURN;
    let terms = terms_in(text);
    terms.iter().all(|term| term.is(HOW_IT_ENDED) || term.is(NUMBER) && has(&terms, MOVES | TURN))
}

/// The players and the word for a draw in `Ann and Bo drew` or `Match nul entre Ann et Bo`.
fn drawn_by_both(text: &str) -> Option<[&str; 3]> {
    let (lead, players) = text.split_at(text.len() - after(text, DRAW | AGAINST | COLON).len());
    let (first, rest) = name(players)?;
    let and = words::terms(rest).next().filter(|and| and.is(AND))?;
    let (second, rest) = name(&rest[and.span.end..])?;
    let mut told =
        words::terms(lead).chain(words::terms(rest)).filter(|term| !term.is(FILLER | AGAINST | COLON | STOP));
    let word = told.next().filter(|word| word.is(DRAW) || word.text == "drew")?;
    told.next().is_none().then_some([first, second, word.text])
}

/// The other player in `beat Bo`, `lost to Bo` or `drew with Bo`, which `text` says of the `first`; who won, or `drew`;
/// and how.
fn told_in_words<'a>(first: &'a str, text: &'a str) -> Option<[&'a str; 3]> {
    let is_of_verb = |term: &Term| {
        (term.is(BEATS | WINS | LOSES | DRAW | AGAINST | FILLER | WITH) || term.text == "drew")
            && !term.is_capitalised()
    };
    let verb: Vec<Term> = words::terms(text).take(MOST_TERMS).take_while(is_of_verb).collect();
    let (second, how) = name(&text[verb.last()?.span.end..]).filter(|(_, rest)| says_only_how(rest))?;
    let mut told = verb.iter().filter(|term| !term.is(AGAINST | FILLER | WITH));
    match (told.next()?, told.next()) {
        (word, None) if word.is(BEATS | WINS) => Some([second, first, how]),
        (word, None) if word.is(LOSES) => Some([second, second, how]).filter(|_| !word.is(FORFEIT)),
        (word, None) => Some([second, word.text, how]),
        _ => None,
    }
}

/// The two players, the result and any remark of a line.
pub(super) fn row(line: &str) -> Option<[&str; 4]> {
    // A line with cells is a row of a table.
    let has_cells =
        line.contains([';', '|', '\t']) || line.replace(", ", "").contains(',') && line.matches(',').count() > 1;
    let (text, none) = (after_label(Some(line).filter(|_| !has_cells)?), &line[line.len()..]);
    if let Some(bye) = words::terms(text).next().filter(is_bye) {
        let (player, rest) = name(after(&text[bye.span.end..], SIGNS))?;
        return (rest.is_empty() && !player.contains(',')).then_some([player, bye.text, none, none]);
    } else if let Some([first, second, draw]) = drawn_by_both(text) {
        return Some([first, second, draw, none]);
    }
    let (first, rest) = name(text)?;
    let linked = after(rest, SIGNS | HAS | ARTICLE);
    if let Some(bye) = words::terms(linked).next().filter(is_bye) {
        Some([first, bye.text, after(&linked[bye.span.end..], COLON | DASH | STOP), none])
    } else if let Some(score) = words::terms(rest).find(|term| !term.is(COLON)).filter(|term| term.is(SCORE)) {
        let (second, remark) = name(after(&rest[score.span.end..], COLON))?;
        let is_remark = remark.is_empty() || remark.starts_with('(') && !has(&terms_in(remark), SCORE | OUTCOME | SIDE);
        (is_remark || words::meanings(remark.trim_matches(['(', ')'])) & FORFEIT != 0)
            .then_some([first, second, score.text, remark])
    } else if let Some(rest) = after_versus(rest) {
        let (second, rest) = name(rest)?;
        Some([first, second, result_in(rest)?, none])
    } else {
        let [second, result, how] = told_in_words(first, rest)?;
        Some([first, second, result, how])
    }
}

/// Whether a line that is no row may have been meant as one.
pub(super) fn tells_result(line: &str) -> bool {
    let terms = terms_in(line);
    let tells_of_absence = has(&terms, DASH | VERSUS) && has(&terms, ABSENT | FORFEIT) && !has(&terms, GAME);
    has(&terms, SCORE | BEATS | WINS | LOSES | DRAW) || names_bye(&terms) || tells_of_absence
}

/// Whether some terms have a name and a word for a bye, as `Round 1 (bye: Ann)` has.
pub(super) fn names_bye(terms: &[Term]) -> bool {
    terms.iter().any(is_proper_noun) && terms.iter().any(is_bye)
}

/// `Division 2` or `Poule B`, between the rows.
pub(super) fn is_heading(line: &str) -> bool {
    let terms = terms_in(line);
    let starts_so = terms.first().is_some_and(|first| first.is(GAME | COMMON | STAMP) && !first.is(TITLE));
    let is_numbered = matches!(&terms[..], [_, number] | [number, _] if number.is(NUMBER));
    (starts_so || is_numbered) && !has(&terms, DASH | VERSUS | OUTCOME | SCORE) && !terms.iter().any(is_bye)
}
