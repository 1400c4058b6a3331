//! Adds up the points, and puts the players in order.

use std::collections::BTreeMap;

use super::table::points_of;
use super::{Entry, GameScore, Match, Meeting, Scoring, Standing, Standings, Tally, Tournament};
use super::{matches, names, ratings};
use crate::Side;
use crate::text::fold;

/// One player's sums. Opponents are known by their places in the roster.
#[derive(Clone, Default)]
struct Sums {
    games: Tally,
    matches: Tally,
    meetings: BTreeMap<usize, Meeting>,
}

impl Sums {
    /// What ranks a player: the points, and between equals in matches, the points of their games.
    fn merit(&self, scoring: Scoring) -> (f64, f64) {
        let scored = if scoring == Scoring::Games { self.games } else { self.matches };
        (scored.points(), self.games.points())
    }
}

fn add_game(sums: &mut [Sums], entry: &Entry, scoring: Scoring) {
    let Some(result) = entry.result else { return };
    let [black, white] = entry.players;
    for (side, player, opponent) in [(Side::Black, black, white), (Side::White, white, black)] {
        let points = points_of(result, side);
        sums[player].games.add_many(points, entry.times);
        let meeting = sums[player].meetings.entry(opponent).or_default();
        if entry.times == 1 {
            meeting.games.push(GameScore { game: entry.game, side, points });
        }
        if scoring == Scoring::Games {
            meeting.tally.add_many(points, entry.times);
        }
    }
}

fn add_match(sums: &mut [Sums], played: &Match) {
    let [one, other] = played.players;
    for (player, opponent) in [(one, other), (other, one)] {
        let points = match played.winner {
            Some(winner) if winner == player => 1.0,
            Some(_) => 0.0,
            None => 0.5,
        };
        sums[player].matches.add(points);
        sums[player].meetings.entry(opponent).or_default().tally.add(points);
    }
}

fn in_rank_order(meetings: BTreeMap<usize, Meeting>, rows: &[usize]) -> Vec<Meeting> {
    let renumbered = meetings.into_iter().map(|(opponent, meeting)| Meeting { opponent: rows[opponent], ..meeting });
    let mut meetings: Vec<Meeting> = renumbered.collect();
    meetings.sort_by_key(|meeting| meeting.opponent);
    meetings
}

pub(super) fn standings(tournament: &Tournament, scoring: Scoring) -> Standings {
    let Tournament { roster, entries, .. } = tournament;
    let (mut matches, unpaired) =
        if scoring == Scoring::Games { Default::default() } else { matches::find(entries, scoring) };
    let mut sums = vec![Sums::default(); roster.len()];
    for entry in entries {
        add_game(&mut sums, entry, scoring);
    }
    for played in &matches {
        add_match(&mut sums, played);
    }

    // The second sort is stable, so players who are level stay in the order of their names.
    let mut order: Vec<usize> = (0..roster.len()).filter(|&player| sums[player].games.played() > 0).collect();
    order.sort_by_cached_key(|&player| fold(roster.name(player)));
    let merits: Vec<(f64, f64)> = sums.iter().map(|sums| sums.merit(scoring)).collect();
    order.sort_by(|&one, &other| merits[other].partial_cmp(&merits[one]).expect("points are numbers"));
    let mut rows = vec![0; roster.len()];
    for (row, &player) in order.iter().enumerate() {
        rows[player] = row;
    }
    for played in &mut matches {
        played.players = played.players.map(|player| rows[player]);
        played.winner = played.winner.map(|player| rows[player]);
    }

    let rated = ratings::rate(entries, &rows, order.len());
    let mut players: Vec<Standing> = Vec::new();
    for (row, &player) in order.iter().enumerate() {
        let is_level = row > 0 && merits[order[row - 1]] == merits[player];
        let Sums { games, matches, meetings } = std::mem::take(&mut sums[player]);
        players.push(Standing {
            rank: if is_level { players[row - 1].rank } else { row + 1 },
            name: roster.name(player).to_owned(),
            other_spellings: roster.other_spellings(player),
            points: merits[player].0,
            games,
            matches,
            rating: ratings::bounded(rated.strengths[row], games),
            group: rated.groups[row] + 1,
            meetings: in_rank_order(meetings, &rows),
        });
    }

    let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
    let near_misses = names::near_misses(&names, |one, other| players[one].against(other).is_some());
    Standings {
        scoring,
        games: entries.iter().filter(|entry| entry.result.is_some()).map(|entry| entry.times as usize).sum(),
        groups: players.iter().map(|player| player.group).max().unwrap_or(0),
        players,
        advantages: rated.advantages,
        matches,
        unpaired,
        listed: tournament.listed.clone(),
        near_misses,
    }
}
