//! Whether lines are a table of results, and which of its columns has what.

use super::heading::{Heading, SideColumn, is_of_dates, is_of_opponents, is_of_second, places_of};
use super::listed::{self, pairing};
use super::players::name_columns;
use super::row::Row;
use super::score::{Score, is_full_score};
use super::{ResultsTable, WIDEST_LINE, has_move, has_tafl_move, lined_up, subheading_in};
use crate::Side;
use crate::formats::cells::{DELIMITERS, LINED_UP, cells};
use crate::formats::csv::layout::{Column, Layout, heading_name};
use crate::formats::moves::whole_square;
use crate::hept::Board;
use crate::record::{limit, tag};
use crate::words::{self, meaning::*};

/// A player may be called `P1`, but hardly after a hole of the star.
fn has_hole(cell: &str) -> bool {
    let is_hole = |word: &str| word.to_lowercase().parse().is_ok_and(|hole| Board::star().holes().contains(&hole));
    cell.split(|c: char| !c.is_alphanumeric()).take(100).any(is_hole)
}

impl ResultsTable {
    /// For the cells of a `header`, which have these `headings`, and those of a `sample` row.
    fn of_headings(headings: &[Heading], header: &[&str], sample: &[&str], delimiter: u8) -> Option<ResultsTable> {
        let (mut headings, mut side_column) = (headings.to_vec(), None);
        for (index, heading) in headings.iter_mut().enumerate().rev() {
            let column = SideColumn::new(index, header[index]);
            // Under `Player`, `White` is a surname.
            let may_be = *heading == Heading::Other || *heading == Heading::Player(None) && column.is_headed_so();
            if may_be && column.side_in(sample).is_some() {
                side_column = Some(column).filter(SideColumn::is_headed_so).or(side_column);
                *heading = Heading::OfPlayer;
            }
        }
        // Beside a result, `Won by` says how.
        let is_won_by =
            |text: &&str| matches!(&Vec::from_iter(words::terms(text))[..], [won, by] if won.is(WINS) && by.is(BY));
        if !headings.iter().any(|heading| matches!(heading, Heading::Result | Heading::Winner))
            && let Some(column) = header.iter().position(is_won_by)
        {
            headings[column] = Heading::Winner;
        }
        let headings = &headings[..];
        let (players, first_names) = name_columns(headings, header, sample)?;
        // Squares under `From` and `To` are a move.
        let is_square_under = |column: usize, heading: Meanings| {
            words::meanings(header[column]) & heading != 0
                && sample.get(column).is_some_and(|cell| whole_square(cell).is_some())
        };
        (!is_square_under(players[0], FROM) || !is_square_under(players[1], TO)).then_some(())?;
        let first_side = match players.map(|column| headings[column]) {
            [Heading::Player(Some(first)), Heading::Player(Some(second))] if first != second => Some(first),
            _ => None,
        };
        let has_opponents = is_of_opponents(header[players[1]]) && first_side.is_none();
        let has_winner_first = headings[players[0]] == Heading::Winner;
        let mut results = places_of(headings, |heading| matches!(heading, Heading::Result | Heading::Winner));
        if has_winner_first {
            results.clear();
        } else if results.is_empty() && has_opponents {
            results = (0..header.len()).filter(|&column| words::meanings(header[column]) & POINTS != 0).collect();
            (results.len() == 1).then_some(())?;
        } else if results.is_empty() {
            let points = Some(places_of(headings, |heading| heading == Heading::Points)).filter(|all| all.len() == 2);
            // Each row is still a game where no column is known to have its result.
            let is_of_games =
                first_side.is_some() && header.len() > 2 && !header.iter().any(|it| words::mentions(it, MOVES));
            results = points.or(is_of_games.then(Vec::new))?;
        }
        let winner_column = headings.iter().position(|&heading| heading == Heading::Winner);
        let is_of_second = |&column: &usize| is_of_second(header[column], players.map(|own| header[own]));
        Some(ResultsTable {
            players,
            first_names,
            has_opponents,
            results_of_second: results.iter().copied().filter(is_of_second).collect(),
            results,
            has_winner_first,
            first_side,
            // Beside a column of winners, it may be the winner's side.
            side_column: side_column.filter(|_| first_side.is_none() && winner_column.is_none()),
            winner_column,
            letters: None,
            round_column: headings.iter().position(|&heading| heading == Heading::Round),
            date_column: header.iter().position(|heading| is_of_dates(heading)),
            delimiter,
            is_list: false,
            places: Vec::new(),
            round: None,
            scored_side: None,
            conflict: None,
        })
    }

