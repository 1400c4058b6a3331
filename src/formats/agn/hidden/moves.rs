//! Titles and comments that seem to hold a move.

use super::results::tells_result;
use crate::formats::agn::lines::Line;
use crate::formats::agn::tokens::{Lexer, Token, word_starts};
use crate::formats::moves::{Spelling, knob, likely_square, slip, whole};
use crate::record::{Doubt, Span};
use crate::text::{excerpt, is_blank};
use crate::words::{self, Meaning};

/// In bytes, with its knob. A pass is the one move that can run into a word and leave no square to be seen.
const LONGEST_PASS: usize = 8;

/// `role` is what the line was taken for.
pub(in crate::formats::agn) fn squares_in(line: &Line, role: &str) -> Option<Doubt> {
    let is_square = |start: &&str| likely_square(start).is_ok_and(|(rest, _)| !rest.starts_with(char::is_alphanumeric));
    word_starts(line.text).filter(is_square).nth(1)?;
    let message = format!(
        "`{}` is read as a {role}, but it names two squares: write a move as a move, or put a remark in braces",
        excerpt(line.text)
    );
    Some(Doubt::new(line.span(), message))
}

/// `span` is the whole comment's.
pub(in crate::formats::agn) fn in_braces(comment: &str, span: Span) -> Option<Doubt> {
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
    // A link or a hash may well have two squares in it, but no sign between them.
    let is_joined = |rest| slip(rest).is_ok_and(|(_, word)| word.contains(|c: char| !c.is_alphanumeric()));
    let is_glued_at = |(at, _): (usize, &str)| {
        let (before, after) = text.split_at(at);
        let letters = before.chars().rev().take(3).take_while(|c| c.is_alphabetic()).count();
        let after_number = after.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
        let starts_row = letters > 0 && after_number.is_some_and(|rest| slip(rest).is_ok());
        // One letter before a square may be the king's, or the sign of a capture.
        let starts_move = letters > 2 && text.get(at - 1..).is_some_and(is_joined);
        starts_row || starts_move
    };
    text.match_indices(|c: char| c.is_ascii_digit()).any(is_glued_at) || runs_into_game(text, spelling)
}

/// Whether `text` is a move that runs into more of a game: `passb3`, `pass2.`, `passBlack resigns`.
fn runs_into_game(text: &str, spelling: Spelling) -> bool {
    let is_of_game = |token| matches!(token, Token::Move(_) | Token::Number { .. } | Token::Ending(_));
    let mut splits = (1..=LONGEST_PASS).filter_map(|at| text.split_at_checked(at));
    splits.any(|(start, rest)| whole(start, spelling).is_some() && is_of_game(Lexer::new(rest, 0, spelling).next().0))
}

/// Whether `text` is one word that is nearly a turn of Hept: `pss`, `bb3`.
fn is_mistyped_turn(text: &str) -> bool {
    let word = text.trim().trim_end_matches(['@', '↻']);
    let is_near_hole = word.starts_with(char::is_lowercase) && word.ends_with(|c: char| c.is_ascii_digit());
    let is_near_pass =
        || words::all(|meaning| meaning == Meaning::Pass).any(|pass| strsim::osa_distance(pass, word) <= 1);
    word.len() <= 3 && is_near_hole || word.len() <= LONGEST_PASS && is_near_pass()
}

/// The word of a title that could be a turn of Hept, even with a slip in it or a line end lost beside it.
pub(in crate::formats::agn) fn turn_in(title: &str) -> Option<&str> {
    let is_hole = |word: &str| likely_square(word).is_ok_and(|(rest, _)| rest.is_empty());
    // `Game 2c2` has a hole, and `20h15` has none.
    let is_glued_hole = |word: &str| {
        let end = word.trim_start_matches(char::is_numeric);
        end.len() == 2 && is_hole(end)
    };
    let mut words = title.split(|c: char| !c.is_alphanumeric());
    // A pass is an ordinary word too, unless nothing but the game comes after it.
    let (mut lexer, mut last_word) = (Lexer::new(title, 0, Spelling::Hept), "");
    loop {
        match lexer.next() {
            (Token::End, _) => break,
            (Token::Move(_) | Token::Word, span) => last_word = &title[span],
            _ => {}
        }
    }
    let is_pass = matches!(Lexer::new(last_word, 0, Spelling::Hept).next().0, Token::Move(_));
    let ends_in_turn = is_pass || runs_into_game(last_word, Spelling::Hept) || is_mistyped_turn(title);
    words.find(|word| is_hole(word) || is_glued_hole(word)).or(ends_in_turn.then_some(last_word))
}

/// For a `;` or `#` comment after a move. `follows_side` says that a side's name stands before it.
pub(in crate::formats::agn) fn to_line_end(
    comment: &str,
    span: Span,
    spelling: Spelling,
    follows_side: bool,
) -> Option<Doubt> {
    // In `b3; a;4`, a stray `;` has broken the move that would have shown the first to be a separator.
    let unbroken = comment.replacen(';', "", 1);
    let text = unbroken.trim_start_matches(|c| is_blank(c) || "xX×".contains(c));
    let is_text = |token: &Token| matches!(token, Token::Move(_) | Token::Slip | Token::Square | Token::Word);
    let first = Lexer::new(text, 0, spelling).tokens().find(is_text);
    let has_move = first.is_some_and(|token| !matches!(token, Token::Word))
        || knob(text).is_ok()
        || spelling == Spelling::Hept && is_mistyped_turn(text.trim_end_matches(';'));
    // In `Black;North`, the side may be the label of a player.
    let is_of_side = follows_side && (tells_result(comment) || comment.starts_with(char::is_uppercase));
    (has_move || is_of_side || has_lost_line_end(text, spelling)).then(|| as_comment(comment, span))
}

pub(in crate::formats::agn) fn as_comment(comment: &str, span: Span) -> Doubt {
    let message = format!(
        "`{}` is read as a comment, but seems to be part of the game: if it is a remark, put it in braces",
        excerpt(comment.trim())
    );
    Doubt::new(span, message).of_layout()
}
