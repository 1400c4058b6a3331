//! A move as engines are told it: with a claim only where that changes the game.
//!
//! That is so only in Hept, where two full lines share a hole and the player chooses the one that counts.

use crate::game::{AnyGame, ChosenMove, Move, Playable};
use crate::record::{Ply, Target};

pub(super) fn plain(mv: Move) -> ChosenMove {
    ChosenMove { mv, claimed: Vec::new() }
}

pub(super) fn of_ply(ply: &Ply) -> ChosenMove {
    ChosenMove { mv: ply.mv, claimed: ply.claimed_lines().collect() }
}

pub(super) fn as_ply(chosen: &ChosenMove) -> Ply {
    let mut ply = Ply::new(chosen.mv);
    for &line in &chosen.claimed {
        ply.claim(Target::Line(line));
    }
    ply
}

/// The same move of `game`, without any claim that is false or makes no difference.
pub(super) fn with_needed_claims(chosen: ChosenMove, game: &AnyGame) -> ChosenMove {
    if chosen.claimed.is_empty() {
        return chosen;
    }
    let (mut claiming, mut silent) = (game.clone(), game.clone());
    let is_legal = chosen.make_in(&mut claiming).is_ok() && silent.make(chosen.mv).is_ok();
    if !is_legal || claiming.last_alignments() == silent.last_alignments() {
        return plain(chosen.mv);
    }
    ChosenMove { mv: chosen.mv, claimed: claiming.last_alignments().iter().map(|alignment| alignment.line).collect() }
}
