//! Rows of cells in columns, for a terminal or as Markdown.

use textwrap::core::display_width;

use super::{Palette, safe};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Right,
}

/// Cells hold users' text as it is. Each form escapes it in its own way.
#[derive(Default)]
pub(super) struct Grid {
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Vec<String>>,
}

/// Text that Markdown shows as it is, in a cell or in a sentence.
pub(super) fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    for c in safe(text).chars() {
        if "\\`*_[]<>|&~$#!@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

impl Grid {
    pub fn column(&mut self, heading: impl Into<String>, align: Align) {
        self.columns.push((heading.into(), align));
    }

    /// The headings and then each row, with every cell escaped and padded to its column's width.
    fn padded(&self, escape: impl Fn(&str) -> String, least_width: usize) -> Vec<Vec<String>> {
        let mut lines: Vec<Vec<String>> = vec![self.columns.iter().map(|(heading, _)| heading.clone()).collect()];
        lines.extend(self.rows.iter().map(|row| row.iter().map(|cell| escape(cell)).collect()));
        for (column, &(_, align)) in self.columns.iter().enumerate() {
            let width = lines.iter().map(|line| display_width(&line[column])).fold(least_width, usize::max);
            for line in &mut lines {
                let cell = &mut line[column];
                let padding = " ".repeat(width - display_width(cell));
                cell.insert_str(if align == Align::Left { cell.len() } else { 0 }, &padding);
            }
        }
        lines
    }

    pub fn for_terminal(&self, palette: Palette) -> String {
        let mut text = String::new();
        for (index, cells) in self.padded(|cell| safe(cell).into_owned(), 0).iter().enumerate() {
            let line = cells.join("  ");
            text += &if index == 0 { palette.paint(Palette::BOLD, line.trim_end()) } else { line.trim_end().into() };
            text.push('\n');
        }
        text
    }

    pub fn as_markdown(&self) -> String {
        let mut lines = self.padded(markdown_text, 3);
        let mut rule = Vec::new();
        for (heading, (_, align)) in lines[0].iter().zip(&self.columns) {
            let end = if *align == Align::Right { ":" } else { "-" };
            rule.push("-".repeat(display_width(heading) - 1) + end);
        }
        lines.insert(1, rule);
        lines.iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
    }
}
