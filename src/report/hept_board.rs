//! A Hept board for a terminal, drawn from its coordinates: `b3` is an empty hole, `b3:B` a black peg.

use super::{Marks, Palette};
use crate::Side;
use crate::game::Point;
use crate::hept::{Board, Hole, Position};
use crate::messages::message;

/// A character is about this much taller than wide.
const ASPECT: f64 = 2.2;
const NARROWEST: usize = 52;
const WIDEST: usize = 160;

/// Where a hole's centre is drawn.
#[derive(Clone, Copy)]
struct TextSpot {
    column: usize,
    row: usize,
}

fn labels_touch(spots: &[TextSpot], label_width: usize) -> bool {
    for (index, one) in spots.iter().enumerate() {
        for other in &spots[..index] {
            if one.row.abs_diff(other.row) <= 1 && one.column.abs_diff(other.column) <= label_width {
                return true;
            }
        }
    }
    false
}

/// The smallest drawing in which no two labels touch, if one fits.
fn lay_out(board: &Board, label_width: usize) -> Option<Vec<TextSpot>> {
    let points = board.points();
    let [left, right, bottom, top] = board.bounds();
    let extent = (right - left).max(top - bottom);
    for columns in (NARROWEST..=WIDEST).step_by(2) {
        let scale = columns as f64 / extent;
        let spot = |&(x, y): &(f64, f64)| TextSpot {
            column: ((x - left) * scale).round() as usize + label_width / 2,
            row: ((top - y) * scale / ASPECT).round() as usize,
        };
        let spots: Vec<TextSpot> = points.iter().map(spot).collect();
        if !labels_touch(&spots, label_width) {
            return Some(spots);
        }
    }
    None
}

/// The dots that join two holes: one on each row, or on every other column where the line is flat.
fn dots_between(from: TextSpot, to: TextSpot) -> impl Iterator<Item = TextSpot> {
    let across = to.column as f64 - from.column as f64;
    let down = to.row as f64 - from.row as f64;
    let steps = if down.abs() * 4.0 >= across.abs() { down.abs() } else { (across.abs() / 2.0).ceil() };
    (1..steps as usize).map(move |step| {
        let share = step as f64 / steps;
        TextSpot {
            column: (from.column as f64 + across * share).round() as usize,
            row: (from.row as f64 + down * share).round() as usize,
        }
    })
}

/// One string for each character's place, with the lines dotted in.
fn canvas(board: &Board, spots: &[TextSpot], label_width: usize, palette: Palette) -> Vec<Vec<String>> {
    let columns = spots.iter().map(|spot| spot.column).max().unwrap_or(0);
    let rows = spots.iter().map(|spot| spot.row).max().unwrap_or(0);
    let mut canvas = vec![vec![" ".to_owned(); columns + label_width]; rows + 1];
    for (_, holes) in board.lines() {
        let line: Vec<TextSpot> =
            holes.iter().filter_map(|&hole| board.place(hole)).map(|place| spots[place]).collect();
        for pair in line.windows(2) {
            for dot in dots_between(pair[0], pair[1]) {
                canvas[dot.row][dot.column] = palette.paint(Palette::DIM, '·');
            }
        }
    }
    canvas
}

pub(super) fn score_line(board: &Board, position: &Position) -> String {
    let side = |side: Side| {
        message!(report_hept_score, side, alignments = position.score(side), in_hand = position.in_hand(side, board))
    };
    format!("{}.  {}.", side(Side::Black), side(Side::White))
}

pub(super) fn draw(board: &Board, position: &Position, marks: &Marks, palette: Palette) -> Vec<String> {
    let [black, white] = [message!(report_black_peg), message!(report_light_peg)].map(|letter| letter.to_string());
    let label = |(&hole, &peg): (&Hole, &Option<Side>)| {
        let (text, style) = match peg {
            Some(Side::Black) => (format!("{hole}:{black}"), Palette::BLACK),
            Some(Side::White) => (format!("{hole}:{white}"), Palette::GOLD.bold()),
            None => (hole.to_string(), anstyle::Style::new()),
        };
        let mut cell = String::new();
        marks.add_cell(&mut cell, Point::Hole(hole), style, &text, palette);
        (text.len() + 2, cell)
    };
    let labels: Vec<(usize, String)> = board.holes().iter().zip(position.pegs()).map(label).collect();
    let label_width = board.holes().iter().map(|hole| hole.to_string().len()).max().unwrap_or(0) + 4;
    let mut lines: Vec<String> = match lay_out(board, label_width) {
        Some(spots) => {
            let mut canvas = canvas(board, &spots, label_width, palette);
            for ((width, label), TextSpot { column, row }) in labels.into_iter().zip(spots) {
                let places = &mut canvas[row][column - width / 2..][..width];
                places.fill(String::new());
                places[0] = label;
            }
            canvas.into_iter().map(|row| row.concat()).collect()
        }
        // Holes too close for a drawing are listed.
        None => labels.chunks(10).map(|row| row.iter().map(|label| label.1.as_str()).collect()).collect(),
    };
    lines.push(score_line(board, position));
    lines
}
