//! A tournament's table, in each of its forms.

mod csv;
mod json;
mod sections;

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

pub(crate) use self::csv::write as write_csv;
use super::grid::markdown_text;
use super::{Palette, safe};
use crate::analysis::standings::Standings;
use crate::text::grouped;
use sections::Section;

/// People are shown this many lines of a list, unless they ask for all.
const SHORT_LIST: usize = 20;

/// Where a game of the table is.
#[derive(Clone, Serialize)]
pub(crate) struct GamePlace {
    pub file: Arc<str>,
    /// From 1.
    pub game: u64,
}

impl fmt::Display for GamePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, game {}", self.file, self.game)
    }
}

/// A table, with the place of every game that was added to its tournament.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub standings: &'a Standings,
    pub places: &'a [GamePlace],
}

impl Table<'_> {
    /// `shows_all` lifts the limit on the length of lists.
    pub fn human(self, palette: Palette, shows_all: bool) -> String {
        let mut parts = Vec::new();
        for section in sections::all(self) {
            parts.push(match section {
                Section::Sentence(text) => format!("{}\n", safe(&text)),
                Section::Grid(grid) => grid.for_terminal(palette),
                Section::List(title, items) => {
                    let shown = if shows_all { items.len() } else { items.len().min(SHORT_LIST) };
                    let mut text = palette.paint(Palette::BOLD, title) + "\n";
                    text.extend(items[..shown].iter().map(|item| format!("  {}\n", safe(item))));
                    if shown < items.len() {
                        text += &format!("  and {} more, which --all lists\n", grouped((items.len() - shown) as u64));
                    }
                    text
                }
            });
        }
        parts.join("\n")
    }

    pub fn markdown(self) -> String {
        let mut parts = Vec::new();
        for section in sections::all(self) {
            parts.push(match section {
                Section::Sentence(text) => markdown_text(&text) + "\n",
                Section::Grid(grid) => grid.as_markdown(),
                Section::List(title, items) => {
                    let items: String = items.iter().map(|item| format!("- {}\n", markdown_text(item))).collect();
                    format!("**{title}**\n\n{items}")
                }
            });
        }
        parts.join("\n")
    }

    /// What the reader must be told beside a form that holds only the table.
    pub fn caveats(self) -> Vec<String> {
        let mut lines = Vec::new();
        for section in sections::caveats(self) {
            if let Section::List(title, items) = section {
                lines.extend(items.iter().map(|item| format!("{}: {item}", title.to_lowercase())));
            }
        }
        lines
    }
}
