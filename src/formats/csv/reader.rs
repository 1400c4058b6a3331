//! Reads one row by its table's layout.

use super::cells::cells;
use super::content::{count_moves, is_count, mentions_move};
use super::layout::{Column, Layout, Suspicion};
use crate::formats::moves::Spelling;
use crate::formats::{GameReader, Grammar, agn, table};
use crate::record::{Doubt, Ending, Flaw, Record, Span};
use crate::text::{count, excerpt};

/// Takes a cell other than the moves, or says what is wrong with it.
fn read_cell(column: &Column, cell: &str, span: Span, record: &mut Record) -> Result<(), &'static str> {
    match column {
        Column::Result => {
            record.end_with(Ending::of_field(cell).ok_or("is not a result: use Black, White, Draw or Ongoing")?, span)
        }
        _ if cell.is_empty() => {}
        Column::Count if !is_count(cell) => return Err("stands in a column of counts"),
        Column::Count | Column::Moves => {}
        Column::Preface => table::read_preface(cell, record),
        Column::Tag(_, Suspicion::Result) if let Some(ending) = Ending::of_field(cell) => record.end_with(ending, span),
        Column::Tag(_, Suspicion::Moves | Suspicion::NextRow) if count_moves(cell) > 0 => {
            return Err("stands outside the column of moves: put all of a game's moves in one cell");
        }
        Column::Tag(name, _) => record.add_tag(name, table::unescaped(cell), span),
    }
    Ok(())
}

impl Layout {
    /// Warns of a cell that is kept as a tag, but is probably part of a game.
    fn doubt(&self, row: &str, has_moves: bool) -> Option<Doubt> {
        cells(row, self.delimiter).zip(&self.columns).enumerate().find_map(|(index, (cell, column))| {
            let cause = match column {
                Column::Moves | Column::Result | Column::Count | Column::Preface => return None,
                Column::Tag(_, Suspicion::NextRow) if mentions_move(cell) => {
                    "has moves, so a line end may be lost before it"
                }
                _ if !has_moves && mentions_move(cell) => "has moves, and the row's cell of moves has none",
                _ if !cell.is_empty() && self.headed.is_some_and(|headed| index >= headed) => {
                    "stands after the header's last column, so a line end may be lost before it"
                }
                _ => return None,
            };
            Some(Doubt::new(Span::of(cell, row), format!("`{}` is kept as a tag, but it {cause}", excerpt(cell))))
        })
    }
}

impl GameReader for Layout {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let (mut moves, mut flaw, mut found) = (0..0, None, 0);
        for (index, cell) in cells(text, self.delimiter).enumerate() {
            let span = Span::of(cell, text);
            let read = match self.columns.get(index) {
                Some(Column::Moves) => {
                    moves = span.range();
                    Ok(())
                }
                Some(column) => read_cell(column, cell, span, record),
                None if cell.is_empty() => Ok(()),
                None => Err("stands after the table's last column"),
            };
            if let (Err(complaint), None) = (read, &flaw) {
                flaw = Some(Flaw::syntax(span, format!("`{}` {complaint}", excerpt(cell))));
            }
            found = index + 1;
        }
        if flaw.is_none() && !record.tags.is_empty() {
            record.add_doubt(self.doubt(text, !moves.is_empty()));
        }
        let has_comments = memchr::memchr(b'{', text[moves.clone()].as_bytes()).is_some();
        agn::read_moves(text, moves, Spelling::from(grammar.of(record)), record)?;
        if has_comments {
            table::restore_comments(record);
        }
        if found < self.needed() && !record.is_cut_short() {
            let message = format!("the row has {}, but the table has {}", count(found, "column"), self.needed());
            return Err(Flaw::syntax(text.len()..text.len(), message));
        }
        flaw.map_or(Ok(()), Err)
    }
}
