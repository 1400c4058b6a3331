//! What a cell looks like, by AGN's tokens.

use crate::formats::agn::{Lexer, Token};
use crate::formats::moves::Spelling;
use crate::record::Ending;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Empty,
    Count,
    Moves,
    /// A result, or a word such as `resigned` with its side.
    Ending,
    Text,
}

impl Content {
    pub fn of(cell: &str) -> Content {
        match cell {
            "" => Content::Empty,
            _ if holds_moves(cell) => Content::Moves,
            _ if is_count(cell) => Content::Count,
            _ if Ending::of_field(cell).is_some() => Content::Ending,
            _ => Content::Text,
        }
    }
}

/// A spreadsheet may have made `7` into `7.0` or `7E+00`, or `1000` into `1,000`.
pub(super) fn is_count(cell: &str) -> bool {
    let is_grouped = || cell.chars().all(|c| c.is_ascii_digit() || ".,' \u{a0}\u{202f}".contains(c));
    cell.starts_with(|c: char| c.is_ascii_digit()) && (is_grouped() || cell.parse::<f64>().is_ok())
}

fn starts_game(cell: &str, spelling: Spelling) -> bool {
    let moves = cell.strip_prefix("1.").or(cell.strip_prefix("1)")).unwrap_or(cell).trim_start();
    match Lexer::new(moves, 0, spelling).next() {
        (Token::Move(_) | Token::Slip, span) => span.start == 0,
        (Token::Ending(Ending::Stop(_, None)), span) => span.len() == moves.len(),
        _ => false,
    }
}

/// Whether it starts as a tafl game does, however damaged.
pub(super) fn holds_moves(cell: &str) -> bool {
    starts_game(cell, Spelling::Tafl)
}

/// Under a heading that says so, a lone hole is a move too.
pub(super) fn holds_moves_of_either_game(cell: &str) -> bool {
    holds_moves(cell) || starts_game(cell, Spelling::Hept)
}

/// How many moves it has, if it has nothing else. `A1` is more likely a table or a room than a hole.
pub(super) fn count_moves(cell: &str) -> usize {
    let count = |spelling| {
        Lexer::new(cell, 0, spelling).tokens().try_fold(0, |moves, token| match token {
            Token::Move(_) => Some(moves + 1),
            token => (!token.is_stray()).then_some(moves),
        })
    };
    let as_hept = || count(Spelling::Hept).filter(|_| !cell.starts_with(char::is_uppercase));
    count(Spelling::Tafl).or_else(as_hept).unwrap_or(0)
}

/// Whether a tafl move stands anywhere in it.
pub(super) fn mentions_move(cell: &str) -> bool {
    Lexer::new(cell, 0, Spelling::Tafl).tokens().any(|token| matches!(token, Token::Move(_)))
}
