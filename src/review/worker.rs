//! What a thread does with a chunk of games.

use std::sync::{Arc, Mutex};

use super::filter::GameFilter;
use super::game_in_hand::{GameInHand, read_as};
use super::profile::Profile;
use crate::analysis::Analyst;
use crate::batch::{Charset, Chunk, SAMPLE_GAMES, Source};
use crate::game::RuleSet;
use crate::record::Record;

pub(crate) struct Visited<T> {
    pub starts_file: bool,
    pub charset: Charset,
    pub games: u64,
    pub unselected: u64,
    pub plies: u64,
    pub outputs: Vec<T>,
}

pub(crate) enum ChunkResult<T> {
    Visited(Visited<T>),
    /// The file's games are plainly of these rules, which nothing named.
    Misfit(RuleSet),
    Binary,
}

/// What a worker has set up, which costs more than a small file does.
#[derive(Default)]
pub(crate) struct Desk {
    /// Kept for as long as the files have one profile.
    analyst: Option<(Arc<Profile>, Box<Analyst>)>,
    /// Every game is read into this one, to reuse its memory.
    record: Record,
}

pub(crate) struct Worker<'a, V> {
    filters: &'a [Box<dyn GameFilter>],
    visits_unselected: bool,
    visit: &'a V,
    desk: Desk,
    /// Where the desk is left for a worker of the next run.
    spare: &'a Mutex<Desk>,
}

impl<V> Drop for Worker<'_, V> {
    fn drop(&mut self) {
        if let Ok(mut spare) = self.spare.lock() {
            std::mem::swap(&mut *spare, &mut self.desk);
        }
    }
}

impl<'a, T, V: Fn(&mut GameInHand) -> Option<T>> Worker<'a, V> {
    pub fn new(
        filters: &'a [Box<dyn GameFilter>],
        visits_unselected: bool,
        visit: &'a V,
        spare: &'a Mutex<Desk>,
    ) -> Self {
        let desk = spare.lock().map(|mut spare| std::mem::take(&mut *spare)).unwrap_or_default();
        Worker { filters, visits_unselected, visit, desk, spare }
    }

    pub fn work(&mut self, profile: &Arc<Profile>, source: &Arc<Source>, chunk: &Chunk) -> ChunkResult<T> {
        if chunk.is_first() && super::not_text::is_binary(chunk) {
            return ChunkResult::Binary;
        }
        let analyst = match &mut self.desk.analyst {
            Some((own, analyst)) if Arc::ptr_eq(own, profile) => analyst,
            other => &mut other.insert((profile.clone(), Box::new(Analyst::new(profile.settings.clone())))).1,
        };
        let mut visited = Visited {
            starts_file: chunk.is_first(),
            charset: chunk.charset,
            games: 0,
            unselected: 0,
            plies: 0,
            outputs: Vec::new(),
        };
        let mut may_be_misfit = chunk.is_first();
        for text in chunk.games() {
            if !self.filters.iter().all(|filter| filter.admits_number(source, text.number)) {
                continue;
            }
            let mut game = GameInHand::read(source, text, &mut self.desk.record, profile, analyst);
            game.is_selected = self.filters.iter().all(|filter| filter.admits_game(&mut game));
            if game.is_selected || self.visits_unselected {
                visited.outputs.extend((self.visit)(&mut game));
            }
            visited.unselected += u64::from(!game.is_selected);
            if game.is_selected {
                visited.games += 1;
                visited.plies += game.plies as u64;
            }
            if game.is_suspect && may_be_misfit {
                may_be_misfit = false;
                if let Some(rules) = misfit(chunk, profile, analyst) {
                    return ChunkResult::Misfit(rules);
                }
            }
        }
        // The games that the filters pick may all lie further on, where the sample is no longer at hand.
        let is_untried = may_be_misfit && visited.games == 0 && !chunk.is_last() && !profile.names_rules();
        match is_untried.then(|| misfit(chunk, profile, analyst)).flatten() {
            Some(rules) => ChunkResult::Misfit(rules),
            None => ChunkResult::Visited(visited),
        }
    }
}

fn misfit(chunk: &Chunk, profile: &Profile, analyst: &mut Analyst) -> Option<RuleSet> {
    let games = chunk.games().take(SAMPLE_GAMES).map(|text| {
        let mut record = Record::default();
        text.read(profile.grammar, &mut record);
        (record, move |family| read_as(text, profile.grammar, family))
    });
    analyst.misfit(games)
}
