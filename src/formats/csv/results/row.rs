//! Reads the players and the result in one row.

use super::ResultsTable;
use super::score::Score;
use crate::formats::cells::LINED_UP;
use crate::formats::csv::layout::{Column, Layout};
use crate::formats::csv::reader::{RESULT_NOTE, ending_in_cell};
use crate::formats::sheet::Glossary;
use crate::formats::table::unescaped;
use crate::messages::message;
use crate::record::{Declared, Ending, Flaw, Forfeit, Record, Span, is_nobody, tag};
use crate::text::{excerpt, fold};
use crate::words;
use crate::words::meaning::*;

impl ResultsTable {
    /// The result of a `score` that starts with the points of the player who is named first (0) or second (1).
    fn ending_of(&self, score: Score, owner: usize, names: [&str; 2]) -> Ending {
        // The points of a bye are the player's, on whichever side the name stands.
        let own = self.side_of(if score.is_lone && is_nobody(names[owner]) { 1 - owner } else { owner });
        match score.halves {
            _ if score.forfeit == Some(Forfeit::Double) => Ending::UNKNOWN,
            0 => Ending::win(!own),
            1 => Ending::DRAWN,
            _ => Ending::win(own),
        }
    }

    /// The one player of the row whose name this is, in whole or as one cell has it.
    fn player_called(&self, name: &str, row: &[&str]) -> Option<usize> {
        let first_names = self.first_names.map(|column| column.and_then(|column| row.get(column)).copied());
        let (names, full_names) = (self.names(row), self.full_names(row));
        let is_called = |named: usize| {
            [names[named], &full_names[named]].into_iter().chain(first_names[named]).any(|own| fold(own) == fold(name))
        };
        (is_called(0) != is_called(1)).then(|| usize::from(is_called(1)))
    }

    fn read_result(
        &self,
        cell: &str,
        owner: usize,
        row: &[&str],
        record: &Record,
    ) -> Option<(Ending, Option<Forfeit>)> {
        if is_nobody(cell) || words::meanings(cell) & UNDO != 0 {
            return Some((Ending::UNKNOWN, None));
        } else if let Some(named) = self.player_called(cell, row) {
            return Some((Ending::win(self.side_of(named)), None));
        } else if let Some(score) = Score::read(cell) {
            return Some((self.ending_of(score, owner, self.names(row)), score.forfeit));
        }
        // A row that gives a player's side is that player's, and so is its `won` or `lost`.
        let verb = words::meanings(cell);
        if self.side_column.is_some() && verb & (WINS | VICTORY | LOSES | DEFEAT) != 0 && verb & FORFEIT == 0 {
            return Some((Ending::win(self.side_of(usize::from(verb & (LOSES | DEFEAT) != 0))), None));
        }
        let names_side = words::terms(cell).any(|term| term.is(SIDE));
        let names_winner = self.winner_column.is_some() && self.results.len() == 1;
        let ending = match ending_in_cell(cell, names_winner, &Glossary::of_record(record))? {
            Ending::Declared(Declared::Score { one_zero }) => Ending::win(self.side_of(owner ^ usize::from(!one_zero))),
            // Without moves no side is to move, and without headings nobody is known to be Black.
            Ending::Stop(_, None) => return None,
            _ if names_side && self.first_side.is_none() => return None,
            ending => ending,
        };
        Some((ending, Forfeit::told_by(cell)))
    }

    /// The cells of results that are filled, each with the player whose points it starts with.
    fn result_cells(&self, row: &[&str], line: &str) -> Vec<(String, usize, Span)> {
        let cell = |column: &usize| {
            let (cell, owner) = (row.get(*column)?, usize::from(self.results_of_second.contains(column)));
            (!cell.is_empty()).then(|| (cell.to_string(), owner, Span::of(cell, line)))
        };
        let cells: Vec<_> = self.results.iter().filter_map(cell).collect();
        let is_lone = |cell: &str| Score::read(cell).is_some_and(|score| score.is_lone);
        match &cells[..] {
            // Each player may have a column of points.
            [(first, owner, span), (second, ..)] if is_lone(first) && is_lone(second) => {
                vec![(format!("{first}:{second}"), *owner, *span)]
            }
            _ => cells,
        }
    }

