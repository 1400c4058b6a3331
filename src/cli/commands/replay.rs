//! `arbitre replay`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::corpus::Corpus;
use crate::cli::extent::ExtentOptions;
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::cli::values::HumanOrJson;
use crate::game::Family;
use crate::referee::Detail;
use crate::report::{json, story};
use crate::review::GameInHand;

/// Tell each game: its moves, captures, final board and result
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre replay --ply 6 --diagrams corpus/valid/brandubh.agn")]
pub(super) struct ReplayCommand {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    extent: ExtentOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
    /// Show the board after every move
    #[arg(long, help_heading = "Output")]
    diagrams: bool,
}

impl ReplayCommand {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let is_human = self.format == HumanOrJson::Human;
        let palette = console.palette;
        let mut corpus = Corpus::open(self.input, Demands { apply: true, ..Demands::default() })?;
        corpus.filter(self.extent);
        let visit = |game: &mut GameInHand| {
            let is_whole = !self.extent.cut(game);
            let needs_boards = is_human && (self.diagrams || game.family() == Family::Hept);
            let review = game.review_with_moves(if needs_boards { Detail::EveryBoard } else { Detail::Moves });
            let is_valid = review.is_valid();
            let text = if is_human {
                Ok(story::tell(&review, game.record, self.diagrams, is_whole, palette))
            } else {
                json::line_with_moves(review)
            };
            Some((text, is_valid))
        };
        let mut is_first = true;
        let totals = corpus.each_game(console, visit, |(text, is_valid), console, _| {
            console.found_errors(!is_valid);
            if is_human && !is_first {
                writeln!(console)?;
            }
            is_first = false;
            Ok(console.write_all(text?.as_bytes())?)
        })?;
        self.extent.require_found(&totals)
    }
}
