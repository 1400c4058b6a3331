//! `arbitre replay`.

use std::io::Write;
use std::num::NonZeroU64;

use anyhow::{Result, bail};
use clap::Args;

use super::console::Console;
use super::game::Game;
use super::options::{HumanOrJson, InputOptions};
use super::profile::Demands;
use super::run::Run;
use crate::batch::Source;
use crate::record::Family;
use crate::referee::Detail;
use crate::report::{Review, Totals, json, story};

/// Tell each game: its moves, captures, final board and result
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre replay --ply 6 --diagrams corpus/valid/brandubh.agn")]
pub(super) struct Replay {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    part: Part,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
    /// Show the board after every move
    #[arg(long, help_heading = "Output")]
    diagrams: bool,
}

/// Which game, and how much of it.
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

impl Replay {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (part, is_human, palette) = (self.part, self.format == HumanOrJson::Human, console.palette);
        let selects = |_: &Source, number| part.has(number);
        let mut run = Run::new(self.input, Demands { apply: true, ..Demands::default() })?;
        run.selects = &selects;
        let visit = |game: &mut Game| {
            let detail = |family| {
                if is_human && (self.diagrams || family == Family::Hept) { Detail::EveryBoard } else { Detail::Moves }
            };
            let (review, is_whole) = part.review(game, detail);
            let text = if is_human {
                Ok(story::tell(&review, game.record, self.diagrams, is_whole, palette))
            } else {
                json::game_line(&review, true).map(|line| line + "\n")
            };
            Some((text, review.is_valid()))
        };
        let mut gap = "";
        let totals = run.each_game(console, visit, |(text, is_valid), console, _| {
            console.found_errors(!is_valid);
            write!(console, "{}{}", std::mem::replace(&mut gap, if is_human { "\n" } else { "" }), text?)?;
            Ok(())
        })?;
        part.require_found(&totals)
    }
}
