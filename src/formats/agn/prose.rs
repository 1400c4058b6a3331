//! Tells prose from moves, slips included, so that a comment never swallows a move.

use super::lexer::{self, is_space};
use crate::formats::moves::{blanks, dash, hole};
use crate::record::{Ending, Family, tag};

/// How far past a `;` its meaning is looked for, in bytes.
const NEAR: usize = 120;

fn alphanumerics(input: &[u8]) -> (&[u8], &[u8]) {
    input.split_at(input.iter().take(16).take_while(|byte| byte.is_ascii_alphanumeric()).count())
}

/// What is left of a word that starts with a square of the widest board.
fn after_square(word: &[u8]) -> Option<&[u8]> {
    match word {
        [b'K' | b'k', rest @ ..] if rest.first()?.is_ascii_alphabetic() && rest.get(1)?.is_ascii_digit() => {
            after_square(rest)
        }
        [b'a'..=b's' | b'A'..=b'S', b'0'..=b'9', b'0'..=b'9', rest @ ..]
        | [b'a'..=b's' | b'A'..=b'S', b'0'..=b'9', rest @ ..] => {
            Some(rest).filter(|rest| !rest.first().is_some_and(u8::is_ascii_digit))
        }
        _ => None,
    }
}

fn is_square(word: &[u8]) -> bool {
    after_square(word).is_some_and(|rest| matches!(rest, [] | [b'x' | b'X', ..]))
}

/// `fl`, with a letter typed for a digit.
fn is_misspelt_square(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b's', rest @ ..] if (1..=2).contains(&rest.len()) && rest.iter().all(|byte| b"lIO".contains(byte)))
}

fn starts_like_tafl_move(input: &[u8]) -> bool {
    let (left, rest) = alphanumerics(input);
    let is_joined =
        |rest: &[u8]| after_square(rest.strip_prefix(b"x").or(rest.strip_prefix(b"X")).unwrap_or(rest)).is_some();
    if after_square(left).is_some_and(is_joined) {
        return true;
    }
    let rest = blanks(rest);
    let Ok((rest, _)) = dash(rest) else {
        let (right, _) = alphanumerics(blanks(
            rest.strip_prefix(b"x").or(rest.strip_prefix(b"=")).or(rest.strip_prefix(b"_")).unwrap_or(rest),
        ));
        return is_square(left) && is_square(right);
    };
    let (right, _) = alphanumerics(blanks(rest));
    let is_short = |word: &[u8]| word.len() <= 4;
    is_square(left) && (is_short(right) || right.iter().any(u8::is_ascii_digit))
        || is_square(right) && !left.is_empty() && is_short(left)
        || is_misspelt_square(left) && is_misspelt_square(right)
}

/// A hole or `pass` with the knob or a swap after it: nothing but Hept is written so.
fn starts_like_hept_only(input: &[u8]) -> bool {
    let (word, rest) = alphanumerics(input);
    let has_sign = ["@", "↻", "<>"].iter().any(|sign| blanks(rest).starts_with(sign.as_bytes()));
    has_sign && (word.eq_ignore_ascii_case(b"pass") || is_hole(word))
}

pub(super) fn is_hole(word: &[u8]) -> bool {
    hole(word).is_ok_and(|(rest, _)| rest.is_empty())
}

pub(super) fn starts_like_hept_move(input: &[u8]) -> bool {
    let (word, _) = alphanumerics(input);
    hole(word).is_ok()
        || word.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"pass"))
            && matches!(word.get(4), None | Some(b'x'))
}

pub(crate) fn starts_like_move(text: &str, family: Family) -> bool {
    let input = text.as_bytes();
    starts_like_tafl_move(input)
        || if family == Family::Hept { starts_like_hept_move(input) } else { starts_like_hept_only(input) }
}

fn trim_blanks(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && is_space(c))
}

/// Whether the text after a `;` makes it a separator.
pub(super) fn goes_on_with_moves(text: &str, family: Family) -> bool {
    let text = trim_blanks(text);
    if starts_with_moves(text, family) {
        return true;
    }
    let near = &text[..text.floor_char_boundary(NEAR)];
    let line = near.split('\n').next().unwrap_or_default();
    // Once a line parts its moves so, a slip or a remark among them must not turn the rest into a comment.
    let parts_more = line.split(';').skip(1).any(|after| starts_like_move(trim_blanks(after), family));
    let has_aside = line.starts_with(['{', '('])
        && line
            .rsplit_once(['}', ')'])
            .is_some_and(|(_, after)| word_starts(after).any(|word| starts_like_move(word, family)));
    parts_more || has_aside
}

fn starts_with_moves(text: &str, family: Family) -> bool {
    let ends_line = |rest: &str| rest.is_empty() || rest.starts_with('\n');
    let is_numbered = |rest: &str| {
        lexer::move_number(rest).map(|(rest, _)| trim_blanks(rest)).is_some_and(|rest| {
            starts_like_move(rest, family) || matches!(lexer::ending(rest), Some((_, Ending::Stop(..))))
        })
    };
    // "; white is better" is a remark, and "; white" a result.
    let is_ending = lexer::ending(text).map(|(rest, _)| trim_blanks(rest)).is_some_and(|rest| {
        ends_line(rest)
            || rest.starts_with(['{', '[', ';', '#'])
            || is_numbered(rest)
            || starts_like_move(rest, family)
            || lexer::ending(rest).is_some()
    });
    ends_line(text) || is_ending || is_numbered(text) || starts_like_move(text, family)
}

/// The rest of `text` from each place where a word begins.
pub(super) fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let starts = (0..bytes.len())
        .filter(move |&at| bytes[at].is_ascii_alphanumeric() && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric()));
    starts.map(move |at| &text[at..])
}

/// Three squares or holes running, as in a list of Hept turns.
fn has_run_of_squares(text: &str) -> bool {
    let mut run = 0;
    text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| word.contains(char::is_alphabetic)).any(
        |word| {
            run = if word == "pass" || word.starts_with(char::is_lowercase) && is_square(word.as_bytes()) {
                run + 1
            } else {
                0
            };
            run == 3
        },
    )
}

/// Whether text holds anything like a game, however damaged.
pub(crate) fn holds_games(text: &str, family: Family) -> bool {
    let is_tag = |line: &str| {
        let name = line.trim_start_matches(is_space).strip_prefix('[').and_then(|rest| rest.split_once([' ', '"']));
        name.is_some_and(|(name, rest)| {
            rest.contains('"') && tag::KNOWN.iter().any(|known| known.eq_ignore_ascii_case(name))
        })
    };
    // In running text only a move that stands out counts, not "A4 A5" or a hash such as "e3b0c4".
    let is_move = |word: &str| {
        let (left, rest) = alphanumerics(word.as_bytes());
        let is_joined = after_square(left)
            .and_then(|rest| after_square(rest.strip_prefix(b"x").unwrap_or(rest)))
            .is_some_and(<[u8]>::is_empty);
        starts_like_move(word, Family::Tafl)
            && (is_joined || dash(blanks(rest)).is_ok() || starts_like_hept_only(word.as_bytes()))
    };
    let opens_with_move = |line: &str| match lexer::move_number(line.trim_start()) {
        Some((rest, _)) => starts_like_move(rest.trim_start(), Family::Hept),
        None => starts_like_move(line.trim_start(), family),
    };
    text.lines().any(|line| is_tag(line) || opens_with_move(line) || word_starts(line).any(is_move))
        || has_run_of_squares(text)
}
