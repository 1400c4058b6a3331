//! How often `fix` restores a damaged game, how often it is sure and wrong, and what the search costs.
//!
//! Each game gets each damage at a random place. Only games that come out invalid count.
//!
//! `[ARBITRE_RELEASE=PATH] cargo bench --bench repair -- [COPENHAGEN.csv [BRANDUBH.csv]] [ARCHIVE.tar.gz]`

#[path = "../common/mod.rs"]
mod common;
mod damage;
mod sheet;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use arbitre::{Code, Move, Reader, Referee, Settings, Verdict};
use fastrand::Rng;
use sheet::{Sheet, random_words, without_claims};
use tempfile::NamedTempFile;

type Damage = fn(&mut Sheet, &mut Rng);

/// A label, the damage, and how many times each game gets it.
const DAMAGES: [(&str, Damage, usize); 15] = [
    ("One file or rank wrong", damage::slips::<1>, 5),
    ("Two such slips", damage::slips::<2>, 2),
    ("Three such slips", damage::slips::<3>, 1),
    ("One unreadable word", damage::unreadable_word, 2),
    ("A row written twice", damage::doubled_row, 1),
    ("Turned round from some move on", damage::turned_round, 1),
    ("A lost row whose number is skipped", damage::lost_row, 1),
    ("A lost row, with no gap in the numbers", damage::lost_row_with_no_gap, 1),
    ("Such a row, and a slip", damage::lost_row_and_slip, 1),
    ("The first row lost", damage::lost_first_row, 1),
    ("Cut off in a move", damage::cut_in_a_move, 2),
    ("Cut off before the stated ending", damage::cut_before_the_ending, 2),
    ("Two games parted by a blank line", damage::two_games, 1),
    ("A house rule", damage::house_rule, 2),
    ("An unknown word with a meaning", damage::word_with_a_meaning, 1),
];
const HEPT_GAMES: usize = 500;

struct Game {
    moves: Vec<Move>,
    verdict: Verdict,
}

fn read(text: &str) -> Vec<Game> {
    let mut referee = Referee::new(Settings::default());
    let mut games = Vec::new();
    for game in Reader::new(text.as_bytes(), referee.settings()) {
        let game = game.expect("text in memory");
        games.push(Game { moves: game.record().moves().collect(), verdict: referee.judge(game.record()) });
    }
    games
}

impl Game {
    /// Whether it has the moves that were played, but for the plies that are `excused`.
    fn was_played(&self, sheet: &Sheet, excused: impl Fn(usize, &str) -> bool) -> bool {
        let is_right = |(ply, mv): (usize, String)| mv == sheet.played[ply] || excused(ply, &mv);
        self.moves.len() == sheet.played.len() && self.moves.iter().map(Move::to_string).enumerate().all(is_right)
    }

    /// Any moves may stand for a row whose number is skipped.
    fn restores(&self, sheet: &Sheet) -> bool {
        self.verdict.is_valid() && self.was_played(sheet, |ply, _| sheet.lost().contains(&ply))
    }

    /// A slip that breaks nothing cannot be seen, so a move that stays as it was written is no fault of the mending.
    fn is_rightly_mended(&self, sheet: &Sheet) -> bool {
        self.was_played(sheet, |ply, mv| sheet.words.get(ply).is_some_and(|word| without_claims(word) == mv))
    }
}

fn damaged(sheets: &[Sheet], damage: Damage, times: usize) -> Vec<Sheet> {
    let (mut random, mut damaged) = (Rng::with_seed(1), Vec::new());
    for sound in sheets {
        for _ in 0..times {
            let mut sheet = sound.clone();
            damage(&mut sheet, &mut random);
            if matches!(&read(&sheet.agn())[..], [game] if !game.verdict.is_valid()) {
                damaged.push(sheet);
            }
        }
    }
    damaged
}

