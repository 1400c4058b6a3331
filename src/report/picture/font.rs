//! Text as outlines. The font, DejaVu Sans, is built in, so that a bitmap is the same on every machine.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};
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

/// The face for a kind of type, and the size of one of its units.
fn face(kind: Type) -> (&'static Face<'static>, f32) {
    let face = &FACES[usize::from(kind.is_bold)];
    (face, kind.size / f32::from(face.units_per_em()))
}

/// A character's glyph, which is a box if the face lacks it, and its width in the face's units.
fn glyph(face: &Face, character: char) -> (GlyphId, f32) {
    let glyph = face.glyph_index(character).unwrap_or_default();
    (glyph, face.glyph_hor_advance(glyph).unwrap_or_default().into())
}

pub(super) fn width(text: &str, kind: Type) -> f64 {
    let (face, scale) = face(kind);
    text.chars().map(|character| f64::from(glyph(face, character).1 * scale)).sum()
}

/// The outline of a line of text that starts at the origin.
pub(super) fn outline(text: &str, kind: Type) -> Vec<Command> {
    let (face, scale) = face(kind);
    let mut pen = Pen { outline: Vec::new(), advance: 0.0, scale };
    for character in text.chars() {
        let (glyph, width) = glyph(face, character);
        face.outline_glyph(glyph, &mut pen);
        pen.advance += width * scale;
    }
    pen.outline
}
