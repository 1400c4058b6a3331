//! Tells prose from moves, slips included, so that a title or a comment never swallows a move.

use super::lexer::{self, Lexer, Token, is_space};
use crate::formats::moves::{blanks, dash, hole};
use crate::record::{Ending, Family, side_named, tag};

/// In bytes. A longer line is no title.
pub(super) const LONGEST_TITLE: usize = 1000;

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
    has_sign && (word.eq_ignore_ascii_case(b"pass") || hole(word).is_ok_and(|(rest, _)| rest.is_empty()))
}

fn starts_like_hept_move(input: &[u8]) -> bool {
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
fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let starts = (0..bytes.len())
        .filter(move |&at| bytes[at].is_ascii_alphanumeric() && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric()));
    starts.map(move |at| &text[at..])
}

fn is_date(line: &str) -> bool {
    let (date, time) = line.split_once(' ').unwrap_or((line, ""));
    let parts: Vec<&str> = date.split(['.', '-', '/']).collect();
    let is_number = |part: &&str| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    parts.len() == 3 && parts.iter().all(is_number) && !time.contains(char::is_alphabetic)
}

/// The title that `text`, taken from the start of a line, begins with.
pub(super) fn title(text: &str) -> Option<&str> {
    // Nearly every line starts with a tag or a move.
    let unnumbered = &text.as_bytes()[text.bytes().take(8).take_while(|byte| b"0123456789. ".contains(byte)).count()..];
    if text.starts_with('[') || matches!(unnumbered, [b'a'..=b's', b'1'..=b'9', b'-', b'a'..=b's', b'1'..=b'9', ..]) {
        return None;
    }
    let head = &text.as_bytes()[..text.len().min(LONGEST_TITLE)];
    let length = memchr::memchr(b'\n', head).or((text.len() < LONGEST_TITLE).then_some(text.len()))?;
    let line = text[..length].trim_matches(is_space);
    let is_comment = line.starts_with(['{', ';', '#']) && lexer::move_number(line).is_none();
    // What is left of a damaged tag must not pass as a title.
    if is_comment || line.ends_with("\"]") || word_starts(line).any(|word| starts_like_move(word, Family::Tafl)) {
        return None;
    }
    let is_word = |text: &&str| text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    let words = line.split(|c: char| !c.is_alphabetic()).filter(is_word).count();
    // "Table B3" is a title, and "b3 pas" a line of Hept with a slip.
    let holes: Vec<&str> = word_starts(line).filter(|word| starts_like_hept_move(word.as_bytes())).collect();
    let leads = |hole: &str| !line[..line.len() - hole.len()].contains(char::is_alphabetic);
    let is_hept = match holes[..] {
        [] => false,
        [hole] => words < 3 && (leads(hole) || hole.starts_with(char::is_lowercase)),
        [..] => words <= holes.len() || leads(holes[0]),
    };
    let mut lexer = Lexer::new(line, 0, Family::Tafl);
    let tokens: Vec<Token> = std::iter::from_fn(|| Some(lexer.next().0).filter(|&token| token != Token::End)).collect();
    // A scoresheet's heading: "Black  White".
    let is_heading = matches!(tokens[..], [Token::Ending(one), Token::Ending(other)] if one != other)
        && line.split_whitespace().all(|word| side_named(word).is_some());
    let has_prose = (tokens.contains(&Token::Word) || is_heading)
        && !tokens.iter().any(|token| matches!(token, Token::UnclosedComment | Token::Tag { .. }));
    (is_date(line) || words > 0 && has_prose && !is_hept).then_some(line)
}

/// Whether a title could as well be a game's last line: `Result: White`, or `3. resings`.
pub(super) fn could_end_game(title: &str) -> bool {
    let results = word_starts(title).filter_map(lexer::ending).count();
    let is_numbered = lexer::move_number(title)
        .is_some_and(|(rest, _)| !title[..title.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit()));
    results == 1 || is_numbered && !is_date(title)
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
