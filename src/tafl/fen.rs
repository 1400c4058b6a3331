//! The board in the FEN of UCI engines: rows between slashes with the top rank first, `a` for an attacker,
//! `d` for a defender and `k` for the king.

use super::{Position, PositionError};

/// Each letter of a FEN, with ours.
const LETTERS: [(char, char); 3] = [('a', 't'), ('d', 'T'), ('k', 'K')];

impl Position {
    /// `None` if the text has a letter that no FEN has, as each of our own positions does.
    pub(crate) fn from_fen(rows: &str) -> Option<Result<Position, PositionError>> {
        let ours = |sign: char| match LETTERS.iter().find(|pair| pair.0 == sign) {
            Some(pair) => Some(pair.1),
            None => (!sign.is_alphabetic()).then_some(sign),
        };
        let rows: String = rows.chars().map(ours).collect::<Option<_>>()?;
        Some(rows.parse::<Position>().map(|position| position.upside_down()))
    }
}
