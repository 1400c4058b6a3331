//! Which games of a corpus a subcommand sees.

use super::game_in_hand::GameInHand;
use crate::batch::{Shard, Source};

/// A game must pass both tests of every filter.
pub(in crate::cli) trait GameFilter: Sync {
    /// Asked before the game is read, so a game that fails costs next to nothing.
    fn admits_number(&self, _source: &Source, _number: u64) -> bool {
        true
    }

    /// Asked once the game is read. It may judge the game, but must leave its record as it is.
    fn admits_game(&self, _game: &mut GameInHand) -> bool {
        true
    }

    /// What the user should be told once the games are read.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

impl GameFilter for Shard {
    fn admits_number(&self, source: &Source, number: u64) -> bool {
        self.has(source, number)
    }
}
