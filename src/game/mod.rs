//! Either game behind one trait. The referee, the solver and the arena are each written once over it.

mod any_game;
mod hept_game;
mod long_names;
mod moves;
mod perft;
mod playable;
mod rule_set;
mod searchable;
mod snapshot;
mod tafl_game;

pub use any_game::AnyGame;
pub(crate) use any_game::either_game;
pub(crate) use moves::Point;
pub use moves::{Effect, Illegal, Move};
pub use perft::perft;
pub use playable::Playable;
use playable::Sealed;
pub use rule_set::RuleSet;
pub(crate) use rule_set::{Family, HEPT, names_hept};
pub use searchable::ChosenMove;
pub(crate) use searchable::Searchable;
pub(crate) use snapshot::split_turn;
pub use snapshot::{Snapshot, StartError};
