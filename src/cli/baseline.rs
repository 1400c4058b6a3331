//! A committed list of accepted findings, so that only new ones fail.
//!
//! An entry knows its game by the game's moves, not by a file or a line. So it still matches when
//! games are added, moved, converted or reformatted.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::new_file::NewFile;
use crate::batch::decode_all;
use crate::report::Review;
use crate::text::json_line;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Entry {
    game: String,
    code: String,
    ply: Option<usize>,
    count: u64,
    /// Where the game was when the baseline was written. Only for people.
    #[serde(default)]
    file: String,
}

#[derive(Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    findings: serde_json::Value,
}

type Key = (String, String, Option<usize>);

#[derive(Default)]
pub(super) struct Baseline(BTreeMap<Key, (u64, String)>);

fn keys(review: &Review, fingerprint: u64) -> impl Iterator<Item = Key> {
    review
        .findings
        .iter()
        .map(move |located| (format!("{fingerprint:016x}"), located.finding.code.word().into(), located.finding.ply))
}

impl Baseline {
    pub fn load(path: &Path) -> Result<Baseline> {
        let read = || {
            let stored: Stored = serde_json::from_str(&decode_all(File::open(path)?, 1 << 30)?)?;
            if stored.version != VERSION {
                bail!("it has version {}, and this arbitre reads version {VERSION}", stored.version);
            }
            let mut baseline = Baseline::default();
            for Entry { game, code, ply, count, file } in serde_json::from_value::<Vec<Entry>>(stored.findings)? {
                let entry = baseline.0.entry((game, code, ply)).or_insert((0, file));
                entry.0 = entry.0.saturating_add(count);
            }
            Ok(baseline)
        };
        read().with_context(|| format!("cannot read the baseline {}", path.display()))
    }

    /// The fingerprints of the games that it has findings of.
    pub fn games(&self) -> HashSet<u64> {
        self.0.keys().filter_map(|key| u64::from_str_radix(&key.0, 16).ok()).collect()
    }

    /// Takes every finding out of a review, into the baseline.
    pub fn add(&mut self, review: &mut Review, fingerprint: u64) {
        keys(review, fingerprint)
            .for_each(|key| self.0.entry(key).or_insert_with(|| (0, review.source.name.clone())).0 += 1);
        review.accepted = std::mem::take(&mut review.findings).len();
    }

    /// Takes the accepted findings out of a review. Each entry serves as often as it was counted.
    pub fn accept(&mut self, review: &mut Review, fingerprint: u64) {
        let spend = |key| self.0.get_mut(&key).filter(|entry| entry.0 > 0).map(|entry| entry.0 -= 1).is_some();
        let accepted: Vec<bool> = keys(review, fingerprint).map(spend).collect();
        review.accepted = accepted.iter().filter(|&&accepted| accepted).count();
        let mut accepted = accepted.into_iter();
        review.findings.retain(|_| accepted.next() == Some(false));
    }

    /// The findings that have not been spent, with a file that one was in.
    pub fn left(&self) -> (u64, Option<&str>) {
        let left = || self.0.values().filter(|entry| entry.0 > 0);
        (left().fold(0, |sum, entry| entry.0.saturating_add(sum)), left().map(|entry| &*entry.1).min())
    }

    /// Sorted, an entry a line, so that changes to it can be reviewed.
    pub fn save(self, path: &Path) -> Result<()> {
        let line = |((game, code, ply), (count, file))| {
            Ok(format!("\n{}", json_line(&Entry { game, code, ply, count, file })?))
        };
        let lines = self.0.into_iter().map(line).collect::<Result<Vec<String>>>()?;
        NewFile::save(path, &format!("{{\"version\":{VERSION},\"findings\":[{}\n]}}\n", lines.join(",")))
    }
}
