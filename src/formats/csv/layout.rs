//! Which column holds what, and reading a row by that.

use super::cells::{DELIMITERS, cells};
use crate::formats::moves::Spelling;
use crate::formats::{GameReader, Grammar, agn};
use crate::record::{Ending, Family, Flaw, Record, Span, limit, tag};
use crate::text::{count, excerpt};

#[derive(Clone, Debug, PartialEq)]
enum Column {
    Moves,
    Result,
    Count,
    /// Kept as a tag of this name.
    Other(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub delimiter: u8,
    columns: Vec<Column>,
}

/// A spreadsheet may have made `7` into `7.0` or `7E+00`, or `1000` into `1,000`.
fn is_count(cell: &str) -> bool {
    let is_grouped = || cell.chars().all(|c| c.is_ascii_digit() || ".,' \u{a0}\u{202f}".contains(c));
    cell.starts_with(|c: char| c.is_ascii_digit()) && (is_grouped() || cell.parse::<f64>().is_ok())
}

pub(super) fn holds_moves(cell: &str) -> bool {
    let moves = cell.strip_prefix("1.").or(cell.strip_prefix("1)")).unwrap_or(cell).trim_start();
    agn::starts_like_move(moves, Family::Tafl) || matches!(Ending::of_field(moves), Some(Ending::Stop(_, None)))
}

fn holds_result(cell: &str) -> bool {
    !cell.is_empty() && !holds_moves(cell) && Ending::of_field(cell).is_some()
}

fn only(row: &[&str], test: fn(&str) -> bool) -> Option<usize> {
    let mut matching = (0..row.len()).filter(|&index| test(row[index]));
    matching.next().filter(|_| matching.next().is_none())
}

fn mentions(heading: &str, words: &[&str]) -> bool {
    let heading = heading.to_lowercase();
    heading.len() < 40 && words.iter().any(|word| heading.contains(word))
}

fn split(row: &str, delimiter: u8) -> Vec<&str> {
    cells(row, delimiter).take(limit::TAGS).collect()
}

impl Layout {
    /// The four-column layout.
    pub fn usual() -> Layout {
        Layout { delimiter: b',', columns: vec![Column::Moves, Column::Count, Column::Count, Column::Result] }
    }

