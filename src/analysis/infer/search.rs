//! Tries rules on the games, and changes one thing at a time while they fit better.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Undecided;
use super::switches::{self, changed};
use crate::game::RuleSet;
use crate::record::Record;
use crate::referee::{Code, Detail, Referee, Settings};
use crate::tafl::Rules;

/// How many of the first guesses are improved on.
const CLIMBS: usize = 3;
/// Real rules are a few changes from a first guess. The limit bounds the time that nonsense takes.
const MOST_CHANGES: usize = 12;

/// How well rules fit. The fields are compared in this order, and more is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub valid: usize,
    /// The moves from each game's first error on. This shows the way while no game is valid yet.
    unexplained: Reverse<usize>,
    unlisted_captures: Reverse<usize>,
    /// Games that stop with no reason given, just where the rules end them.
    ended: usize,
}

#[derive(Clone)]
pub(super) struct Guess {
    pub rules: Arc<Rules>,
    score: Score,
}

pub(super) struct Trial<'a> {
    pub records: &'a [&'a Record],
}

impl Trial<'_> {
    pub fn score(&self, rules: &Arc<Rules>) -> Score {
        let (mut referee, rules) = (Referee::new(Settings::default()), RuleSet::Tafl(rules.clone()));
        let mut score = Score::default();
        for record in self.records {
            let verdict = referee.judge_in(record, Some(&rules), Detail::Findings);
            let plies = verdict.worked_out.as_deref().unwrap_or(record).moves().len();
            let main_line = || verdict.findings.iter().filter(|finding| !finding.in_variation);
            let first_error = main_line().filter(|finding| finding.is_error()).find_map(|finding| finding.ply);
            let explained = first_error.map_or(verdict.plies, |ply| ply - 1);
            score.valid += usize::from(verdict.is_valid());
            score.unexplained.0 += plies - explained;
            score.unlisted_captures.0 += main_line().filter(|finding| finding.code == Code::MissingCapture).count();
            score.ended += usize::from(verdict.is_valid() && verdict.outcome.is_some() && record.stop.is_none());
        }
        score
    }

    fn guess(&self, rules: Rules) -> Guess {
        let rules = Arc::new(rules);
        Guess { score: self.score(&rules), rules }
    }

    /// What each of the `changes` makes of `guess`, where it changes anything.
    fn variations(&self, guess: &Guess, changes: &[String]) -> Vec<Guess> {
        let others = changes.iter().filter_map(|items| changed(&guess.rules, items));
        others.filter(|rules| *rules != *guess.rules).map(|rules| self.guess(rules)).collect()
    }

    fn with_best_king(&self, seed: Rules) -> Guess {
        let seed = self.guess(seed);
        let [goals, strengths] = switches::of_king(&seed.rules);
        let mut guesses = vec![seed.clone()];
        guesses.extend(self.variations(&seed, &goals.values));
        for guess in guesses.clone() {
            guesses.extend(self.variations(&guess, &strengths.values));
        }
        first_best(guesses).unwrap_or(seed)
    }

    fn climb(&self, mut guess: Guess, changes_of_start: &impl Fn(&Rules) -> Vec<String>) -> Guess {
        for _ in 0..MOST_CHANGES {
            let mut changes = Vec::from_iter(switches::all(&guess.rules).into_iter().flat_map(|switch| switch.values));
            changes.extend(changes_of_start(&guess.rules));
            match first_best(self.variations(&guess, &changes)) {
                Some(next) if next.score > guess.score => guess = next,
                _ => break,
            }
        }
        guess
    }

    /// The best rules within reach of the `seeds`. Of equals, those from the earlier seed.
    pub fn best_from(&self, seeds: Vec<Rules>, changes_of_start: impl Fn(&Rules) -> Vec<String>) -> Option<Guess> {
        let mut guesses: Vec<Guess> = seeds.into_iter().map(|seed| self.with_best_king(seed)).collect();
        // The first seed is the plainest, so it is always followed up.
        guesses.get_mut(1..)?.sort_by_key(|guess| Reverse(guess.score));
        guesses.truncate(CLIMBS);
        first_best(guesses.into_iter().map(|guess| self.climb(guess, &changes_of_start)).collect())
    }

    /// Real records have errors, so a search that has explained most games goes no further afield.
    pub fn is_good_enough(&self, guess: &Guess) -> bool {
        guess.score.valid * 4 >= self.records.len() * 3
    }

    /// A start with less symmetry has more ways to fit by chance, so it must win by a margin.
    pub fn is_clearly_better(&self, guess: &Guess, other: &Guess) -> bool {
        guess.score.valid > other.score.valid + self.records.len().div_ceil(5).min(self.records.len() - 1)
    }

    pub fn undecided(&self, guess: &Guess) -> Vec<Undecided> {
        let mut undecided = Vec::new();
        for switch in switches::all(&guess.rules) {
            if self.variations(guess, &switch.values).iter().any(|other| other.score == guess.score) {
                undecided.push(switch.name);
            }
        }
        undecided
    }
}

fn first_best(guesses: Vec<Guess>) -> Option<Guess> {
    guesses.into_iter().min_by_key(|guess| Reverse(guess.score))
}
