//! Shorthand for reading a record and judging it.

use std::fs;
use std::path::{Path, PathBuf};

use arbitre::{Reader, Referee, Settings, Verdict};

use crate::diagram::words;

/// White wins this game of brandubh with his third move.
pub const ESCAPE: &str = "1. d1-e1 d3-b3 2. d2-f2 d4-d1 3. d7-c7 d1-a1";

pub fn corpus_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(name)
}

pub fn corpus_file(name: &str) -> String {
    fs::read_to_string(corpus_path(name)).unwrap()
}

pub fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

pub fn judge_all(text: &str, settings: Settings) -> Vec<Verdict> {
    let mut referee = Referee::new(settings);
    Reader::new(text.as_bytes(), referee.settings()).map(|game| referee.judge(game.unwrap().record())).collect()
}

#[track_caller]
pub fn judge_with(text: &str, settings: Settings) -> Verdict {
    let mut verdicts = judge_all(text, settings);
    assert_eq!(verdicts.len(), 1, "{text}");
    verdicts.remove(0)
}

#[track_caller]
pub fn judge(text: &str) -> Verdict {
    judge_with(text, Settings::default())
}

pub fn brandubh(rest: &str) -> String {
    format!("[Variant \"brandubh\"]\n{rest}")
}

pub fn codes(verdict: &Verdict) -> String {
    words(verdict.findings.iter().map(|finding| finding.code))
}

/// A line for each finding, such as `error[blocked]: …`.
pub fn findings(verdict: &Verdict) -> String {
    let lines = verdict.findings.iter().map(|it| format!("{}[{}]: {}", it.severity, it.code, it.message));
    lines.collect::<Vec<_>>().join("\n")
}
