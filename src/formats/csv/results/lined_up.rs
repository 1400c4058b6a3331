//! A table of results that is only lined up with blanks. An empty cell shows only by where the others stand.

use std::ops::Range;

use crate::formats::cells::{LINED_UP, cells};
use crate::record::{Span, limit};

/// In characters from the start of the line.
pub(super) type Place = Range<usize>;

pub(super) fn place_of(cell: &str, line: &str) -> Place {
    let start = line[..Span::of(cell, line).range().start].chars().count();
    start..start + cell.chars().count()
}

/// The cells between runs of blanks, each cut again in front of a word that `starts_cell` after the text before it.
pub(super) fn cut(line: &str, starts_cell: impl Fn(&str, &str) -> bool) -> Vec<&str> {
    let mut row = Vec::new();
    for cell in cells(line, LINED_UP).take(limit::TAGS) {
        let mut start = 0;
        for word in cell.split_whitespace().skip(1) {
            let at = Span::of(word, cell).range().start;
            if starts_cell(&cell[start..at], word) {
                row.push(cell[start..at].trim_end());
                start = at;
            }
        }
        row.push(&cell[start..]);
    }
    row
}

/// A cell for each of the `headings`. `None` if the line does not show which text belongs under which.
pub(super) fn row<'a>(line: &'a str, headings: &[Place]) -> Option<Vec<&'a str>> {
    let wide = cut(line, |_, _| false);
    let found = match wide.len() {
        count if count == headings.len() => wide,
        1 => return Some(cut(line, |_, _| true)).filter(|words| words.len() == headings.len()),
        _ => cut(line, |_, word| headings.iter().any(|heading| heading.start == place_of(word, line).start)),
    };
    if found.len() == headings.len() {
        return Some(found);
    }
    let mut row = Vec::new();
    for cell in found {
        let place = place_of(cell, line);
        let is_above = |heading: &Place| heading.start < place.end && place.start < heading.end;
        let column = headings.iter().position(is_above).filter(|&column| column >= row.len())?;
        (headings.iter().rposition(is_above) == Some(column)).then_some(())?;
        row.resize(column, &cell[..0]);
        row.push(cell);
    }
    Some(row)
}
