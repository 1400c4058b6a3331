//! The words that lead to a move: where they begin, and whose they make it.

use super::names;
use super::state::LineFrames;
use crate::words::meaning::*;
use crate::words::{Term, all_meanings, has, is_some, since};

impl<'a> LineFrames<'a, '_> {
    /// Where the words begin that lead to the next move, and say nothing of the one before.
    pub fn start_of_lead(&self, words: &[Term]) -> usize {
        let starts_clause = |term: &Term| term.is(CLAUSE_END) && !term.is(OPEN | CLOSE | DASH);
        if !self.follows_move {
            // `Black, f1-f3` or `Black (Ann), f1-f3`
            let is_of_label = |term: &Term| term.is(SIDE | PUNCTUATION) || names::is_capitalised_name(term);
            let starts_with_side =
                matches!(words, [side, sign, ..] if side.is(SIDE) && sign.is(OPEN | DASH)) && !has(words, SENTENCE_END);
            let is_name = words.iter().all(is_of_label) && (starts_with_side || !has(words, UNKNOWN | TITLE));
            // `White (Ann, began): a7`
            let has_aside = matches!(words, [.., close, colon] if close.is(CLOSE) && colon.is(COLON));
            return if is_name || starts_with_side && has_aside {
                0
            } else {
                words.iter().rposition(starts_clause).map_or(0, |end| end + 1)
            };
        }
        let has_sequel = has(words, TAKES | KNOB);
        let ends_sequel = |term: &Term| {
            starts_clause(term)
                || term.is(CLOSE | DASH | SQUARE)
                || term.is(TAKES | KNOB) && !term.is(HAS)
                || term.is(PIECE | NUMBER) && has_sequel
        };
        let Some(end) = words.iter().rposition(ends_sequel) else { return 0 };
        // In `, Bo - f1-f3` and `, Bo (white) f1-f3` the sign is part of the lead.
        let follows_name = !is_some(words[..end].last(), KNOB | TAKES);
        let is_of_lead = words[end].is(DASH | CLOSE) && follows_name && !has(&words[end + 1..], SIDE | UNKNOWN);
        let earlier_end = words[..end].iter().rposition(|term| starts_clause(term) || term.is(DASH | CLOSE));
        earlier_end.filter(|_| is_of_lead).unwrap_or(end) + 1
    }

    /// Whether the `mover` only writes a message of a chat that lists the moves of both sides.
    pub fn only_reports(&self, mover: &Term, words: &[Term], after: &[Term]) -> bool {
        let is_speaker = self.speaker.as_ref().is_some_and(|speaker| speaker.span == mover.span);
        is_speaker && has(words, STAMP) && after.iter().filter(|term| term.is(MOVE)).count() > 1
    }

    /// The side or the name that a move is given to. `words` stand between it and the move before, and end in `lead`.
    pub fn mover(&self, words: &[Term<'a>], lead: &[Term<'a>], after: &[Term]) -> Option<Term<'a>> {
        // In `Ann has Black and Bo White: f1-f3` or `I had White: f1-f3`, the last side need not be the mover.
        let names_both = all_meanings(since(words, SENTENCE_END | CELL)) & SIDE == SIDE;
        let gives_side = has(lead, ME | YOU) && has(lead, HAS) && lead.iter().any(names::is_side_word);
        let is_pairing = !self.follows_move && (names_both || gives_side) && !has(lead, GOES | PLACES | BEGINS);
        // Someone who gives several moves is telling of both sides.
        let is_speakers = !has(after, MOVE) || lead.is_empty() && self.is_hept();
        let named = names::mover(self.setting.text, lead).filter(|_| !is_pairing);
        // `Ann had White and opened at a7`
        let earlier = since(&words[..words.len() - lead.len()], SENTENCE_END);
        let has_own_side = has(earlier, HAS) && all_meanings(earlier) & SIDE != SIDE && !has(earlier, TOSS | NOT);
        let shares_subject = is_some(earlier.last(), AND) && is_some(lead.first(), BEGINS) && has_own_side;
        let named = named.or_else(|| earlier.first().filter(|first| shares_subject && first.is(SIDE)).cloned());
        named.or_else(|| self.speaker.clone().filter(|_| is_speakers))
    }
}
