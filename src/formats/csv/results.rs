//! Tables of results, whose rows have two players and no moves. `1-0` is a win for the player named first.
//!
//! ```text
//! Round,Black,White,Result
//! 1,North,South,1-0
//! 1,East,BYE,
//! ```

use super::heading::{Heading, is_of_second, is_round_word};
use super::layout::{Column, Layout, heading_name};
use super::lined_up::{self, Place};
use super::reader::{RESULT_NOTE, ending_in_cell};
use super::score::Score;
use crate::Side;
use crate::formats::cells::{DELIMITERS, LINED_UP, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::{Glossary, terms_of};
use crate::formats::table::unescaped;
use crate::hept::Board;
use crate::messages::message;
use crate::record::{Declared, Ending, Flaw, Forfeit, Record, Span, is_nobody, limit, tag};
use crate::text::{excerpt, fold};
use crate::words::meaning::*;
use crate::words::{self, Term};

/// In bytes. No longer line is lined up by hand.
const WIDEST_LINE: usize = 500;

/// What a table of results has beyond its columns.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ResultsTable {
    /// The columns of the player named first, and of the other. They are one where a cell has both: `Ann - Bo`.
    players: [usize; 2],
    results: Vec<usize>,
    /// Those of the results whose headings give them as the second player's.
    results_of_second: Vec<usize>,
    /// The players stand under `Winner` and `Loser`.
    has_winner_first: bool,
    /// The side of the first, if the headings give it.
    first_side: Option<Side>,
    round_column: Option<usize>,
    delimiter: u8,
    /// Those of the headings, if the table is only lined up.
    places: Vec<Place>,
    /// That of a row which gives none: the latest above it.
    pub round: Option<String>,
}

/// The 2 of `Round 2`.
fn round_in(title: &str) -> Option<&str> {
    let terms: Vec<Term> = words::terms(title).take(30).collect();
    let is_round = |[word, number]: &&[Term; 2]| is_round_word(word) && number.is(NUMBER);
    terms.array_windows().find(is_round).map(|[_, number]| number.text)
}

/// The same, unless the line has a score, and so was meant as a row.
fn subheading_in(line: &str) -> Option<&str> {
    let mut words = line.split([' ', '\t', ',', ';', '|']).take(100);
    round_in(line).filter(|_| !words.any(|word| Score::read(word).is_some_and(|score| !score.is_lone)))
}

fn has_tafl_move(cell: &str) -> bool {
    terms_of(cell, Spelling::Tafl).take(100).any(|term| term.is(MOVE))
}

/// `A1` is more likely a table than a hole.
fn has_move(cell: &str) -> bool {
    let is_turn = |term: Term| term.is(MOVE) && !term.is_capitalised();
    has_tafl_move(cell) || terms_of(cell, Spelling::Hept).take(100).any(is_turn)
}

/// A player may be called `P1`, but hardly after a hole of the star.
fn has_hole(cell: &str) -> bool {
    let is_hole = |word: &str| word.to_lowercase().parse().is_ok_and(|hole| Board::star().holes().contains(&hole));
    cell.split(|c: char| !c.is_alphanumeric()).take(100).any(is_hole)
}

fn places_of(headings: &[Heading], is_wanted: impl Fn(Heading) -> bool) -> Vec<usize> {
    (0..headings.len()).filter(|&index| is_wanted(headings[index])).collect()
}

/// `Ann - Bo`, or `Ann v Bo`.
fn pairing(cell: &str) -> Option<[&str; 2]> {
    let stands_apart = |term: &Term| cell[..term.span.start].ends_with(' ') && cell[term.span.end..].starts_with(' ');
    let is_sign = |term: &Term| (term.is(VERSUS | DASH) || term.text == "/") && stands_apart(term);
    let sign = words::terms(cell).take(20).find(is_sign)?;
    let names = [cell[..sign.span.start].trim(), cell[sign.span.end..].trim()];
    names.iter().all(|name| name.starts_with(char::is_alphabetic)).then_some(names)
}

/// `Finale` or `Jeudi 6 mars`, in the place of a name.
fn is_title(cell: &str) -> bool {
    let is_of_title = |term: Term| term.is(COMMON | GAME | STAMP | NOT | COLON | WRITTEN_BY) && !term.is(TITLE);
    words::terms(cell).take(20).any(is_of_title)
}

