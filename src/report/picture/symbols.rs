//! The pieces and the small marks, each drawn about its own centre.

use super::shape::{Shape, Spot};
use super::{style, svg};

const CENTRE: Spot = Spot { x: 0.0, y: 0.0 };
/// Tafl's pieces as a position writes them, and then Hept's pegs.
const PIECE_LETTERS: &str = "tTkKcCnNmMgGbw";

pub(super) fn piece(letter: char) -> Vec<Shape> {
    let is_white = letter.is_ascii_uppercase() || letter == 'w';
    let disc = |radius| Shape::circle(if is_white { style::WHITE_PIECE } else { style::BLACK_PIECE }, CENTRE, radius);
    match letter.to_ascii_uppercase() {
        'T' => vec![disc(16.0)],
        'B' | 'W' => vec![disc(18.0)],
        'K' => vec![disc(18.0), Shape::path(style::CROWN, "M-10 8L-12 -6L-5 -1L0 -11L5 -1L12 -6L10 8z")],
        initial => {
            let ink = if is_white { style::MARK_ON_WHITE } else { style::MARK_ON_BLACK };
            vec![disc(16.0), Shape::text(ink, Spot::new(0.0, 6.0), initial)]
        }
    }
}

/// Over a captured piece.
pub(super) fn strike() -> Vec<Shape> {
    vec![Shape::path(style::STRIKE, "M-11 -11L11 11M11 -11L-11 11")]
}

/// Round an aligned peg.
pub(super) fn aligned() -> Vec<Shape> {
    vec![Shape::circle(style::ALIGNED, CENTRE, 20.0)]
}

/// Round what makes a move wrong.
pub(super) fn fault() -> Vec<Shape> {
    vec![Shape::circle(style::FAULT, CENTRE, 20.0)]
}

/// `degrees` is how far it has been turned, clockwise from upright.
pub(super) fn knob(degrees: f64) -> Vec<Shape> {
    let (across, up) = degrees.to_radians().sin_cos();
    let pointer = [-18.0, 28.0].map(|length| Spot::new(across * length, -up * length));
    vec![Shape::circle(style::DIAL, CENTRE, 38.0), Shape::through(style::POINTER, &pointer)]
}

/// Round a knob that has just been turned.
pub(super) fn sweep() -> Vec<Shape> {
    let arc = Shape::path(style::SWEEP, "M-30 -48A56 56 0 0 1 46 -32");
    vec![arc, Shape::path(style::SWEEP_HEAD, "M56 -16L37 -25L55 -39z")]
}

/// Every symbol as an SVG group with an id, for the page's script to use.
pub(in crate::report) fn definitions() -> String {
    let marks =
        [("strike", strike()), ("aligned", aligned()), ("fault", fault()), ("knob", knob(0.0)), ("sweep", sweep())];
    let marks = marks.map(|(id, shapes)| (id.to_owned(), shapes));
    let pieces = PIECE_LETTERS.chars().map(|letter| (format!("piece-{letter}"), piece(letter)));
    pieces.chain(marks).map(|(id, shapes)| format!("<g id=\"{id}\">\n{}</g>\n", svg::markup(&shapes))).collect()
}
