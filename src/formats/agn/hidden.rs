//! Notices text that is kept as a title, a remark or a comment, but is probably part of the game.

use super::lines::Line;
use super::tokens::{Lexer, Token, word_starts};
use crate::formats::moves::{Spelling, knob, likely_square, slip, whole};
use crate::record::{Doubt, Ending, Span, tag};
use crate::text::{excerpt, fold, is_blank};
use crate::words::{self, Meaning};

/// In bytes, with its knob. A pass is the one move that can run into a word and leave no square to be seen.
const LONGEST_PASS: usize = 8;
const HOW_TO_END: &str = "write it like `White wins`, `Black resigns` or `draw`";

fn is_of_result(meaning: Meaning) -> bool {
    use Meaning::{Beats, Draw, Hint, Noun, OnTime, Verb, Won};
    matches!(meaning, Verb(_) | Noun(_) | Beats | Won(_) | Draw | OnTime | Hint | Meaning::Tag(tag::RESULT))
}

/// `resings`, or `wh ite`.
fn is_mistyped_result(text: &str) -> bool {
    let letters = fold(text).replace(|c: char| !c.is_alphabetic(), "");
    let mut known = words::all(|meaning| matches!(meaning, Meaning::Side(_) | Meaning::Terse));
    (4..12).contains(&letters.len()) && known.any(|word| strsim::osa_distance(word, &letters) <= 1)
}

/// `drawGame 2`, where a line end was lost.
fn starts_with_result(text: &str) -> bool {
    let mut capitals = text.match_indices(char::is_uppercase).map(|(at, _)| &text[..at]);
    capitals
        .find(|before| before.ends_with(char::is_lowercase))
        .is_some_and(|before| Ending::of_field(before).is_some())
}

/// Whether text seems to tell how a game ended.
pub(super) fn tells_result(text: &str) -> bool {
    let is_score = |token| matches!(token, Token::Ending(_));
    words::each(text).flatten().any(|&meaning| is_of_result(meaning))
        || !text.contains('*') && Lexer::new(text, 0, Spelling::Tafl).tokens().any(is_score) && !names_both_sides(text)
        || is_mistyped_result(text)
        || starts_with_result(text)
}

fn sides_named(text: &str) -> usize {
    words::each(text).flatten().filter(|meaning| matches!(meaning, Meaning::Side(_))).count()
}

fn names_both_sides(text: &str) -> bool {
    sides_named(text) > 1
}

/// Whether prose directly under so many `moves` may be the game's last line: `North wins`, `White by a mile`, `3. oops`.
pub(super) fn may_end_game(text: &str, moves: usize) -> bool {
    let (first, span) = Lexer::new(text, 0, Spelling::Tafl).next();
    let is_next = |value: u32| value as usize == moves / 2 + 1 || text[span].ends_with(['.', ')']);
    let is_numbered = matches!(first, Token::Number { value: value @ 2.., .. } if is_next(value));
    is_numbered || sides_named(text) == 1 || tells_result(text)
}

/// Whether prose that [may end a game](may_end_game) could as well head the next, as `The lost game` could.
pub(super) fn may_be_title(line: &Line) -> bool {
    line.text.starts_with(char::is_alphabetic) && sides_named(line.text) == 0 && !line.has_result_label()
}

/// The error for words that tell of a result which cannot be read.
pub(super) fn unclear_result(text: &str) -> String {
    format!("`{}` seems to be a result, but which side won cannot be read from it: {HOW_TO_END}", excerpt(text))
}

/// `role` is what the line was taken for.
pub(super) fn squares_in(line: &Line, role: &str) -> Option<Doubt> {
    let is_square = |start: &&str| likely_square(start).is_ok_and(|(rest, _)| !rest.starts_with(char::is_alphanumeric));
    word_starts(line.text).filter(is_square).nth(1)?;
    let message = format!(
        "`{}` is read as a {role}, but it names two squares: write a move as a move, or put a remark in braces",
        excerpt(line.text)
    );
    Some(Doubt::new(line.span(), message))
}

