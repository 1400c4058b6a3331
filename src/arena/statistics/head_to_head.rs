//! The running score of the first engine.

use std::collections::HashMap;

use crate::GameResult;
use crate::arena::PlayedGame;

/// The results of a match's first engine. Games may be added in any order, and those of others are passed over.
#[derive(Clone, Debug, Default)]
pub struct HeadToHead {
    /// Its losses, draws and wins.
    pub games: [u64; 3],
    /// The finished pairs in which it made 0, ½, 1, 1½ and 2 points.
    pub pairs: [u64; 5],
    /// Its half points in each pair that lacks a game.
    unfinished: HashMap<u64, usize>,
}

impl HeadToHead {
    /// Counts a game, and its pair once that is whole.
    pub fn add(&mut self, game: &PlayedGame) {
        if !game.engines.contains(&0) {
            return;
        }
        let half_points = match game.result {
            GameResult::Win(side) if game.engines[side as usize] == 0 => 2,
            GameResult::Win(_) => 0,
            GameResult::Draw => 1,
        };
        self.games[half_points] += 1;
        match self.unfinished.remove(&game.pair) {
            Some(earlier) => self.pairs[earlier + half_points] += 1,
            None => _ = self.unfinished.insert(game.pair, half_points),
        }
    }

    /// Its share of the points, from 0 to 1; `None` before its first game.
    pub fn score(&self) -> Option<f64> {
        let [lost, drawn, won] = self.games;
        let games = lost + drawn + won;
        (games > 0).then(|| (2 * won + drawn) as f64 / (2 * games) as f64)
    }
}
