//! What the solver needs of a position, which both games provide.
//!
//! A proof rests only on [`Node::after`], [`Node::moves`] and [`Node::parries`]. The claim that no quicker win
//! exists also rests on [`Node::finishes`] and [`Node::is_won_only_by_moving`]. The rest only guides the search.

use crate::{Outcome, Side};

/// How the rules end a game whose positions recur.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RepetitionRule {
    /// The occurrence that ends the game.
    pub occurrence: u32,
    /// Somebody wins by it.
    pub is_decisive: bool,
}

/// A position that a search copies. Each method that lists moves adds them to `moves`. It may add illegal
/// ones as well, since [`after`](Self::after) refuses those.
pub(crate) trait Node: Copy {
    /// All that a player decides in one ply.
    type Choice: Copy + Eq;

    fn turn(&self) -> Side;

    fn outcome(&self) -> Option<Outcome>;

    fn key(&self) -> u64;

    /// The position after a move, judged without the game's history; `None` if the move is illegal.
    fn after(&self, choice: Self::Choice) -> Option<Self>;

    /// The position as if the side to move had let its turn go by; `None` in the middle of a turn.
    fn passed(&self) -> Option<Self>;

    /// Lists every legal move.
    fn moves(&self, moves: &mut Vec<Self::Choice>);

    /// Lists every move that wins at once other than by repetition, and as few others as is cheap.
    fn finishes(&self, moves: &mut Vec<Self::Choice>);

    /// If the opponent threatens to win at once, this may list the moves that touch the threat, and return true.
    /// It then promises that there is a legal move, and that any move left out either ends the game with a winner
    /// or leaves the opponent a win at once. Repetition is left aside.
    fn parries(&self, _moves: &mut Vec<Self::Choice>) -> bool {
        false
    }

    /// Lists the moves that are likely to threaten a win at once.
    fn threats(&self, moves: &mut Vec<Self::Choice>);

    /// How good the position looks for `side`. It orders moves, and is no part of any answer.
    fn promise(&self, side: Side) -> i32;

    /// Whether the sides always alternate, and no move ever loses at once.
    fn is_won_only_by_moving(&self) -> bool {
        false
    }

    /// Whether the game reached this position of its history by a ply that is not among its moves, as when a
    /// free berserk run just stops.
    fn is_unwritten(&self) -> bool {
        false
    }

    /// `None` if no repetition ends the game.
    fn repetition_rule(&self) -> Option<RepetitionRule> {
        None
    }

    /// Judges the position again, as the occurrence that ends the game.
    fn judge_as_repeated(&mut self, _mover: Side) {}
}

/// Work that is written once for every kind of [`Node`].
pub(crate) trait Task<Choice> {
    type Output;

    /// `positions` are those of a game, from its start to where it stands.
    fn run<N: Node<Choice = Choice>>(self, positions: &[N]) -> Self::Output;
}
