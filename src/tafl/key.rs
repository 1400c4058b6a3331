//! The 64-bit key of a state: the exclusive-or of a fixed random number for each piece on its
//! square, one for White's turn, and one for the square of a berserk runner.

use super::{MAX_SIZE, Piece};
use crate::Side;

const SQUARES: usize = MAX_SIZE as usize * MAX_SIZE as usize;
/// A row for each piece, and a last one for the runner.
const ROWS: usize = Piece::COUNT + 1;

/// The SplitMix64 generator's output for one state.
const fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

static KEYS: [u64; ROWS * SQUARES] = {
    let (mut keys, mut index) = ([0; ROWS * SQUARES], 0);
    while index < keys.len() {
        keys[index] = scramble(index as u64 + 1);
        index += 1;
    }
    keys
};

#[inline(always)]
pub(super) fn of_piece(piece: Piece, square_index: usize) -> u64 {
    KEYS[piece.index() * SQUARES + square_index]
}

pub(super) fn of_runner(square_index: usize) -> u64 {
    KEYS[Piece::COUNT * SQUARES + square_index]
}

#[inline(always)]
pub(super) fn of_turn(turn: Side) -> u64 {
    if turn == Side::White { const { scramble(u64::MAX) } } else { 0 }
}
