//! Tafl as a [`Playable`].

use super::{Illegal, Move, Playable, Sealed, Snapshot};
use crate::hept::LineId;
use crate::tafl::{Capture, Game, Piece, Square};
use crate::{Outcome, Side};

impl Sealed for Game {
    #[inline(always)]
    fn make_quietly(&mut self, mv: Move, _claimed: impl Iterator<Item = LineId>) -> Result<bool, Illegal> {
        let Move::Tafl(mv) = mv else { return Err(Illegal::NotTafl) };
        self.play_quietly(mv).map_err(Illegal::Tafl)
    }

    #[inline(always)]
    fn attempt(&mut self, mv: Move, _claimed: impl Iterator<Item = LineId>) -> Option<bool> {
        let Move::Tafl(mv) = mv else { return None };
        Game::attempt(self, mv)
    }
}

impl Playable for Game {
    #[inline]
    fn turn(&self) -> Side {
        Game::turn(self)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self)
    }

    #[inline]
    fn key(&self) -> u64 {
        Game::key(self)
    }

    #[inline]
    fn plies(&self) -> usize {
        Game::plies(self)
    }

    #[inline]
    fn find_move(&self, mut wanted: impl FnMut(Move) -> bool) -> Option<Move> {
        self.state().find_move(|mv| wanted(Move::Tafl(mv))).map(Move::Tafl)
    }

    #[inline]
    fn count_moves(&self) -> usize {
        Game::count_moves(self)
    }

    #[inline]
    fn undo(&mut self) -> Option<Move> {
        Game::undo(self).map(Move::Tafl)
    }

    #[inline]
    fn undo_to(&mut self, plies: usize) {
        Game::undo_to(self, plies);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::Tafl(self.rules().clone(), self.position())
    }

    #[inline]
    fn last_captures(&self) -> &[Capture] {
        Game::last_captures(self)
    }

    #[inline(always)]
    fn piece_on(&self, square: Square) -> Option<Piece> {
        Game::piece_on(self, square)
    }

    #[inline]
    fn is_repeated(&self) -> bool {
        Game::is_repeated(self)
    }

    fn took_shieldwall(&self, last: Move) -> bool {
        matches!(last, Move::Tafl(last) if Game::took_shieldwall(self, last))
    }

    fn earlier_occurrences(&self) -> Vec<usize> {
        Game::earlier_occurrences(self)
    }

    #[inline]
    fn black_may_claim(&self) -> bool {
        Game::black_may_claim(self)
    }

    fn stop(&self) -> Option<Move> {
        self.state().stop().map(Move::Tafl)
    }
}
