//! What takes many replays: repairs, naming the rules, and summing up a corpus.

mod advice;
mod analyst;
mod facts;
mod identify;
mod identity;
mod misfit;
mod repair;
mod slips;
mod solve;
pub mod standings;
mod stats;
mod summary;

pub(crate) use advice::{Advice, Suggestion, advise};
pub(crate) use analyst::Analyst;
pub(crate) use facts::GameFacts;
pub(crate) use identify::{Identifier, Readings};
pub(crate) use identity::{exact_key, fingerprint};
pub use solve::{Solution, Solver, Win};
pub(crate) use stats::Stats;
pub(crate) use summary::{Player, Summary, VariantSummary};
