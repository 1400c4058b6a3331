//! Encirclement: Black wins when no white piece has a way to the edge.
//!
//! ```text
//! . t t .
//! t K T t
//! . t t .
//! ```

use super::bits::Bits;
use super::board::Board;
use super::movement;
use super::tables::Tables;
use crate::Side;

#[inline(always)]
pub(super) fn is_complete<B: Bits>(board: &Board<B>, tables: &Tables<B>) -> bool {
    let white = board.side(Side::White);
    white.flood(!board.side(Side::Black), tables.edge).is_some()
        && !movement::any_step(board, tables, white, |jump| jump.to.meets(tables.edge))
}
