//! How pieces move.
//!
//! A piece slides along its rank or file, over empty squares that it may cross, to one where it
//! may stop. A piece that can jump may also go over one adjacent enemy soldier, mercenary or guard;
//! some rules let it go over those of its own side too.
//!
//! ```text
//! t . . T .      the black piece reaches two squares
//! c T . . .      the commander jumps to the third
//! ```

use super::bits::{Bits, Cell, Direction};
use super::board::Board;
use super::switches::Jump;
use super::tables::Tables;
use super::{IllegalMove, Move, Piece, Zone};
use crate::Side;

/// A move that the rules of movement allow.
#[derive(Clone, Copy)]
pub(super) struct CheckedStep<B: 'static> {
    pub piece: Piece,
    pub from: &'static Cell<B>,
    pub to: &'static Cell<B>,
    pub is_jump: bool,
}

impl<B: Bits> CheckedStep<B> {
    #[inline(always)]
    pub fn to_move(self) -> Move {
        Move { from: self.from.square, to: self.to.square }
    }

    /// The square that a jump goes over.
    pub fn over(self) -> B {
        self.from.around & self.to.around
    }

    #[inline(always)]
    pub fn ends(self) -> B {
        self.from.bit | self.to.bit
    }
}

/// The squares that `piece` may not enter again from `from`.
fn closed<B: Bits>(tables: &Tables<B>, piece: Piece, from: B) -> B {
    let mut closed = B::EMPTY;
    if tables.powers(piece).has_closed_areas {
        for &(zone, area) in &tables.areas {
            if !from.meets(area) && !tables.switches.zone(zone).reenter.has(piece) {
                closed = closed | area;
            }
        }
    }
    closed
}

#[inline(never)]
fn may_jump<B: Bits>(board: &Board<B>, tables: &Tables<B>, step: CheckedStep<B>) -> bool {
    let powers = tables.powers(step.piece);
    let hurdles = if powers.jumps_over_own { board.occupied() } else { board.side(!step.piece.side) };
    step.over().meets(hurdles.without(board.king() | board.officers()))
        && match powers.jump {
            Jump::Never => false,
            Jump::Plain | Jump::Capturing => true,
            Jump::Restricted => step.ends().meets(tables.special),
        }
}

/// The member of `squares` that a piece making `mv` meets first.
fn nearest<B: Bits>(squares: B, mv: Move) -> usize {
    let forwards = B::index(mv.from) < B::index(mv.to);
    if forwards { squares.first() } else { squares.last() }
}

/// The rule that a move breaks. It is one byte, so that a legal move pays nothing for the details.
#[derive(Clone, Copy)]
pub(super) enum Breach {
    OffBoard,
    NotOurs,
    NotStraight,
    Obstructed,
    TooFar,
    Restricted,
}

/// The squares of `path` that bar a step.
fn barred<B: Bits>(tables: &Tables<B>, step: CheckedStep<B>, path: B) -> B {
    let powers = tables.powers(step.piece);
    let (entered, no_pass) = if step.is_jump { (step.to.bit, B::EMPTY) } else { (path, powers.no_pass) };
    step.to.bit & powers.no_stop | entered & (no_pass | closed(tables, step.piece, step.from.bit))
}

/// The step of a slide that meets no piece, no special square and no speed limit. Nearly every move is one.
#[inline(always)]
pub(super) fn free_slide<B: Bits>(
    board: &Board<B>,
    tables: &Tables<B>,
    side: Side,
    mv: Move,
) -> Option<CheckedStep<B>> {
    if !mv.is_on(B::ROW as u8) || !mv.is_straight() {
        return None;
    }
    let (from, to) = (tables.cell(mv.from), tables.cell(mv.to));
    if from.path_to(to).meets(board.occupied() | tables.watched) || !from.bit.meets(board.side(side)) {
        return None;
    }
    Some(CheckedStep { piece: Piece { side, kind: board.kind_on(from.bit) }, from, to, is_jump: false })
}

#[inline(always)]
pub(super) fn check<B: Bits>(
    board: &Board<B>,
    tables: &Tables<B>,
    side: Side,
    mv: Move,
) -> Result<CheckedStep<B>, Breach> {
    free_slide(board, tables, side, mv).map_or_else(|| check_in_full(board, tables, side, mv), Ok)
}

