//! The search for the cheapest sets of repairs.
//!
//! A slip is often a legal move, so the game breaks only later. The search plays a line up to its obstacle, and
//! tries each kind of slip there and at each move before. A repair that gets past the obstacle gives a new line,
//! which is whole or is mended in turn. Lines that are cheap and get far go first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{self, Cost};
use super::edit::LineChange;
use super::entry::LineEntry;
use super::focus::Focus;
use super::replay::{Obstacle, Replay, Run};
use super::sheet::DamagedSheet;
use super::slips::{KINDS, Proposal, Site, Situation, Slip, SlipKind};

/// Moves tried for one game. The clock plays no part, so every machine finds the same.
pub(super) const BUDGET: usize = 600_000;
/// With this many close answers, more of them would tell nobody anything.
const ENOUGH: usize = 12;
/// What each move that a line explains is worth, in choosing the line to go on with.
const WORTH_OF_A_MOVE: i64 = 8;

/// One edit on the way from the sheet to a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repair {
    pub slip: Slip,
    /// The place on the sheet where it begins.
    pub slot: usize,
    /// The place on the sheet to which the line can then be played.
    pub reach: usize,
    pub cost: Cost,
    index: usize,
    edit: LineChange,
}

impl Repair {
    /// `line` must have had the `number` repairs that come before this one.
    pub fn make(&self, line: &mut Vec<LineEntry>, sheet: &DamagedSheet, number: u8) {
        let rest = line.split_off(self.index);
        line.extend(self.edit.apply(&rest, sheet, number));
    }
}

/// A line, as the repair that made it from another. The first is the sheet itself.
#[derive(Clone, Copy)]
struct SearchNode {
    origin: Option<(usize, Repair)>,
    cost: Cost,
    run: Run,
    has_added_moves: bool,
    /// The first entry that a repair has changed.
    parts_at: usize,
}

/// A line that can be played to its end.
#[derive(Debug)]
pub(super) struct Answer {
    pub line: Vec<LineEntry>,
    pub repairs: Vec<Repair>,
    cost: Cost,
    pub strain: Cost,
    /// The first entry that a repair has changed.
    pub parts_at: usize,
}

impl Answer {
    pub fn total(&self) -> Cost {
        self.cost + self.strain
    }

    fn has_moves_of(&self, other: &Answer) -> bool {
        self.line.iter().map(|entry| entry.mv).eq(other.line.iter().map(|entry| entry.mv))
    }
}

pub(super) struct SearchOutcome {
    /// The best, and those that come close to it.
    pub answers: Vec<Answer>,
    /// False if the budget ran out first.
    pub is_complete: bool,
}

struct RepairSearch<'a, 'r> {
    sheet: &'a DamagedSheet,
    replay: &'r mut Replay<'a>,
    nodes: Vec<SearchNode>,
    /// A priority, a node, and the next of the kinds to try on it.
    queue: BinaryHeap<Reverse<(i64, usize, usize)>>,
    answers: Vec<Answer>,
    /// The most that a line's repairs may cost, if it is to come close to the best.
    limit: Cost,
    /// The node whose line the game stands on.
    on_board: usize,
    /// That node's, once it has been asked for.
    focus: Option<Option<Focus>>,
    /// The furthest slot of a line whose added moves were chosen afresh.
    refilled_to: usize,
}

pub(super) fn search<'a>(sheet: &'a DamagedSheet, replay: &mut Replay<'a>) -> SearchOutcome {
    let parts_at = sheet.entries.len();
    replay.turn_to(parts_at);
    let run = replay.run(sheet.entries.iter().copied());
    let mut search = RepairSearch {
        sheet,
        replay,
        nodes: Vec::new(),
        queue: BinaryHeap::new(),
        answers: Vec::new(),
        limit: cost::ceiling(sheet.slots.len()),
        on_board: 0,
        focus: None,
        refilled_to: 0,
    };
    if run.obstacle.is_some() {
        search.nodes.push(SearchNode { origin: None, cost: 0, run, has_added_moves: false, parts_at });
        search.enqueue(0, 0);
    }
    while search.has_budget()
        && let Some(Reverse((_, node, kind))) = search.queue.pop()
    {
        if search.is_worth_trying(node, &KINDS[kind]) {
            search.try_kind(node, &KINDS[kind]);
        }
        search.enqueue(node, kind + 1);
    }
    SearchOutcome { is_complete: search.has_budget(), answers: search.answers }
}

impl RepairSearch<'_, '_> {
    fn has_budget(&self) -> bool {
        self.replay.work < BUDGET
    }

    fn applies(&self, node: &SearchNode, kind: &SlipKind) -> bool {
        let Some(obstacle) = node.run.obstacle else { return false };
        let may_refill = node.has_added_moves && node.run.slot > self.refilled_to;
        node.cost + kind.least <= self.limit && (kind.applies)(&Situation { sheet: self.sheet, obstacle, may_refill })
    }

    fn is_worth_trying(&self, node: usize, kind: &SlipKind) -> bool {
        let node = &self.nodes[node];
        // Many pairs may fill a lost row, and two are enough to show the doubt.
        let enough = if node.has_added_moves { 2 } else { ENOUGH };
        let is_crowded_out = self.answers.len() >= enough && node.cost + kind.least >= self.answers[0].cost;
        self.applies(node, kind) && !is_crowded_out
    }

