//! A game whose kind is known only at run time.

use super::{Illegal, Move, Playable, RuleSet, Sealed, Snapshot, StartError};
use crate::{Outcome, Side, hept, tafl};

/// A game of either kind. It is played through [`Playable`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyGame {
    /// A game of tafl.
    Tafl(Box<tafl::Game>),
    /// A game of Hept.
    Hept(Box<hept::Game>),
}

/// Evaluates `$body` with `$game` bound to the game inside an [`AnyGame`]. A long loop in the body is
/// compiled for each game, so that its moves do not ask which game this is.
macro_rules! either_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::game::AnyGame::Tafl($game) => $body,
            $crate::game::AnyGame::Hept($game) => $body,
        }
    };
}

pub(crate) use either_game;

impl AnyGame {
    /// A game at its usual start. Where lots decide who starts, Black does.
    pub fn new(rules: &RuleSet) -> AnyGame {
        match rules {
            RuleSet::Tafl(rules) => AnyGame::Tafl(Box::new(tafl::Game::new(rules.clone()))),
            RuleSet::Hept(board) => AnyGame::Hept(Box::new(hept::Game::new(board.clone()))),
        }
    }

    /// A game from a position in the form of a `Position` tag, with `black` or `white` after it for the
    /// side to move. A tafl position may also be the FEN of a UCI engine.
    ///
    /// ```
    /// use arbitre::{AnyGame, Playable};
    ///
    /// let game = AnyGame::from_position(&"brandubh".parse()?, "3a3/7/7/3k3/7/7/1d5 d")?;
    /// assert_eq!(game.position_with_turn(), "/1T5/7/7/3K3/7/7/3t3/ white");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(rules: &RuleSet, position: &str) -> Result<AnyGame, StartError> {
        let (position, turn) = Snapshot::parse(position, rules)?;
        let mut game = AnyGame::new(rules);
        game.restart(Some(&position), turn.unwrap_or(game.turn()))?;
        Ok(game)
    }

    /// The rules in force.
    pub fn rules(&self) -> RuleSet {
        match self {
            AnyGame::Tafl(game) => RuleSet::Tafl(game.rules().clone()),
            AnyGame::Hept(game) => RuleSet::Hept(game.board().clone()),
        }
    }

    /// The position and the side to move, for engines. A FEN has letters only for plain tafl pieces, so any other
    /// board is written as in a `Position` tag.
    #[cfg(feature = "arena")]
    pub(crate) fn fen(&self) -> String {
        let fen = match self.snapshot() {
            Snapshot::Tafl(_, position) => position.to_fen(self.turn()),
            Snapshot::Hept(..) => None,
        };
        fen.unwrap_or_else(|| self.position_with_turn())
    }

    /// Begins again, from a position under the same rules or else from the usual start.
    pub(crate) fn restart(&mut self, position: Option<&Snapshot>, first: Side) -> Result<(), StartError> {
        match (self, position) {
            (AnyGame::Tafl(game), Some(Snapshot::Tafl(_, position))) => game.restart(Some(position), first)?,
            (AnyGame::Hept(game), Some(Snapshot::Hept(_, position))) => game.restart(Some(position), first)?,
            (AnyGame::Tafl(game), _) => game.restart(None, first)?,
            (AnyGame::Hept(game), _) => game.restart(None, first)?,
        }
        Ok(())
    }
}

impl Sealed for AnyGame {
    fn make_quietly(&mut self, mv: Move, claimed: impl Iterator<Item = hept::LineId>) -> Result<bool, Illegal> {
        either_game!(self, game => game.make_quietly(mv, claimed))
    }

    #[inline(always)]
    fn attempt(&mut self, mv: Move, claimed: impl Iterator<Item = hept::LineId>) -> Option<bool> {
        either_game!(self, game => Sealed::attempt(&mut **game, mv, claimed))
    }
}

impl Playable for AnyGame {
    #[inline]
    fn turn(&self) -> Side {
        either_game!(self, game => game.turn())
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        either_game!(self, game => game.outcome())
    }

    fn key(&self) -> u64 {
        either_game!(self, game => game.key())
    }

    fn plies(&self) -> usize {
        either_game!(self, game => game.plies())
    }

    fn find_move(&self, wanted: impl FnMut(Move) -> bool) -> Option<Move> {
        either_game!(self, game => game.find_move(wanted))
    }

    fn count_moves(&self) -> usize {
        either_game!(self, game => game.count_moves())
    }

    #[inline]
    fn undo(&mut self) -> Option<Move> {
        either_game!(self, game => Playable::undo(&mut **game))
    }

    fn undo_to(&mut self, plies: usize) {
        either_game!(self, game => game.undo_to(plies));
    }

    fn snapshot(&self) -> Snapshot {
        either_game!(self, game => game.snapshot())
    }

    #[inline]
    fn last_captures(&self) -> &[tafl::Capture] {
        either_game!(self, game => game.last_captures())
    }

    #[inline]
    fn last_alignments(&self) -> &[hept::Alignment] {
        either_game!(self, game => game.last_alignments())
    }

    fn piece_on(&self, square: tafl::Square) -> Option<tafl::Piece> {
        either_game!(self, game => game.piece_on(square))
    }

    fn took_shieldwall(&self, last: Move) -> bool {
        either_game!(self, game => Playable::took_shieldwall(&**game, last))
    }

    fn is_repeated(&self) -> bool {
        either_game!(self, game => game.is_repeated())
    }

    fn earlier_occurrences(&self) -> Vec<usize> {
        either_game!(self, game => Playable::earlier_occurrences(&**game))
    }

    fn black_may_claim(&self) -> bool {
        either_game!(self, game => game.black_may_claim())
    }

    fn stop(&self) -> Option<Move> {
        either_game!(self, game => game.stop())
    }
}
