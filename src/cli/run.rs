//! Takes a subcommand through every game of its inputs: `visit` on any thread, `consume` in order.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::console::Console;
use super::game::{Bench, Game};
use super::new_file::is_same_file;
use super::options::InputOptions;
use super::profile::{Demands, Profile, Profiles};
use crate::batch::{Input, Item, Opener, Pool, Source, walk};
use crate::record::{Record, RuleSet};
use crate::report::Totals;
use crate::text::count;

/// Small files go to a thread together, up to this many bytes or files.
const JOB_BYTES: usize = 128 << 10;
const JOB_ITEMS: usize = 256;

type Job = Vec<(Item, Option<Arc<Profile>>)>;
type Selection<'a> = &'a (dyn Fn(&Source, u64) -> bool + Sync);

enum Done<T> {
    Games {
        source: Arc<Source>,
        is_first: bool,
        games: u64,
        plies: u64,
        outputs: Vec<T>,
    },
    /// The file's games are plainly of these rules, which nothing named.
    Misfit(Arc<Source>, RuleSet),
    PassedOver(String),
    Failed(String),
}

pub(super) struct Run<'a> {
    profiles: Profiles,
    pub inputs: Vec<Input>,
    /// Which games to visit, by file and number.
    pub selects: Selection<'a>,
    /// Whether finding no game at all is a failure.
    pub needs_games: bool,
}

struct Worker<'a, V> {
    selects: Selection<'a>,
    visit: &'a V,
    bench: Option<Bench>,
    record: Record,
}

impl<T, V: Fn(&mut Game) -> Option<T>> Worker<'_, V> {
    fn work(&mut self, (item, profile): (Item, Option<Arc<Profile>>)) -> Done<T> {
        let (source, chunk, profile) = match (item, profile) {
            (Item::Games(source, chunk), Some(profile)) => (source, chunk, profile),
            (Item::PassedOver(name), _) => return Done::PassedOver(name),
            (Item::Failed(message), _) => return Done::Failed(message),
            (Item::Games(..), None) => unreachable!("games come with their profile"),
        };
        self.bench.take_if(|bench| !Arc::ptr_eq(&bench.profile, &profile));
        let bench = self.bench.get_or_insert_with(|| Bench::new(profile));
        let (mut games, mut plies, mut outputs, mut may_misfit) = (0, 0, Vec::new(), chunk.is_first());
        for text in chunk.games().filter(|text| (self.selects)(&source, text.number)) {
            let mut game = Game::read(&source, text, &mut self.record, bench);
            outputs.extend((self.visit)(&mut game));
            (games, plies) = (games + 1, plies + game.plies as u64);
            if game.is_suspect
                && std::mem::take(&mut may_misfit)
                && let Some(rules) = bench.misfit(&chunk)
            {
                return Done::Misfit(source, rules);
            }
        }
        Done::Games { source, is_first: chunk.is_first(), games, plies, outputs }
    }
}

struct Collector<'a, C> {
    console: &'a mut Console,
    consume: C,
    is_verbose: bool,
    totals: Totals,
    /// The file whose remaining games are dropped, as its rules are in doubt.
    misfit: Option<Arc<Source>>,
    /// For each variant: the first file that is plainly of it, and how many are.
    misfits: BTreeMap<String, (String, u64)>,
}

impl<C> Collector<'_, C> {
    fn fail(&mut self, message: String) {
        self.console.fail(&message);
        self.totals.failures.push(message);
    }

    fn is_misfit(&self, source: &Arc<Source>) -> bool {
        self.misfit.as_ref().is_some_and(|misfit| Arc::ptr_eq(misfit, source))
    }

    fn collect<T>(&mut self, results: Vec<Done<T>>) -> Result<()>
    where
        C: FnMut(T, &mut Console, &mut Totals) -> Result<()>,
    {
        for done in results {
            match done {
                Done::Games { source, .. } if self.is_misfit(&source) => {}
                Done::Games { is_first, games, plies, outputs, .. } => {
                    self.totals.files += u64::from(is_first);
                    self.totals.games += games;
                    self.totals.plies += plies;
                    outputs
                        .into_iter()
                        .try_for_each(|output| (self.consume)(output, self.console, &mut self.totals))?;
                }
                Done::Misfit(source, rules) => {
                    self.misfits.entry(rules.name().into()).or_insert_with(|| (source.name.clone(), 0)).1 += 1;
                    self.misfit = Some(source);
                }
                Done::PassedOver(name) => {
                    self.totals.passed_over += 1;
                    if self.is_verbose {
                        self.console.note(&format!("passed over {name}"));
                    }
                }
                Done::Failed(message) => self.fail(message),
            }
        }
        self.console.tick(self.totals.games);
        Ok(())
    }

    fn finish(mut self, needs_games: bool) -> Totals {
        for (variant, (file, files)) in std::mem::take(&mut self.misfits) {
            let others = if files > 1 { format!(" (and {})", count(files - 1, "more file")) } else { String::new() };
            self.fail(format!("{file}{others} names no rules, and its moves are those of {variant}, not of the default hneftafl: add --variant {variant}"));
        }
        if needs_games && self.totals.files == 0 && self.totals.failures.is_empty() {
            let others = format!("; {} passed over, which --verbose names", count(self.totals.passed_over, "file"));
            self.fail(format!("no game was found{}", if self.totals.passed_over > 0 { &others } else { "" }));
        }
        self.totals
    }
}

