//! Writes a record as canonical AGN: titles, tags, an empty line, a numbered row for each two
//! moves, and the result.

use std::fmt::Write;

use super::sheet::{is_tag_name_char, tag_pair};
use crate::record::{Declared, Ending, FlawKind, Line, Notes, Preface, Record, tag};
use crate::text::{is_blank, spell_number};

/// Starts the last line of a game whose text could not be read, and keeps that game a syntax error.
pub(super) const UNREADABLE: &str = "(unreadable)";
/// Enough for most lines, so that the text seldom has to grow.
const BYTES_A_LINE: usize = 24;

pub(crate) fn write_tag(name: &str, value: &str, out: &mut String) {
    out.push('[');
    out.extend(name.chars().map(|c| if is_tag_name_char(c) { c } else { '_' }));
    *out += " \"";
    for c in value.chars() {
        match c {
            '\\' | '"' => out.extend(['\\', c]),
            '\n' | '\r' => out.push(' '),
            // A curly quote and a bracket would end the value, and a backslash does not escape those.
            ']' if out.ends_with(['”', '“']) => *out += "\u{2060}]",
            c => out.push(c),
        }
    }
    *out += "\"]\n";
}

/// Starts a word: a space, unless a line or a variation has just begun.
fn space(out: &mut String) {
    if !matches!(out.as_bytes().last(), None | Some(b'\n' | b'(')) {
        out.push(' ');
    }
}

fn new_line(out: &mut String) {
    if !out.is_empty() && !out.ends_with('\n') {
        out.push('\n');
    }
}

/// In braces where they can hold it, and else a line at a time.
fn write_comment(comment: &str, out: &mut String) {
    let is_tag_line = |line: &str| tag_pair(line.trim_start_matches(is_blank)).is_ok();
    if comment.contains('\n') && (comment.contains('}') || comment.lines().skip(1).any(is_tag_line)) {
        return comment.lines().for_each(|line| write_comment(line.trim(), out));
    }
    space(out);
    *out += &if comment.contains('}') { format!("# {comment}\n") } else { format!("{{{comment}}}") };
}

fn write_marks(notes: &Notes, out: &mut String) {
    for (index, mark) in notes.marks.iter().enumerate() {
        // Apart from the move, a `#` would start a comment, and a `-` would be no mark.
        if index > 0 || mark != "-" && !mark.chars().all(|sign| "+#!?".contains(sign)) {
            out.push(' ');
        }
        *out += mark;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum RowNumbers {
    Counted,
    /// Renumbering would hide a gap in the numbers.
    AsWritten,
    /// A variation has none.
    Inline,
}

fn write_number((number, is_reply): (u32, bool), out: &mut String) {
    _ = spell_number(number, out);
    *out += if is_reply { "... " } else { ". " };
}

/// `number` and `is_reply` say where in the game's rows their move stands.
fn write_notes(notes: &Notes, number: u32, is_reply: bool, out: &mut String) {
    write_marks(notes, out);
    let mut comments = notes.placed_comments().peekable();
    for (written, variation) in notes.variations.iter().enumerate() {
        while let Some((comment, _)) = comments.next_if(|&(_, follows)| follows <= written) {
            write_comment(comment, out);
        }
        space(out);
        out.push('(');
        write_line(variation, number, is_reply, RowNumbers::Inline, out);
        out.push(')');
    }
    comments.for_each(|(comment, _)| write_comment(comment, out));
}

/// `number` and `is_reply` say where in the game's rows the line begins.
fn write_line(line: &Line, mut number: u32, mut is_reply: bool, rows: RowNumbers, out: &mut String) {
    line.opening.comments.iter().for_each(|comment| write_comment(comment, out));
    for (index, ply) in line.plies.iter().enumerate() {
        let notes = ply.notes();
        if let Some(written) = notes.number {
            (number, is_reply) = written;
        }
        let is_numbered = if rows == RowNumbers::AsWritten { notes.number.is_some() } else { !is_reply || index == 0 };
        if rows != RowNumbers::Inline && (index == 0 || is_numbered && !is_reply) {
            new_line(out);
        }
        space(out);
        if is_numbered {
            write_number((number, is_reply), out);
        }
        _ = ply.spell(out);
        if let Some(notes) = &ply.notes {
            write_notes(notes, number, is_reply, out);
        }
        (number, is_reply) = (number.saturating_add(u32::from(is_reply)), !is_reply);
    }
}

fn write_last_words(record: &Record, out: &mut String) {
    if let Some(stop) = record.stop {
        if let Some(number) = stop.number {
            write_number(number, out);
        }
        _ = write!(out, "{stop}");
    } else if record.results.is_empty() {
        // A title that tells how the game ended counts for nothing once a result stands below it.
        let by_title = record.find_tag(tag::RESULT).filter(|tag| tag.written_name().is_none());
        let stop = by_title.and_then(|tag| Ending::of_field(&tag.value)).filter(|it| matches!(it, Ending::Stop(..)));
        _ = write!(out, "{}", stop.unwrap_or(Ending::Declared(record.declared())));
    }
    // In `Draw (adjourned)` the second word is a remark.
    let is_known = record.results.iter().any(|stated| stated.0 != Declared::Unknown);
    for (result, _) in record.results.iter().filter(|stated| !is_known || stated.0 != Declared::Unknown) {
        space(out);
        _ = write!(out, "{result}");
    }
}

/// Tags that the game before or a field gives are left out: those still give them.
pub(crate) fn write(record: &Record) -> String {
    let mut out = String::with_capacity(BYTES_A_LINE * (record.tags.len() + record.line.plies.len() / 2 + 1));
    for preface in &record.preface {
        match preface {
            Preface::Title(title) => out += title,
            Preface::Comment(comment) => write_comment(comment, &mut out),
        }
        new_line(&mut out);
    }
    for tag in &record.tags {
        if let Some(name) = tag.written_name() {
            write_tag(name, &tag.value, &mut out);
        }
    }
    if !out.is_empty() {
        out.push('\n');
    }
    let has_numbers = || {
        record.stop.is_some_and(|stop| stop.number.is_some())
            || record.line.any_ply(&|ply| ply.notes().number.is_some())
    };
    let has_gap = record.flaws.iter().any(|flaw| flaw.kind == FlawKind::MoveNumber) && has_numbers();
    write_line(&record.line, 1, false, if has_gap { RowNumbers::AsWritten } else { RowNumbers::Counted }, &mut out);
    new_line(&mut out);
    write_last_words(record, &mut out);
    out + "\n"
}

/// The bare list: `f1-f3, d5-d2 *`, a game a line. It is read as AGN.
pub(super) fn write_list(record: &Record) -> String {
    let moves: Vec<String> = record.line.plies.iter().map(ToString::to_string).collect();
    format!("{} {}\n", moves.join(", "), record.declared()).trim_start().to_owned()
}
