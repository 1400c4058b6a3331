//! The 64-bit key of a state: the exclusive-or of a fixed random number for each piece on its
//! square, one for White's turn, and one for the square of a berserk runner.

use super::bits::Bits;
use super::movement::Step;
use super::{MAX_SIZE, Piece};
use crate::Side;

const SQUARES: usize = MAX_SIZE as usize * MAX_SIZE as usize;

/// The SplitMix64 generator's output for one state.
const fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// There is a row for each piece, and a last one for the runner.
fn of_row(row: usize, square_index: usize) -> u64 {
    scramble((row * SQUARES + square_index + 1) as u64)
}

/// For each piece on one square.
pub(super) fn of_pieces(square_index: usize) -> [u64; Piece::COUNT] {
    std::array::from_fn(|piece| of_row(piece, square_index))
}

/// What a step changes, apart from its captures and the turn.
#[inline(always)]
pub(super) fn of_step<B: Bits>(step: Step<B>) -> u64 {
    step.from.keys[step.piece.index()] ^ step.to.keys[step.piece.index()]
}

pub(super) fn of_runner(square_index: usize) -> u64 {
    of_row(Piece::COUNT, square_index)
}

#[inline(always)]
pub(super) fn of_turn(turn: Side) -> u64 {
    if turn == Side::White { const { scramble(u64::MAX) } } else { 0 }
}
