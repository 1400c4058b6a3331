//! `arbitre perft`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::start::PositionOptions;
use crate::cli::values::HumanOrJson;
use crate::game::{AnyGame, Playable, either_game, perft};
use crate::report::json;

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
    /// The form of the report
    #[arg(long, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    position: PositionOptions,
}

#[derive(Serialize)]
struct Counts {
    variant: String,
    position: String,
    depth: u32,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveCount>>,
}

#[derive(Serialize)]
struct MoveCount {
    #[serde(rename = "move")]
    mv: String,
    nodes: u64,
}

fn count(game: &mut AnyGame, depth: u32) -> u64 {
    either_game!(game, game => perft(&mut **game, depth))
}

/// The sequences that begin with each move, and go on for `rest` plies.
fn count_by_move(game: &mut AnyGame, rest: u32) -> Result<Vec<MoveCount>> {
    let (mut moves, mut counts) = (game.moves(), Vec::new());
    moves.sort_unstable();
    for mv in moves {
        game.make(mv)?;
        counts.push(MoveCount { mv: mv.to_string(), nodes: count(game, rest) });
        game.undo();
    }
    Ok(counts)
}

impl Perft {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (mut game, depth) = (self.position.game()?, self.depth);
        let moves = if self.divide && depth > 0 { Some(count_by_move(&mut game, depth - 1)?) } else { None };
        let nodes = match &moves {
            Some(moves) => moves.iter().map(|first| first.nodes).sum(),
            None => count(&mut game, depth),
        };
        if self.format == HumanOrJson::Json {
            let (variant, position) = (game.rules().name().into(), game.position_with_turn());
            return Ok(json::write_line(console, &Counts { variant, position, depth, nodes, moves })?);
        }
        for MoveCount { mv, nodes } in moves.iter().flatten() {
            writeln!(console, "{mv} {nodes}")?;
        }
        Ok(writeln!(console, "{nodes}")?)
    }
}
