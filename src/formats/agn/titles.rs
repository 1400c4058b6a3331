//! The lines above a game. A title never swallows a move, nor the end of the game before it.

use std::ops::Range;

use super::lexer::{self, Lexer, Token, is_space};
use super::prose::{is_hole, starts_like_hept_move, starts_like_move, word_starts};
use crate::record::{Family, Span, side_named};

/// In bytes. A longer line is no title.
pub(super) const LONGEST_TITLE: usize = 1000;

/// How the words begin that stand before a result and its colon.
const LABELS: [&str; 5] = ["result", "résultat", "winner", "vainqueur", "gagnant"];
/// How the words begin that tell of a game's end.
const VERBS: [&str; 5] = ["wins", "won", "resign", "abandon", "gagne"];

fn is_date(line: &str) -> bool {
    let (date, time) = line.split_once(' ').unwrap_or((line, ""));
    let parts: Vec<&str> = date.split(['.', '-', '/']).collect();
    let is_number = |part: &&str| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    parts.len() == 3 && parts.iter().all(is_number) && !time.contains(char::is_alphabetic)
}

/// The first line of `text`, if it is a title.
fn title_line(text: &str) -> Option<&str> {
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

pub(crate) fn is_title(text: &str) -> bool {
    !text.contains('\n') && title_line(text).is_some()
}

/// The end of a result that stands alone on the line after `title`, if moves or tags come next.
fn result_below(text: &str, title: Range<usize>) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(title.end + 3 * LONGEST_TITLE)];
    let mut lexer = Lexer::new(text, title.end, Family::Tafl);
    let (Token::Ending(_), result) = lexer.next() else { return None };
    let (next, after) = lexer.next();
    let line_ends = |range: Range<usize>| text[range].matches('\n').count();
    let starts_game = matches!(next, Token::Tag { .. } | Token::Number { .. } | Token::Word)
        && title_line(&text[after.start..]).is_none();
    (line_ends(title.end..result.start) == 1 && line_ends(result.end..after.start) > 0 && starts_game)
        .then_some(result.end)
}

/// The title that `text`, taken from the start of a line, begins with. In `Ann - Bo`, `1-0`, and then
/// the moves, the result is its second line and no game of its own.
pub(super) fn title(text: &str) -> Option<&str> {
    let line = Span::of(title_line(text)?, text).range();
    Some(&text[line.start..result_below(text, line.clone()).unwrap_or(line.end)])
}

fn has_word(line: &str, stems: &[&str]) -> bool {
    line.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

/// Whether a title could as well be the last line of the game above: `Result: White`; or, if it
/// `touches` that game, `Ann wins` or `3. resings`.
pub(super) fn could_end_game(title: &str, touches: bool) -> bool {
    let results = word_starts(title).filter_map(lexer::ending).count();
    let is_labelled = title.split_once(':').is_some_and(|(label, _)| has_word(label, &LABELS));
    let is_numbered = lexer::move_number(title)
        .is_some_and(|(rest, _)| !title[..title.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit()));
    is_labelled || touches && (results == 1 || has_word(title, &VERBS) || is_numbered && !is_date(title))
}

/// The first word of a title that Hept would read as a turn.
pub(super) fn hole_in(title: &str) -> Option<&str> {
    title.split(|c: char| !c.is_alphanumeric()).find(|word| is_hole(word.as_bytes()))
}