fn file_of(sheets: &[Sheet]) -> NamedTempFile {
    let file = NamedTempFile::new().expect("a scratch file");
    std::fs::write(&file, sheets.iter().map(Sheet::agn).collect::<String>()).expect("room for the games");
    file
}

/// The text of each game after `fix --guess`.
fn fixed(sheets: &[Sheet]) -> Vec<String> {
    let file = file_of(sheets);
    common::arbitre(&["fix", "--guess"]).arg(file.path()).stderr(Stdio::null()).status().expect("a binary that starts");
    let text = std::fs::read_to_string(file.path()).expect("the mended file");
    let games: Vec<String> = text.split("[Variant").skip(1).map(|rest| format!("[Variant{rest}")).collect();
    assert_eq!(games.len(), sheets.len());
    games
}

fn measure(title: &str, sheets: &[Sheet]) {
    println!("{:<42} Games  Restored    Sure  Sure and wrong", format!("{title}: {}", sheets.len()));
    for (label, damage, times) in DAMAGES {
        let sheets = damaged(sheets, damage, times);
        if sheets.is_empty() {
            println!("  {label:<40}{:>6}", 0);
            continue;
        }
        let (mut restored, mut sure, mut wrong) = (0, 0, 0);
        for (sheet, text) in sheets.iter().zip(fixed(&sheets)) {
            let (game, is_sure) = (read(&text).remove(0), text.contains("{mended:"));
            restored += usize::from(game.restores(sheet));
            sure += usize::from(is_sure);
            wrong += usize::from(is_sure && !game.is_rightly_mended(sheet));
        }
        let [restored, sure, wrong] = [restored, sure, wrong].map(|part| 100.0 * part as f64 / sheets.len() as f64);
        println!("  {label:<40}{:>6}{restored:>9.1}%{sure:>7.1}%{wrong:>15.2}%", sheets.len());
    }
}

fn against_release(release: &Path, sheets: &[Sheet]) {
    let file = file_of(sheets);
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
        let output = command.args(flags).arg(path).output().expect("a binary that starts");
        read(&String::from_utf8_lossy(&output.stdout))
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

fn sheets_of(variant: &'static str, table: &str, fewest_plies: usize) -> Vec<Sheet> {
    let sheets = table.lines().map(|row| Sheet::of_table_row(variant, row));
    sheets.filter(|sheet| (fewest_plies..=80).contains(&sheet.words.len())).collect()
}

fn hept_sheets() -> Vec<Sheet> {
    let (mut random, rules) = (Rng::with_seed(1), "hept".parse().expect("a built-in variant"));
    let sheet = |_| Sheet::new("hept", random_words(&rules, random.usize(20..=80), &mut random), "*".into());
    (0..HEPT_GAMES).map(sheet).collect()
}

fn main() {
    let (archives, tables): (Vec<PathBuf>, _) =
        common::given_paths().into_iter().partition(|path| path.to_string_lossy().ends_with(".tar.gz"));

    println!("A game is restored by `fix --guess`, and `fix` alone makes the mendings that are sure.");
    println!("Targets: at most 1% sure and wrong in every row. In Copenhagen, at least 45% of single slips sure,");
    println!("and 93.5% restored after one slip and 84.4% after two.");
    let copenhagen = sheets_of("copenhagen", &common::games(), 20);
    measure("Copenhagen", &copenhagen);
    if let Some(path) = tables.get(1) {
        let mut brandubh = sheets_of("brandubh", &std::fs::read_to_string(path).expect("a readable file"), 8);
        brandubh.iter_mut().for_each(Sheet::drop_claims);
        measure("Brandubh with no captures written", &brandubh);
    }
    measure("Random games of Hept", &hept_sheets());

    if let Some(release) = std::env::var_os("ARBITRE_RELEASE") {
        against_release(Path::new(&release), &damaged(&copenhagen, damage::slips::<1>, 5));
    }
    archives.iter().for_each(|path| archive(path));
}
