//! Record and rules in, verdict out. Written once for both games; it never prints.

mod claims;
mod code;
mod complete;
mod finding;
mod hept_game;
mod playable;
mod replay;
mod result;
mod setup;
mod tafl_game;
mod verdict;

use std::fmt;
use std::sync::Arc;

pub(crate) use claims::are_true as claims_are_true;
pub use code::{Code, Severity};
pub(crate) use complete::{complete, settle_scores};
pub use finding::Finding;
pub(crate) use finding::{Picture, Point};
pub(crate) use playable::{Game, Playable, Snapshot, perft};
pub(crate) use verdict::{Detail, Settled};
pub use verdict::{Effect, Step, Verdict};

use crate::record::{FlawKind, Record, RuleSet};
use crate::{Side, hept};
use replay::replay;
use setup::Tables;

/// What a [`Referee`] assumes and demands. Start from `Settings::default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The rules for a game whose tags name none.
    pub rules: RuleSet,
    /// Whether [`rules`](Self::rules) beat the tags.
    pub force_rules: bool,
    /// The board for a game whose tags name Hept.
    pub hept_board: Arc<hept::Board>,
    /// The side that `1-0` means, if that is known.
    pub one_zero: Option<Side>,
    /// A game that the board did not end is `unfinished`.
    pub require_ending: bool,
    /// Every unclaimed capture or alignment is an error.
    pub require_captures: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rules: RuleSet::default(),
            force_rules: false,
            hept_board: hept::Board::star().clone(),
            one_zero: None,
            require_ending: false,
            require_captures: false,
        }
    }
}

/// Judges records. One referee serves any number of them, and is quicker for it.
pub struct Referee {
    settings: Settings,
    tables: Tables,
    effects: Vec<Effect>,
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("settings", &self.settings).finish_non_exhaustive()
    }
}

impl Referee {
    /// A referee that keeps to `settings`.
    pub fn new(settings: Settings) -> Referee {
        Referee { tables: Tables::default(), settings, effects: Vec::new() }
    }

    /// Replays a record, and lists its findings and its moves.
    pub fn judge(&mut self, record: &Record) -> Verdict {
        self.judge_in(record, None, Detail::Moves)
    }

    /// The settings that it keeps to.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The record's game before its first move, under `rules` or else its own.
    pub(crate) fn set_up(&mut self, record: &Record, rules: Option<&RuleSet>) -> Option<&mut dyn Playable> {
        let table = self.tables.for_record(record, rules, &self.settings).ok()?;
        setup::begin(table.game.playable(), record).ok()?;
        Some(table.game.playable())
    }

    /// The game as judging `record` has just left it.
    pub(crate) fn game_after(&mut self, record: &Record) -> Option<&mut dyn Playable> {
        Some(self.tables.for_record(record, None, &self.settings).ok()?.game.playable())
    }

    /// Judges under `rules`, or else those that the record and the settings give.
    pub(crate) fn judge_in(&mut self, record: &Record, rules: Option<&RuleSet>, detail: Detail) -> Verdict {
        let mut verdict = Verdict::empty();
        if let Err(finding) = self.fill_in(&mut verdict, record, rules, detail) {
            verdict.findings.push(*finding);
        }
        verdict.findings.sort_by_key(|finding| finding.span.range().start);
        verdict.mark_full_lists();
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
        let Referee { settings, tables, effects } = self;
        // Before the flaws, since the moves of an unknown game cannot be expected to parse.
        let table = tables.for_record(record, rules, settings)?;
        verdict.rules = Some(table.rules.clone());
        if let Some(flaw) = record.flaws.iter().find(|flaw| flaw.kind == FlawKind::TooLarge) {
            return Err(Box::new(flaw.into()));
        }
        verdict.findings.extend(record.flaws.iter().map(Finding::from));
        setup::begin(table.game.playable(), record)?;
        match &mut table.game {
            Game::Tafl(game) => replay(&mut **game, record, settings, detail, effects, verdict),
            Game::Hept(game) => replay(&mut **game, record, settings, detail, effects, verdict),
        }
        result::settle(table.game.playable(), record, settings, verdict);
        Ok(())
    }
}
