//! What one game adds to a corpus's sums.

use super::ending::UNKNOWN_VARIANT;
use super::ending::ending_of;
use super::identity::LeastImage;
use super::opening::first_moves;
use super::standings::Entrant;
use super::summary::GamePlace;
use crate::GameResult;
use crate::game::Move;
use crate::record::{Record, tag};
use crate::referee::{Detail, Verdict};

/// Threads work these out; one [`Stats`](super::Stats) adds them up.
pub(crate) struct GameFacts {
    pub(super) place: GamePlace,
    pub(super) variant: String,
    pub(super) is_valid: bool,
    /// `None` also for a bye or a forfeit. Where the sides are unknown, the first of the `players` counts as Black.
    pub(super) result: Option<GameResult>,
    pub(super) ending: &'static str,
    pub(super) plies: usize,
    pub(super) captures: usize,
    pub(super) alignments: usize,
    /// Nobody, unless the game was played.
    pub(super) players: [Entrant; 2],
    pub(super) knows_sides: bool,
    pub(super) opening: Option<Vec<Move>>,
    /// Its way through the tree; `None` if it does not reach the root.
    pub(super) branch: Option<Vec<Move>>,
    /// Equal for mirror images.
    pub(super) key: Option<u128>,
}

impl GameFacts {
    /// What [`new`](Self::new) needs of the record's verdict.
    pub fn detail_for(record: &Record) -> Detail {
        if record.filled_tag(tag::POSITION).is_some() { Detail::Boards } else { Detail::Findings }
    }

    /// A result that gives no sides is a win for neither.
    pub(super) fn result_by_side(&self) -> Option<GameResult> {
        self.result.filter(|_| self.knows_sides)
    }

    /// So many moves make an `opening`.
    pub fn new(
        place: GamePlace,
        record: &Record,
        verdict: &Verdict,
        opening: usize,
        branch: Option<Vec<Move>>,
    ) -> GameFacts {
        let record = verdict.worked_out.as_deref().unwrap_or(record);
        let moves: Vec<Move> = record.moves().collect();
        let played = &moves[..verdict.plies];
        let rules = verdict.rules().filter(|_| verdict.first.is_some() && !record.is_cut_short());
        let players = Entrant::both_of(record);
        let is_played = !players.contains(&Entrant::Nobody) && record.forfeit().is_none();
        GameFacts {
            place,
            variant: verdict.rules().map_or(UNKNOWN_VARIANT, |rules| rules.name()).into(),
            is_valid: verdict.is_valid(),
            result: verdict.result.filter(|_| is_played),
            ending: ending_of(verdict),
            plies: verdict.plies,
            captures: verdict.captures,
            alignments: verdict.alignments,
            players: if is_played { players } else { [Entrant::Nobody, Entrant::Nobody] },
            knows_sides: record.knows_sides(),
            opening: rules.and_then(|rules| first_moves(record, rules, played, opening)),
            branch: rules.and(branch),
            key: rules.filter(|_| !moves.is_empty()).map(|rules| LeastImage::of(record, verdict, rules, &moves).key()),
        }
    }
}
