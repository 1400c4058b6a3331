//! Sums up a corpus: results, endings, lengths, openings, players and repeats.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::GameFacts;
use super::summary::{Band, Lengths, Opening, Player, Repeat, Results, Summary, VariantSummary};
use crate::{GameResult, Side};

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
