//! Results that are typed as a list, and cells that name both players.
//!
//! ```text
//! Ann - Bo: 1-0
//! 2. Cy 0-1 Di
//! Bye: Ed
//! ```

use crate::record::is_nobody;
use crate::words::meaning::*;
use crate::words::{self, Term, has};

const MOST_TERMS: usize = 30;

fn terms_in(text: &str) -> Vec<Term<'_>> {
    words::terms(text).take(MOST_TERMS).collect()
}

/// Without any sign at its edges. `None` if it is a sentence, or gives a side.
fn name(text: &str) -> Option<&str> {
    let name = text.trim_matches([' ', '\t', ':', ',', '-', '–']);
    let terms = terms_in(name);
    let has_side = terms.array_windows().any(|[open, side]| open.is(OPEN) && side.is(SIDE));
    let is_name = !has_side && !has(&terms, OUTCOME | RESULT | COLON) && words::side_named(name).is_none();
    (is_name && name.starts_with(char::is_alphabetic)).then_some(name)
}

/// `Ann - Bo`, or `Ann v Bo`.
pub(super) fn pairing(cell: &str) -> Option<[&str; 2]> {
    let stands_apart = |term: &Term| cell[..term.span.start].ends_with(' ') && cell[term.span.end..].starts_with(' ');
    let is_sign = |term: &&Term| (term.is(VERSUS | DASH) || term.text == "/") && stands_apart(term);
    let sign = terms_in(cell).iter().find(is_sign)?.span.clone();
    Some([name(&cell[..sign.start])?, name(&cell[sign.end..])?])
}

/// The two players and the score of a line.
pub(super) fn row(line: &str) -> Option<[&str; 3]> {
    // A line with cells is a row of a table.
    (!line.contains([';', '|', '\t']) && line.matches(',').count() < 2).then_some(())?;
    let terms = terms_in(line);
    let start = match &terms[..] {
        [table, number, sign, ..] if table.is(GAME) && number.is(NUMBER) && sign.is(PUNCTUATION) => sign.span.end,
        [number, sign, ..] if number.is(NUMBER) && sign.is(PUNCTUATION) => sign.span.end,
        _ => 0,
    };
    let Some(score) = terms.iter().find(|term| term.is(SCORE) && term.span.start >= start) else {
        let bye =
            terms.iter().find(|term| is_nobody(term.text) && !term.is(PUNCTUATION) && term.span.start >= start)?;
        let player = name(&line[start..bye.span.start]).xor(name(&line[bye.span.end..]))?;
        return Some([player, bye.text, &line[line.len()..]]);
    };
    let before = &line[start..score.span.start];
    match pairing(before) {
        Some([first, second]) => Some([first, second, line[score.span.start..].trim_end_matches([' ', '.'])]),
        None => Some([name(before)?, name(&line[score.span.end..])?, score.text]),
    }
}
