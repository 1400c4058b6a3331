//! Counts how often each position has occurred, in constant time a move however long the game.
//!
//! A position is known by a 64-bit key: the exclusive-or of a fixed random number for each piece on
//! its square, and one for each change of turn.

use super::{MAX_SIZE, Piece};

const SQUARES: usize = MAX_SIZE as usize * MAX_SIZE as usize;
const FIRST_BUCKETS: usize = 4096;

pub(super) const CHANGE_OF_TURN: u64 = scramble(u64::MAX);

/// The SplitMix64 generator's output for one state.
const fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

static KEYS: [u64; Piece::COUNT * SQUARES] = {
    let (mut keys, mut index) = ([0; Piece::COUNT * SQUARES], 0);
    while index < keys.len() {
        keys[index] = scramble(index as u64 + 1);
        index += 1;
    }
    keys
};

#[inline(always)]
pub(super) fn key(piece: Piece, square_index: usize) -> u64 {
    KEYS[piece.index() * SQUARES + square_index]
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// The entry before this one in its bucket, counted from 1; 0 for none.
    previous: u32,
    occurrence: u32,
}

/// A hash table that can forget its newest entries, as a variation ends.
#[derive(Clone)]
pub(super) struct History {
    entries: Vec<Entry>,
    newest: Vec<u32>,
}

impl History {
    pub fn new() -> History {
        History { entries: Vec::with_capacity(FIRST_BUCKETS / 4), newest: vec![0; FIRST_BUCKETS] }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Adds a position, and says which occurrence of it this is.
    #[inline(always)]
    pub fn add(&mut self, key: u64) -> u32 {
        if self.entries.len() >= self.newest.len() {
            self.grow();
        }
        let bucket = key as usize & (self.newest.len() - 1);
        let previous = self.newest[bucket];
        let (mut link, mut occurrence) = (previous, 1);
        while let Some(entry) = self.entries.get((link as usize).wrapping_sub(1)) {
            if entry.key == key {
                occurrence = entry.occurrence + 1;
                break;
            }
            link = entry.previous;
        }
        self.entries.push(Entry { key, previous, occurrence });
        self.newest[bucket] = self.entries.len() as u32;
        occurrence
    }

    pub fn truncate(&mut self, len: usize) {
        let mask = self.newest.len() - 1;
        for entry in self.entries.drain(len..).rev() {
            self.newest[entry.key as usize & mask] = entry.previous;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.newest = vec![0; self.newest.len() * 4];
        for entry in std::mem::take(&mut self.entries) {
            self.add(entry.key);
        }
    }
}
