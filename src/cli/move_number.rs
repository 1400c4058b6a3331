//! The value of `--move`: a move as score sheets and findings number it.

use std::str::FromStr;

use crate::Side;

/// `11`, `11b` or `11w`. Each number has two half-moves, and without a side the first is meant.
#[derive(Clone, Copy)]
pub(super) struct MoveNumber {
    number: usize,
    side: Option<Side>,
}

impl MoveNumber {
    /// How many half-moves have been played after it, in a game that `first` starts.
    pub fn plies(self, first: Side) -> usize {
        let through_reply = self.number.saturating_mul(2);
        if self.side == Some(!first) { through_reply } else { through_reply.saturating_sub(1) }
    }
}

impl FromStr for MoveNumber {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<MoveNumber, Self::Err> {
        const FORMS: &str = "write a move number, alone or with b or w for the side: 11, 11b or 11w";
        let (digits, letter) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let side = match letter {
            "" => None,
            "b" | "B" => Some(Side::Black),
            "w" | "W" => Some(Side::White),
            _ => return Err(FORMS),
        };
        Ok(MoveNumber { number: digits.parse().map_err(|_| FORMS)?, side })
    }
}
