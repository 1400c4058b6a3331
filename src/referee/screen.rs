//! A quicker judgement, for trying one record under many rules. Most of them fail, and why is of no interest.

use super::{Detail, Referee, Verdict, claims, result};
use crate::game::{Playable, RuleSet, either_game};
use crate::record::{Ply, Record};

/// Plays the main line. Fails with how many moves were legal and claimed truly; otherwise says whether none of
/// them can give a finding.
fn play_through(game: &mut impl Playable, plies: &[Ply], wants_claims: bool) -> Result<bool, usize> {
    let mut is_plain = true;
    for (index, ply) in plies.iter().enumerate() {
        claims::make(game, ply).map_err(|_| index)?;
        if game.effects().next().is_some() || ply.claims_any() {
            if !claims::are_true(ply, game) {
                return Err(index);
            }
            is_plain &= !wants_claims || claims::unclaimed(ply, game).next().is_none();
        }
        is_plain &= ply.notes.is_none() && !game.is_repeated();
    }
    Ok(is_plain)
}

impl Referee {
    /// The findings and the ending of a record as written, if `rules` explain all its moves, claims included.
    /// Otherwise, how many they do explain.
    pub(crate) fn screen(&mut self, record: &Record, rules: &RuleSet) -> Result<Verdict, usize> {
        let wants_claims = self.settings.require_captures || record.line.plies.iter().any(Ply::claims_any);
        let kept = self.games.for_record(record, self.settings.policy(Some(rules))).map_err(|_| 0_usize)?;
        super::games::restart(&mut kept.game, record, &kept.rules).map_err(|_| 0_usize)?;
        let game = &mut kept.game;
        let is_plain = either_game!(&mut *game, game => play_through(&mut **game, &record.line.plies, wants_claims))?;
        let has_only_moves =
            record.flaws.is_empty() && record.doubts.is_empty() && record.line.opening.boards.is_empty();
        if !is_plain || !has_only_moves {
            return Ok(self.judge_as_written(record, Some(rules), Detail::Findings));
        }
        let mut verdict = Verdict::empty();
        (verdict.plies, verdict.outcome) = (game.plies(), game.outcome());
        result::settle(game, record, &self.settings, &mut verdict);
        Ok(verdict)
    }
}
