//! A game in progress, on a board of any size.

use std::fmt;
use std::sync::Arc;

use super::bits::Wide;
use super::shieldwall;
use super::sized_game::SizedGame;
use super::width::{Width, either_width};
use super::{Capture, IllegalMove, Move, Piece, Position, PositionError, Rules, Square, State};
use crate::{Outcome, Side};

/// Out of line, so that the usual boards have the caller's registers to themselves.
#[inline(never)]
fn play_wide(game: &mut SizedGame<Wide>, mv: Move) -> Result<bool, IllegalMove> {
    game.play(mv)
}

/// A tafl game: a [`State`], and the moves that led to it.
#[derive(Clone)]
pub struct Game {
    pub(super) rules: Arc<Rules>,
    /// The usual width has no box, which would slow every move.
    pub(super) width: Width<SizedGame<u128>, Box<SizedGame<Wide>>>,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("state", &self.state()).finish_non_exhaustive()
    }
}

impl Game {
    /// A game at the start position. Where lots decide who starts, Black does.
    pub fn new(rules: Arc<Rules>) -> Game {
        let (start, first) = (rules.start(), rules.first().unwrap_or(Side::Black));
        let width = match rules.tables().clone() {
            Width::Narrow(tables) => Width::Narrow(SizedGame::new(tables, start, first)),
            Width::Wide(tables) => Width::Wide(Box::new(SizedGame::new(tables, start, first))),
        };
        Game { rules, width }
    }

    /// Begins again, from `position` or else the start. On error the game is unchanged.
    pub fn restart(&mut self, position: Option<&Position>, first: Side) -> Result<(), PositionError> {
        if let Some(position) = position {
            if position.size() != self.rules.size() {
                return Err(PositionError::Size { found: position.size(), wanted: self.rules.size() });
            }
            position.check_king()?;
            either_width!(&self.width, game => game.check_placing(position))?;
        }
        either_width!(&mut self.width, game => game.restart(position, first));
        Ok(())
    }

    /// Makes a move and returns what it captured, rank 1 first. On error the game is unchanged.
    ///
    /// Where a berserk run may stop, the other side may move without waiting for the [stop](State::stop).
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<&[Capture], IllegalMove> {
        self.play_quietly(mv)?;
        Ok(self.last_captures())
    }

    /// The one body of [`play`](Self::play) and of `Playable::make`. True if the move takes nothing and repeats nothing.
    #[inline(always)]
    pub(crate) fn play_quietly(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        match &mut self.width {
            Width::Narrow(game) => game.play(mv),
            Width::Wide(game) => play_wide(game, mv),
        }
    }

    #[inline(always)]
    pub(crate) fn attempt(&mut self, mv: Move) -> Option<bool> {
        match &mut self.width {
            Width::Narrow(game) => game.attempt(mv),
            Width::Wide(game) => play_wide(game, mv).ok(),
        }
    }

    /// Takes the last move back, and returns it; `None` at the start.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        either_width!(&mut self.width, game => game.undo())
    }

    pub(crate) fn undo_to(&mut self, plies: usize) {
        either_width!(&mut self.width, game => game.undo_to(plies));
    }

    /// The game as it stands, without its history.
    pub fn state(&self) -> State<'_> {
        State(match &self.width {
            Width::Narrow(game) => Width::Narrow((game.state, &*game.tables)),
            Width::Wide(game) => Width::Wide((game.state, &*game.tables)),
        })
    }

    /// Every legal move, as [`play`](Self::play) takes it; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.state().for_each_move(|mv| moves.push(mv));
        moves
    }

    /// The rules in force.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The pieces as they stand.
    pub fn position(&self) -> Position {
        self.state().position()
    }

    /// The piece on a square; `None` if it is empty or off the board.
    #[inline(always)]
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        either_width!(&self.width, game => game.tables.piece_on(&game.state.board, square))
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        either_width!(&self.width, game => game.state.turn)
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        either_width!(&self.width, game => game.state.outcome)
    }

    /// Whether Black may now claim a win by repetition, as Copenhagen allows. It ends no game by itself.
    ///
    /// ```
    /// use arbitre::tafl::{Game, Rules};
    ///
    /// let mut game = Game::new("copenhagen".parse::<Rules>()?.into());
    /// for mv in ["h1-h3", "g5-g2", "h3-h1", "g2-g5"].repeat(2) {
    ///     assert!(!game.black_may_claim());
    ///     game.play(mv.parse()?)?;
    /// }
    /// assert!(game.black_may_claim() && game.outcome().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn black_may_claim(&self) -> bool {
        either_width!(&self.width, game => game.black_may_claim())
    }

    pub(crate) fn earlier_occurrences(&self) -> Vec<usize> {
        either_width!(&self.width, game => game.earlier_occurrences())
    }

    #[inline]
    pub(crate) fn key(&self) -> u64 {
        either_width!(&self.width, game => game.state.key)
    }

    #[inline]
    pub(crate) fn count_moves(&self) -> usize {
        either_width!(&self.width, game => game.state.count_moves(&game.tables))
    }

    #[inline]
    pub(crate) fn plies(&self) -> usize {
        either_width!(&self.width, game => game.plies())
    }

    #[inline]
    pub(crate) fn last_captures(&self) -> &[Capture] {
        either_width!(&self.width, game => game.last_captures())
    }

    /// Whether `last`, which must be the last move, took a shieldwall.
    pub(crate) fn took_shieldwall(&self, last: Move) -> bool {
        let captures = self.last_captures();
        !captures.is_empty()
            && either_width!(&self.width, game => shieldwall::was_taken(game.state.board, &game.tables, last.to, captures))
    }

    /// Whether the last move repeated a position often enough for a warning.
    #[inline]
    pub(crate) fn is_repeated(&self) -> bool {
        either_width!(&self.width, game => game.is_repeated())
    }
}
