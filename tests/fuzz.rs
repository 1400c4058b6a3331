//! A seeded mutation fuzzer for every reader, the rule-string parser and the Hept board loader.
//!
//! `FUZZ_INPUTS` and `FUZZ_SEED` make a longer or another run. An input that fails is saved.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arbitre::tafl::{self, Variant};
use arbitre::{Format, Reader, Referee, Settings, hept};
use fastrand::Rng;

const FORMATS: [Format; 6] =
    [Format::Agn, Format::Lines, Format::Csv, Format::Otg, Format::ArchiveJson, Format::Bologna];
const SPLINTERS: &str = "( ) { } [ ] \" \\ ; # , | / : . - x @ <> * \n \r \t \0 é – ½ \u{feff} \u{a0} \u{1b} 1. 1-0 0 19 255 65536 4294967296 \
    99999999999999999999 -1 1e999 nan K pass L0 resigns white ..... --- 1a.1.1a. dim:5 cor: ber:m kj:c spd:1 null [Variant [Position";

struct Fuzzer {
    random: Rng,
    records: Vec<Vec<u8>>,
    rules: Vec<Vec<u8>>,
    boards: Vec<Vec<u8>>,
    splinters: Vec<&'static str>,
    referees: [Referee; 2],
    games: u64,
    valid_games: u64,
}

fn files(folder: &str) -> Vec<Vec<u8>> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

impl Fuzzer {
    fn new(seed: u64) -> Fuzzer {
        let mut hept = Settings::default();
        hept.rules = "hept".parse().unwrap();
        // The other formats are few among the files, and have the most code.
        let mut records = ["corpus/valid", "corpus/invalid", "corpus/formats"].map(files).concat();
        records.extend(std::iter::repeat_n(files("corpus/formats"), 8).flatten());
        records.iter_mut().for_each(|record| record.truncate(3000));
        let rules = Variant::all()
            .iter()
            .flat_map(|variant| [variant.rules().rule_string(), format!("{} ks:m sw:w", variant.name())]);
        Fuzzer {
            random: Rng::with_seed(seed),
            records,
            rules: rules.map(String::into_bytes).collect(),
            boards: [files("corpus/boards"), vec![hept::Board::STAR_FILE.into()]].concat(),
            splinters: SPLINTERS.split(' ').chain([" "]).collect(),
            referees: [Settings::default(), hept].map(Referee::new),
            games: 0,
            valid_games: 0,
        }
    }

    fn mutant(&mut self, seeds: impl Fn(&Fuzzer) -> &[Vec<u8>]) -> Vec<u8> {
        let mut random = self.random.fork();
        let mut bytes = random.choice(seeds(self)).unwrap().clone();
        for _ in 0..1 << random.usize(..4) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + (1 << random.usize(..6)));
            let donor = random.choice(seeds(self)).unwrap();
            let (range, new): (_, Vec<u8>) = match random.usize(..16) {
                0..4 => (start..start, random.choice(&self.splinters).unwrap().as_bytes().into()),
                4..6 => (start..end, random.choice(&self.splinters).unwrap().as_bytes().into()),
                6..8 => (start..end, Vec::new()),
                8..11 => (start..end.min(start + 1), vec![random.alphanumeric() as u8]),
                11 => (start..end.min(start + 1), vec![random.u8(..)]),
                12 => (start..start, bytes[start..end].repeat(1 << random.usize(..8))),
                13 => (start..bytes.len(), Vec::new()),
                _ => (
                    start..start,
                    donor[random.usize(..donor.len())..].iter().copied().take(random.usize(..200)).collect(),
                ),
            };
            bytes.splice(range, new);
        }
        bytes
    }

    fn try_record(&mut self, bytes: &[u8], format: Option<Format>, referee: usize) {
        let referee = &mut self.referees[referee];
        let reader = format.map_or_else(
            || Reader::new(bytes, referee.settings()),
            |format| Reader::with_format(bytes, referee.settings(), format),
        );
        for (number, game) in (1..).zip(reader.map(Result::unwrap)) {
            let verdict = referee.judge(game.record());
            assert!(game.number() == number && number <= bytes.len() as u64 + 1);
            assert!(!verdict.is_valid() || verdict.plies == game.record().moves().len());
            assert!(
                verdict
                    .findings
                    .iter()
                    .all(|finding| game.locate(finding).line <= bytes.len() + 1 && !finding.message.is_empty())
            );
            self.games += 1;
            self.valid_games += u64::from(verdict.is_valid());
        }
    }

    fn try_rules(&mut self, bytes: &[u8]) {
        let Ok(rules) = String::from_utf8_lossy(bytes).parse::<tafl::Rules>() else { return };
        assert_eq!(rules.rule_string().parse::<tafl::Rules>().unwrap().rule_string(), rules.rule_string());
        assert!(!rules.describe().is_empty());
        let mut game = tafl::Game::new(Arc::new(rules));
        for _ in 0..10 {
            self.random.choice(game.legal_moves()).into_iter().for_each(|mv| _ = game.play(mv).unwrap());
        }
    }

    fn try_board(&mut self, bytes: &[u8]) {
        let Ok(board) = String::from_utf8_lossy(bytes).parse::<hept::Board>() else { return };
        let mut game = hept::Game::new(Arc::new(board));
        for _ in 0..10 {
            self.random.choice(game.legal_moves()).into_iter().for_each(|mv| _ = game.play(mv, &[]).unwrap());
        }
    }

    fn guarded(&mut self, bytes: &[u8], attempt: impl FnOnce(&mut Fuzzer)) {
        if catch_unwind(AssertUnwindSafe(|| attempt(self))).is_err() {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fuzz-failure");
            fs::write(&path, bytes).unwrap();
            panic!("the input is saved as {}", path.display());
        }
    }
}

