//! What a heading in a table of results says that its column holds.

use crate::Side;
use crate::text::fold;
use crate::words::meaning::*;
use crate::words::{self, Term, has};

/// Beside moves, `tour` is a turn.
const ROUND_WORDS: [&str; 6] = ["round", "rd", "rnd", "ronde", "tour", "manche"];
const WEEK_WORDS: [&str; 3] = ["week", "semaine", "journee"];
const OPPONENT_WORDS: [&str; 5] = ["contre", "against", "opp", "adv", "vs"];
/// Beside the round, they tell apart two games of the same players.
const DATE_WORDS: [&str; 7] = ["date", "day", "week", "jour", "journee", "semaine", "seance"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Round,
    Player(Option<Side>),
    /// The first part of a name, or a side.
    OfPlayer,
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

pub(super) fn is_week_word(term: &Term) -> bool {
    WEEK_WORDS.contains(&&*fold(term.text))
}

impl Heading {
    pub fn of(text: &str) -> Heading {
        let text = text.replace(|c: char| c == '_' || c.is_ascii_digit(), " ");
        let terms: Vec<Term> = words::terms(&text).take(8).collect();
        let is_of_player = |term: &Term| term.is(SIDE | PLAYER | OTHER | LETTER | ARTICLE | BY | AND | PUNCTUATION);
        match terms.iter().find_map(Term::side) {
            _ if has(&terms, RESULT) || is_one_of(&text, &["res"]) => Heading::Result,
            _ if has(&terms, VICTORY) => Heading::Winner,
            _ if has(&terms, DEFEAT) && !has(&terms, FORFEIT) => Heading::Loser,
            _ if has(&terms, POINTS) && (has(&terms, SIDE | LETTER) || terms.len() == 1) => Heading::Points,
            None if terms.len() <= 3 && terms.iter().any(is_round_word) => Heading::Round,
            side if has(&terms, SIDE | PLAYER | OTHER) && terms.iter().all(is_of_player) => Heading::Player(side),
            _ if is_one_of(&text, &OPPONENT_WORDS) => Heading::Player(None),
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

pub(super) fn places_of(headings: &[Heading], is_wanted: impl Fn(Heading) -> bool) -> Vec<usize> {
    (0..headings.len()).filter(|&index| is_wanted(headings[index])).collect()
}

fn is_one_of(heading: &str, words: &[&str]) -> bool {
    words.contains(&fold(heading).trim_end_matches('.'))
}

pub(super) fn is_of_opponents(heading: &str) -> bool {
    words::mentions(heading, OPPONENT) || is_one_of(heading, &OPPONENT_WORDS)
}

pub(super) fn is_of_dates(heading: &str) -> bool {
    is_one_of(heading, &DATE_WORDS)
}

/// A column that gives the side of each row's first player.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SideColumn {
    index: usize,
    /// What the letter `B` stands for, under a heading that can only be of sides.
    side_of_b: Option<Side>,
}

impl SideColumn {
    pub fn new(index: usize, heading: &str) -> SideColumn {
        let heading = fold(heading);
        let has_word = |words: &[&str]| heading.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word));
        let english = has_word(&["colour", "color", "side"]).then_some(Side::Black);
        SideColumn { index, side_of_b: english.or(has_word(&["couleur", "camp"]).then_some(Side::White)) }
    }

    pub fn is_headed_so(&self) -> bool {
        self.side_of_b.is_some()
    }

    pub fn side_in(&self, row: &[&str]) -> Option<Side> {
        match (*row.get(self.index)?, self.side_of_b) {
            ("B", side) => side,
            ("N" | "A", Some(_)) => Some(Side::Black),
            ("W" | "D", Some(_)) => Some(Side::White),
            (cell, _) => words::side_named(cell),
        }
    }
}

/// Whether a heading such as `White score`, `Opponent's score` or `Result (W-B)` starts with the second of the `players`, by their headings.
pub(super) fn is_of_second(heading: &str, players: [&str; 2]) -> bool {
    let is_of_both =
        words::terms(heading).any(|term| term.is(PLAYER | VERSUS | AGAINST | DASH | OPEN) && !term.is(OPPONENT));
    if is_of_opponents(heading) && is_of_opponents(players[1]) && !is_of_both {
        return true;
    }
    let heading = heading.replace('-', " ");
    let Some(owner) = words::terms(&heading).find(|term| term.is(SIDE | LETTER | NUMBER)) else { return false };
    let names = |player: &str| {
        let is_same = |term: Term| term.side().is_some() && term.side() == owner.side() || term.text == owner.text;
        words::terms(player).any(is_same) || owner.is(LETTER) && player.starts_with(owner.text)
    };
    players.map(names) == [false, true]
}
