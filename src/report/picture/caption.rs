//! The words under a picture.

use super::font;
use super::shape::{Shape, Spot};
use super::style::Style;
use crate::report::safe;
use crate::text::shortened;

const LINE_HEIGHT: f64 = 19.0;
const PADDING: f64 = 8.0;
const MOST_LINES_A_SENTENCE: usize = 3;
/// No more than this could fit.
const LONGEST_SENTENCE: usize = 1000;
/// The font's narrowest letters are about this wide.
const NARROW_LETTER: f64 = 5.5;

/// Lines that are no wider than the picture.
pub(super) struct Caption {
    width: f64,
    lines: Vec<(Style, String)>,
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = textwrap::wrap(text, columns).into_iter().map(String::from).collect();
    if lines.len() > MOST_LINES_A_SENTENCE {
        lines.truncate(MOST_LINES_A_SENTENCE);
        lines[MOST_LINES_A_SENTENCE - 1].push('…');
    }
    lines
}

impl Caption {
    pub fn new(width: f64) -> Caption {
        Caption { width: width - 2.0 * PADDING, lines: Vec::new() }
    }

    pub fn add(&mut self, style: Style, sentence: &str) {
        let sentence = shortened(sentence, LONGEST_SENTENCE);
        let sentence = safe(&sentence);
        let fits = |line: &String| style.text.is_none_or(|kind| font::width(line, kind) <= self.width);
        // Letters differ in width, so the lines are made shorter until all fit.
        let mut columns = (self.width / NARROW_LETTER) as usize;
        let mut lines = wrap(&sentence, columns);
        while columns > 1 && !lines.iter().all(fits) {
            columns -= columns.div_ceil(20);
            lines = wrap(&sentence, columns);
        }
        self.lines.extend(lines.into_iter().map(|line| (style, line)));
    }

    pub fn height(&self) -> f64 {
        self.text_height() + 2.0 * PADDING
    }

    /// Without the padding.
    pub fn text_height(&self) -> f64 {
        self.lines.len() as f64 * LINE_HEIGHT
    }

    pub fn shapes(&self, top: f64) -> Vec<Shape> {
        let mut baseline = top + PADDING / 2.0;
        let mut shapes = Vec::new();
        for (style, line) in &self.lines {
            baseline += LINE_HEIGHT;
            shapes.push(Shape::text(*style, Spot::new(PADDING, baseline), line));
        }
        shapes
    }
}
