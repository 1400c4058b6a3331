//! Shares jobs out among threads, and gives their results back in the order of the jobs.

use std::collections::VecDeque;
use std::thread::{Builder, Scope};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};

/// The most input that waits or is being worked on, apart from one large job.
const MOST_BYTES: usize = 8 << 20;

type Job<J, R> = (J, Sender<R>);
type Channel<T> = (Sender<T>, Receiver<T>);

/// How many threads a limit on the address space (`ulimit -v`) leaves room for.
/// glibc reserves 64 MiB or more for each, and a large game needs the rest.
pub(crate) fn room_for_threads() -> usize {
    #[cfg(target_os = "linux")]
    if let Some(bytes) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        return usize::try_from(bytes / (256 << 20)).unwrap_or(usize::MAX);
    }
    usize::MAX
}

pub(crate) struct Pool<'scope, 'env, J, R, F, W> {
    scope: &'scope Scope<'scope, 'env>,
    new_worker: &'scope F,
    /// Does the first job, so that a small input starts no thread; and all jobs, if no thread is wanted.
    own_worker: W,
    has_begun: bool,
    most_threads: usize,
    threads: usize,
    queue: Channel<Job<J, R>>,
    /// Oldest first, each with its size. Their number and their sum are bounded, and so is memory.
    pending: VecDeque<(Receiver<R>, usize)>,
}

impl<'scope, 'env, J, R, F, W> Pool<'scope, 'env, J, R, F, W>
where
    J: Send + 'scope,
    R: Send + 'scope,
    F: Fn() -> W + Sync,
    W: FnMut(J) -> R,
{
    pub fn new(scope: &'scope Scope<'scope, 'env>, threads: usize, new_worker: &'scope F) -> Self {
        let most_threads = Some(threads.min(room_for_threads())).filter(|&threads| threads > 1).unwrap_or(0);
        Pool {
            scope,
            new_worker,
            own_worker: new_worker(),
            has_begun: false,
            most_threads,
            threads: 0,
            queue: unbounded(),
            pending: VecDeque::new(),
        }
    }

    /// If the system refuses a thread, the work goes on with those that there are.
    fn add_thread(&mut self) {
        let (jobs, new_worker) = (self.queue.1.clone(), self.new_worker);
        let work = move || {
            let mut worker = new_worker();
            jobs.into_iter().for_each(|(job, result)| _ = result.send(worker(job)));
        };
        match Builder::new().spawn_scoped(self.scope, work) {
            Ok(_) => self.threads += 1,
            Err(_) => self.most_threads = self.threads,
        }
    }

    /// Adds a job of so many `bytes`. While too much is pending, waits for the oldest and gives its result.
    pub fn submit(&mut self, job: J, bytes: usize) -> impl Iterator<Item = R> {
        if std::mem::replace(&mut self.has_begun, true) && self.threads < self.most_threads {
            self.add_thread();
        }
        let mut own_result = None;
        if self.threads == 0 {
            own_result = Some((self.own_worker)(job));
        } else {
            let (sender, receiver) = bounded(1);
            self.pending.push_back((receiver, bytes));
            _ = self.queue.0.send((job, sender));
        }
        own_result.into_iter().chain(std::iter::from_fn(|| self.is_full().then(|| self.next())?))
    }

    fn is_full(&self) -> bool {
        self.pending.len() > 2 * self.most_threads + 1
            || self.pending.iter().map(|job| job.1).sum::<usize>() > MOST_BYTES
    }

    /// Waits for the oldest pending job.
    pub fn next(&mut self) -> Option<R> {
        self.pending.pop_front().map(|(result, _)| result.recv().expect("a worker thread has panicked"))
    }
}
