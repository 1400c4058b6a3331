//! Moves that worked elsewhere in the tree, to be tried first.
//!
//! Most defences do not touch the attack, so the move that beat one of them beats nearly all.

/// By depth, the two latest moves that settled a position there.
pub(super) struct Killers<Choice>(Vec<[Option<Choice>; 2]>);

impl<Choice: Copy + Eq> Killers<Choice> {
    pub fn new(depths: usize) -> Killers<Choice> {
        Killers(vec![[None; 2]; depths])
    }

    #[inline]
    pub fn at(&self, depth: usize) -> [Option<Choice>; 2] {
        self.0[depth]
    }

    #[inline]
    pub fn add(&mut self, depth: usize, choice: Choice) {
        let latest = self.0[depth][0];
        if latest != Some(choice) {
            self.0[depth] = [Some(choice), latest];
        }
    }
}
