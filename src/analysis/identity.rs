//! What makes two records the same game.

use std::hash::{DefaultHasher, Hash, Hasher};

use fnv::FnvHasher;

use super::mirror::{Mirror, least_image, packed};
use super::opening::has_usual_start;
use crate::game::Snapshot;
use crate::game::{Move, RuleSet};
use crate::record::{Record, tag};
use crate::referee::Verdict;

/// Knows a game by its start and its main line, in any file, format or spelling.
///
/// Baselines store it, so it must never change: it is 64-bit FNV-1a of the `Position` tag and of
/// each move in canonical spelling, with a space after each. Where the rules are unknown, their
/// name stands first.
pub(crate) fn fingerprint(record: &Record, verdict: &Verdict) -> u64 {
    let mut hasher = FnvHasher::default();
    let unknown_rules = record.tag(tag::VARIANT).filter(|_| verdict.rules().is_none());
    let tags = unknown_rules.into_iter().chain(record.tag(tag::POSITION)).map(|value| value.trim().to_owned());
    for word in tags.chain(record.moves().map(|mv| mv.to_string())) {
        hasher.write(word.as_bytes());
        hasher.write(b" ");
    }
    hasher.finish()
}

/// What a baseline may know a game by.
#[cfg(feature = "cli")]
#[derive(Clone, Copy, Default)]
pub(crate) struct Fingerprints {
    /// All games without moves have one [`fingerprint`], so for those it is hashed on with any `Black`, `White` and `Round`.
    pub stored: u64,
    /// The [`fingerprint`] alone, which is what version 0.1 stored.
    pub of_moves: u64,
}

#[cfg(feature = "cli")]
pub(crate) fn fingerprints(record: &Record, verdict: &Verdict) -> Fingerprints {
    let of_moves = fingerprint(record, verdict);
    let mut hasher = FnvHasher::with_key(of_moves);
    let tags = [tag::BLACK, tag::WHITE, tag::ROUND].into_iter().filter_map(|name| record.filled_tag(name));
    for tag in tags.filter(|_| record.moves().len() == 0) {
        hasher.write(tag.value.trim().as_bytes());
        hasher.write(b" ");
    }
    Fingerprints { stored: hasher.finish(), of_moves }
}

fn key(parts: impl Hash) -> u128 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    // The hasher's state is wider than its output, so a second output tells more of it.
    let first = hasher.finish();
    hasher.write_u8(0);
    u128::from(first) << 64 | u128::from(hasher.finish())
}

/// Each image of a start position, with the mirror that gives it.
fn images_of(start: &Snapshot) -> Vec<(String, Mirror<'_>)> {
    match start {
        Snapshot::Tafl(rules, position) => {
            let size = rules.size();
            let image = |symmetry| (position.mirrored(symmetry).to_string(), Mirror::Tafl { size, symmetry });
            rules.symmetries().map(image).collect()
        }
        Snapshot::Hept(board, position) => {
            let symmetries = board.symmetries().iter();
            symmetries.map(|places| (position.rearranged(places).to_string(), Mirror::Hept(board, places))).collect()
        }
    }
}

/// The form that all the mirror images of a game have in common.
pub(super) struct LeastImage {
    /// `None` is the usual one.
    pub start: Option<String>,
    pub moves: Vec<Move>,
}

impl LeastImage {
    /// `verdict` must have the boards if the record has a position of its own.
    pub fn of(record: &Record, verdict: &Verdict, rules: &RuleSet, moves: &[Move]) -> LeastImage {
        let own_start = verdict.start.as_ref().filter(|_| !has_usual_start(record, rules));
        let starts = own_start.map(images_of).unwrap_or_default();
        let least_start = starts.iter().map(|(start, _)| start).min();
        let mirrors = match least_start {
            Some(least) => starts.iter().filter(|(start, _)| start == least).map(|(_, mirror)| *mirror).collect(),
            None => Mirror::all_of(rules),
        };
        LeastImage { start: least_start.cloned(), moves: least_image(&mirrors, moves) }
    }

    pub fn key(self) -> u128 {
        key((self.start, self.moves.into_iter().map(packed).collect::<Vec<u64>>()))
    }
}
