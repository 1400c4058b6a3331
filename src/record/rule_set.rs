//! The rules that a record is played under, for either game.

use std::str::FromStr;
use std::sync::Arc;

use super::{Record, tag};
use crate::{Side, hept, tafl};

const HEPT: &str = "hept";

/// Which of the two games; it decides the grammar of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Family {
    #[default]
    Tafl,
    Hept,
}

pub(crate) fn names_hept(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case(HEPT)
}

impl Record {
    /// The game that the tags name, if they name one.
    pub(crate) fn family(&self) -> Option<Family> {
        let [variant, rules, board] = self.rules_tags();
        match rules.or(variant) {
            Some(tag) if names_hept(&tag.value) => Some(Family::Hept),
            Some(_) => Some(Family::Tafl),
            None => board.map(|_| Family::Hept),
        }
    }
}

/// A tafl rule set, or Hept on a board.
///
/// It is parsed from `hept` or from anything that gives [`tafl::Rules`]. The default is `hneftafl`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum RuleSet {
    /// A tafl variant.
    Tafl(Arc<tafl::Rules>),
    /// Hept on this board.
    Hept(Arc<hept::Board>),
}

impl RuleSet {
    /// The variant's name, as reports give it.
    pub fn name(&self) -> &str {
        match self {
            RuleSet::Tafl(rules) => rules.name(),
            RuleSet::Hept(_) => HEPT,
        }
    }

    /// Who starts; `None` where lots decide.
    pub fn first(&self) -> Option<Side> {
        match self {
            RuleSet::Tafl(rules) => rules.first(),
            RuleSet::Hept(_) => Some(Side::Black),
        }
    }

    pub(crate) fn family(&self) -> Family {
        match self {
            RuleSet::Tafl(_) => Family::Tafl,
            RuleSet::Hept(_) => Family::Hept,
        }
    }

    /// Like parsing, with `board` for Hept.
    pub(crate) fn named(text: &str, board: &Arc<hept::Board>) -> Result<RuleSet, tafl::RulesError> {
        if names_hept(text) {
            return Ok(RuleSet::Hept(board.clone()));
        }
        Ok(RuleSet::Tafl(if text.contains(':') {
            Arc::new(text.parse()?)
        } else {
            tafl::Variant::find(text)?.rules().clone()
        }))
    }

    /// Every built-in rule set, with `board` for Hept.
    pub(crate) fn built_in(board: &Arc<hept::Board>) -> impl Iterator<Item = RuleSet> {
        let tafl = tafl::Variant::all().iter().map(|variant| RuleSet::Tafl(variant.rules().clone()));
        tafl.chain([RuleSet::Hept(board.clone())])
    }

    /// The tags that name these rules in a record.
    pub(crate) fn tags(&self) -> Vec<(&'static str, String)> {
        match self {
            RuleSet::Hept(board) if board.is_star() => vec![(tag::VARIANT, HEPT.into())],
            RuleSet::Hept(board) => vec![(tag::VARIANT, HEPT.into()), (tag::BOARD, board.name().into())],
            RuleSet::Tafl(rules) => match rules.name().parse::<tafl::Rules>() {
                Ok(named) if named == **rules && rules.name().contains(':') => vec![(tag::RULES, rules.name().into())],
                Ok(named) if named == **rules => vec![(tag::VARIANT, rules.name().into())],
                _ => vec![(tag::RULES, rules.rule_string())],
            },
        }
    }
}

impl Default for RuleSet {
    fn default() -> RuleSet {
        RuleSet::Tafl(tafl::Variant::all()[0].rules().clone())
    }
}

impl FromStr for RuleSet {
    type Err = tafl::RulesError;

    fn from_str(text: &str) -> Result<RuleSet, tafl::RulesError> {
        RuleSet::named(text, hept::Board::star())
    }
}
