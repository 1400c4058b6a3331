//! Finds a table's layout, then its rows. Titles, headers and empty rows are no games.

use std::mem::take;
use std::sync::Arc;

use super::layout::{Layout, is_count, starts_either_game, starts_game};
use super::results::ToldGames;
use crate::formats::cells::{DELIMITERS, LINED_UP, cells, has_odd_quotes, is_unclosed};
use crate::formats::moves::Spelling;
use crate::formats::reading::{Cut, GameReader, Grammar, Splitter, next_line};
use crate::formats::{lines, sheet};
use crate::record::Ending;
use crate::words::{self, meaning};

/// How many lines are searched for a game's row, and for the end of a quoted cell.
const SEARCHED_LINES: usize = 30;
/// Above one game.
const MOST_TITLES: usize = 100;
/// Ends a table that was copied from Markdown.
const CODE_FENCE: &str = "```";

fn bare(line: &str) -> &str {
    line.trim_start_matches('\u{feff}')
}

/// A Markdown rule or a `#` comment counts as empty, but a `#` that heads the first column does not.
fn is_empty_row(line: &str) -> bool {
    let is_filler = |byte: u8| DELIMITERS.contains(&byte) || matches!(byte, b' ' | b'"' | b'-' | b':' | b'=');
    let is_header = || matches!(bare(line).as_bytes(), [b'#', next, ..] if DELIMITERS.contains(next));
    lines::is_blank(line) && !is_header() || line.bytes().all(is_filler)
}

/// The row that starts with the first `length` bytes of `text`, if a quoted cell goes on past them.
/// A stray quote must not swallow games, so the search ends at a line that `is_next_game`.
fn whole_row(text: &str, length: usize, is_next_game: impl Fn(&str) -> bool) -> &str {
    let more = text[length..].split_inclusive('\n').skip(1).take(SEARCHED_LINES).take_while(|line| !is_next_game(line));
    let mut ends = more.scan(length + 1, |end, line| {
        *end += line.len();
        Some((*end - usize::from(line.ends_with('\n')), has_odd_quotes(line)))
    });
    &text[..ends.find(|end| end.1).map_or(length, |end| end.0)]
}

fn is_plain_game(line: &str) -> bool {
    !has_odd_quotes(line) && Layout::of_site_row(line).is_some()
}

/// Whether a row has moves or squares under a header, so that they are no two players, whatever score follows them.
fn is_row_of_play(row: &str, above: &[&str]) -> bool {
    let places = sheet::terms_of(row, Spelling::Hept).filter(|term| term.is(meaning::MOVE | meaning::SQUARE));
    places.count() > 1 && above.iter().any(|line| sheet::Columns::of(line).is_some())
}

/// The table's layout, with the lines above its first sure game: its header is the last of them.
fn first_layout(text: &str) -> Option<(Layout, Vec<&str>)> {
    let (mut rows, mut rest) = (Vec::<&str>::new(), text);
    while let Cut::Game(line) = next_line(rest, true, |line| !is_empty_row(line)) {
        let first = &rest[line.clone()];
        let row = if is_unclosed(first) { whole_row(&rest[line.start..], line.len(), is_plain_game) } else { first };
        if row.trim_start().starts_with('[') && row.trim_end().ends_with("\"]") {
            // Lines without moves above a tag are titles, whatever they look like.
            let has_moves = |row: &&str| sheet::terms_of(row, Spelling::Hept).any(|term| term.is(meaning::MOVE));
            if !rows.iter().any(has_moves) {
                return None;
            }
            break;
        } else if rows.len() == SEARCHED_LINES {
            break;
        }
        rows.push(row);
        rest = &rest[line.start + row.len()..];
    }
    // Below the first moves, a line that speaks of moves is a remark.
    let first_moves = rows.iter().position(|row| starts_game(row, Spelling::Tafl)).unwrap_or(rows.len());
    // Lines that are only lined up or listed may be a summary above the sheets.
    let is_whole_file = |table: &Layout| table.delimiter != LINED_UP || !sheet::holds_games(text, Grammar::default());
    (0..rows.len()).find_map(|index| {
        let is_of_results = |table: &Layout| table.has_header || !is_row_of_play(rows[index], &rows[..index]);
        let by_header = || {
            Layout::of_written_header(rows[index])
                .or_else(|| Layout::of_list(&rows[index..]).filter(is_whole_file))
                .or_else(|| Layout::of_results(&rows[index..]).filter(is_whole_file).filter(is_of_results))
                .or_else(|| Layout::of_header(rows[index], &rows[index + 1..]))
        };
        let by_shape = || {
            let is_turn = |site: &Layout| rows[..index].iter().any(|above| site.has_player_for_result(above));
            Layout::of_site_row(rows[index]).filter(|site| !is_turn(site))
        };
        let layout = (index < first_moves).then(by_header).flatten().or_else(by_shape)?;
        let above = rows[..index + usize::from(layout.has_header)].to_vec();
        Some((layout, above))
    })
}

