//! What takes many replays: repairs, naming the rules, and summing up a corpus.

#[cfg(feature = "cli")]
mod aliases;
mod analyst;
mod attempt;
mod candidates;
mod copies;
#[cfg(feature = "cli")]
pub(crate) mod duplicates;
mod ending;
#[cfg(feature = "cli")]
mod explorer;
#[cfg(feature = "cli")]
mod facts;
mod guess;
mod identify;
#[cfg(feature = "cli")]
mod identity;
mod infer;
mod linked;
mod mend;
mod mirror;
#[cfg(feature = "cli")]
mod misfit;
mod opening;
#[cfg(feature = "cli")]
mod opening_tree;
#[cfg(feature = "cli")]
pub(crate) mod pairing;
mod query;
#[cfg(feature = "cli")]
pub(crate) mod sample;
mod solve;
pub mod standings;
#[cfg(feature = "cli")]
mod stats;
#[cfg(feature = "cli")]
mod summary;

#[cfg(feature = "cli")]
pub(crate) use aliases::{AliasError, Aliases};
pub(crate) use analyst::Analyst;
#[cfg(feature = "cli")]
pub(crate) use copies::{Copies, Sayings, hash_of};
pub(crate) use ending::UNKNOWN_VARIANT;
#[cfg(feature = "cli")]
pub(crate) use ending::ending_of;
#[cfg(feature = "cli")]
pub(crate) use explorer::TreeRoot;
#[cfg(feature = "cli")]
pub(crate) use facts::GameFacts;
pub(crate) use guess::Guess;
pub(crate) use identify::{EitherReading, Identifier};
#[cfg(feature = "cli")]
pub(crate) use identity::{Fingerprints, fingerprint, fingerprints};
pub use infer::{Inference, Undecided, infer_rules};
pub(crate) use mend::{Advice, Insertion, Suggestion, advise, insert_all, mend};
pub use mend::{Change, Mending};
#[cfg(feature = "cli")]
pub(crate) use mirror::normal;
pub(crate) use opening::Opening;
pub(crate) use query::Candidate;
#[cfg(feature = "cli")]
pub(crate) use query::{DateDoubts, Filed, Filing, FilingKey, Sightings, SortKey};
pub use query::{Found, Query, QueryError};
pub use solve::{Defence, Loss, Mistake, Solution, Solver, Win};
#[cfg(feature = "cli")]
pub(crate) use stats::Stats;
#[cfg(feature = "cli")]
pub(crate) use summary::{Branch, GamePlace, Player, Summary, VariantSummary};
