//! Words that say whose points a score starts with.

use super::score::Score;
use crate::Side;
use crate::record::sentence::sole_ending;
use crate::text::fold;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some};

/// By `1-0 = White wins`, `Black won: 0-1` or `1 = White wins`.
fn owner_by_example(clause: &[Term]) -> Option<Side> {
    let explains = |at: Option<usize>| is_some(at.and_then(|at| clause.get(at)), COLON | MEANS);
    let is_example = |&at: &usize| match clause[at].text {
        "0" | "1" => clause.get(at + 1).is_some_and(|next| next.text == "="),
        _ => clause[at].is(SCORE) && (explains(Some(at + 1)) || explains(at.checked_sub(1))),
    };
    let at = (0..clause.len()).find(is_example)?;
    let told = [clause[at + 1..].split(|term| term.is(SCORE)).next()?, &clause[..at]];
    let loser = told.into_iter().find_map(|words| {
        let words: Vec<Term> = words.iter().filter(|term| !term.is(MEANS | SYMBOL | PUNCTUATION)).cloned().collect();
        sole_ending(&words)?.loser()
    })?;
    match Score::read(clause[at].text)?.halves {
        0 => Some(loser),
        1 => None,
        _ => Some(!loser),
    }
}

/// By `Scores are given White first`.
fn owner_by_rule(clause: &[Term]) -> Option<Side> {
    let says = |words: &[&str]| clause.iter().any(|term| words.contains(&&*fold(term.text)));
    let is_of_scores = says(&["score", "scores"]) && says(&["first", "en premier"]) && !has(clause, DASH);
    clause.iter().find_map(Term::side).filter(|_| is_of_scores)
}

/// The side whose points a score starts with, if the text says so.
pub(super) fn owner_in(text: &str) -> Option<Side> {
    let terms: Vec<Term> = words::terms(text).take(40).collect();
    let mut clauses = terms.split(|term| term.is(PAUSE | CELL | STOP | OPEN | CLOSE));
    clauses.find_map(|clause| owner_by_example(clause).or_else(|| owner_by_rule(clause)))
}
