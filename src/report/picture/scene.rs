//! A board as geometry. The pictures and the page both draw it.

use serde::{Serialize, Serializer};

use super::shape::{Shape, Spot};
use super::{style, svg};
use crate::game::{Point, Snapshot};
use crate::tafl::{self, Square, Zone};
use crate::{Side, hept};

/// A square's width; pieces are drawn to suit it.
const SQUARE: f64 = 44.0;
const MARGIN: f64 = 28.0;
/// The least distance between two holes.
const HOLE_SPACING: f64 = 66.0;
const WIDEST: f64 = 2400.0;
const KNOB_ROOM: f64 = 80.0;
/// From a line's first hole to its name.
const LINE_LABEL_GAP: f64 = 39.0;
pub(super) const EMPTY: char = '.';

/// A square or a hole.
#[derive(Serialize)]
pub(super) struct SceneCell {
    #[serde(flatten)]
    pub spot: Spot,
    pub name: String,
    /// The cell to which one notch of the knob carries this one's peg.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<usize>,
}

/// What stays the same through a game.
#[derive(Serialize)]
pub(in crate::report) struct Scene {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) cells: Vec<SceneCell>,
    pub(super) labels: Vec<(Spot, String)>,
    /// Where the knob is drawn, if there is room.
    pub(super) knob: Option<Spot>,
    /// In degrees, clockwise.
    pub(super) notch: f64,
    #[serde(rename = "tafl")]
    pub(super) is_tafl: bool,
    /// The empty board. It has no text, so that the page can turn it round.
    #[serde(serialize_with = "as_markup")]
    pub(super) backdrop: Vec<Shape>,
}

fn as_markup<S: Serializer>(shapes: &[Shape], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&svg::markup(shapes))
}

fn tafl_scene(rules: &tafl::Rules, is_flipped: bool) -> Scene {
    let size = rules.size();
    let side = f64::from(size) * SQUARE + 2.0 * MARGIN;
    let along = |index: u8| {
        let index = if is_flipped { size - 1 - index } else { index };
        MARGIN + (f64::from(index) + 0.5) * SQUARE
    };
    let mut labels = Vec::new();
    for index in 0..size {
        labels.push((Spot::new(along(index), side - MARGIN / 2.0), char::from(b'a' + index).to_string()));
        labels.push((Spot::new(MARGIN / 2.0, side - along(index)), (index + 1).to_string()));
    }

    let mut cells = Vec::new();
    let mut backdrop = vec![Shape::rectangle(style::FRAME, Spot::default(), side, side)];
    // The frame shows between the squares, as the grid.
    let inside = SQUARE - 1.0;
    for square in Square::all(size) {
        let spot = Spot::new(along(square.file()), side - along(square.rank()));
        let paint = |style| Shape::rectangle(style, spot.plus(-inside / 2.0, -inside / 2.0), inside, inside);
        match rules.zone(square) {
            Some(Zone::Corner | Zone::Throne) => {
                let diamond = format!("M{} {}l13 13l-13 13l-13 -13z", spot.x, spot.y - 13.0);
                backdrop.extend([paint(style::GOLD_SQUARE), Shape::path(style::DIAMOND, diamond)]);
            }
            Some(_) => backdrop.push(paint(style::CAMP_SQUARE)),
            None => backdrop.push(paint(style::PLAIN_SQUARE)),
        }
        cells.push(SceneCell { spot, name: square.to_string(), next: None });
    }
    Scene { width: side, height: side, cells, labels, knob: None, notch: 0.0, is_tafl: true, backdrop }
}

/// The holes' spots, and the far corner of the picture.
fn lay_out(board: &hept::Board, is_flipped: bool) -> (Vec<Spot>, Spot) {
    let points = board.points();
    let mut least_gap = f64::INFINITY;
    for (index, one) in points.iter().enumerate() {
        for other in &points[..index] {
            least_gap = least_gap.min((one.0 - other.0).hypot(one.1 - other.1));
        }
    }
    let [left, right, bottom, top] = board.bounds();
    let scale = (HOLE_SPACING / least_gap).min(WIDEST / (right - left).max(top - bottom));
    let margin = 2.0 * MARGIN;
    let spot = |&(x, y): &(f64, f64)| {
        let (across, down) = if is_flipped { (right - x, y - bottom) } else { (x - left, top - y) };
        Spot::new(margin + across * scale, margin + down * scale)
    };
    let corner = Spot::new(2.0 * margin + (right - left) * scale, 2.0 * margin + (top - bottom) * scale);
    (points.iter().map(spot).collect(), corner)
}

