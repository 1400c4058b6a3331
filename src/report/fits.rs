//! Which rules fit: a line for each game, and a table for a corpus.

use std::cmp::Reverse;

use serde::Serialize;

use super::safe;
use crate::Code;
use crate::text::{count, grouped};

const SHOWN: u64 = 20;
/// Of one game's fits, and of the table's rows that are no game's best fit.
const SHOWN_FITS: usize = 8;

/// The rules that explain most of a game that nothing fits, and the first thing that they cannot.
#[derive(Serialize)]
pub(crate) struct Nearest {
    pub variant: String,
    pub code: Code,
    pub ply: Option<usize>,
    pub message: String,
}

#[derive(Serialize)]
pub(crate) struct Fits {
    pub file: String,
    pub game: u64,
    /// The best first.
    pub fits: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Nearest>,
}

struct Row {
    variant: String,
    fits: u64,
    best: u64,
}

pub(crate) struct Table {
    limit: u64,
    most_fits: usize,
    games: u64,
    unfit: u64,
    unlisted: u64,
    rows: Vec<Row>,
}

impl Table {
    pub fn new(lists_all: bool) -> Table {
        let (limit, most_fits) = if lists_all { (u64::MAX, usize::MAX) } else { (SHOWN, SHOWN_FITS) };
        Table { limit, most_fits, games: 0, unfit: 0, unlisted: 0, rows: Vec::new() }
    }

    /// Counts a game, and gives its line if it is to be listed.
    pub fn add(&mut self, game: &Fits) -> String {
        self.games += 1;
        self.unfit += u64::from(game.fits.is_empty());
        for (rank, variant) in game.fits.iter().enumerate() {
            let index = self.rows.iter().position(|row| row.variant == *variant).unwrap_or_else(|| {
                self.rows.push(Row { variant: variant.clone(), fits: 0, best: 0 });
                self.rows.len() - 1
            });
            self.rows[index].fits += 1;
            self.rows[index].best += u64::from(rank == 0);
        }
        if (if game.fits.is_empty() { self.unfit } else { self.games }) > self.limit {
            self.unlisted += 1;
            return String::new();
        }
        let told = game.nearest.as_ref().map_or_else(
            || match game.fits.split_at_checked(self.most_fits) {
                Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
                _ => game.fits.join(", "),
            },
            |Nearest { variant, ply, message, .. }| {
                let place = ply.map(|ply| format!(" at move {}", ply.div_ceil(2))).unwrap_or_default();
                format!("nothing fits; the nearest is {variant}, which fails{place}: {message}")
            },
        );
        safe(&format!("{}, game {}: {told}", game.file, game.game)).into_owned() + "\n"
    }

    pub fn finish(mut self) -> String {
        if self.games < 2 {
            return String::new();
        }
        let mut text = if self.unlisted > 0 {
            format!("… and {}; --all lists them.\n", count(self.unlisted, "more game"))
        } else {
            String::new()
        };
        text += &format!("\n{:<36}{:>9}{:>8}{:>10}\n", "Rules", "fit", "", "best fit");
        self.rows.sort_by_key(|row| Reverse((row.fits, row.best)));
        let (all, mut ranks) = (self.rows.len(), 0..);
        self.rows.retain(|row| ranks.next() < Some(self.most_fits) || row.best > 0);
        let hidden = all - self.rows.len();
        self.rows.extend((self.unfit > 0).then(|| Row {
            variant: "(none)".into(),
            fits: self.unfit,
            best: self.unfit,
        }));
        for Row { variant, fits, best } in self.rows {
            text += &format!(
                "{variant:<36}{:>9}{:>7.1}%{:>10}\n",
                grouped(fits),
                100.0 * fits as f64 / self.games as f64,
                grouped(best)
            );
        }
        let others = if hidden > 0 {
            format!("; --all lists {} with fewer fits", count(hidden, "more rule set"))
        } else {
            String::new()
        };
        text + &count(self.games, "game") + &others + "\n"
    }
}
