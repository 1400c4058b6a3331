//! `arbitre check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::baseline::Baseline;
use super::config::Requirement;
use super::console::Console;
use super::game::Game;
use super::guard::Guard;
use super::new_file::NewFile;
use super::options::{InputOptions, parse_code};
use super::profile::Demands;
use super::run::Run;
use super::shard::Shard;
use crate::Code;
use crate::analysis::fingerprint;
use crate::batch::Source;
use crate::referee::Detail;
use crate::report::{Palette, Report, ReportFormat, Review, Totals};
use crate::text::count;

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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "shard"], help_heading = "Findings")]
    write_baseline: Option<PathBuf>,
    /// Check only the Kth of N shares of the games, from 1/N to N/N
    #[arg(long, value_name = "K/N", help_heading = "Input")]
    shard: Option<Shard>,
}

fn parse_report(text: &str) -> Result<(ReportFormat, PathBuf), &'static str> {
    let (format, path) = text
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or("write FORMAT=FILE, such as junit=report.xml")?;
    Ok((
        ReportFormat::from_str(format, true)
            .map_err(|_| "the formats are human, short, json, github, junit and sarif")?,
        path.into(),
    ))
}

/// Each report, with its file; the first has none and goes to standard output.
struct Reports(Vec<(Box<dyn Report>, Option<NewFile>)>);

impl Reports {
    fn any(&self, test: impl Fn(&dyn Report) -> bool) -> bool {
        self.0.iter().any(|report| test(&*report.0))
    }

    fn each(
        &mut self,
        console: &mut Console,
        mut write: impl FnMut(&mut dyn Report, &mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let has_files = self.0.len() > 1;
        for (report, file) in &mut self.0 {
            match file {
                Some(file) => write(&mut **report, file)?,
                None => match write(&mut **report, console) {
                    // The files are still wanted when nobody reads the rest.
                    Err(error) if has_files && error.kind() == io::ErrorKind::BrokenPipe => {}
                    written => written?,
                },
            }
        }
        Ok(())
    }
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let in_shard = |source: &Source, number| self.shard.is_none_or(|shard| shard.has(source, number));
        let mut run = Run::new(self.input, Demands { apply: true, require: self.require, allow: self.allow })?;
        run.selects = &in_shard;
        let mut reports = Reports(vec![(self.format.report(console.palette, self.all), None)]);
        let mut guard = Guard::new(&run.inputs);
        self.baseline.iter().try_for_each(|path| guard.reserve(path, "--baseline"))?;
        for (format, path) in &self.report {
            guard.side_output(path, "--report")?;
            reports.0.push((format.report(Palette::default(), true), Some(NewFile::create(path)?)));
        }
        self.write_baseline.iter().try_for_each(|path| guard.side_output(path, "--write-baseline"))?;
        let mut baseline = self.baseline.as_deref().map(Baseline::load).transpose()?.unwrap_or_default();
        let (writes_baseline, has_baseline) =
            (self.write_baseline.is_some(), self.baseline.is_some() || self.write_baseline.is_some());

        let every_game = reports.any(|report| report.lists_every_game());
        // Cleared once no report would show advice, which a corpus of bad games need then not pay for.
        let wants_advice = AtomicBool::new(!writes_baseline && reports.any(|report| report.shows_advice()));
        let accepted_games = baseline.games();
        let visit = |game: &mut Game| {
            let verdict = game.judge(if every_game { Detail::Boards } else { Detail::Findings });
            if verdict.findings.is_empty() && !every_game && !game.is_guess() {
                return None;
            }
            let fingerprint =
                if has_baseline && !verdict.findings.is_empty() { fingerprint(game.record, &verdict) } else { 0 };
            let with_advice = wants_advice.load(Ordering::Relaxed) && !accepted_games.contains(&fingerprint);
            Some((game.review(verdict, with_advice), fingerprint))
        };
        let consume = |(mut review, fingerprint): (Review, u64), console: &mut Console, totals: &mut Totals| {
            if writes_baseline {
                baseline.add(&mut review, fingerprint);
            } else if has_baseline {
                baseline.accept(&mut review, fingerprint);
            }
            totals.add(&review);
            console.found_errors(!review.is_valid() || self.strict && !review.findings.is_empty());
            reports.each(console, |report, out| report.game(out, &review))?;
            if !reports.any(|report| report.shows_advice()) {
                wants_advice.store(false, Ordering::Relaxed);
            }
            Ok(())
        };
        let totals = run.each_game(console, visit, consume)?;

        reports.each(console, |report, out| report.finish(out, &totals))?;
        reports.0.into_iter().filter_map(|report| report.1).try_for_each(NewFile::commit)?;
        match (&self.write_baseline, baseline.left()) {
            (Some(path), _) if console.has_failed() => {
                console.note(&format!("{} is not written, as not everything was checked", path.display()))
            }
            (Some(path), _) => baseline.save(path)?,
            (None, (stale @ 1.., Some(file))) if self.shard.is_none() => {
                console.note(&format!(
                    "the baseline has {} that this run did not meet, as in {file}; --write-baseline drops stale ones",
                    count(stale, "finding")
                ));
            }
            (None, _) => {}
        }
        Ok(())
    }
}
