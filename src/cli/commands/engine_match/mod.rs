//! `arbitre match`.

mod openings;
mod options;
mod suite;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::arena::{Engine, Match, Opening, Transcript};
use crate::cli::console::Console;
use crate::cli::corpus::Corpus;
use crate::cli::engines::read_engines;
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::cli::start::StartOptions;
use crate::cli::values::HumanOrJson;
use crate::messages::message;
use crate::output::{GamesFile, Guard, Interruption, Journal, Permit};
use crate::report::{MatchSummary, by_products};
use openings::{read_openings, read_suite};
use options::{AdjudicationOptions, ClockOptions, TestOptions};

/// Without `--games`, a test goes on until it is decided, or for this many.
const GAMES_FOR_A_TEST: u64 = 100_000;

const ONLY_FOR_GAMES: [&str; 12] = [
    "games",
    "gauntlet",
    "max_plies",
    "claim_forts",
    "openings",
    "random_openings",
    "position",
    "first",
    "output",
    "sprt",
    "resign",
    "draw",
];

const AFTER_HELP: &str =
    "An engine is uci:COMMAND, opentafl:COMMAND, htp:COMMAND, bologna:COMMAND (with {side}, {seconds} \
and {host} in it), or one of the built-in players, random and solver. No shell runs a command.

Example:
  arbitre match --variant brandubh --engine solver --engine random --games 4 -o match.agn";

/// Referee games between engines, and tell which is stronger
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct EngineMatch {
    /// An engine, or a TOML file of engines. More than two play a round robin
    #[arg(long = "engine", value_name = "[NAME=]PROTOCOL:COMMAND", required = true)]
    engines: Vec<String>,
    /// Have only the first engine play the others
    #[arg(long)]
    gauntlet: bool,
    /// Play no games, but score each engine on this file of positions and their best moves
    #[arg(long, value_name = "FILE", conflicts_with_all = ONLY_FOR_GAMES)]
    suite: Option<PathBuf>,
    /// The games between every two engines, in pairs with sides swapped [default: 2, or until --sprt is decided]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// The games to play at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    concurrency: usize,
    /// Draw a game that reaches this many moves
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_plies: usize,
    /// Where Black may claim a repetition, claim a draw fort for him too
    #[arg(long)]
    claim_forts: bool,
    /// Begin each pair with the next game or position of this file or folder
    #[arg(long, value_name = "PATH", conflicts_with_all = ["position", "first"], help_heading = "Openings")]
    openings: Vec<PathBuf>,
    /// Take only so many moves of each of those games
    #[arg(long, value_name = "PLIES", requires = "openings", help_heading = "Openings")]
    opening_plies: Option<usize>,
    /// Begin each pair with so many random moves, after any other opening
    #[arg(long, value_name = "PLIES", help_heading = "Openings")]
    random_openings: Option<usize>,
    /// Decides the random openings and the built-in players' moves [default: random]
    #[arg(long, value_name = "N", help_heading = "Openings")]
    seed: Option<u64>,
    /// A new AGN file to save each game in as it ends
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Go on with the match whose games that file holds
    #[arg(long, requires = "output", help_heading = "Output")]
    resume: bool,
    /// A file for all that is said to and by the engines
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    log: Option<PathBuf>,
    /// The form of the summary
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
    #[command(flatten)]
    clocks: ClockOptions,
    #[command(flatten)]
    adjudication: AdjudicationOptions,
    #[command(flatten)]
    tests: TestOptions,
    #[command(flatten)]
    start: StartOptions,
}

impl EngineMatch {
    /// For the games, and for the log.
    fn permits(&self, opening_files: Option<&Corpus>) -> Result<[Option<Permit>; 2]> {
        let mut guard = opening_files.map_or_else(Guard::without_inputs, Corpus::guard);
        for path in self.engines.iter().filter_map(|argument| Engine::file_named_by(argument)) {
            // The same file may be named twice.
            _ = guard.reserve(path, "--engine");
        }
        let games = self.output.as_ref().map(|path| guard.no_input(path, "--output")).transpose()?;
        let log = self.log.as_ref().map(|path| guard.by_product(path, "--log", by_products::LOG)).transpose()?;
        Ok([games, log])
    }

    /// Without `openings`, games begin where the flags say.
    fn terms(&self, engines: Vec<Engine>, openings: Option<Vec<Opening>>) -> Result<Match> {
        let mut referee = self.start.referee(None)?;
        let openings = match openings {
            Some(openings) => openings,
            None => {
                let record = self.start.record(&mut referee)?;
                vec![Opening::from_record(&mut referee, &record, None).context("--position")?]
            }
        };
        let has_named_rules = self.start.rules.variant.is_some() || self.start.rules.rules.is_some();
        let rules = if has_named_rules { &referee.settings().rules } else { openings[0].rules() }.clone();
        let mut contest = match self.suite {
            Some(_) => Match::gathering(rules, engines)?,
            None if self.gauntlet => Match::gauntlet(rules, engines)?,
            None => Match::new(rules, engines)?,
        };
        contest.concurrency = self.concurrency;
        contest.limits = self.clocks.limits();
        contest.max_plies = self.max_plies;
        contest.claims_forts = self.claim_forts;
        (contest.resign, contest.draw) = self.adjudication.rules()?;
        contest.openings = openings;
        contest.random_plies = self.random_openings.unwrap_or(0);
        contest.seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
        Ok(contest)
    }

