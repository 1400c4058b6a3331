//! A move as marks on a scene's cells.

use std::ops::Not;

use serde::Serialize;

use super::scene::peg_letter;
use crate::hept::{Action, Moment};
use crate::record::Move;
use crate::referee::{Effect, Point, Snapshot};

fn cell_of(board: &Snapshot, point: Point) -> Option<usize> {
    match (board, point) {
        (Snapshot::Tafl(rules, _), Point::Square(square)) if square.is_on(rules.size()) => {
            Some(square.index_on(rules.size()))
        }
        (Snapshot::Hept(board, _), Point::Hole(hole)) => board.place(hole),
        _ => None,
    }
}

/// What is drawn over the pieces, by cell.
#[derive(Default, Serialize)]
pub(super) struct Overlay {
    /// The cells that the move names: an arrow if two, a ring if one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<usize>,
    #[serde(skip_serializing_if = "Not::not")]
    pub swap: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub knob: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub illegal: bool,
    /// Captured pieces and aligned pegs, and whether the knob had brought them there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<(usize, char, bool)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aligned: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<usize>,
}

impl Overlay {
    /// `effects` is `None` for a move that was refused.
    pub fn new(board: &Snapshot, mv: Move, effects: Option<&[Effect]>) -> Overlay {
        let cells = |points: Vec<Point>| -> Vec<usize> {
            points.into_iter().filter_map(|point| cell_of(board, point)).collect()
        };
        let mut overlay = Overlay { path: cells(Point::of_move(mv)), illegal: effects.is_none(), ..Overlay::default() };
        overlay.path.dedup();
        if let Move::Hept(mv) = mv {
            (overlay.swap, overlay.knob) = (matches!(mv.action, Action::Swap(..)), mv.knob && effects.is_some());
        }
        for effect in effects.unwrap_or_default() {
            let (letter, by_knob) = match effect {
                Effect::Capture(capture) => (capture.piece.letter(), false),
                Effect::Alignment(five) => {
                    overlay.aligned.push(cells(effect.points()));
                    (peg_letter(five.side), five.when == Moment::Turn)
                }
            };
            overlay.taken.extend(cells(effect.points()).into_iter().map(|cell| (cell, letter, by_knob)));
        }
        overlay
    }

    pub fn add_faults(&mut self, board: &Snapshot, points: &[Point]) {
        self.faults.extend(points.iter().filter_map(|&point| cell_of(board, point)));
    }
}
