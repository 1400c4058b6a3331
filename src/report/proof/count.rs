//! The count that ends a corpus.

use super::Solved;
use crate::game::Playable;
use crate::text::{count, grouped};

#[derive(Default)]
pub(crate) struct ProofCount {
    /// Black's, then White's.
    wins: [u64; 2],
    unproved: u64,
    over: u64,
    pub invalid: u64,
    resigned_wins: u64,
}

impl ProofCount {
    pub fn add(&mut self, solved: &Solved) {
        match solved.winner() {
            _ if solved.game.outcome().is_some() => self.over += 1,
            Some(winner) => self.wins[winner as usize] += 1,
            None => self.unproved += 1,
        }
        self.resigned_wins += u64::from(solved.has_resigned_a_win());
    }

    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.unproved + self.over + self.invalid
    }

    pub fn summary(&self) -> String {
        let [black, white] = self.wins;
        let mut parts = vec![
            format!("{} proved ({} for Black, {} for White)", grouped(black + white), grouped(black), grouped(white)),
            format!("{} not proved", grouped(self.unproved)),
        ];
        for (games, fate) in [(self.over, "already over"), (self.invalid, "invalid")] {
            if games > 0 {
                parts.push(format!("{} {fate}", grouped(games)));
            }
        }
        let mut summary = format!("{}: {}.", count(self.games(), "game"), parts.join(", "));
        if self.resigned_wins > 0 {
            summary += &format!(" In {}, the side that resigned had a forced win.", count(self.resigned_wins, "game"));
        }
        summary
    }
}
