//! How far a search may go.

/// The longest win that can be proved.
pub(super) const MOST_PLIES: u8 = 200;
const FULL: u8 = u8::MAX;

/// A search *in full* tries every move to a depth. Any other has an *effort* to spend: an unlikely attack costs
/// some, and so does an attack that leaves many defences. Two units of it are about twice the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reach {
    pub plies: u8,
    pub effort: u8,
}

impl Reach {
    /// The greatest effort short of a search in full.
    pub const MOST_EFFORT: u8 = 200;

    pub const fn full(plies: u8) -> Reach {
        Reach { plies, effort: FULL }
    }

    /// To any depth that the effort allows.
    pub fn with_effort(effort: u8) -> Reach {
        Reach { plies: MOST_PLIES, effort }
    }

    pub fn is_full(self) -> bool {
        self.effort == FULL
    }

    pub fn within(self, plies: u8) -> Reach {
        Reach { plies, ..self }
    }

    pub fn covers(self, other: Reach) -> bool {
        self.plies >= other.plies && self.effort >= other.effort
    }

    /// One ply on. A search with no limit of depth keeps none, so that it meets a position alike at any depth.
    pub fn next_ply(self) -> Reach {
        if self.plies == MOST_PLIES { self } else { self.within(self.plies - 1) }
    }

    /// What is left after paying `cost`; `None` if it is too much.
    pub fn spend(self, cost: u8) -> Option<Reach> {
        if self.is_full() { Some(self) } else { Some(Reach { effort: self.effort.checked_sub(cost)?, ..self }) }
    }
}

/// The effort that it costs to multiply the work by `factor`.
pub(super) fn cost_of(factor: usize) -> u8 {
    factor.max(1).pow(2).ilog2() as u8
}
