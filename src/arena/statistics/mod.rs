//! What the games between two engines say of their strength.
//!
//! Tafl's sides are unequal, so the unit is a pair of games with sides swapped. Five counts list the pairs in which
//! the first engine made 0, ½, 1, 1½ and 2 points. Three counts list its single losses, draws and wins.

mod elo;
mod head_to_head;
mod sample;
mod sprt;

pub use elo::Elo;
pub use head_to_head::HeadToHead;
pub use sprt::{Decision, Model, Sprt};
