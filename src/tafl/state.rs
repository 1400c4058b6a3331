//! A position that a search can copy.

use std::fmt;

use super::bits::Wide;
use super::sized_state::SizedState;
use super::tables::Tables;
use super::width::{Width, either_width};
use super::{Capture, IllegalMove, Move, Piece, Position, Square, berserk};
use crate::{Outcome, Side};

type WithTables<'r, B> = (SizedState<B>, &'r Tables<B>);

/// The board, the side to move and any berserk run: all that decides the future but repetition, which
/// needs the history of a [`Game`](super::Game). It is `Copy`, and never allocates.
///
/// ```
/// use arbitre::tafl::{Game, Rules};
///
/// let game = Game::new("brandubh".parse::<Rules>()?.into());
/// let (start, mut replies) = (game.state(), 0);
/// start.for_each_move(|mv| {
///     let mut next = start;
///     next.play(mv).expect("a legal move");
///     replies += next.count_moves();
/// });
/// assert_eq!((start.count_moves(), replies), (40, 960));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct State<'r>(pub(super) Width<WithTables<'r, u128>, WithTables<'r, Wide>>);

impl State<'_> {
    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        either_width!(&self.0, (state, _) => state.turn)
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        either_width!(&self.0, (state, _) => state.outcome)
    }

    /// A hash of the pieces, the side to move and any berserk runner. It may differ between versions.
    #[inline]
    pub fn key(&self) -> u64 {
        either_width!(&self.0, (state, _) => state.key)
    }

    /// Makes a move, and says how many pieces it captured. On error the state is unchanged.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<usize, IllegalMove> {
        let mut captures = 0;
        self.play_noting(mv, |_| captures += 1)?;
        Ok(captures)
    }

    /// Makes a move, and gives each capture to `taken`.
    #[inline(always)]
    pub(crate) fn play_noting(&mut self, mv: Move, taken: impl FnMut(Capture)) -> Result<(), IllegalMove> {
        either_width!(&mut self.0, (state, tables) => {
            let mover = state.turn;
            state.make(tables, mv, taken)?;
            state.judge(tables, Some(mover), false);
        });
        Ok(())
    }

    /// In a berserk run that the player may leave, the move that does so. It names the runner's square twice.
    #[inline]
    pub fn stop(&self) -> Option<Move> {
        either_width!(&self.0, (state, tables) => berserk::stop(tables, state.runner).filter(|_| state.outcome.is_none()))
    }

    /// Offers each legal move to `wanted`, and gives the first that it says yes to.
    #[inline]
    pub fn find_move(&self, wanted: impl FnMut(Move) -> bool) -> Option<Move> {
        either_width!(&self.0, (state, tables) => state.find_move(tables, wanted))
    }

    /// Gives each legal move to `visit`; none once the game is over.
    #[inline]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.find_move(|mv| {
            visit(mv);
            false
        });
    }

    /// The number of legal moves. It is several times quicker than listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        either_width!(&self.0, (state, tables) => state.count_moves(tables))
    }

    /// The piece on a square; `None` if it is empty or off the board.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        either_width!(&self.0, (state, tables) => tables.piece_on(&state.board, square))
    }

    /// The pieces as they stand.
    pub fn position(&self) -> Position {
        either_width!(&self.0, (state, tables) => state.board.position(tables.size))
    }
}

/// The position and the side to move, as in `/2t2/5/2K2/5/5/ black`.
impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.position(), self.turn().word())
    }
}

impl fmt::Debug for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({self})")
    }
}
