//! Counts how often each position has occurred, in constant time a move however long the game.

use super::rules::Repetition;
use crate::{Outcome, Reason, Side};

impl Repetition {
    /// How the game ends when `mover` makes a position occur too often.
    pub(super) fn outcome(self, mover: Side) -> Option<Outcome> {
        match self {
            Repetition::Draw => Some(Outcome::draw(Reason::Repetition)),
            Repetition::MoverLoses => Some(Outcome::win(!mover, Reason::Repetition)),
            Repetition::MoverWins => Some(Outcome::win(mover, Reason::Repetition)),
            Repetition::Ignored => None,
        }
    }
}

/// Buckets for each entry. Nearly every position is new, and an empty bucket shows that at once.
const SPARSENESS: usize = 8;
/// Most games are no longer, and so never make the table grow.
const USUAL_LENGTH: usize = 128;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// The entry before this one in its bucket, counted from 1; 0 for none.
    previous: u32,
    occurrence: u32,
}

/// A hash table of keys that can forget its newest entries, as moves are taken back.
#[derive(Clone)]
pub(super) struct History {
    entries: Vec<Entry>,
    newest: Vec<u32>,
}

impl History {
    pub fn new() -> History {
        History { entries: Vec::new(), newest: vec![0; USUAL_LENGTH * SPARSENESS] }
    }

    /// Adds a position, and says which occurrence of it this is.
    #[inline(always)]
    pub fn add(&mut self, key: u64) -> u32 {
        if self.entries.len() * SPARSENESS >= self.newest.len() {
            self.grow();
        }
        let occurrence = self.occurrences(key) + 1;
        let bucket = self.bucket(key);
        let previous = std::mem::replace(&mut self.newest[bucket], self.entries.len() as u32 + 1);
        self.entries.push(Entry { key, previous, occurrence });
        occurrence
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.newest.len() - 1)
    }

    /// How often a position has occurred.
    #[inline(always)]
    pub fn occurrences(&self, key: u64) -> u32 {
        let mut link = self.newest[self.bucket(key)];
        while let Some(entry) = self.entries.get((link as usize).wrapping_sub(1)) {
            if entry.key == key {
                return entry.occurrence;
            }
            link = entry.previous;
        }
        0
    }

    /// Which occurrence of its position the newest entry is.
    #[inline]
    pub fn latest_occurrence(&self) -> u32 {
        self.entries.last().map_or(0, |entry| entry.occurrence)
    }

    #[inline]
    pub fn remove_latest(&mut self) {
        if let Some(entry) = self.entries.pop() {
            let bucket = self.bucket(entry.key);
            self.newest[bucket] = entry.previous;
        }
    }

    /// A table that one long game has made large would miss the cache in every later one.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.newest.truncate(USUAL_LENGTH * SPARSENESS);
        self.newest.fill(0);
    }

    #[cold]
    fn grow(&mut self) {
        self.newest = vec![0; self.newest.len() * 2];
        for entry in std::mem::take(&mut self.entries) {
            self.add(entry.key);
        }
    }
}
