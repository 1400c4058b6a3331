//! Works out a table's layout from its header, or else from the shape of a row that is plainly a game.

use std::collections::HashSet;

use super::cells::{DELIMITERS, cells};
use super::content::Content::{self, Count, Empty, Ending, Moves};
use super::content::{count_moves, holds_moves_of_either_game};
use super::headings;
use super::layout::{Column, Layout, Suspicion};
use crate::formats::table::{self, Heading, LONGEST_HEADING};
use crate::record::{limit, tag};

/// A line's cells, and what each holds.
#[derive(Default)]
struct Row<'a> {
    cells: Vec<&'a str>,
    shape: Vec<Content>,
}

impl<'a> Row<'a> {
    fn new(line: &'a str, delimiter: u8) -> Row<'a> {
        let cells: Vec<&str> = cells(line, delimiter).take(limit::TAGS).collect();
        Row { shape: cells.iter().copied().map(Content::of).collect(), cells }
    }

    fn count(&self, content: Content) -> usize {
        self.shape.iter().filter(|&&own| own == content).count()
    }

    fn only(&self, content: Content) -> Option<usize> {
        self.shape.iter().position(|&own| own == content).filter(|_| self.count(content) == 1)
    }

    fn holds(&self, index: usize, content: Content) -> bool {
        self.shape.get(index).copied().unwrap_or(Empty) == content
    }

    fn may_be_header(&self) -> bool {
        // A column may be headed `Resigned`, which could also be all the moves of a game.
        let has_moves = |(cell, &content): (&&str, _)| content == Moves && cell.contains(char::is_numeric);
        self.cells.len() > 1 && !self.cells.iter().zip(&self.shape).any(has_moves)
    }
}

/// A game's row, under whatever header the table has.
struct Sample<'a> {
    header: &'a [&'a str],
    row: &'a Row<'a>,
    moves: usize,
}

impl Sample<'_> {
    fn heading(&self, index: usize) -> Option<&str> {
        self.header.get(index).copied().filter(|name| (1..=LONGEST_HEADING).contains(&name.len()))
    }

    fn named_result(&self) -> Option<usize> {
        let named = |test: fn(&str) -> bool| {
            (0..self.header.len()).find(|&index| index != self.moves && test(self.header[index]))
        };
        named(headings::names_result).or_else(|| named(headings::names_winner))
    }

    /// The result's place, if the row has one of the site's two layouts.
    fn site_result(&self) -> Option<usize> {
        match (&self.row.shape[..self.moves], &self.row.shape[self.moves + 1..]) {
            ([.., Ending, Count], _) if !self.row.holds(self.moves + 3, Ending) => Some(self.moves - 2),
            (_, [Count, Count, _, ..]) => Some(self.moves + 3),
            _ => None,
        }
    }

    /// `White` under a heading such as `Loser` is no result.
    fn result(&self) -> Option<usize> {
        let (by_place, by_content) = (self.site_result(), self.row.only(Ending));
        let is_sure = |&index: &usize| match self.heading(index) {
            Some(heading) => by_place == by_content && !headings::rules_out_result(heading),
            None => true,
        };
        self.named_result().or(by_content.filter(is_sure)).or(by_place.filter(is_sure))
    }

    fn column(&self, index: usize, result: Option<usize>) -> Column {
        // Any number but those of the site's layouts is somebody's data.
        let counts = match result {
            Some(result) if result == self.moves + 3 => self.moves..result,
            Some(result) if result + 2 == self.moves => result..self.moves,
            _ => 0..0,
        };
        let is_count = counts.contains(&index) && self.row.holds(index, Count);
        let is_worded_result = result.is_none() && self.row.holds(index, Ending) && self.row.cells[index].contains(' ');
        let is_beside = index.abs_diff(self.moves) == 1;
        match self.heading(index).map(|name| name.replace("\"\"", "\"")) {
            _ if index == self.moves => Column::Moves,
            _ if Some(index) == result => Column::Result,
            name if is_count && name.as_deref().is_none_or(headings::names_count) => Column::Count,
            None => Column::Tag(format!("Column{}", index + 1), Suspicion::NextRow),
            Some(name) if is_worded_result || headings::may_name_result(&name) => Column::Tag(name, Suspicion::Result),
            Some(name) if (is_beside || headings::names_moves(&name)) && !headings::names_one_move(&name) => {
                Column::Tag(name, Suspicion::Moves)
            }
            Some(name) => Column::Tag(name, Suspicion::None),
        }
    }

    fn layout(&self, delimiter: u8) -> Layout {
        let result = self.result();
        // Empty cells at the end of a row may be there or not.
        let is_used =
            |&index: &usize| Some(index) == result || self.heading(index).is_some() || !self.row.holds(index, Empty);
        let last = (0..self.row.cells.len().max(self.header.len())).rfind(is_used).unwrap_or(0).max(self.moves);
        let mut columns: Vec<Column> = (0..=last).map(|index| self.column(index, result)).collect();
        let mut taken = HashSet::from([tag::RESULT.to_lowercase()]);
        for (index, column) in columns.iter_mut().enumerate() {
            while let Column::Tag(name, _) = column
                && !taken.insert(name.to_lowercase())
            {
                *name += &(index + 1).to_string();
            }
        }
        Layout { delimiter, columns, headed: Some(self.header.len()).filter(|&cells| cells > 0) }
    }

    /// Whether it is rather one game's moves in rows, under a title or a heading: that is AGN.
    fn is_scoresheet(&self) -> bool {
        let has_more_moves = |(index, cell): (usize, &&str)| {
            matches!(self.column(index, None), Column::Tag(_, Suspicion::Moves | Suspicion::NextRow))
                && count_moves(cell) > 0
        };
        self.row.cells.len() < 2
            || self.header.iter().any(|heading| headings::names_turn(heading))
            || self.row.cells.iter().enumerate().any(has_more_moves)
    }
}

