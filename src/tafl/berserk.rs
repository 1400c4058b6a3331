//! Berserk: a piece that has captured moves again, if it can capture again (or, in the other
//! mode, if it can move at all). Each step is a move of its own.

use super::Square;
use super::bits::Bits;
use super::board::Board;
use super::capture;
use super::movement::{self, Step};
use super::rules::Berserk;
use super::tables::Tables;

fn after<B: Bits>(board: &Board<B>, step: Step<B>) -> Board<B> {
    let mut after = *board;
    after.toggle(step.piece, step.ends());
    after
}

/// Whether the piece on `square`, which has just captured, moves again.
/// A chance of a shieldwall or a Linnaean capture does not prolong a run.
pub(super) fn goes_on<B: Bits>(board: &Board<B>, tables: &Tables<B>, square: B) -> bool {
    match tables.switches.berserk {
        Berserk::Off => false,
        Berserk::AnyMove => movement::can_move(board, tables, square),
        Berserk::Captures => {
            movement::any_step(board, tables, square, |step| capture::direct(&after(board, step), tables, step).any())
        }
    }
}

/// Whether `step` may continue the run of the piece on `runner`.
#[inline(never)]
pub(super) fn continues<B: Bits>(board: &Board<B>, tables: &Tables<B>, runner: Square, step: Step<B>) -> bool {
    step.from.square == runner
        && (tables.switches.berserk == Berserk::AnyMove || capture::all(&after(board, step), tables, step).any())
}
