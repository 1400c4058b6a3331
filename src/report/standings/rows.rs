//! A table for a spreadsheet: a row for each player, with the crosstable in its last columns.

use std::io::{self, Write};

use super::json::RatingJson;
use crate::analysis::standings::{Scoring, Standing, Standings};
use crate::messages::{Message, message};
use crate::report::by_products::WORKBOOK_OF_STANDINGS;
use crate::report::safe;
use crate::report::spreadsheet::{text_cell, write_row};
use crate::report::workbook::{Cell, Worksheet};

/// The crosstable grows with the square of the players, so only this many get a column.
const MOST_CROSSED: usize = 250;

/// A CSV file is for programs, and has the same words in every language. A workbook is for people.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Programs,
    People,
}

impl Audience {
    fn words(self, key: &str, message: Message) -> Cell {
        Cell::Text(if self == Audience::Programs { key.into() } else { message.to_string() })
    }
}

fn figure(value: Option<f64>) -> Cell {
    value.map_or(Cell::Empty, Cell::Number)
}

fn count(count: u64) -> Cell {
    Cell::Number(count as f64)
}

fn row(player: &Standing, by_matches: bool, has_byes: bool, crossed: usize, audience: Audience) -> Vec<Cell> {
    let (games, matches, rating) = (player.games, player.matches, RatingJson::from(player.rating));
    let mut cells = vec![count(player.rank as u64), Cell::Text(safe(&player.name).into())];
    cells.extend([games.played(), games.won, games.lost, games.drawn].map(count));
    cells.extend([Some(player.points), rating.rating, rating.rating_low, rating.rating_high].map(figure));
    let note = rating.rating_note.map_or(Cell::Empty, |note| audience.words(note, player.rating.message()));
    cells.extend([note, count(player.group as u64)]);
    if by_matches {
        cells.extend([matches.won, matches.lost, matches.drawn].map(count));
    }
    cells.extend(has_byes.then(|| count(player.byes.len() as u64)));
    cells.extend(player.tiebreaks.iter().copied().map(Cell::Number));
    for opponent in 0..crossed {
        let meeting = player.against(opponent).filter(|meeting| meeting.tally.played() > 0);
        cells.push(figure(meeting.map(|meeting| meeting.points)));
    }
    cells
}

fn headings(standings: &Standings, crossed: &[Standing], audience: Audience) -> Vec<Cell> {
    let mut all = vec![
        ("rank", message!(standings_column_rank)),
        ("name", message!(standings_column_player)),
        ("games", message!(standings_column_games)),
        ("won", message!(standings_column_won)),
        ("lost", message!(standings_column_lost)),
        ("drawn", message!(standings_column_drawn)),
        ("points", message!(standings_column_points)),
        ("rating", message!(standings_column_rating)),
        ("rating_low", message!(standings_column_rating_low)),
        ("rating_high", message!(standings_column_rating_high)),
        ("rating_note", message!(standings_column_rating_note)),
        ("group", message!(standings_column_group)),
    ];
    if standings.scoring != Scoring::Games {
        all.extend([
            ("matches_won", message!(standings_column_matches_won)),
            ("matches_lost", message!(standings_column_matches_lost)),
            ("matches_drawn", message!(standings_column_matches_drawn)),
        ]);
    }
    all.extend(standings.has_byes().then(|| ("byes", message!(standings_column_byes))));
    all.extend(standings.tiebreaks.iter().map(|tiebreak| (tiebreak.word(), tiebreak.message())));
    let against = crossed.iter().map(|player| {
        let name = safe(&player.name);
        audience.words(&format!("against {name}"), message!(standings_column_against, name = &*name))
    });
    all.into_iter().map(|(key, message)| audience.words(key, message)).chain(against).collect()
}

/// The headings, and then each player.
fn rows(standings: &Standings, audience: Audience) -> impl Iterator<Item = Vec<Cell>> {
    let (by_matches, has_byes) = (standings.scoring != Scoring::Games, standings.has_byes());
    let crossed = &standings.players[..standings.players.len().min(MOST_CROSSED)];
    let players =
        standings.players.iter().map(move |player| row(player, by_matches, has_byes, crossed.len(), audience));
    [headings(standings, crossed, audience)].into_iter().chain(players)
}

pub(crate) fn write_csv(standings: &Standings, out: &mut dyn Write) -> io::Result<()> {
    let text = |cell: Cell| match cell {
        Cell::Text(text) => text_cell(&text),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    };
    rows(standings, Audience::Programs)
        .try_for_each(|row| write_row(&row.into_iter().map(text).collect::<Vec<_>>(), out))
}

pub(crate) fn write_workbook(standings: &Standings, out: &mut dyn Write) -> io::Result<()> {
    let mut sheet = Worksheet::new();
    rows(standings, Audience::People).try_for_each(|row| sheet.add_row(row))?;
    out.write_all(&sheet.into_bytes(WORKBOOK_OF_STANDINGS)?)
}
