//! Tags that are written as plain text above the moves, one or several to a line.
//!
//! ```text
//! Variante : brandubh
//! Game 3 - Black: North, White: South
//! ```

use super::tokens::word_starts;
use crate::record::{Ending, Tag, tag};
use crate::text::is_blank;
use crate::words::{self, Meaning};

/// No label of the table has more.
const MOST_WORDS: usize = 2;
/// More than there are labels.
const MOST_PARTS: usize = 16;

/// A known tag's English name, and its value.
pub(super) type Field<'a> = (&'static str, &'a str);

/// A line, cut at its labels.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub known: Vec<Field<'a>>,
    /// The parts that give no tag.
    pub others: Vec<&'a str>,
}

/// Without blanks, and without the stars of Markdown's bold or italic text. A star alone is a result.
fn without_emphasis(text: &str) -> &str {
    let bare = text.trim_matches(|c| is_blank(c) || c == '*');
    if bare.is_empty() { text.trim_matches(is_blank) } else { bare }
}

/// The `Result` tag's value for a statement of one: `white` for `Result: white`, but all of `Loser: Black`.
pub(super) fn result_value(statement: &str, ending: Ending) -> &str {
    let value = statement.split_once(':').map_or(statement, |(_, value)| without_emphasis(value));
    if Ending::of_field(value) == Some(ending) { value } else { statement }
}

/// A known label, a colon, and a value that its tag can have.
pub(super) fn field(text: &str) -> Option<Field<'_>> {
    let (label, value) = text.split_once(':')?;
    let (label, value) = (without_emphasis(label), without_emphasis(value));
    if words::meanings(label).contains(&Meaning::Winner) {
        return Some((tag::RESULT, result_value(text, Ending::of_field(text)?)));
    }
    let name = words::tag_named(label)?;
    // A `Board` can change the game and a `Termination` can follow one, so only real tags give them.
    let is_field = ![tag::BOARD, tag::TERMINATION].contains(&name) && !value.is_empty() && Tag::can_have(name, value);
    is_field.then_some((name, value))
}

/// The rest of a line that is an item of a list.
pub(super) fn without_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(['-', '*', '•', '–'])?.strip_prefix(is_blank).map(str::trim_start)
}

/// The text before a label, without what parts it from that.
fn without_separator(text: &str) -> &str {
    let text = text.trim_end_matches(|c| is_blank(c) || ",;|/-–—*".contains(c));
    match text.rsplit_once(' ') {
        Some((before, last)) if words::meanings(last.trim_end_matches('.')).contains(&Meaning::Versus) => {
            before.trim_end()
        }
        _ => text,
    }
}

/// Where the part of `text` starts that has the `colon` and runs to the end. A label that gives no tag starts one
/// only if it stands well apart, so that `Event: Club cup: final` is whole.
fn start_of_part(text: &str, colon: usize) -> Option<usize> {
    let starts: Vec<usize> = word_starts(&text[..colon]).map(|label| colon - label.len()).collect();
    let mut near = starts[starts.len().saturating_sub(MOST_WORDS)..].iter().copied();
    let is_apart = |&start: &usize| {
        let before = &text[..start];
        let has_gap = before.ends_with("  ") || before.ends_with('\t') || before.trim_end().ends_with([',', ';', '|']);
        has_gap && text[colon + 1..].starts_with(is_blank)
    };
    near.clone().find(|&start| field(&text[start..]).is_some()).or_else(|| near.rfind(is_apart))
}

impl<'a> Fields<'a> {
    /// `None` unless the line starts with a field or has several, since a sentence may well end in `White: …`.
    pub fn of(line: &'a str) -> Option<Fields<'a>> {
        let line = without_bullet(line).unwrap_or(line);
        let (mut parts, mut rest) = (Vec::new(), line);
        for (colon, _) in line.rmatch_indices(':').take(MOST_PARTS) {
            if let Some(start) = (colon < rest.len()).then(|| start_of_part(rest, colon)).flatten() {
                parts.push(&rest[start..]);
                rest = without_separator(&rest[..start]);
            }
        }
        parts.extend(Some(rest).filter(|rest| !rest.is_empty()));

        let mut fields = Fields::default();
        for &part in parts.iter().rev() {
            match field(part) {
                Some(field) => fields.known.push(field),
                None => fields.others.push(part),
            }
        }
        (fields.known.len() > 1 || field(parts.last()?).is_some()).then_some(fields)
    }

    pub fn has(&self, name: &str) -> bool {
        self.known.iter().any(|field| field.0 == name)
    }
}
