//! A rule set turned into sets of squares, once, so that a move only looks them up.

use super::bits::{Bits, Cell, Direction};
use super::board::Board;
use super::switches::{Escape, Jump, KingArms, KingStrength, Switches};
use super::{Kind, Piece, Square, Zone};
use crate::Side;

/// What the rules allow one kind of piece, and what threatens it.
#[derive(Clone, Copy)]
pub(super) struct Powers<B> {
    pub no_pass: B,
    pub no_stop: B,
    pub hostile_when_empty: B,
    pub hostile_when_occupied: B,
    pub speed: u8,
    pub jump: Jump,
    /// It may jump over its own side too.
    pub jumps_over_own: bool,
    pub captures: bool,
    /// It falls only with three hostile sides.
    pub is_tough: bool,
    /// There are squares that it may not enter from outside them.
    pub has_closed_areas: bool,
}

pub(super) struct Tables<B: Bits> {
    pub switches: Switches,
    pub size: u8,
    pub cells: &'static [Cell<B>],
    pub all: B,
    pub edge: B,
    /// The edge that lies in each [`Direction`].
    pub edges: [B; 4],
    /// Every square but those of the east edge.
    pub off_east: B,
    pub corners: B,
    pub throne: B,
    pub middle: B,
    pub special: B,
    pub ordinary: B,
    pub goal: B,
    /// Where the king has neither escaped nor can have a fort.
    pub inland: B,
    pub king_strong_on: B,
    pub has_other_captures: bool,
    /// The squares that a slide cannot enter without a closer look: those off the board and the special ones, or all
    /// if speeds are limited.
    pub watched: B,
    /// The areas that re-entry is judged by.
    pub areas: Vec<(Zone, B)>,
    powers: [Powers<B>; Piece::COUNT],
}

fn squares_of<B: Bits>(switches: &Switches, zone: Zone) -> B {
    B::of(switches.zone(zone).squares.iter().copied())
}

fn powers<B: Bits>(switches: &Switches, piece: Piece) -> Powers<B> {
    let zones_where = |test: &dyn Fn(Zone) -> bool| {
        Zone::ALL.into_iter().filter(|&zone| test(zone)).fold(B::EMPTY, |set, zone| set | squares_of(switches, zone))
    };
    let hostile = |zone| switches.zone(zone).hostile.has(piece);
    let hostile_empty =
        |zone| if zone == Zone::Throne { switches.empty_throne_hostile.has(piece) } else { hostile(zone) };
    let safe = B::of(switches.safe_for_black.iter().copied().filter(|_| piece.side == Side::Black));
    let is_sheltered = |zone| zone == Zone::BlackFort && switches.sheltered.has(piece);
    Powers {
        no_pass: zones_where(&|zone| !switches.zone(zone).pass.has(piece)),
        no_stop: zones_where(&|zone| !switches.zone(zone).stop.has(piece)),
        hostile_when_empty: zones_where(&hostile_empty).without(safe),
        hostile_when_occupied: zones_where(&|zone| hostile(zone) && !is_sheltered(zone)).without(safe),
        speed: switches.speeds.0[piece.index()].unwrap_or(u8::MAX),
        jump: switches.jump(piece.kind),
        jumps_over_own: switches.jumps_over_own,
        is_tough: switches.tough.has(piece) && piece.kind != Kind::King,
        captures: match piece.kind {
            Kind::King => matches!(switches.king_arms, KingArms::Both | KingArms::Hammer),
            kind => kind != Kind::Guard,
        },
        has_closed_areas: zones_where(&|zone| !switches.zone(zone).reenter.has(piece)).any(),
    }
}

fn areas<B: Bits>(switches: &Switches) -> Vec<(Zone, B)> {
    let mut areas = Vec::new();
    for zone in Zone::ALL {
        let mut rest: B = squares_of(switches, zone);
        while rest.any() {
            let camp = B::bit(rest.first()).flood(rest, B::EMPTY);
            let area = camp.filter(|_| switches.separate_camps && zone == Zone::BlackFort).unwrap_or(rest);
            areas.push((zone, area));
            rest = rest.without(area);
        }
    }
    areas
}

impl<B: Bits> Tables<B> {
    pub fn new(switches: &Switches, size: u8) -> Tables<B> {
        let all = B::of(Square::all(size));
        let edges = Direction::ALL.map(|direction| all.without(all.step(direction.back())));
        let edge = edges.into_iter().fold(B::EMPTY, |set, edge| set | edge);
        let [corners, throne, black_forts, white_forts]: [B; 4] = Zone::ALL.map(|zone| squares_of(switches, zone));
        let special = corners | throne | black_forts | white_forts;
        let goal = if switches.escape == Escape::Corner { corners } else { edge };
        let mut pieces = Piece::all();
        Tables {
            switches: switches.clone(),
            size,
            cells: B::cells(),
            all,
            edge,
            edges,
            off_east: all.without(edges[Direction::East as usize]),
            corners,
            throne,
            middle: B::of([Square::at(size / 2, size / 2)]),
            special,
            ordinary: all.without(special),
            goal,
            inland: all.without(edge | goal),
            king_strong_on: match switches.king_strength {
                KingStrength::Strong | KingStrength::Middleweight => all,
                KingStrength::ByThrone if switches.strong_beside_throne => throne | throne.around(),
                KingStrength::ByThrone => throne,
                KingStrength::Weak => B::EMPTY,
            },
            has_other_captures: switches.has_other_captures(),
            watched: if switches.has_speed_limits() { !B::EMPTY } else { special | !all },
            areas: areas(switches),
            powers: std::array::from_fn(|_| powers(switches, pieces.next().unwrap_or(Piece::KING))),
        }
    }

    #[inline(always)]
    pub fn powers(&self, piece: Piece) -> &Powers<B> {
        &self.powers[piece.index()]
    }

    #[inline(always)]
    pub fn cell(&self, square: Square) -> &'static Cell<B> {
        &self.cells[B::index(square)]
    }

    /// `None` if the square is empty or off the board.
    #[inline]
    pub fn piece_on(&self, board: &Board<B>, square: Square) -> Option<Piece> {
        if square.is_on(self.size) { board.piece_on(self.cell(square).bit) } else { None }
    }
}
