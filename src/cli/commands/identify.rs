//! `arbitre identify`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::corpus::{Corpus, GameInHand};
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::cli::values::HumanOrJson;
use crate::report::fits::{Fits, Table};
use crate::report::json;

/// Name the built-in rules that each game fits
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre identify corpus/valid/tablut.agn")]
pub(super) struct Identify {
    #[command(flatten)]
    input: InputOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
    /// For people, list every game and every fit, not only the first few
    #[arg(long, help_heading = "Output")]
    all: bool,
}

fn identify(game: &mut GameInHand) -> Option<Fits> {
    let (file, number) = (game.source.name.clone(), game.text.number);
    Some(game.analyse(|analyst, readings| Fits::new(file, number, analyst, readings)))
}

impl Identify {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut table = Table::new(self.all);
        let mut corpus = Corpus::open(self.input, Demands::default())?;
        corpus.each_game(console, identify, |fits, console, _| {
            console.found_errors(fits.fits.is_empty());
            match self.format {
                HumanOrJson::Json => json::write_line(console, &fits)?,
                HumanOrJson::Human => write!(console, "{}", table.add(&fits))?,
            }
            Ok(())
        })?;
        Ok(write!(console, "{}", table.finish())?)
    }
}
