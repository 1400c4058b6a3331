//! Sums up a corpus: results, endings, lengths, openings, players and repeats.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::GameFacts;
use super::opening_tree::OpeningTree;
use super::standings::{Entrant, Roster};
use super::summary::{Band, GamePlace, Lengths, OpeningSummary, Player, Repeat, Results, Summary, VariantSummary};
use crate::game::Move;
use crate::{GameResult, Side};

/// So many bands cover nine games in ten, and one more takes the rest.
const BANDS: usize = 8;
/// A band's width is a multiple of this.
const BAND_STEP: usize = 5;

// The memory that each of these takes until the report is written, beside its text.
const BYTES_A_GAME: usize = 170;
const BYTES_A_REPEAT: usize = 600;
const BYTES_A_PLAYER: usize = 200;
const BYTES_AN_OPENING: usize = 400;
const BYTES_A_MOVE: usize = 32;
const BYTES_A_BRANCH: usize = 1000;
const BYTES_A_VARIANT: usize = 6000;

/// How many games have each length.
#[derive(Default)]
struct LengthCounts(BTreeMap<usize, u64>);

impl LengthCounts {
    fn plies(&self) -> u64 {
        self.0.iter().map(|(&length, games)| length as u64 * games).sum()
    }

    /// The length of the game that has `rank` games before it, the shortest first.
    fn nth(&self, rank: u64) -> usize {
        let mut seen = 0;
        for (&length, &games) in &self.0 {
            seen += games;
            if seen > rank {
                return length;
            }
        }
        0
    }

    fn summary(&self, games: u64) -> Lengths {
        let (shortest, longest) = (self.nth(0), self.nth(games - 1));
        let width = self.nth(games * 9 / 10).div_ceil(BANDS * BAND_STEP).max(1) * BAND_STEP;
        let mut bands = Vec::new();
        for index in (shortest / width).min(BANDS)..=(longest / width).min(BANDS) {
            let from = index * width;
            let to = if index == BANDS { longest } else { from + width - 1 };
            bands.push(Band { from, to, games: self.0.range(from..=to).map(|(_, games)| games).sum() });
        }
        Lengths {
            shortest,
            median: (self.nth((games - 1) / 2) + self.nth(games / 2)) as f64 / 2.0,
            mean: self.plies() as f64 / games as f64,
            longest,
            bands,
        }
    }
}

#[derive(Default)]
struct VariantSums {
    valid: u64,
    results: Results,
    endings: BTreeMap<&'static str, u64>,
    lengths: LengthCounts,
    captures: u64,
    alignments: u64,
    openings: HashMap<Vec<Move>, Results>,
    tree: OpeningTree,
    first_places: HashMap<u128, GamePlace>,
    repeats: HashMap<u128, Repeat>,
}

impl VariantSums {
    /// Says how much more memory the sums take.
    fn add(&mut self, game: GameFacts) -> usize {
        let mut bytes = if self.results.games() == 0 { BYTES_A_VARIANT + 4 * game.variant.len() } else { 0 };
        let result = game.result_by_side();
        self.valid += u64::from(game.is_valid);
        self.results.add(result);
        *self.endings.entry(game.ending).or_default() += 1;
        *self.lengths.0.entry(game.plies).or_default() += 1;
        self.captures += game.captures as u64;
        self.alignments += game.alignments as u64;
        if let Some(opening) = game.opening {
            if !self.openings.contains_key(&opening) {
                bytes += BYTES_AN_OPENING + BYTES_A_MOVE * opening.len();
            }
            self.openings.entry(opening).or_default().add(result);
        }
        if let Some(branch) = &game.branch {
            bytes += BYTES_A_BRANCH * self.tree.add(branch, result);
        }

        let Some(key) = game.key else { return bytes };
        match self.first_places.entry(key) {
            Entry::Vacant(entry) => bytes += BYTES_A_GAME + entry.insert(game.place).file.len(),
            Entry::Occupied(first) => {
                let (variant, plies, second) = (game.variant, game.plies, game.place);
                let new = || {
                    bytes += BYTES_A_REPEAT + variant.len() + first.get().file.len() + second.file.len();
                    Repeat { variant, plies, games: 1, first: first.get().clone(), second }
                };
                self.repeats.entry(key).or_insert_with(new).games += 1;
            }
        }
        bytes
    }

