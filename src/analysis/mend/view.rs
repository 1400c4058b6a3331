//! The board as it is misread from another side.

use std::sync::Arc;

use super::cost::{self, Cost};
use crate::game::{Move, RuleSet};
use crate::hept::{self, Hole, LineId};
use crate::record::Target;

/// As [`Square::mirrored`](crate::tafl::Square::mirrored) numbers them: the half turn, then the two mirrors.
const TAFL_SYMMETRIES: [u8; 3] = [3, 1, 2];
/// A board file may have hundreds.
const MOST_HEPT_VIEWS: usize = 16;

#[derive(Debug)]
pub(super) enum View {
    Tafl {
        size: u8,
        symmetry: u8,
    },
    /// One of the board's symmetries, by its index.
    Hept(Arc<hept::Board>, usize),
}

fn image_of_hole(board: &hept::Board, symmetry: usize, hole: Hole) -> Hole {
    board.place(hole).map_or(hole, |place| board.holes()[board.symmetries()[symmetry][place]])
}

fn image_of_line(board: &hept::Board, symmetry: usize, line: LineId) -> Option<LineId> {
    let image: Vec<Hole> = board.line(line)?.into_iter().map(|hole| image_of_hole(board, symmetry, hole)).collect();
    let (line, _) = board.lines().find(|(_, holes)| image.iter().all(|hole| holes.contains(hole)))?;
    Some(line)
}

impl View {
    pub fn all(rules: &RuleSet) -> Vec<View> {
        match rules {
            RuleSet::Tafl(rules) => TAFL_SYMMETRIES.map(|symmetry| View::Tafl { size: rules.size(), symmetry }).into(),
            // The first symmetry is the identity.
            RuleSet::Hept(board) => {
                let others = 1..board.symmetries().len();
                others.take(MOST_HEPT_VIEWS).map(|symmetry| View::Hept(board.clone(), symmetry)).collect()
            }
        }
    }

    pub fn cost(&self) -> Cost {
        match self {
            View::Tafl { symmetry: 1 | 2, .. } => cost::TURNED + cost::MIRRORED,
            _ => cost::TURNED,
        }
    }

    #[inline]
    pub fn of_move(&self, mv: Move) -> Move {
        match (self, mv) {
            (&View::Tafl { size, symmetry }, Move::Tafl(mv)) => Move::Tafl(mv.mirrored(size, symmetry)),
            (View::Hept(board, symmetry), Move::Hept(mv)) => {
                Move::Hept(hept::Move { action: mv.action.map(|hole| image_of_hole(board, *symmetry, hole)), ..mv })
            }
            _ => mv,
        }
    }

    pub fn of_claim(&self, target: Target) -> Target {
        match (self, target) {
            (&View::Tafl { size, symmetry }, Target::Square(square)) => Target::Square(square.mirrored(size, symmetry)),
            (View::Hept(board, symmetry), Target::Line(line)) => {
                Target::Line(image_of_line(board, *symmetry, line).unwrap_or(line))
            }
            _ => target,
        }
    }
}
