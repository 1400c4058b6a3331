//! The command line: a file for each subcommand, and what they share.

mod baseline;
mod check;
mod collector;
mod completions;
mod config;
mod console;
mod convert;
mod draft;
mod explain;
mod fmt;
mod game;
mod guard;
mod identify;
mod man;
mod moves;
mod new_file;
mod options;
mod part;
mod perft;
mod place;
mod play;
mod profile;
mod render;
mod replay;
mod rewrite;
mod run;
mod shard;
mod stats;
mod variants;
mod worker;

use std::io;
use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};

use console::Console;

/// A referee and notation tool for Hneftafl, the other tafl games, and Hept
#[derive(Parser)]
#[command(name = "arbitre", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help_heading = "Output")]
    color: ColorChoice,
}

const AFTER_HELP: &str = "Exit status: 0 no errors, 1 errors found, 2 could not do the job.

Example:
  echo 'f1-f3, d5-d2' | arbitre replay -";

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Replay(replay::Replay),
    Convert(convert::Convert),
    Fmt(fmt::Fmt),
    Identify(identify::Identify),
    Stats(stats::Stats),
    Render(render::Render),
    Play(play::Play),
    Moves(moves::Moves),
    Perft(perft::Perft),
    Variants(variants::Variants),
    Explain(explain::Explain),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    fn run(self, console: &mut Console) -> anyhow::Result<()> {
        match self {
            Command::Check(command) => command.run(console),
            Command::Replay(command) => command.run(console),
            Command::Convert(command) => command.run(console),
            Command::Fmt(command) => command.run(console),
            Command::Identify(command) => command.run(console),
            Command::Stats(command) => command.run(console),
            Command::Render(command) => command.run(console),
            Command::Play(command) => command.run(console),
            Command::Moves(command) => command.run(console),
            Command::Perft(command) => command.run(console),
            Command::Variants(command) => command.run(console),
            Command::Explain(command) => command.run(console),
            Command::Completions(command) => command.run(console),
            Command::Man(command) => command.run(console),
        }
    }
}

/// Whoever read the output has stopped, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Runs the `arbitre` command. It is here for the binary alone, and is not part of the library.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut console = Console::new(cli.color);
    draft::survive_size_limit();
    let result = cli.command.run(&mut console).and_then(|()| Ok(io::Write::flush(&mut console)?));
    if let Some(error) = result.err().filter(|error| !is_closed_pipe(error)) {
        console.fail(&format!("{error:#}"));
    }
    console.exit_code()
}
