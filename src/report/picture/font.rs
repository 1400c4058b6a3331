//! Text as outlines. The font, DejaVu Sans, is built in, so that a bitmap is the same on every machine.

use std::sync::LazyLock;

use ttf_parser::{Face, OutlineBuilder};
use zeno::{Command, PathBuilder, Vector};

use super::style::Type;

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|file| Face::parse(file, 0).expect("a built-in font"))
});

/// Writes glyphs along a baseline. A font's y grows upwards, and a picture's downwards.
struct Pen {
    outline: Vec<Command>,
    advance: f32,
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Vector {
        Vector::new(self.advance + x * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.push(Command::MoveTo(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.push(Command::LineTo(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.push(Command::QuadTo(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.push(Command::CurveTo(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.outline.close();
    }
}

/// The outline of a line of text that starts at the origin, and its width. A character that the font lacks is a box.
pub(super) fn set(text: &str, kind: Type) -> (Vec<Command>, f32) {
    let face = &FACES[usize::from(kind.is_bold)];
    let mut pen = Pen { outline: Vec::new(), advance: 0.0, scale: kind.size / f32::from(face.units_per_em()) };
    for character in text.chars() {
        let glyph = face.glyph_index(character).unwrap_or_default();
        face.outline_glyph(glyph, &mut pen);
        pen.advance += f32::from(face.glyph_hor_advance(glyph).unwrap_or_default()) * pen.scale;
    }
    (pen.outline, pen.advance)
}