    /// The layout that a header gives, if it names a column of moves and one of `rows` has some there.
    pub fn of_header(header: &str, rows: &[&str]) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let header = Some(split(header, delimiter))
                .filter(|header| header.len() > 1 && !header.iter().any(|cell| holds_moves(cell)))?;
            let has_moves = |row: &Vec<&str>, index: usize| {
                row.get(index).is_some_and(|cell| {
                    holds_moves(cell) || agn::starts_like_move(cell.trim_start_matches("1. "), Family::Hept)
                })
            };
            let mut named = (0..header.len()).filter(|&index| mentions(header[index], &["moves"]));
            let (moves, row) = named.find_map(|index| {
                Some((index, rows.iter().map(|row| split(row, delimiter)).find(|row| has_moves(row, index))?))
            })?;
            let result = header
                .iter()
                .position(|heading| mentions(heading, &["result", "winn", "whowon"]))
                .or_else(|| only(&row, holds_result));
            Some(Layout::new(delimiter, &row, &header, moves, result))
        })
    }

    /// The layout of a table that has this row, if the row is plainly a game. The line above may name its columns.
    pub fn of_row(row: &str, line_above: &str) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let row = split(row, delimiter);
            let has_counts =
                |moves: usize| row.get(moves + 1..moves + 4).is_some_and(|next| is_count(next[0]) && is_count(next[1]));
            let moves = only(&row, holds_moves)
                .or_else(|| (row[0].is_empty() && has_counts(0) && holds_result(row[3])).then_some(0))?;
            let result = only(&row, holds_result).or(has_counts(moves).then_some(moves + 3))?;
            let header = Some(split(line_above, delimiter))
                .filter(|header| header.len() > 1 && !header.iter().any(|cell| holds_moves(cell) || is_count(cell)));
            let is_headed = header
                .as_ref()
                .and_then(|header| header.get(result))
                .is_some_and(|heading| mentions(heading, &["result", "winn"]));
            // `f1-f3, white` and `1, f1-f3, white` are AGN.
            let counts = row.iter().filter(|cell| is_count(cell)).count();
            (is_headed || counts > usize::from(result > moves))
                .then(|| Layout::new(delimiter, &row, &header.unwrap_or_default(), moves, Some(result)))
        })
    }

    fn new(delimiter: u8, row: &[&str], header: &[&str], moves: usize, result: Option<usize>) -> Layout {
        let heading = |index: usize| header.get(index).filter(|name| !name.is_empty());
        // Where the two known layouts have their counts. Any other number is somebody's data.
        let is_usual_count = |index: usize| match result {
            Some(result) if result == moves + 3 || result + 2 == moves => {
                moves.min(result) < index && index < moves.max(result)
            }
            _ => false,
        };
        let column = |index: usize| match (
            heading(index),
            is_usual_count(index) && row.get(index).is_some_and(|cell| is_count(cell)),
        ) {
            _ if index == moves => Column::Moves,
            _ if Some(index) == result => Column::Result,
            (None, true) => Column::Count,
            (Some(name), true) if mentions(name, &["capt", "count", "black", "white", "moves"]) => Column::Count,
            (Some(name), _) => Column::Other(name.replace("\"\"", "\"")),
            (None, false) => Column::Other(format!("Column{}", index + 1)),
        };
        // Empty cells at the end of a row may be there or not.
        let is_used = |&index: &usize| {
            Some(index) == result
                || index == moves
                || heading(index).is_some()
                || row.get(index).is_some_and(|cell| !cell.is_empty())
        };
        let last = (0..row.len().max(header.len())).rfind(is_used).unwrap_or(moves);
        Layout { delimiter, columns: (0..=last).map(column).collect() }
    }

    fn needed(&self) -> usize {
        self.columns.iter().rposition(|column| !matches!(column, Column::Other(_))).map_or(0, |last| last + 1)
    }
}

impl GameReader for Layout {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let (mut moves, mut flaw, mut found) = (0..0, None, 0);
        for (index, cell) in cells(text, self.delimiter).enumerate() {
            let span = Span::of(cell, text);
            let mut complain = |wanted: &str| {
                _ = flaw.get_or_insert_with(|| Flaw::syntax(span, format!("`{}` {wanted}", excerpt(cell))))
            };
            match self.columns.get(index) {
                Some(Column::Moves) => moves = span.range(),
                Some(Column::Result) => match Ending::of_field(cell) {
                    Some(ending) => record.end_with(ending, span),
                    None => complain("is not a result: use Black, White, Draw or Ongoing"),
                },
                _ if cell.is_empty() => {}
                Some(Column::Count) if is_count(cell) => {}
                Some(Column::Count) => complain("stands in a column of counts"),
                Some(Column::Other(name))
                    if record.find_tag(name).is_none() && !name.eq_ignore_ascii_case(tag::RESULT) =>
                {
                    record.add_tag(name, cell.replace("\"\"", "\""), span);
                }
                Some(Column::Other(name)) => {
                    record.add_tag(&format!("{name}{}", index + 1), cell.replace("\"\"", "\""), span)
                }
                None => complain("stands after the table's last column"),
            }
            found = index + 1;
        }
        agn::read_moves(text, moves, Spelling::from(grammar.of(record)), record)?;
        if found < self.needed() {
            let message = format!("the row has {}, but the table has {}", count(found, "column"), self.needed());
            return Err(Flaw::syntax(text.len()..text.len(), message));
        }
        flaw.map_or(Ok(()), Err)
    }
}
