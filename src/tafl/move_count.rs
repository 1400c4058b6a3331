//! Counts moves without listing them.
//!
//! Pieces block each other, so the slides of two pieces in one direction never reach the same square.
//! All the soldiers can therefore slide at once, as one set.

use super::bits::{Bits, Direction};
use super::board::Board;
use super::switches::Jump;
use super::tables::Tables;
use super::{Piece, movement};
use crate::Side;

pub(super) fn of_side<B: Bits>(board: &Board<B>, tables: &Tables<B>, side: Side) -> usize {
    let soldiers = board.soldiers_among(board.side(side));
    let mut count = of_pieces(board, tables, Piece::soldier(side), soldiers);
    for square in board.side(side).without(soldiers).indices().map(B::bit) {
        count += of_pieces(board, tables, Piece { side, kind: board.kind_on(square) }, square);
    }
    count
}

/// The moves of the `pieces`, each of which is a `piece`.
fn of_pieces<B: Bits>(board: &Board<B>, tables: &Tables<B>, piece: Piece, pieces: B) -> usize {
    let powers = tables.powers(piece);
    // Jumps and re-entry depend on where each piece starts.
    if powers.jump != Jump::Never || powers.has_closed_areas {
        return by_listing(board, tables, pieces);
    }
    let open = tables.all.without(board.occupied() | powers.no_pass);
    let slid = |direction| slide(pieces, direction, open, powers.speed);
    let east = if powers.speed == u8::MAX { slide_east(pieces, open) } else { slid(Direction::East) };
    let count = |reached: B| reached.without(powers.no_stop).count();
    count(east) + count(slid(Direction::North)) + count(slid(Direction::West)) + count(slid(Direction::South))
}

/// One addition does it: the carry runs along the open squares beside each piece, and clears them.
#[inline(always)]
fn slide_east<B: Bits>(pieces: B, open: B) -> B {
    let open = open.without(B::FIRST_FILE);
    open.without(open.plus(pieces.up(1) & open))
}

#[inline(always)]
fn slide<B: Bits>(pieces: B, direction: Direction, open: B, speed: u8) -> B {
    let (mut front, mut reached) = (pieces, B::EMPTY);
    for _ in 0..speed {
        front = front.step(direction) & open;
        if !front.any() {
            break;
        }
        reached = reached | front;
    }
    reached
}

#[inline(never)]
fn by_listing<B: Bits>(board: &Board<B>, tables: &Tables<B>, pieces: B) -> usize {
    let mut count = 0;
    movement::any_step(board, tables, pieces, |_| {
        count += 1;
        false
    });
    count
}
