//! Tables of results, whose rows have two players and no moves. `1-0` is a win for the player named first.
//!
//! ```text
//! Round,Black,White,Result
//! 1,North,South,1-0
//! 1,East,BYE,
//! ```

mod finding;
mod heading;
mod legend;
mod lined_up;
mod lines;
mod listed;
mod players;
mod remarks;
mod row;
mod score;

use self::heading::SideColumn;
use self::lined_up::Place;
pub(super) use self::lines::ToldGames;
use self::lines::{Conflict, subheading_in};
use self::row::Row;
use self::score::is_full_score;
use super::layout::Layout;
use crate::Side;
use crate::formats::cells::{LINED_UP, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::terms_of;
use crate::record::{Flaw, Record, limit};
use crate::words::Term;
use crate::words::meaning::MOVE;

/// In bytes. No longer line is lined up by hand.
const WIDEST_LINE: usize = 500;

/// What a table of results has beyond its columns.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ResultsTable {
    /// The columns of the player named first, and of the other. They are one where a cell has both: `Ann - Bo`.
    players: [usize; 2],
    /// The columns of their first names, where those stand apart.
    first_names: [Option<usize>; 2],
    /// The second is headed as the first's opponent, so each player may have a row for one game.
    has_opponents: bool,
    results: Vec<usize>,
    /// Those of the results whose headings give them as the second player's.
    results_of_second: Vec<usize>,
    /// The players stand under `Winner` and `Loser`.
    has_winner_first: bool,
    /// The side of the first, if the headings give it.
    first_side: Option<Side>,
    /// Gives that side row by row.
    side_column: Option<SideColumn>,
    winner_column: Option<usize>,
    /// Those for the first player's loss, draw and win, if the results are written so.
    letters: Option<[&'static str; 3]>,
    round_column: Option<usize>,
    date_column: Option<usize>,
    delimiter: u8,
    /// Its lines are typed as a list, and have no cells.
    is_list: bool,
    /// Those of the headings, if the table is only lined up.
    places: Vec<Place>,
    /// That of a row which gives none: the latest above it.
    pub round: Option<String>,
    /// The side whose points a score starts with, if a legend says so.
    pub scored_side: Option<Side>,
    /// That of the line at hand.
    conflict: Option<Conflict>,
}

fn has_tafl_move(cell: &str) -> bool {
    terms_of(cell, Spelling::Tafl).take(100).any(|term| term.is(MOVE))
}

/// `A1` is more likely a table than a hole.
fn has_move(cell: &str) -> bool {
    let is_turn = |term: Term| term.is(MOVE) && !term.is_capitalised();
    has_tafl_move(cell) || terms_of(cell, Spelling::Hept).take(100).any(is_turn)
}

impl ResultsTable {
    fn has_pairings(&self) -> bool {
        self.players[0] == self.players[1]
    }

    fn has_results(&self) -> bool {
        !self.results.is_empty() || self.has_winner_first
    }

    /// Whether a row tells its game as its first player saw it.
    fn is_one_sided(&self) -> bool {
        self.has_opponents || self.side_column.is_some()
    }

    /// A line that is no row is one cell.
    pub fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        if self.delimiter != LINED_UP {
            return cells(line, self.delimiter).take(limit::TAGS).collect();
        }
        let is_subheading = cells(line, LINED_UP).nth(1).is_none() && subheading_in(line).is_some();
        let cut = || if self.is_list { listed::row(line).map(Vec::from) } else { lined_up::row(line, &self.places) };
        let row = (line.len() <= WIDEST_LINE && !is_subheading).then(cut);
        row.flatten().unwrap_or(vec![line])
    }

    /// Whether a line above the first row is no title, since it may be a game that is typed another way.
    pub fn may_be_row(&self, line: &str) -> bool {
        if self.is_list { listed::tells_result(line) } else { self.cells(line).into_iter().any(is_full_score) }
    }

    pub fn read(&self, layout: &Layout, line: &str, record: &mut Record) -> Result<(), Flaw> {
        Row::new(self, line, self.cells(line)).read(layout, record)
    }
}
