//! Black's claim of a win by repetition. In Copenhagen, perpetual repetition loses for White.
//!
//! The claim holds if the position, with the side to move, has occurred three times. It also holds after a
//! White move if White has five pieces or more, and they alone stand as they do for the third time since the
//! last capture: that is a draw fort, inside which he shuffles while Black moves about.
//!
//! ```text
//! . T T .
//! T . K T      the king goes to and fro
//! . T T .
//! ```
//!
//! Real games go on past both tests, so neither ends a game unasked.

use super::bits::Bits;
use super::key;
use super::sized_game::SizedGame;
use crate::Side;

/// The king and four men. Fewer cannot hold a fort.
const SMALLEST_FORT: usize = 5;

impl<B: Bits> SizedGame<B> {
    #[inline]
    pub fn black_may_claim(&self) -> bool {
        let (switches, state) = (&self.tables.switches, &self.state);
        if !switches.allows_repetition_claim() || state.outcome.is_some() || state.runner.is_some() {
            return false;
        }
        let limit = u32::from(switches.repeats);
        self.occurrence >= limit || self.white_has_repeated_himself(limit)
    }

    /// Walks back through White's moves. Their changes to the key cancel wherever his pieces stood as they do now.
    fn white_has_repeated_himself(&self, limit: u32) -> bool {
        if self.state.turn != Side::Black || self.state.board.side(Side::White).count() < SMALLEST_FORT {
            return false;
        }
        let (mut key_after, mut change, mut occurrences) = (self.state.key, 0, 1);
        for played in self.history.iter().rev() {
            if (played.first_capture as usize) < self.captures.len() || played.runner.is_some() {
                break;
            }
            if played.mover == Side::White {
                change ^= key_after ^ played.key ^ key::of_turn(Side::White);
                occurrences += u32::from(change == 0);
                if occurrences == limit {
                    return true;
                }
            }
            key_after = played.key;
        }
        false
    }

    /// After how many moves the present position stood before; 0 is the start.
    pub fn earlier_occurrences(&self) -> Vec<usize> {
        let mut plies = Vec::new();
        for (place, played) in self.history.iter().enumerate() {
            if played.key == self.state.key {
                plies.push(place - self.implied_stops.partition_point(|&stop| stop < place));
            }
        }
        plies
    }
}
