//! `arbitre moves`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::start::PositionOptions;

/// List the legal moves, one a line
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre moves --variant brandubh --after 'd1-e1 d3-b3'")]
pub(super) struct Moves {
    #[command(flatten)]
    position: PositionOptions,
}

impl Moves {
    pub fn run(self, console: &mut Console) -> Result<()> {
        self.position.with_game(|game| {
            if let Some(outcome) = game.ending() {
                console.note(&format!("the game is over ({outcome})"));
            }
            let mut moves = game.moves();
            moves.sort_unstable();
            Ok(moves.iter().try_for_each(|mv| writeln!(console, "{mv}"))?)
        })
    }
}
