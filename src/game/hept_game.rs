//! Hept as a [`Playable`].

use smallvec::SmallVec;

use super::{Illegal, Move, Playable, Snapshot};
use crate::hept::{Alignment, Game, LineId};
use crate::{Outcome, Side};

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
        self.state().key()
    }

    #[inline]
    fn plies(&self) -> usize {
        Game::plies(self)
    }

    #[inline]
    fn find_move(&self, mut wanted: impl FnMut(Move) -> bool) -> Option<Move> {
        self.state().find_move(|mv| wanted(Move::Hept(mv))).map(Move::Hept)
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.state().count_moves()
    }

    #[inline]
    fn make_claiming(&mut self, mv: Move, claimed: impl Iterator<Item = LineId>) -> Result<(), Illegal> {
        let Move::Hept(mv) = mv else { return Err(Illegal::NotHept) };
        self.play(mv, &claimed.collect::<SmallVec<[LineId; 4]>>())?;
        Ok(())
    }

    #[inline]
    fn undo(&mut self) -> Option<Move> {
        Game::undo(self).map(Move::Hept)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::Hept(self.board().clone(), self.state().position())
    }

    #[inline]
    fn last_alignments(&self) -> &[Alignment] {
        Game::last_alignments(self)
    }
}
