//! A place in the main line as the search sees it.

use crate::game::Move;
use crate::tafl;

/// What an entry says that its move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EntryClaims {
    Nothing,
    /// What is written in this slot of the sheet.
    Written(usize),
    /// Whatever it does take.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LineEntry {
    /// `None` is an unreadable word or a lost move, until the search fills it.
    pub mv: Option<Move>,
    pub claims: EntryClaims,
    /// The view of the board, by its index, through which the move and its claims are read.
    pub view: Option<u8>,
    /// Its place on the sheet; for an added move, the place that it stands before.
    pub slot: usize,
    pub is_added: bool,
    /// Which of a mending's repairs made it what it is.
    pub repair: Option<u8>,
}

impl LineEntry {
    pub fn added(mv: Option<Move>, slot: usize) -> LineEntry {
        LineEntry { mv, claims: EntryClaims::Open, view: None, slot, is_added: true, repair: None }
    }

    #[inline]
    pub fn tafl_move(&self) -> Option<tafl::Move> {
        if let Some(Move::Tafl(mv)) = self.mv { Some(mv) } else { None }
    }

    /// Whether it is still the sheet's own move, from whichever side that is read.
    pub fn is_as_written(&self) -> bool {
        self.mv.is_some() && (self.repair.is_none() || self.view.is_some())
    }
}
