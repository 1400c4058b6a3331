//! What stands in the place of a turn of Hept and is none. Nothing else would show that the later turns change sides.

use std::ops::Range;

use super::state::LineFrames;
use crate::formats::sheet::fact::{Fact, Stray};
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, span_of};

fn is_question(place: &[Term]) -> bool {
    !place.is_empty() && place.iter().all(|sign| sign.text == "?")
}

/// `-` or `...`
fn is_stroke(place: &[Term]) -> bool {
    matches!(place, [sign] if sign.is(DASH | STOP) && ![".", "!"].contains(&sign.text))
}

/// `nothing`, `same again`, `Black cannot move` or `not recorded`
fn tells_of_no_action(words: &[Term]) -> bool {
    const SMALL: Meanings = SIDE | TURN | GOES | ARTICLE | BY | FILLER | SUPPOSED | PUNCTUATION;
    let says_no_more = words.iter().all(|term| term.is(NOT | DITTO | SMALL) && !term.is(KNOB));
    // In `the line is blocked` it is no player who cannot move.
    let is_of_thing = |at: usize| is_some(words[..at].last(), COMMON | PIECE) && !words[at - 1].is(TURN | SIDE);
    let tells_of_loss = (0..words.len()).any(|at| words[at].says(Nuance::Unwritten) && !is_of_thing(at));
    says_no_more && has(words, NOT | DITTO) || tells_of_loss
}

impl<'a> LineFrames<'a, '_> {
    /// `words` stand between two pieces of notation, or have a line to themselves.
    pub fn missing_turn(&self, words: &[Term]) -> Option<(Fact<'a>, Range<usize>)> {
        (self.is_hept() && (self.follows_move || self.setting.has_nameless_turns)).then_some(())?;
        let is_lone_sign = is_stroke(words) || matches!(words, [sign] if ["0", "/"].contains(&sign.text));
        if !self.has_own_move && (is_lone_sign || tells_of_no_action(words)) {
            return Some((Fact::Gap, span_of(words)));
        }
        words.iter().all(|term| term.is(PUNCTUATION)).then_some(())?;
        let places = Vec::from_iter(words.split(|sign| sign.is(PAUSE)).skip(usize::from(self.follows_move)));
        let question = places.iter().find(|place| is_question(place)).map(|place| (Fact::Stray(Stray::Slip), place));
        // At the end of a line, a stroke may be the answer for the knob.
        let stroke = places.iter().rev().skip(1).find(|place| is_stroke(place)).map(|place| (Fact::Gap, place));
        question.or(stroke).map(|(fact, place)| (fact, span_of(place)))
    }
}
