//! `arbitre variants`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use super::console::Console;
use super::options::{RulesOptions, StartOptions};
use crate::hept::Board;
use crate::record::{RuleSet, names_hept};
use crate::report::variants;

/// List the built-in rules, or give one's board, rules and rule string
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre variants 'hneftafl ks:s'")]
pub(super) struct Variants {
    /// A variant's name, a name with changes, or a rule string
    name: Option<String>,
    /// With `hept`: print the built-in board's file, as a start for one's own
    #[arg(long, requires = "name")]
    board: bool,
    /// With `hept`: show this board
    #[arg(long, value_name = "FILE", conflicts_with = "board", requires = "name")]
    hept_board: Option<PathBuf>,
}

impl Variants {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let text = match self.name {
            None => variants::list(console.palette),
            Some(name) if self.board && names_hept(&name) => Board::STAR_FILE.into(),
            Some(_) if self.board => bail!("--board goes with hept: a tafl variant's board is in its rule string"),
            Some(name) => {
                let start = StartOptions {
                    rules: RulesOptions { hept_board: self.hept_board, ..RulesOptions::default() },
                    position: None,
                    first: None,
                };
                variants::describe(
                    &RuleSet::named(&name, &start.referee(None)?.settings().hept_board)?,
                    console.palette,
                )
            }
        };
        Ok(write!(console, "{text}")?)
    }
}
