//! Damages good inputs at random.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use fastrand::Rng;

const SPLINTERS: &str = "( ) { } [ ] \" \\ ; # , | / : . - x @ <> * \n \r \t \0 é – ½ \u{feff} \u{a0} \u{1b} 1. 1-0 0 19 255 65536 4294967296 \
    99999999999999999999 -1 1e999 nan K pass L0 resigns white à × ↔ % « » ± x2 abandon Noirs: Result: des ..... --- 1a.1.1a. dim:5 cor: ber:m kj:c spd:1 null [Variant [Position";

pub fn files(folder: &str) -> Vec<Vec<u8>> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// How many inputs the parsers get together.
pub fn inputs() -> u64 {
    setting("FUZZ_INPUTS", 40_000)
}

/// The start of each file of the corpus.
pub fn records() -> Vec<Vec<u8>> {
    let mut records = [files("corpus/valid"), files("corpus/invalid")].concat();
    // The other formats are few among the files, and have the most code.
    for _ in 0..9 {
        records.extend(files("corpus/formats"));
    }
    for record in &mut records {
        record.truncate(3000);
    }
    records
}

pub struct Mutator {
    random: Rng,
    seeds: Vec<Vec<u8>>,
    splinters: Vec<&'static str>,
}

impl Mutator {
    pub fn new(seeds: Vec<Vec<u8>>) -> Mutator {
        let splinters = SPLINTERS.split(' ').chain([" "]).collect();
        Mutator { random: Rng::with_seed(setting("FUZZ_SEED", 1)), seeds, splinters }
    }

    pub fn mutant(&mut self) -> Vec<u8> {
        let random = &mut self.random;
        let mut bytes = random.choice(&self.seeds).unwrap().clone();
        for _ in 0..1 << random.usize(..4) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + (1 << random.usize(..6)));
            let donor = random.choice(&self.seeds).unwrap();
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

    /// Gives `attempt` so many mutants, and saves one that makes it panic.
    pub fn feed(mut self, name: &str, count: u64, mut attempt: impl FnMut(&[u8], &mut Rng)) {
        for _ in 0..count {
            let bytes = self.mutant();
            if catch_unwind(AssertUnwindSafe(|| attempt(&bytes, &mut self.random))).is_err() {
                let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-failure-{name}"));
                fs::write(&path, bytes).unwrap();
                panic!("the input is saved as {}", path.display());
            }
        }
    }
}