#[test]
fn no_mutant_makes_a_reader_panic() {
    let (mut fuzzer, inputs) = (Fuzzer::new(setting("FUZZ_SEED", 1)), setting("FUZZ_INPUTS", 40_000));
    for index in 0..inputs {
        let bytes = fuzzer
            .mutant(|fuzzer| [&fuzzer.rules, &fuzzer.boards].get(index as usize % 12).unwrap_or(&&fuzzer.records));
        let (format, referee) =
            (FORMATS.get(fuzzer.random.usize(..30)).copied(), usize::from(fuzzer.random.usize(..8) == 0));
        fuzzer.guarded(&bytes, |fuzzer| match index % 12 {
            0 => fuzzer.try_rules(&bytes),
            1 => fuzzer.try_board(&bytes),
            _ => fuzzer.try_record(&bytes, format, referee),
        });
    }
    println!("{inputs} inputs, {} games, {} valid", fuzzer.games, fuzzer.valid_games);
    assert!(fuzzer.valid_games > inputs / 50, "the mutants are too damaged to reach the referee");
}

/// The reports, the writers and the analyses, which only the command reaches.
#[test]
#[cfg(feature = "cli")]
fn no_mutant_makes_a_command_panic_and_fmt_changes_no_verdict() {
    let (mut fuzzer, folder) = (Fuzzer::new(setting("FUZZ_SEED", 1)), tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("in")).unwrap();
    for index in 0..setting("FUZZ_INPUTS", 40_000).min(250_000) / 50 {
        fs::write(folder.path().join(format!("in/{index}.agn")), fuzzer.mutant(|fuzzer| &fuzzer.records)).unwrap();
    }
    let run = |line: &str| {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_arbitre"))
            .args(line.split(' '))
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(
            matches!(output.status.code(), Some(0..=2)),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr).split("panicked").last().unwrap()
        );
        String::from_utf8(output.stdout).unwrap()
    };
    let verdicts = || -> Vec<String> {
        let games = run("check in --format json --variant hneftafl");
        let codes = |line: &str| -> String {
            let mut codes: Vec<&str> =
                line.split("\"code\":\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
            codes.sort_unstable();
            codes.join(" ")
        };
        games.lines().map(|line| format!("{} {}", line.split("\"findings\"").next().unwrap(), codes(line))).collect()
    };
    let before = verdicts();
    let converts = ["agn", "list", "otg", "csv", "archive-json", "pgn"]
        .map(|format| format!("convert in --keep-invalid --to {format} -o {format}/"));
    let others = [
        "check in --all --report sarif=a --report junit=b",
        "replay in --diagrams",
        "identify in",
        "stats in",
        "render in -o a.html",
        "fmt in --check",
        "fmt in",
    ];
    converts.iter().map(String::as_str).chain(others).for_each(|line| _ = run(line));
    assert_eq!(run("fmt in --check"), "");
    verdicts().iter().zip(&before).for_each(|(after, before)| assert_eq!(after, before));
}
