//! What can be done with a game in progress, whichever game it is.

pub(super) use sealed::Sealed;

use super::{Effect, Illegal, Move, Snapshot};
use crate::{Outcome, Side, hept, tafl};

/// A game in progress: [`tafl::Game`], [`hept::Game`], or [`AnyGame`](super::AnyGame) where the rules are chosen at run time.
///
/// ```
/// use arbitre::{AnyGame, Move, Playable};
///
/// fn winning_move(game: &mut impl Playable) -> Option<Move> {
///     let mover = game.turn();
///     game.moves().into_iter().find(|&mv| {
///         game.make(mv).expect("a legal move");
///         let wins = game.outcome().is_some_and(|outcome| outcome.winner == Some(mover));
///         game.undo();
///         wins
///     })
/// }
///
/// let mut game = AnyGame::from_position(&"brandubh".parse()?, "/2Kt3/7/7/7/7/7/7/ white")?;
/// assert_eq!(winning_move(&mut game).unwrap().to_string(), "c1-a1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Playable: Sealed + Clone + Send {
    /// The side to move. In a berserk run it is the side that has just moved.
    fn turn(&self) -> Side;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// A hash of all that decides the future, apart from the positions that have occurred.
    fn key(&self) -> u64;

    /// The number of moves made and not taken back.
    fn plies(&self) -> usize;

    /// Offers each legal move to `wanted`, and gives the first that it says yes to. It does not allocate.
    fn find_move(&self, wanted: impl FnMut(Move) -> bool) -> Option<Move>;

    /// The number of legal moves, without listing them.
    fn count_moves(&self) -> usize;

    /// Makes a move. On error the game is unchanged.
    ///
    /// Where two full Hept lines share a hole, one in `claimed` is the one that counts.
    #[inline(always)]
    fn make_claiming(&mut self, mv: Move, claimed: impl Iterator<Item = hept::LineId>) -> Result<(), Illegal> {
        self.make_quietly(mv, claimed).map(drop)
    }

    /// Takes the last move back, and returns it; `None` at the start.
    fn undo(&mut self) -> Option<Move>;

    /// The board as it stands.
    fn snapshot(&self) -> Snapshot;

    /// The pieces that the last move took, rank 1 first.
    fn last_captures(&self) -> &[tafl::Capture] {
        &[]
    }

    /// The alignments of the last move, by time and then line.
    fn last_alignments(&self) -> &[hept::Alignment] {
        &[]
    }

    /// The tafl piece on a square.
    fn piece_on(&self, _square: tafl::Square) -> Option<tafl::Piece> {
        None
    }

    /// Whether `last`, which must be the last move, took a shieldwall.
    fn took_shieldwall(&self, _last: Move) -> bool {
        false
    }

    /// Whether the last move repeated a position often enough for a warning.
    fn is_repeated(&self) -> bool {
        false
    }

    /// After how many moves the present position stood before; 0 is the start. Only tafl keeps track.
    fn earlier_occurrences(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Whether Black may now claim a win by repetition, as Copenhagen allows. It ends no game by itself.
    fn black_may_claim(&self) -> bool {
        false
    }

    /// In a berserk run that the player may leave, the move that does so.
    fn stop(&self) -> Option<Move> {
        None
    }

    /// Makes a move of either game that claims nothing. On error the game is unchanged.
    ///
    /// Where the game is known, [`tafl::Game::play`] and [`hept::Game::play`] also say what the move took.
    #[inline(always)]
    fn make(&mut self, mv: Move) -> Result<(), Illegal> {
        self.make_claiming(mv, std::iter::empty())
    }

    /// Takes moves back until `plies` are left.
    #[inline]
    fn undo_to(&mut self, plies: usize) {
        while self.plies() > plies {
            self.undo();
        }
    }

    /// Every legal move, as [`make`](Self::make) takes it; none once the game is over.
    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.find_move(|mv| {
            moves.push(mv);
            false
        });
        moves
    }

    /// What the last move took off the board.
    #[inline]
    fn effects(&self) -> impl Iterator<Item = Effect> {
        let captures = self.last_captures().iter().copied().map(Effect::Capture);
        captures.chain(self.last_alignments().iter().copied().map(Effect::Alignment))
    }

    /// The position and the side to move, as [`AnyGame::from_position`](super::AnyGame::from_position) reads them.
    fn position_with_turn(&self) -> String {
        format!("{} {}", self.snapshot(), self.turn().word())
    }
}

/// Only this crate's games implement [`Playable`], so that the trait can grow.
mod sealed {
    use super::{Illegal, Move};
    use crate::hept::LineId;

    pub trait Sealed {
        /// Like `make_claiming`. True if the move has no effect and repeats nothing, which spares asking.
        fn make_quietly(&mut self, mv: Move, claimed: impl Iterator<Item = LineId>) -> Result<bool, Illegal>;

        /// The same, with no time spent on why a move is illegal.
        #[inline(always)]
        fn attempt(&mut self, mv: Move, claimed: impl Iterator<Item = LineId>) -> Option<bool> {
            self.make_quietly(mv, claimed).ok()
        }
    }
}
