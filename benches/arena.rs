//! What `arbitre match` itself costs between two UCI engines that answer at once: CPU time for a move, and memory
//! as the games mount up. This program is also those engines. It needs Linux's `/proc`.

use std::io::{BufRead, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

/// Each side shuffles a piece to and fro, which this variant allows for ever.
const RULES: &str = "fetlar warn:n";
const MOVES: [&str; 4] = ["d1c1", "f4e4", "c1d1", "e4f4"];
const SECONDS_A_TICK: f64 = 0.01;

fn be_engine() {
    let mut out = std::io::stdout().lock();
    let mut plies = 0;
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        let answer = match line.split(' ').next() {
            Some("uci") => "uciok".into(),
            Some("isready") => "readyok".into(),
            Some("go") => format!("bestmove {}", MOVES[plies % MOVES.len()]),
            Some("position") => {
                plies = line.split(' ').skip(3).count();
                continue;
            }
            _ => continue,
        };
        writeln!(out, "{answer}").expect("a referee");
    }
}

struct Cost {
    /// The referee's own, without that of its engines.
    cpu_seconds: f64,
    peak_kib: u64,
}

fn measure(games: u64, plies: u64) -> Cost {
    let folder = tempfile::tempdir().expect("a folder");
    let engine = format!("uci:'{}' --be-engine", std::env::current_exe().expect("a path").display());
    let mut referee = Command::new(env!("CARGO_BIN_EXE_arbitre"));
    referee.args(["match", "--isolated", "--rules", RULES, "--engine", &engine, "--engine", &engine]);
    referee.args(["--tc", "600+1", "--games", &games.to_string(), "--max-plies", &plies.to_string()]);
    referee.args(["--format", "json", "-o"]).arg(folder.path().join("games.agn"));
    let referee = referee.stdout(Stdio::piped()).spawn().expect("the binary");
    let read = |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", referee.id())).expect("Linux's /proc");

    // A process that has ended keeps its times until it is waited for, but not its peak of memory.
    let mut peak_kib = 0;
    while !read("stat").contains(") Z ") {
        if let Some((_, rest)) = read("status").split_once("VmHWM:") {
            peak_kib = rest.split_whitespace().next().and_then(|kib| kib.parse().ok()).expect("a size");
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let stat = read("stat");
    let fields = stat.rsplit_once(") ").expect("a process's name").1.split(' ');
    let ticks: u64 = fields.skip(11).take(2).map(|field| field.parse::<u64>().expect("a count of ticks")).sum();

    let summary = String::from_utf8(referee.wait_with_output().expect("an exit").stdout).expect("text");
    assert!(summary.contains(&format!("\"terminations\":{{\"max-plies\":{games}}}")), "{summary}");
    Cost { cpu_seconds: ticks as f64 * SECONDS_A_TICK, peak_kib }
}

fn main() {
    if std::env::args().any(|argument| argument == "--be-engine") {
        return be_engine();
    }
    for (games, plies) in [(400, 100), (40, 1000)] {
        let milliseconds = measure(games, plies).cpu_seconds * 1000.0 / (games * plies) as f64;
        println!(
            "{games} games of {plies} moves: {milliseconds:.3} ms of the referee's CPU a move (target: under 0.2)"
        );
    }
    let [few, many] = [1000, 10_000].map(|games| measure(games, 8).peak_kib);
    println!("peak memory: {few} KiB for 1,000 games, {many} KiB for 10,000; ratio {:.2}", many as f64 / few as f64);
}
