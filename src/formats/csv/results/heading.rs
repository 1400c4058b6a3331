//! What a heading in a table of results says that its column holds.

use crate::Side;
use crate::text::fold;
use crate::words::meaning::*;
use crate::words::{self, Term, has};

/// Beside moves, `tour` is a turn.
const ROUND_WORDS: [&str; 6] = ["round", "rd", "rnd", "ronde", "tour", "manche"];
const FIRST_NAME_WORDS: [&str; 5] = ["prenom", "first name", "firstname", "forename", "given name"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Round,
    Player(Option<Side>),
    /// The first part of a name whose other part is in a player's column.
    FirstName,
    Result,
    Winner,
    Loser,
    /// One side's. They are those of the game, unless another column has its result.
    Points,
    Other,
}

pub(super) fn is_round_word(term: &Term) -> bool {
    ROUND_WORDS.contains(&&*fold(term.text))
}

impl Heading {
    pub fn of(text: &str) -> Heading {
        let text = text.replace(|c: char| c == '_' || c.is_ascii_digit(), " ");
        let terms: Vec<Term> = words::terms(&text).take(8).collect();
        let is_of_player = |term: &Term| term.is(SIDE | PLAYER | OTHER | LETTER | ARTICLE | BY | PUNCTUATION);
        match terms.iter().find_map(Term::side) {
            _ if has(&terms, RESULT) || fold(text.trim_end_matches('.')) == "res" => Heading::Result,
            _ if has(&terms, VICTORY) => Heading::Winner,
            _ if has(&terms, DEFEAT) && !has(&terms, FORFEIT) => Heading::Loser,
            _ if has(&terms, POINTS) && has(&terms, SIDE | LETTER) => Heading::Points,
            None if terms.len() <= 3 && terms.iter().any(is_round_word) => Heading::Round,
            side if has(&terms, SIDE | PLAYER | OTHER) && terms.iter().all(is_of_player) => Heading::Player(side),
            _ => Heading::Other,
        }
    }

    /// Whether a `word` that one blank parts from the `text` before it is another heading. In `Black player` it is not.
    pub fn follows(text: &str, word: &str) -> bool {
        match (Heading::of(text), Heading::of(word)) {
            (Heading::Player(one), Heading::Player(other)) => one.is_some() == other.is_some(),
            (Heading::Player(_), Heading::Other) => word.starts_with(char::is_uppercase) && word.len() > 1,
            (_, next) => next != Heading::Other,
        }
    }
}

pub(super) fn is_of_first_names(heading: &str) -> bool {
    let heading = fold(&heading.replace('_', " ")).into_owned();
    FIRST_NAME_WORDS.iter().any(|words| heading.starts_with(words) || heading.ends_with(words))
}

/// Whether a heading such as `White score` or `Result (W-B)` starts with the second of the `players`, by their headings.
pub(super) fn is_of_second(heading: &str, players: [&str; 2]) -> bool {
    let heading = heading.replace('-', " ");
    let Some(owner) = words::terms(&heading).find(|term| term.is(SIDE | LETTER | NUMBER)) else { return false };
    let names = |player: &str| {
        let is_same = |term: Term| term.side().is_some() && term.side() == owner.side() || term.text == owner.text;
        words::terms(player).any(is_same) || owner.is(LETTER) && player.starts_with(owner.text)
    };
    players.map(names) == [false, true]
}
