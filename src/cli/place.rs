//! `--position` and `--after`: the position that `moves` and `perft` look at.

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;

use super::options::StartOptions;
use crate::formats::read_typed_moves;
use crate::referee::{Detail, Playable};

#[derive(Args)]
pub(super) struct Place {
    /// Moves to play first
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    #[command(flatten)]
    start: StartOptions,
}

impl Place {
    pub fn with_game(&self, visit: impl FnOnce(&mut dyn Playable) -> Result<()>) -> Result<()> {
        let mut referee = self.start.referee(None)?;
        let mut record = self.start.record(&mut referee)?;
        let family = referee.settings().rules.family();
        record.line = read_typed_moves(self.after.as_deref().unwrap_or_default(), family)
            .map_err(|cause| anyhow!("--after: {cause}"))?;
        if let Some(finding) =
            referee.judge_in(&record, None, Detail::Findings).findings.iter().find(|finding| finding.is_error())
        {
            bail!("--after: {}", finding.message);
        }
        visit(referee.game_after(&record).context("the rules cannot be used")?)
    }
}
