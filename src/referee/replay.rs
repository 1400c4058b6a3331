//! Plays a record's moves, variations included.

use std::collections::BTreeMap;

use super::{
    Code, Detail, Effect, Finding, Picture, Playable, Point, Settings, Severity, Snapshot, Step, Verdict, claims,
};
use crate::Side;
use crate::record::{Line, Notes, Ply, Record, limit};
use crate::tafl::{Kind, Square};
use crate::text::list;

/// Later findings of one game go without a board, so that memory stays small.
const MAX_PICTURES: usize = 200;

struct Replay<'a, G> {
    game: &'a mut G,
    record: &'a Record,
    settings: &'a Settings,
    detail: Detail,
    effects: &'a mut Vec<Effect>,
    verdict: &'a mut Verdict,
    /// Whether every capture should be claimed; worked out when first needed.
    expects_claims: Option<bool>,
    /// How many findings of each code there are so far.
    counts: BTreeMap<Code, usize>,
    depth: usize,
}

/// Plays the main line on a game that has been set up, and fills in the verdict. It is compiled for
/// each game, so that a move costs no call through a pointer.
pub(super) fn replay(
    game: &mut impl Playable,
    record: &Record,
    settings: &Settings,
    detail: Detail,
    effects: &mut Vec<Effect>,
    verdict: &mut Verdict,
) {
    let (expects_claims, counts) = (None, BTreeMap::new());
    Replay { game, record, settings, detail, effects, verdict, expects_claims, counts, depth: 0 }.main_line();
}

