//! Looks for one change that makes a broken game legal to its end, with its captures as claimed.
//!
//! The search goes back from the first error, and stops after a fixed amount of work, so that its
//! results do not depend on the clock.

use super::slips::{self, Edit, Rarity};
use crate::game::{AnyGame, Playable, RuleSet};
use crate::record::{Line, Ply, Record, tag};
use crate::referee::{Detail, Referee, claims};

/// Moves tried for one game, in the search and again in ranking what it finds.
const BUDGET: usize = 250_000;
/// How far back the search may go; the budget mostly ends it sooner.
const REACH: usize = 1000;

/// A change, and the index of its move.
pub(super) struct Repair {
    pub index: usize,
    pub edit: Edit,
    rarity: Rarity,
}

struct Search<'a> {
    game: &'a mut AnyGame,
    plies: &'a [Ply],
    budget: usize,
    found: Vec<Repair>,
}

impl Search<'_> {
    fn makes(&mut self, ply: &Ply) -> bool {
        self.budget = self.budget.saturating_sub(1);
        self.budget > 0 && claims::make(self.game, ply).is_ok() && claims::are_true(ply, self.game)
    }

    /// The game must stand before move `index`, and is left so.
    fn attempt(&mut self, index: usize, edit: Edit, rarity: Rarity) {
        let rest = &self.plies[index..];
        let mends = match edit {
            // By far the commonest, so it builds no list.
            Edit::Replace(mv) => {
                self.makes(&Ply { mv, ..rest[0].bare() }) && rest[1..].iter().all(|ply| self.makes(ply))
            }
            _ => {
                let (start, replaced) = edit.splice(rest);
                start.iter().chain(&rest[replaced..]).all(|ply| self.makes(ply))
            }
        };
        self.game.undo_to(index);
        if mends {
            self.found.push(Repair { index, edit, rarity });
        }
    }

    fn attempt_claims(&mut self, index: usize) {
        let ply = &self.plies[index];
        if claims::make(self.game, ply).is_ok() {
            let claims = self.game.effects().map(|effect| effect.claim()).collect();
            self.game.undo();
            self.attempt(
                index,
                Edit::Reclaim(Ply { claims, claims_some: false, notes: None, ..*ply }),
                slips::WRONG_CLAIM,
            );
        }
    }

    /// Plays up to move `error`, then visits each move from there back, with the game before it.
    fn going_back(&mut self, error: usize, mut visit: impl FnMut(&mut Self, usize)) {
        self.game.undo_to(0);
        for ply in &self.plies[..error] {
            _ = claims::make(self.game, ply);
        }
        for index in (error.saturating_sub(REACH)..=error).rev() {
            self.game.undo_to(index);
            if self.budget > 0 {
                visit(self, index);
            }
        }
    }
}

/// The record with the change made, and nothing of it that a ranking does not need.
fn repaired(record: &Record, repair: &Repair) -> Record {
    let plies = &record.line.plies;
    let (start, replaced) = repair.edit.splice(&plies[repair.index..]);
    let plies =
        plies[..repair.index].iter().chain(&start).chain(&plies[repair.index + replaced..]).map(Ply::bare).collect();
    let tags = record.tags.iter().filter(|tag| tag.is_any(&tag::KNOWN)).cloned().collect();
    let (results, stop, claims_are_partial) = (record.results.clone(), record.stop, record.claims_are_partial);
    Record { line: Line { plies, ..Line::default() }, tags, results, stop, claims_are_partial, ..Record::default() }
}

/// The changes that mend the error at `plies[error]`: fewest findings left first, then the likelier slip.
pub(super) fn repairs(referee: &mut Referee, record: &Record, rules: &RuleSet, error: usize) -> Vec<Repair> {
    let plies = &record.line.plies[..];
    let Ok(game) = referee.set_up(record, Some(rules)) else { return Vec::new() };
    let mut search = Search { game, plies, budget: BUDGET, found: Vec::new() };
    search.going_back(error, |search, index| {
        if index == error {
            search.attempt_claims(index);
        }
        for (edit, rarity) in slips::edits_at(plies, index, rules) {
            // Where lots decide, another first move may be the other side's: only a new start can tell.
            if index == 0 && rules.first().is_none() {
                search.found.push(Repair { index, edit, rarity });
            } else {
                search.attempt(index, edit, rarity);
            }
        }
    });
    let is_untried = |repair: &Repair| repair.index == 0 && rules.first().is_none();
    if search.found.iter().all(is_untried) {
        // In tafl a lost move shows at once, as the wrong side's; in Hept it can show much later.
        let earliest = if matches!(rules, RuleSet::Tafl(_)) { error } else { 0 };
        search.going_back(error, |search, index| {
            if index >= earliest && search.found.iter().all(is_untried) {
                search
                    .game
                    .moves()
                    .into_iter()
                    .for_each(|mv| search.attempt(index, Edit::Insert(mv), slips::MISSING_MOVE));
            }
        });
    }

    let mut ranked = Vec::new();
    for repair in search.found.into_iter().take(BUDGET / plies.len()) {
        let verdict = referee.judge_in(&repaired(record, &repair), Some(rules), Detail::Findings);
        if !verdict
            .findings
            .iter()
            .any(|finding| finding.is_error() && finding.ply.is_some() && finding.code.severity() == finding.severity)
        {
            let errors = verdict.findings.iter().filter(|finding| finding.is_error()).count();
            ranked.push(((errors, verdict.findings.len(), repair.rarity), repair));
        }
    }
    // The sort is stable, so that of two alike the one nearer the error stays first.
    ranked.sort_by_key(|entry| entry.0);
    ranked.into_iter().map(|entry| entry.1).collect()
}
