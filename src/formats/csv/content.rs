//! What a cell looks like.

use crate::formats::agn;
use crate::record::{Ending, Family, Record};

/// A spreadsheet may have made `7` into `7.0` or `7E+00`, or `1000` into `1,000`.
pub(super) fn is_count(cell: &str) -> bool {
    let is_grouped = || cell.chars().all(|c| c.is_ascii_digit() || ".,' \u{a0}\u{202f}".contains(c));
    cell.starts_with(|c: char| c.is_ascii_digit()) && (is_grouped() || cell.parse::<f64>().is_ok())
}

fn unnumbered(cell: &str) -> &str {
    cell.strip_prefix("1.").or(cell.strip_prefix("1)")).unwrap_or(cell).trim_start()
}

/// Whether it starts as a tafl game does, however damaged.
pub(super) fn holds_moves(cell: &str) -> bool {
    let moves = unnumbered(cell);
    agn::starts_like_move(moves, Family::Tafl) || matches!(Ending::of_field(moves), Some(Ending::Stop(_, None)))
}

/// Under a heading that says so, a lone hole is a move too.
pub(super) fn holds_moves_of_either_game(cell: &str) -> bool {
    holds_moves(cell) || agn::starts_like_move(unnumbered(cell), Family::Hept)
}

/// How many moves it has, if it has nothing else. `A1` is more likely a table or a room than a hole.
pub(super) fn count_moves(cell: &str) -> usize {
    let count = |family: Family| {
        let mut record = Record::default();
        agn::read_moves(cell, 0..cell.len(), family.into(), &mut record).ok().map(|()| record.moves().len())
    };
    let as_hept = || count(Family::Hept).filter(|_| !cell.starts_with(char::is_uppercase));
    count(Family::Tafl).or_else(as_hept).unwrap_or(0)
}

pub(super) fn holds_result(cell: &str) -> bool {
    !cell.is_empty() && !holds_moves(cell) && Ending::of_field(cell).is_some()
}