#[inline(never)]
pub(super) fn check_in_full<B: Bits>(
    board: &Board<B>,
    tables: &Tables<B>,
    side: Side,
    mv: Move,
) -> Result<CheckedStep<B>, Breach> {
    if !mv.is_on(tables.size) {
        return Err(Breach::OffBoard);
    }
    let (from, to) = (tables.cell(mv.from), tables.cell(mv.to));
    if !from.bit.meets(board.side(side)) {
        return Err(Breach::NotOurs);
    } else if !mv.is_straight() {
        return Err(Breach::NotStraight);
    }
    let (piece, path) = (Piece { side, kind: board.kind_on(from.bit) }, from.path_to(to));
    let step = CheckedStep { piece, from, to, is_jump: path.meets(board.occupied()) };
    if step.is_jump {
        if mv.length() != 2 || to.bit.meets(board.occupied()) || !may_jump(board, tables, step) {
            return Err(Breach::Obstructed);
        }
    } else if mv.length() > tables.powers(piece).speed {
        return Err(Breach::TooFar);
    }
    if barred(tables, step, path).any() { Err(Breach::Restricted) } else { Ok(step) }
}

/// The squares and pieces behind a breach that [`check`] found.
#[cold]
pub(super) fn explain<B: Bits>(board: &Board<B>, tables: &Tables<B>, mv: Move, breach: Breach) -> IllegalMove {
    let size = tables.size;
    if matches!(breach, Breach::OffBoard) {
        return IllegalMove::OffBoard { square: if mv.from.is_on(size) { mv.to } else { mv.from }, size };
    }
    let (from, to) = (tables.cell(mv.from), tables.cell(mv.to));
    let Some(piece) = board.piece_on(from.bit) else { return IllegalMove::NoPiece(mv.from) };
    let path = from.path_to(to);
    match (breach, board.piece_on(to.bit)) {
        (Breach::OffBoard | Breach::NotOurs, _) => IllegalMove::WrongSide { square: mv.from, piece },
        (Breach::NotStraight, _) => IllegalMove::NotStraight(mv),
        (Breach::Obstructed, Some(piece)) => IllegalMove::Occupied { square: mv.to, piece },
        (Breach::Obstructed, None) => {
            let blocker = nearest(path & board.occupied(), mv);
            IllegalMove::Blocked { square: B::square(blocker), piece: board.piece_on(B::bit(blocker)).unwrap_or(piece) }
        }
        (Breach::TooFar, _) => IllegalMove::TooFar { piece, length: mv.length(), limit: tables.powers(piece).speed },
        (Breach::Restricted, _) => {
            let step = CheckedStep { piece, from, to, is_jump: path.meets(board.occupied()) };
            let index = nearest(barred(tables, step, path), mv);
            let zone = tables.areas.iter().find(|area| area.1.meets(B::bit(index))).map_or(Zone::Throne, |area| area.0);
            IllegalMove::Restricted { square: B::square(index), zone, piece, crossing: B::square(index) != mv.to }
        }
    }
}

/// Offers each move of the `pieces` to `wanted`, until it says yes.
pub(super) fn any_step<B: Bits>(
    board: &Board<B>,
    tables: &Tables<B>,
    pieces: B,
    mut wanted: impl FnMut(CheckedStep<B>) -> bool,
) -> bool {
    for from in pieces.indices().map(|index| &tables.cells[index]) {
        let Some(piece) = board.piece_on(from.bit) else { continue };
        let powers = tables.powers(piece);
        let empty = tables.all.without(board.occupied() | closed(tables, piece, from.bit));
        let (open, landing) = (empty.without(powers.no_pass), empty.without(powers.no_stop));
        let step = |to: B, is_jump| CheckedStep { piece, from, to: &tables.cells[to.first()], is_jump };
        for direction in Direction::ALL {
            let mut to = from.bit;
            for _ in 0..powers.speed {
                to = to.step(direction) & open;
                if !to.any() {
                    break;
                }
                if to.meets(landing) && wanted(step(to, false)) {
                    return true;
                }
            }
            if powers.jump == Jump::Never {
                continue;
            }
            let to = from.bit.step(direction).step(direction);
            if to.meets(landing) && may_jump(board, tables, step(to, true)) && wanted(step(to, true)) {
                return true;
            }
        }
    }
    false
}

/// Whether a piece on the lower ranks, which are one word, can step north or south. One nearly always can.
#[inline(always)]
pub(super) fn has_low_step<B: Bits>(board: &Board<B>, tables: &Tables<B>, pieces: B) -> bool {
    (pieces.low() << B::ROW | pieces.low() >> B::ROW) & tables.ordinary.low() & !board.occupied().low() != 0
}

#[inline(always)]
pub(super) fn can_move<B: Bits>(board: &Board<B>, tables: &Tables<B>, pieces: B) -> bool {
    pieces.step(Direction::North).meets(tables.ordinary.without(board.occupied()))
        || has_listed_move(board, tables, pieces)
}

#[cold]
fn has_listed_move<B: Bits>(board: &Board<B>, tables: &Tables<B>, pieces: B) -> bool {
    any_step(board, tables, pieces, |_| true)
}