    fn summary(self, variant: String, top: usize) -> VariantSummary {
        let mut openings = Vec::new();
        for (moves, results) in self.openings {
            let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
            openings.push(OpeningSummary { moves: moves.join(" "), games: results.games(), results });
        }
        openings.sort_by(|one, other| (other.games, &one.moves).cmp(&(one.games, &other.moves)));
        openings.truncate(top);

        let games = self.results.games();
        VariantSummary {
            variant,
            games,
            valid: self.valid,
            plies: self.lengths.plies(),
            results: self.results,
            black_share: self.results.black_share(),
            endings: self.endings,
            lengths: self.lengths.summary(games),
            captures: self.captures,
            alignments: self.alignments,
            openings,
            tree: self.tree.summary(None, top),
        }
    }
}

#[derive(Default)]
pub(crate) struct Stats {
    results: Results,
    variants: BTreeMap<String, VariantSums>,
    variant_bytes: usize,
    roster: Roster,
    /// In the order of the roster, and as yet without names.
    players: Vec<Player>,
}

impl Stats {
    fn add_player(&mut self, name: &str, side: Side, game: &GameFacts) {
        let index = self.roster.enter(name);
        self.players.resize_with(self.roster.len(), Player::default);
        let player = &mut self.players[index];
        player.games += 1;
        player.as_black += u64::from(side == Side::Black && game.knows_sides);
        match game.result {
            Some(GameResult::Win(winner)) if winner == side => player.wins += 1,
            Some(GameResult::Win(_)) => player.losses += 1,
            Some(GameResult::Draw) => player.draws += 1,
            None => player.unknown += 1,
        }
    }

    pub fn add(&mut self, game: GameFacts) {
        self.results.add(game.result_by_side());
        for (side, entrant) in Side::BOTH.into_iter().zip(&game.players) {
            if let Entrant::Player(name) = entrant {
                self.add_player(name, side, &game);
            }
        }
        self.variant_bytes += match self.variants.get_mut(&game.variant) {
            Some(sums) => sums.add(game),
            None => self.variants.entry(game.variant.clone()).or_default().add(game),
        };
    }

    /// About how much memory it takes to report on the games so far.
    pub fn bytes(&self) -> usize {
        self.variant_bytes + self.roster.bytes() + self.players.len() * BYTES_A_PLAYER
    }

    /// Keeps the `top` commonest openings of each variant, and moves of each branch.
    pub fn summary(self, top: usize) -> Summary {
        let (mut variants, mut repeats) = (Vec::new(), Vec::new());
        for (variant, mut sums) in self.variants {
            repeats.extend(std::mem::take(&mut sums.repeats).into_values());
            variants.push(sums.summary(variant, top));
        }
        variants.sort_by_key(|variant| Reverse(variant.games));
        // Short games meet by chance, so the longest repeats say most.
        repeats.sort_by(|one, other| {
            (other.plies, &one.first, &one.second).cmp(&(one.plies, &other.first, &other.second))
        });

        let mut players = self.players;
        for (index, player) in players.iter_mut().enumerate() {
            player.name = self.roster.name(index).to_owned();
        }
        players.sort_by(|one, other| (other.games, &one.name).cmp(&(one.games, &other.name)));
        Summary {
            games: self.results.games(),
            valid: variants.iter().map(|variant| variant.valid).sum(),
            plies: variants.iter().map(|variant| variant.plies).sum(),
            results: self.results,
            variants,
            players,
            repeated: repeats.iter().map(|repeat| repeat.games - 1).sum(),
            repeats,
        }
    }
}
