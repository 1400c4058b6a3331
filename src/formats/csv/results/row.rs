//! Reads the players and the result in one row.

use super::ResultsTable;
use super::lines::Conflict;
use super::listed::{names_bye, pairing, terms_in};
use super::remarks::makes_void;
use super::score::Score;
use crate::Side;
use crate::formats::cells::LINED_UP;
use crate::formats::csv::layout::Layout;
use crate::formats::csv::reader::{RESULT_NOTE, ending_in_cell};
use crate::formats::sheet::Glossary;
use crate::formats::table::unescaped;
use crate::messages::{Message, message};
use crate::record::{Declared, Ending, Flaw, Forfeit, Record, Span, is_nobody, tag};
use crate::text::{excerpt, fold};
use crate::words::meaning::*;
use crate::words::{self, Term, has};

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

    pub fn span_of(&self, cell: &str) -> Span {
        Span::of(cell, self.line)
    }

    pub fn whole_span(&self) -> Span {
        self.span_of(self.line)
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
    pub fn side_of(&self, named: usize) -> Side {
        let first = self.first_side.unwrap_or(Side::Black);
        if named == 0 { first } else { !first }
    }

    /// The one player of the row whose name this is, in whole or as one cell has it.
    pub fn player_called(&self, name: &str) -> Option<usize> {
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
        let is_of_two_games =
            terms.iter().filter(|term| term.is(SCORE) || term.says(Nuance::Twice) && !has(&terms, NAME)).count() > 1;
        let gives_bye_too = has(&terms, STRANGER) && names_bye(&terms_in(cell));
        (!is_of_two_games && !gives_bye_too && (scored.is_none() || !makes_void(&terms))).then_some(())?;
        // `1-0 to Ann` names the winner, and `1-0, Bo absent` the loser.
        let names_loser = has(&terms, ABSENT | FORFEIT | RESIGNATION);
        let says_no_more = terms.iter().all(|term| term.is(SCORE | SIDE | BY | ARTICLE | PUNCTUATION));
        let named = terms.iter().find_map(Term::side).filter(|_| names_loser || says_no_more);
        let named_loser = named.map(|side| if names_loser { side } else { !side });
        let agrees = |scored: &Ending| scored.loser().zip(named_loser).is_none_or(|(loser, named)| loser == named);
        match ending_in_cell(cell, names_winner, &players)? {
            // Without moves no side is to move, and without headings nobody is known to be Black.
            Ending::Declared(Declared::Score { .. }) | Ending::Stop(_, None) => scored.filter(agrees),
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
        let cell = |&column: &usize| self.filled(column).map(|cell| (cell.to_string(), column, self.span_of(cell)));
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
            _ if names.iter().any(|name| name.starts_with("~~")) => message!(csv_result_of_unplayed_game, cell = "~~"),
            (Some(Conflict::UnderRanking), ..) => message!(csv_row_of_ranking),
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
                record.add_tag(&self.side_of(named).to_string(), unescaped(&name), self.span_of(cell));
            }
        }
    }

    /// Reads the round and the result, where the other cells are in the record's tags.
    pub fn read(&self, layout: &Layout, record: &mut Record) -> Result<(), Flaw> {
        let table = self.table;
        if let Some(message) = self.doubt() {
            return Err(Flaw::syntax(self.whole_span(), message));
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
            let is_unread = ending == Ending::UNKNOWN && forfeit.is_none() && !is_nobody(&cell) && cell != "*";
            let has_remark = || {
                Glossary::of_record(record)
                    .terms(&cell)
                    .iter()
                    .any(|term| term.is(UNKNOWN | COMMON) && !term.is(LETTER | FORFEIT))
            };
            if is_unread || cell.contains(' ') && has_remark() {
                record.add_tag(RESULT_NOTE, cell, span);
            }
        }
        self.read_remarks(layout, record)
    }
}
