//! Finds a table's layout, then its rows. Titles, headers and empty rows are no games.

use std::sync::Arc;

use super::cells::{DELIMITERS, cells, is_unclosed};
use super::layout::{Layout, holds_moves};
use crate::formats::{Cut, GameReader, Grammar, Splitter, agn, lines, next_line};
use crate::record::{Ending, Family};

/// How many lines are searched for a game's row, and for the end of a quoted cell.
const SEARCHED_LINES: usize = 30;

fn is_empty_row(line: &str) -> bool {
    let is_filler = |byte: u8| DELIMITERS.contains(&byte) || matches!(byte, b' ' | b'"');
    lines::is_blank(line) || line.bytes().all(is_filler)
}

/// The row that starts with the first `length` bytes of `text`, if a quoted cell goes on past them.
fn whole_row(text: &str, length: usize) -> &str {
    if !is_unclosed(&text[..length]) {
        return &text[..length];
    }
    // A quote that is never closed must not swallow the games after it.
    let more = text[length..]
        .split_inclusive('\n')
        .skip(1)
        .take(SEARCHED_LINES)
        .take_while(|line| Layout::of_row(line, "").is_none() || is_unclosed(line));
    let mut ends = more.scan(length + 1, |end, line| {
        *end += line.len();
        Some((*end - usize::from(line.ends_with('\n')), is_unclosed(line)))
    });
    &text[..ends.find(|end| end.1).map_or(length, |end| end.0)]
}

/// The table's layout, with the lines above its first sure game: its header is the last of them.
fn first_layout(text: &str) -> Option<(Layout, Vec<&str>)> {
    let (mut rows, mut rest) = (Vec::<&str>::new(), text);
    while let Cut::Game(line) = next_line(rest, true, |line| !is_empty_row(line)) {
        let row = whole_row(&rest[line.start..], line.len());
        if rows.len() == SEARCHED_LINES || row.trim_start().starts_with('[') && row.trim_end().ends_with("\"]") {
            break;
        }
        rows.push(row);
        rest = &rest[line.start + row.len()..];
    }
    (0..rows.len()).find_map(|index| {
        let by_header = || Some((Layout::of_header(rows[index], &rows[index + 1..])?, rows[..=index].to_vec()));
        let above = index.checked_sub(1).map_or("", |above| rows[above]);
        by_header().or_else(|| Some((Layout::of_row(rows[index], above)?, rows[..index].to_vec())))
    })
}

pub(crate) fn recognises(head: &str) -> bool {
    first_layout(head).is_some()
}

pub(crate) fn splitter(_: Grammar) -> Box<dyn Splitter> {
    Box::new(RowSplitter { reader: Arc::new(Layout::usual()), headings: None })
}

struct RowSplitter {
    reader: Arc<dyn GameReader>,
    /// The lines above the first game; tables that were joined repeat them.
    headings: Option<Vec<String>>,
}

impl RowSplitter {
    fn learn(&mut self, text: &str) -> Vec<String> {
        let Some((layout, above)) = first_layout(text) else { return Vec::new() };
        // A damaged row, or that of a game without moves, is still a game.
        let is_game = |row: &str| {
            let cells: Vec<&str> = cells(row, layout.delimiter).collect();
            let counts = cells.iter().filter(|cell| cell.parse::<u32>().is_ok()).count();
            let has_result = cells.iter().any(|cell| !cell.is_empty() && Ending::of_field(cell).is_some());
            agn::holds_games(row, Family::Tafl)
                || cells.iter().any(|cell| holds_moves(cell))
                || counts >= 2 && cells.len() >= 4
                || counts == 1 && has_result
        };
        let headings =
            above.into_iter().filter(|row| !is_game(row)).flat_map(str::lines).map(bare).map(String::from).collect();
        self.reader = Arc::new(layout);
        headings
    }
}

fn bare(line: &str) -> &str {
    line.trim_start_matches('\u{feff}')
}

impl Splitter for RowSplitter {
    fn cut(&mut self, text: &str, at_end: bool) -> Cut {
        let headings = self.headings.take().unwrap_or_else(|| self.learn(text));
        let headings = self.headings.insert(headings);
        let is_game = |line: &str| !is_empty_row(line) && !headings.iter().any(|heading| heading == bare(line));
        match next_line(text, at_end, is_game) {
            Cut::Game(line) if is_unclosed(&text[line.clone()]) => {
                if !at_end && text[line.end..].lines().nth(SEARCHED_LINES + 1).is_none() {
                    return Cut::More;
                }
                Cut::Game(line.start..line.start + whole_row(&text[line.start..], line.len()).len())
            }
            cut => cut,
        }
    }

    fn reader(&self) -> &Arc<dyn GameReader> {
        &self.reader
    }

    fn resume(&mut self, text: &str) -> Option<usize> {
        text.find('\n')
    }
}
