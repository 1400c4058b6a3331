//! Works out which column holds what, from a header or from a row that is plainly a game.

use std::collections::HashSet;

use super::cells::{DELIMITERS, cells};
use super::content::{count_moves, holds_moves, holds_moves_of_either_game, holds_result, is_count};
use super::headings;
use crate::formats::table::{self, Heading, LONGEST_HEADING};
use crate::record::{limit, tag};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    Moves,
    Result,
    Count,
    /// The titles and comments above a game's tags.
    Preface,
    /// Kept as a tag of this name.
    Tag(String),
    /// A result where the cell is one, and else a tag.
    ResultOrTag(String),
    /// A tag, but moves here may be the rest of the game.
    BesideMoves(String),
    /// A tag of a column that no heading names. Moves here may be another row, whose line end was lost.
    Unnamed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub delimiter: u8,
    pub columns: Vec<Column>,
    /// How many cells its header has.
    pub headed: Option<usize>,
}

fn only(row: &[&str], test: fn(&str) -> bool) -> Option<usize> {
    let mut matching = (0..row.len()).filter(|&index| test(row[index]));
    matching.next().filter(|_| matching.next().is_none())
}

fn split(row: &str, delimiter: u8) -> Vec<&str> {
    cells(row, delimiter).take(limit::TAGS).collect()
}

/// A game's row, under whatever header the table has.
struct Sample<'a> {
    header: &'a [&'a str],
    row: &'a [&'a str],
    moves: usize,
}

impl Sample<'_> {
    fn heading(&self, index: usize) -> Option<&str> {
        self.header.get(index).copied().filter(|name| (1..=LONGEST_HEADING).contains(&name.len()))
    }

    fn cell(&self, index: usize) -> &str {
        self.row.get(index).copied().unwrap_or_default()
    }

    fn named_result(&self) -> Option<usize> {
        let named = |test: fn(&str) -> bool| {
            (0..self.header.len()).find(|&index| index != self.moves && test(self.header[index]))
        };
        named(headings::names_result).or_else(|| named(headings::names_winner))
    }

    /// The result's place in one of the two known layouts, which have counts between it and the moves.
    fn usual_result(&self) -> Option<usize> {
        let (moves, counts) = (self.moves, |index| is_count(self.cell(index)));
        let after = moves + 3 < self.row.len() && counts(moves + 1) && counts(moves + 2);
        let before = moves.checked_sub(2).filter(|&at| counts(at + 1) && holds_result(self.cell(at)));
        before.filter(|_| !holds_result(self.cell(moves + 3))).or(after.then_some(moves + 3))
    }

    /// `White` under a heading such as `Loser` is no result.
    fn result(&self) -> Option<usize> {
        let (usual, is_unnamed) = (self.usual_result(), |index| self.heading(index).is_none());
        let found = only(self.row, holds_result).filter(|&index| is_unnamed(index) || Some(index) == usual);
        self.named_result().or(found).or(usual.filter(|&index| is_unnamed(index)))
    }

    fn column(&self, index: usize, result: Option<usize>) -> Column {
        // Any number but those of the two known layouts is somebody's data.
        let is_count = is_count(self.cell(index))
            && result.is_some_and(|result| {
                (result == self.moves + 3 || result + 2 == self.moves)
                    && (self.moves.min(result)..self.moves.max(result)).contains(&index)
            });
        let is_worded_result = result.is_none() && self.cell(index).contains(' ') && holds_result(self.cell(index));
        let is_beside = index.abs_diff(self.moves) == 1;
        match self.heading(index).map(|name| name.replace("\"\"", "\"")) {
            _ if index == self.moves => Column::Moves,
            _ if Some(index) == result => Column::Result,
            None if is_count => Column::Count,
            None => Column::Unnamed(format!("Column{}", index + 1)),
            Some(name) if is_count && headings::names_count(&name) => Column::Count,
            Some(name) if is_worded_result || headings::may_name_result(&name) => Column::ResultOrTag(name),
            Some(name) if (is_beside || headings::names_moves(&name)) && !headings::names_one_move(&name) => {
                Column::BesideMoves(name)
            }
            Some(name) => Column::Tag(name),
        }
    }

    fn layout(&self, delimiter: u8) -> Layout {
        let result = self.result();
        // Empty cells at the end of a row may be there or not.
        let is_used =
            |&index: &usize| Some(index) == result || self.heading(index).is_some() || !self.cell(index).is_empty();
        let last = (0..self.row.len().max(self.header.len())).rfind(is_used).unwrap_or(0).max(self.moves);
        let mut columns: Vec<Column> = (0..=last).map(|index| self.column(index, result)).collect();
        let mut taken = HashSet::from([tag::RESULT.to_lowercase()]);
        for (index, column) in columns.iter_mut().enumerate() {
            if let Column::Tag(name) | Column::ResultOrTag(name) | Column::BesideMoves(name) | Column::Unnamed(name) =
                column
            {
                while !taken.insert(name.to_lowercase()) {
                    *name += &(index + 1).to_string();
                }
            }
        }
        Layout { delimiter, columns, headed: Some(self.header.len()).filter(|&cells| cells > 0) }
    }

    /// Whether it is rather one game's moves in rows, under a title or a heading: that is AGN.
    fn is_scoresheet(&self) -> bool {
        let has_more_moves = |index: usize| {
            matches!(self.column(index, None), Column::BesideMoves(_) | Column::Unnamed(_))
                && count_moves(self.row[index]) > 0
        };
        self.row.len() < 2
            || self.header.iter().any(|heading| headings::names_turn(heading))
            || (0..self.row.len()).any(has_more_moves)
    }
}

