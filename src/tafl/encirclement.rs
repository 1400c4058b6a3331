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

#[inline(always)]
pub(super) fn is_complete<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    let (white, open) = (board.side(Side::White), tables.all.without(board.side(Side::Black)));
    // A way out due east nearly always exists, and one addition finds it: the carry runs from each
    // white piece along the open squares of its rank.
    let east = tables.edges[Direction::East as usize];
    let reached = open.without(east).plus(white.without(east)) | white;
    !reached.meets(open & east) && has_no_way_out(board, tables)
}

fn has_no_way_out<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    let white = board.side(Side::White);
    white.flood(!board.side(Side::Black), tables.edge).is_some()
        && !movement::any_step(board, tables, white, |jump| jump.to.bit.meets(tables.edge))
}
