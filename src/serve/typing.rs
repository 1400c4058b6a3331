//! The ways in which a person might type a change into a game's text, the neatest first.
//!
//! A sheet has any layout, so none of them is sure to be read as meant. `action.rs` tries each on the reader.

use std::ops::Range;

use crate::record::{Declared, Ply, Record, tag};
use crate::referee::Undone;

/// A text in three parts: its body, any `*` that ends it, and the blank lines after that.
fn unfinished(text: &str) -> [&str; 3] {
    let whole = text.trim_end();
    let body = whole.strip_suffix('*').filter(|body| body.ends_with(char::is_whitespace)).unwrap_or(whole).trim_end();
    [body, &whole[body.len()..], &text[whole.len()..]]
}

/// With one more move after those of `record`.
pub(super) fn with_move(text: &str, record: &Record, ply: &Ply) -> Vec<String> {
    let [body, star, rest] = unfinished(text);
    let (plies, number) = (&record.line.plies, record.line.plies.len() / 2 + 1);
    // A move after a remark that `;` begins would change how that remark is read.
    let ends_with_move = plies
        .last()
        .is_some_and(|last| body.get(last.span.range().end..).is_some_and(|after| !after.contains(['\n', ';'])));
    let mut leads = vec![format!("\n{number}. "), "\n".to_owned()];
    if plies.len() % 2 == 1 {
        leads[0] = format!("\n{number}... ");
        leads.splice(0..0, ends_with_move.then(|| " ".to_owned()));
    }
    leads.iter().map(|lead| format!("{body}{lead}{ply}{star}{rest}")).collect()
}

/// With a last line, which takes the place of a `*`.
pub(super) fn with_ending(text: &str, ending: &str) -> Vec<String> {
    let [body, _, rest] = unfinished(text);
    vec![format!("{body}\n{ending}{rest}")]
}

/// With a tag below a text that has no moves, or else above it.
pub(super) fn with_tag(text: &str, record: &Record, name: &str, value: &str) -> Vec<String> {
    let ([body, star, rest], tag) = (unfinished(text), format!("[{name} \"{value}\"]"));
    let below = record.line.plies.is_empty().then(|| format!("{body}\n{tag}{star}{rest}"));
    below.into_iter().chain([format!("{tag}\n{text}")]).collect()
}

/// With `name` where the text names its rules, be that in a tag, a field or a title, or else in a new tag.
pub(super) fn with_rules(text: &str, record: &Record, name: &str) -> Vec<String> {
    const MOST_MENTIONS: usize = 5;
    let mut texts = Vec::new();
    if let Some(old) = record.filled_tag(tag::RULES).or(record.filled_tag(tag::VARIANT)) {
        let (lower_text, old) = (text.to_ascii_lowercase(), old.value.trim().to_ascii_lowercase());
        for (start, _) in lower_text.match_indices(&old).take(MOST_MENTIONS) {
            texts.push([&text[..start], name, &text[start + old.len()..]].concat());
        }
    }
    texts.push(format!("[{} \"{name}\"]\n{text}", tag::VARIANT));
    texts
}

fn rest_of_line(text: &str, at: usize) -> &str {
    text[at..].split('\n').next().unwrap_or_default()
}

/// The `cut` of the last move with the words that lead to it, as in `Ann: places a1`, if its line has no more.
fn with_lead(text: &str, record: &Record, cut: &Range<usize>) -> Option<Range<usize>> {
    let [.., previous, _] = &record.line.plies[..] else { return None };
    let start = text[..cut.start].rfind('\n')?;
    let (lead, [rest, ..]) = (&text[start..cut.start], unfinished(rest_of_line(text, cut.end)));
    let is_alone = previous.span.range().end <= start && !lead.contains(['}', ')']) && rest.is_empty();
    is_alone.then_some(start..cut.end)
}

/// The bytes of a move and of the number before it. Its claims and marks go too, unless a remark stands among them.
fn whole_move(text: &str, ply: &Ply) -> Range<usize> {
    let (span, notes) = (ply.span.range(), ply.notes());
    let before = text[..span.start].trim_end_matches([' ', '\t']);
    let without_sign = before.trim_end_matches(['.', ')']);
    let without_number = without_sign.trim_end_matches(|c: char| c.is_ascii_digit());
    let has_number = without_sign.len() < before.len()
        && without_number.len() < without_sign.len()
        && !without_number.ends_with(char::is_alphanumeric);
    let has_remarks = !notes.comments.is_empty() || !notes.variations.is_empty();
    let end = span.end + if has_remarks { 0 } else { unfinished(rest_of_line(text, span.end))[0].len() };
    (if has_number { without_number.len() } else { span.start })..end
}

/// Without what says how the game ended, and without its last move if that is what is `undone`.
pub(super) fn taken_back(text: &str, record: &Record, undone: Undone) -> Vec<String> {
    let results = record.results.iter().filter(|(result, _)| *result != Declared::Unknown).map(|&(_, span)| span);
    let tags = record.tags.iter().filter(|tag| tag.is_any(&[tag::RESULT, tag::TERMINATION]) && tag.value != "*");
    let spans = results.chain(record.stop.map(|stop| stop.span)).chain(tags.map(|tag| tag.span));
    let last = record.line.plies.last().filter(|_| matches!(undone, Undone::Move(_)));
    let cut = last.map(|last| whole_move(text, last)).map(|cut| with_lead(text, record, &cut).unwrap_or(cut));
    vec![without(text, spans.map(|span| span.range()).chain(cut).collect())]
}

fn without(text: &str, mut cuts: Vec<Range<usize>>) -> String {
    cuts.sort_by_key(|cut| cut.start);
    let (mut kept, mut copied) = (String::new(), 0);
    for cut in cuts {
        let rest = rest_of_line(text, cut.end);
        let before = &text[copied..cut.start.max(copied)];
        // Words that stay keep their line. A mere `!` would become a mark of the move above.
        let is_rest_kept = rest.contains(|c: char| c.is_alphanumeric() || "*{}".contains(c));
        kept += if is_rest_kept { before.trim_end_matches([' ', '\t']) } else { before.trim_end() };
        copied = copied.max(cut.end + if is_rest_kept { 0 } else { rest.len() });
    }
    kept + &text[copied..]
}
