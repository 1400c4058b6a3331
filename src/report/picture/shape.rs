//! The few things that a picture is made of.

use serde::Serialize;

use super::style::Style;

/// A place in a picture; y grows downwards.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    /// Rounded, so that it is written briefly.
    pub fn new(x: f64, y: f64) -> Spot {
        Spot { x: (x * 10.0).round() / 10.0, y: (y * 10.0).round() / 10.0 }
    }

    pub fn plus(self, across: f64, down: f64) -> Spot {
        Spot::new(self.x + across, self.y + down)
    }

    pub fn distance(self, other: Spot) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The spot that lies `length` from here, on the way to `other`.
    pub fn toward(self, other: Spot, length: f64) -> Spot {
        let share = length / self.distance(other).max(1.0);
        self.plus((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

pub(super) enum Shape {
    /// `outline` is SVG path data.
    Path { style: Style, outline: String },
    /// `at` is on the baseline.
    Text { style: Style, at: Spot, text: String },
    /// Shapes that are drawn about their own origin, put at a spot.
    Group { class: &'static str, at: Spot, opacity: f32, shapes: Vec<Shape> },
}

impl Shape {
    pub fn path(style: Style, outline: impl Into<String>) -> Shape {
        Shape::Path { style, outline: outline.into() }
    }

    pub fn text(style: Style, at: Spot, text: impl Into<String>) -> Shape {
        Shape::Text { style, at, text: text.into() }
    }

    pub fn group(class: &'static str, at: Spot, shapes: Vec<Shape>) -> Shape {
        Shape::Group { class, at, opacity: 1.0, shapes }
    }

    pub fn circle(style: Style, centre: Spot, radius: f64) -> Shape {
        let (Spot { x, y }, across) = (centre.plus(-radius, 0.0), 2.0 * radius);
        Shape::path(style, format!("M{x} {y}a{radius} {radius} 0 0 1 {across} 0a{radius} {radius} 0 0 1 -{across} 0z"))
    }

    pub fn rectangle(style: Style, corner: Spot, width: f64, height: f64) -> Shape {
        Shape::path(style, format!("M{} {}h{width}v{height}h-{width}z", corner.x, corner.y))
    }

    /// Straight lines from each spot to the next.
    pub fn through(style: Style, spots: &[Spot]) -> Shape {
        let corners: Vec<String> = spots.iter().map(|spot| format!("{} {}", spot.x, spot.y)).collect();
        Shape::path(style, format!("M{}", corners.join("L")))
    }
}