    fn enqueue(&mut self, id: usize, first_kind: usize) {
        let node = &self.nodes[id];
        if let Some(kind) = (first_kind..KINDS.len()).find(|&kind| self.applies(node, &KINDS[kind])) {
            let cost = i64::from(node.cost + node.run.strain + KINDS[kind].least);
            self.queue.push(Reverse((cost - WORTH_OF_A_MOVE * node.run.slot as i64, id, kind)));
        }
    }

    /// The node's line, and the repairs that lead to it.
    fn unfold(&mut self, node: SearchNode) -> (Vec<LineEntry>, Vec<Repair>) {
        let (mut repairs, mut origin) = (Vec::new(), node.origin);
        while let Some((parent, repair)) = origin {
            repairs.push(repair);
            origin = self.nodes[parent].origin;
        }
        repairs.reverse();
        let mut line = self.sheet.entries.clone();
        for (number, repair) in repairs.iter().enumerate() {
            repair.make(&mut line, self.sheet, number as u8);
            self.replay.work += line.len() / 8;
        }
        (line, repairs)
    }

    fn try_kind(&mut self, id: usize, kind: &SlipKind) {
        let node = self.nodes[id];
        let (line, repairs) = self.unfold(node);
        let (Ok(number), Some(last)) = (u8::try_from(repairs.len()), line.len().checked_sub(1)) else { return };
        if kind.refills {
            self.refilled_to = node.run.slot;
        }
        if std::mem::replace(&mut self.on_board, id) != id {
            self.replay.turn_to(node.parts_at);
            self.focus = None;
        }
        let (sheet, obstacle) = (self.sheet, node.run.index);
        let focus = *self.focus.get_or_insert_with(|| {
            self.replay.go_to(&line, obstacle);
            Focus::on(&node.run, &line, sheet, self.replay)
        });
        let earliest = obstacle.saturating_sub(kind.reach.min(focus.as_ref().map_or(usize::MAX, Focus::reach)));
        let mut proposals = Vec::new();
        for index in (earliest..=obstacle.min(last)).rev() {
            if !self.has_budget() {
                return;
            }
            let allowance = self.limit.saturating_sub(node.cost);
            let mut site = Site { sheet, replay: self.replay, line: &line, index, obstacle, focus, allowance };
            (kind.propose)(&mut site, &mut proposals);
            for mut proposal in proposals.drain(..) {
                let Some(surcharge) = proposal.slip.surcharge(sheet).filter(|_| self.has_budget()) else { continue };
                proposal.cost += surcharge;
                let could_matter = || focus.is_none_or(|focus| focus.admits(proposal.edit, &line[index..obstacle]));
                if node.cost + proposal.cost <= self.limit && could_matter() {
                    self.replay.go_to(&line, index);
                    let run = self.replay.run(proposal.edit.apply(&line[index..], sheet, number));
                    self.replay.undo_to(index);
                    self.consider(id, &line, index, proposal, run);
                }
            }
        }
    }

    /// Keeps the line that a proposal gives, if it gets further than its parent or waits for lost moves.
    fn consider(&mut self, parent: usize, line: &[LineEntry], index: usize, proposal: Proposal, run: Run) {
        let Proposal { slip, edit, cost } = proposal;
        let before = self.nodes[parent];
        let adds_moves = matches!(edit, LineChange::Insert(..));
        let is_filling = run.obstacle == Some(Obstacle::Blank) && (adds_moves || line[index].mv.is_none());
        if run.slot <= before.run.slot && !is_filling {
            return;
        }
        let repair = Repair { slip, slot: line[index].slot, reach: run.slot, cost, index, edit };
        let has_added_moves = before.has_added_moves || adds_moves;
        let (cost, parts_at) = (before.cost + cost, before.parts_at.min(index));
        let node = SearchNode { origin: Some((parent, repair)), cost, run, has_added_moves, parts_at };
        if run.obstacle.is_none() {
            self.add_answer(node);
        } else {
            self.nodes.push(node);
            self.enqueue(self.nodes.len() - 1, 0);
        }
    }

    fn add_answer(&mut self, node: SearchNode) {
        let total = node.cost + node.run.strain;
        // Of two alike the earlier stays first, since it is nearer the obstacle.
        let rank = self.answers.partition_point(|other| other.total() <= total);
        if rank >= ENOUGH {
            return;
        }
        let (line, repairs) = self.unfold(node);
        let answer = Answer { line, repairs, cost: node.cost, strain: node.run.strain, parts_at: node.parts_at };
        if self.answers[..rank].iter().any(|better| better.has_moves_of(&answer)) {
            return;
        }
        self.answers.retain(|worse| !worse.has_moves_of(&answer));
        self.answers.insert(rank, answer);
        let furthest = self.answers[0].total() + cost::CLOSE;
        self.answers.retain(|answer| answer.total() <= furthest);
        self.answers.truncate(ENOUGH);
        // A careless record strains every line alike, which is no reason to search further.
        let Answer { cost, strain, .. } = self.answers[0];
        self.limit = cost::ceiling(self.sheet.slots.len()).min(cost + strain.min(cost::UNCLAIMED) + cost::CLOSE);
    }
}
