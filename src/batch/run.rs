//! Takes inputs through threads: this one reads and cuts them, any works on the chunks, and this one collects.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::{mem, thread};

use encoding_rs::Encoding;
use indicatif::ProgressBar;

use super::chunks::Chunk;
use super::collector::{Collector, Next};
use super::open::{Item, Opener};
use super::pool::{Pool, thread_count};
use super::source::Source;
use super::walk::Input;
use crate::formats::{Format, Grammar};
use crate::messages::message;

/// Small files go to a thread together, up to this many bytes or files.
const JOB_BYTES: usize = 32 << 10;
const JOB_ITEMS: usize = 256;
/// What a game weighs beside its text, so that a job of tiny games is not too long.
const BYTES_PER_GAME: usize = 64;

/// What is read in an input's place, where the caller has read that already.
pub(crate) enum StandIn {
    File(PathBuf),
    Content(Vec<u8>),
}

/// An input, and how to read it.
pub(crate) struct Assignment<C> {
    pub input: Input,
    pub stand_in: Option<StandIn>,
    /// As reports give it.
    pub name: String,
    pub grammar: Grammar,
    /// That of text which is not UTF-8, if the user has named it.
    pub encoding: Option<&'static Encoding>,
    /// Whatever the worker needs to know about this input.
    pub context: C,
}

/// What one thread is given at a time.
struct Workload<C> {
    items: Vec<(Item<Chunk>, C)>,
    bytes: usize,
}

impl<C> Workload<C> {
    fn new() -> Workload<C> {
        Workload { items: Vec::new(), bytes: 0 }
    }

    fn add(&mut self, item: Item<Chunk>, context: C) {
        if let Item::Games(_, chunk) = &item {
            self.bytes += chunk.bytes() + BYTES_PER_GAME * chunk.len();
        }
        self.items.push((item, context));
    }

    fn is_full(&self) -> bool {
        self.bytes >= JOB_BYTES || self.items.len() >= JOB_ITEMS
    }

    fn work<T>(self, worker: &mut impl FnMut(&C, &Arc<Source>, &Chunk) -> T) -> Vec<Item<T>> {
        let work_on = |(item, context)| match item {
            Item::Games(source, chunk) => {
                let result = worker(&context, &source, &chunk);
                Item::Games(source, result)
            }
            Item::PassedOver(name) => Item::PassedOver(name),
            Item::Failed(message) => Item::Failed(message),
        };
        self.items.into_iter().map(work_on).collect()
    }
}

/// What holds for every input of a run.
pub(crate) struct Batch {
    /// `None` recognises each input's format from its content.
    pub format: Option<Format>,
    /// `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// Whether each file must first show in which order its dates have the day and the month.
    pub reads_dates: bool,
    /// Advanced by the bytes that are read.
    pub progress: Option<ProgressBar>,
}

impl Batch {
    /// Each thread makes a worker, which turns chunks into results. `collect` gets those in the order of the
    /// input. An input that cannot be read is an item like any other; only the caller's own error ends the run.
    pub fn run<C, W, T, E>(
        &self,
        assignments: impl Iterator<Item = Result<Assignment<C>, E>>,
        new_worker: impl Fn() -> W + Sync,
        collect: impl FnMut(Item<T>) -> Result<Next, E>,
    ) -> Result<(), E>
    where
        C: Clone + Send,
        W: FnMut(&C, &Arc<Source>, &Chunk) -> T,
        T: Send,
    {
        let new_job_worker = || {
            let mut worker = new_worker();
            move |job: Workload<C>| job.work(&mut worker)
        };
        let mut collector = Collector::new(collect);
        thread::scope(|scope| {
            let mut pool = Pool::new(scope, thread_count(self.threads), &new_job_worker);
            let mut job = Workload::new();
            for assignment in assignments {
                let assignment = assignment?;
                self.read(&assignment, |item| {
                    if !collector.skips(&item) {
                        job.add(item, assignment.context.clone());
                    }
                    if job.is_full() {
                        pool.submit(job.bytes, mem::replace(&mut job, Workload::new()));
                        while let Some(results) = pool.next_due() {
                            collector.take(results)?;
                        }
                    }
                    Ok(())
                })?;
            }
            pool.submit(job.bytes, job);
            while let Some(results) = pool.next() {
                collector.take(results)?;
            }
            Ok(())
        })
    }

    fn open<'a, C>(&self, assignment: &'a Assignment<C>) -> io::Result<Box<dyn Read + 'a>> {
        let stream: Box<dyn Read> = match (&assignment.stand_in, assignment.input.path()) {
            (Some(StandIn::Content(content)), _) => Box::new(&content[..]),
            (Some(StandIn::File(path)), _) => Box::new(File::open(path)?),
            (None, Some(path)) => Box::new(File::open(path)?),
            (None, None) => Box::new(io::stdin().lock()),
        };
        Ok(match &self.progress {
            Some(bar) => Box::new(bar.wrap_read(stream)),
            None => stream,
        })
    }

    /// Gives `take` the items of one input, until it fails.
    fn read<C, E>(
        &self,
        assignment: &Assignment<C>,
        mut take: impl FnMut(Item<Chunk>) -> Result<(), E>,
    ) -> Result<(), E> {
        let input = &assignment.input;
        if let Input::Unreadable(cause) = input {
            return take(Item::Failed(message!(file_cannot_list, cause)));
        }
        let mut result = Ok(());
        let mut sink = |item| {
            if result.is_ok() {
                result = take(item);
            }
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let (grammar, encoding) = (assignment.grammar, assignment.encoding);
        let mut opener = Opener {
            format: self.format,
            grammar,
            encoding,
            reads_dates: self.reads_dates,
            path: input.path(),
            sink: &mut sink,
        };
        opener.read(&assignment.name, input.is_named(), || self.open(assignment));
        result
    }
}
