//! Work that takes far longer than reading a game. Threads then share single games, not chunks of them.

use std::num::NonZeroUsize;
use std::thread;

use anyhow::Result;

use super::{Corpus, GameInHand};
use crate::batch::{Pool, thread_count};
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
    /// Calls `prepare` for each game on this thread, `work` for what that gives on any thread, and `consume`
    /// for the results in the order of the input.
    pub fn each_game_slowly<Job: Send, Done: Send>(
        &mut self,
        console: &mut Console,
        prepare: impl Fn(&mut GameInHand) -> Job + Sync,
        work: impl Fn(Job) -> Done + Sync,
        mut consume: impl FnMut(Done, &mut Console) -> Result<()>,
    ) -> Result<Totals> {
        let threads = thread_count(self.profiles.options.jobs.replace(NonZeroUsize::MIN));
        let new_worker = || &work;
        let mut games_done = 0;
        let totals = thread::scope(|scope| {
            let mut pool = Pool::new(scope, threads, &new_worker);
            let submit = |job, console: &mut Console, totals: &mut Totals| {
                console.show_work(games_done, totals.games);
                pool.submit(0, job);
                while let Some(done) = pool.next_due() {
                    consume(done, console)?;
                    games_done += 1;
                }
                Ok(())
            };
            let totals = self.each_game(console, |game| Some(prepare(game)), submit)?;
            loop {
                console.show_work(games_done, totals.games);
                let Some(done) = pool.next() else { return Ok(totals) };
                consume(done, console)?;
                games_done += 1;
            }
        });
        console.end_progress();
        totals
    }
}
