//! A quicker judgement, for trying one record under many rules. Most of them fail, and why is of no interest.

use super::{Detail, Referee, Verdict, claims, result};
use crate::game::{AnyGame, Move, Playable, RuleSet, either_game};
use crate::record::{Ply, Record};
use crate::tafl::{Convoy, Member};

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
        if claims::make(game, ply).is_err() {
            return false;
        }
        if !game.was_quiet() || ply.claims_any() {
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
}

impl Referee {
    fn before_moves(&self, record: &Record) -> Progress {
        let is_plain = record.flaws.is_empty() && record.doubts.is_empty() && record.line.opening.boards.is_empty();
        let wants_claims = self.settings.require_captures || record.line.plies.iter().any(Ply::claims_any);
        Progress { plies: 0, is_plain, wants_claims }
    }

    /// `game` must be under `rules`, and stand where `progress` says.
    fn conclude(&mut self, game: &mut AnyGame, progress: Progress, record: &Record, rules: &RuleSet) -> Screened {
        if progress.plies < record.line.plies.len() {
            return Err(progress.plies);
        } else if !progress.is_plain {
            return Ok(self.judge_as_written(record, Some(rules), Detail::Findings));
        }
        let mut verdict = Verdict::empty();
        (verdict.plies, verdict.outcome) = (game.plies(), game.outcome());
        result::settle(game, record, &self.settings, &mut verdict);
        Ok(verdict)
    }

    /// Plays the main line as far as `rules` explain it. `None` if the game cannot start.
    fn play_through(&mut self, record: &Record, rules: &RuleSet) -> Option<(&AnyGame, Progress)> {
        let mut progress = self.before_moves(record);
        let game = self.set_up(record, Some(rules)).ok()?;
        either_game!(&mut *game, game => record.line.plies.iter().all(|ply| progress.play(&mut **game, ply)));
        Some((game, progress))
    }

    /// How many moves `rules` explain, claims included.
    pub(crate) fn explained(&mut self, record: &Record, rules: &RuleSet) -> usize {
        self.play_through(record, rules).map_or(0, |(_, progress)| progress.plies)
    }

    pub(crate) fn screen(&mut self, record: &Record, rules: &RuleSet) -> Screened {
        let (game, progress) = self.play_through(record, rules).ok_or(0_usize)?;
        let mut game = game.clone();
        self.conclude(&mut game, progress, record, rules)
    }

    /// Screens a record from the usual start under rule sets that [go together](crate::tafl::Rules::goes_with), and gives `take`
    /// the number of each with its result, in no order.
    pub(crate) fn screen_together(
        &mut self,
        record: &Record,
        members: Vec<Member>,
        mut take: impl FnMut(usize, Screened),
    ) {
        let start = self.before_moves(record);
        let Ok(AnyGame::Tafl(game)) = self.set_up(record, Some(&RuleSet::Tafl(members[0].1.clone()))) else {
            return members.iter().for_each(|&(number, _)| take(number, Err(0)));
        };
        let mut waiting = vec![(Convoy::new(game, members), start)];
        while let Some((mut convoy, mut progress)) = waiting.pop() {
            for ply in &record.line.plies[progress.plies..] {
                if let Move::Tafl(mv) = ply.mv
                    && let Some(others) = convoy.part_at(mv)
                {
                    waiting.push((others, progress));
                }
                if !progress.play(&mut convoy.game, ply) {
                    break;
                }
            }
            let mut any_game = AnyGame::Tafl(Box::new(convoy.game));
            for (number, rules) in convoy.members {
                if let AnyGame::Tafl(game) = &mut any_game {
                    game.go_on_under(rules);
                }
                take(number, self.conclude(&mut any_game, progress, record, &RuleSet::Tafl(rules.clone())));
            }
        }
    }
}