/// The middle of the holes that turn, unless a hole is in the way.
fn knob_spot(cells: &[SceneCell]) -> Option<Spot> {
    let turning: Vec<Spot> = cells.iter().filter(|cell| cell.next.is_some()).map(|cell| cell.spot).collect();
    if turning.is_empty() {
        return None;
    }
    let mean = |value: fn(&Spot) -> f64| turning.iter().map(value).sum::<f64>() / turning.len() as f64;
    let centre = Spot::new(mean(|spot| spot.x), mean(|spot| spot.y));
    cells.iter().all(|cell| cell.spot.distance(centre) > KNOB_ROOM).then_some(centre)
}

fn hept_scene(board: &hept::Board, is_flipped: bool) -> Scene {
    let (spots, corner) = lay_out(board, is_flipped);
    let mut backdrop = vec![Shape::rectangle(style::FIELD, Spot::default(), corner.x, corner.y)];
    let mut labels = Vec::new();
    for (name, holes) in board.lines() {
        let line: Vec<Spot> = holes.iter().filter_map(|&hole| board.place(hole)).map(|place| spots[place]).collect();
        labels.push((line[0].toward(line[1], -LINE_LABEL_GAP), name.to_string()));
        backdrop.push(Shape::through(style::LINE, &line));
    }
    let mut cells = Vec::new();
    for (place, hole) in board.holes().iter().enumerate() {
        let next = Some(board.after_knob(place)).filter(|&next| next != place);
        backdrop.push(match next {
            Some(_) => Shape::circle(style::TURNING_HOLE, spots[place], 15.0),
            None => Shape::rectangle(style::FIXED_HOLE, spots[place].plus(-12.0, -12.0), 24.0, 24.0),
        });
        cells.push(SceneCell { spot: spots[place], name: hole.to_string(), next });
    }
    let notch = board.cycles().next().map_or(0.0, |cycle| 360.0 / cycle.len() as f64);
    Scene { width: corner.x, height: corner.y, knob: knob_spot(&cells), cells, labels, notch, is_tafl: false, backdrop }
}

impl Scene {
    /// A flipped scene is seen from the other side of the table.
    pub fn new(board: &Snapshot, is_flipped: bool) -> Scene {
        match board {
            Snapshot::Tafl(rules, _) => tafl_scene(rules, is_flipped),
            Snapshot::Hept(board, _) => hept_scene(board, is_flipped),
        }
    }

    pub(super) fn label_shapes(&self) -> impl Iterator<Item = Shape> {
        self.labels.iter().map(|(spot, text)| Shape::text(style::LABEL, spot.plus(0.0, 5.0), text))
    }
}

/// The letter of the piece in each of the scene's cells.
pub(in crate::report) fn letters(board: &Snapshot) -> String {
    match board {
        Snapshot::Tafl(_, position) => {
            Square::all(position.size()).map(|square| position.get(square).map_or(EMPTY, tafl::Piece::letter)).collect()
        }
        Snapshot::Hept(_, position) => position.pegs().iter().map(|peg| peg.map_or(EMPTY, peg_letter)).collect(),
    }
}

pub(super) fn peg_letter(side: Side) -> char {
    match side {
        Side::Black => 'b',
        Side::White => 'w',
    }
}

/// The scene's cells for those of the points that are on the board.
pub(in crate::report) fn cells_of(board: &Snapshot, points: &[Point]) -> Vec<usize> {
    points.iter().filter_map(|&point| cell_of(board, point)).collect()
}

pub(in crate::report) fn cell_of(board: &Snapshot, point: Point) -> Option<usize> {
    match (board, point) {
        (Snapshot::Tafl(rules, _), Point::Square(square)) if square.is_on(rules.size()) => {
            Some(square.index_on(rules.size()))
        }
        (Snapshot::Hept(board, _), Point::Hole(hole)) => board.place(hole),
        _ => None,
    }
}
