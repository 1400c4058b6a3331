//! The games that a referee keeps, one for each rule set met, so that a record only restarts one.

use std::sync::Arc;

use super::Finding;
use crate::game::{AnyGame, RuleSet};
use crate::record::{Record, RulesPolicy, SetupFault, tag};

/// Several times the number of built-in variants, so that trying them all never evicts one.
const KEPT: usize = 512;

pub(super) struct KeptGame {
    /// In an `Arc` of the referee's own, so that threads do not contend for the count.
    pub rules: Arc<RuleSet>,
    pub game: AnyGame,
    /// The values of the `Variant`, `Rules` and `Board` tags that last led here.
    named_by: Option<[Option<String>; 3]>,
}

/// Sets `game` to the record's start.
pub(super) fn restart(game: &mut AnyGame, record: &Record, rules: &RuleSet) -> Result<(), Box<Finding>> {
    let start = record.start(rules).map_err(Finding::of_setup)?;
    game.restart(start.position.as_ref(), start.first).map_err(|error| {
        let span = record.filled_tag(tag::POSITION).map(|tag| tag.span).unwrap_or_default();
        Finding::of_setup((SetupFault::Position(error), span))
    })
}

#[derive(Default)]
pub(super) struct KeptGames {
    games: Vec<KeptGame>,
    /// The place of the game that was last asked for. Rule sets are tried in the same order each time.
    latest: usize,
}

fn is_same(one: &RuleSet, other: &RuleSet) -> bool {
    match (one, other) {
        (RuleSet::Tafl(one), RuleSet::Tafl(other)) => Arc::ptr_eq(one, other),
        (RuleSet::Hept(one), RuleSet::Hept(other)) => Arc::ptr_eq(one, other),
        _ => false,
    }
}

impl KeptGames {
    pub fn for_rules(&mut self, rules: &RuleSet) -> &mut KeptGame {
        let mut places = (self.latest..self.games.len()).chain(0..self.latest);
        self.latest = places.find(|&place| is_same(&self.games[place].rules, rules)).unwrap_or_else(|| {
            self.games.truncate(KEPT - 1);
            self.games.push(KeptGame { rules: Arc::new(rules.clone()), game: AnyGame::new(rules), named_by: None });
            self.games.len() - 1
        });
        &mut self.games[self.latest]
    }

    /// The record's game before its first move.
    pub fn at_start(&mut self, record: &Record, policy: RulesPolicy) -> Result<&mut AnyGame, Box<Finding>> {
        let kept = self.for_record(record, policy)?;
        restart(&mut kept.game, record, &kept.rules)?;
        Ok(&mut kept.game)
    }

    pub fn for_record(&mut self, record: &Record, policy: RulesPolicy) -> Result<&mut KeptGame, Box<Finding>> {
        let Some(tags) = record.deciding_tags(policy.is_forced) else { return Ok(self.for_rules(policy.default)) };
        let values = tags.map(|tag| tag.map(|tag| &*tag.value));
        let is_named = |kept: &KeptGame| {
            kept.named_by.as_ref().is_some_and(|named| named.each_ref().map(Option::as_deref) == values)
        };
        if let Some(index) = self.games.iter().position(is_named) {
            return Ok(&mut self.games[index]);
        }
        let kept = self.for_rules(&record.rules(policy).map_err(Finding::of_setup)?);
        kept.named_by = Some(values.map(|value| value.map(String::from)));
        Ok(kept)
    }
}