    /// `D` is a draw beside `W` and `L`, but a loss beside `V` and `N`. And a letter among scores may mean
    /// anything, as may one alone that is no win: `P` is also "postponed".
    fn letters_in(&self, rows: &[Vec<&str>]) -> Option<[&'static str; 3]> {
        let (&[column], true, None) = (&self.results[..], self.has_opponents, self.winner_column) else { return None };
        let cells = || rows.iter().filter_map(|row| row.get(column).copied());
        let letters: Vec<&str> =
            cells().filter(|cell| matches!(cell.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z'])).collect();
        let first = letters.first().filter(|_| !cells().any(is_full_score))?;
        let has_two = letters.iter().any(|letter| !letter.eq_ignore_ascii_case(first));
        let has_all = |set: &[&str; 3]| letters.iter().all(|it| set.iter().any(|own| own.eq_ignore_ascii_case(it)));
        let mut sets = words::result_letters().filter(has_all);
        // Beside a column of sides `W` may be White, unless there is an `L` too.
        let is_clear = |[loss, _, win]: &[&str; 3]| {
            (has_two || first.eq_ignore_ascii_case(win))
                && (self.side_column.is_none() || letters.iter().any(|it| it.eq_ignore_ascii_case(loss)))
        };
        sets.next().filter(|set| is_clear(set) && sets.next().is_none())
    }

    /// Whether several rows name players, and none does anything else. One such row may head a sheet.
    fn has_only_pairings(&self, rows: &[Vec<&str>]) -> bool {
        let full = || rows.iter().filter(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1);
        let is_name = |cell: &str| {
            !cell.contains(char::is_numeric) && words::terms(cell).take(20).any(|term| listed::is_proper_noun(&term))
        };
        full().count() > 1 && full().all(|row| Row::new(self, "", row.clone()).names().into_iter().any(is_name))
    }

    /// Whether the rows are results, and not the moves of a game or a table of something else.
    fn fits(&self, rows: &[Vec<&str>]) -> bool {
        let results = &self.results;
        let is_scored = |row: &&Vec<&str>| {
            let mut scores = results.iter().filter_map(|&column| {
                let cell = row.get(column)?;
                Score::read(cell).or_else(|| Score::read(cell.split_once('(')?.0))
            });
            scores.any(|score| !score.is_lone || results.len() == 2 || self.has_opponents)
        };
        let scored = rows.iter().filter(is_scored).count();
        // The turns of one game have one result, or a score so far that starts at nil.
        let is_nil = |cell: &&str| cell.contains('0') && !cell.contains(|c: char| c.is_alphanumeric() && c != '0');
        let starts_at_nil = rows.first().is_some_and(|row| results.iter().all(|&at| row.get(at).is_some_and(is_nil)));
        let is_plainly_scored = (scored > 1 || scored == rows.len()) && !starts_at_nil;
        let is_of_play = |(column, cell): (usize, &&str)| match self.players.contains(&column) && !self.has_pairings() {
            true => has_tafl_move(cell) || !is_plainly_scored && has_hole(cell),
            false => has_move(cell),
        };
        let names_winner = |row: &Vec<&str>| {
            let cell = |column: &usize| row.get(*column).filter(|cell| !cell.is_empty());
            let is_own =
                |result: &str| self.has_opponents && words::meanings(result) & (WINS | VICTORY | LOSES | DEFEAT) != 0;
            let names = Row::new(self, "", row.clone()).names();
            results.iter().filter_map(cell).any(|result| names.contains(result) || is_own(result))
        };
        let has_sides = (self.first_side.is_some() || self.side_column.is_some()) && self.delimiter != LINED_UP;
        let has_own_results = self.has_opponents && self.delimiter != LINED_UP || self.letters.is_some();
        let is_of_games =
            has_sides || has_own_results || self.has_winner_first || scored > 0 || rows.iter().any(names_winner);
        is_of_games
            && (self.has_results() || self.has_only_pairings(rows))
            && !rows.iter().any(|row| row.iter().enumerate().any(is_of_play))
    }
}

/// The headings that a table without a header is taken to have, if this is its first row.
fn implied_headings(row: &[&str]) -> Option<Vec<Heading>> {
    if matches!(row, [first, score, _] if is_full_score(score) && first.starts_with(char::is_alphabetic) && pairing(first).is_none())
    {
        return Some(vec![Heading::Player(None), Heading::Result, Heading::Player(None)]);
    }
    let (_, others) = row.split_last().filter(|(result, _)| is_full_score(result))?;
    let round = match others {
        [round, _, _] if round.parse::<f32>().is_ok() => Some(Heading::Round),
        [one, other] if !one.starts_with(char::is_numeric) && pairing(other).is_none() => None,
        [both] if pairing(both).is_some() => return Some(vec![Heading::Other, Heading::Result]),
        _ => return None,
    };
    Some(round.into_iter().chain([Heading::Player(None), Heading::Player(None), Heading::Result]).collect())
}

impl Layout {
    /// The layout of a list of results, if the first of the `lines` and half of all are its rows.
    pub fn of_list(lines: &[&str]) -> Option<Layout> {
        let is_row = |line: &&&str| line.len() <= WIDEST_LINE && listed::row(line).is_some();
        lines.first().filter(is_row)?;
        let (rows, others): (Vec<&&str>, Vec<&&str>) = lines.iter().partition(is_row);
        let strays = others.into_iter().filter(|line| subheading_in(line).is_none()).count();
        let headings = [Heading::Player(None), Heading::Player(None), Heading::Result];
        let table = ResultsTable { is_list: true, ..ResultsTable::of_headings(&headings, &[""; 3], &[], LINED_UP)? };
        let [black, white, remark] = [tag::BLACK, tag::WHITE, "Remark"].map(|name| Column::Tag(name.into()));
        let columns = vec![black, white, Column::Result(tag::RESULT.into()), remark];
        (rows.len() >= strays.max(2)).then(|| Layout { results: Some(table), ..Layout::new(LINED_UP, columns, false) })
    }

    /// The layout of a table of results whose header, or else whose first row, is the first of the `lines`.
    pub fn of_results(lines: &[&str]) -> Option<Layout> {
        let (&top, below) = lines.split_first()?;
        let parted = DELIMITERS.into_iter().rev().map(|sign| (sign, cells(top, sign).take(limit::TAGS).collect()));
        let splits: [fn(&str, &str) -> bool; 2] = [|_, _| false, Heading::follows];
        let lined_up = splits.into_iter().filter(|_| top.len() <= WIDEST_LINE);
        let lined_up = lined_up.map(|split| (LINED_UP, lined_up::cut(top, split)));
        parted.chain(lined_up).filter(|(_, first)| first.len() >= 2).find_map(|(delimiter, first)| {
            let implied = implied_headings(&first);
            let has_header = implied.is_none();
            let headings = implied.unwrap_or_else(|| first.iter().map(|cell| Heading::of(cell)).collect());
            let sample = if has_header { below } else { lines }
                .iter()
                .map(|line| cells(line, delimiter).take(limit::TAGS).collect::<Vec<_>>())
                .find(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1);
            let header = if has_header { first.clone() } else { vec![""; first.len()] };
            let mut table = ResultsTable::of_headings(&headings, &header, &sample.unwrap_or_default(), delimiter)?;
            if delimiter == LINED_UP {
                (!table.has_pairings()).then_some(())?;
                table.places = first.iter().map(|cell| lined_up::place_of(cell, top)).collect();
            }
            let rows: Vec<_> = if has_header { below } else { lines }.iter().map(|line| table.cells(line)).collect();
            table.letters = table.letters_in(&rows);
            // People line columns up with as many tabs as it takes, which puts cells under no heading.
            let filled = |row: &[&str]| row.iter().filter(|cell| !cell.is_empty()).count();
            let is_shifted = |row: &Vec<&str>| {
                let has_stray_cell = row.iter().zip(&first).any(|(cell, head)| head.is_empty() && !cell.is_empty());
                has_stray_cell && filled(row) == filled(&first) && row.len() != first.len()
            };
            (table.fits(&rows) && !(delimiter == b'\t' && rows.iter().any(is_shifted))).then_some(())?;
            let first_side = table.first_side.unwrap_or(Side::Black);
            let column = |(index, text): (usize, &&str)| match table.players.iter().position(|&own| own == index) {
                Some(0) => Column::Tag(first_side.to_string()),
                Some(_) => Column::Tag((!first_side).to_string()),
                None if table.round_column == Some(index) => Column::Tag(tag::ROUND.into()),
                None if table.results.contains(&index) => Column::Result(tag::RESULT.into()),
                None if words::meanings(text) & GAME != 0 => Column::Game(heading_name(text, index)),
                None => Column::Tag(heading_name(text, index)),
            };
            let columns = first.iter().enumerate().map(column).collect();
            Some(Layout { results: Some(table), ..Layout::new(delimiter, columns, has_header) })
        })
    }
}
