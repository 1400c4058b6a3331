//! A Hept board for a terminal, drawn from its coordinates: `b3` is an empty hole, `b3:B` a black peg.

use super::{Marks, Palette};
use crate::Side;
use crate::hept::{Board, Hole, Position};
use crate::referee::Point;
use crate::text::count;

/// A character is about this much taller than wide.
const ASPECT: f64 = 2.2;
const NARROWEST: usize = 52;
const WIDEST: usize = 160;

/// The column and row of each hole's centre.
type Spots = Vec<(usize, usize)>;

/// The smallest drawing in which no two labels touch, if one fits.
fn lay_out(board: &Board, label_width: usize) -> Option<Spots> {
    let points = board.points();
    let [left, right, bottom, top] = board.bounds();
    let extent = (right - left).max(top - bottom);
    (NARROWEST..=WIDEST).step_by(2).find_map(|columns| {
        let scale = columns as f64 / extent;
        let spot = |&(x, y): &(f64, f64)| {
            (((x - left) * scale).round() as usize + label_width / 2, ((top - y) * scale / ASPECT).round() as usize)
        };
        let spots: Spots = points.iter().map(spot).collect();
        let are_apart = |one: &(usize, usize), other: &(usize, usize)| {
            one.1.abs_diff(other.1) > 1 || one.0.abs_diff(other.0) > label_width
        };
        spots
            .iter()
            .enumerate()
            .all(|(index, one)| spots[..index].iter().all(|other| are_apart(one, other)))
            .then_some(spots)
    })
}

/// One string for each character's place, with the lines dotted in.
fn canvas(board: &Board, spots: &Spots, label_width: usize, palette: Palette) -> Vec<Vec<String>> {
    let (columns, rows) = spots.iter().fold((0, 0), |most, spot| (spot.0.max(most.0), spot.1.max(most.1)));
    let mut canvas = vec![vec![" ".to_owned(); columns + label_width]; rows + 1];
    for (_, holes) in board.lines() {
        let line: Vec<(f64, f64)> = holes
            .iter()
            .filter_map(|&hole| board.place(hole))
            .map(|place| (spots[place].0 as f64, spots[place].1 as f64))
            .collect();
        for pair in line.windows(2) {
            let (across, down) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let dots = if down.abs() * 4.0 >= across.abs() { down.abs() } else { (across.abs() / 2.0).ceil() };
            for share in (1..dots as usize).map(|dot| dot as f64 / dots) {
                canvas[(pair[0].1 + down * share).round() as usize][(pair[0].0 + across * share).round() as usize] =
                    palette.paint(Palette::DIM, '·');
            }
        }
    }
    canvas
}

pub(super) fn score_line(board: &Board, position: &Position) -> String {
    let side = |side| {
        format!("{side}: {}, {} in hand", count(position.score(side), "alignment"), position.in_hand(side, board))
    };
    format!("{}.  {}.", side(Side::Black), side(Side::White))
}

pub(super) fn draw(board: &Board, position: &Position, marks: &Marks, palette: Palette) -> Vec<String> {
    let label = |(&hole, &peg): (&Hole, &Option<Side>)| {
        let (text, style) = match peg {
            Some(Side::Black) => (format!("{hole}:B"), Palette::BLACK),
            Some(Side::White) => (format!("{hole}:W"), Palette::GOLD.bold()),
            None => (hole.to_string(), anstyle::Style::new()),
        };
        (text.len() + 2, marks.around(Point::Hole(hole), palette.paint(style, text), palette))
    };
    let labels: Vec<(usize, String)> = board.holes().iter().zip(position.pegs()).map(label).collect();
    let label_width = board.holes().iter().map(|hole| hole.to_string().len()).max().unwrap_or(0) + 4;
    let mut lines: Vec<String> = match lay_out(board, label_width) {
        Some(spots) => {
            let mut canvas = canvas(board, &spots, label_width, palette);
            for ((width, label), (column, row)) in labels.into_iter().zip(spots) {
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
