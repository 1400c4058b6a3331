//! Tells whether other rules would have played a game just the same, without playing all of it again.
//!
//! Most moves pass the engine's three quick tests: the slide is free, it can take nothing, and it can end nothing.
//! Rules with no more special squares play those alike, so only the other moves are tried under them.

use std::sync::Arc;

use super::bits::Bits;
use super::sized_state::SizedState;
use super::switches::Berserk;
use super::tables::Tables;
use super::width::Width;
use super::{Game, Move, capture, encirclement, movement};
use crate::Outcome;

/// A move that the quick tests do not settle, and what it led to.
struct Fork {
    /// From 0.
    ply: usize,
    before: SizedState<u128>,
    mv: Move,
    key: u64,
    outcome: Option<Outcome>,
}

pub(crate) struct Trail {
    tables: Arc<Tables<u128>>,
    start_key: u64,
    /// The last first.
    forks: Vec<Fork>,
    /// The move at which the game was given up, with its number and the state before it.
    stop: Option<(usize, SizedState<u128>, Move)>,
    /// How often the most frequent position occurred.
    most_occurrences: u32,
}

/// How other rules play the game of a trail.
pub(crate) enum Sequel {
    /// Through the same positions, to the same ending.
    Same,
    /// Alike up to a move, counted from 0, that they refuse.
    Refuses(usize),
    /// Alike up to a move that takes nothing under them, and something in the trail.
    TakesNothing(usize),
    Unknown,
}

/// Whether a position that occurs so often is a repetition under these rules.
fn reaches_limit(occurrences: u32, tables: &Tables<u128>) -> bool {
    (1..=occurrences).contains(&u32::from(tables.switches.repeats))
}

impl Trail {
    /// Takes the moves of `game` back. `unplayed` is the move that was to come next, if any was.
    /// `None` for a wide board, berserk rules or a repetition, which are rare.
    pub fn of(game: &mut Game, unplayed: Option<Move>) -> Option<Trail> {
        let Width::Narrow(game) = &mut game.width else { return None };
        let (tables, mut forks, mut most_occurrences) = (game.tables.clone(), Vec::new(), game.occurrence);
        (tables.switches.berserk == Berserk::Off).then_some(())?;
        let stop = unplayed.map(|mv| (game.plies(), game.state, mv));
        while game.plies() > 0 && !reaches_limit(most_occurrences, &tables) {
            let (mut after, has_taken) = (game.state, !game.last_captures().is_empty());
            let mv = game.undo()?;
            after.is_ring_open = !encirclement::is_closed(&after.board, &tables);
            let slide = movement::free_slide(&game.state.board, &tables, game.state.turn, mv);
            let is_harmless =
                !has_taken && slide.is_some_and(|step| !capture::is_possible(&after.board, &tables, step));
            if !is_harmless || !after.plainly_goes_on(&tables) {
                forks.push(Fork { ply: game.plies(), before: game.state, mv, key: after.key, outcome: after.outcome });
            }
            most_occurrences = most_occurrences.max(game.occurrence);
        }
        let is_repeated = reaches_limit(most_occurrences, &tables);
        (!is_repeated).then_some(Trail { tables, start_key: game.state.key, forks, stop, most_occurrences })
    }

    /// Whether a move may pass the quick tests in the trail, and not under `other`.
    fn is_too_coarse_for(&self, other: &Tables<u128>) -> bool {
        let own = &*self.tables;
        let more_squares =
            other.watched.without(own.watched) | other.special.without(own.special) | own.inland.without(other.inland);
        let takes_more = other.switches.has_other_captures_while_king_is_inland() && !own.has_other_captures;
        more_squares.any() || own.all != other.all || takes_more
    }

    /// Under the rules of `game`, which stands at its start.
    pub fn sequel(&self, game: &Game) -> Sequel {
        let Width::Narrow(game) = &game.width else { return Sequel::Unknown };
        let (start, tables) = (&game.state, &*game.tables);
        let has_same_start = start.key == self.start_key && start.outcome.is_none();
        if !has_same_start || self.is_too_coarse_for(tables) || reaches_limit(self.most_occurrences, tables) {
            return Sequel::Unknown;
        }
        for fork in self.forks.iter().rev() {
            let (mut state, mut has_taken) = (fork.before, false);
            if state.make(tables, fork.mv, |_| has_taken = true).is_err() {
                return Sequel::Refuses(fork.ply);
            } else if state.key != fork.key {
                return if has_taken { Sequel::Unknown } else { Sequel::TakesNothing(fork.ply) };
            }
            state.judge(tables, Some(fork.before.turn), false);
            if state.outcome != fork.outcome {
                return if state.outcome.is_some() { Sequel::Refuses(fork.ply + 1) } else { Sequel::Unknown };
            }
        }
        match self.stop {
            Some((ply, mut state, mv)) => match state.make(tables, mv, |_| ()) {
                Ok(()) => Sequel::Unknown,
                Err(_) => Sequel::Refuses(ply),
            },
            None => Sequel::Same,
        }
    }
}
