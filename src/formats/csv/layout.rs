//! Which column of a table holds what.

use super::cells::cells;
use super::content::holds_moves_of_either_game;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    Moves,
    Result,
    Count,
    /// The titles and comments above a game's tags.
    Preface,
    /// Kept as a tag of this name.
    Tag(String, Suspicion),
}

/// What a tag's column might hold instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Suspicion {
    None,
    /// A cell that reads as a result is one.
    Result,
    /// Moves here may be the rest of the game.
    Moves,
    /// No heading names it, so moves here may also be another row, whose line end was lost.
    NextRow,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub delimiter: u8,
    pub columns: Vec<Column>,
    /// How many cells its header has.
    pub headed: Option<usize>,
}

impl Layout {
    /// The four-column layout.
    pub fn usual() -> Layout {
        let columns = vec![Column::Moves, Column::Count, Column::Count, Column::Result];
        Layout { delimiter: b',', columns, headed: None }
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
        let row: Vec<&str> = cells(line, self.delimiter).take(self.needed()).collect();
        row.len() == self.needed() && holds_moves_of_either_game(row[self.moves_column()])
    }
}
