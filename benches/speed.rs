//! Speed and memory, as ratios within one run.
//!
//! `cargo bench --bench speed -- [COPENHAGEN.csv] [FOLDER OF SMALL FILES]`

mod common;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use arbitre::tafl::{Game, Variant};
use common::arbitre;
use hnefatafl::aliases::MediumBasicBoardState;
use hnefatafl::play::Play;
use hnefatafl::preset::{boards, rules};

const COPIES: usize = 100;
const ROUNDS: usize = 9;
/// The commands whose memory should not grow with the number of games.
const STREAMING: [&str; 8] = [
    "check",
    "replay --format json",
    "replay",
    "identify",
    "find --where winner=white",
    "convert --to agn",
    "convert --to table",
    "convert --to positions",
];

/// The mean time of each job by the clock. They take turns, so that a busy spell slows all alike.
fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut means = [0.0; N];
    for _ in 0..ROUNDS {
        for (job, mean) in jobs.iter_mut().zip(&mut means) {
            let began = Instant::now();
            job();
            *mean += began.elapsed().as_secs_f64() / ROUNDS as f64;
        }
    }
    means
}

fn run(command: &mut Command) {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("a program that starts");
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
}

fn check(jobs: &str, path: &Path) {
    run(arbitre(&["check", "--variant", "copenhagen", "--jobs", jobs]).arg(path));
}

/// The moves that the `hnefatafl` crate plays. It is not asked to check claims or results.
fn peer(path: &Path) -> usize {
    let start =
        hnefatafl::game::Game::<MediumBasicBoardState>::new(rules::COPENHAGEN, boards::COPENHAGEN).expect("a preset");
    let play = |row: &str| {
        let mut game = start.clone();
        let moves = row
            .split(',')
            .next()
            .unwrap_or_default()
            .split(' ')
            .map_while(|word| Play::from_str(word.split('x').next()?).ok());
        moves.take_while(|&mv| game.do_play(mv).is_ok()).count()
    };
    fs::read_to_string(path).expect("a readable file").lines().map(play).sum()
}

/// Canonical AGN, typed again as `f1 à f3` with no numbers.
fn a_move_a_line(canonical: &str) -> String {
    let retyped = |line: &str| match line.split_once(". ") {
        Some((_, moves)) => moves.replace(' ', "\n").replace('-', " à ") + "\n",
        None => format!("{line}\n"),
    };
    canonical.lines().map(retyped).collect()
}

/// The same with each capture in words: `f1 à f3 prend e3 et g3`.
fn with_words_of_capture(typed: &str) -> String {
    let retyped = |line: &str| match line.split_once('x').filter(|_| line.contains(" à ")) {
        Some((mv, victims)) => format!("{mv} prend {}\n", victims.replace('x', " et ")),
        None => format!("{line}\n"),
    };
    typed.lines().map(retyped).collect()
}

fn large_files(games: &str, folder: &Path) {
    let (csv, agn) = (folder.join("games.csv"), folder.join("games.agn"));
    fs::write(&csv, games.repeat(COPIES)).expect("room for the games");
    run(arbitre(&["convert", "--variant", "copenhagen", "--to", "agn", "-o"]).args([&agn, &csv]));
    let canonical = fs::read_to_string(&agn).expect("the converted games");
    let [joined, worded, taking] = ["joined.txt", "worded.txt", "taking.txt"].map(|name| folder.join(name));
    fs::write(&joined, canonical.replace('-', "")).expect("room for the games");
    fs::write(&worded, a_move_a_line(&canonical)).expect("room for the games");
    fs::write(&taking, with_words_of_capture(&a_move_a_line(&canonical))).expect("room for the games");
    let moves = games.matches('-').count() * COPIES;
    let mut peer_moves = 0;
    let [theirs, one, as_agn, as_joined, as_worded, as_taking, two] = race([
        &mut || peer_moves = peer(&csv),
        &mut || check("1", &csv),
        &mut || check("1", &agn),
        &mut || check("1", &joined),
        &mut || check("1", &worded),
        &mut || check("1", &taking),
        &mut || check("2", &csv),
    ]);
    let (our_rate, their_rate) = (moves as f64 / one / 1e6, peer_moves as f64 / theirs / 1e6);
    println!(
        "{moves} moves: {our_rate:.1} million a second ({:.0} ns each); the crate {their_rate:.2} million",
        1e3 / our_rate
    );
    println!("one thread against the crate   {:5.2}×   (target: at least 8)", our_rate / their_rate);
    println!("time as AGN against CSV        {:5.2}×   (target: at most 1.5)", as_agn / one);
    println!("typed f1f3 against AGN         {:5.2}×   (target: at most 3)", as_joined / as_agn);
    println!("f1 à f3 a line against AGN     {:5.2}×   (target: at most 3)", as_worded / as_agn);
    println!("the same with prend e3         {:5.2}×   (target: at most 3)", as_taking / as_agn);
    println!("two threads against one        {:5.2}×   (target: at least 1.7)", one / two);
}

