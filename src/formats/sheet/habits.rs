//! Notices a sheet's own word or sign for the knob, in a game of Hept that seems never to turn it.
//!
//! Such a word is read as a remark, and the turns may well be legal without it.

use std::ops::Range;

use super::fact::{Fact, TextLine};
use crate::game::Move;
use crate::messages::message;
use crate::record::{DoubtfulText, Ply};
use crate::text::excerpt;
use crate::words::meaning::*;
use crate::words::{self, Term, has};

const MOST_REMARKS: usize = 20;
const MOST_TERMS: usize = 8;
const MOST_TITLE_TERMS: usize = 40;
const FEWEST_TURNS: usize = 2;

#[derive(Default)]
pub(super) struct Habits<'a> {
    /// The short remarks after turns that have a strange word or sign.
    remarks: Vec<&'a str>,
    /// The latest turn, if a sign touches it.
    signed: Option<Range<usize>>,
    /// For each side: whether it has a turn in plain type, and its first in bold or with a capital that nothing calls for.
    types: [(bool, Option<Range<usize>>); 2],
    turns: usize,
    /// The first remark that came again, a turn with a sign, or a title that speaks of the knob.
    suspect: Option<Range<usize>>,
}

fn may_be_knob(remark: &str) -> bool {
    let terms: Vec<Term> = words::terms(remark).take(MOST_TERMS + 1).collect();
    let has_strange_word = terms.iter().any(|term| term.is_strange() || term.is(SYMBOL));
    remark == "1" || terms.len() <= MOST_TERMS && has_strange_word && !has(&terms, COMMON | NUMBER | NOT)
}

/// The word or the sign after a turn, if it may stand for the knob.
fn possible_knob<'a>(text: &str, fact: &Fact<'a>, span: &Range<usize>) -> Option<&'a str> {
    match *fact {
        Fact::Remark(remark) => Some(remark).filter(|remark| may_be_knob(remark)),
        Fact::Mark if &text[span.clone()] == "+" => Some("+"),
        _ => None,
    }
}

/// A turn with any sign that touches its end and is no mark, as in `b3'`.
fn with_sign(text: &str, turn: &Range<usize>) -> Option<Range<usize>> {
    let sign = text[turn.end..].chars().next().filter(|&sign| "'’′°º^~".contains(sign))?;
    let end = turn.end + sign.len_utf8();
    let is_quoted = text[..turn.start].ends_with(['\'', '‘']);
    let stands_alone = text[end..].chars().next().is_none_or(|next| next.is_whitespace() || ",;.".contains(next));
    (stands_alone && !is_quoted).then_some(turn.start..end)
}

/// Whether a turn is in bold, or has a capital. `None` for a capital where a phone would put one.
fn is_stressed(text: &str, turn: &Range<usize>, follows_turn: bool) -> Option<bool> {
    let has_capital = matches!(text[turn.clone()].as_bytes(), [b'A'..=b'Z', b'0'..=b'9', ..]);
    let is_bold =
        ["**", "__"].iter().any(|sign| text[..turn.start].ends_with(sign) && text[turn.end..].starts_with(sign));
    (is_bold || follows_turn || !has_capital).then_some(is_bold || has_capital)
}

impl<'a> Habits<'a> {
    /// A stressed turn of a side that has plain ones too. The last turn may be stressed as the winning one.
    fn stressed_turn(&self, last: &Ply) -> Option<Range<usize>> {
        let mixed = self.types.iter().filter(|(has_plain, _)| *has_plain);
        mixed.filter_map(|(_, turn)| turn.clone()).find(|turn| turn.start != last.span.range().start)
    }

    pub fn take(&mut self, text: &str, line: &TextLine<'a>) {
        for (at, (_, turn)) in line.facts.iter().enumerate().filter(|(_, (fact, _))| matches!(fact, Fact::Move { .. }))
        {
            let follows_turn = at > 0
                && matches!(line.facts[at - 1].0, Fact::Move { .. })
                && !text[..turn.start].trim_end().ends_with('.');
            let (has_plain, stressed) = &mut self.types[self.turns % 2];
            match is_stressed(text, turn, follows_turn) {
                Some(true) => _ = stressed.get_or_insert(turn.clone()),
                Some(false) => *has_plain = true,
                None => {}
            }
            self.turns += 1;
            // After the last turn, a sign may as well tell of the win.
            self.suspect = self.suspect.take().or(std::mem::replace(&mut self.signed, with_sign(text, turn)));
            if let Some((fact, span)) = line.facts.get(at + 1)
                && turn.end <= span.start
                && self.suspect.is_none()
                && let Some(remark) = possible_knob(text, fact, span)
            {
                self.suspect = self.remarks.contains(&remark).then(|| span.clone());
                self.remarks.extend((self.remarks.len() < MOST_REMARKS).then_some(remark));
            }
        }
    }

    /// Takes a title that may say how the sheet shows the knob, as `Capitals mean a rotation` does.
    pub fn take_title(&mut self, text: &str, line: &TextLine) {
        if self.suspect.is_some() || line.has(|fact| fact.is_understood()) {
            return;
        }
        let terms: Vec<Term> = words::terms(&text[line.span.clone()]).take(MOST_TITLE_TERMS).collect();
        let is_knob = |at: usize| {
            let (term, is_defined) = (&terms[at], has(&terms[..at], COLON | MEANS));
            term.is(KNOB) && !term.is(COMMON) && (is_defined || !term.is(TURN) && !has(&terms, NOT))
        };
        self.suspect = (0..terms.len()).any(is_knob).then(|| line.span.clone());
    }

    pub fn doubt(self, text: &str, plies: &[Ply]) -> Option<DoubtfulText> {
        let turns_knob = |ply: &Ply| matches!(ply.mv, Move::Hept(turn) if turn.knob);
        let span = self.suspect.clone().or_else(|| self.stressed_turn(plies.last()?));
        let span = span.filter(|_| plies.len() >= FEWEST_TURNS && !plies.iter().any(turns_knob))?;
        let message = message!(sheet_doubtful_knob, text = excerpt(&text[span.clone()]));
        Some(DoubtfulText::new(span, message).of_layout())
    }
}
