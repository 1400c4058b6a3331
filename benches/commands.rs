//! Every command that reads a corpus, and `perft`, beside a build of the release. Times are CPU time on one thread.
//!
//! `ARBITRE_RELEASE=PATH cargo bench --bench commands -- [COPENHAGEN.csv] [--only=WORD] [--archive=PATH]`

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use arbitre::{AnyGame, Playable};
use common::cpu_time;

const OURS: &str = env!("CARGO_BIN_EXE_arbitre");

/// What is measured, the command line, and how many times as fast as the release it should be.
const AGAINST_RELEASE: &[(&str, &str, f64)] = &[
    ("perft, tafl", "perft --variant copenhagen --depth 4", 1.0),
    ("perft, Hept", "perft --variant hept --depth 4", 1.0),
    ("check, CSV", "check large.csv", 1.0),
    ("check, AGN", "check large.agn", 1.0),
    ("check, Hept", "check hept.agn", 1.0),
    ("check, sheets with heads", "check sheets.txt", 1.0),
    ("check as JSON, one slip a game", "check slips.csv --format json", 2.0),
    ("replay as JSON, tafl", "replay games.csv --format json", 1.0),
    ("replay as JSON, Hept", "replay hept.agn --format json", 1.0),
    ("replay for people", "replay games.csv", 1.0),
    ("render to a page", "render games.csv -o page.html", 1.0),
    ("fmt, small files", "fmt small", 1.0),
    ("fix, nothing to mend", "fix large.agn", 1.0),
    ("identify", "identify games.csv", 1.0),
    ("convert to AGN", "convert games.csv --to agn", 1.0),
    ("convert to a table", "convert games.csv --to table", 1.0),
    ("convert to positions", "convert games.csv --to positions", 1.0),
    ("find by tags", "find large.csv --where event=cup", 1.0),
    ("find by position", "find large.csv --where position=/?????K?????/*/*/*/*/*/*/*/*/*/*/", 1.0),
    ("stats", "stats games.csv", 1.0),
    ("standings", "standings large.csv", 1.0),
];

/// Each with the most that it should cost in runs of `stats`, on the games that `--archive=PATH` names or else on ours.
const AGAINST_STATS: &[(&str, &str, Option<f64>)] =
    &[("duplicates", "duplicates", Some(3.0)), ("stats after a move", "stats --after h1-h3", None)];

fn run(binary: &Path, line: &str, folder: &Path) {
    let mut command = Command::new(binary);
    command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    if !line.starts_with("perft") {
        command.args(["--jobs", "1"]);
    }
    let status = command.status().expect("a program that starts");
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
}

fn hept_games(count: usize) -> String {
    let (mut random, mut text) = (fastrand::Rng::with_seed(1), String::from("[Variant \"hept\"]\n"));
    for _ in 0..count {
        let mut game = AnyGame::new(&"hept".parse().expect("a built-in game"));
        while let Some(mv) = random.choice(game.moves()).filter(|_| game.plies() < 60) {
            game.make(mv).expect("a legal move");
            text += &format!("{mv} ");
        }
        text += "*\n";
    }
    text
}

/// Each game with the file of one square changed.
fn with_slips(games: &str) -> String {
    let (mut random, mut text) = (fastrand::Rng::with_seed(1), String::new());
    for row in games.lines() {
        let mut row = row.to_owned();
        let dashes: Vec<usize> = row.match_indices('-').map(|(at, _)| at).collect();
        if let Some(dash) = random.choice(dashes) {
            row.replace_range(dash + 1..dash + 2, &random.char('a'..='k').to_string());
        }
        text += &(row + "\n");
    }
    text
}

/// Each game as a club types it: a title, the players, and numbered rows.
fn as_sheets(games: &str) -> String {
    let mut text = String::new();
    for (index, row) in games.lines().enumerate() {
        let moves: Vec<&str> = row.split([' ', ',']).filter(|word| word.contains('-')).collect();
        text += &format!("Partie {index} du jeudi\nNoirs : North\nBlancs : South\n");
        for (number, pair) in (1..).zip(moves.chunks(2)) {
            text += &format!("{number}. {}\n", pair.join(" "));
        }
        text += "*\n\n";
    }
    text
}

fn lay_out(folder: &Path) {
    let games = common::games();
    for (name, content) in [
        ("arbitre.toml", "variant = \"copenhagen\"".into()),
        ("games.csv", games.repeat(10)),
        ("large.csv", games.repeat(50)),
        ("sheets.txt", as_sheets(&games)),
        ("slips.csv", with_slips(&games)),
        ("hept.agn", hept_games(1000).repeat(15)),
    ] {
        fs::write(folder.join(name), content).expect("room for the games");
    }
    for line in ["convert large.csv --to agn -o large.agn", "convert games.csv --to agn -o small/"] {
        run(Path::new(OURS), line, folder);
    }
}

fn main() {
    let release = std::env::var_os("ARBITRE_RELEASE").expect("ARBITRE_RELEASE, the path of a build of the release");
    let (release, ours) = (fs::canonicalize(release).expect("a build of the release"), PathBuf::from(OURS));
    let only = std::env::args().find_map(|arg| Some(arg.strip_prefix("--only=")?.to_owned())).unwrap_or_default();
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let folder = scratch.path();
    lay_out(folder);

    println!("Against the release, times as fast");
    for (label, line, target) in AGAINST_RELEASE.iter().filter(|row| row.0.contains(&only)) {
        let [old, new] = cpu_time::race([&mut || run(&release, line, folder), &mut || run(&ours, line, folder)]);
        println!("  {label:<32}{:6.2}×   (target: at least {target})", old / new);
    }
    println!("Against stats, times the cost");
    let archive = std::env::args().find_map(|arg| Some(PathBuf::from(arg.strip_prefix("--archive=")?)));
    let input = archive.as_deref().and_then(Path::file_name).map_or("games.csv".into(), |name| name.to_string_lossy());
    if let Some(archive) = &archive {
        fs::copy(archive, folder.join(&*input)).expect("an archive that can be read");
    }
    for (label, line, target) in AGAINST_STATS.iter().filter(|row| row.0.contains(&only)) {
        let time = |line: &str| run(&ours, &format!("{line} {input}"), folder);
        let [stats, other] = cpu_time::race([&mut || time("stats"), &mut || time(line)]);
        let target = target.map(|target| format!("   (target: at most {target})")).unwrap_or_default();
        println!("  {label:<32}{:6.2}×{target}", other / stats);
    }
}