/// The layout of a `table`, as it is written or after a spreadsheet has had it.
fn by_written_header(header: &[&str], delimiter: u8) -> Option<Layout> {
    if header.iter().any(|heading| heading.len() > LONGEST_HEADING) {
        return None;
    }
    let column = |heading| match heading {
        Heading::Tag(name) => Column::Tag(name, Suspicion::None),
        Heading::Preface => Column::Preface,
    };
    let mut columns: Vec<Column> = table::headings_of(header)?.into_iter().map(column).collect();
    columns.extend([Column::Result, Column::Moves]);
    Some(Layout { delimiter, columns, headed: Some(header.len()) })
}

/// The layout that a header gives, if it names a column of moves and one of `rows` has some there.
pub(super) fn by_header(line: &str, rows: &[&str]) -> Option<Layout> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let header = Some(Row::new(line, delimiter)).filter(Row::may_be_header)?.cells;
        if let Some(layout) = by_written_header(&header, delimiter) {
            return Some(layout);
        }
        let mut named = (0..header.len()).filter(|&index| headings::names_moves(header[index]));
        let (moves, row) = named.find_map(|index| {
            let has_moves = |row: &&&str| cells(row, delimiter).nth(index).is_some_and(holds_moves_of_either_game);
            Some((index, Row::new(rows.iter().find(has_moves)?, delimiter)))
        })?;
        let sample = Sample { header: &header, row: &row, moves };
        (sample.named_result().is_some() || !sample.is_scoresheet()).then(|| sample.layout(delimiter))
    })
}

/// The layout of a table that has this row, if the row is plainly a game. The line above may name its columns.
pub(super) fn by_row(line: &str, line_above: &str) -> Option<Layout> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let row = Row::new(line, delimiter);
        let moves = row.only(Moves).or(row.shape.starts_with(&[Empty, Count, Count, Ending]).then_some(0))?;
        let above = Row::new(line_above, delimiter);
        // A title may have a comma, but it does not name nearly every column.
        let filled = |row: &Row| row.cells.len() - row.count(Empty);
        let names_all = filled(&above) + 1 >= filled(&row) || above.shape.iter().skip(2).any(|&cell| cell != Empty);
        let header = if above.may_be_header() && names_all && above.count(Count) == 0 { above } else { Row::default() };
        let sample = Sample { header: &header.cells, row: &row, moves };
        // `f1-f3, white` and `1, f1-f3, white` are AGN, and `1, Black, f1-f3` is a row of a scoresheet.
        let is_game = |result: usize| {
            let fewest_counts = if result > moves { 2 } else { 1 };
            sample.named_result() == Some(result)
                || row.count(Count) >= fewest_counts && count_moves(row.cells[moves]) != 1
        };
        (sample.site_result().is_some() || row.only(Ending).is_some_and(is_game)).then(|| sample.layout(delimiter))
    })
}
