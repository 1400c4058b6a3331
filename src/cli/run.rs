//! Takes a subcommand through every game of its inputs: `visit` on any thread, `consume` in order.

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;

use super::collector::Collector;
use super::console::Console;
use super::game::Game;
use super::options::InputOptions;
use super::profile::{Demands, Profile, Profiles};
use super::worker::{Done, Selection, Task, Worker};
use crate::batch::{Input, Item, Opener, Pool, walk};
use crate::report::Totals;

/// Small files go to a thread together, up to this many bytes or files.
const JOB_BYTES: usize = 128 << 10;
const JOB_ITEMS: usize = 256;

type Job = Vec<Task>;

pub(super) struct Run<'a> {
    profiles: Profiles,
    pub inputs: Vec<Input>,
    pub selects: Selection<'a>,
    /// Whether finding no game at all is a failure.
    pub needs_games: bool,
}

impl Run<'_> {
    pub fn new(options: InputOptions, demands: Demands) -> Result<Self> {
        let (found, force_exclude) = (walk(&options.paths, !options.no_ignore), options.force_exclude);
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

    fn read(
        &mut self,
        input: &Input,
        bar: Option<&indicatif::ProgressBar>,
        sink: &mut dyn FnMut(Item, &Arc<Profile>) -> ControlFlow<()>,
    ) -> Result<()> {
        let stdin_name = self.profiles.options.stdin_filename.clone().filter(|_| matches!(input, Input::Stdin));
        let path = input.path().or(stdin_name.as_deref());
        let profile = self.profiles.for_file(path)?;
        if let Input::Unreadable(cause) = input {
            _ = sink(Item::Failed(format!("cannot list {cause}")), &profile);
            return Ok(());
        }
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
            sink: &mut |item| sink(item, &profile),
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
            let mut worker = Worker::new(selects, &visit);
            move |job: Job| -> Vec<Done<T>> { job.into_iter().map(|item| worker.work(item)).collect() }
        };
        let mut collector = Collector::new(console, consume, options.verbose);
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
                    job.push((item, profile.clone()));
                    if bytes >= JOB_BYTES || job.len() >= JOB_ITEMS {
                        let mut results = pool.submit(std::mem::take(&mut job), std::mem::take(&mut bytes));
                        result = results.try_for_each(|done| collector.collect(done));
                    }
                    if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })?;
                std::mem::replace(&mut result, Ok(()))?;
            }
            pool.submit(job, bytes).try_for_each(|done| collector.collect(done))?;
            std::iter::from_fn(|| pool.next()).try_for_each(|done| collector.collect(done))
        });
        collector.console.end_progress();
        result.map(|()| collector.finish(self.needs_games))
    }
}
