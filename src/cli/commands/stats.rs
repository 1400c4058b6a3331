//! `arbitre stats`.

use std::io::Write;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use crate::analysis::{self, GameFacts, GamePlace, Opening, TreeRoot};
use crate::cli::console::Console;
use crate::cli::corpus::Corpus;
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::messages::message;
use crate::report::{long_json, stats, stats_csv};
use crate::review::GameInHand;
use crate::room::ensure_room;

#[derive(Clone, Copy, ValueEnum)]
enum StatsFormat {
    /// For people, with bars
    Human,
    /// One JSON object
    Json,
    /// One figure a row
    Csv,
}

/// Sum up games: results, endings, lengths, openings, players and repeats
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre stats --format csv corpus/valid")]
pub(super) struct StatsCommand {
    #[command(flatten)]
    input: InputOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: StatsFormat,
    /// How many openings to list, and moves at each branch; for people, also players and repeats
    #[arg(long, value_name = "N", default_value_t = 10, help_heading = "Output")]
    top: usize,
    /// How many moves make an opening, counting each side's
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..), help_heading = "Output")]
    opening: u8,
    /// Begin the opening tree at this position, written as for `find`, however a game reaches it
    #[arg(long, help_heading = "Output")]
    position: Option<String>,
    /// Begin the opening tree at the position after these moves, however a game reaches it
    #[arg(long, value_name = "MOVES", help_heading = "Output")]
    after: Option<String>,
    /// How many moves deep the opening tree goes, counting each side's
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=20), help_heading = "Output")]
    depth: u8,
}

impl StatsCommand {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let after = self.after.as_deref().map(Opening::read).transpose().context("--after")?;
        let root = TreeRoot::new(self.position.as_deref(), after).context("--position")?;
        let visit = |game: &mut GameInHand| {
            let verdict = game.judge(GameFacts::detail_for(game.record));
            let place = GamePlace { file: game.source.name.as_str().into(), game: game.text.number };
            let (record, start) = game.at_start();
            let branch = start.and_then(|start| root.branch(record, start, verdict.plies, self.depth.into()));
            Some(GameFacts::new(place, record, &verdict, self.opening.into(), branch))
        };
        let mut sums = analysis::Stats::default();
        let totals = Corpus::open(self.input, Demands::default())?.each_game(console, visit, |facts, _, _| {
            sums.add(facts);
            Ok(ensure_room(sums.bytes(), message!(stats_kept_figures))?)
        })?;
        if totals.games == 0 && console.has_failed() {
            return Ok(());
        }
        let summary = sums.summary(self.top);
        console.found_errors(summary.valid < summary.games);
        if !matches!(root, TreeRoot::Start) && summary.variants.iter().all(|variant| variant.tree.games == 0) {
            let has_position = self.position.is_some();
            console.note(if has_position {
                message!(stats_no_game_at_position)
            } else {
                message!(stats_no_game_after)
            });
        }
        let position = self.position.as_ref().map(|_| message!(stats_tree_position).to_string());
        let after = self.after.as_deref().or(position.as_deref());
        match self.format {
            StatsFormat::Human => write!(console, "{}", stats::human(&summary, self.top, after, console.palette))?,
            StatsFormat::Json => long_json::write_line(console, &summary)?,
            StatsFormat::Csv => stats_csv::write(&summary, console)?,
        }
        Ok(())
    }
}
