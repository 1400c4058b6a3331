//! The moves of a game, each with the position that it was made in. It counts how often a position has occurred, in
//! constant time however long the game.

use super::{Move, Square};
use crate::Side;

/// Buckets for each move. Nearly every position is new, and an empty bucket shows that at once.
const SPARSENESS: usize = 8;
/// Most games are no longer, and so never make the table grow.
const USUAL_LENGTH: usize = 256;

/// What it takes to undo a move. It is far smaller than the state, which every move would pay to copy.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub mv: Move,
    pub mover: Side,
    pub runner: Option<Square>,
    /// The key before the move.
    pub key: u64,
    /// Which occurrence of that key it was.
    pub occurrence: u32,
    /// Where the move's captures begin among those of the game.
    pub first_capture: u32,
}

/// A list of moves that is also a hash table of their keys.
#[derive(Clone)]
pub(super) struct History {
    /// Each with the serial number of the move before it in its bucket.
    moves: Vec<(Played, u32)>,
    /// For each bucket, the serial number of its latest move.
    newest: Vec<u32>,
    /// The serial number of the game's first move. The numbers go on from game to game, so a bucket with a lower one
    /// is empty, and none needs clearing.
    first_serial: u32,
}

impl History {
    /// It has no room, and gets that with its first move.
    pub fn new() -> History {
        History { moves: Vec::new(), newest: vec![0], first_serial: 1 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    #[inline(always)]
    pub fn last(&self) -> Option<&Played> {
        self.moves.last().map(|(played, _)| played)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.moves.iter().map(|(played, _)| played)
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.newest.len() - 1)
    }

    /// Whether the next move will need more memory.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len() == self.moves.capacity()
    }

    #[inline(always)]
    pub fn push(&mut self, played: Played) {
        if self.is_full() {
            self.grow();
        }
        let (bucket, serial) = (self.bucket(played.key), self.first_serial + self.len() as u32);
        self.moves.push((played, self.newest[bucket]));
        self.newest[bucket] = serial;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Played> {
        let (played, previous) = self.moves.pop()?;
        let bucket = self.bucket(played.key);
        self.newest[bucket] = previous;
        Some(played)
    }

    /// How many of the moves were made in a position.
    #[inline(always)]
    pub fn occurrences(&self, key: u64) -> u32 {
        let mut serial = self.newest[self.bucket(key)];
        while serial >= self.first_serial {
            let (played, previous) = &self.moves[(serial - self.first_serial) as usize];
            if played.key == key {
                return played.occurrence;
            }
            serial = *previous;
        }
        0
    }

    pub fn clear(&mut self) {
        self.first_serial += self.len() as u32;
        self.moves.clear();
        // A table that one long game has made large would miss the cache in every later one.
        if self.moves.capacity() > USUAL_LENGTH || self.first_serial > u32::MAX / 2 {
            *self = History::new();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let room = 2 * self.len().next_power_of_two().max(USUAL_LENGTH / 2);
        self.newest = vec![0; room * SPARSENESS];
        for (played, _) in std::mem::replace(&mut self.moves, Vec::with_capacity(room)) {
            self.push(played);
        }
    }
}