/// For a line below a game that has no result.
pub(super) fn result_in(line: &Line, role: &str) -> Option<Doubt> {
    tells_result(line.text).then(|| {
        let message = format!(
            "`{}` is read as {role}, but may be the result of the game above: {HOW_TO_END} under the moves, or `*` for none",
            excerpt(line.text)
        );
        Doubt::new(line.span(), message).of_layout()
    })
}

/// `span` is the whole comment's.
pub(super) fn in_braces(comment: &str, span: Span) -> Option<Doubt> {
    let is_json = comment.trim_start().starts_with('"') && comment.contains("\":");
    if is_json && word_starts(comment).any(|start| slip(start).is_ok()) {
        return Some(Doubt::new(span, "this is read as a comment, but it seems to be a game in JSON"));
    }
    let start = span.range().start;
    let message = "this comment has another `{` inside it, so its `}` may be lost, and the moves up to there unread";
    comment.contains('{').then(|| Doubt::new(start..start + 1, message))
}

/// Whether the next line seems to have run into a word: `good3. f1-f3`, `goodf1-f3`, `passb3`.
fn has_lost_line_end(text: &str, spelling: Spelling) -> bool {
    let is_glued_at = |(at, _): (usize, &str)| {
        let (before, after) = text.split_at(at);
        let letters = before.chars().rev().take(3).take_while(|c| c.is_alphabetic()).count();
        let numbered = after.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
        // One letter before a square may be the king's, or the sign of a capture.
        letters > 0 && numbered.is_some_and(|rest| slip(rest).is_ok())
            || letters > 2 && text.get(at - 1..).is_some_and(|rest| slip(rest).is_ok())
    };
    text.match_indices(|c: char| c.is_ascii_digit()).any(is_glued_at) || runs_into_game(text, spelling)
}

/// Whether `text` is a move that runs into more of a game: `passb3`, `pass2.`, `passBlack resigns`.
fn runs_into_game(text: &str, spelling: Spelling) -> bool {
    let is_of_game = |token| matches!(token, Token::Move(_) | Token::Number { .. } | Token::Ending(_));
    let mut splits = (1..=LONGEST_PASS).filter_map(|at| text.split_at_checked(at));
    splits.any(|(start, rest)| whole(start, spelling).is_some() && is_of_game(Lexer::new(rest, 0, spelling).next().0))
}

/// The first word of a title that could be a turn of Hept, even with a line end lost beside it.
pub(super) fn turn_in(title: &str) -> Option<&str> {
    let is_turn = |word: &str| {
        let is_hole = likely_square(word).is_ok_and(|(rest, _)| rest.is_empty());
        is_hole || words::meanings(word).contains(&Meaning::Pass) || runs_into_game(word, Spelling::Hept)
    };
    let words = title.split(|c: char| !c.is_alphanumeric());
    words.map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit())).find(|word| is_turn(word))
}

/// For a `;` or `#` comment after a move. `follows_side` says that a side's name stands before it.
pub(super) fn to_line_end(comment: &str, span: Span, spelling: Spelling, follows_side: bool) -> Option<Doubt> {
    // In `b3; a;4`, a stray `;` has broken the move that would have shown the first to be a separator.
    let unbroken = comment.replacen(';', "", 1);
    let text = unbroken.trim_start_matches(|c| is_blank(c) || "xX×".contains(c));
    let is_text = |token: &Token| matches!(token, Token::Move(_) | Token::Slip | Token::Square | Token::Word);
    let first = Lexer::new(text, 0, spelling).tokens().find(is_text);
    let has_move = first.is_some_and(|token| !matches!(token, Token::Word)) || knob(text).is_ok();
    let is_hidden = has_move || has_lost_line_end(text, spelling) || follows_side && tells_result(comment);
    is_hidden.then(|| {
        let message = format!(
            "`{}` is read as a comment, but seems to be part of the game: if it is a remark, put it in braces",
            excerpt(comment.trim())
        );
        Doubt::new(span, message).of_layout()
    })
}
