//! A board as geometry. The SVG picture and the page both draw it.

use askama::Template;
use serde::Serialize;

use crate::referee::Snapshot;
use crate::tafl::{self, Square, Zone};
use crate::{Side, hept};

/// A square's width; pieces are drawn to suit it.
const SQUARE: f64 = 44.0;
const MARGIN: f64 = 28.0;
/// The least distance between two holes.
const HOLE_SPACING: f64 = 66.0;
const WIDEST: f64 = 2400.0;
const KNOB_ROOM: f64 = 80.0;
pub(super) const EMPTY: char = '.';

#[derive(Clone, Copy, Serialize)]
pub(super) struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub fn new(x: f64, y: f64) -> Spot {
        Spot { x: (x * 10.0).round() / 10.0, y: (y * 10.0).round() / 10.0 }
    }

    pub fn distance(self, other: Spot) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The spot that lies `length` from here, on the way to `other`.
    pub fn toward(self, other: Spot, length: f64) -> Spot {
        let share = length / self.distance(other).max(1.0);
        Spot::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }
}

#[derive(Serialize)]
pub(super) struct Cell {
    #[serde(flatten)]
    pub spot: Spot,
    pub name: String,
    /// The cell whose peg one notch of the knob brings here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<usize>,
    #[serde(skip)]
    class: &'static str,
}

/// What stays the same through a game.
#[derive(Serialize, Template)]
#[template(path = "board.svg")]
pub(super) struct Scene {
    pub width: f64,
    pub height: f64,
    pub cells: Vec<Cell>,
    /// Where the knob is drawn, if there is room.
    pub knob: Option<Spot>,
    /// In degrees, clockwise.
    notch: f64,
    #[serde(rename = "tafl")]
    pub is_tafl: bool,
    #[serde(skip)]
    labels: Vec<(Spot, String)>,
    #[serde(skip)]
    lines: Vec<Vec<Spot>>,
}

fn tafl_scene(rules: &tafl::Rules) -> Scene {
    let size = rules.size();
    let side = f64::from(size) * SQUARE + 2.0 * MARGIN;
    let along = |index: u8| MARGIN + (f64::from(index) + 0.5) * SQUARE;
    let cell = |square: Square| Cell {
        spot: Spot::new(along(square.file()), side - along(square.rank())),
        name: square.to_string(),
        source: None,
        class: match rules.zone(square) {
            Some(Zone::Corner | Zone::Throne) => "gold",
            Some(_) => "camp",
            None => "plain",
        },
    };
    let labels = (0..size).flat_map(|index| {
        let file = (Spot::new(along(index), side - MARGIN / 2.0), char::from(b'a' + index).to_string());
        [file, (Spot::new(MARGIN / 2.0, side - along(index)), (index + 1).to_string())]
    });
    let cells = Square::all(size).map(cell).collect();
    Scene {
        width: side,
        height: side,
        cells,
        knob: None,
        notch: 0.0,
        is_tafl: true,
        labels: labels.collect(),
        lines: Vec::new(),
    }
}

fn hept_scene(board: &hept::Board) -> Scene {
    let points = board.points();
    let gaps = points
        .iter()
        .enumerate()
        .flat_map(|(index, one)| points[..index].iter().map(move |other| (one.0 - other.0).hypot(one.1 - other.1)));
    let [left, right, bottom, top] = board.bounds();
    let scale = (HOLE_SPACING / gaps.fold(f64::INFINITY, f64::min)).min(WIDEST / (right - left).max(top - bottom));
    let margin = 2.0 * MARGIN;
    let spots: Vec<Spot> =
        points.iter().map(|(x, y)| Spot::new(margin + (x - left) * scale, margin + (top - y) * scale)).collect();
    let cell = |(place, hole): (usize, &hept::Hole)| {
        let source = (0..spots.len()).find(|&from| from != place && board.after_knob(from) == place);
        Cell {
            spot: spots[place],
            name: hole.to_string(),
            source,
            class: if source.is_some() { "turning" } else { "fixed" },
        }
    };
    let cells: Vec<Cell> = board.holes().iter().enumerate().map(cell).collect();
    let turning: Vec<Spot> = cells.iter().filter(|cell| cell.source.is_some()).map(|cell| cell.spot).collect();
    let mean = |value: fn(&Spot) -> f64| turning.iter().map(value).sum::<f64>() / turning.len() as f64;
    let centre = Spot::new(mean(|spot| spot.x), mean(|spot| spot.y));
    let lines: Vec<(String, Vec<Spot>)> = board
        .lines()
        .map(|(line, holes)| {
            (line.to_string(), holes.iter().filter_map(|&hole| Some(spots[board.place(hole)?])).collect())
        })
        .collect();
    let size = Spot::new(2.0 * margin + (right - left) * scale, 2.0 * margin + (top - bottom) * scale);
    Scene {
        width: size.x,
        height: size.y,
        knob: Some(centre)
            .filter(|_| !turning.is_empty() && spots.iter().all(|spot| spot.distance(centre) > KNOB_ROOM)),
        notch: board.cycles().next().map_or(0.0, |cycle| 360.0 / cycle.len() as f64),
        is_tafl: false,
        labels: lines.iter().map(|(name, line)| (line[0].toward(line[1], -39.0), name.clone())).collect(),
        lines: lines.into_iter().map(|line| line.1).collect(),
        cells,
    }
}

impl Scene {
    pub fn new(board: &Snapshot) -> Scene {
        match board {
            Snapshot::Tafl(rules, _) => tafl_scene(rules),
            Snapshot::Hept(board, _) => hept_scene(board),
        }
    }
}

/// The letter of the piece in each of the scene's cells.
pub(super) fn letters(board: &Snapshot) -> Vec<char> {
    match board {
        Snapshot::Tafl(_, position) => {
            Square::all(position.size()).map(|square| position.get(square).map_or(EMPTY, tafl::Piece::letter)).collect()
        }
        Snapshot::Hept(_, position) => position.pegs().iter().map(|peg| peg.map_or(EMPTY, peg_letter)).collect(),
    }
}

pub(super) fn peg_letter(side: Side) -> char {
    char::from(side.word().as_bytes()[0])
}
