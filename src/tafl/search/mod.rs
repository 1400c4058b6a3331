//! Tafl for the solver: which few moves can win at once, or stop a win, and which look good.
//!
//! That knowledge holds under [plain](plain) rules only. Under any others, every move is listed.

mod finishes;
mod parries;
mod plain;
mod promise;
mod slides;

use super::bits::Bits;
use super::rules::Repetition;
use super::sized_state::SizedState;
use super::tables::Tables;
use super::width::Width;
use super::{Game, Move, key};
use crate::search_node::{Node, RepetitionRule, Task};
use crate::{Outcome, Side};

#[derive(Clone, Copy)]
struct TaflNode<'r, B: Bits> {
    state: SizedState<B>,
    tables: &'r Tables<B>,
    is_plain: bool,
}

impl Game {
    /// Gives `task` every position of the game so far.
    pub(crate) fn search<T: Task<Move>>(&self, task: T) -> T::Output {
        let mut rewound = self.clone();
        let (mut narrow, mut wide) = (Vec::new(), Vec::new());
        loop {
            match rewound.state().0 {
                Width::Narrow((state, _)) => narrow.push(state),
                Width::Wide((state, _)) => wide.push(state),
            }
            if rewound.undo().is_none() {
                break;
            }
        }
        match self.state().0 {
            Width::Narrow((_, tables)) => task.run(&nodes(&narrow, tables)),
            Width::Wide((_, tables)) => task.run(&nodes(&wide, tables)),
        }
    }
}

fn nodes<'r, B: Bits>(newest_first: &[SizedState<B>], tables: &'r Tables<B>) -> Vec<TaflNode<'r, B>> {
    let are_rules_plain = plain::are_rules_plain(tables);
    let node = |&state: &SizedState<B>| {
        let is_plain = are_rules_plain && plain::are_pieces_plain(&state.board);
        TaflNode { state, tables, is_plain }
    };
    newest_first.iter().rev().map(node).collect()
}

impl<B: Bits> Node for TaflNode<'_, B> {
    type Choice = Move;

    #[inline]
    fn turn(&self) -> Side {
        self.state.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    #[inline]
    fn key(&self) -> u64 {
        self.state.key
    }

    #[inline]
    fn after(&self, mv: Move) -> Option<Self> {
        let mut next = *self;
        next.state.make(self.tables, mv, |_| {}).ok()?;
        next.state.judge(self.tables, Some(self.turn()), None);
        Some(next)
    }

    #[inline]
    fn passed(&self) -> Option<Self> {
        let mut next = *self;
        next.state.turn = !self.turn();
        next.state.key ^= key::of_turn(Side::White);
        self.state.runner.is_none().then_some(next)
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        if self.is_plain {
            return self.slides_of(self.ours(), self.tables.all, moves);
        }
        self.state.find_move(self.tables, |mv| {
            moves.push(mv);
            false
        });
    }

    #[inline]
    fn finishes(&self, moves: &mut Vec<Move>) {
        if self.is_plain { self.plain_finishes(moves) } else { self.moves(moves) }
    }

    #[inline]
    fn parries(&self, moves: &mut Vec<Move>) -> bool {
        self.is_plain && self.plain_parries(moves)
    }

    fn threats(&self, moves: &mut Vec<Move>) {
        if self.state.runner.is_none() { self.likely_threats(moves) } else { self.moves(moves) }
    }

    fn promise(&self, side: Side) -> i32 {
        let for_white = self.promise_for_white();
        if side == Side::White { for_white } else { -for_white }
    }

    fn is_won_only_by_moving(&self) -> bool {
        let switches = &self.tables.switches;
        let may_complete_enemy_wall = switches.judge_after_any_move && (switches.exit_fort || switches.encirclement);
        self.is_plain && !may_complete_enemy_wall && switches.repetition != Repetition::MoverLoses
    }

    fn repetition_rule(&self) -> Option<RepetitionRule> {
        let switches = &self.tables.switches;
        let is_decisive = match switches.repetition {
            Repetition::Ignored => return None,
            Repetition::Draw => false,
            Repetition::MoverLoses | Repetition::MoverWins => true,
        };
        Some(RepetitionRule { occurrence: switches.repeats.into(), is_decisive })
    }

    fn judge_as_repeated(&mut self, mover: Side) {
        // Positions in the middle of a berserk run are not counted.
        if self.state.runner.is_none() {
            self.state.judge(self.tables, Some(mover), self.tables.switches.repetition.outcome(mover));
        }
    }
}
