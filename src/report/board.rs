//! A board for a terminal.

use std::fmt::Write;

use anstyle::Style;

use super::{Marks, Palette, hept_board};
use crate::Side;
use crate::game::{Point, Snapshot};
use crate::tafl::{Kind, Position, Rules, Square, Zone};

/// A sign between its marks.
const CELL_WIDTH: usize = 3;

fn square_sign(rules: &Rules, position: &Position, square: Square) -> (Style, char) {
    match (position.get(square), rules.zone(square)) {
        (Some(piece), _) if piece.kind == Kind::King => (Palette::GOLD.bold(), piece.letter()),
        (Some(piece), _) if piece.side == Side::Black => (Palette::BLACK, piece.letter()),
        (Some(piece), _) => (Palette::BOLD, piece.letter()),
        (None, Some(Zone::Corner | Zone::Throne)) => (Palette::GOLD, '#'),
        (None, Some(_)) => (Palette::GOLD, '+'),
        (None, None) => (Palette::DIM, '.'),
    }
}

fn tafl(rules: &Rules, position: &Position, marks: &Marks, palette: Palette) -> Vec<String> {
    let size = position.size();
    let row = |rank: u8| {
        let mut line = String::with_capacity(CELL_WIDTH * usize::from(size + 1));
        _ = write!(line, "{:>2} ", rank + 1);
        for square in (0..size).map(|file| Square::at(file, rank)) {
            let (style, sign) = square_sign(rules, position, square);
            marks.add_cell(&mut line, Point::Square(square), style, sign.encode_utf8(&mut [0; 4]), palette);
        }
        line
    };
    let files: String = (0..size).flat_map(|file| [' ', char::from(b'a' + file), ' ']).collect();
    (0..size).rev().map(row).chain([format!("   {files}")]).collect()
}

/// The board's lines, each ending in `\n` and starting with `indent`.
pub(crate) fn draw_board(board: &Snapshot, marks: &Marks, palette: Palette, indent: &str) -> String {
    let lines = match board {
        Snapshot::Tafl(rules, position) => tafl(rules, position, marks, palette),
        Snapshot::Hept(board, position) => hept_board::draw(board, position, marks, palette),
    };
    let mut text = String::new();
    for line in lines.iter().map(|line| line.trim_end()) {
        text.extend([if line.is_empty() { "" } else { indent }, line, "\n"]);
    }
    text
}
