//! A puzzle as a record: its position, its task, and its solution in a comment.

use super::words::spelt;
use crate::Win;
use crate::game::{AnyGame, Playable};
use crate::record::{Record, tag};
use crate::text::count;

/// `source` says which game the position is from.
pub(crate) fn puzzle_record(game: &AnyGame, solution: &Win, source: &str) -> Record {
    let mut record = Record::new(&game.rules());
    record.set_tag(tag::POSITION, game.snapshot().to_string());
    record.set_tag(tag::FIRST, game.turn().word());
    let moves = count(solution.line.len().div_ceil(2), "move");
    record.set_tag("Event", format!("{} to play and win in {moves}", solution.winner));
    record.set_tag("Source", source);
    record.add_comment(&format!("Solution: {}", spelt(&solution.line, game).join(" ")));
    record
}
