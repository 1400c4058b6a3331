//! What a thread does with a chunk of games.

use std::sync::Arc;

use super::game::{Bench, Game};
use super::profile::Profile;
use crate::batch::{Item, Source};
use crate::record::{Record, RuleSet};

pub(super) type Task = (Item, Arc<Profile>);
/// Says which games to visit, by file and number.
pub(super) type Selection<'a> = &'a (dyn Fn(&Source, u64) -> bool + Sync);

pub(super) enum Done<T> {
    Games {
        source: Arc<Source>,
        is_first: bool,
        games: u64,
        plies: u64,
        outputs: Vec<T>,
    },
    /// The file's games are plainly of these rules, which nothing named.
    Misfit(Arc<Source>, RuleSet),
    PassedOver(String),
    Failed(String),
}

pub(super) struct Worker<'a, V> {
    selects: Selection<'a>,
    visit: &'a V,
    bench: Option<Bench>,
    record: Record,
}

impl<'a, T, V: Fn(&mut Game) -> Option<T>> Worker<'a, V> {
    pub fn new(selects: Selection<'a>, visit: &'a V) -> Self {
        Worker { selects, visit, bench: None, record: Record::default() }
    }

    pub fn work(&mut self, (item, profile): Task) -> Done<T> {
        let (source, chunk) = match item {
            Item::Games(source, chunk) => (source, chunk),
            Item::PassedOver(name) => return Done::PassedOver(name),
            Item::Failed(message) => return Done::Failed(message),
        };
        self.bench.take_if(|bench| !Arc::ptr_eq(&bench.profile, &profile));
        let bench = self.bench.get_or_insert_with(|| Bench::new(profile));
        let (mut games, mut plies, mut outputs, mut may_misfit) = (0, 0, Vec::new(), chunk.is_first());
        for text in chunk.games().filter(|text| (self.selects)(&source, text.number)) {
            let mut game = Game::read(&source, text, &mut self.record, bench);
            outputs.extend((self.visit)(&mut game));
            (games, plies) = (games + 1, plies + game.plies as u64);
            if game.is_suspect
                && std::mem::take(&mut may_misfit)
                && let Some(rules) = bench.misfit(&chunk)
            {
                return Done::Misfit(source, rules);
            }
        }
        Done::Games { source, is_first: chunk.is_first(), games, plies, outputs }
    }
}
