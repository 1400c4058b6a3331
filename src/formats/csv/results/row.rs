//! Reads the players and the result in one row.

use super::ResultsTable;
use super::lines::Conflict;
use super::listed::pairing;
use super::score::{Score, is_full_score};
use crate::Side;
use crate::formats::cells::LINED_UP;
use crate::formats::csv::layout::{Column, Layout};
use crate::formats::csv::reader::{RESULT_NOTE, ending_in_cell};
use crate::formats::sheet::Glossary;
use crate::formats::table::unescaped;
use crate::messages::{Message, message};
use crate::record::{Declared, Ending, Flaw, Forfeit, Record, Span, is_nobody, tag};
use crate::text::{excerpt, fold};
use crate::words::meaning::*;
use crate::words::{self, has};

pub(super) struct Row<'t, 'a> {
    pub table: &'t ResultsTable,
    line: &'a str,
    cells: Vec<&'a str>,
    /// That of the player named first, if it is known.
    pub first_side: Option<Side>,
}

impl<'t, 'a> Row<'t, 'a> {
    pub fn new(table: &'t ResultsTable, line: &'a str, cells: Vec<&'a str>) -> Self {
        let in_column = || table.side_column.as_ref().and_then(|column| column.side_in(&cells));
        Row { first_side: table.first_side.or_else(in_column), table, line, cells }
    }

