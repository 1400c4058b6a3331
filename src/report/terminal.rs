//! Colour for a terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::Severity;
pub(crate) use crate::text::safe;

/// Whether to colour one stream.
#[derive(Clone, Copy, Default)]
pub(crate) struct Palette {
    pub is_on: bool,
}

impl Palette {
    pub const BOLD: Style = Style::new().bold();
    pub const DIM: Style = Style::new().dimmed();
    pub const BLACK: Style = AnsiColor::Cyan.on_default().bold();
    pub const GOLD: Style = AnsiColor::Yellow.on_default();
    pub const FAULT: Style = AnsiColor::BrightRed.on_default().bold();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.is_on { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn severity(self, severity: Severity, text: impl Display) -> String {
        self.paint(if severity == Severity::Error { Palette::FAULT } else { Palette::GOLD.bold() }, text)
    }
}