impl<G: Playable> Replay<'_, G> {
    fn main_line(mut self) {
        self.verdict.first = Some(self.game.side_to_move());
        self.verdict.start = (self.detail >= Detail::Boards).then(|| self.game.snapshot());
        self.check_boards(&self.record.line.opening, None);
        (self.verdict.plies, self.verdict.steps) = self.line(&self.record.line, 0);
        self.verdict.outcome = self.game.ending();
        self.verdict.end = (self.detail >= Detail::Boards).then(|| self.game.snapshot());
    }

    /// Plays a line that begins after `before` moves, and says how many of its own were legal.
    fn line(&mut self, line: &Line, before: usize) -> (usize, Vec<Step>) {
        let mut steps = Vec::new();
        for (index, ply) in line.plies.iter().enumerate() {
            let number = before + index + 1;
            let is_plain = ply.notes.is_none() && self.detail < Detail::Moves;
            if !(if is_plain { self.play(ply, number) } else { self.play_in_full(ply, number, &mut steps) }) {
                return (index, steps);
            }
        }
        (line.plies.len(), steps)
    }

    /// Makes a move and checks what is claimed of it. False if it is illegal.
    #[inline(always)]
    fn play(&mut self, ply: &Ply, number: usize) -> bool {
        let side = self.game.side_to_move();
        if !self.game.make(ply.mv, &ply.claims, self.effects) {
            self.refuse(ply, number, side);
            return false;
        }
        if !self.effects.is_empty() || ply.claims_any() {
            self.check_claims(ply, number, side);
        }
        if self.game.repeats() {
            self.warn_of_repetition(ply, number, side);
        }
        true
    }

    /// Like [`play`](Self::play), with the move's variations and boards, and a step for the verdict.
    #[inline(never)]
    fn play_in_full(&mut self, ply: &Ply, number: usize, steps: &mut Vec<Step>) -> bool {
        let (variations, side) = (self.variations(ply.notes(), number - 1), self.game.side_to_move());
        let is_legal = self.play(ply, number);
        if is_legal {
            self.check_boards(ply.notes(), Some(number));
            steps.extend((self.detail >= Detail::Moves).then(|| self.step(ply, side, variations)));
        }
        is_legal
    }

    fn step(&self, ply: &Ply, side: Side, variations: Vec<Vec<Step>>) -> Step {
        let board = (self.detail == Detail::EveryBoard).then(|| Box::new(self.game.snapshot()));
        Step {
            side,
            mv: ply.mv,
            effects: self.effects.clone(),
            piece: self.game.piece_moved(ply.mv),
            board,
            variations,
        }
    }

    fn variations(&mut self, notes: &Notes, before: usize) -> Vec<Vec<Step>> {
        let play = |line| {
            self.game.push();
            self.depth += 1;
            let (_, steps) = self.line(line, before);
            self.depth -= 1;
            self.game.pop();
            steps
        };
        notes.variations.iter().map(play).collect()
    }

    fn count(&self, code: Code) -> usize {
        self.counts.get(&code).copied().unwrap_or_default()
    }

    fn add(&mut self, mut finding: Finding, at_fault: Vec<Point>) {
        let count = self.counts.entry(finding.code).or_default();
        if *count == limit::FINDINGS {
            return;
        }
        *count += 1;
        finding.in_variation = self.depth > 0;
        if self.verdict.findings.len() < MAX_PICTURES {
            finding.picture = Some(Box::new(Picture { board: self.game.snapshot(), at_fault }));
        }
        self.verdict.findings.push(finding);
    }

    fn about(ply: &Ply, number: usize, side: Side, code: Code, reason: &str) -> Finding {
        let message = format!("{} {reason}", ply.mv);
        Finding { ply: Some(number), played: Some((side, ply.mv)), ..Finding::new(code, ply.span, message) }
    }

    #[cold]
    fn refuse(&mut self, ply: &Ply, number: usize, side: Side) {
        if let Some(refusal) = self.game.refusal(ply.mv, &ply.claims) {
            let finding = Self::about(ply, number, side, refusal.code, &refusal.reason);
            self.add(Finding { notes: refusal.notes, ..finding }, refusal.at_fault);
        }
    }

    #[inline(never)]
    fn check_claims(&mut self, ply: &Ply, number: usize, side: Side) {
        if self.depth == 0 {
            let captures = self.effects.iter().filter(|effect| matches!(effect, Effect::Capture(_))).count();
            self.verdict.captures += captures;
            self.verdict.alignments += self.effects.len() - captures;
        }
        if !claims::are_true(ply, self.effects) {
            // Describing many claims is slow.
            if self.count(claims::code_of_false(ply)) == limit::FINDINGS {
                return;
            }
            let fault = claims::describe_false(ply, self.effects, &self.game.snapshot());
            let finding = Self::about(ply, number, side, fault.code, &fault.reason);
            self.add(Finding { notes: fault.notes, ..finding }, fault.at_fault);
        } else if !claims::are_complete(ply, self.effects) && self.expects_claims() {
            let fault = claims::describe_missing(ply, self.effects);
            let finding = Self::about(ply, number, side, fault.code, &fault.reason);
            let severity = if self.settings.require_captures { Severity::Error } else { finding.severity };
            self.add(Finding { severity, ..finding }, fault.at_fault);
        }
    }

    fn expects_claims(&mut self) -> bool {
        let claims_some = || !self.record.claims_are_partial && self.record.line.any_ply(&Ply::claims_any);
        self.settings.require_captures || *self.expects_claims.get_or_insert_with(claims_some)
    }

    #[cold]
    fn warn_of_repetition(&mut self, ply: &Ply, number: usize, side: Side) {
        if self.count(Code::Repetition) == 0 {
            let mut finding = Self::about(ply, number, side, Code::Repetition, "repeats a position once too often");
            finding.notes.push("who is forcing a repetition is for the players to judge, so play goes on".into());
            self.add(finding, Vec::new());
        }
    }

    /// A log's boards. After one wrong board the rest would only repeat it.
    fn check_boards(&mut self, notes: &Notes, ply: Option<usize>) {
        for (logged, span) in &notes.boards {
            let Snapshot::Tafl(_, position) = self.game.snapshot() else { return };
            // A log leaves a captured king on the board.
            let has_king = position.pieces().any(|(_, piece)| piece.kind == Kind::King);
            let shown = |square| logged.get(square).filter(|piece| has_king || piece.kind != Kind::King);
            let squares = Square::all(position.size().max(logged.size()));
            let wrong: Vec<Square> = squares.filter(|&square| shown(square) != position.get(square)).collect();
            if !wrong.is_empty() && self.count(Code::WrongBoard) == 0 {
                let message = format!("the logged board differs on {} from what the moves give", list(&wrong, "and"));
                let finding = Finding { ply, ..Finding::new(Code::WrongBoard, *span, message) };
                self.add(finding, wrong.into_iter().map(Point::Square).collect());
            }
        }
    }
}