pub(crate) fn recognises(head: &str) -> bool {
    first_layout(head).is_some()
}

pub(crate) fn splitter(grammar: Grammar) -> Box<dyn Splitter> {
    Box::new(RowSplitter { reader: Arc::new(Layout::usual()), table: None, is_stale: true, variant: grammar.titled })
}

struct GameTable {
    layout: Layout,
    /// The lines above the first game; tables that were joined repeat them.
    headings: Vec<String>,
    told: ToldGames,
}

fn title_in(row: &str, delimiter: u8) -> &str {
    row.trim_matches(|c: char| c == char::from(delimiter) || c.is_whitespace())
}

impl GameTable {
    fn learn(text: &str, variant: Option<&'static str>) -> GameTable {
        let (mut layout, mut above) = first_layout(text).unwrap_or_else(|| (Layout::usual(), Vec::new()));
        let header = above.pop_if(|_| layout.has_header);
        // A damaged row, or that of a game without moves, is still a game.
        above.retain(|row| {
            let cells: Vec<&str> = cells(row, layout.delimiter).collect();
            let counts = cells.iter().filter(|cell| cell.parse::<u32>().is_ok()).count();
            let has_result = cells.iter().any(|cell| !cell.is_empty() && Ending::of_field(cell).is_some());
            !(sheet::holds_games(row, Grammar::default())
                || layout.results.as_ref().is_some_and(|results| results.may_be_row(row))
                || counts >= 2 && cells.len() >= 4
                || counts == 1 && has_result)
        });
        let markdown_titles = Vec::from_iter(text.lines().take_while(|line| is_empty_row(line)).take(SEARCHED_LINES));
        layout.variant =
            markdown_titles.iter().chain(&above).rev().find_map(|title| words::title_variant(title)).or(variant);
        let title = |row: &&str| title_in(row, layout.delimiter).into();
        layout.titles = above
            .iter()
            .filter(|row| layout.keeps_titles() && !row.starts_with("sep=") && !row.starts_with(CODE_FENCE))
            .map(title)
            .collect();
        let headings = above.into_iter().chain(header).flat_map(str::lines).map(bare);
        GameTable { headings: headings.map(String::from).collect(), layout, told: ToldGames::default() }
    }

