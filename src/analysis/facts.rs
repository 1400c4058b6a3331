//! What one game adds to a corpus's sums.

use super::identity::least_image;
use crate::GameResult;
use crate::record::{Move, Record, tag};
use crate::referee::{Settled, Verdict};

/// The variant of games whose rules could not be used.
const UNKNOWN: &str = "unknown";

/// Threads work these out; one [`Stats`](super::Stats) adds them up.
pub(crate) struct GameFacts {
    pub(super) place: String,
    pub(super) variant: String,
    pub(super) is_valid: bool,
    pub(super) result: Option<GameResult>,
    pub(super) ending: &'static str,
    pub(super) plies: usize,
    pub(super) captures: usize,
    pub(super) alignments: usize,
    pub(super) players: [Option<String>; 2],
    pub(super) opening: Option<String>,
    /// Equal for mirror images.
    pub(super) key: Option<u128>,
}

impl GameFacts {
    /// `verdict` must have the boards. `place` says where the game is.
    pub fn new(place: String, record: &Record, verdict: &Verdict, opening_plies: usize) -> GameFacts {
        let moves: Vec<Move> = record.moves().collect();
        let image = verdict
            .start
            .as_ref()
            .filter(|_| !moves.is_empty() && !record.is_cut_short())
            .map(|start| least_image(start, &moves));
        let has_opening = verdict.plies >= opening_plies && record.filled_tag(tag::POSITION).is_none();
        let spelt = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        GameFacts {
            place,
            variant: verdict.rules().map_or(UNKNOWN, |rules| rules.name()).into(),
            is_valid: verdict.is_valid(),
            result: verdict.result,
            ending: match (verdict.outcome, verdict.settled) {
                _ if !verdict.is_valid() => "invalid",
                (Some(outcome), _) => outcome.reason.word(),
                (None, Settled::ByResignation) => "resigned",
                (None, Settled::ByTimeout) => "timeout",
                (None, Settled::ByForfeit) => "forfeit",
                (None, Settled::Not) => "unfinished",
                (None, _) => "stated-result",
            },
            plies: verdict.plies,
            captures: verdict.captures,
            alignments: verdict.alignments,
            players: record.players().map(|name| name.map(String::from)),
            opening: image.as_ref().filter(|_| has_opening).map(|image| spelt(&image.0[..opening_plies])),
            key: image.map(|image| image.1),
        }
    }
}
