//! Notices headings among turns of Hept that have no numbers.
//!
//! A turn shows neither whose it is nor which game it belongs to, and two games in a row may well be legal as one.

use std::ops::Range;

use super::fact::{Fact, TextLine};
use crate::messages::message;
use crate::record::DoubtfulText;
use crate::text::excerpt;
use crate::words;
use crate::words::meaning::AND;

/// More turns than a row has.
const FEWEST_TURNS: usize = 3;
const MOST_WORDS: usize = 3;

#[derive(Default)]
pub(super) struct Headings {
    /// The latest heading, if enough turns stand above it.
    open: Option<Range<usize>>,
    /// Since the latest heading.
    turns: usize,
}

/// The words that head a line's turns or those below it: `Tuesday` after a blank line, a name, or `Return:`.
fn heading(text: &str, line: &TextLine) -> Option<Range<usize>> {
    let end = match line.facts.iter().find(|(fact, _)| fact.is_understood()) {
        Some((Fact::Move { ply, .. }, span)) if ply.notes().mover.is_none() => span.start,
        Some(_) => return None,
        None => line.span.end,
    };
    let words = text.get(line.span.start..end)?.trim_end();
    let is_short = words.split_whitespace().count() <= MOST_WORDS && words.ends_with(char::is_alphanumeric);
    let is_name = line.has(|fact| matches!(fact, Fact::Person { is_signature: true, .. }));
    let is_heading = words.ends_with(':') || is_short && (line.is_apart || is_name) && !line.is_play;
    let goes_on = words::meanings(words.trim_end_matches(':')) & AND != 0;
    (is_heading && !goes_on).then(|| line.span.start..line.span.start + words.len())
}

impl Headings {
    /// Gives a doubt once a heading has a run of turns on either side.
    pub fn take(&mut self, text: &str, line: &TextLine) -> Option<DoubtfulText> {
        if line.number().is_some() {
            *self = Headings::default();
            return None;
        } else if let Some(span) = heading(text, line) {
            *self = Headings { open: Some(span).filter(|_| self.turns >= FEWEST_TURNS), turns: 0 };
        }
        self.turns += line.moves();
        let span = self.open.take_if(|_| self.turns >= FEWEST_TURNS)?;
        let message = message!(sheet_heading_among_turns, text = excerpt(&text[span.clone()]));
        Some(DoubtfulText::new(span, message).of_layout())
    }
}
