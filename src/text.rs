//! Small helpers for quoting and comparing users' text.

use std::borrow::Cow;
use std::fmt;
use std::io;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const EXCERPT_LENGTH: usize = 40;

/// Like `write!` for a number. Reports spell millions of moves, and `write!` costs more than refereeing them.
#[inline(always)]
pub(crate) fn spell_number(number: u32, out: &mut impl fmt::Write) -> fmt::Result {
    let digit = |value: u32| char::from(b'0' + (value % 10) as u8);
    match number {
        ..10 => out.write_char(digit(number)),
        10..100 => out.write_char(digit(number / 10)).and_then(|()| out.write_char(digit(number))),
        _ => write!(out, "{number}"),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text.lines().next().unwrap_or_default(), EXCERPT_LENGTH).into_owned()
}

/// At most `length` characters, and a mark if there were more.
pub(crate) fn shortened(text: &str, length: usize) -> Cow<'_, str> {
    text.char_indices().nth(length).map_or(text.into(), |(cut, _)| format!("{}…", &text[..cut]).into())
}

/// The name that a mistyped `word` most likely stands for.
pub(crate) fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word);
    let distances = names.into_iter().map(|name| (strsim::osa_distance(&word, name), name));
    distances
        .filter(|(distance, name)| *distance <= name.len().div_ceil(3))
        .min_by_key(|entry| entry.0)
        .map(|entry| entry.1)
}

fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// White space within a line, with what cannot be seen. Old editors end a file with Ctrl-Z.
#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || c == '\u{1a}' || is_zero_width(c))
}

/// A letter or a digit, or what [`fold`] drops from among them.
#[inline]
pub(crate) fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && (is_combining_mark(c) || is_zero_width(c))
}

/// The length in bytes of the word that `text` starts with.
#[inline]
pub(crate) fn word_length(text: &str) -> usize {
    match text.bytes().position(|byte| !byte.is_ascii_alphanumeric()) {
        Some(length) if text.as_bytes()[length].is_ascii() => length,
        Some(_) => text.find(|c| !is_word_char(c)).unwrap_or(text.len()),
        None => text.len(),
    }
}

/// What people type for the letters that Unicode does not part into a plain one and an accent.
pub(crate) const PLAIN_LETTERS: [(char, &str); 4] = [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ß', "ss")];

/// Text as it is compared: in lower case, without accents or zero-width characters.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() {
        let letters = text.nfd().filter(|&c| !is_combining_mark(c) && !is_zero_width(c));
        let mut folded = String::with_capacity(text.len());
        for letter in letters.flat_map(char::to_lowercase) {
            match PLAIN_LETTERS.iter().find(|&&(special, _)| special == letter) {
                Some((_, plain)) => folded.push_str(plain),
                None => folded.push(letter),
            }
        }
        folded.into()
    } else if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        text.to_ascii_lowercase().into()
    } else {
        text.into()
    }
}

/// Control characters, and those that reorder or break a line.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// One line of users' text, with escapes for anything that a terminal or GitHub's runner would obey.
#[cfg(feature = "arena")]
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

/// JSON on one line, with escapes too for what a terminal or a CI runner would obey.
pub(crate) fn json_line(value: &impl Serialize) -> io::Result<String> {
    let json = serde_json::to_string(value)?;
    // A fold has no early exit, which lets the compiler test many bytes at once.
    if json.bytes().fold(true, |is_plain, byte| is_plain & (byte < 0x7f) & (byte != b'#')) {
        return Ok(json);
    }
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if is_unsafe(c) || c == '[' && escaped.ends_with("##") {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    Ok(escaped)
}
