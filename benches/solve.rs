//! `solve` beside a baseline prover, and `annotate` beside `solve`. Times are CPU time on one thread.
//!
//! `ARBITRE_PROVER=PATH cargo bench --bench solve -- POSITIONS.tsv [COPENHAGEN.csv] [--every=N]`
//!
//! Each row of the table starts with a variant, a position and the side to move. The baseline is run as
//! `PATH threats 45000000`, reads those three on a line, and answers with a line that starts with the winner or `-`.

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use arbitre::Solver;
use common::cpu_time;

/// One row in so many is used, to keep the run short.
const USUAL_STRIDE: usize = 10;

/// Each position's winner, if one was proved, and the seconds for all.
struct Proofs {
    winners: Vec<Option<String>>,
    seconds: f64,
}

impl Proofs {
    fn count(&self) -> usize {
        self.winners.iter().flatten().count()
    }

    fn contradictions(&self, other: &Proofs) -> usize {
        let pairs = self.winners.iter().zip(&other.winners);
        pairs.filter(|(one, other)| one.is_some() && other.is_some() && one != other).count()
    }
}

/// What a command prints, and its seconds.
fn timed(command: &mut Command) -> (String, f64) {
    let (output, seconds) = cpu_time::once(|| command.output().expect("a program that starts"));
    assert!(matches!(output.status.code(), Some(0 | 1)), "{command:?} failed");
    (String::from_utf8(output.stdout).expect("text"), seconds)
}

fn run_baseline(program: &Path, positions: &Path) -> Proofs {
    let input = File::open(positions).expect("the file just written");
    let (text, seconds) = timed(Command::new(program).args(["threats", "45000000"]).stdin(input));
    let winner = |line: &str| line.split(' ').next().filter(|&word| word != "-").map(String::from);
    Proofs { winners: text.lines().map(winner).collect(), seconds }
}

fn run_solve(games: &Path, nodes: u64) -> Proofs {
    let mut command = common::arbitre(&["solve", "--jobs", "1", "--format", "json", "--nodes", &nodes.to_string()]);
    let (text, seconds) = timed(command.arg(games));
    let winner = |line: &str| {
        let game: serde_json::Value = serde_json::from_str(line).expect("JSON");
        game["winner"].as_str().map(String::from)
    };
    Proofs { winners: text.lines().map(winner).collect(), seconds }
}

fn against_baseline(table: &Path, program: &Path, stride: usize, folder: &Path) {
    let (mut lines, mut records) = (String::new(), String::new());
    for row in fs::read_to_string(table).expect("a readable table").lines().step_by(stride) {
        let [variant, position, side, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a short row: {row}")
        };
        lines += &format!("{variant} {position} {side}\n");
        records += &format!("[Variant \"{variant}\"]\n[Position \"{position}\"]\n[First \"{side}\"]\n\n*\n\n");
    }
    let (positions, games) = (folder.join("positions.txt"), folder.join("positions.agn"));
    fs::write(&positions, lines).expect("a writable folder");
    fs::write(&games, records).expect("a writable folder");

    let baseline = run_baseline(program, &positions);
    println!("baseline: {} of {} proved in {:.1} s", baseline.count(), baseline.winners.len(), baseline.seconds);
    let quick = run_solve(&games, Solver::DEFAULT_NODES);
    // Time grows with the budget, or a little more slowly.
    let nodes = (Solver::DEFAULT_NODES as f64 * baseline.seconds / quick.seconds) as u64;
    let long = run_solve(&games, nodes);
    for (name, ours, target) in [
        ("the default budget".into(), quick, "1.00× the proofs in 0.10× the time"),
        (format!("--nodes {nodes}"), long, "1.10× the proofs in 1.00× the time"),
    ] {
        let (proofs, time) = (ours.count() as f64 / baseline.count() as f64, ours.seconds / baseline.seconds);
        println!("{name}: {} proved, {proofs:.2}× the proofs in {time:.2}× the time (target {target})", ours.count());
        assert_eq!(ours.contradictions(&baseline), 0, "a winner contradicts the baseline");
    }
}

fn annotate_against_solve(games: &str, stride: usize, folder: &Path) {
    let path = folder.join("games.csv");
    let rows: Vec<&str> = games.lines().step_by(stride).collect();
    fs::write(&path, rows.join("\n")).expect("a writable folder");
    let seconds = |name| timed(common::arbitre(&[name, "--jobs", "1", "--variant", "copenhagen"]).arg(&path)).1;
    let (solve, annotate) = (seconds("solve"), seconds("annotate"));
    println!("annotate on {} games: {:.2}× the time of solve (target at most 3×)", rows.len(), annotate / solve);
}

fn main() {
    let stride = std::env::args().find_map(|arg| arg.strip_prefix("--every=").map(|number| number.parse()));
    let stride = stride.map_or(USUAL_STRIDE, |number| number.expect("--every takes a number"));
    let folder = tempfile::tempdir().expect("a scratch folder");
    let given =
        |extension: &str| common::given_paths().into_iter().find(|path| path.extension() == Some(extension.as_ref()));
    match (given("tsv"), std::env::var_os("ARBITRE_PROVER")) {
        (Some(table), Some(program)) => against_baseline(&table, program.as_ref(), stride, folder.path()),
        _ => println!("no baseline: give a table of positions, and the program in ARBITRE_PROVER"),
    }
    match given("csv") {
        Some(path) => {
            annotate_against_solve(&fs::read_to_string(path).expect("a readable file"), stride, folder.path())
        }
        None => println!("annotate is not measured: give a table of Copenhagen games"),
    }
}
