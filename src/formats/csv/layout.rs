//! Which column of a table of games holds what: by its heading, or by its place in one of the site's layouts.

use std::collections::HashSet;

use super::results::ResultsTable;
use crate::formats::cells::{DELIMITERS, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::{Columns, Heading, Role, terms_of};
use crate::formats::table::{self, LONGEST_HEADING, TagColumn};
use crate::record::{Ending, limit, tag};
use crate::words::meaning::*;
use crate::words::{self, mentions};

/// Two swaps in words name so many holes. A cell with more moves is no turn.
const MOST_IN_TURN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    Moves,
    /// The result, or the winner. A cell that is neither is an error, unless another gives the result.
    Result(String),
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
    /// A column asks for the side of whoever fills in the row.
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

/// `Who played attackers?`, which names no tag as it stands.
fn asks_for_player(heading: &str) -> bool {
    let only_asks = words::terms(heading).all(|term| term.is(SIDE | PLAYER | HAS | ARTICLE | QUESTION));
    only_asks
        && words::terms(heading).next().is_some_and(|first| first.is(PLAYER))
        && words::tag_named(heading).is_none()
}

/// `Predicted winner`, or `Previous result`.
fn is_of_other_result(heading: &str) -> bool {
    words::terms(heading).any(|term| term.is(SUPPOSED | ELSEWHERE))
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

/// How many of a cell's first terms have these meanings, in the game that finds more.
fn count_in(cell: &str, meanings: Meanings) -> usize {
    let count = |spelling| terms_of(cell, spelling).take(100).filter(|term| term.is(meanings)).count();
    count(Spelling::Tafl).max(count(Spelling::Hept))
}

/// The places of the moves, the counts and the result, if a row has one of the site's two layouts.
fn site_shape(row: &[&str]) -> Option<(usize, std::ops::Range<usize>, usize)> {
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
        let is_form =
            columns.iter().any(|column| matches!(column, Column::Tag(name) if words::meanings(name) & OWN_SIDE != 0));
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

    /// The layout that a header gives, if each of the `rows` under it is a whole game.
    pub fn of_header(line: &str, rows: &[&str]) -> Option<Layout> {
        let table = Columns::of(line).or_else(|| Columns::find(line, |table| table.has(Role::Moves)));
        let table = table.filter(|table| DELIMITERS.contains(&table.delimiter))?;
        let rows: Vec<Vec<&str>> =
            rows.iter().map(|row| cells(row, table.delimiter).take(limit::TAGS).collect()).collect();
        let cells_under = |index: usize| {
            let rows = rows.iter().filter(|row| row.len() > 1.min(table.headings.len() - 1));
            rows.filter_map(move |row| row.get(index).copied())
        };
        let has_moves = |index: usize| cells_under(index).any(starts_either_game);
        let headings = || table.headings.iter().enumerate();
        let has_players =
            headings().filter(|(index, heading)| heading.side.is_some() && !has_moves(*index)).count() == 2;
        let is_of_turns = headings().any(|(index, heading)| match heading.role {
            // `Start` and `End` may as well head times.
            Role::From | Role::To => cells_under(index).any(|cell| count_in(cell, MOVE | SQUARE) > 0),
            Role::Knob | Role::KnobState => true,
            Role::Play => {
                has_moves(index) == heading.side.is_some()
                    && (has_moves(index) || words::meanings(&heading.text) & TURN != 0)
            }
            Role::Moves => heading.side.is_some() && has_moves(index),
            _ => false,
        });
        let named = headings().find(|(index, heading)| heading.role == Role::Moves && has_moves(*index));
        let unnamed = || {
            headings().find(|(index, heading)| {
                has_moves(*index)
                    && !matches!(heading.role, Role::Remark | Role::Captures | Role::Number)
                    && words::meanings(&heading.text) & TURN == 0
            })
        };
        let (moves, of_moves) = named.or_else(|| unnamed().filter(|_| has_players || table.has(Role::Result)))?;
        // Under `No,Moves` the rows may as well be those of one game.
        let is_numbered =
            headings().all(|(_, heading)| matches!(heading.role, Role::Number | Role::Moves | Role::Player));
        let has_row_for_each_side = table.headings.len() == 2
            && table.has(Role::Player)
            && cells_under(moves).filter(|cell| starts_either_game(cell)).count() == 2;
        let has_whole_game = named.is_some()
            && of_moves.side.is_none()
            && !has_row_for_each_side
            && cells_under(moves).any(|cell| count_in(cell, MOVE) > MOST_IN_TURN);
        let site = rows.first().and_then(|row| site_shape(row)).filter(|site| site.0 == moves);
        let column = |(index, heading): (usize, &Heading)| {
            let name = heading_name(&heading.text, index);
            let is_count = site.as_ref().is_some_and(|site| site.1.contains(&index))
                && !matches!(heading.role, Role::Game | Role::Player)
                && words::tag_named(&name).is_none_or(|_| heading.side.is_some());
            match heading.role {
                _ if index == moves => Column::Moves,
                _ if is_count => Column::Count,
                Role::Game => Column::Game(name),
                _ if mentions(&name, TOSS) || is_of_other_result(&name) => Column::Tag(name),
                Role::Result => Column::Result(name),
                _ if mentions(&name, RESULT | VICTORY | HINT) || name.eq_ignore_ascii_case("score") => {
                    Column::Result(name)
                }
                _ if let Some(side) = heading.side.filter(|_| has_players && asks_for_player(&name)) => {
                    Column::Tag(side.to_string())
                }
                _ => Column::Tag(name),
            }
        };
        let is_of_games = has_whole_game || table.is_header() && !is_of_turns && !is_numbered;
        is_of_games.then(|| Layout::new(table.delimiter, headings().map(column).collect(), true))
    }

    /// The columns that every row must have.
    pub fn needed(&self) -> usize {
        let is_needed = |column: &Column| {
            matches!(column, Column::Moves | Column::Count)
                || matches!(column, Column::Result(name) if name == tag::RESULT)
        };
        self.columns.iter().rposition(is_needed).map_or(0, |last| last + 1)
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
