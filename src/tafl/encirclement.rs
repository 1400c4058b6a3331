//! Encirclement: Black wins when no white piece has a way to the edge.
//!
//! ```text
//! . t t .
//! t K T t
//! . t t .
//! ```

use super::bits::{Bits, Direction};
use super::board::Board;
use super::movement;
use super::tables::Tables;
use crate::Side;

/// A way out nearly always runs due east from a white piece, or from the square north of one. One addition finds it:
/// the carry runs along the open squares of each rank.
#[inline(always)]
fn has_way_out_east<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    let (white, black) = (board.side(Side::White), board.side(Side::Black));
    let open = tables.off_east.without(black);
    let reached = open.plus((white | white.step(Direction::North)) & open) | white;
    reached.without(black).meets(tables.edges[Direction::East as usize])
}

#[inline(never)]
fn has_any_way_out<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    board.side(Side::White).flood(!board.side(Side::Black), tables.edge).is_none()
}

/// Whether Black's ring has no gap, whatever the rules.
#[inline(always)]
pub(super) fn is_closed<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    !has_way_out_east(board, tables) && !has_any_way_out(board, tables)
}

/// A closed ring wins, unless a piece can jump over it to the edge.
pub(super) fn allows_no_jump_out<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    !movement::any_step(board, tables, board.side(Side::White), |jump| jump.to.bit.meets(tables.edge))
}
