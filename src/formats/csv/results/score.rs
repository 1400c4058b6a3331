//! The result in a table of results: the points of the player named first, and then perhaps the other's.

use crate::record::Forfeit;
use crate::text::fold;
use crate::words;
use crate::words::meaning::*;

#[derive(Clone, Copy)]
pub(super) struct Score {
    /// The first player's, in halves of a point.
    pub halves: u8,
    pub forfeit: Option<Forfeit>,
    /// Only one player's points are written.
    pub is_lone: bool,
}

/// One player's halves of a point, and whether they are marked as unplayed.
fn share(text: &str) -> Option<(u8, bool)> {
    Some(match text {
        "1" | "1.0" | "1,0" => (2, false),
        "½" | "1/2" | "0.5" | "0,5" | ".5" | "=" => (1, false),
        "0" | "0.0" | "0,0" => (0, false),
        "+" | "1f" => (2, true),
        "-" | "0f" | "f" => (0, true),
        _ => return None,
    })
}

/// Each way to cut `text` in two, with a sign between the parts or without.
fn cuts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let at_signs = text.match_indices(['-', ':', '/']).map(|(at, _)| (&text[..at], &text[at + 1..]));
    at_signs.chain(text.split_at_checked(1).filter(|_| ["+-", "-+"].contains(&text)))
}

/// Whether a text is a score with the points of both players.
pub(super) fn is_full_score(text: &str) -> bool {
    Score::read(text).is_some_and(|score| !score.is_lone)
}

impl Score {
    pub fn of_letter(cell: &str, letters: Option<[&str; 3]>) -> Option<Score> {
        let halves = letters?.iter().position(|letter| letter.eq_ignore_ascii_case(cell))? as u8;
        Some(Score { halves, forfeit: None, is_lone: true })
    }

    /// Such as `1-0`, `½`, `0-1 (forfeit)`, `+/-`, `1F-0F` or `0-0`.
    pub fn read(cell: &str) -> Option<Score> {
        let (mut text, mut terms) = (String::new(), words::terms(cell).take(20).peekable());
        while let Some(term) = terms.next() {
            if term.is(DASH) {
                text += &"-".repeat(term.text.chars().count());
            } else if term.is(TO) && terms.peek().is_some_and(|next| share(next.text).is_some()) {
                // `1 à 0`
                text.push('-');
            } else if !term.is(FORFEIT | RESIGNATION | ON_TIME | HOW | OPEN | CLOSE) {
                text += term.text;
            }
        }
        let text = fold(&text).replace(['–', '—'], "-").replace(' ', "");
        let told = Forfeit::told_by(cell);
        let single = |is_marked: bool| told.or(is_marked.then_some(Forfeit::Single));
        // Dashes alone leave the result open, and `F` does not say whose forfeit it is.
        if text.chars().all(|c| c == '-') || text == "f" {
            return None;
        } else if text == "x-x" {
            // French pairing programs write a draw so.
            return Some(Score { halves: 1, forfeit: None, is_lone: false });
        } else if let Some((halves, is_marked)) = share(&text) {
            return Some(Score { halves, forfeit: single(is_marked), is_lone: true });
        }
        let (first, second) = cuts(&text).find_map(|(first, second)| share(first).zip(share(second)))?;
        let forfeit = match first.0 + second.0 {
            0 => Some(Forfeit::Double),
            2 => single(first.1 || second.1),
            _ => return None,
        };
        Some(Score { halves: first.0, forfeit, is_lone: false })
    }
}
