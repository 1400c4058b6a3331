//! Users' text in a cell of a `table`: on one line, no formula to a spreadsheet, and the same when it is read back.

use crate::formats::cells::{DELIMITERS, FORMULA_SIGNS};

const LINE_END: &str = "↵";
/// Braces hold a comment, so they cannot hold a plain one.
const CLOSING_BRACE: &str = "｝";

/// Applies `change` wherever a spreadsheet may start a cell. In some countries it cuts rows at `;`, quoted or not.
fn change_starts(text: &str, change: impl Fn(&str, &mut String)) -> String {
    let mut changed = String::with_capacity(text.len());
    for part in text.split_inclusive([';', '\t']) {
        let start = part.trim_start_matches([' ', '"', '\0', '\u{feff}']);
        changed += &part[..part.len() - start.len()];
        change(start, &mut changed);
    }
    changed
}

/// Text that has its own apostrophes there gets one more, so that reading can always take one off.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_SIGNS)
}

pub(crate) fn escaped(text: &str) -> String {
    change_starts(&text.replace('\r', "").replace('\n', LINE_END), |start, out| {
        if is_formula(start) {
            out.push('\'');
        }
        *out += start;
    })
}

/// `cell` is without its outer quotes.
pub(crate) fn unescaped(cell: &str) -> String {
    let text = cell.replace("\"\"", "\"");
    if !text.contains('\'') && !text.contains(LINE_END) {
        return text;
    }
    let text = change_starts(&text, |start, out| {
        *out += start.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(start);
    });
    text.replace(LINE_END, "\n")
}

pub(super) fn escaped_comment(comment: &str) -> String {
    escaped(comment).replace('}', CLOSING_BRACE)
}

pub(super) fn unescaped_comment(comment: &str) -> String {
    unescaped(comment).replace(CLOSING_BRACE, "}")
}

pub(crate) fn quoted(cell: &str) -> String {
    let needs_quotes = DELIMITERS.iter().chain(b"\"").any(|&sign| memchr::memchr(sign, cell.as_bytes()).is_some());
    if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() }
}
