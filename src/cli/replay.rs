//! `arbitre replay`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::console::Console;
use super::game::Game;
use super::options::{HumanOrJson, InputOptions};
use super::part::Part;
use super::profile::Demands;
use super::run::Run;
use crate::batch::Source;
use crate::record::Family;
use crate::referee::Detail;
use crate::report::{json, story};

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
