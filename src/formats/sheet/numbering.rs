//! Follows a main line's move numbers, to notice a lost row or turn.

use crate::messages::message;
use crate::record::{DoubtfulText, Flaw, MoveNumber, Record, limit, tag};

#[derive(Default)]
pub(super) struct Numbering {
    latest: u32,
    /// How many moves, readable or not, stood before it.
    moves_before: usize,
    has_gap: bool,
}

/// Whether a row starts with `3...`, though the row above is whole.
fn skips_turn([above, row]: &[MoveNumber; 2]) -> bool {
    row.continued && !above.continued && row.place == above.place + 2
}

/// Whether a number has more turns than a row, so that it may count games, as in `Round 1` and `Round 2`.
fn is_whole_game([row, below]: &&[MoveNumber; 2]) -> bool {
    row.value.checked_add(1) == Some(below.value) && below.place - row.place > 3
}

impl Numbering {
    /// Adds the number to the record, with a warning if it leaves a gap.
    #[inline(always)]
    pub fn take(&mut self, mut number: MoveNumber, record: &mut Record) {
        let moves = number.place + record.damage.slips.len();
        if self.latest.checked_add(1) != Some(number.value) {
            number.expected = self.warn_of_gap(&number, moves, record);
        }
        (self.latest, self.moves_before) = (number.value, moves);
        if record.numbers.len() <= limit::PLIES {
            record.numbers.push(number);
        }
    }

    /// For a number that is not simply the next. Gives the one that should stand after `moves` moves, if it is another.
    #[cold]
    fn warn_of_gap(&mut self, number: &MoveNumber, moves: usize, record: &mut Record) -> Option<u32> {
        let (latest, value, since) = (self.latest, number.value, (moves - self.moves_before) as u32);
        // Numbers are optional, so some rows may have none.
        let counted = latest.max(1).saturating_add(since / 2);
        let fits = if value == latest { number.continued || since <= 1 } else { value == counted };
        // A game from a set position may begin at any number.
        if fits || moves == 0 && record.filled_tag(tag::POSITION).is_some() {
            return None;
        }
        let expected = counted.max(latest.saturating_add(1));
        let message = message!(sheet_number_out_of_order, number = value, expected);
        record.add_flaw(Flaw::of_numbering(number.span, message));
        self.has_gap = true;
        Some(expected)
    }

    /// Whether the latest number starts a new row, and is followed by an empty cell: `3. ... resigns`.
    pub fn skips_column(&self, record: &Record) -> bool {
        record.numbers.last_chunk().is_some_and(skips_turn)
    }

    /// Warns of a row that has one turn more or less than the row above. A turn of Hept does not show whose it is,
    /// so nothing else would tell that all later turns have changed sides.
    pub fn check_rows(&mut self, record: &mut Record, white_starts: bool) {
        if self.has_gap || record.line.plies.iter().all(|ply| ply.notes().mover.is_some()) {
            return;
        }
        if let Some([_, row]) = record.numbers.array_windows().find(|rows| skips_turn(rows)) {
            let message = message!(sheet_row_without_first_turn);
            record.add_doubt(DoubtfulText::new(row.span, message).of_layout());
        }
        let mut rows: Vec<MoveNumber> = record.numbers.clone();
        rows.dedup_by_key(|number| number.value);
        // White may have started, alone in the first row.
        let short_first =
            rows.first().is_some_and(|first| first.continued) || white_starts || record.tags_say_who_starts();
        let is_uneven = |[above, row, below]: &&[MoveNumber; 3]| {
            let follow_on = above.value.checked_add(2) == Some(below.value) && above.value + 1 == row.value;
            follow_on && (row.place - above.place).abs_diff(below.place - row.place) == 1
        };
        let uneven = rows[usize::from(short_first).min(rows.len())..].array_windows().find(is_uneven);
        if let Some([above, row, below]) = uneven {
            let message = message!(sheet_uneven_row, turns = below.place - row.place, above = row.place - above.place);
            record.add_flaw(Flaw::of_numbering(row.span, message));
            self.has_gap = true;
        } else if let Some([row, below]) = rows.array_windows().find(is_whole_game) {
            let message = message!(sheet_long_row, turns = below.place - row.place);
            record.add_doubt(DoubtfulText::new(below.span, message).of_layout());
        }
    }

    /// Notes on the moves those numbers that a writer could not get by counting: all, if there is a gap.
    pub fn finish(&self, record: &mut Record) {
        let starts_late = |number: &&MoveNumber| number.place == 0 && (number.continued || number.value != 1);
        let kept =
            if self.has_gap { record.numbers.len() } else { record.numbers.first().filter(starts_late).iter().len() };
        for number in &record.numbers[..kept] {
            let written = Some((number.value, number.continued));
            match (record.line.plies.get_mut(number.place), &mut record.stop) {
                (Some(ply), _) => ply.notes_mut().number = written,
                (None, Some(stop)) if self.has_gap => stop.number = written,
                (None, _) => {}
            }
        }
    }
}
