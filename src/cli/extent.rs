//! `--game` and `--ply`: which game to show, and how much of it.

use std::num::NonZeroU64;

use anyhow::{Result, bail};
use clap::Args;

use super::corpus::{GameFilter, GameInHand};
use crate::batch::Source;
use crate::report::Totals;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub(super) struct ExtentOptions {
    /// Only the Nth game of each file
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroU64>,
    /// Stop after N moves, counting each side's; 0 is the start
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
}

impl GameFilter for ExtentOptions {
    fn admits_number(&self, _: &Source, number: u64) -> bool {
        self.game.is_none_or(|game| game.get() == number)
    }
}

impl ExtentOptions {
    /// Drops the moves after `--ply`, and says whether there were any.
    pub fn cut(self, game: &mut GameInHand) -> bool {
        // A guess at the rules needs the whole game.
        game.settle_rules();
        self.ply.is_some_and(|plies| game.record.truncate(plies))
    }

    pub fn require_found(self, totals: &Totals) -> Result<()> {
        match self.game {
            Some(game) if totals.games == 0 && totals.failures.is_empty() => bail!("there is no game {game}"),
            _ => Ok(()),
        }
    }
}
