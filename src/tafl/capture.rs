//! Captures by the piece that has just moved.
//!
//! An enemy next to it falls if the square beyond is hostile: it holds a piece of the mover, or is
//! a special square that acts against that enemy. A strong king needs all four sides, and a tough piece
//! any three.
//!
//! ```text
//! t T t      # T t      . t .
//!                       t K t
//!                       . t .
//! ```

use super::bits::{Bits, Cell};
use super::board::Board;
use super::movement::CheckedStep;
use super::switches::{Jump, KingArms, KingStrength};
use super::tables::Tables;
use super::{Kind, Piece, shieldwall};
use crate::Side;

#[inline(always)]
fn hostile_to<B: Bits>(board: &Board<B>, tables: &Tables<B>, victim: Piece) -> B {
    let (enemies, occupied, powers) = (board.side(!victim.side), board.occupied(), tables.powers(victim));
    let king_is_anvil = matches!(tables.switches.king_arms, KingArms::Both | KingArms::Anvil);
    let anvils = if king_is_anvil { enemies } else { enemies.without(board.king()) };
    let squares = powers.hostile_when_empty.without(occupied) | powers.hostile_when_occupied & occupied;
    (anvils | squares).without(enemies & board.kind(Kind::Guard))
}

fn strong_king_falls<B: Bits>(board: &Board<B>, tables: &Tables<B>, to: &Cell<B>) -> bool {
    let (king, hostile) = (board.king(), hostile_to(board, tables, Piece::KING));
    let safe_on_edge = king.meets(tables.edge) && tables.switches.king_strength != KingStrength::Middleweight;
    if !safe_on_edge && !(king.around() & tables.all).without(hostile).any() {
        return true;
    }
    let partners = board.officers() & board.side(Side::Black) | tables.corners & hostile;
    to.bit.meets(board.officers())
        && !(king | to.bit).meets(tables.throne)
        && to.pinched(partners.without(tables.throne)).meets(king)
}

fn has_three_hostile_sides<B: Bits>(board: &Board<B>, tables: &Tables<B>, victim: Piece, square: B) -> bool {
    (square.around() & hostile_to(board, tables, victim)).count() >= 3
}

/// Judges each neighbour by the rules for its own kind.
#[inline(never)]
fn fallen_one_by_one<B: Bits>(board: &Board<B>, tables: &Tables<B>, to: &Cell<B>, side: Side, neighbours: B) -> B {
    let mut taken = B::EMPTY;
    for square in neighbours.indices().map(B::bit) {
        let victim = Piece { side, kind: board.kind_on(square) };
        let falls = match victim.kind {
            Kind::Guard => false,
            Kind::King if square.meets(tables.king_strong_on) => strong_king_falls(board, tables, to),
            _ if tables.powers(victim).is_tough => has_three_hostile_sides(board, tables, victim, square),
            _ => to.pinched(hostile_to(board, tables, victim)).meets(square),
        };
        if falls {
            taken = taken | square;
        }
    }
    taken
}

/// Those of the `neighbours` that fall. Where all are plain soldiers, one test judges them together.
#[inline(always)]
fn fallen<B: Bits>(board: &Board<B>, tables: &Tables<B>, step: CheckedStep<B>, neighbours: B) -> B {
    let soldier = Piece::soldier(!step.piece.side);
    if tables.powers(soldier).is_tough || board.soldiers_among(neighbours) != neighbours {
        return fallen_one_by_one(board, tables, step.to, soldier.side, neighbours);
    }
    neighbours & step.to.pinched(hostile_to(board, tables, soldier))
}

/// What the mover takes by a sandwich or a jump. `board` is as the move left it.
#[inline(always)]
pub(super) fn direct<B: Bits>(board: &Board<B>, tables: &Tables<B>, step: CheckedStep<B>) -> B {
    let powers = tables.powers(step.piece);
    if !powers.captures {
        return B::EMPTY;
    }
    let jumped = if step.is_jump && powers.jump == Jump::Capturing { step.over() } else { B::EMPTY };
    let enemies = board.side(!step.piece.side);
    (jumped & enemies).without(board.kind(Kind::Guard)) | fallen(board, tables, step, step.to.around & enemies)
}

/// Linnaean capture: the last defender beside the king on the middle square falls against him.
#[inline(never)]
fn linnaean<B: Bits>(board: &Board<B>, tables: &Tables<B>, step: CheckedStep<B>) -> B {
    let king = board.king() & tables.middle;
    let victim = step.to.pinched(king) & board.side(Side::White).without(board.kind(Kind::Guard));
    let hemmed_in = king.around().without(board.side(Side::Black)) == victim;
    if hemmed_in && step.piece.side == Side::Black && tables.powers(step.piece).captures { victim } else { B::EMPTY }
}

/// False for most moves that take nothing.
#[inline(always)]
pub(super) fn is_possible<B: Bits>(board: &Board<B>, tables: &Tables<B>, step: CheckedStep<B>) -> bool {
    let (ours, theirs) = (board.side(step.piece.side), board.side(!step.piece.side));
    // Beyond the first of a shieldwall's row stands a second, on the edge.
    step.is_jump
        || tables.has_other_captures && step.to.around.meets(theirs)
        || step.to.may_pinch(theirs, ours | tables.special | theirs & tables.edge)
}

/// Everything that a move takes. No victim is lifted before all are found.
#[inline(always)]
pub(super) fn all<B: Bits>(board: &Board<B>, tables: &Tables<B>, step: CheckedStep<B>) -> B {
    let taken = direct(board, tables, step) | shieldwall::taken(board, tables, step);
    if tables.switches.linnaean { taken | linnaean(board, tables, step) } else { taken }
}
