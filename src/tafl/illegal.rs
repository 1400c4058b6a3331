//! Why a move is refused, in a player's words.

use super::{Move, Piece, Square, Zone};
use crate::{Outcome, Side};

/// The first rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalMove {
    #[error("comes after the end of the game ({0})")]
    GameOver(Outcome),
    #[error("names {square}, which is not on the {size}×{size} board")]
    OffBoard { square: Square, size: u8 },
    #[error("starts from {0}, where there is no piece")]
    NoPiece(Square),
    #[error("moves the {piece} on {square}, but it is {}'s turn", !piece.side)]
    WrongSide { square: Square, piece: Piece },
    #[error("{}", if .0.from == .0.to { "does not leave its square" } else { "is not along a rank or a file" })]
    NotStraight(Move),
    #[error("ends on {square}, where the {piece} already stands")]
    Occupied { square: Square, piece: Piece },
    #[error("passes over the {piece} on {square}")]
    Blocked { square: Square, piece: Piece },
    #[error("goes {length} squares, but the {piece} may go only {limit}")]
    #[non_exhaustive]
    TooFar { piece: Piece, length: u8, limit: u8 },
    #[error("{} the {} square {square}, which the {piece} may not do", if *crossing { "crosses" } else { "stops on" }, zone.word())]
    #[non_exhaustive]
    Restricted { square: Square, zone: Zone, piece: Piece, crossing: bool },
    #[error("breaks off {side}'s berserk run: the piece on {square} must {} again", if *capturing { "capture" } else { "move" })]
    #[non_exhaustive]
    MustContinue { square: Square, side: Side, capturing: bool },
}

impl IllegalMove {
    /// The square that stands in the move's way, if one does.
    pub fn obstacle(&self) -> Option<Square> {
        match *self {
            IllegalMove::NoPiece(square)
            | IllegalMove::WrongSide { square, .. }
            | IllegalMove::Occupied { square, .. }
            | IllegalMove::Blocked { square, .. }
            | IllegalMove::Restricted { square, .. }
            | IllegalMove::MustContinue { square, .. } => Some(square),
            _ => None,
        }
    }
}
