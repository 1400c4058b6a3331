//! A tournament's next round: for people, as JSON, and as games that wait for their moves.

use std::io::{self, Write};

use serde::Serialize;

use super::grid::{Align, Grid};
use super::spreadsheet::{text_cell, write_row};
use super::{Palette, long_json, safe};
use crate::analysis::pairing::NextRound;
use crate::messages::{List, message};
use crate::record::{Record, tag};
use crate::{GameResult, RuleSet, Side};

#[derive(Serialize)]
struct PairJson<'a> {
    black: &'a str,
    white: &'a str,
}

#[derive(Serialize)]
struct RoundJson<'a> {
    round: u32,
    pairs: Vec<PairJson<'a>>,
    bye: Option<&'a String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    other_byes: &'a [String],
}

pub(crate) struct Pairings<'a> {
    pub round: &'a NextRound,
    pub are_matches: bool,
    pub rules: &'a RuleSet,
    pub event: Option<&'a str>,
}

impl Pairings<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let NextRound { number, pairs, byes, .. } = self.round;
        let pairs = pairs.iter().map(|[black, white]| PairJson { black, white }).collect();
        let other_byes = byes.get(1..).unwrap_or_default();
        long_json::write_line(out, &RoundJson { round: *number, pairs, bye: byes.first(), other_byes })
    }

    pub fn write_for_people(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        let _topic = self.rules.topic();
        let round = self.round.number;
        let title = if self.are_matches { message!(pair_round_of_matches, round) } else { message!(pair_round, round) };
        writeln!(out, "{title}\n")?;
        let mut grid = Grid::default();
        grid.column(message!(pair_column_table), Align::Right);
        Side::BOTH.into_iter().for_each(|side| grid.column(side.message(), Align::Left));
        let row = |(table, [black, white]): (u32, &[String; 2])| vec![table.to_string(), black.clone(), white.clone()];
        grid.for_terminal((1..).zip(&self.round.pairs).map(row), palette)
            .try_for_each(|line| writeln!(out, "{line}"))?;
        if !self.round.byes.is_empty() {
            writeln!(out, "\n{}", safe(&message!(pair_bye, names = List::and(&self.round.byes)).to_string()))?;
        }
        Ok(())
    }

    fn record(&self, round: &str, black: &str, white: &str) -> Record {
        let mut record = Record::new(self.rules);
        let event = self.event.map(|event| (tag::EVENT, event));
        for (name, value) in event.into_iter().chain([(tag::ROUND, round), (tag::BLACK, black), (tag::WHITE, white)]) {
            record.set_tag(name, value);
        }
        record
    }

    /// A bye from a match is two games too, so that it is worth a match however the points are counted.
    fn games(&self) -> Vec<Record> {
        let number = self.round.number;
        let rounds = if self.are_matches {
            vec![format!("{number}.1"), format!("{number}.2")]
        } else {
            vec![number.to_string()]
        };
        let mut games = Vec::new();
        for [one, other] in &self.round.pairs {
            let sides = rounds.iter().zip([[one, other], [other, one]]);
            games.extend(sides.map(|(round, [black, white])| self.record(round, black, white)));
        }
        for name in &self.round.byes {
            for round in &rounds {
                let mut bye = self.record(round, name, "BYE");
                bye.set_result(GameResult::Win(Side::Black));
                games.push(bye);
            }
        }
        games
    }

    pub fn write_agn(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(Vec::from_iter(self.games().iter().map(Record::to_string)).join("\n").as_bytes())
    }

    /// A table of results, whose last column waits for them.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let games = self.games();
        let tags = Vec::from_iter(games.iter().take(1).flat_map(Record::tags).map(|(name, _)| name));
        let headings = || tags.iter().copied().chain([tag::RESULT]);
        write_row(&Vec::from_iter(headings().map(String::from)), out)?;
        let row = |game: &Record| Vec::from_iter(headings().map(|name| text_cell(game.tag(name).unwrap_or_default())));
        games.iter().try_for_each(|game| write_row(&row(game), out))
    }
}