    fn open_log(&self, permit: Option<Permit>) -> Result<Option<Transcript>> {
        let Some(permit) = permit else { return Ok(None) };
        let mut log = Journal::open(&permit)?;
        if !self.resume {
            log.cut(0)?;
        }
        Ok(Some(Transcript::new(log)))
    }

    pub fn run(self, console: &mut Console) -> Result<()> {
        let paths = self.openings.iter().chain(&self.suite).cloned().collect();
        let inputs = InputOptions { paths, rules: self.start.rules.clone(), ..Default::default() };
        let files = if inputs.paths.is_empty() { None } else { Some(Corpus::open(inputs, Demands::default())?) };
        let [games_permit, log_permit] = self.permits(files.as_ref())?;
        let engines = read_engines(&self.engines, "--engine")?;
        ensure!(engines.len() >= 2 || self.suite.is_some(), message!(match_needs_two_engines));
        let sprt = self.tests.sprt(engines.len())?;
        let openings = match files {
            Some(corpus) if self.suite.is_some() => {
                let (positions, problems) = read_suite(corpus, console)?;
                let mut contest = self.terms(engines, Some(positions))?;
                contest.check()?.iter().for_each(|caveat| console.note(caveat));
                contest.transcript = self.open_log(log_permit)?;
                return self.run_suite(&contest, &problems, console);
            }
            Some(corpus) => Some(read_openings(corpus, self.opening_plies, console)?),
            None => None,
        };
        let mut contest = self.terms(engines, openings)?;
        contest.games = self.games.unwrap_or(if sprt.is_some() { GAMES_FOR_A_TEST } else { 2 });
        let caveats = contest.check()?;

        let mut summary = MatchSummary::new(&contest, sprt);
        let mut file = None;
        if let Some(permit) = games_permit {
            let file = file.insert(GamesFile::open(&permit)?);
            ensure!(self.resume || file.is_empty(), message!(resume_file_exists, file = permit.path()));
            if file.resume(&mut contest, self.seed.is_none(), |game| summary.add(&game))? {
                console.note(message!(resume_was_cut_short));
            }
        }
        contest.transcript = self.open_log(log_permit)?;
        caveats.iter().for_each(|caveat| console.note(caveat));

        let interruption = Interruption::catch(&contest.stop);
        let played = play(&contest, &mut summary, file, console);
        // The games so far are worth their table, whatever stopped the match.
        let printed = self.print(&contest, &summary, console);
        summary.overruns(&contest).iter().for_each(|overrun| console.note(overrun));
        if let Err(error) = played {
            console.fail_with(&error);
        } else if interruption.has_come() && self.output.is_some() {
            console.note(message!(match_interrupted_with_file, games = summary.games()));
        } else if interruption.has_come() {
            console.note(message!(match_interrupted, games = summary.games()));
        } else if let Some(expectation) = self.tests.expect {
            for shortfall in summary.shortfalls(expectation, self.tests.allow_faults) {
                console.note(shortfall);
                console.found_errors(true);
            }
        }
        interruption.pass_on();
        printed
    }

    fn print(&self, contest: &Match, summary: &MatchSummary, console: &mut Console) -> Result<()> {
        let _topic = contest.rules().topic();
        match self.format {
            _ if summary.games() == 0 => {}
            HumanOrJson::Human => summary.write_human(console.palette, console)?,
            HumanOrJson::Json => writeln!(console, "{}", summary.json(contest)?)?,
        }
        Ok(console.flush()?)
    }
}

fn play(contest: &Match, summary: &mut MatchSummary, mut file: Option<GamesFile>, console: &mut Console) -> Result<()> {
    if summary.has_ended_test() {
        return Ok(());
    }
    let _topic = contest.rules().topic();
    let started = contest.start()?;
    started.caveats().iter().for_each(|caveat| console.note(caveat));
    let bar = console.begin_games(summary.games(), contest.total_games());
    bar.set_message(summary.running_score());
    let mut saved = Ok(());
    let played = started.play(|game| {
        saved = file.as_mut().map_or(Ok(()), |file| file.save(&game));
        if saved.is_err() {
            return ControlFlow::Break(());
        }
        summary.add(&game);
        if let Some(news) = summary.news_of(&game) {
            console.note(news);
            console.quote_engine(&game.last_words);
        }
        if !bar.is_hidden() {
            bar.set_message(summary.running_score());
            bar.inc(1);
        }
        if summary.has_ended_test() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    console.end_progress();
    saved.and(Ok(played?))
}
