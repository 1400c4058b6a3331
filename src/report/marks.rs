//! What a board for a terminal points out. Brackets mark what is at fault, and parentheses the move.

use anstyle::Style;

use super::Palette;
use crate::game::Point;

#[derive(Default)]
pub(crate) struct Marks {
    pub moved: Vec<Point>,
    pub at_fault: Vec<Point>,
}

impl Marks {
    /// Adds `sign` to a line, between its marks or between spaces.
    pub(super) fn add_cell(&self, line: &mut String, point: Point, style: Style, sign: &str, palette: Palette) {
        let (mark_style, [open, close]) = match point {
            _ if self.at_fault.contains(&point) => (Palette::FAULT, ["[", "]"]),
            _ if self.moved.contains(&point) => (Palette::GOOD, ["(", ")"]),
            _ => (Style::new(), [" ", " "]),
        };
        if palette.is_on {
            line.extend([
                palette.paint(mark_style, open),
                palette.paint(style, sign),
                palette.paint(mark_style, close),
            ]);
        } else {
            line.extend([open, sign, close]);
        }
    }
}
