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
    let moves = cell.strip_prefix("1.").unwrap_or(cell).trim_start();
    agn::starts_like_move(moves, Family::Tafl) || matches!(Ending::of_field(moves), Some(Ending::Stop(_, None)))
}

fn holds_result(cell: &str) -> bool {
    !cell.is_empty() && !holds_moves(cell) && Ending::of_field(cell).is_some()
}

fn only(row: &[&str], test: fn(&str) -> bool) -> Option<usize> {
    let mut matching = (0..row.len()).filter(|&index| test(row[index]));
    matching.next().filter(|_| matching.next().is_none())
}

impl Layout {
    /// The four-column layout.
    pub fn usual() -> Layout {
        Layout { delimiter: b',', columns: vec![Column::Moves, Column::Count, Column::Count, Column::Result] }
    }

    /// The layout of a table that has this row under that line, if the row is a game.
    pub fn of(row: &str, line_above: &str) -> Option<Layout> {
        DELIMITERS.into_iter().find_map(|delimiter| Layout::with(delimiter, row, line_above))
    }

    fn with(delimiter: u8, row: &str, line_above: &str) -> Option<Layout> {
        let row: Vec<&str> = cells(row, delimiter).take(limit::TAGS).collect();
        let header: Vec<&str> = cells(line_above, delimiter).take(limit::TAGS).collect();
        let moves = only(&row, holds_moves)?;
        let heading = |index: usize| header.get(index).filter(|name| header.len() > 1 && !name.is_empty());
        let has_heading = |index, words: &[&str]| {
            heading(index).is_some_and(|name| words.iter().any(|word| name.to_lowercase().contains(word)))
        };
        let counts = row.iter().filter(|cell| is_count(cell)).count();
        let after_counts = row
            .get(moves + 1..moves + 4)
            .is_some_and(|next| is_count(next[0]) && is_count(next[1]))
            .then_some(moves + 3);
        let headed = (0..row.len()).find(|&index| index != moves && has_heading(index, &["result", "winn", "whowon"]));
        let result = only(&row, holds_result).or(after_counts).or(headed)?;
        // `f1-f3, white` and `1, f1-f3, white` are AGN.
        if headed.is_none() && (counts == 0 || counts == 1 && result > moves) {
            return None;
        }
        let column = |index: usize| match heading(index) {
            _ if index == moves => Column::Moves,
            _ if index == result => Column::Result,
            None if is_count(row[index]) => Column::Count,
            Some(_)
                if is_count(row[index])
                    && (counts <= 2 && result > moves || counts == 1 || has_heading(index, &["capt", "count"])) =>
            {
                Column::Count
            }
            Some(name) => Column::Other(name.replace("\"\"", "\"")),
            None => Column::Other(format!("Column{}", index + 1)),
        };
        let mut columns: Vec<Column> = (0..row.len()).map(column).collect();
        // Empty cells at the end of a row may be there or not.
        while columns.len() > moves.max(result) + 1
            && row[columns.len() - 1].is_empty()
            && heading(columns.len() - 1).is_none()
        {
            columns.pop();
        }
        Some(Layout { delimiter, columns })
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
