//! The board in the FEN of UCI engines: rows between slashes with the top rank first, `a` for an attacker,
//! `d` for a defender and `k` for the king.

use super::{Position, PositionError};
use crate::Side;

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

    /// The FEN that UCI engines read; `None` if there is a piece for which it has no letter.
    ///
    /// ```
    /// use arbitre::Side;
    /// use arbitre::tafl::Position;
    ///
    /// let position: Position = "/T4/5/2K2/5/3t1/".parse()?;
    /// assert_eq!(position.to_fen(Side::White).unwrap(), "3a1/5/2k2/5/d4 d");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_fen(&self, turn: Side) -> Option<String> {
        let mut fen = String::new();
        for sign in self.upside_down().to_string().trim_matches('/').chars() {
            fen.push(if sign.is_alphabetic() { LETTERS.iter().find(|pair| pair.1 == sign)?.0 } else { sign });
        }
        Some(fen + if turn == Side::Black { " a" } else { " d" })
    }
}
