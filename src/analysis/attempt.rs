//! Tries a record under one rule set: by playing it, or by the trail of an earlier attempt.

use crate::game::{AnyGame, Move, RuleSet};
use crate::record::{Declared, Ply, Record, tag};
use crate::referee::{Code, Detail, Referee, Severity, Verdict};
use crate::tafl::{Sequel, Trail};

/// How a record fares under one rule set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FitAttempt {
    /// How many of the written moves are explained.
    pub reach: usize,
    /// `None` if the record has an error.
    pub fit: Option<Fit>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fit {
    pub warnings: usize,
    pub explains_result: bool,
}

impl FitAttempt {
    pub fn new(referee: &mut Referee, record: &Record, rules: &RuleSet) -> FitAttempt {
        let attempt = FitAttempt::as_written(referee, record, rules);

        // The archive leaves out the later steps of berserk runs, which can only be missing after a capture.
        let (explained, rest) = record.line.plies.split_at(attempt.reach);
        if record.archive_key.is_none() || rest.is_empty() || !explained.iter().any(Ply::claims_any) {
            return attempt;
        }
        let Some(full) = referee.work_out(record, Some(rules)).filter(|full| !full.is_cut_short()) else {
            return attempt;
        };
        let FitAttempt { reach, fit } = FitAttempt::as_written(referee, &full, rules);
        FitAttempt { reach: full.line.plies[..reach].iter().filter(|ply| !ply.is_worked_out()).count(), fit }
    }

    fn as_written(referee: &mut Referee, record: &Record, rules: &RuleSet) -> FitAttempt {
        if record.is_cut_short() {
            return FitAttempt { reach: referee.explained(record, rules), fit: None };
        }
        let verdict = referee.judge_as_written(record, Some(rules), Detail::Fit);
        let is_explained = verdict.plies == record.line.plies.len();
        FitAttempt { reach: verdict.plies, fit: if is_explained { Fit::of(&verdict, record) } else { None } }
    }
}

/// An attempt at a game of tafl that got far. Its trail shows how the game fares under most other rules.
pub(super) struct Pathfinder {
    trail: Trail,
    pub attempt: FitAttempt,
}

impl Pathfinder {
    /// `attempt` must be the referee's latest under `rules`.
    pub fn of(referee: &mut Referee, record: &Record, rules: &RuleSet, attempt: FitAttempt) -> Option<Pathfinder> {
        // The rules bear on these too, and a trail has only the main line.
        let has_variations = record.line.any_notes(&|notes| !notes.variations.is_empty());
        if has_variations || record.refused.is_some() || record.find_tag(tag::TERMINATION).is_some() {
            return None;
        }
        let AnyGame::Tafl(game) = referee.last_game(rules) else { return None };
        let unplayed = match record.line.plies.get(attempt.reach).map(|ply| ply.mv) {
            Some(Move::Tafl(mv)) => Some(mv),
            Some(Move::Hept(_)) => return None,
            None => None,
        };
        Some(Pathfinder { trail: Trail::of(game, unplayed)?, attempt })
    }

    /// `None` if the game must be played under these rules to tell.
    pub fn attempt_under(&self, referee: &mut Referee, record: &Record, rules: &RuleSet) -> Option<FitAttempt> {
        let Ok(AnyGame::Tafl(game)) = referee.set_up(record, Some(rules)) else { return None };
        let plies = &record.line.plies;
        match self.trail.sequel(game) {
            Sequel::Same => Some(self.attempt),
            Sequel::Refuses(reach) if reach < plies.len() => Some(FitAttempt { reach, fit: None }),
            Sequel::TakesNothing(reach) if !plies[reach].claims.is_empty() => Some(FitAttempt { reach, fit: None }),
            _ => None,
        }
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
