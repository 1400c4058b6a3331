//! Why an action is refused, in a player's words.

use super::Hole;
use crate::{Outcome, Side};

/// The first rule that a turn breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalAction {
    #[error("comes after the end of the game ({0})")]
    GameOver(Outcome),
    #[error("turns the knob after its action has ended the game ({0})")]
    KnobAfterEnd(Outcome),
    #[error("is {0}'s second pass running")]
    DoublePass(Side),
    #[error("names {0}, which is not a hole of this board")]
    OffBoard(Hole),
    #[error("places a peg, but {0} has none left in hand")]
    NoPegInHand(Side),
    #[error("needs a peg in {0}, which is empty")]
    NoPiece(Hole),
    #[error("moves the {} peg in {hole}, but it is {}'s turn", owner.word(), !*owner)]
    WrongSide { hole: Hole, owner: Side },
    #[error("goes into {hole}, which already holds a {} peg", owner.word())]
    Occupied { hole: Hole, owner: Side },
    #[error("swaps two {} pegs; a swap needs one of each colour", .0.word())]
    SwapSameSide(Side),
    #[error("swaps {0} and {1}, which share no line")]
    SwapOffLine(Hole, Hole),
    #[error("swaps back the two pegs that {0} has just swapped")]
    SwapBack(Side),
}
