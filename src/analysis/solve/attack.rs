//! The prover's turn: one move that wins is enough.

use super::defence::QUIET;
use super::reach::{Reach, cost_of};
use super::search::{Proved, Search};
use crate::search_node::Node;

impl<N: Node> Search<N> {
    pub(super) fn attack(&mut self, node: &N, reach: Reach) -> Proved {
        if self.winning_move(node).is_some() {
            return Some(1);
        }
        if reach.plies == 1 {
            return None;
        }
        let key = self.table_key(node);
        if let Some(answer) = self.table.get(key).and_then(|entry| entry.answer(reach)) {
            return answer;
        }
        if self.is_spent() {
            return None;
        }
        let Some((choice, plies)) = self.find_attack(node, reach) else {
            if !self.is_spent() {
                self.table.note_failure(key, reach, None);
            }
            return None;
        };
        self.table.note_win(key, plies, Some(choice));
        self.habits.reward(self.depth, choice);
        Some(plies)
    }

    fn find_attack(&mut self, node: &N, reach: Reach) -> Option<(N::Choice, u8)> {
        let killers = self.habits.killers(self.depth);
        for choice in killers.into_iter().flatten() {
            if let Some(found) = self.try_attack(node, choice, reach) {
                return Some(found);
            }
        }
        let first = self.moves.len();
        let is_threatened = self.list_parries(node);
        let is_worth_ranking = !reach.is_full() && reach.effort >= QUIET;
        if !is_threatened && (reach.is_full() || is_worth_ranking) {
            node.moves(&mut self.moves);
        } else if !is_threatened {
            node.threats(&mut self.moves);
        }
        if is_worth_ranking {
            self.rank_moves(node, first);
        }
        for index in first..self.moves.len() {
            let choice = self.moves[index];
            let cost = if is_worth_ranking { cost_of(index - first + 1) } else { 0 };
            if !killers.contains(&Some(choice))
                && let Some(found) = self.try_attack(node, choice, reach.spend(cost)?)
            {
                return Some(found);
            }
        }
        None
    }

    #[inline]
    fn try_attack(&mut self, node: &N, choice: N::Choice, reach: Reach) -> Option<(N::Choice, u8)> {
        let child = self.play(node, choice)?;
        Some((choice, self.prove_through(&child, reach)?))
    }
}
