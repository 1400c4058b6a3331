//! Repetition that ends a game, with the game's own history.
//!
//! Where it *draws*, a winner who always takes his quickest way never meets a position twice. So only the positions
//! that the game has already brought to the brink matter, and they are draws by whatever path the search comes.
//!
//! Where it *decides*, a win may go round in a circle. The search then counts the positions on its path, and what
//! it learns holds only for the same positions behind it.

use std::collections::BTreeMap;

use crate::Side;
use crate::search_node::{Node, RepetitionRule};

#[derive(Default)]
pub(super) struct Repetitions {
    rule: Option<RepetitionRule>,
    /// How often each position that matters has occurred.
    counts: BTreeMap<u64, u32>,
    /// The number of positions whose next occurrence ends the game.
    on_the_brink: usize,
    /// A hash of all in `counts`. It keeps the table's entries for different histories apart.
    salt: u64,
}

/// Keys are exclusive-ors of their pieces' keys, and sums of them would be related.
fn scramble(key: u64) -> u64 {
    let product = u128::from(key ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Repetitions {
    /// `positions` end with the one to be searched.
    pub fn new(positions: &[impl Node]) -> Repetitions {
        let Some(rule) = positions[0].repetition_rule() else { return Repetitions::default() };
        let mut repetitions = Repetitions { rule: Some(rule), ..Repetitions::default() };
        for position in positions {
            repetitions.add(position.key(), rule);
        }
        if !rule.is_decisive {
            repetitions.counts.retain(|_, count| *count + 1 == rule.occurrence);
            repetitions.salt = repetitions.counts.keys().fold(0, |salt, &key| salt ^ scramble(key));
        }
        repetitions
    }

    fn add(&mut self, key: u64, rule: RepetitionRule) {
        let count = self.counts.entry(key).or_default();
        *count += 1;
        self.on_the_brink += usize::from(*count + 1 == rule.occurrence);
        self.on_the_brink -= usize::from(*count == rule.occurrence);
        self.salt = self.salt.wrapping_add(scramble(key));
    }

    fn remove(&mut self, key: u64, rule: RepetitionRule) {
        let count = self.counts.get_mut(&key).expect("a position that was added");
        self.on_the_brink -= usize::from(*count + 1 == rule.occurrence);
        self.on_the_brink += usize::from(*count == rule.occurrence);
        *count -= 1;
        if *count == 0 {
            self.counts.remove(&key);
        }
        self.salt = self.salt.wrapping_sub(scramble(key));
    }

    /// The search steps down to a position.
    #[inline]
    pub fn enter(&mut self, position: &impl Node) {
        if let Some(rule) = self.rule.filter(|rule| rule.is_decisive) {
            self.add(position.key(), rule);
        }
    }

    #[inline]
    pub fn leave(&mut self, position: &impl Node) {
        if let Some(rule) = self.rule.filter(|rule| rule.is_decisive) {
            self.remove(position.key(), rule);
        }
    }

    /// Whether the next move might end the game by repetition.
    #[inline]
    pub fn may_end_game(&self) -> bool {
        self.on_the_brink > 0
    }

    /// Whether the next move might win by repetition.
    #[inline]
    pub fn may_decide_game(&self) -> bool {
        self.may_end_game() && self.rule.is_some_and(|rule| rule.is_decisive)
    }

    /// Ends the game if the position that `mover` has just made occurs once too often.
    #[inline]
    pub fn judge(&self, position: &mut impl Node, mover: Side) {
        if self.may_end_game()
            && let (Some(rule), Some(count)) = (self.rule, self.counts.get(&position.key()))
            && count + 1 == rule.occurrence
        {
            position.judge_as_repeated(mover);
        }
    }

    #[inline]
    pub fn salt(&self) -> u64 {
        self.salt
    }
}
