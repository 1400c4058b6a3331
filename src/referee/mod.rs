//! Moves in, one at a time; a verdict out. Written once for both games, and it never prints.

pub(crate) mod claims;
mod code;
mod complete;
mod fault;
mod finding;
mod games;
mod live;
mod result;
mod settings;
mod umpire;
#[cfg(feature = "cli")]
mod unclaim;
mod unrecorded;
mod verdict;
mod words;

use std::fmt;

pub use code::{Code, Severity};
pub(crate) use complete::{complete, settle_scores};
pub(crate) use fault::Fault;
pub use finding::Finding;
pub use live::{LiveGame, Undone};
pub use settings::Settings;
pub(crate) use verdict::{Detail, Settled};
pub use verdict::{Step, Verdict};

use crate::game::{AnyGame, Playable, RuleSet, either_game};
use crate::record::{FlawKind, Ply, Record};
use games::KeptGames;
use umpire::{Umpire, Unclaimed};

/// Judges records. One referee serves any number of them, and is quicker for it.
pub struct Referee {
    settings: Settings,
    games: KeptGames,
    steps_tried: usize,
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("settings", &self.settings).finish_non_exhaustive()
    }
}

impl Referee {
    /// A referee that keeps to `settings`.
    pub fn new(settings: Settings) -> Referee {
        Referee { settings, games: KeptGames::default(), steps_tried: 0 }
    }

    /// Replays a record, and lists its findings and its moves. Of a berserk run, the aagenielsen.dk archive keeps
    /// only the first step; the verdict counts and lists the [others](Step::is_worked_out) too.
    pub fn judge(&mut self, record: &Record) -> Verdict {
        self.judge_in(record, None, Detail::Moves)
    }

    /// The settings that it keeps to.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Shows `visit` the record's game at its start and after each move of the main line, as far as that is
    /// legal. Fails with the finding that keeps the game from starting.
    ///
    /// ```
    /// use arbitre::{Playable, Reader, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default());
    /// let game = Reader::new("f1-f3 g5-g3".as_bytes(), referee.settings()).next().unwrap()?;
    /// let mut choices = Vec::new();
    /// referee.follow(game.record(), |game| choices.push(game.count_moves()))?;
    /// assert_eq!(choices, [72, 50, 71]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(&mut self, record: &Record, mut visit: impl FnMut(&AnyGame)) -> Result<(), Box<Finding>> {
        let worked_out = self.work_out(record, None);
        let record = worked_out.as_ref().unwrap_or(record);
        let game = self.set_up(record, None)?;
        visit(game);
        for ply in &record.line.plies {
            if claims::make(game, ply).is_err() {
                break;
            }
            visit(game);
        }
        Ok(())
    }

    /// Judges a record as it stands, to go on with it a move at a time. Fails with its first error.
    pub fn go_on(&mut self, record: Record) -> Result<LiveGame, Box<Finding>> {
        let record = self.work_out(&record, None).unwrap_or(record);
        let verdict = self.judge(&record);
        if let Some(error) = verdict.findings.iter().find(|finding| finding.is_error()) {
            return Err(Box::new(error.clone()));
        }
        let game = self.games.for_record(&record, self.settings.policy(None))?.game.clone();
        Ok(LiveGame::new(record, game, verdict, self.settings.clone()))
    }

    /// The record's game before its first move, under `rules` or else its own.
    pub(crate) fn set_up(&mut self, record: &Record, rules: Option<&RuleSet>) -> Result<&mut AnyGame, Box<Finding>> {
        self.games.at_start(record, self.settings.policy(rules))
    }

    /// The game as the latest judgement under `rules` left it.
    pub(crate) fn last_game(&mut self, rules: &RuleSet) -> &mut AnyGame {
        &mut self.games.for_rules(rules).game
    }

    /// How many moves `rules` explain, claims included, whatever else is wrong with the record.
    pub(crate) fn explained(&mut self, record: &Record, rules: &RuleSet) -> usize {
        let Ok(game) = self.set_up(record, Some(rules)) else { return 0 };
        let is_explained = |ply: &&Ply| claims::attempt(game, ply).is_some() && claims::are_true(ply, game);
        record.line.plies.iter().take_while(is_explained).count()
    }

    /// Judges under `rules`, or else those that the record and the settings give.
    pub(crate) fn judge_in(&mut self, record: &Record, rules: Option<&RuleSet>, detail: Detail) -> Verdict {
        let worked_out = self.work_out(record, rules).map(Box::new);
        let mut verdict = self.judge_as_written(worked_out.as_deref().unwrap_or(record), rules, detail);
        verdict.worked_out = worked_out;
        verdict
    }

    /// Like [`judge_in`](Self::judge_in), with no search for what the record may leave out.
    pub(crate) fn judge_as_written(&mut self, record: &Record, rules: Option<&RuleSet>, detail: Detail) -> Verdict {
        let mut verdict = Verdict::empty();
        if let Err(finding) = self.fill_in(&mut verdict, record, rules, detail) {
            verdict.add(*finding);
            result::take_as_stated(record, &self.settings, &mut verdict);
        }
        verdict.findings.sort_by_key(|finding| finding.span.range().start);
        verdict
    }

    /// Fails with the finding that keeps the game from starting.
    fn fill_in(
        &mut self,
        verdict: &mut Verdict,
        record: &Record,
        rules: Option<&RuleSet>,
        detail: Detail,
    ) -> Result<(), Box<Finding>> {
        let settings = &self.settings;
        // Before the flaws, since the moves of an unknown game cannot be expected to parse.
        let kept = self.games.for_record(record, settings.policy(rules))?;
        verdict.rules = Some(kept.rules.clone());
        if let Some(flaw) = record.flaws.iter().find(|flaw| flaw.kind == FlawKind::TooLarge) {
            return Err(Box::new(flaw.into()));
        }
        for flaw in &record.flaws {
            verdict.add(flaw.into());
        }
        let add_doubts = |verdict: &mut Verdict, is_of_result| {
            for doubt in record.doubts.iter().filter(|doubt| doubt.is_of_result == is_of_result) {
                verdict.add(Finding::new(Fault::Hidden(doubt.clone()), doubt.span));
            }
        };
        add_doubts(verdict, false);
        if detail != Detail::Fit
            && let Some(tag) = record.false_date()
        {
            verdict.add(Finding::new(Fault::NotADate(tag.value.clone()), tag.span));
        }
        games::restart(&mut kept.game, record, &kept.rules)?;
        verdict.first = Some(kept.game.turn());
        verdict.start = (detail >= Detail::Boards).then(|| kept.game.snapshot());
        let unclaimed = if settings.require_captures { Unclaimed::Error } else { Unclaimed::AsImpliedBy(record) };
        if detail > Detail::Text {
            either_game!(&mut kept.game, game => Umpire::new(&mut **game, verdict, unclaimed, detail).main_line(&record.line));
        }
        result::settle(&mut kept.game, record, settings, verdict);
        if verdict.outcome.is_none() {
            add_doubts(verdict, true);
        }
        Ok(())
    }
}
