//! `--game` and `--ply`: which game to show, and how much of it.

use std::num::NonZeroU64;

use anyhow::{Result, bail};
use clap::Args;

use super::game::Game;
use crate::record::Family;
use crate::referee::Detail;
use crate::report::{Review, Totals};

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub(super) struct Part {
    /// Only the Nth game of each file
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroU64>,
    /// Stop after N moves, counting each side's; 0 is the start
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
}

impl Part {
    pub fn has(self, number: u64) -> bool {
        self.game.is_none_or(|game| game.get() == number)
    }

    /// Reviews the wanted part of a game, and says whether that is all of it.
    pub fn review(self, game: &mut Game, detail: impl Fn(Family) -> Detail) -> (Review, bool) {
        let rules = game.guess_rules();
        let is_cut = self.ply.is_some_and(|plies| game.record.truncate(plies));
        let verdict = game.judge_under(rules.as_ref(), detail(game.family()));
        (game.review(verdict, true), !is_cut)
    }

    pub fn require_found(self, totals: &Totals) -> Result<()> {
        match self.game {
            Some(game) if totals.games == 0 && totals.failures.is_empty() => bail!("there is no game {game}"),
            _ => Ok(()),
        }
    }
}
