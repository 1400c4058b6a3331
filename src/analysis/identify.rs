//! Finds the built-in rule sets that a game fits.

use std::cell::OnceCell;

use super::candidates::{Candidate, OPENING_PLIES, Opening};
use crate::game::{Family, RuleSet, either_game};
use crate::record::{Declared, Ply, Record, tag};
use crate::referee::{Code, Referee, Severity, Verdict, claims};

/// One game's text, read as the moves of either game.
pub(crate) struct Readings<'a> {
    own: (&'a Record, Family),
    read_other: &'a dyn Fn(Family) -> Record,
    other: OnceCell<Record>,
}

impl<'a> Readings<'a> {
    pub fn new(record: &'a Record, family: Family, read_other: &'a dyn Fn(Family) -> Record) -> Readings<'a> {
        Readings { own: (record, family), read_other, other: OnceCell::new() }
    }

    pub fn own(&self) -> &Record {
        self.own.0
    }

    pub fn under(&self, rules: &RuleSet) -> &Record {
        self.as_moves_of(rules.family())
    }

    fn states(&self, candidate: &Candidate) -> bool {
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
}

pub(crate) struct Identifier {
    candidates: Vec<Candidate>,
}

/// How many moves `rules` explain, claims included. Far quicker than a verdict.
pub(super) fn explained(referee: &mut Referee, record: &Record, rules: &RuleSet) -> usize {
    let Ok(game) = referee.set_up(record, Some(rules)) else { return 0 };
    let plies = record.line.plies.iter();
    either_game!(game, game => plies.take_while(|ply| claims::make(&mut **game, ply).is_ok() && claims::are_true(ply, &**game)).count())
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
        let readings = Readings::new(record, self.settings().grammar().of(record), &same_moves);
        Identifier::new(self).fits(self, &readings).into_iter().cloned().collect()
    }
}

impl Identifier {
    pub fn new(referee: &Referee) -> Identifier {
        Identifier { candidates: Candidate::all(&referee.settings().hept_board) }
    }

    /// Every built-in rule set, in the order of the table.
    pub fn all_rules(&self) -> impl DoubleEndedIterator<Item = &RuleSet> {
        self.candidates.iter().map(Candidate::rules)
    }

    /// How the game fares under each rule set that suits its opening.
    fn attempts(&self, referee: &mut Referee, readings: &Readings) -> Vec<(&Candidate, Attempt)> {
        let opening = Opening::of(readings.as_moves_of(Family::Tafl));
        let mut tried: Vec<(&Candidate, Attempt)> = Vec::new();
        for candidate in self.candidates.iter().filter(|candidate| candidate.suits(&opening)) {
            let record = readings.as_moves_of(candidate.family());
            if record.is_cut_short() {
                continue;
            }
            // Several of the archive's types are the same game under another name.
            let twin = candidate.twin(&self.candidates);
            let known = twin.and_then(|twin| tried.iter().find(|(other, _)| std::ptr::eq(*other, twin)));
            let attempt = known.map_or_else(|| Attempt::new(referee, record, candidate.rules()), |known| known.1);
            tried.push((candidate, attempt));
        }
        tried
    }

    /// The rule sets under which the game has no error, the best first.
    pub fn fits(&self, referee: &mut Referee, readings: &Readings) -> Vec<&RuleSet> {
        ranked(&self.attempts(referee, readings), readings)
    }

    pub fn identify(&self, referee: &mut Referee, readings: &Readings) -> Identification<'_> {
        let tried = self.attempts(referee, readings);
        let fits = ranked(&tried, readings);
        if let Some(&best) = fits.first() {
            return Identification { nearest: best, fits };
        }

        // Rules that do not suit the opening fail within it, so they can be the nearest only if all do.
        let longest_reach = tried.iter().map(|(_, attempt)| attempt.reach).max().unwrap_or_default();
        let opening = Opening::of(readings.as_moves_of(Family::Tafl));
        let is_stated = |candidate| readings.states(candidate);
        let may_be_nearest = |candidate: &&Candidate| longest_reach < OPENING_PLIES || candidate.suits(&opening);
        let (mut nearest, mut best_reach) = (&self.candidates[0], (0, false));
        for candidate in self.candidates.iter().filter(may_be_nearest) {
            let record = readings.as_moves_of(candidate.family());
            let reach =
                if record.line.plies.is_empty() { 0 } else { Attempt::new(referee, record, candidate.rules()).reach };
            if (reach, is_stated(candidate)) > best_reach {
                (nearest, best_reach) = (candidate, (reach, is_stated(candidate)));
            }
        }
        Identification { nearest: nearest.rules(), fits }
    }
}

fn ranked<'a>(tried: &[(&'a Candidate, Attempt)], readings: &Readings) -> Vec<&'a RuleSet> {
    let rank = |&(candidate, attempt): &(&'a Candidate, Attempt)| {
        Some((Rank::of(attempt.fit?, candidate, readings.states(candidate)), candidate.rules()))
    };
    let mut fits: Vec<(Rank, &RuleSet)> = tried.iter().filter_map(rank).collect();
    // The sort is stable, so that among equals the table's order counts.
    fits.sort_by_key(|fit| fit.0);
    fits.into_iter().map(|fit| fit.1).collect()
}

/// How a record fares under one rule set.
#[derive(Clone, Copy)]
struct Attempt {
    /// How many of the written moves are explained.
    reach: usize,
    /// `None` if the record has an error.
    fit: Option<Fit>,
}

#[derive(Clone, Copy)]
struct Fit {
    warnings: usize,
    explains_result: bool,
}

impl Attempt {
    fn new(referee: &mut Referee, record: &Record, rules: &RuleSet) -> Attempt {
        let whole = |verdict| Attempt { reach: record.line.plies.len(), fit: Fit::of(&verdict, record) };
        let as_written = match referee.screen(record, rules) {
            Ok(verdict) => return whole(verdict),
            Err(reach) => reach,
        };
        // Steps of a berserk run can only be missing after a capture.
        if record.line.plies[..as_written].iter().any(Ply::claims_any)
            && let Some(full) = referee.work_out(record, Some(rules)).filter(|full| !full.is_cut_short())
        {
            return referee.screen(&full, rules).map_or_else(
                |steps| {
                    let written = full.line.plies[..steps].iter().filter(|ply| !ply.is_worked_out());
                    Attempt { reach: written.count(), fit: None }
                },
                whole,
            );
        }
        Attempt { reach: as_written, fit: None }
    }
}

impl Fit {
    fn of(verdict: &Verdict, record: &Record) -> Option<Fit> {
        // That an ending is demanded says nothing about the rules.
        let is_error = |code: Code| code.severity() == Severity::Error && code != Code::Unfinished;
        if verdict.findings.iter().any(|finding| is_error(finding.code)) {
            return None;
        }
        let explains_result = verdict.outcome.is_some() && record.declared() != Declared::Unknown;
        Some(Fit { warnings: verdict.findings.len(), explains_result })
    }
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
    fn of(fit: Fit, candidate: &Candidate, is_stated: bool) -> Rank {
        Rank {
            warnings: fit.warnings,
            is_not_stated: !is_stated,
            is_inferred: candidate.is_inferred(),
            leaves_result_unexplained: !fit.explains_result,
        }
    }
}
