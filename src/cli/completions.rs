//! `arbitre completions`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};

use super::Cli;
use super::console::Console;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre completions bash > arbitre.bash")]
pub(super) struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, console: &mut Console) -> Result<()> {
        // `generate` panics where it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "arbitre", &mut script);
        Ok(console.write_all(&script)?)
    }
}