fn holds_games(path: &Path) -> bool {
    let mut holds_games = false;
    let mut sink = |item| {
        holds_games = matches!(item, Item::Games(..));
        ControlFlow::Break(())
    };
    Opener { format: None, grammar: Default::default(), sink: &mut sink }
        .read(&path.to_string_lossy(), false, || File::open(path));
    holds_games
}

impl Run<'_> {
    pub fn new(options: InputOptions, demands: Demands) -> Result<Self> {
        let (found, force_exclude) = (walk(&options.paths), options.force_exclude);
        let (mut profiles, mut inputs, mut needs_games) = (Profiles::new(options, demands), Vec::new(), true);
        for input in found {
            match &input {
                Input::Found(path) if profiles.is_excluded(path)? => {}
                // A pre-commit hook may be given only excluded files, and must pass then.
                Input::Named(path) if force_exclude && profiles.is_excluded(path)? => needs_games = false,
                _ => inputs.push(input),
            }
        }
        // A bad flag or config is an error even where there is nothing to read.
        profiles.for_file(inputs.first().and_then(Input::path))?;
        Ok(Run { profiles, inputs, selects: &|_, _| true, needs_games })
    }

    /// Whether the run reads this file.
    pub fn reads(&self, path: &Path) -> bool {
        let Ok(size) = path.metadata().map(|file| file.len()) else { return false };
        let is_it = |input: &Path| input.metadata().is_ok_and(|file| file.len() == size) && is_same_file(input, path);
        self.inputs.iter().filter_map(Input::path).any(is_it)
    }

    /// Refuses an output that would replace games that the run reads.
    pub fn spare_records(&self, output: &Path) -> Result<()> {
        let is_named =
            self.inputs.iter().any(|input| matches!(input, Input::Named(path) if is_same_file(path, output)));
        if is_named || self.reads(output) && holds_games(output) {
            bail!("{} is an input, and would be overwritten", output.display());
        }
        Ok(())
    }

    fn read(
        &mut self,
        input: &Input,
        bar: Option<&indicatif::ProgressBar>,
        sink: &mut dyn FnMut(Item, Option<&Arc<Profile>>) -> ControlFlow<()>,
    ) -> Result<()> {
        if let Input::Unreadable(cause) = input {
            return Ok(_ = sink(Item::Failed(format!("cannot list {cause}")), None));
        }
        let stdin_name = self.profiles.options.stdin_filename.clone().filter(|_| matches!(input, Input::Stdin));
        let path = input.path().or(stdin_name.as_deref());
        let profile = self.profiles.for_file(path)?;
        let open = || -> io::Result<Box<dyn Read>> {
            let stream: Box<dyn Read> = match input.path() {
                Some(path) => Box::new(File::open(path)?),
                None => Box::new(io::stdin().lock()),
            };
            Ok(match bar {
                Some(bar) => Box::new(bar.wrap_read(stream)),
                None => stream,
            })
        };
        let mut opener = Opener {
            format: self.profiles.options.from,
            grammar: profile.settings.grammar(),
            sink: &mut |item| sink(item, Some(&profile)),
        };
        opener.read(
            &path.map_or("<stdin>".into(), |path| path.to_string_lossy()),
            !matches!(input, Input::Found(_)),
            open,
        );
        Ok(())
    }

    /// Uses up [`inputs`](Self::inputs). An input that cannot be read is a failure, and the run goes on.
    pub fn each_game<T: Send>(
        &mut self,
        console: &mut Console,
        visit: impl Fn(&mut Game) -> Option<T> + Sync,
        consume: impl FnMut(T, &mut Console, &mut Totals) -> Result<()>,
    ) -> Result<Totals> {
        let (inputs, selects, options) = (std::mem::take(&mut self.inputs), self.selects, &self.profiles.options);
        let threads =
            options.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, |jobs| jobs.get().min(256));
        let bar =
            console.begin_progress(|| inputs.iter().map(|input| Some(input.path()?.metadata().ok()?.len())).sum());
        let new_worker = || {
            let mut worker = Worker { selects, visit: &visit, bench: None, record: Record::default() };
            move |job: Job| -> Vec<Done<T>> { job.into_iter().map(|item| worker.work(item)).collect() }
        };
        let mut collector = Collector {
            console,
            consume,
            is_verbose: options.verbose,
            totals: Totals::default(),
            misfit: None,
            misfits: BTreeMap::new(),
        };
        let result = std::thread::scope(|scope| {
            let (mut pool, mut job, mut bytes, mut result) =
                (Pool::new(scope, threads, &new_worker), Job::new(), 0, Ok(()));
            for input in &inputs {
                self.read(input, bar.as_ref(), &mut |item, profile| {
                    match &item {
                        Item::Games(source, _) if collector.is_misfit(source) => return ControlFlow::Continue(()),
                        Item::Games(_, chunk) => bytes += chunk.bytes() + 64 * chunk.len(),
                        _ => {}
                    }
                    job.push((item, profile.cloned()));
                    if bytes >= JOB_BYTES || job.len() >= JOB_ITEMS {
                        bytes = 0;
                        result = pool.submit(std::mem::take(&mut job)).map_or(Ok(()), |done| collector.collect(done));
                    }
                    if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })?;
                std::mem::replace(&mut result, Ok(()))?;
            }
            pool.submit(job)
                .into_iter()
                .chain(std::iter::from_fn(|| pool.next()))
                .try_for_each(|done| collector.collect(done))
        });
        collector.console.end_progress();
        result.map(|()| collector.finish(self.needs_games))
    }
}
