//! The flags of the subcommands that start from a board, not a record.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;

use super::options::RulesOptions;
use super::profile::Profiles;
use super::values::side_parser;
use crate::Side;
use crate::formats::read_typed_moves;
use crate::record::{Record, Span, tag};
use crate::referee::{Detail, Playable, Referee};

#[derive(Args)]
pub(super) struct StartOptions {
    #[command(flatten)]
    pub rules: RulesOptions,
    /// The start position, as in a Position tag
    #[arg(long, help_heading = "Rules")]
    pub position: Option<String>,
    /// The side that moves first
    #[arg(long, value_name = "SIDE", value_parser = side_parser(), help_heading = "Rules")]
    pub first: Option<Side>,
}

impl StartOptions {
    /// `record` is a file whose nearest config should count.
    pub fn referee(&self, record: Option<&Path>) -> Result<Referee> {
        Ok(Referee::new(Profiles::named_settings(&self.rules, record)?))
    }

    /// A record with no moves, whose start has been checked.
    pub fn record(&self, referee: &mut Referee) -> Result<Record> {
        let mut record = Record::default();
        if let Some(position) = &self.position {
            record.add_tag(tag::POSITION, position, Span::default());
        }
        if let Some(first) = self.first {
            record.add_tag(tag::FIRST, first.word(), Span::default());
        }
        if let Some(finding) = referee.judge_in(&record, None, Detail::Findings).findings.first() {
            bail!("--position: {}", finding.message);
        }
        Ok(record)
    }
}

/// A start and some moves from it: the position that `moves` and `perft` look at.
#[derive(Args)]
pub(super) struct PositionOptions {
    /// Moves to play first
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    #[command(flatten)]
    start: StartOptions,
}

impl PositionOptions {
    pub fn with_game(&self, visit: impl FnOnce(&mut dyn Playable) -> Result<()>) -> Result<()> {
        let mut referee = self.start.referee(None)?;
        let mut record = self.start.record(&mut referee)?;
        let family = referee.settings().rules.family();
        let moves = self.after.as_deref().unwrap_or_default();
        record.line = read_typed_moves(moves, family).map_err(|cause| anyhow!("--after: {cause}"))?;
        let verdict = referee.judge_in(&record, None, Detail::Findings);
        if let Some(error) = verdict.findings.iter().find(|finding| finding.is_error()) {
            bail!("--after: {}", error.message);
        }
        visit(referee.game_after(&record).context("the rules cannot be used")?)
    }
}
