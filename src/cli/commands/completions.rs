//! `arbitre completions`.

use std::io::Write;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};

use crate::Code;
use crate::cli::console::Console;
use crate::tafl::Variant;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre completions bash > arbitre.bash")]
pub(super) struct Completions {
    shell: clap_complete::Shell,
}

/// The names that an argument takes, which `--help` has no room to list.
fn with_names(argument: Arg) -> Arg {
    let variants = || Variant::all().iter().map(Variant::name).chain(["hept"]);
    let names: Vec<&str> = match argument.get_id().as_str() {
        "variant" => variants().chain(["auto"]).collect(),
        "name" => variants().collect(),
        "allow" | "code" => Code::ALL.iter().map(|code| code.word()).collect(),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(names))
}

impl Completions {
    pub fn run(self, arbitre: Command, console: &mut Console) -> Result<()> {
        let mut arbitre = arbitre.mut_subcommands(|command| command.mut_args(with_names));
        // `generate` panics where it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut arbitre, "arbitre", &mut script);
        Ok(console.write_all(&script)?)
    }
}
