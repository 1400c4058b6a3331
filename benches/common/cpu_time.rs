//! The CPU time of child processes, which other work on the machine changes far less than the clock's.

/// Linux counts in hundredths of a second. The slowest job of a race uses at least this many.
const LEAST_TICKS: u64 = 600;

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

/// The mean CPU time, in seconds, of the processes that each job runs. The jobs take turns many times, since the
/// speed of a shared machine changes from one second to the next.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let (mut used, mut rounds) = ([0; N], 0);
    while used.iter().all(|&used| used < LEAST_TICKS) {
        for (job, used) in jobs.iter_mut().zip(&mut used) {
            let before = ticks();
            job();
            *used += ticks() - before;
        }
        rounds += 1;
    }
    used.map(|used| used as f64 / 100.0 / f64::from(rounds))
}
