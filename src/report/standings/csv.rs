//! A table as CSV: a row for each player, with the crosstable in its last columns.

use std::io::{self, Write};

use super::json::RatingJson;
use crate::analysis::standings::{Scoring, Standing, Standings};
use crate::formats::spreadsheet_text;
use crate::report::safe;

/// The crosstable grows with the square of the players, so only this many get a column.
const MOST_CROSSED: usize = 250;
const HEADINGS: &str = "rank name games won lost drawn points rating rating_low rating_high rating_note group";
const MATCH_HEADINGS: &str = "matches_won matches_lost matches_drawn";

fn figure(value: Option<f64>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn row(player: &Standing, by_matches: bool, crossed: usize) -> Vec<String> {
    let (games, matches, rating) = (player.games, player.matches, RatingJson::from(player.rating));
    let mut cells = vec![player.rank.to_string(), spreadsheet_text(&safe(&player.name)).into_owned()];
    cells.extend([games.played(), games.won, games.lost, games.drawn].map(|count| count.to_string()));
    cells.extend([Some(player.points), rating.rating, rating.rating_low, rating.rating_high].map(figure));
    cells.extend([rating.rating_note.unwrap_or_default(), player.group.to_string()]);
    if by_matches {
        cells.extend([matches.won, matches.lost, matches.drawn].map(|count| count.to_string()));
    }
    for opponent in 0..crossed {
        let meeting = player.against(opponent).filter(|meeting| meeting.tally.played() > 0);
        cells.push(figure(meeting.map(|meeting| meeting.tally.points())));
    }
    cells
}

pub(crate) fn write(standings: &Standings, out: &mut dyn Write) -> io::Result<()> {
    let by_matches = standings.scoring != Scoring::Games;
    let crossed = &standings.players[..standings.players.len().min(MOST_CROSSED)];
    let mut headings: Vec<String> = HEADINGS.split(' ').map(String::from).collect();
    if by_matches {
        headings.extend(MATCH_HEADINGS.split(' ').map(String::from));
    }
    headings.extend(crossed.iter().map(|player| format!("against {}", safe(&player.name))));

    // Through a buffer, since the `csv` crate would hide a closed pipe in an error of its own.
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(headings)?;
    for player in &standings.players {
        writer.write_record(row(player, by_matches, crossed.len()))?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}
