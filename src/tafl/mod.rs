//! Hneftafl and the rest of the tafl family: positions, legal moves, captures and endings.
//!
//! ```
//! use arbitre::tafl::{Game, Rules};
//!
//! let mut game = Game::new("brandubh".parse::<Rules>()?.into());
//! game.play("d1-e1".parse()?)?;
//! game.play("e4-e2".parse()?)?;
//! let taken = game.play("f4-f2".parse()?)?;
//! assert_eq!(taken[0].square.to_string(), "e2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod berserk;
mod bits;
mod board;
mod capture;
mod claim;
mod describe;
mod encirclement;
mod exit_fort;
mod fen;
mod game;
mod history;
mod illegal;
mod key;
mod move_count;
mod movement;
pub(crate) mod opentafl;
mod piece;
mod position;
mod rule_string;
mod rule_values;
mod rules;
mod search;
mod shieldwall;
mod sized_game;
mod sized_state;
mod square;
mod state;
mod switches;
mod tables;
mod trail;
mod variants;
mod width;

pub(crate) use bits::{Bits, Wide};
pub use game::Game;
pub use illegal::IllegalMove;
pub use piece::{Capture, Kind, Piece};
pub use position::{Position, PositionError};
pub use rule_string::RulesError;
pub(crate) use rule_string::is_rule_item;
pub use rule_values::ExpectedValue;
pub use rules::Rules;
pub use square::{MAX_SIZE, Move, NotationError, Square};
pub use state::State;
pub use switches::Zone;
pub(crate) use trail::{Sequel, Trail};
pub use variants::Variant;