/// The columns of the two players. `sample` is a row, in which a number or a date is nobody's name.
fn player_columns(headings: &[Heading], sample: &[&str]) -> Option<[usize; 2]> {
    let may_name = |&column: &usize| {
        let is_unheaded = matches!(headings[column], Heading::Player(None) | Heading::Other);
        is_unheaded && sample.get(column).is_none_or(|cell| cell.is_empty() || !cell.starts_with(char::is_numeric))
    };
    let two = |is_wanted: fn(Heading) -> bool| <[usize; 2]>::try_from(places_of(headings, is_wanted)).ok();
    let only = |wanted| <[usize; 1]>::try_from(places_of(headings, |heading| heading == wanted)).ok();
    let others: Vec<usize> = (0..headings.len()).filter(may_name).collect();
    let has_both = |&column: &usize| sample.get(column).is_some_and(|cell| pairing(cell).is_some());
    two(|heading| matches!(heading, Heading::Player(Some(_))))
        .or_else(|| two(|heading| matches!(heading, Heading::Player(_))))
        .or_else(|| only(Heading::Winner).zip(only(Heading::Loser)).map(|([winner], [loser])| [winner, loser]))
        .or_else(|| others.iter().copied().find(has_both).map(|column| [column; 2]))
        .or_else(|| others.try_into().ok())
}

impl ResultsTable {
    /// For the cells of a `header`, which have these `headings`, and those of a `sample` row.
    fn of_headings(headings: &[Heading], header: &[&str], sample: &[&str], delimiter: u8) -> Option<ResultsTable> {
        let players = player_columns(headings, sample)?;
        let first_side = match players.map(|column| headings[column]) {
            [Heading::Player(Some(first)), Heading::Player(Some(second))] if first != second => Some(first),
            _ => None,
        };
        let has_winner_first = headings[players[0]] == Heading::Winner;
        let mut results = places_of(headings, |heading| matches!(heading, Heading::Result | Heading::Winner));
        if has_winner_first {
            results.clear();
        } else if results.is_empty() {
            results = Some(places_of(headings, |heading| heading == Heading::Points)).filter(|all| all.len() == 2)?;
        }
        let is_of_second = |&column: &usize| is_of_second(header[column], players.map(|own| header[own]));
        Some(ResultsTable {
            players,
            results_of_second: results.iter().copied().filter(is_of_second).collect(),
            results,
            has_winner_first,
            first_side,
            round_column: headings.iter().position(|&heading| heading == Heading::Round),
            delimiter,
            places: Vec::new(),
            round: None,
        })
    }

