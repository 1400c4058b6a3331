//! Writes a record as canonical AGN: titles, tags, an empty line, a numbered row for each two
//! moves, and the result.

use super::tokens::{is_tag_name_char, tag_pair};
use crate::record::{FlawKind, Line, Notes, Preface, Record};
use crate::text::is_blank;

pub(crate) fn write_tag(name: &str, value: &str, out: &mut String) {
    let name = name.replace(|c| !is_tag_name_char(c), "_");
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ");
    // A curly quote and a bracket would end the value, and a backslash does not escape those.
    let value = value.replace("”]", "”\u{2060}]").replace("“]", "“\u{2060}]");
    *out += &format!("[{name} \"{value}\"]\n");
}

/// Starts a word: a space, unless a line or a variation has just begun.
fn space(out: &mut String) {
    if !out.is_empty() && !out.ends_with(['\n', '(']) {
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
        // Apart from the move, a `#` would start a comment.
        if index > 0 || !mark.chars().all(|sign| "+#!?".contains(sign)) {
            out.push(' ');
        }
        *out += mark;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Rows {
    Counted,
    /// Renumbering would hide a gap in the numbers.
    AsWritten,
    /// A variation has none.
    Inline,
}

fn spelt_number((number, is_reply): (u32, bool)) -> String {
    format!("{number}{} ", if is_reply { "..." } else { "." })
}

/// `number` and `is_reply` say where in the game's rows the line begins.
fn write_line(line: &Line, mut number: u32, mut is_reply: bool, rows: Rows, out: &mut String) {
    line.opening.comments.iter().for_each(|comment| write_comment(comment, out));
    for (index, ply) in line.plies.iter().enumerate() {
        let notes = ply.notes();
        if let Some(written) = notes.number {
            (number, is_reply) = written;
        }
        let is_numbered = if rows == Rows::AsWritten { notes.number.is_some() } else { !is_reply || index == 0 };
        if rows != Rows::Inline && (index == 0 || is_numbered && !is_reply) {
            new_line(out);
        }
        space(out);
        if is_numbered {
            *out += &spelt_number((number, is_reply));
        }
        *out += &ply.to_string();
        write_marks(notes, out);
        let mut comments = notes.placed_comments().peekable();
        for (written, variation) in notes.variations.iter().enumerate() {
            while let Some((comment, _)) = comments.next_if(|&(_, follows)| follows <= written) {
                write_comment(comment, out);
            }
            space(out);
            out.push('(');
            write_line(variation, number, is_reply, Rows::Inline, out);
            out.push(')');
        }
        comments.for_each(|(comment, _)| write_comment(comment, out));
        (number, is_reply) = (number.saturating_add(u32::from(is_reply)), !is_reply);
    }
}

fn last_words(record: &Record) -> Vec<String> {
    let stop = record.stop.map(|stop| format!("{}{stop}", stop.number.map(spelt_number).unwrap_or_default()));
    let mut words: Vec<String> =
        stop.into_iter().chain(record.results.iter().map(|result| result.0.to_string())).collect();
    if words.is_empty() {
        words.push(record.declared().to_string());
    }
    words
}

/// Tags that the game before or a field gives are left out: those still give them.
pub(crate) fn write(record: &Record) -> String {
    let mut out = String::new();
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
    let has_numbers = record.stop.is_some_and(|stop| stop.number.is_some())
        || record.line.any_ply(&|ply| ply.notes().number.is_some());
    let has_gap = has_numbers && record.flaws.iter().any(|flaw| flaw.kind == FlawKind::MoveNumber);
    write_line(&record.line, 1, false, if has_gap { Rows::AsWritten } else { Rows::Counted }, &mut out);
    new_line(&mut out);
    out + &last_words(record).join(" ") + "\n"
}
