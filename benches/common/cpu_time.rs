//! The CPU time of child processes, which other work on the machine changes far less than the clock's.

const ROUNDS: usize = 3;
/// Linux counts in hundredths of a second, so a quick job is repeated until it has used this many.
const LEAST_TICKS: u64 = 60;

/// The user and system time of all the children that have ended.
fn ticks() -> u64 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("Linux's /proc");
    let fields = stat.rsplit_once(") ").expect("a process's name").1.split(' ');
    fields.skip(13).take(2).map(|field| field.parse::<u64>().expect("a count of ticks")).sum()
}

/// What a long job gives, and the CPU time in seconds of the processes that it runs.
pub fn once<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let before = ticks();
    let result = job();
    (result, (ticks() - before) as f64 / 100.0)
}

/// The least CPU time, in seconds, of the processes that each job runs. The jobs take turns.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let (before, mut runs) = (ticks(), 0);
            while ticks() - before < LEAST_TICKS {
                job();
                runs += 1;
            }
            *best = best.min((ticks() - before) as f64 / 100.0 / f64::from(runs));
        }
    }
    best
}