    fn filled_cells<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        cells(line, self.layout.delimiter).filter(|cell| !cell.is_empty())
    }

    /// `Round 2,,,`: a title, and nothing in any other cell.
    fn is_subheading(&self, line: &str) -> bool {
        let ends_empty = line.trim_end_matches([' ', '"']).as_bytes().last() == Some(&self.layout.delimiter);
        ends_empty && {
            let mut filled = self.filled_cells(line);
            filled.next().is_some_and(|cell| !starts_either_game(cell) && Ending::of_field(cell).is_none())
                && filled.next().is_none()
        }
    }

    /// `Total,12,9,`: a label and sums.
    fn is_total(&self, line: &str) -> bool {
        let label = line.trim_start_matches(|c: char| !c.is_alphanumeric());
        label.starts_with(['T', 't', 'S', 's']) && {
            let mut filled = self.filled_cells(line);
            filled.next().is_some_and(|label| words::meanings(label.trim_end_matches([':', ' '])) & meaning::TOTAL != 0)
                && filled.all(is_count)
        }
    }

    fn is_game(&mut self, line: &str) -> bool {
        if is_empty_row(line) {
            // An event may be called `#final`.
            let is_game = self.layout.is_whole_row(line);
            if !is_game && self.layout.keeps_titles() && line.contains(char::is_alphanumeric) {
                self.keep_title(bare(line).trim_start_matches(['#', ' ']));
            }
            return is_game;
        }
        let is_heading = self.headings.iter().any(|heading| heading == bare(line));
        let may_be_game = !is_heading && !self.is_total(line) && line.trim_end() != CODE_FENCE;
        let header = self.headings.last().filter(|_| self.layout.has_header);
        let is_header = || header.is_some_and(|header| header.split_whitespace().eq(line.split_whitespace()));
        let is_game = match &mut self.layout.results {
            Some(results) if is_header() => {
                results.take_header(line);
                return false;
            }
            // A later round's header may have the sides in the other order.
            Some(results)
                if results.has_sides_for_names(line)
                    && let Some(mut layout) = Layout::of_results(&[line]).filter(|layout| layout.has_header) =>
            {
                if let Some(new) = &mut layout.results {
                    (new.round, new.scored_side) = (results.round.take(), results.scored_side);
                }
                self.layout = Layout { variant: self.layout.variant, titles: take(&mut self.layout.titles), ..layout };
                self.headings.push(bare(line).into());
                return false;
            }
            Some(results) if may_be_game => results.take_line(line, &mut self.told),
            Some(results) => {
                results.take_title(line);
                false
            }
            None => may_be_game && !self.is_subheading(line),
        };
        if may_be_game && !is_game {
            self.keep_title(line);
        }
        is_game
    }

    /// A heading between the rows is a title of the next game.
    fn keep_title(&mut self, line: &str) {
        let (title, titles) = (title_in(line, self.layout.delimiter), &mut self.layout.titles);
        if !title.is_empty() && titles.len() < MOST_TITLES && !titles.iter().any(|known| known == title) {
            titles.push(title.into());
        }
    }

    /// `first_line` ends inside a quoted cell, and `text` starts with it.
    fn whole_row<'a>(&self, text: &'a str, first_line: &str) -> &'a str {
        // The rest of a cell of moves looks like a row. If it is one after all, the moves will not read.
        let mut cells = cells(first_line, self.layout.delimiter);
        let is_in_moves = cells.position(|cell| cell.starts_with('"')) == Some(self.layout.moves_column());
        whole_row(text, first_line.len(), |line| is_plain_game(line) || !is_in_moves && self.layout.is_whole_row(line))
    }
}

struct RowSplitter {
    /// For a table whose own titles name none.
    variant: Option<&'static str>,
    reader: Arc<dyn GameReader>,
    table: Option<GameTable>,
    /// The reader is not yet this table's, or has the titles of an earlier game.
    is_stale: bool,
}

impl Splitter for RowSplitter {
    fn cut(&mut self, text: &str, at_end: bool) -> Cut {
        let table = self.table.get_or_insert_with(|| GameTable::learn(text, self.variant));
        let line = next_line(text, at_end, |line| table.is_game(line));
        // A row of results takes its round from the lines above it.
        if self.is_stale || !table.layout.titles.is_empty() || table.layout.results.is_some() {
            self.reader = Arc::new(table.layout.clone());
            self.is_stale = !table.layout.titles.is_empty();
        }
        let cut = match line {
            Cut::Game(line) if is_unclosed(&text[line.clone()]) => {
                if !at_end && text[line.end..].lines().nth(SEARCHED_LINES + 1).is_none() {
                    return Cut::More;
                }
                Cut::Game(line.start..line.start + table.whole_row(&text[line.start..], &text[line]).len())
            }
            cut => cut,
        };
        if let Cut::Game(_) = cut {
            table.layout.titles.clear();
        }
        cut
    }

    fn reader(&self) -> &Arc<dyn GameReader> {
        &self.reader
    }

    fn resume(&mut self, text: &str) -> Option<usize> {
        text.find('\n')
    }
}
