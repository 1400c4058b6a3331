//! Ratings on Elo's scale, from the fit of all results at once.

use std::collections::BTreeMap;

use super::fit::{self, ELO, Pairing};
use super::tournament::EnteredGame;
use super::{Advantage, Estimate, Rating, Tally};
use crate::analysis::linked;

/// Standard deviations to either side of a 95% interval.
pub(crate) const Z: f64 = 1.959_964;

const AVERAGE: f64 = 1500.0;

/// Players are known by their rows in the table.
pub(super) struct Rated {
    pub strengths: Vec<Estimate>,
    /// From 0, in the order of each group's best player.
    pub groups: Vec<usize>,
    pub advantages: Vec<Advantage>,
}

/// The figure for a perfect score would come from the prior and not from the games, so it is withheld.
pub(super) fn bounded(estimate: Estimate, games: Tally) -> Rating {
    if games.played() == 0 {
        Rating::Unplayed
    } else if games.won == games.played() {
        Rating::WonAll
    } else if games.lost == games.played() {
        Rating::LostAll
    } else {
        Rating::Fitted(estimate)
    }
}

/// Numbers the sets of players that a chain of games joins.
fn groups(players: usize, pairings: &[Pairing]) -> Vec<usize> {
    linked::sets(players, pairings.iter().map(|pairing| [pairing.black, pairing.white]))
}

/// A player without a rated game has no rating to compare, and so makes no group.
fn without_lone_players(groups: &[usize]) -> Vec<usize> {
    let mut sizes = vec![0; groups.len()];
    groups.iter().for_each(|&group| sizes[group] += 1);
    let kept: Vec<usize> = (0..sizes.len()).filter(|&group| sizes[group] > 1).collect();
    groups.iter().map(|group| kept.binary_search(group).unwrap_or(0)).collect()
}

fn in_elo(log_odds: f64, variance: f64, centre: f64) -> Estimate {
    Estimate { value: centre + ELO * log_odds, margin: Z * ELO * variance.sqrt() }
}

/// `rows` gives the row of each player of the roster, and `players` is the number of rows.
pub(super) fn rate(entries: &[EnteredGame], rows: &[usize], players: usize) -> Rated {
    // The games whose sides are not known are under `None`.
    let mut variants: BTreeMap<Option<&str>, BTreeMap<[usize; 2], Tally>> = BTreeMap::new();
    for entry in entries.iter().filter(|entry| !entry.is_bye() && !entry.account.is_forfeit) {
        if let Some([black, _]) = entry.marks() {
            let tallies = variants.entry(entry.account.knows_sides.then_some(&entry.occasion.variant)).or_default();
            tallies.entry(entry.players.map(|player| rows[player])).or_default().add(black, entry.times);
        }
    }
    // The terms of the fit are the players, and after them the variants.
    let mut pairings = Vec::new();
    for (variant, (name, tallies)) in (players..).zip(&variants) {
        for (&[black, white], tally) in tallies {
            let (games, points) = (tally.played() as f64, tally.points());
            if name.is_some() {
                pairings.push(Pairing { black, white, variant, games, points });
            } else {
                // Half a game on each side gives neither an advantage.
                let (games, points) = (games / 2.0, points / 2.0);
                pairings.push(Pairing { black, white, variant, games, points });
                pairings.push(Pairing { black: white, white: black, variant, games, points: games - points });
            }
        }
    }
    let groups = groups(players, &pairings);
    let fitted = fit::fit(players + variants.len(), &pairings, &groups);

    let mut advantages = Vec::new();
    for ((variant, tallies), term) in variants.iter().zip(&fitted[players..]) {
        let Some(variant) = variant else { continue };
        let mut games = Tally::default();
        for tally in tallies.values() {
            games =
                Tally { won: games.won + tally.won, drawn: games.drawn + tally.drawn, lost: games.lost + tally.lost };
        }
        let rating = bounded(in_elo(term.value, term.variance, 0.0), games);
        advantages.push(Advantage { variant: variant.to_string(), games, rating });
    }
    advantages.sort_by_key(|advantage| std::cmp::Reverse(advantage.games.played()));
    let strengths = fitted[..players].iter().map(|term| in_elo(term.value, term.variance, AVERAGE)).collect();
    Rated { strengths, groups: without_lone_players(&groups), advantages }
}
