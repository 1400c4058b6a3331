//! Finds the built-in rule sets that a game fits.

use std::cell::OnceCell;

use super::attempt::{Fit, FitAttempt, Pathfinder};
use super::candidates::{CandidateRules, FirstMoves, OPENING_PLIES};
use crate::game::{Family, RuleSet};
use crate::record::{Record, tag};
use crate::referee::Referee;

/// One game's text, read as the moves of either game.
pub(crate) struct EitherReading<'a> {
    own: (&'a Record, Family),
    read_other: &'a dyn Fn(Family) -> Record,
    other: OnceCell<Record>,
}

impl<'a> EitherReading<'a> {
    pub fn new(record: &'a Record, family: Family, read_other: &'a dyn Fn(Family) -> Record) -> EitherReading<'a> {
        EitherReading { own: (record, family), read_other, other: OnceCell::new() }
    }

    pub fn own(&self) -> &Record {
        self.own.0
    }

    pub fn under(&self, rules: &RuleSet) -> &Record {
        self.as_moves_of(rules.family())
    }

    fn states(&self, candidate: &CandidateRules) -> bool {
        candidate.name().eq_ignore_ascii_case(self.own().tag(tag::VARIANT).unwrap_or_default().trim())
    }

    fn as_moves_of(&self, family: Family) -> &Record {
        if family == self.own.1 { self.own.0 } else { self.other.get_or_init(|| (self.read_other)(family)) }
    }
}

pub(crate) struct Identification<'a> {
    /// The rule sets under which the game has no error, the best first.
    pub fits: Vec<&'a RuleSet>,
    /// The rule set that explains the most moves.
    pub nearest: &'a RuleSet,
    /// Those that do as well as the nearest, which is the first of them.
    pub equals: Vec<&'a RuleSet>,
}

pub(crate) struct Identifier {
    candidates: Vec<CandidateRules>,
}

impl Referee {
    /// The built-in rules under which a record has no error, the best first. Only the game that its moves
    /// were read as can fit.
    ///
    /// ```
    /// use arbitre::{Reader, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default());
    /// let text = "1. d1-e1 d3-b3 2. d2-f2 d4-d1 3. d7-c7 d1-a1 white";
    /// let game = Reader::new(text.as_bytes(), referee.settings()).next().unwrap()?;
    /// assert_eq!(referee.identify(game.record())[0].name(), "brandubh");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn identify(&mut self, record: &Record) -> Vec<RuleSet> {
        let same_moves = |_| record.clone();
        let readings = EitherReading::new(record, self.settings().grammar().of(record), &same_moves);
        Identifier::new(self).fits(self, &readings).into_iter().cloned().collect()
    }
}

impl Identifier {
    pub fn new(referee: &Referee) -> Identifier {
        Identifier { candidates: CandidateRules::all(&referee.settings().hept_board) }
    }

    /// Every built-in rule set, in the order of the table.
    pub fn all_rules(&self) -> impl DoubleEndedIterator<Item = &RuleSet> {
        self.candidates.iter().map(CandidateRules::rules)
    }

    /// How the game fares under each rule set that suits its first `plies` moves, in the order of the table.
    fn attempts(
        &self,
        referee: &mut Referee,
        readings: &EitherReading,
        plies: usize,
    ) -> Vec<(&CandidateRules, FitAttempt)> {
        let opening = FirstMoves::of(readings.as_moves_of(Family::Tafl), plies);
        let (mut tried, mut pathfinder) = (Vec::new(), None::<Pathfinder>);
        for candidate in &self.candidates {
            if candidate.suits(&opening) && !readings.as_moves_of(candidate.family()).is_cut_short() {
                let (rules, record) = (candidate.rules(), readings.as_moves_of(candidate.family()));
                let shown = pathfinder.as_ref().and_then(|it| it.attempt_under(referee, record, rules));
                debug_assert!(shown.is_none_or(|shown| shown == FitAttempt::new(referee, record, rules)));
                let attempt = shown.unwrap_or_else(|| FitAttempt::new(referee, record, rules));
                if shown.is_none() && attempt.reach > pathfinder.as_ref().map_or(0, |it| it.attempt.reach) {
                    pathfinder = Pathfinder::of(referee, record, rules, attempt).or(pathfinder);
                }
                tried.push((candidate, attempt));
            }
        }
        tried
    }

    /// The rule sets under which the game has no error, the best first.
    pub fn fits(&self, referee: &mut Referee, readings: &EitherReading) -> Vec<&RuleSet> {
        ranked(&self.attempts(referee, readings, usize::MAX), readings)
    }

    pub fn identify(&self, referee: &mut Referee, readings: &EitherReading) -> Identification<'_> {
        let mut tried = self.attempts(referee, readings, OPENING_PLIES);
        let fits = ranked(&tried, readings);
        if let Some(&best) = fits.first() {
            let merit = |rules: &RuleSet| {
                let (candidate, attempt) =
                    tried.iter().find(|(candidate, _)| std::ptr::eq(candidate.rules(), rules))?;
                Some((attempt.fit?.warnings, readings.states(candidate)))
            };
            let equals = fits.iter().copied().take_while(|rules| merit(rules) == merit(best)).collect();
            return Identification { nearest: best, fits, equals };
        }

        // Rules that do not suit the opening fail within it, so they can be the nearest only if all do.
        if tried.iter().all(|(_, attempt)| attempt.reach < OPENING_PLIES) {
            let attempt = |rules| FitAttempt::new(referee, readings.under(rules), rules);
            tried = self.candidates.iter().zip(self.all_rules().map(attempt)).collect();
        }
        let merit = |(candidate, attempt): &(&CandidateRules, FitAttempt)| (attempt.reach, readings.states(candidate));
        let best = tried.iter().map(merit).max();
        let equals: Vec<_> =
            tried.iter().filter(|tried| Some(merit(tried)) == best).map(|tried| tried.0.rules()).collect();
        Identification { nearest: equals.first().copied().unwrap_or(self.candidates[0].rules()), fits, equals }
    }
}

fn ranked<'a>(tried: &[(&'a CandidateRules, FitAttempt)], readings: &EitherReading) -> Vec<&'a RuleSet> {
    let rank = |&(candidate, attempt): &(&'a CandidateRules, FitAttempt)| {
        Some((Rank::of(attempt.fit?, candidate, readings.states(candidate)), candidate.rules()))
    };
    let mut fits: Vec<(Rank, &RuleSet)> = tried.iter().filter_map(rank).collect();
    // The sort is stable, so that among equals the table's order counts.
    fits.sort_by_key(|fit| fit.0);
    fits.into_iter().map(|fit| fit.1).collect()
}

/// What speaks against rules that fit, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    warnings: usize,
    is_not_stated: bool,
    is_inferred: bool,
    leaves_result_unexplained: bool,
}

impl Rank {
    fn of(fit: Fit, candidate: &CandidateRules, is_stated: bool) -> Rank {
        Rank {
            warnings: fit.warnings,
            is_not_stated: !is_stated,
            is_inferred: candidate.is_inferred(),
            leaves_result_unexplained: !fit.explains_result,
        }
    }
}
