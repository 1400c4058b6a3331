//! How often `fix` restores a damaged game, and what the search costs.
//!
//! Each game of 20 to 80 moves gets each damage at a random place. Only games that come out invalid count.
//!
//! `ARBITRE_RELEASE=PATH cargo bench --bench repair -- [COPENHAGEN.csv] [ARCHIVE.tar.gz]`

#[path = "../common/mod.rs"]
mod common;
mod damage;

use std::path::Path;
use std::process::{Command, Stdio};

use arbitre::{Code, Move, Reader, Referee, Settings, Verdict};
use damage::Sheet;
use fastrand::Rng;
use tempfile::NamedTempFile;

type Damage = fn(&mut Sheet, &mut Rng);

/// A label, the damage, how many times each game gets it, and the target in percent.
const DAMAGES: [(&str, Damage, usize, Option<u8>); 7] = [
    ("One file or rank wrong", damage::one_slip, 5, Some(92)),
    ("Two such slips", damage::two_slips, 2, Some(70)),
    ("Three such slips", damage::three_slips, 1, None),
    ("One unreadable word", damage::unreadable_word, 2, Some(95)),
    ("A row written twice", damage::doubled_row, 1, Some(95)),
    ("Turned round from some move on", damage::turned_round, 1, Some(90)),
    ("A lost row, made legal at its place", damage::lost_row, 1, Some(90)),
];

struct Game {
    moves: Vec<Move>,
    verdict: Verdict,
}

fn read(text: &[u8]) -> Vec<Game> {
    let mut referee = Referee::new(Settings::default());
    let mut games = Vec::new();
    for game in Reader::new(text, referee.settings()) {
        let game = game.expect("text in memory");
        games.push(Game { moves: game.record().moves().collect(), verdict: referee.judge(game.record()) });
    }
    games
}

/// A damaged game that is invalid, and the moves that were played.
struct Trial {
    sheet: Sheet,
    played: Vec<Move>,
}

impl Trial {
    /// Any moves may stand for a lost row.
    fn is_restored_by(&self, game: &Game) -> bool {
        let is_same = |ply: usize| self.sheet.lost().contains(&ply) || game.moves[ply] == self.played[ply];
        game.verdict.is_valid() && game.moves.len() == self.played.len() && (0..self.played.len()).all(is_same)
    }
}

fn trials(sheets: &[Sheet], damage: Damage, times: usize) -> Vec<Trial> {
    let (mut random, mut trials) = (Rng::with_seed(1), Vec::new());
    for sound in sheets {
        let played = read(sound.agn().as_bytes()).remove(0).moves;
        for _ in 0..times {
            let mut sheet = sound.clone();
            damage(&mut sheet, &mut random);
            if matches!(&read(sheet.agn().as_bytes())[..], [game] if !game.verdict.is_valid()) {
                trials.push(Trial { sheet, played: played.clone() });
            }
        }
    }
    trials
}

fn file_of(trials: &[Trial]) -> NamedTempFile {
    let file = NamedTempFile::new().expect("a scratch file");
    std::fs::write(&file, trials.iter().map(|trial| trial.sheet.agn()).collect::<String>())
        .expect("room for the games");
    file
}

fn fixed(trials: &[Trial], args: &[&str]) -> Vec<Game> {
    let file = file_of(trials);
    common::arbitre(args).arg(file.path()).stderr(Stdio::null()).status().expect("a binary that starts");
    let games = read(&std::fs::read(file.path()).expect("the mended file"));
    assert_eq!(games.len(), trials.len());
    games
}

fn restored(trials: &[Trial], games: &[Game]) -> usize {
    trials.iter().zip(games).filter(|(trial, game)| trial.is_restored_by(game)).count()
}

fn show(label: &str, part: usize, whole: usize, target: Option<u8>) {
    let target = target.map(|target| format!("   (target: at least {target})")).unwrap_or_default();
    println!("  {label:<38}{:5.1}% of {whole:>5}{target}", 100.0 * part as f64 / whole as f64);
}

fn against_release(release: &Path, trials: &[Trial]) {
    let file = file_of(trials);
    let check = |binary: &Path| {
        let mut command = Command::new(binary);
        command.args(["check", "--isolated", "--jobs", "1", "--format", "json"]).arg(file.path());
        command.stdout(Stdio::null()).status().expect("a binary that starts");
    };
    let ours = Path::new(env!("CARGO_BIN_EXE_arbitre"));
    let [old, new] = common::cpu_time::race([&mut || check(release), &mut || check(ours)]);
    println!("`check` on games with one slip takes {:.2} of the release's time (target: at most 1)", new / old);
}

fn archive(path: &Path) {
    let converted = |flags: &[&str]| {
        let mut command = common::arbitre(&["convert", "--to", "agn", "--keep-invalid"]);
        read(&command.args(flags).arg(path).output().expect("a binary that starts").stdout)
    };
    let (before, after) = (converted(&[]), converted(&["--fix", "--guess"]));
    assert_eq!(before.len(), after.len());
    let errors = |game: &Game| -> Vec<Code> {
        game.verdict.findings.iter().filter(|finding| finding.is_error()).map(|finding| finding.code).collect()
    };
    // For each kind of game: how many there are, how many become valid, and in how many a move changes.
    let mut counts = [("false claims alone", [0; 3]), ("play after the end", [0; 3]), ("an illegal move", [0; 3])];
    for (old, new) in before.iter().zip(&after).filter(|(old, _)| !old.verdict.is_valid()) {
        let kind = match errors(old) {
            codes if codes.iter().all(|&code| code == Code::FalseCapture) => 0,
            codes if codes.contains(&Code::GameOver) => 1,
            _ if old.verdict.rules().is_some() && old.verdict.plies < old.moves.len() => 2,
            _ => continue,
        };
        let [games, valid, changed] = &mut counts[kind].1;
        *games += 1;
        *valid += usize::from(new.verdict.is_valid());
        *changed += usize::from(new.moves != old.moves);
    }
    println!("The archive, by `convert --fix --guess`");
    for (label, [games, valid, changed]) in counts {
        println!("  {games:>4} games with {label}: {valid} made valid, {changed} with a move changed");
    }
}

fn main() {
    let table = common::games();
    let sheets = table.lines().map(Sheet::of_table_row);
    let sheets: Vec<Sheet> = sheets.filter(|sheet| (20..=80).contains(&sheet.words.len())).collect();

    println!("Restored by `fix --guess`");
    for (label, damage, times, target) in DAMAGES {
        let trials = trials(&sheets, damage, times);
        show(label, restored(&trials, &fixed(&trials, &["fix", "--guess"])), trials.len(), target);
    }

    println!("One slip, by `fix` alone");
    let trials = trials(&sheets, damage::one_slip, 5);
    let games = fixed(&trials, &["fix"]);
    let mended = games.iter().filter(|game| game.verdict.is_valid()).count();
    show("Mended", mended, trials.len(), Some(80));
    show("Right", restored(&trials, &games), mended, Some(99));

    if let Some(release) = std::env::var_os("ARBITRE_RELEASE") {
        against_release(Path::new(&release), &trials);
    }
    if let Some(path) = common::given_paths().iter().find(|path| path.to_string_lossy().ends_with(".tar.gz")) {
        archive(path);
    }
}
