//! A quicker judgement, for trying one record under many rules. Most of them fail, and why is of no interest.

use super::{Detail, Referee, Settings, Verdict, claims, result};
use crate::game::{AnyGame, Move, Playable, RuleSet, either_game};
use crate::record::{Ply, Record};
use crate::tafl::{self, Convoy};

/// The findings and the ending of a record as written, if the rules explain all its moves, claims included.
/// Otherwise, how many they do explain.
pub(crate) type Screened = Result<Verdict, usize>;

/// A main line, as far as it has been played.
#[derive(Clone, Copy)]
struct Progress {
    plies: usize,
    /// No move so far can give a finding.
    is_plain: bool,
    /// A capture that is not claimed is a finding.
    wants_claims: bool,
}

impl Progress {
    /// Plays the next move. False if it is illegal or claims falsely.
    #[inline(always)]
    fn play(&mut self, game: &mut impl Playable, ply: &Ply) -> bool {
        let Ok(is_quiet) = claims::make(game, ply) else { return false };
        if !is_quiet || ply.claims_any() {
            if !claims::are_true(ply, game) {
                return false;
            }
            self.is_plain &= !self.wants_claims || !claims::are_partial(ply, game);
            self.is_plain &= !game.is_repeated();
        }
        self.is_plain &= ply.notes.is_none();
        self.plies += 1;
        true
    }

    fn before(record: &Record, settings: &Settings) -> Progress {
        let is_plain = record.flaws.is_empty() && record.doubts.is_empty() && record.line.opening.boards.is_empty();
        let wants_claims = settings.require_captures || record.line.plies.iter().any(Ply::claims_any);
        Progress { plies: 0, is_plain, wants_claims }
    }

    /// `None` if the record needs a whole judgement. `game` must stand where the moves stopped.
    fn conclude(self, game: &mut AnyGame, record: &Record, settings: &Settings) -> Option<Screened> {
        if self.plies < record.line.plies.len() {
            return Some(Err(self.plies));
        } else if !self.is_plain {
            return None;
        }
        let mut verdict = Verdict::empty();
        (verdict.plies, verdict.outcome) = (game.plies(), game.outcome());
        result::settle(game, record, settings, &mut verdict);
        Some(Ok(verdict))
    }
}

fn tafl_game(game: &mut AnyGame) -> &mut tafl::Game {
    let AnyGame::Tafl(game) = game else { unreachable!("a convoy plays tafl") };
    game
}

impl Referee {
    /// Plays the main line as far as `rules` explain it. `None` if the game cannot start.
    fn play_through(&mut self, record: &Record, rules: &RuleSet) -> Option<(&mut AnyGame, &Settings, Progress)> {
        let mut progress = Progress::before(record, &self.settings);
        let game = self.games.at_start(record, self.settings.policy(Some(rules))).ok()?;
        either_game!(&mut *game, game => record.line.plies.iter().all(|ply| progress.play(&mut **game, ply)));
        Some((game, &self.settings, progress))
    }

    /// How many moves `rules` explain, claims included.
    pub(crate) fn explained(&mut self, record: &Record, rules: &RuleSet) -> usize {
        self.play_through(record, rules).map_or(0, |(_, _, progress)| progress.plies)
    }

    pub(crate) fn screen(&mut self, record: &Record, rules: &RuleSet) -> Screened {
        let (game, settings, progress) = self.play_through(record, rules).ok_or(0_usize)?;
        let screened = progress.conclude(game, record, settings);
        screened.unwrap_or_else(|| Ok(self.judge_as_written(record, Some(rules), Detail::Findings)))
    }

    /// Screens a record that has the usual start, and gives `take` the number of each member with its result.
    pub(crate) fn screen_together(&mut self, record: &Record, convoy: Convoy, mut take: impl FnMut(usize, Screened)) {
        let own_rules = convoy.leader();
        let Ok(game) = self.games.at_start(record, self.settings.policy(Some(&RuleSet::Tafl(own_rules.clone()))))
        else {
            return convoy.members.iter().for_each(|&(number, _)| take(number, Err(0)));
        };
        let (mut waiting, mut undecided) = (vec![(convoy, Progress::before(record, &self.settings))], Vec::new());
        // The latest to part goes next, so the game only has to go back to where that was.
        while let Some((mut convoy, mut progress)) = waiting.pop() {
            let played = tafl_game(game);
            played.undo_to(progress.plies);
            played.go_on_under(convoy.leader());
            for ply in &record.line.plies[progress.plies..] {
                if let Move::Tafl(mv) = ply.mv
                    && let Some(others) = convoy.part_at(played, mv)
                {
                    waiting.push((others, progress));
                }
                if !progress.play(played, ply) {
                    break;
                }
            }
            for (number, rules) in convoy.members {
                tafl_game(game).go_on_under(rules);
                match progress.conclude(game, record, &self.settings) {
                    Some(screened) => take(number, screened),
                    None => undecided.push((number, RuleSet::Tafl(rules.clone()))),
                }
            }
        }
        // The referee keeps this game for these rules.
        tafl_game(game).go_on_under(own_rules);
        for (number, rules) in undecided {
            take(number, Ok(self.judge_as_written(record, Some(&rules), Detail::Findings)));
        }
    }
}
