//! Warns of what stands among the moves and is read one way, but may have been meant another.

use super::MoveText;
use crate::formats::agn::hidden;
use crate::record::{Doubt, Span};
use crate::text::excerpt;
use crate::words::side_named;

impl MoveText<'_, '_> {
    pub(super) fn check_comment(&mut self, comment: &str, span: Span) {
        let is_on_line = |before: Span| !self.lexer.text[before.range().end..span.range().start].contains('\n');
        let doubt = if self.text(span).starts_with('{') {
            hidden::in_braces(comment, span)
        } else if self.ending.or(self.number).or(self.line.plies.last().map(|ply| ply.span)).is_some_and(is_on_line) {
            let follows_side = self.ending.is_some_and(|ending| side_named(self.text(ending)).is_some());
            hidden::to_line_end(comment, span, self.lexer.spelling, follows_side)
        } else {
            None
        };
        if doubt.is_none() && self.text(span).starts_with(';') {
            let line = self.lexer.text[..span.range().start].rsplit('\n').next().unwrap_or_default();
            let is_cell = line.contains(';') || comment.starts_with(';');
            self.last_cell = if is_cell { Some((self.plies, span)) } else { self.last_cell };
        }
        self.record.add_doubt(doubt);
    }

    /// Warns if the game has no result, and ends in a comment that may be the cell for one.
    pub(super) fn check_last_cell(&mut self) {
        let Some((plies, span)) = self.last_cell else { return };
        let cell = self.text(span).trim_start_matches(';');
        if self.ending.is_none() && plies == self.plies && hidden::tells_result(cell) {
            self.record.add_doubt(Some(hidden::as_comment(cell, span)));
        }
    }

    /// Warns of a word that follows the number of a new row and an empty cell: `3. ... resigns`, `| 3 | | b3 |`.
    pub(super) fn check_column(&mut self, span: Span, separators: &[char], reading: &str) {
        let (Some(number), [.., earlier, latest]) = (self.number, &self.record.numbers[..]) else { return };
        let between = &self.lexer.text[number.range().end..span.range().start];
        let starts_row = latest.place == earlier.place + 2 && !earlier.continued && self.parents.is_empty();
        if starts_row && (latest.continued || between.matches(separators).count() > 1) {
            let message = format!("`{}` stands in the second column, but {reading}", excerpt(self.text(span)));
            self.record.add_doubt(Some(Doubt::new(span, message).of_layout()));
        }
    }
}
