//! `arbitre man`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};

use super::Cli;
use super::console::Console;

/// Print the man page, or write one for each command
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre man -o man1")]
pub(super) struct Man {
    /// The folder for arbitre.1, arbitre-check.1 and the rest
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Man {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let Some(folder) = self.output else { return Ok(clap_mangen::Man::new(Cli::command()).render(console)?) };
        let written = std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(Cli::command(), &folder));
        written.with_context(|| format!("cannot write to {}", folder.display()))
    }
}
