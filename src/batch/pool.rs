//! Shares jobs out among threads, and gives their results back in the order of the jobs.

use std::collections::VecDeque;
use std::thread::{Builder, Scope};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};

type Job<J, R> = (J, Sender<R>);
type Channel<T> = (Sender<T>, Receiver<T>);

pub(crate) struct Pool<'scope, 'env, J, R, F, W> {
    scope: &'scope Scope<'scope, 'env>,
    new_worker: &'scope F,
    /// Does the first job, so that a small input starts no thread; and all jobs, if no thread is wanted.
    own_worker: W,
    has_begun: bool,
    most_threads: usize,
    threads: usize,
    queue: Channel<Job<J, R>>,
    /// Oldest first. Its length is bounded, and so is memory.
    pending: VecDeque<Receiver<R>>,
}

impl<'scope, 'env, J, R, F, W> Pool<'scope, 'env, J, R, F, W>
where
    J: Send + 'scope,
    R: Send + 'scope,
    F: Fn() -> W + Sync,
    W: FnMut(J) -> R,
{
    pub fn new(scope: &'scope Scope<'scope, 'env>, threads: usize, new_worker: &'scope F) -> Self {
        let most_threads = if threads > 1 { threads } else { 0 };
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

    /// Adds a job. Once enough are pending, waits for the oldest and gives its result.
    pub fn submit(&mut self, job: J) -> Option<R> {
        if std::mem::replace(&mut self.has_begun, true) && self.threads < self.most_threads {
            self.add_thread();
        }
        if self.threads == 0 {
            return Some((self.own_worker)(job));
        }
        let (sender, receiver) = bounded(1);
        self.pending.push_back(receiver);
        _ = self.queue.0.send((job, sender));
        if self.pending.len() > 2 * self.most_threads + 1 { self.next() } else { None }
    }

    /// Waits for the oldest pending job.
    pub fn next(&mut self) -> Option<R> {
        self.pending.pop_front().map(|result| result.recv().expect("a worker thread has panicked"))
    }
}
