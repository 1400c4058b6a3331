//! Berserk: a piece that has captured moves again, if it can capture again (or, in the other
//! mode, if it can move at all). Each step is a move of its own.
//!
//! A free run is for the player to make or leave: the piece stops by a move to its own square, such
//! as `e5-e5`. In such a run the king may also go to his goal.

use super::bits::{Bits, Direction};
use super::board::Board;
use super::capture;
use super::movement::{self, CheckedStep};
use super::switches::Berserk;
use super::tables::Tables;
use super::{Kind, Move, Piece, Square};

fn after<B: Bits>(board: &Board<B>, step: CheckedStep<B>) -> Board<B> {
    let mut after = *board;
    after.toggle(step.piece, step.ends());
    after
}

fn is_escape<B: Bits>(tables: &Tables<B>, step: CheckedStep<B>) -> bool {
    tables.switches.free_runs && step.piece == Piece::KING && step.to.bit.meets(tables.goal)
}

/// The move that ends the run of `runner`, if there is a run and it is free.
#[inline]
pub(super) fn stop<B: Bits>(tables: &Tables<B>, runner: Option<Square>) -> Option<Move> {
    let square = runner.filter(|_| tables.switches.free_runs)?;
    Some(Move { from: square, to: square })
}

/// True if the piece on `square` is a soldier, and no square of its rank or file would sandwich an enemy.
fn plainly_cannot_capture<B: Bits>(board: &Board<B>, tables: &Tables<B>, square: B) -> bool {
    let Some(Piece { side, kind: Kind::Soldier }) = board.piece_on(square) else { return false };
    let anvils = board.side(side).without(square) | tables.special;
    let landings = tables.cells[square.first()].lines.without(board.occupied());
    let sandwiches = |way: Direction| (landings.step(way) & board.side(!side)).step(way).meets(anvils);
    !tables.has_other_captures && !Direction::ALL.into_iter().any(sandwiches)
}

/// Whether the piece on `square`, which has just captured, moves again.
/// A chance of a shieldwall or a Linnaean capture does not prolong a run.
pub(super) fn goes_on<B: Bits>(board: &Board<B>, tables: &Tables<B>, square: B) -> bool {
    match tables.switches.berserk {
        Berserk::Off => false,
        Berserk::AnyMove => movement::can_move(board, tables, square),
        Berserk::Captures if plainly_cannot_capture(board, tables, square) => false,
        Berserk::Captures => movement::any_step(board, tables, square, |step| {
            let meets_enemy = step.is_jump || step.to.around.meets(board.side(!step.piece.side));
            // The piece still stands where it came from, which can only add to what seems possible.
            let may_capture = meets_enemy && capture::is_possible(board, tables, step);
            may_capture && capture::direct(&after(board, step), tables, step).any() || is_escape(tables, step)
        }),
    }
}

/// Whether `step` may continue the run of the piece on `runner`.
#[inline(never)]
pub(super) fn continues<B: Bits>(board: &Board<B>, tables: &Tables<B>, runner: Square, step: CheckedStep<B>) -> bool {
    let needs_no_capture = tables.switches.berserk == Berserk::AnyMove || is_escape(tables, step);
    step.from.square == runner && (needs_no_capture || capture::all(&after(board, step), tables, step).any())
}
