//! What a board for a terminal points out. Brackets mark what is at fault, and parentheses the move.

use super::Palette;
use crate::game::Point;

#[derive(Default)]
pub(crate) struct Marks {
    pub moved: Vec<Point>,
    pub at_fault: Vec<Point>,
}

impl Marks {
    /// `content` between its marks, or between spaces.
    pub(super) fn around(&self, point: Point, content: String, palette: Palette) -> String {
        let (style, [open, close]) = match point {
            _ if self.at_fault.contains(&point) => (Palette::FAULT, ["[", "]"]),
            _ if self.moved.contains(&point) => (Palette::GOOD, ["(", ")"]),
            _ => return [" ", &content, " "].concat(),
        };
        format!("{}{content}{}", palette.paint(style, open), palette.paint(style, close))
    }
}