impl Layout {
    /// The four-column layout.
    pub fn usual() -> Layout {
        let columns = vec![Column::Moves, Column::Count, Column::Count, Column::Result];
        Layout { delimiter: b',', columns, headed: None }
    }

    /// The layout of a `table`, as it is written or after a spreadsheet has had it.
    fn of_written_header(header: &[&str], delimiter: u8) -> Option<Layout> {
        if header.iter().any(|heading| heading.len() > LONGEST_HEADING) {
            return None;
        }
        let column = |heading| match heading {
            Heading::Tag(name) => Column::Tag(name),
            Heading::Preface => Column::Preface,
        };
        let mut columns: Vec<Column> = table::headings_of(header)?.into_iter().map(column).collect();
        columns.extend([Column::Result, Column::Moves]);
        Some(Layout { delimiter, columns, headed: Some(header.len()) })
    }

    /// The layout that a header gives, if it names a column of moves and one of `rows` has some there.
    pub fn of_header(header: &str, rows: &[&str]) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let header = Some(split(header, delimiter))
                .filter(|header| header.len() > 1 && !header.iter().any(|cell| holds_moves(cell)))?;
            if let Some(layout) = Layout::of_written_header(&header, delimiter) {
                return Some(layout);
            }
            let mut named = (0..header.len()).filter(|&index| headings::names_moves(header[index]));
            let (moves, row) = named.find_map(|index| {
                let has_moves = |row: &Vec<&str>| row.get(index).is_some_and(|cell| holds_moves_of_either_game(cell));
                Some((index, rows.iter().map(|row| split(row, delimiter)).find(has_moves)?))
            })?;
            let sample = Sample { header: &header, row: &row, moves };
            (sample.named_result().is_some() || !sample.is_scoresheet()).then(|| sample.layout(delimiter))
        })
    }

    /// The layout of a table that has this row, if the row is plainly a game. The line above may name its columns.
    pub fn of_row(row: &str, line_above: &str) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let row = split(row, delimiter);
            let is_without_moves =
                matches!(row[..], ["", black, white, result, ..] if is_count(black) && is_count(white) && holds_result(result));
            let moves = only(&row, holds_moves).or(is_without_moves.then_some(0))?;
            // A title may have a comma, but it does not name nearly every column.
            let filled = |cells: &[&str]| cells.iter().filter(|cell| !cell.is_empty()).count();
            let header = Some(split(line_above, delimiter)).filter(|header| {
                let names_all = filled(header) + 1 >= filled(&row) || header.iter().skip(2).any(|cell| !cell.is_empty());
                header.len() > 1 && names_all && !header.iter().any(|cell| holds_moves(cell) || is_count(cell))
            });
            let sample = Sample { header: &header.unwrap_or_default(), row: &row, moves };
            // `f1-f3, white` and `1, f1-f3, white` are AGN, and `1, Black, f1-f3` is a row of a scoresheet.
            let is_game = |result: usize| {
                let counts = row.iter().filter(|cell| is_count(cell)).count();
                sample.named_result() == Some(result)
                    || counts > usize::from(result > moves) && count_moves(row[moves]) != 1
            };
            (sample.usual_result().is_some() || only(&row, holds_result).is_some_and(is_game))
                .then(|| sample.layout(delimiter))
        })
    }

    /// The columns that every row must have.
    pub fn needed(&self) -> usize {
        let is_needed = |column: &Column| matches!(column, Column::Moves | Column::Result | Column::Count);
        self.columns.iter().rposition(is_needed).map_or(0, |last| last + 1)
    }

    pub fn moves_column(&self) -> usize {
        self.columns.iter().position(|column| *column == Column::Moves).unwrap_or_default()
    }

    /// Whether the line has every column that is needed, and moves where they belong.
    pub fn is_whole_row(&self, line: &str) -> bool {
        let row = split(line, self.delimiter);
        row.len() >= self.needed() && holds_moves_of_either_game(row[self.moves_column()])
    }
}
