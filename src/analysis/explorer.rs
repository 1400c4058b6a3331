//! Finds where a game reaches one position, by any order of moves or in a mirror image, and how it goes on from there.

use std::sync::{Arc, Mutex, PoisonError};

use super::mirror::{Mirror, least_image};
use super::opening::{Opening, has_usual_start};
use super::query::PositionPattern;
use crate::game::{AnyGame, Move, Playable, RuleSet, Snapshot};
use crate::messages::{Message, message};
use crate::record::Record;

/// Where an opening tree begins.
pub(crate) enum TreeRoot {
    /// The usual start of each variant.
    Start,
    Position(PositionPattern),
    After(MovesFromPosition),
}

/// What some moves make of a position, or else of the usual start. That depends on each game's rules.
pub(crate) struct MovesFromPosition {
    from: Option<String>,
    moves: Opening,
    /// The rules of the latest game, which the next is likely to share, and the position under those.
    latest: Mutex<Option<(RuleSet, Option<Arc<PositionPattern>>)>>,
}

impl MovesFromPosition {
    /// `None` if the position or the moves do not suit the rules.
    fn under(&self, rules: &RuleSet) -> Option<Arc<PositionPattern>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(known, _)| known != rules);
        latest.get_or_insert_with(|| (rules.clone(), self.play(rules).map(Arc::new))).1.clone()
    }

    fn play(&self, rules: &RuleSet) -> Option<PositionPattern> {
        let (mut game, moves) = (AnyGame::new(rules), self.moves.moves(rules)?);
        let (start, turn) = match &self.from {
            Some(text) => Snapshot::parse(text, rules).ok()?,
            None => (game.snapshot(), None),
        };
        let owner = match (&start, moves.first()) {
            (Snapshot::Tafl(_, position), Some(Move::Tafl(mv))) => position.get(mv.from).map(|piece| piece.side),
            _ => None,
        };
        game.restart(Some(&start), turn.or(owner).unwrap_or(game.turn())).ok()?;
        moves.iter().try_for_each(|&mv| game.make(mv)).ok()?;
        PositionPattern::read(&game.position_with_turn()).ok()
    }
}

impl TreeRoot {
    pub fn new(position: Option<&str>, after: Option<Opening>) -> Result<TreeRoot, Message> {
        match (position.map(PositionPattern::read).transpose()?, after) {
            (None, None) => Ok(TreeRoot::Start),
            (Some(pattern), None) => Ok(TreeRoot::Position(pattern)),
            _ if position.is_some_and(|text| text.contains(['?', '*'])) => Err(message!(stats_moves_after_pattern)),
            (_, Some(moves)) => Ok(TreeRoot::After(MovesFromPosition {
                from: position.map(String::from),
                moves,
                latest: Mutex::default(),
            })),
        }
    }

    /// The game's next `depth` moves from where it first reaches the root, turned as that was typed.
    /// `game` is at its start, and the first `plies` moves of the record are legal.
    pub fn branch(&self, record: &Record, game: &mut AnyGame, plies: usize, depth: usize) -> Option<Vec<Move>> {
        let rules = game.rules();
        let mut reach = |pattern: &PositionPattern| {
            let ply = pattern.search(record, game)?;
            Some((ply, pattern.mirrors_onto(game, &rules)))
        };
        let (ply, mirrors) = match self {
            TreeRoot::Start => has_usual_start(record, &rules).then(|| (0, Mirror::all_of(&rules)))?,
            TreeRoot::Position(pattern) => reach(pattern)?,
            TreeRoot::After(moves) => reach(&*moves.under(&rules)?)?,
        };
        let later: Vec<Move> = record.moves().take(plies).skip(ply).take(depth).collect();
        Some(least_image(&mirrors, &later))
    }
}