    pub fn filled(&self, column: usize) -> Option<&'a str> {
        self.cells.get(column).copied().filter(|cell| !cell.is_empty())
    }

    /// The player named first, and the other.
    pub fn names(&self) -> [&'a str; 2] {
        let [first, second] = self.table.players.map(|column| self.filled(column).unwrap_or(&self.line[..0]));
        if self.table.has_pairings() { pairing(first).unwrap_or([first, ""]) } else { [first, second] }
    }

    fn first_name(&self, named: usize) -> Option<&'a str> {
        self.filled(self.table.first_names[named]?)
    }

    /// Each name after any first name.
    pub fn full_names(&self) -> [String; 2] {
        let names = self.names();
        [0, 1].map(|named| format!("{} {}", self.first_name(named).unwrap_or_default(), names[named]).trim().into())
    }

    /// For the player who is named first (0) or second (1). Where the sides are unknown, the first counts as Black.
    fn side_of(&self, named: usize) -> Side {
        let first = self.first_side.unwrap_or(Side::Black);
        if named == 0 { first } else { !first }
    }

    /// The one player of the row whose name this is, in whole or as one cell has it.
    fn player_called(&self, name: &str) -> Option<usize> {
        let (names, full_names) = (self.names(), self.full_names());
        let is_called = |named: usize| {
            let mut own = [names[named], &full_names[named]].into_iter().chain(self.first_name(named));
            own.any(|own| fold(own) == fold(name))
        };
        (is_called(0) != is_called(1)).then(|| usize::from(is_called(1)))
    }

    /// The result of a `score` that stands in this column.
    fn ending_of(&self, score: Score, column: usize) -> Ending {
        let owner = match self.table.scored_side.zip(self.first_side).filter(|_| self.table.results.len() == 1) {
            Some((scored, first)) => usize::from(scored != first),
            None => usize::from(self.table.results_of_second.contains(&column)),
        };
        // The points of a bye are the player's, on whichever side the name stands.
        let own = self.side_of(if score.is_lone && is_nobody(self.names()[owner]) { 1 - owner } else { owner });
        match score.halves {
            _ if score.forfeit == Some(Forfeit::Double) => Ending::UNKNOWN,
            0 => Ending::win(!own),
            1 => Ending::DRAWN,
            _ => Ending::win(own),
        }
    }

    /// A cell with words, and perhaps a score, which must then agree with them.
    fn ending_in_words(&self, cell: &str, column: usize, record: &Record) -> Option<Ending> {
        let players = Glossary::of_record(record);
        let terms = players.terms(cell);
        let score = terms.iter().find(|term| term.is(SCORE)).and_then(|term| Score::read(term.text));
        let scored = score.map(|score| self.ending_of(score, column));
        let names_winner = self.table.winner_column.is_some() && self.table.results.len() == 1;
        match ending_in_cell(cell, names_winner, &players)? {
            // Without moves no side is to move, and without headings nobody is known to be Black.
            Ending::Declared(Declared::Score { .. }) | Ending::Stop(_, None) => scored,
            told if told.loser().is_some() && self.first_side.is_none() && !has(&terms, NAME) => scored,
            told => scored.is_none_or(|scored| scored.loser() == told.loser()).then_some(told),
        }
    }

    fn read_result(&self, cell: &str, column: usize, record: &Record) -> Option<(Ending, Option<Forfeit>)> {
        let word = words::meanings(cell);
        let ending = if is_nobody(cell) || word & UNDO != 0 {
            Ending::UNKNOWN
        } else if let Some(named) = self.player_called(cell) {
            Ending::win(self.side_of(named))
        } else if cell.eq_ignore_ascii_case("drew") {
            Ending::DRAWN
        } else if let Some(score) = Score::of_letter(cell, self.table.letters).or_else(|| Score::read(cell)) {
            return Some((self.ending_of(score, column), score.forfeit));
        } else if self.table.is_one_sided() && word & (WINS | VICTORY | LOSES | DEFEAT) != 0 && word & FORFEIT == 0 {
            Ending::win(self.side_of(usize::from(word & (LOSES | DEFEAT) != 0)))
        } else {
            self.ending_in_words(cell, column, record)?
        };
        Some((ending, Forfeit::told_by(cell)))
    }

    /// The cells of results that are filled, each with its column.
    fn result_cells(&self) -> Vec<(String, usize, Span)> {
        let cell =
            |&column: &usize| self.filled(column).map(|cell| (cell.to_string(), column, Span::of(cell, self.line)));
        let cells: Vec<_> = self.table.results.iter().filter_map(cell).collect();
        let is_lone = |cell: &str| Score::read(cell).is_some_and(|score| score.is_lone);
        match &cells[..] {
            // Each player may have a column of points.
            [(first, column, span), (second, ..)] if is_lone(first) && is_lone(second) => {
                vec![(format!("{first}:{second}"), *column, *span)]
            }
            _ => cells,
        }
    }

    /// Whether a cell is a score, a player's name, or a tick under a heading such as `1-0`, `1`, `N` or `2`.
    fn may_tell_result(&self, cell: &str, heading: &str) -> bool {
        let is_choice = Score::read(heading).is_some() || matches!(heading.as_bytes(), [b'2' | b'N' | b'X']);
        is_full_score(cell) || self.player_called(cell).is_some() || is_choice && words::meanings(cell) & YES != 0
    }

    /// Reads what the other cells say of the game: that it was forfeited, or not played.
    fn read_remarks(&self, layout: &Layout, record: &mut Record) -> Result<(), Flaw> {
        for (index, (&cell, column)) in self.cells.iter().zip(&layout.columns).enumerate() {
            let Column::Tag(heading) = column else { continue };
            let is_name = self.table.players.contains(&index);
            let meanings = words::meanings(cell.trim_end_matches([':', ' ']));
            let is_scored = record.declared() != Declared::Unknown || record.forfeit() == Some(Forfeit::Double);
            let tells_of = |wanted: Meanings| words::terms(cell).take(20).any(|term| term.is(wanted));
            // People also write `0-0` for a game that is put off.
            let is_put_off = || record.forfeit() == Some(Forfeit::Double) && tells_of(UNDO | ONGOING | HINT);
            let is_void = || is_scored && meanings & (UNDO | ONGOING) != 0 || is_put_off();
            let span = Span::of(cell, self.line);
            if is_name && meanings & DITTO != 0 {
                return Err(Flaw::syntax(span, message!(csv_ditto_for_name, cell = excerpt(cell))));
            } else if is_name && meanings & (ABSENT | FORFEIT) != 0 {
                return Err(Flaw::syntax(span, message!(csv_absence_for_name, cell = excerpt(cell))));
            } else if is_name {
                continue;
            } else if meanings & DOUBLE_FORFEIT == 0 && is_void() {
                return Err(Flaw::syntax(span, message!(csv_result_of_unplayed_game, cell = excerpt(cell))));
            } else if words::meanings(heading) & NEW_GAME != 0 && Score::read(cell).is_some() {
                return Err(Flaw::syntax(span, message!(csv_second_game_in_row, cell = excerpt(cell))));
            } else if !self.table.has_results() && self.may_tell_result(cell, heading) {
                return Err(Flaw::syntax(span, message!(csv_result_under_other_heading, cell = excerpt(cell))));
            } else if !is_scored
                && (tells_of(ABSENT) || meanings & FORFEIT != 0 && meanings & (DEFEAT | LOSES) != 0)
                && let Some(nobody) = self.names().iter().position(|name| is_nobody(name))
            {
                record.end_with(Ending::win(self.side_of(nobody)), span);
            }
            let told = if meanings & YES != 0 { heading } else { cell };
            Forfeit::told_by(told).into_iter().for_each(|forfeit| record.set_forfeit(forfeit));
        }
        Ok(())
    }

    /// Why the line cannot be read as one game.
    fn doubt(&self) -> Option<Message> {
        let (table, names) = (self.table, self.full_names());
        let tells_of_bye = |cell: &&str| !cell.is_empty() && is_nobody(cell) || words::mentions(cell, ABSENT);
        let is_alone = self.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        Some(match (table.conflict, &self.cells[..], names.each_ref().map(String::is_empty)) {
            (Some(Conflict::LateLegend), ..) => message!(csv_legend_below_rows),
            (_, [_], _) if table.is_list => message!(csv_line_not_listed),
            (_, [_], _) if table.delimiter == LINED_UP => message!(csv_row_not_lined_up),
            (_, [_], _) => {
                message!(csv_row_without_cells, delimiter = char::from(table.delimiter).escape_default().to_string())
            }
            _ if names.iter().all(|name| words::meanings(name) & PLAYER != 0) => message!(csv_headings_in_two_rows),
            (Some(Conflict::Retold), ..) => message!(csv_game_retold),
            (.., [_, true]) if table.has_pairings() => message!(csv_not_a_pairing, cell = excerpt(&names[0])),
            (.., [false, true]) if is_alone => message!(csv_name_alone, cell = excerpt(&names[0])),
            // A cell that is merged down is empty in all its rows but the first.
            (.., [true, false]) if !self.cells.iter().any(tells_of_bye) => message!(csv_first_player_missing),
            _ => return None,
        })
    }

    /// Names the players anew, where their columns alone do not give each one's name and side.
    fn name_players(&self, record: &mut Record) {
        record.tags.retain(|tag| !tag.is_any(&[tag::BLACK, tag::WHITE]));
        for (named, (cell, name)) in self.names().into_iter().zip(self.full_names()).enumerate() {
            if !name.is_empty() {
                record.add_tag(&self.side_of(named).to_string(), unescaped(&name), Span::of(cell, self.line));
            }
        }
    }

    /// Reads the round and the result, where the other cells are in the record's tags.
    pub fn read(&self, layout: &Layout, record: &mut Record) -> Result<(), Flaw> {
        let (table, whole_line) = (self.table, Span::of(self.line, self.line));
        if let Some(message) = self.doubt() {
            return Err(Flaw::syntax(whole_line, message));
        }
        if table.has_pairings() || table.first_names != [None; 2] || table.side_column.is_some() {
            self.name_players(record);
        }
        if let Some(round) = table.round.as_ref().filter(|_| record.filled_tag(tag::ROUND).is_none()) {
            record.set_tag(tag::ROUND, round);
        }
        if self.first_side.is_none() {
            record.set_sides_unknown();
        }
        for (cell, column, span) in self.result_cells() {
            let Some((ending, forfeit)) = self.read_result(&cell, column, record) else {
                return Err(Flaw::syntax(span, message!(csv_not_a_score, cell = excerpt(&cell))));
            };
            record.end_with(ending, span);
            forfeit.into_iter().for_each(|forfeit| record.set_forfeit(forfeit));
            if ending == Ending::UNKNOWN && forfeit.is_none() && !is_nobody(&cell) && cell != "*" {
                record.add_tag(RESULT_NOTE, cell, span);
            }
        }
        if table.has_winner_first {
            // Under those headings, a draw shows only in another cell.
            let is_draw = |cell: &&str| {
                words::meanings(cell) & DRAW != 0 || Score::read(cell).is_some_and(|score| score.halves == 1)
            };
            let ending = if self.cells.iter().any(is_draw) { Ending::DRAWN } else { Ending::win(self.side_of(0)) };
            record.end_with(ending, whole_line);
        }
        self.read_remarks(layout, record)
    }
}
