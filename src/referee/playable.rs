//! What the referee needs of a game.

use std::fmt;
use std::sync::Arc;

use super::{Code, Effect, Point};
use crate::record::{Claim, Move, RuleSet};
use crate::{Outcome, Side, hept, tafl};

/// A board at one moment, with what it takes to draw it.
#[derive(Clone, Debug)]
pub(crate) enum Snapshot {
    Tafl(Arc<tafl::Rules>, tafl::Position),
    Hept(Arc<hept::Board>, hept::Position),
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Snapshot::Tafl(_, position) => position.fmt(f),
            Snapshot::Hept(_, position) => position.fmt(f),
        }
    }
}

/// Why the rules refuse a move.
pub(crate) struct Refusal {
    pub code: Code,
    /// Goes on from the move as written: "passes over …".
    pub reason: String,
    pub at_fault: Vec<Point>,
    pub notes: Vec<String>,
}

impl Refusal {
    pub fn other_game(reason: &str) -> Refusal {
        Refusal { code: Code::Syntax, reason: reason.into(), at_fault: Vec::new(), notes: Vec::new() }
    }
}

pub(crate) trait Playable: Send {
    /// Begins a game. Without `first`, the rules decide, or else whoever makes the `opening` move starts.
    fn begin(
        &mut self,
        position: Option<&str>,
        first: Option<Side>,
        opening: Option<Move>,
    ) -> Result<(), (Code, String)>;

    /// Makes a move and lists its `effects`; or says no, and leaves the game unchanged.
    fn make(&mut self, mv: Move, claims: &[Claim], effects: &mut Vec<Effect>) -> bool;

    /// Why [`make`](Self::make) refuses a move. Apart from it, so that a search pays for no words.
    fn refusal(&mut self, mv: Move, claims: &[Claim]) -> Option<Refusal>;

    fn moves(&self) -> Vec<Move>;
    fn side_to_move(&self) -> Side;
    fn ending(&self) -> Option<Outcome>;
    fn snapshot(&self) -> Snapshot;

    /// Remembers the game as it stands, until the matching [`pop`](Self::pop).
    fn push(&mut self);
    fn pop(&mut self);

    /// Whether the last move repeated a position often enough for a warning.
    fn repeats(&self) -> bool {
        false
    }

    /// The tafl piece that has just made `mv`.
    fn piece_moved(&self, _mv: Move) -> Option<tafl::Piece> {
        None
    }
}

/// A game of either kind.
pub(crate) enum Game {
    Tafl(Box<tafl::Game>),
    Hept(Box<hept::Game>),
}

impl Game {
    pub fn new(rules: &RuleSet) -> Game {
        match rules {
            RuleSet::Tafl(rules) => Game::Tafl(Box::new(tafl::Game::new(rules.clone()))),
            RuleSet::Hept(board) => Game::Hept(Box::new(hept::Game::new(board.clone()))),
        }
    }

    #[inline]
    pub fn playable(&mut self) -> &mut dyn Playable {
        match self {
            Game::Tafl(game) => &mut **game,
            Game::Hept(game) => &mut **game,
        }
    }
}

/// The number of legal move sequences of a given length.
pub(crate) fn perft(game: &mut dyn Playable, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let (moves, mut effects) = (game.moves(), Vec::new());
    if depth == 1 {
        return moves.len() as u64;
    }
    let count_after = |mv| {
        game.push();
        game.make(mv, &[], &mut effects);
        let count = perft(game, depth - 1);
        game.pop();
        count
    };
    moves.into_iter().map(count_after).sum()
}
