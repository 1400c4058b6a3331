//! What takes many replays: repairs, naming the rules, and summing up a corpus.

mod advice;
mod identify;
mod identity;
mod misfit;
mod repair;
mod slips;
mod stats;

pub(crate) use advice::{Advice, Suggestion, advise};
pub(crate) use identify::{Identifier, Readings};
pub(crate) use identity::{exact_key, fingerprint};
pub(crate) use misfit::Misfit;
pub(crate) use stats::{GameFacts, Player, Results, Stats, Summary, VariantSummary};
