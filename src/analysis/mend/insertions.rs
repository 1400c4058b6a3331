//! Makes a mending in a game's own AGN text.
//!
//! Text is only ever inserted: `d3-c3` becomes `d3-b3 {mended: was d3-c3}` by what goes before and after it.
//! So nothing that a person wrote can be lost, whatever its spelling or its encoding.

use super::mending::{Change, Mending};

/// Text that goes before a byte of a game's text.
pub(crate) type Insertion = (usize, String);

/// The marks and the full stop that touch a move which ends at `end`.
fn trailer(text: &str, end: usize) -> &str {
    let rest = &text[end..];
    // A digit that follows no `$` is the next move's number.
    let is_mark = |&(at, c): &(usize, char)| match c {
        '0'..='9' => rest[..at].trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('$'),
        _ => "!?+#=±∓∞⩲⩱□-−/$.".contains(c),
    };
    &rest[..rest.char_indices().find(|sign| !is_mark(sign)).map_or(rest.len(), |(at, _)| at)]
}

impl Mending {
    /// `text` must be that of the record that was mended. The insertions are in its order.
    pub(crate) fn insertions(&self, text: &str) -> Vec<Insertion> {
        let mut insertions = Vec::new();
        let is_one_gap = |one: &Change, next: &Change| one.old.is_none() && next.old.is_none() && one.slot == next.slot;
        for changes in self.changes.chunk_by(is_one_gap) {
            match changes[0].old {
                Some(_) => insertions.extend(self.commenting_out(&changes[0], text)),
                None => insertions.push(self.adding(changes, text)),
            }
        }
        insertions.sort_by_key(|insertion| insertion.0);
        insertions
    }

    fn is_dropped(&self, slot: usize) -> bool {
        let from_slot = &self.changes[self.changes.partition_point(|change| change.slot < slot)..];
        from_slot.iter().take_while(|change| change.slot == slot).any(|change| change.new.is_none())
    }

    /// Where the number before `slot` starts, if its whole row is dropped and it must go too.
    fn idle_number(&self, slot: usize, text: &str) -> Option<usize> {
        let sheet = &self.sheet;
        let number = sheet.row_at(slot)?.number.span.range();
        let others = (slot + 1..sheet.slots.len()).take_while(|&other| sheet.row_at(other).is_none());
        let is_idle = [slot].into_iter().chain(others).all(|slot| self.is_dropped(slot));
        let has_comment = text[number.end..sheet.span(slot).range().start].contains('{');
        (is_idle && !has_comment).then_some(number.start)
    }

    fn commenting_out(&self, change: &Change, text: &str) -> [Insertion; 2] {
        let old = self.sheet.span(change.slot).range();
        let marks = trailer(text, old.end);
        let (before, after) = change.around_old(self.trust);
        let opening = match &change.new {
            Some(new) => (old.start, format!("{new}{marks} {{{before}")),
            None => (self.idle_number(change.slot, text).unwrap_or(old.start), format!("{{{before}")),
        };
        [opening, (old.end + marks.len(), format!("{after}}}"))]
    }

    /// The moves that go before one slot.
    fn adding(&self, changes: &[Change], text: &str) -> Insertion {
        let (sheet, slot) = (&self.sheet, changes[0].slot);
        let mut moves = Vec::new();
        for change in changes {
            let (comment, _) = change.around_old(self.trust);
            moves.extend(change.new.as_ref().map(|new| format!("{new} {{{comment}}}")));
        }
        let before_move = (sheet.span(slot).range().start, moves.join(" ") + " ");
        // The label or the column of the next move would be taken for that of the added ones.
        let line_start = text[..before_move.0].rfind('\n').map_or(0, |end| end + 1);
        let starts_its_line = slot == 0 || sheet.span(slot - 1).range().end < line_start;
        if moves.len() % 2 == 1 && starts_its_line && sheet.ply(slot).is_some_and(|ply| ply.notes().mover.is_some()) {
            return (line_start, moves.join(" ") + "\n");
        }
        let Some(row) = sheet.row_at(slot) else { return before_move };
        let number = row.number.span.range().start;
        let starts_line = text[..number].trim_end_matches([' ', '\t']).ends_with('\n') || number == 0;
        let separator = if starts_line { "\n" } else { " " };
        if let Some(first) = row.number.expected.filter(|_| moves.len() == 2 * row.lost_before()) {
            let rows =
                (first..).zip(moves.chunks(2)).map(|(value, row)| format!("{value}. {}{separator}", row.join(" ")));
            return (number, rows.collect());
        }
        let row_above_is_short = slot > 0 && sheet.row_at(slot - 1).is_some_and(|above| !above.number.continued);
        if !row_above_is_short {
            return before_move;
        }
        // A comment or a variation of the move above must stay with that move.
        let end_above = sheet.span(slot - 1).range().end;
        let end_above = end_above + trailer(&text[..number], end_above).len();
        if text[end_above..number].trim().is_empty() {
            (end_above, format!(" {}", moves.join(" ")))
        } else {
            (number, moves.join(" ") + separator)
        }
    }
}

/// The text with the insertions made.
pub(crate) fn insert_all(text: &str, insertions: &[Insertion]) -> String {
    let (mut new, mut copied) = (String::new(), 0);
    for (at, inserted) in insertions {
        new.extend([&text[copied..*at], inserted]);
        copied = *at;
    }
    new + &text[copied..]
}
