//! `arbitre perft`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::start::PositionOptions;
use crate::referee::perft;

/// Count the legal move sequences of a given length
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre perft --variant copenhagen --depth 2")]
pub(super) struct Perft {
    /// The length, counting each side's moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    /// Give the count after each first move too; the total is still the last line
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    position: PositionOptions,
}

impl Perft {
    pub fn run(self, console: &mut Console) -> Result<()> {
        self.position.with_game(|game| {
            if !self.divide || self.depth == 0 {
                return Ok(writeln!(console, "{}", perft(game, self.depth))?);
            }
            let (mut moves, mut total) = (game.moves(), 0);
            moves.sort_unstable();
            for mv in moves {
                game.push();
                game.make(mv, &[], &mut Vec::new());
                let count = perft(game, self.depth - 1);
                game.pop();
                total += count;
                writeln!(console, "{mv} {count}")?;
            }
            Ok(writeln!(console, "{total}")?)
        })
    }
}
