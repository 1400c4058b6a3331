//! Moves that worked elsewhere in the tree, to be tried first.
//!
//! Most defences do not touch the attack, so the move that beat one of them beats nearly all.

use std::hash::{Hash, Hasher};

use fnv::FnvHasher;

const SLOTS: usize = 1 << 12;

pub(super) struct Habits<Choice> {
    /// By depth, the two latest moves that settled a position there.
    killers: Vec<[Option<Choice>; 2]>,
    /// By a hash of the move, how much work it has settled.
    merits: Vec<u32>,
}

fn slot(choice: impl Hash) -> usize {
    let mut hasher = FnvHasher::default();
    choice.hash(&mut hasher);
    (hasher.finish() >> 20) as usize % SLOTS
}

impl<Choice: Copy + Eq + Hash> Habits<Choice> {
    pub fn new(depths: usize) -> Habits<Choice> {
        Habits { killers: vec![[None; 2]; depths], merits: vec![0; SLOTS] }
    }

    #[inline]
    pub fn killers(&self, depth: usize) -> [Option<Choice>; 2] {
        self.killers[depth]
    }

    #[inline]
    pub fn merit(&self, choice: Choice) -> u32 {
        self.merits[slot(choice)]
    }

    #[inline]
    pub fn reward(&mut self, depth: usize, choice: Choice) {
        let killers = &mut self.killers[depth];
        if killers[0] != Some(choice) {
            *killers = [Some(choice), killers[0]];
            let merit = &mut self.merits[slot(choice)];
            *merit = merit.saturating_add(1);
        }
    }
}
