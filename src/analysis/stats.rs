//! Sums up a corpus: results, endings, lengths, openings, players and repeats.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::identity::least_image;
use crate::record::{Move, Record, tag};
use crate::referee::{Settled, Verdict};
use crate::{GameResult, Side};

/// The variant of games whose rules could not be used.
const UNKNOWN: &str = "unknown";

/// What one game adds to the sums. Threads work these out; one [`Stats`] adds them up.
pub(crate) struct GameFacts {
    place: String,
    variant: String,
    is_valid: bool,
    result: Option<GameResult>,
    ending: &'static str,
    plies: usize,
    captures: usize,
    alignments: usize,
    players: [Option<String>; 2],
    opening: Option<String>,
    /// Equal for mirror images.
    key: Option<u128>,
}

impl GameFacts {
    /// `verdict` must have the boards. `place` says where the game is.
    pub fn new(place: String, record: &Record, verdict: &Verdict, opening_plies: usize) -> GameFacts {
        let moves: Vec<Move> = record.moves().collect();
        let image = verdict
            .start
            .as_ref()
            .filter(|_| !moves.is_empty() && !record.is_cut_short())
            .map(|start| least_image(start, &moves));
        let has_opening = verdict.plies >= opening_plies && record.filled_tag(tag::POSITION).is_none();
        let spelt = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        GameFacts {
            place,
            variant: verdict.rules().map_or(UNKNOWN, |rules| rules.name()).into(),
            is_valid: verdict.is_valid(),
            result: verdict.result,
            ending: match (verdict.outcome, verdict.settled) {
                _ if !verdict.is_valid() => "invalid",
                (Some(outcome), _) => outcome.reason.word(),
                (None, Settled::ByResignation) => "resigned",
                (None, Settled::ByTimeout) => "timeout",
                (None, Settled::ByForfeit) => "forfeit",
                (None, Settled::Not) => "unfinished",
                (None, _) => "stated-result",
            },
            plies: verdict.plies,
            captures: verdict.captures,
            alignments: verdict.alignments,
            players: [tag::BLACK, tag::WHITE].map(|side| record.filled_tag(side).map(|tag| tag.value.trim().into())),
            opening: image.as_ref().filter(|_| has_opening).map(|image| spelt(&image.0[..opening_plies])),
            key: image.map(|image| image.1),
        }
    }
}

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
    fn add(&mut self, result: Option<GameResult>) {
        *match result {
            Some(GameResult::Win(Side::Black)) => &mut self.black,
            Some(GameResult::Win(Side::White)) => &mut self.white,
            Some(GameResult::Draw) => &mut self.draw,
            None => &mut self.unknown,
        } += 1;
    }

    pub fn games(self) -> u64 {
        self.black + self.white + self.draw + self.unknown
    }

    /// Wilson's score interval, which stays sound for few games and for shares near 0 or 1.
    pub fn black_share(self) -> Option<Share> {
        const Z: f64 = 1.959_964;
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
pub(crate) struct Opening {
    pub moves: String,
    pub games: u64,
    pub results: Results,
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
    pub openings: Vec<Opening>,
}

/// A game that occurs more than once, mirror images included.
#[derive(Serialize)]
pub(crate) struct Repeat {
    pub variant: String,
    pub plies: usize,
    pub games: u64,
    pub first: String,
    pub second: String,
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

#[derive(Default)]
struct VariantSums {
    valid: u64,
    results: Results,
    endings: BTreeMap<&'static str, u64>,
    lengths: BTreeMap<usize, u64>,
    captures: u64,
    alignments: u64,
    openings: BTreeMap<String, Results>,
    first_places: HashMap<u128, Box<str>>,
    repeats: HashMap<u128, Repeat>,
}

#[derive(Default)]
pub(crate) struct Stats {
    results: Results,
    variants: BTreeMap<String, VariantSums>,
    players: BTreeMap<String, Player>,
}

fn lengths(counts: &BTreeMap<usize, u64>, games: u64, plies: u64) -> Lengths {
    let nth = |rank: u64| {
        let mut seen = 0;
        counts.iter().find(|entry| (seen += entry.1, seen > rank).1).map_or(0, |entry| *entry.0)
    };
    let longest = nth(games - 1);
    // Eight bands cover nine games in ten, and the last takes the rest.
    let width = nth(games * 9 / 10).div_ceil(8 * 5).max(1) * 5;
    let band = |index: usize| {
        let (from, to) = (index * width, if index == 8 { longest } else { (index + 1) * width - 1 });
        Band { from, to, games: counts.range(from..=to).map(|entry| entry.1).sum() }
    };
    Lengths {
        shortest: nth(0),
        median: (nth((games - 1) / 2) + nth(games / 2)) as f64 / 2.0,
        mean: plies as f64 / games as f64,
        longest,
        bands: (nth(0) / width..=(longest / width).min(8)).map(band).collect(),
    }
}

impl Stats {
    pub fn add(&mut self, game: GameFacts) {
        self.results.add(game.result);
        for (side, name) in Side::BOTH.into_iter().zip(game.players).filter_map(|(side, name)| Some((side, name?))) {
            let player = self.players.entry(name.clone()).or_insert_with(|| Player { name, ..Player::default() });
            player.games += 1;
            player.as_black += u64::from(side == Side::Black);
            player.wins += u64::from(game.result == Some(GameResult::Win(side)));
            player.losses += u64::from(game.result == Some(GameResult::Win(!side)));
            player.draws += u64::from(game.result == Some(GameResult::Draw));
        }
        let sums = self.variants.entry(game.variant.clone()).or_default();
        sums.valid += u64::from(game.is_valid);
        sums.results.add(game.result);
        *sums.endings.entry(game.ending).or_default() += 1;
        *sums.lengths.entry(game.plies).or_default() += 1;
        sums.captures += game.captures as u64;
        sums.alignments += game.alignments as u64;
        game.opening.into_iter().for_each(|opening| sums.openings.entry(opening).or_default().add(game.result));
        let Some(key) = game.key else { return };
        match sums.first_places.get(&key) {
            None => _ = sums.first_places.insert(key, game.place.into()),
            Some(first) => {
                let new = || Repeat {
                    variant: game.variant,
                    plies: game.plies,
                    games: 1,
                    first: first.to_string(),
                    second: game.place,
                };
                sums.repeats.entry(key).or_insert_with(new).games += 1;
            }
        }
    }

    /// Keeps the `top` commonest openings of each variant.
    pub fn summary(self, top: usize) -> Summary {
        let (mut variants, mut repeats) = (Vec::new(), Vec::new());
        for (variant, sums) in self.variants {
            let (games, plies) =
                (sums.results.games(), sums.lengths.iter().map(|(&length, games)| length as u64 * games).sum());
            let mut openings: Vec<Opening> = sums
                .openings
                .into_iter()
                .map(|(moves, results)| Opening { moves, games: results.games(), results })
                .collect();
            openings.sort_by_key(|opening| Reverse(opening.games));
            openings.truncate(top);
            repeats.extend(sums.repeats.into_values());
            let VariantSums { valid, results, endings, captures, alignments, .. } = sums;
            let (black_share, lengths) = (results.black_share(), lengths(&sums.lengths, games, plies));
            variants.push(VariantSummary {
                variant,
                games,
                valid,
                plies,
                results,
                black_share,
                endings,
                lengths,
                captures,
                alignments,
                openings,
            });
        }
        variants.sort_by_key(|variant| Reverse(variant.games));
        // Short games meet by chance, so the longest repeats say most.
        repeats.sort_by(|one: &Repeat, other| {
            (other.plies, &one.first, &one.second).cmp(&(one.plies, &other.first, &other.second))
        });
        let mut players: Vec<Player> = self.players.into_values().collect();
        players.sort_by_key(|player| Reverse(player.games));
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
