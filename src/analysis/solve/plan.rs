//! How one position's budget is spent: on a shallow search in full, then on ever greater efforts for both sides,
//! and at last on shortening the win that was found.

use super::reach::{MOST_PLIES, Reach};
use super::search::Search;
use super::{Limit, Solution, Win};
use crate::game::ChosenMove;
use crate::search_node::Node;

/// The search in full gets one part in so many of the budget, and so does each attempt to shorten a win.
const SHARES: u64 = 16;

/// What is known of the root so far.
#[derive(Clone, Copy)]
pub(super) struct Findings {
    /// The search that proved a win for the search's prover, with the plies of that win.
    pub win: Option<Reach>,
    /// Neither side wins within so many plies.
    pub none_within: u8,
}

impl<N: Node<Choice: Into<ChosenMove>>> Search<N> {
    pub(super) fn solve(&mut self, root: &N, limit: Limit) -> Solution {
        let nodes_before = self.nodes;
        let findings = self.examine(root, limit);
        let win = findings.win.map(|reach| self.describe_win(root, reach, findings.none_within, limit));
        let none_within = win.as_ref().filter(|win| win.is_shortest).map(|win| win.line.len().saturating_sub(1));
        Solution {
            win,
            none_within: none_within.unwrap_or(findings.none_within.into()),
            nodes: self.nodes - nodes_before,
        }
    }

    /// Looks for a win of either side. If there is one, `self.prover` is the winner.
    pub(super) fn examine(&mut self, root: &N, limit: Limit) -> Findings {
        if let Some(outcome) = root.outcome() {
            self.prover = outcome.winner.unwrap_or(self.prover);
            return Findings { win: outcome.winner.map(|_| Reach::full(0)), none_within: 0 };
        }
        let end = self.nodes.saturating_add(limit.nodes());
        self.allow_share(limit);
        let mut findings = self.search_in_full(root, limit.plies());
        if findings.win.is_none() && matches!(limit, Limit::Nodes(_)) {
            self.budget = end;
            findings.win = self.search_with_growing_effort(root);
        }
        findings
    }

    fn allow_share(&mut self, limit: Limit) {
        self.budget = self.nodes.saturating_add(limit.nodes() / SHARES);
    }

    fn search_in_full(&mut self, root: &N, most_plies: u8) -> Findings {
        for plies in 1..=most_plies.min(MOST_PLIES - 1) {
            for prover in [root.turn(), !root.turn()] {
                self.prover = prover;
                if self.prove(root, Reach::full(plies)).is_some() {
                    return Findings { win: Some(Reach::full(plies)), none_within: plies - 1 };
                } else if self.is_spent() {
                    return Findings { win: None, none_within: plies - 1 };
                }
            }
        }
        Findings { win: None, none_within: most_plies }
    }

    fn search_with_growing_effort(&mut self, root: &N) -> Option<Reach> {
        for effort in 1..=Reach::MOST_EFFORT {
            for prover in [root.turn(), !root.turn()] {
                self.prover = prover;
                if let Some(plies) = self.prove(root, Reach::with_effort(effort)) {
                    return Some(Reach { plies, effort });
                } else if self.is_spent() {
                    return None;
                }
            }
        }
        None
    }

    pub(super) fn describe_win(&mut self, root: &N, mut reach: Reach, none_within: u8, limit: Limit) -> Win {
        let mut is_shortest = reach.is_full();
        if !is_shortest {
            self.allow_share(limit);
            reach.plies = self.shorten(root, reach);
            self.allow_share(limit);
            reach.plies = self.shorten(root, Reach::full(reach.plies));
            is_shortest = !self.is_spent();
        }
        self.allow_share(limit);
        let line: Vec<ChosenMove> = self.main_line(root, reach).into_iter().map(Into::into).collect();
        is_shortest |= line.len() <= usize::from(none_within) + 1;
        Win { winner: self.prover, line, is_shortest }
    }
}
