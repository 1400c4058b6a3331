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
pub(super) struct KeptGames(Vec<KeptGame>);

fn is_same(one: &RuleSet, other: &RuleSet) -> bool {
    match (one, other) {
        (RuleSet::Tafl(one), RuleSet::Tafl(other)) => Arc::ptr_eq(one, other),
        (RuleSet::Hept(one), RuleSet::Hept(other)) => Arc::ptr_eq(one, other),
        _ => false,
    }
}

impl KeptGames {
    fn for_rules(&mut self, rules: &RuleSet) -> &mut KeptGame {
        let index = self.0.iter().position(|kept| is_same(&kept.rules, rules)).unwrap_or_else(|| {
            self.0.truncate(KEPT - 1);
            self.0.push(KeptGame { rules: Arc::new(rules.clone()), game: AnyGame::new(rules), named_by: None });
            self.0.len() - 1
        });
        &mut self.0[index]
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
        if let Some(index) = self.0.iter().position(is_named) {
            return Ok(&mut self.0[index]);
        }
        let kept = self.for_rules(&record.rules(policy).map_err(Finding::of_setup)?);
        kept.named_by = Some(values.map(|value| value.map(String::from)));
        Ok(kept)
    }
}
