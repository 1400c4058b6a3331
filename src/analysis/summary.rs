//! A corpus's figures. The field names are the JSON keys of `stats`.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::standings::Z;
use crate::{GameResult, Side};

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Results {
    pub black: u64,
    pub white: u64,
    pub draw: u64,
    pub unknown: u64,
}

/// Black's share of the games with a result, a draw counting half, and its 95% interval.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Results {
    pub(super) fn add(&mut self, result: Option<GameResult>) {
        match result {
            Some(GameResult::Win(Side::Black)) => self.black += 1,
            Some(GameResult::Win(Side::White)) => self.white += 1,
            Some(GameResult::Draw) => self.draw += 1,
            None => self.unknown += 1,
        }
    }

    pub fn by_word(self) -> [(&'static str, u64); 4] {
        [("black", self.black), ("white", self.white), ("draw", self.draw), ("unknown", self.unknown)]
    }

    pub fn games(self) -> u64 {
        self.black + self.white + self.draw + self.unknown
    }

    /// Wilson's score interval, which stays sound for few games and for shares near 0 or 1.
    pub fn black_share(self) -> Option<Share> {
        let games = (self.games() - self.unknown) as f64;
        let share = (self.black as f64 + self.draw as f64 / 2.0) / games;
        let centre = share + Z * Z / (2.0 * games);
        let margin = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let bound = |value: f64| (value / (1.0 + Z * Z / games)).clamp(0.0, 1.0);
        (games > 0.0).then(|| Share { share, low: bound(centre - margin), high: bound(centre + margin) })
    }
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Player {
    pub name: String,
    pub games: u64,
    pub as_black: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// The games that have no result.
    pub unknown: u64,
}

#[derive(Serialize)]
pub(crate) struct Lengths {
    pub shortest: usize,
    pub median: f64,
    pub mean: f64,
    pub longest: usize,
    /// How many games have from each band's first length to its last.
    pub bands: Vec<Band>,
}

#[derive(Serialize)]
pub(crate) struct Band {
    pub from: usize,
    pub to: usize,
    pub games: u64,
}

#[derive(Serialize)]
pub(crate) struct OpeningSummary {
    pub moves: String,
    pub games: u64,
    pub results: Results,
}

/// The games that have come one way through the opening tree.
#[derive(Serialize)]
pub(crate) struct Branch {
    /// The last move of that way; `None` at the root.
    #[serde(rename = "move")]
    pub mv: Option<String>,
    pub games: u64,
    pub results: Results,
    /// The commonest first.
    pub next: Vec<Branch>,
}

#[derive(Serialize)]
pub(crate) struct VariantSummary {
    pub variant: String,
    pub games: u64,
    pub valid: u64,
    pub plies: u64,
    pub results: Results,
    pub black_share: Option<Share>,
    pub endings: BTreeMap<&'static str, u64>,
    pub lengths: Lengths,
    pub captures: u64,
    pub alignments: u64,
    pub openings: Vec<OpeningSummary>,
    pub tree: Branch,
}

/// Where a game is. Programs get it as text, in the same words whatever the language.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GamePlace {
    pub file: Box<str>,
    pub game: u64,
}

impl fmt::Display for GamePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, game {}", self.file, self.game)
    }
}

impl Serialize for GamePlace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A game that occurs more than once, mirror images included.
#[derive(Serialize)]
pub(crate) struct Repeat {
    pub variant: String,
    pub plies: usize,
    pub games: u64,
    pub first: GamePlace,
    pub second: GamePlace,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub games: u64,
    pub valid: u64,
    pub plies: u64,
    pub results: Results,
    pub variants: Vec<VariantSummary>,
    pub players: Vec<Player>,
    /// Games that repeat an earlier one.
    pub repeated: u64,
    pub repeats: Vec<Repeat>,
}