fn small_files(games: &str, scratch: &Path) {
    let folder = common::given_paths().into_iter().find(|path| path.is_dir()).unwrap_or_else(|| {
        let (csv, folder) = (scratch.join("some.csv"), scratch.join("small/"));
        fs::write(&csv, games.repeat(11)).expect("room for the games");
        run(arbitre(&["convert", "--variant", "copenhagen", "--to", "archive-json", "-o"]).args([&folder, &csv]));
        folder
    });
    let names: Vec<PathBuf> =
        fs::read_dir(&folder).expect("a folder").flatten().map(|entry| entry.file_name().into()).collect();
    let [cat, ours] = race([&mut || run(Command::new("cat").args(&names).current_dir(&folder)), &mut || {
        run(arbitre(&["check"]).arg(&folder))
    }]);
    println!("{} small files against cat  {:5.2}×   (target: at most 3)", names.len(), ours / cat);
}

/// The peak resident size in MiB once `megabytes` have been piped in. Only Linux tells it.
fn peak_memory(line: &str, games: &str, megabytes: usize) -> Option<f64> {
    let mut command = arbitre(&line.split(' ').chain(["--variant", "copenhagen", "-"]).collect::<Vec<_>>());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    let mut pipe = child.stdin.take()?;
    (0..(megabytes * 1_000_000).div_ceil(games.len())).try_for_each(|_| pipe.write_all(games.as_bytes())).ok()?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(pipe);
    child.wait().ok()?;
    Some(
        status
            .ok()?
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()?
            / 1024.0,
    )
}

/// A game with no capture and no end, whose last move is legal or not.
fn long_game(plies: usize, is_valid: bool) -> String {
    let mut game = Game::new(Variant::find("copenhagen").expect("a built-in variant").rules().clone());
    let (mut random, mut text) = (fastrand::Rng::with_seed(1), String::new());
    for _ in 1..plies + usize::from(is_valid) {
        let mut legal = game.legal_moves();
        random.shuffle(&mut legal);
        // A fresh game from this position is cheaper to copy than the whole history.
        let (position, turn) = (game.position(), game.turn());
        let is_quiet = |&mv: &_| {
            game.restart(Some(&position), turn).expect("a legal position");
            game.play(mv).is_ok_and(<[_]>::is_empty) && game.outcome().is_none()
        };
        text += &format!("{}\n", legal.into_iter().find(is_quiet).expect("a quiet move"));
    }
    text + if is_valid { "" } else { "a1-b2\n" }
}

fn long_games(folder: &Path) {
    for is_valid in [true, false] {
        let [short, long] = [10_000, 100_000].map(|plies| {
            let path = folder.join(format!("{plies}.agn"));
            fs::write(&path, long_game(plies, is_valid)).expect("room for the game");
            path
        });
        let [short, long] = race([&mut || check("1", &short), &mut || check("1", &long)]);
        println!(
            "100,000 moves against 10,000   {:5.2}×   ({}; linear is at most 10)",
            long / short,
            if is_valid { "valid" } else { "last move illegal" }
        );
    }
}

fn main() {
    let (games, scratch) = (common::games(), tempfile::tempdir().expect("a scratch folder"));
    large_files(&games, scratch.path());
    small_files(&games, scratch.path());
    println!("Peak memory in MiB, at 6 and at 60 MB of games (target: under 48)");
    for line in STREAMING {
        if let [Some(usual), Some(tenfold)] = [6, 60].map(|megabytes| peak_memory(line, &games, megabytes)) {
            println!("  {line:<29}{usual:5.1} {tenfold:5.1}");
        }
    }
    long_games(scratch.path());
}
