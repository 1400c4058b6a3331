//! A game in progress, on a board of any size.

use std::fmt;
use std::sync::Arc;

use super::bits::{Bits, Wide};
use super::engine::Engine;
use super::{IllegalMove, MAX_SIZE, Move, Piece, Position, PositionError, Rules, Square};
use crate::{Outcome, Side};

/// A piece that a move took. A mercenary stays on its square and changes side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Where it stood.
    pub square: Square,
    /// What it was.
    pub piece: Piece,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box round the usual engine would slow every move")]
enum Width {
    Narrow(Engine<u128>),
    Wide(Box<Engine<Wide>>),
}

macro_rules! with_engine {
    ($width:expr, $engine:ident => $body:expr) => {
        match $width {
            Width::Narrow($engine) => $body,
            Width::Wide($engine) => $body,
        }
    };
}

/// Out of line, so that the usual boards have the caller's registers to themselves.
#[inline(never)]
fn play_wide(engine: &mut Engine<Wide>, mv: Move, captures: &mut Vec<Capture>) -> Result<(), IllegalMove> {
    engine.play(mv, captures)
}

/// A tafl game: the board, the side to move and the positions so far.
#[derive(Clone)]
pub struct Game {
    rules: Arc<Rules>,
    width: Width,
    captures: Vec<Capture>,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("position", &self.position().to_string())
            .field("turn", &self.turn())
            .finish_non_exhaustive()
    }
}

impl Game {
    /// A game at the start position. Where lots decide who starts, Black does.
    pub fn new(rules: Arc<Rules>) -> Game {
        let narrow = usize::from(rules.size()) <= u128::ROW;
        let mut width =
            if narrow { Width::Narrow(Engine::new(&rules)) } else { Width::Wide(Engine::new(&rules).into()) };
        with_engine!(&mut width, engine => engine.restart(None, rules.first().unwrap_or(Side::Black)));
        Game { rules, width, captures: Vec::with_capacity(4 * usize::from(MAX_SIZE)) }
    }

    /// Begins again, from `position` or else the start. On error the game is unchanged.
    pub fn restart(&mut self, position: Option<&Position>, first: Side) -> Result<(), PositionError> {
        if let Some(position) = position {
            if position.size() != self.rules.size() {
                return Err(PositionError::Size { found: position.size(), wanted: self.rules.size() });
            }
            position.check_king()?;
            with_engine!(&self.width, engine => engine.check_placing(position))?;
        }
        with_engine!(&mut self.width, engine => engine.restart(position, first));
        self.captures.clear();
        Ok(())
    }

    /// Makes a move and returns what it captured, rank 1 first. On error the game is unchanged.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<&[Capture], IllegalMove> {
        match &mut self.width {
            Width::Narrow(engine) => engine.play(mv, &mut self.captures),
            Width::Wide(engine) => play_wide(engine, mv, &mut self.captures),
        }?;
        Ok(&self.captures)
    }

    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        with_engine!(&self.width, engine => engine.legal_moves())
    }

    /// The rules in force.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The pieces as they stand.
    pub fn position(&self) -> Position {
        with_engine!(&self.width, engine => engine.state.board.position(self.rules.size()))
    }

    /// The piece on a square; `None` if it is empty or off the board.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let square = Some(square).filter(|square| square.is_on(self.rules.size()))?;
        with_engine!(&self.width, engine => engine.state.board.piece_on(Bits::of([square])))
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        with_engine!(&self.width, engine => engine.state.turn)
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        with_engine!(&self.width, engine => engine.state.outcome)
    }

    /// Whether the last move repeated a position often enough for a warning.
    #[inline]
    pub(crate) fn is_repeated(&self) -> bool {
        with_engine!(&self.width, engine => engine.state.repeated)
    }

    pub(crate) fn in_berserk_run(&self) -> bool {
        with_engine!(&self.width, engine => engine.in_run())
    }

    /// Remembers the game as it stands. Calls nest.
    pub(crate) fn save(&mut self) {
        with_engine!(&mut self.width, engine => engine.save());
    }

    /// Goes back to the latest [`save`](Self::save), and forgets it.
    pub(crate) fn restore(&mut self) {
        with_engine!(&mut self.width, engine => engine.restore());
    }
}