    /// The player named first, and the other.
    fn names<'a>(&self, row: &[&'a str]) -> [&'a str; 2] {
        let [first, second] = self.players.map(|column| row.get(column).copied().unwrap_or_default());
        if self.players[0] == self.players[1] { pairing(first).unwrap_or([first, ""]) } else { [first, second] }
    }

    /// A line that is no row is one cell.
    pub fn row<'a>(&self, line: &'a str) -> Vec<&'a str> {
        if self.delimiter != LINED_UP {
            return cells(line, self.delimiter).take(limit::TAGS).collect();
        }
        let is_subheading = cells(line, LINED_UP).nth(1).is_none() && subheading_in(line).is_some();
        let row = (line.len() <= WIDEST_LINE && !is_subheading).then(|| lined_up::row(line, &self.places));
        row.flatten().unwrap_or(vec![line])
    }

    /// Whether the rows are results, and not the moves of a game or a table of something else.
    fn fits(&self, rows: &[Vec<&str>]) -> bool {
        let results = &self.results;
        let is_scored = |row: &&Vec<&str>| {
            let mut scores = results.iter().filter_map(|&column| Score::read(row.get(column)?));
            scores.any(|score| !score.is_lone || results.len() == 2)
        };
        let scored = rows.iter().filter(is_scored).count();
        // The turns of one game have one result.
        let is_plainly_scored = scored > 1 || scored == rows.len();
        let is_of_play = |(column, cell): (usize, &&str)| match self.players.contains(&column)
            && self.players[0] != self.players[1]
        {
            true => has_tafl_move(cell) || !is_plainly_scored && has_hole(cell),
            false => has_move(cell),
        };
        let names_winner = |row: &Vec<&str>| {
            let cell = |column: &usize| row.get(*column).filter(|cell| !cell.is_empty());
            results.iter().filter_map(cell).any(|result| self.names(row).contains(result))
        };
        let has_sides = self.first_side.is_some() && self.delimiter != LINED_UP;
        let is_of_games = has_sides || self.has_winner_first || scored > 0 || rows.iter().any(names_winner);
        is_of_games && !rows.iter().any(|row| row.iter().enumerate().any(is_of_play))
    }

    fn side_of(&self, named: usize) -> Side {
        let first = self.first_side.unwrap_or(Side::Black);
        if named == 0 { first } else { !first }
    }

    /// Whether a line is a game. It takes note of the round that a row or a subheading gives.
    pub fn take_line(&mut self, line: &str) -> bool {
        let row = self.row(line);
        let filled = |column: usize| row.get(column).copied().filter(|cell| !cell.is_empty());
        let is_alone = row.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let subheading = subheading_in(line).filter(|_| is_alone);
        if let Some(round) = subheading.or_else(|| filled(self.round_column?)) {
            self.round = Some(excerpt(round));
        }
        let is_of_game = |cell: &&str| Score::read(cell).is_some_and(|score| !score.is_lone) || has_move(cell);
        let has_result = self.results.iter().any(|&column| filled(column).is_some());
        let has_player = match self.names(&row) {
            [name, ""] | ["", name] => !name.is_empty() && (has_result || !is_title(name)),
            _ => true,
        };
        // A line without cells may be a row that was typed with another sign between them, so it gets its error.
        subheading.is_none() && (has_player || row.len() == 1 || row.iter().any(is_of_game))
    }

    /// Whether a line has the sides' names in the places of the players, as a new header has.
    pub fn has_sides_for_names(&self, line: &str) -> bool {
        self.names(&self.row(line)).iter().all(|name| words::side_named(name).is_some())
    }

    /// Each round's header may be lined up anew.
    pub fn take_header(&mut self, line: &str) {
        if self.delimiter == LINED_UP
            && line.len() <= WIDEST_LINE
            && let Some(row) = lined_up::row(line, &self.places)
        {
            self.places = row.iter().map(|cell| lined_up::place_of(cell, line)).collect();
        }
    }

    pub fn take_title(&mut self, title: &str) {
        if let Some(round) = round_in(title) {
            self.round = Some(round.into());
        }
    }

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

    fn read_result(
        &self,
        cell: &str,
        owner: usize,
        names: [&str; 2],
        record: &Record,
    ) -> Option<(Ending, Option<Forfeit>)> {
        if is_nobody(cell) || words::meanings(cell) & UNDO != 0 {
            return Some((Ending::UNKNOWN, None));
        } else if let Some(named) = names.iter().position(|name| fold(name) == fold(cell)) {
            return Some((Ending::win(self.side_of(named)), None));
        } else if let Some(score) = Score::read(cell) {
            return Some((self.ending_of(score, owner, names), score.forfeit));
        }
        let names_side = words::terms(cell).any(|term| term.is(SIDE));
        let ending = match ending_in_cell(cell, &Glossary::of_record(record))? {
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
            let is_absent = || words::terms(cell).take(20).any(|term| term.is(ABSENT));
            let span = Span::of(cell, line);
            if is_name && meanings & DITTO != 0 {
                return Err(Flaw::syntax(span, message!(csv_ditto_for_name, cell = excerpt(cell))));
            } else if is_name {
                continue;
            } else if is_scored && meanings & (UNDO | ONGOING) != 0 && meanings & DOUBLE_FORFEIT == 0 {
                return Err(Flaw::syntax(span, message!(csv_result_of_unplayed_game, cell = excerpt(cell))));
            } else if let Some(nobody) =
                names.iter().position(|name| is_nobody(name)).filter(|_| !is_scored && is_absent())
            {
                record.end_with(Ending::win(self.side_of(nobody)), span);
            }
            let told = if meanings & YES != 0 { heading } else { cell };
            Forfeit::told_by(told).into_iter().for_each(|forfeit| record.set_forfeit(forfeit));
        }
        Ok(())
    }

    /// Reads the round and the result of a line whose other cells are in the record's tags.
    pub fn read(&self, layout: &Layout, line: &str, record: &mut Record) -> Result<(), Flaw> {
        let row = self.row(line);
        if row.len() == 1 {
            let message = match self.delimiter {
                LINED_UP => message!(csv_row_not_lined_up),
                sign => message!(csv_row_without_cells, delimiter = char::from(sign).escape_default().to_string()),
            };
            return Err(Flaw::syntax(Span::of(line, line), message));
        }
        let names = self.names(&row);
        if self.players[0] == self.players[1] {
            record.tags.retain(|tag| !tag.is(tag::BLACK));
            for (side, name) in Side::BOTH.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
                record.add_tag(&side.to_string(), unescaped(name), Span::of(name, line));
            }
            if names[1].is_empty() {
                return Err(Flaw::syntax(Span::of(line, line), message!(csv_not_a_pairing, cell = excerpt(names[0]))));
            }
        }
        if let Some(round) = self.round.as_ref().filter(|_| record.filled_tag(tag::ROUND).is_none()) {
            record.set_tag(tag::ROUND, round);
        }
        if self.first_side.is_none() {
            record.set_sides_unknown();
        }
        for (cell, owner, span) in self.result_cells(&row, line) {
            let Some((ending, forfeit)) = self.read_result(&cell, owner, names, record) else {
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

/// The headings that a table without a header is taken to have, if this is its first row.
fn implied_headings(row: &[&str]) -> Option<Vec<Heading>> {
    let (result, others) = row.split_last()?;
    Score::read(result).filter(|score| !score.is_lone)?;
    let round = match others {
        [round, _, _] if round.parse::<f32>().is_ok() => Some(Heading::Round),
        [one, other] if !one.starts_with(char::is_numeric) && pairing(other).is_none() => None,
        [both] if pairing(both).is_some() => return Some(vec![Heading::Other, Heading::Result]),
        _ => return None,
    };
    Some(round.into_iter().chain([Heading::Player(None), Heading::Player(None), Heading::Result]).collect())
}

impl Layout {
    /// The layout of a table of results whose header, or else whose first row, is the first of the `lines`.
    pub fn of_results(lines: &[&str]) -> Option<Layout> {
        let (&top, below) = lines.split_first()?;
        let parted =
            DELIMITERS.into_iter().rev().chain([b':']).map(|sign| (sign, cells(top, sign).take(limit::TAGS).collect()));
        let splits: [fn(&str, &str) -> bool; 2] = [|_, _| false, Heading::follows];
        let lined_up = splits.into_iter().filter(|_| top.len() <= WIDEST_LINE);
        let lined_up = lined_up.map(|split| (LINED_UP, lined_up::cut(top, split)));
        parted.chain(lined_up).filter(|(_, first)| first.len() >= 2).find_map(|(delimiter, first)| {
            let implied = implied_headings(&first);
            let has_header = implied.is_none();
            let headings = implied.unwrap_or_else(|| first.iter().map(|cell| Heading::of(cell)).collect());
            let sample = if has_header { below } else { lines }
                .iter()
                .map(|line| cells(line, delimiter).take(limit::TAGS).collect::<Vec<_>>())
                .find(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1);
            let header = if has_header { first.clone() } else { vec![""; first.len()] };
            let mut table = ResultsTable::of_headings(&headings, &header, &sample.unwrap_or_default(), delimiter)?;
            // A colon parts no other table's cells, and blanks would not show where the second name starts.
            let has_one_cell = table.players[0] == table.players[1];
            (if has_one_cell { delimiter != LINED_UP } else { delimiter != b':' }).then_some(())?;
            if delimiter == LINED_UP {
                table.places = first.iter().map(|cell| lined_up::place_of(cell, top)).collect();
            }
            let rows: Vec<_> = if has_header { below } else { lines }.iter().map(|line| table.row(line)).collect();
            // People line columns up with as many tabs as it takes, which puts cells under no heading.
            let filled = |row: &[&str]| row.iter().filter(|cell| !cell.is_empty()).count();
            let is_shifted = |row: &Vec<&str>| {
                let has_stray_cell = row.iter().zip(&first).any(|(cell, head)| head.is_empty() && !cell.is_empty());
                has_stray_cell && filled(row) == filled(&first) && row.len() != first.len()
            };
            (table.fits(&rows) && !(delimiter == b'\t' && rows.iter().any(is_shifted))).then_some(())?;
            let column = |(index, text): (usize, &&str)| match table.players.iter().position(|&own| own == index) {
                Some(named) => Column::Tag(table.side_of(named).to_string()),
                None if table.round_column == Some(index) => Column::Tag(tag::ROUND.into()),
                None if table.results.contains(&index) => Column::Result(tag::RESULT.into()),
                None if words::meanings(text) & GAME != 0 => Column::Game(heading_name(text, index)),
                None => Column::Tag(heading_name(text, index)),
            };
            let columns = first.iter().enumerate().map(column).collect();
            Some(Layout { results: Some(table), ..Layout::new(delimiter, columns, has_header) })
        })
    }
}
