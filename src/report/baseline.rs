//! A committed list of accepted findings, so that only new ones fail.
//!
//! An entry knows its game by the game's moves, not by a file or a line. So it still matches when
//! games are added, moved, converted or reformatted.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::Finding;
use crate::analysis::Fingerprints;
use crate::batch::decode_all;
use crate::messages::message;
use crate::review::Review;
use crate::room::ensure_room;
use crate::text::json_line;

const VERSION: u32 = 1;
/// Reading a baseline takes this many times the size of its file. One that is written must be readable again.
const GROWTH: usize = 6;
/// The bytes of an entry, without the name of its file.
const LONGEST_ENTRY: usize = 90;

#[derive(Serialize, Deserialize)]
struct StoredFinding {
    game: String,
    code: String,
    ply: Option<usize>,
    count: u64,
    /// Where the game was when the baseline was written. Only for people.
    #[serde(default)]
    file: String,
}

#[derive(Deserialize)]
struct Stored<'a> {
    version: u32,
    #[serde(borrow)]
    findings: Option<&'a serde_json::value::RawValue>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FindingKey {
    game: String,
    code: String,
    ply: Option<usize>,
}

impl FindingKey {
    fn new(fingerprint: u64, finding: &Finding) -> FindingKey {
        FindingKey { game: format!("{fingerprint:016x}"), code: finding.code.word().into(), ply: finding.ply }
    }
}

struct Allowance {
    count: u64,
    file: String,
}

#[derive(Default)]
pub(crate) struct Baseline {
    allowances: BTreeMap<FindingKey, Allowance>,
    /// The most that its file will hold.
    bytes: usize,
}

impl Baseline {
    pub fn load(path: &Path) -> Result<Baseline> {
        Baseline::read(path).with_context(|| message!(baseline_unreadable, path))
    }

    fn read(path: &Path) -> Result<Baseline> {
        ensure_room(GROWTH.saturating_mul(path.metadata()?.len() as usize), message!(room_the_file))?;
        let text = decode_all(File::open(path)?, 1 << 30)?;
        let stored: Stored = serde_json::from_str(&text)?;
        if stored.version != VERSION {
            bail!(message!(baseline_version, version = stored.version, known = VERSION));
        }
        let mut baseline = Baseline::default();
        for StoredFinding { game, code, ply, count, file } in serde_json::from_str::<Vec<StoredFinding>>(
            stored.findings.with_context(|| message!(baseline_without_findings))?.get(),
        )? {
            baseline.allow(FindingKey { game, code, ply }, count, file);
        }
        Ok(baseline)
    }

    fn allow(&mut self, key: FindingKey, count: u64, file: String) {
        let allowance = self.allowances.entry(key).or_insert_with(|| {
            self.bytes += LONGEST_ENTRY + file.len();
            Allowance { count: 0, file }
        });
        allowance.count = allowance.count.saturating_add(count);
    }

    /// The fingerprints of the games that it has findings of.
    pub fn games(&self) -> HashSet<u64> {
        self.allowances.keys().filter_map(|key| u64::from_str_radix(&key.game, 16).ok()).collect()
    }

    /// Accepts every finding of a review, and adds it to the baseline.
    pub fn add(&mut self, review: &mut Review, fingerprint: u64) -> Result<()> {
        review.accepted = review.findings.len();
        for located in review.findings.drain(..) {
            self.allow(FindingKey::new(fingerprint, &located.finding), 1, review.source.name.clone());
        }
        Ok(ensure_room(GROWTH * self.bytes, message!(room_baseline))?)
    }

    /// Accepts those findings of a review that the baseline has. Each entry serves as often as it was counted.
    pub fn accept(&mut self, review: &mut Review, fingerprints: Fingerprints) {
        let all = review.findings.len();
        let Fingerprints { stored, of_moves } = fingerprints;
        review.findings.retain(|located| {
            let mut spend = |fingerprint| self.spend(&FindingKey::new(fingerprint, &located.finding));
            !(spend(stored) || of_moves != stored && spend(of_moves))
        });
        review.accepted = all - review.findings.len();
    }

    fn spend(&mut self, key: &FindingKey) -> bool {
        match self.allowances.get_mut(key) {
            Some(allowance) if allowance.count > 0 => {
                allowance.count -= 1;
                true
            }
            _ => false,
        }
    }

    /// How many findings have not been met, with a file that one was in.
    pub fn unspent(&self) -> Option<(u64, &str)> {
        let left = || self.allowances.values().filter(|allowance| allowance.count > 0);
        let file = left().map(|allowance| allowance.file.as_str()).min()?;
        Some((left().map(|allowance| allowance.count).fold(0, u64::saturating_add), file))
    }

    /// Sorted, an entry a line, so that changes to it can be reviewed.
    pub fn into_text(self) -> Result<String> {
        let mut lines = Vec::new();
        for (FindingKey { game, code, ply }, Allowance { count, file }) in self.allowances {
            lines.push(format!("\n{}", json_line(&StoredFinding { game, code, ply, count, file })?));
        }
        Ok(format!("{{\"version\":{VERSION},\"findings\":[{}\n]}}\n", lines.join(",")))
    }
}
