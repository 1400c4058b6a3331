//! `arbitre identify`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::console::Console;
use super::game::Game;
use super::options::{HumanOrJson, InputOptions};
use super::profile::Demands;
use super::run::Run;
use crate::referee::Detail;
use crate::report::fits::{Fits, Nearest, Table};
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

fn identify(game: &mut Game) -> Fits {
    let (file, number) = (game.source.name.clone(), game.text.number);
    game.analyse(|identifier, referee, readings| {
        let found = identifier.identify(referee, readings);
        let nearest = found.fits.is_empty().then(|| {
            let verdict = referee.judge_in(readings.under(found.nearest), Some(found.nearest), Detail::Findings);
            let finding = verdict.findings.into_iter().find(|finding| finding.is_error())?;
            Some(Nearest {
                variant: found.nearest.name().into(),
                code: finding.code,
                ply: finding.ply,
                message: finding.message,
            })
        });
        Fits {
            file,
            game: number,
            fits: found.fits.iter().map(|rules| rules.name().into()).collect(),
            nearest: nearest.flatten(),
        }
    })
}

impl Identify {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut table = Table::new(self.all);
        Run::new(self.input, Demands::default())?.each_game(
            console,
            |game| Some(identify(game)),
            |fits, console, _| {
                console.found_errors(fits.fits.is_empty());
                Ok(match self.format {
                    HumanOrJson::Json => json::write_line(console, &fits),
                    HumanOrJson::Human => write!(console, "{}", table.add(&fits)),
                }?)
            },
        )?;
        Ok(write!(console, "{}", table.finish())?)
    }
}
