//! Who sits on each side of a game: a player, somebody unknown, or nobody.

use crate::record::{Record, is_nobody, tag, without_note};

const UNKNOWN: [&str; 6] = ["nn", "n.n.", "n. n.", "-", "–", "—"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entrant {
    Player(String),
    Unknown,
    /// The other side has a bye.
    Nobody,
}

impl Entrant {
    /// A game with moves was played, so there `Bye` is a name.
    pub fn named(name: &str, has_moves: bool) -> Entrant {
        if !has_moves && is_nobody(name) {
            Entrant::Nobody
        } else if UNKNOWN.iter().any(|word| word.eq_ignore_ascii_case(name)) || name.chars().all(|c| c == '?') {
            Entrant::Unknown
        } else {
            Entrant::Player(without_note(name).into())
        }
    }

    /// Black's and White's.
    pub fn both_of(record: &Record) -> [Entrant; 2] {
        let has_moves = record.moves().len() > 0 || record.is_cut_short();
        let [black, white] = record.players();
        let entrants = [(black, tag::BLACK), (white, tag::WHITE)].map(|(name, side)| {
            let blank = || record.tag(side).unwrap_or_default().trim();
            Entrant::named(name.as_deref().unwrap_or_else(|| blank()), has_moves)
        });
        // Only a player can have a bye.
        let has_player = entrants.iter().any(|entrant| matches!(entrant, Entrant::Player(_)));
        if has_player { entrants } else { [Entrant::Unknown, Entrant::Unknown] }
    }
}
