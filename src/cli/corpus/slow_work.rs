//! Work that takes far longer than reading a game.

use anyhow::Result;

use super::{Corpus, GameInHand};
use crate::cli::console::Console;
use crate::game::AnyGame;
use crate::referee::{Verdict, claims};
use crate::report::Totals;

impl GameInHand<'_> {
    /// The game at the end of its main line, with its history; `None` unless `verdict` finds it valid.
    pub fn last_position(&mut self, verdict: &Verdict) -> Option<AnyGame> {
        if !verdict.is_valid() {
            return None;
        }
        self.analyse(|analyst, readings| {
            let record = readings.own();
            let game = analyst.referee.set_up(record, verdict.rules()).ok()?;
            for ply in &record.line.plies {
                claims::make(game, ply).ok()?;
            }
            Some(game.clone())
        })
    }
}

impl Corpus {
    /// Calls `prepare` for each game and `work` for what that gives, on any thread, and `consume`
    /// for the results in the order of the input.
    pub fn each_game_slowly<Job: Send, Done: Send>(
        &mut self,
        console: &mut Console,
        prepare: impl Fn(&mut GameInHand) -> Job + Sync,
        work: impl Fn(Job) -> Done + Sync,
        mut consume: impl FnMut(Done, &mut Console) -> Result<()>,
    ) -> Result<Totals> {
        let mut games_done = 0;
        let visit = |game: &mut GameInHand| Some(work(prepare(game)));
        self.each_game(console, visit, |done, console, totals| {
            games_done += 1;
            console.show_work(games_done, totals.games);
            consume(done, console)
        })
    }
}