    /// Reads what the other cells of a row say of its game: that it was forfeited, or not played.
    fn read_remarks(&self, layout: &Layout, row: &[&str], line: &str, record: &mut Record) -> Result<(), Flaw> {
        let names = self.names(row);
        for (index, (&cell, column)) in row.iter().zip(&layout.columns).enumerate() {
            let Column::Tag(heading) = column else { continue };
            let is_name = self.players.contains(&index);
            let meanings = words::meanings(cell.trim_end_matches([':', ' ']));
            let is_scored = record.declared() != Declared::Unknown || record.forfeit() == Some(Forfeit::Double);
            let tells_of = |wanted: Meanings| words::terms(cell).take(20).any(|term| term.is(wanted));
            // People also write `0-0` for a game that is put off.
            let is_put_off = || record.forfeit() == Some(Forfeit::Double) && tells_of(UNDO | ONGOING | HINT);
            let span = Span::of(cell, line);
            if is_name && meanings & DITTO != 0 {
                return Err(Flaw::syntax(span, message!(csv_ditto_for_name, cell = excerpt(cell))));
            } else if is_name {
                continue;
            } else if (is_scored && meanings & (UNDO | ONGOING) != 0 || is_put_off()) && meanings & DOUBLE_FORFEIT == 0
            {
                return Err(Flaw::syntax(span, message!(csv_result_of_unplayed_game, cell = excerpt(cell))));
            } else if words::meanings(heading) & NEW_GAME != 0 && Score::read(cell).is_some() {
                return Err(Flaw::syntax(span, message!(csv_second_game_in_row, cell = excerpt(cell))));
            } else if let Some(nobody) =
                names.iter().position(|name| is_nobody(name)).filter(|_| !is_scored && tells_of(ABSENT))
            {
                record.end_with(Ending::win(self.side_of(nobody)), span);
            }
            let told = if meanings & YES != 0 { heading } else { cell };
            Forfeit::told_by(told).into_iter().for_each(|forfeit| record.set_forfeit(forfeit));
        }
        Ok(())
    }

    /// Names the players where a column does not have one whole name each.
    fn read_players(&self, row: &[&str], line: &str, record: &mut Record) -> Result<(), Flaw> {
        let (names, shares_cell) = (self.names(row), self.players[0] == self.players[1]);
        let full_names = self.full_names(row);
        if shares_cell || self.first_names != [None; 2] {
            record.tags.retain(|tag| !tag.is_any(&[tag::BLACK, tag::WHITE]));
            for named in (0..2).filter(|&named| !full_names[named].is_empty()) {
                let cell = row.get(self.players[named]).map_or(line, |_| names[named]);
                record.add_tag(&self.side_of(named).to_string(), unescaped(&full_names[named]), Span::of(cell, line));
            }
        }
        let tells_of_bye = |cell: &&str| !cell.is_empty() && is_nobody(cell) || words::mentions(cell, ABSENT);
        let message = match full_names.each_ref().map(String::is_empty) {
            [_, true] if shares_cell => message!(csv_not_a_pairing, cell = excerpt(names[0])),
            // A cell that is merged down is empty in all its rows but the first.
            [true, false] if !row.iter().any(tells_of_bye) => message!(csv_first_player_missing),
            _ => return Ok(()),
        };
        Err(Flaw::syntax(Span::of(line, line), message))
    }

    /// Reads the round and the result of a line whose other cells are in the record's tags.
    pub fn read(&self, layout: &Layout, line: &str, record: &mut Record) -> Result<(), Flaw> {
        let row = self.row(line);
        if row.iter().filter(|cell| !cell.is_empty()).count() == 1 && self.is_contradicted_by(line) {
            return Err(Flaw::syntax(Span::of(line, line), message!(csv_legend_below_rows)));
        } else if row.len() == 1 {
            let message = match self.delimiter {
                _ if self.is_list => message!(csv_line_not_listed),
                LINED_UP => message!(csv_row_not_lined_up),
                sign => message!(csv_row_without_cells, delimiter = char::from(sign).escape_default().to_string()),
            };
            return Err(Flaw::syntax(Span::of(line, line), message));
        }
        if self.is_retold {
            return Err(Flaw::syntax(Span::of(line, line), message!(csv_game_retold)));
        } else if let (None, Some(side)) = (self.first_side, self.side_in(&row)) {
            // The columns have made the first player Black.
            for tag in record.tags.iter_mut().filter(|tag| tag.is_any(&[tag::BLACK, tag::WHITE])) {
                tag.name = if tag.is(tag::BLACK) { side } else { !side }.to_string().into();
            }
            return ResultsTable { first_side: Some(side), ..self.clone() }.read(layout, line, record);
        }
        self.read_players(&row, line, record)?;
        if let Some(round) = self.round.as_ref().filter(|_| record.filled_tag(tag::ROUND).is_none()) {
            record.set_tag(tag::ROUND, round);
        }
        if self.first_side.is_none() {
            record.set_sides_unknown();
        }
        for (cell, owner, span) in self.result_cells(&row, line) {
            let Some((ending, forfeit)) = self.read_result(&cell, owner, &row, record) else {
                return Err(Flaw::syntax(span, message!(csv_not_a_score, cell = excerpt(&cell))));
            };
            record.end_with(ending, span);
            forfeit.into_iter().for_each(|forfeit| record.set_forfeit(forfeit));
            if ending == Ending::UNKNOWN && forfeit.is_none() && !is_nobody(&cell) && cell != "*" {
                record.add_tag(RESULT_NOTE, cell, span);
            }
        }
        if self.has_winner_first {
            // Under those headings, a draw shows only in another cell.
            let is_draw = |cell: &&str| {
                words::meanings(cell) & DRAW != 0 || Score::read(cell).is_some_and(|score| score.halves == 1)
            };
            let ending = if row.iter().any(is_draw) { Ending::DRAWN } else { Ending::win(self.side_of(0)) };
            record.end_with(ending, Span::of(line, line));
        }
        self.read_remarks(layout, &row, line, record)
    }
}
