//! What makes two records the same game.

use std::hash::{DefaultHasher, Hash, Hasher};

use fnv::FnvHasher;

use crate::hept::{self, Action};
use crate::record::{Move, Record, tag, tags_of};
use crate::referee::{Snapshot, Verdict};

/// Either order of a swap is the same turn.
fn normal(mv: Move) -> Move {
    match mv {
        Move::Hept(hept::Move { action: Action::Swap(one, other), knob }) => {
            Move::Hept(hept::Move { action: Action::Swap(one.min(other), one.max(other)), knob })
        }
        mv => mv,
    }
}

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

fn key(parts: impl Hash) -> u128 {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, &parts).hash(&mut hasher);
        u128::from(hasher.finish())
    };
    half(0) << 64 | half(1)
}

/// Equal for games with the same rules, start, main line and result. `verdict` must have the moves.
pub(crate) fn exact_key(record: &Record, verdict: &Verdict) -> u128 {
    let moves: Vec<Move> = record.moves().map(normal).collect();
    key((
        verdict.rules().map(tags_of),
        verdict.start.as_ref().map(Snapshot::to_string),
        verdict.first,
        moves,
        verdict.result,
    ))
}

/// The least of a game's mirror images, with a key that is equal for all of them.
pub(super) fn least_image(start: &Snapshot, moves: &[Move]) -> (Vec<Move>, u128) {
    let images: Vec<(String, Vec<Move>)> = match start {
        Snapshot::Tafl(rules, position) => {
            let image = |symmetry| {
                let mirrored = |&mv: &Move| {
                    if let Move::Tafl(mv) = mv { Move::Tafl(mv.mirrored(rules.size(), symmetry)) } else { mv }
                };
                (position.mirrored(symmetry).to_string(), moves.iter().map(mirrored).collect())
            };
            rules.symmetries().map(image).collect()
        }
        Snapshot::Hept(board, position) => {
            let image = |places: &Vec<usize>| {
                let hole = |hole| board.place(hole).map_or(hole, |place| board.holes()[places[place]]);
                let turned = |&mv: &Move| {
                    if let Move::Hept(mv) = mv {
                        normal(Move::Hept(hept::Move { action: mv.action.map(hole), ..mv }))
                    } else {
                        mv
                    }
                };
                (position.rearranged(places).to_string(), moves.iter().map(turned).collect())
            };
            board.symmetries().iter().map(image).collect()
        }
    };
    let least = images.into_iter().min().unwrap_or_default();
    let key = key(&least);
    (least.1, key)
}
