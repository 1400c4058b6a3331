//! `arbitre check`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::Code;
use crate::analysis::{Fingerprints, fingerprints};
use crate::batch::Shard;
use crate::cli::console::Console;
use crate::cli::corpus::Corpus;
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::config::Requirement;
use crate::config::parse_code;
use crate::messages::{Message, message};
use crate::output::{NewFile, Permit};
use crate::referee::Detail;
use crate::report::baseline::Baseline;
use crate::report::{FEW_GAMES, Palette, ReportFormat, Reports, Totals, by_products};
use crate::review::GameInHand;
use crate::review::Review;

/// Referee every game, and report what is wrong
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre check corpus/valid")]
pub(super) struct Check {
    #[command(flatten)]
    input: InputOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: ReportFormat,
    /// Write another report to a file; may be repeated
    #[arg(long, value_name = "FORMAT=FILE", value_parser = parse_report, help_heading = "Output")]
    report: Vec<(ReportFormat, PathBuf)>,
    /// Show every finding in full, not only the first 50
    #[arg(long, help_heading = "Output")]
    all: bool,
    /// Do not report findings with this code; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = parse_code, help_heading = "Findings")]
    allow: Vec<Code>,
    /// Fail on warnings too
    #[arg(long, help_heading = "Findings")]
    strict: bool,
    /// Demand more of every game
    #[arg(long, value_name = "WHAT", value_delimiter = ',', help_heading = "Findings")]
    require: Vec<Requirement>,
    /// Report only the findings that are not in this baseline
    #[arg(long, value_name = "FILE", help_heading = "Findings")]
    baseline: Option<PathBuf>,
    /// Accept every finding, and save them as a baseline
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "shard", "query"], help_heading = "Findings")]
    write_baseline: Option<PathBuf>,
    /// Check only the Kth of N shares of the games, from 1/N to N/N
    #[arg(long, value_name = "K/N", help_heading = "Input")]
    shard: Option<Shard>,
}

fn parse_report(text: &str) -> Result<(ReportFormat, PathBuf), Message> {
    let (format, path) = text.split_once('=').unwrap_or_default();
    if path.is_empty() {
        return Err(message!(check_report_without_file));
    }
    Ok((ReportFormat::from_str(format, true).map_err(|_| message!(check_report_formats))?, path.into()))
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let demands = Demands { apply: true, require: self.require.clone(), allow: self.allow.clone() };
        let mut corpus = Corpus::open(self.input.clone(), demands)?;
        corpus.has_total = true;
        if let Some(shard) = self.shard {
            corpus.filter(shard);
        }
        let (mut reports, new_baseline) = self.outputs(&corpus, console)?;
        let mut baseline = match &self.baseline {
            Some(path) => Baseline::load(path)?,
            None => Baseline::default(),
        };
        let totals = self.referee(corpus, &mut reports, &mut baseline, console)?;
        if let Some(note) = reports.note() {
            console.note(note);
        }
        reports.finish(&totals, console)?;

        if let Some(file) = new_baseline {
            if console.has_failed() {
                console.note(message!(check_baseline_not_written, path = file.path()));
            } else {
                NewFile::save(&file, baseline.into_text()?)?;
            }
        } else if self.shard.is_none()
            && self.input.query.is_none()
            && let Some((stale, file)) = baseline.unspent()
        {
            console.note(message!(check_stale_findings, stale, file));
        }
        Ok(())
    }

    /// The reports, and the file of `--write-baseline`.
    fn outputs(&self, corpus: &Corpus, console: &Console) -> Result<(Reports, Option<Permit>)> {
        let mut guard = corpus.guard();
        if let Some(path) = &self.baseline {
            guard.reserve(path, "--baseline")?;
        }
        let writes_files = !self.report.is_empty() || self.write_baseline.is_some();
        let mut reports = Reports::new(self.format.report(console.palette, self.all), writes_files);
        for (format, path) in &self.report {
            let file = NewFile::create(&guard.by_product(path, "--report", by_products::REPORT)?)?;
            reports.add_file(format.report(Palette::default(), true), file);
        }
        let new_baseline = match &self.write_baseline {
            Some(path) => Some(guard.by_product(path, "--write-baseline", by_products::BASELINE)?),
            None => None,
        };
        Ok((reports, new_baseline))
    }

    fn referee(
        &self,
        mut corpus: Corpus,
        reports: &mut Reports,
        baseline: &mut Baseline,
        console: &mut Console,
    ) -> Result<Totals> {
        let writes_baseline = self.write_baseline.is_some();
        let has_baseline = writes_baseline || self.baseline.is_some();
        let lists_every_game = reports.list_every_game();
        // Cleared once no report would show advice, which a corpus of bad games need then not pay for.
        let wants_advice = AtomicBool::new(!writes_baseline && reports.show_advice());
        let accepted_games = baseline.games();
        let visited = AtomicUsize::new(0);

        let visit = |game: &mut GameInHand| {
            let verdict = game.judge(if lists_every_game { Detail::Boards } else { Detail::Findings });
            let has_findings = !verdict.findings.is_empty();
            // Once there are more than a few, the threads only read the count, and so do not wait for each other.
            let is_of_few =
                visited.load(Ordering::Relaxed) < FEW_GAMES && visited.fetch_add(1, Ordering::Relaxed) < FEW_GAMES;
            if !has_findings && !lists_every_game && !game.is_guess() && !is_of_few {
                return None;
            }
            let prints = if has_baseline && has_findings {
                fingerprints(game.record, &verdict)
            } else {
                Fingerprints::default()
            };
            let with_advice = wants_advice.load(Ordering::Relaxed) && !accepted_games.contains(&prints.stored);
            Some((game.review(verdict, with_advice), prints))
        };
        let consume = |(mut review, prints): (Review, Fingerprints), console: &mut Console, totals: &mut Totals| {
            if writes_baseline {
                baseline.add(&mut review, prints.stored)?;
            } else if has_baseline {
                baseline.accept(&mut review, prints);
            }
            totals.add(&review);
            console.found_errors(!review.is_valid() || (self.strict && !review.findings.is_empty()));
            reports.game(&review, console)?;
            if !reports.show_advice() {
                wants_advice.store(false, Ordering::Relaxed);
            }
            Ok(())
        };
        corpus.each_game(console, visit, consume)
    }
}
