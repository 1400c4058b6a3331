//! Which column of a table of games holds what: by its heading, or by its place in one of the site's layouts.

use std::collections::HashSet;

use super::results::ResultsTable;
use crate::formats::cells::{DELIMITERS, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::{Columns, Heading, terms_of};
use crate::formats::table::{self, LONGEST_HEADING, TagColumn};
use crate::record::{Ending, limit, tag};
use crate::words;
use crate::words::meaning::*;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    Moves,
    /// `Move 2`, where each move has a column.
    NextMove,
    /// Such a column out of its order.
    StrayMove,
    /// The result, or the winner. A cell that is neither is an error, unless another gives the result.
    Result(String),
    /// The side or the player that did not begin.
    Second(String),
    /// The site's counts of moves and captures.
    Count,
    /// The titles and comments above a game's tags.
    Preface,
    /// The variant, if the cell names one, and otherwise a tag of this name.
    Game(String),
    Tag(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub delimiter: u8,
    pub columns: Vec<Column>,
    pub has_header: bool,
    /// `--to table` wrote it, so a tag is a tag whatever it holds.
    pub is_written: bool,
    /// A column asks for the side of whoever fills in the row, or of the player before it.
    pub is_form: bool,
    /// The lines above a header, which the first game keeps.
    pub titles: Vec<String>,
    /// The variant that one of those names.
    pub variant: Option<&'static str>,
    /// Its rows have no moves.
    pub results: Option<ResultsTable>,
}

/// The name of the tag under a heading.
pub(super) fn heading_name(heading: &str, index: usize) -> String {
    let name = heading.replace("\"\"", "\"");
    if (1..=LONGEST_HEADING).contains(&name.len()) { name } else { format!("Column{}", index + 1) }
}

/// A spreadsheet may have made `7` into `7.0` or `7E+00`, or `1000` into `1,000`.
pub(super) fn is_count(cell: &str) -> bool {
    let is_grouped = || cell.chars().all(|c| c.is_ascii_digit() || ".,' \u{a0}\u{202f}".contains(c));
    cell.starts_with(|c: char| c.is_ascii_digit()) && (is_grouped() || cell.parse::<f64>().is_ok())
}

/// Whether a cell starts as a game does, however damaged. `A1` is more likely a table or a room than a hole.
pub(super) fn starts_game(cell: &str, spelling: Spelling) -> bool {
    let mut words =
        terms_of(cell, spelling).filter(|term| !term.is(NUMBER | PUNCTUATION | COMMENT | SIDE | PLACES | TO | FROM));
    words.next().is_some_and(|first| {
        first.is(MOVE | SLIP) && !(spelling == Spelling::Hept && first.is_capitalised() && first.text == cell)
    })
}

pub(super) fn starts_either_game(cell: &str) -> bool {
    starts_game(cell, Spelling::Tafl) || starts_game(cell, Spelling::Hept)
}

/// The places of the moves, the counts and the result, if a row has one of the site's two layouts.
pub(super) fn site_shape(row: &[&str]) -> Option<(usize, std::ops::Range<usize>, usize)> {
    let is_moves = |cell: &&str| {
        starts_game(cell, Spelling::Tafl) || matches!(Ending::of_field(cell), Some(Ending::Stop(_, None)))
    };
    let is_result = |cell: &str| !cell.is_empty() && Ending::of_field(cell).is_some();
    let moves = row.iter().position(is_moves).or(row[0].is_empty().then_some(0))?;
    match (&row[..moves], &row[moves + 1..]) {
        (_, [one, other, result, ..])
            if is_count(one) && is_count(other) && (is_result(result) || !row[moves].is_empty()) =>
        {
            Some((moves, moves + 1..moves + 3, moves + 3))
        }
        ([.., result, count], rest) if is_result(result) && is_count(count) && !rest.iter().any(is_moves) => {
            Some((moves, moves - 1..moves, moves - 2))
        }
        _ => None,
    }
}

impl Layout {
    pub fn new(delimiter: u8, mut columns: Vec<Column>, has_header: bool) -> Layout {
        let mut taken = HashSet::new();
        for (index, column) in columns.iter_mut().enumerate() {
            while let Column::Tag(name) = column
                && (name.eq_ignore_ascii_case(tag::RESULT) || !taken.insert(name.to_lowercase()))
            {
                *name += &(index + 1).to_string();
            }
        }
        let asks_for_side = |name: &str| words::terms(name).any(|term| term.is(OWN_SIDE | SIDE_LABEL));
        let is_form = columns.iter().any(|column| matches!(column, Column::Tag(name) if asks_for_side(name)));
        Layout {
            delimiter,
            columns,
            has_header,
            is_form,
            is_written: false,
            titles: Vec::new(),
            variant: None,
            results: None,
        }
    }

    /// The four-column layout.
    pub fn usual() -> Layout {
        Layout::new(b',', vec![Column::Moves, Column::Count, Column::Count, Column::Result(tag::RESULT.into())], false)
    }

    /// The layout of a table that has this row, if the row is plainly one of the site's.
    pub fn of_site_row(line: &str) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let mut row: Vec<&str> = cells(line, delimiter).take(limit::TAGS).collect();
            let (moves, counts, result) = site_shape(&row)?;
            while row.len() > moves.max(result) + 1 && row.pop_if(|cell| cell.is_empty()).is_some() {}
            let column = |index: usize| match index {
                _ if index == moves => Column::Moves,
                _ if index == result => Column::Result(tag::RESULT.into()),
                _ if counts.contains(&index) => Column::Count,
                _ => Column::Tag(format!("Column{}", index + 1)),
            };
            Some(Layout::new(delimiter, (0..row.len()).map(column).collect(), false))
        })
    }

    /// Whether a `header` shows that the side in this layout's result is only whose turn the row is.
    pub fn has_player_for_result(&self, header: &str) -> bool {
        let is_clash = |(column, heading): (&Column, &Heading)| {
            matches!(column, Column::Result(_)) && words::meanings(&heading.text) & PLAYER != 0
        };
        Columns::of(header).is_some_and(|table| self.columns.iter().zip(&table.headings).any(is_clash))
    }

    /// The layout of a `table`, as it is written or after a spreadsheet has had it.
    pub fn of_written_header(line: &str) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let header: Vec<&str> = cells(line, delimiter).take(limit::TAGS).collect();
            let column = |heading| match heading {
                TagColumn::Tag(name) => Column::Tag(name),
                TagColumn::Preface => Column::Preface,
                TagColumn::Result => Column::Result(tag::RESULT.into()),
            };
            let headings =
                table::headings_of(&header).filter(|_| header.iter().all(|name| name.len() <= LONGEST_HEADING))?;
            let columns = headings.into_iter().map(column).chain([Column::Moves]);
            Some(Layout { is_written: true, is_form: false, ..Layout::new(delimiter, columns.collect(), true) })
        })
    }

    /// The columns that every row must have.
    pub fn needed(&self) -> usize {
        let is_needed = |column: &Column| {
            matches!(column, Column::Moves | Column::Count)
                || matches!(column, Column::Result(name) if name == tag::RESULT)
        };
        self.columns.iter().rposition(is_needed).map_or(0, |last| last + 1)
    }

    /// Whether people typed it, so that its titles and remarks become comments on the game below them.
    pub fn keeps_titles(&self) -> bool {
        self.has_header || self.results.is_some()
    }

    pub fn moves_column(&self) -> usize {
        self.columns.iter().position(|column| *column == Column::Moves).unwrap_or_default()
    }

    /// Whether the line has every column that is needed, and moves where they belong.
    pub fn is_whole_row(&self, line: &str) -> bool {
        let row: Vec<&str> = cells(line, self.delimiter).take(self.needed()).collect();
        row.len() == self.needed() && starts_either_game(row[self.moves_column()])
    }
}
