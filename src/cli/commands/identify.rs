//! `arbitre identify`.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;

use crate::analysis::infer_rules;
use crate::cli::console::Console;
use crate::cli::corpus::{Corpus, GameInHand};
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::cli::values::HumanOrJson;
use crate::record::Record;
use crate::report::fits::{Fits, FitsTable};
use crate::report::inference::{self, InferenceJson};
use crate::report::json;
use crate::text::{count, grouped};

/// The most moves that `--infer` holds in memory.
const MOST_PLIES: usize = 300_000;

/// Name the built-in rules that each game fits, or work out unknown ones
#[derive(Args)]
#[command(
    after_help = "Example:\n  arbitre identify corpus/valid/tablut.agn\n  arbitre identify --infer corpus/valid/tablut.agn"
)]
pub(super) struct Identify {
    #[command(flatten)]
    input: InputOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
    /// For people, list every game and every fit, not only the first few
    #[arg(long, help_heading = "Output")]
    all: bool,
    /// Work out the board, the start and the rules of tafl games that were all played alike
    #[arg(long, conflicts_with = "all")]
    infer: bool,
}

fn identify(game: &mut GameInHand) -> Option<Fits> {
    let (file, number) = (game.source.name.clone(), game.text.number);
    Some(game.analyse(|analyst, readings| Fits::new(file, number, analyst, readings)))
}

/// The first games, up to the limit on moves, and how many came after them.
fn first_games(mut corpus: Corpus, console: &mut Console) -> Result<(Vec<Record>, u64)> {
    let (mut records, mut plies, mut left_out) = (Vec::new(), 0, 0);
    // Tags and comments take room too, so they count as moves, by their length.
    let visit = |game: &mut GameInHand| {
        let room = game.record.moves().len().max(10 + game.text.text.len() / 16);
        Some((game.record.clone(), room))
    };
    corpus.each_game(console, visit, |(record, room), _, _| {
        plies += room;
        if plies <= MOST_PLIES {
            records.push(record);
        } else {
            left_out += 1;
        }
        Ok(())
    })?;
    Ok((records, left_out))
}

impl Identify {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if self.infer { self.infer(console) } else { self.name_fits(console) }
    }

    fn infer(self, console: &mut Console) -> Result<()> {
        let (records, left_out) = first_games(Corpus::open(self.input, Demands::default())?, console)?;
        if records.is_empty() {
            return Ok(());
        }
        let Some(found) = infer_rules(&records) else {
            bail!("no game has a tafl move to work rules out from; Hept has one set of rules, which `identify` knows");
        };
        if left_out > 0 {
            let (used, left_out) = (count(records.len(), "game"), grouped(left_out));
            console.note(&format!("only the first {used} are used; {left_out} more are left out"));
        }
        console.found_errors(found.fit < found.games);
        match self.format {
            HumanOrJson::Json => json::write_line(console, &InferenceJson::from(&found))?,
            HumanOrJson::Human => write!(console, "{}", inference::human(&found, console.palette))?,
        }
        Ok(())
    }

    fn name_fits(self, console: &mut Console) -> Result<()> {
        let mut table = FitsTable::new(self.all);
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
