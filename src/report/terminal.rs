//! Colour, and keeping users' text from acting on a terminal or a CI runner.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::Severity;
use crate::text::is_unsafe;

/// One line of users' text, with escapes for anything that a terminal or GitHub's runner would obey.
pub(crate) fn safe(text: &str) -> Cow<'_, str> {
    let is_command = text.trim_start().starts_with("::");
    if !is_command && !text.contains(is_unsafe) && !text.contains("##[") {
        return text.into();
    }
    let mut shown = String::from(if is_command { "\\" } else { "" });
    for c in text.chars() {
        match c {
            '[' if shown.ends_with("##") => shown.push_str("\\["),
            c if is_unsafe(c) => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown.into()
}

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
