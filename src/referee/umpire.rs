//! Rules on one move at a time, and takes it back on request. Whole records and live games both go through here.

use super::{Code, Detail, Fault, Finding, Severity, Step, Verdict, claims};
use crate::Side;
use crate::game::{Move, Playable, Snapshot};
use crate::record::{Line, Notes, Ply, Record, Span};
use crate::tafl::{Kind, Piece, Square};

/// What a capture or an alignment that is not claimed counts as.
#[derive(Clone, Copy)]
pub(super) enum Unclaimed<'a> {
    Nothing,
    Warning,
    Error,
    /// A warning if this record claims any. Finding that out takes a pass over it, which most games never need.
    AsImpliedBy(&'a Record),
}

/// It is compiled for each game, so that a move costs no call through a pointer.
pub(super) struct Umpire<'a, G> {
    game: &'a mut G,
    verdict: &'a mut Verdict,
    unclaimed: Unclaimed<'a>,
    detail: Detail,
    /// How many variations deep the game is. Only the main line adds to the verdict's counts.
    depth: usize,
}

impl<'a, G: Playable> Umpire<'a, G> {
    pub fn new(game: &'a mut G, verdict: &'a mut Verdict, unclaimed: Unclaimed<'a>, detail: Detail) -> Self {
        Umpire { game, verdict, unclaimed, detail, depth: 0 }
    }

    /// Plays a main line as far as it is legal, with its variations.
    pub fn main_line(mut self, line: &Line) {
        self.check_boards(&line.opening, None);
        self.verdict.steps = self.line(line);
        self.close();
    }

    /// Plays one more move of the main line. False if it is illegal.
    pub fn next_move(mut self, ply: &Ply) -> bool {
        let mut steps = std::mem::take(&mut self.verdict.steps);
        let is_legal = self.play_in_full(ply, &mut steps);
        self.verdict.steps = steps;
        self.close();
        is_legal
    }

    /// Takes the main line's last move back, with all that was found about it.
    pub fn undo(mut self) {
        self.verdict.captures -= self.game.last_captures().len();
        self.verdict.alignments -= self.game.last_alignments().len();
        self.verdict.steps.pop();
        self.verdict.forget_from(self.game.plies());
        self.game.undo();
        self.close();
    }

    fn close(&mut self) {
        self.verdict.plies = self.game.plies();
        self.verdict.outcome = self.game.outcome();
        self.verdict.end = (self.detail >= Detail::Boards).then(|| self.game.snapshot());
    }

    fn line(&mut self, line: &Line) -> Vec<Step> {
        let mut steps = Vec::with_capacity(if self.detail >= Detail::Moves { line.plies.len() } else { 0 });
        for ply in &line.plies {
            let is_plain = ply.notes.is_none() && self.detail < Detail::Moves;
            let is_legal = if is_plain { self.play(ply) } else { self.play_in_full(ply, &mut steps) };
            if !is_legal {
                break;
            }
        }
        steps
    }

    /// Makes a move and checks what is claimed of it. False if it is illegal.
    #[inline(always)]
    fn play(&mut self, ply: &Ply) -> bool {
        let Some(is_quiet) = claims::attempt(self.game, ply) else {
            self.refuse(ply);
            return false;
        };
        is_quiet && !ply.claims_any() || self.check_effects(ply)
    }

    fn only_tries_fit(&self) -> bool {
        self.detail == Detail::Fit && self.depth == 0
    }

    /// Like [`play`](Self::play), with the move's variations and boards, and a step for the verdict.
    #[inline(never)]
    fn play_in_full(&mut self, ply: &Ply, steps: &mut Vec<Step>) -> bool {
        let mut variations = Vec::new();
        if let Some(notes) = &ply.notes {
            variations.extend(notes.variations.iter().map(|line| self.variation(line)));
        }
        if !self.play(ply) {
            return false;
        }
        if let Some(notes) = &ply.notes {
            self.check_boards(notes, Some(self.game.plies()));
            // After one such move the rest would only repeat it.
            if let Some(named) = notes.mover.filter(|&named| named != self.mover(ply.mv).0)
                && self.verdict.count(Code::WrongMover) == 0
            {
                self.add_to_last_move(Fault::WrongMover { mv: ply.mv, named }, ply);
            }
        }
        if self.detail >= Detail::Moves {
            // Filling a step in its place is quicker than building it and copying it there.
            let step = steps.push_mut(Step::BLANK);
            (step.side, step.piece) = self.mover(ply.mv);
            (step.mv, step.black_may_claim) = (ply.mv, self.game.black_may_claim());
            if self.game.last_captures().len() + self.game.last_alignments().len() > 0 {
                (step.effects, step.is_shieldwall) = (self.game.effects().collect(), self.game.took_shieldwall(ply.mv));
            }
            if ply.notes.is_some() {
                (step.is_worked_out, step.has_alternatives) = (ply.is_worked_out(), ply.has_alternatives());
                step.variations = variations;
            }
            if self.detail == Detail::EveryBoard {
                step.board = Some(Box::new(self.game.snapshot()));
            }
        }
        true
    }

    fn variation(&mut self, line: &Line) -> Vec<Step> {
        let branch = self.game.plies();
        self.depth += 1;
        let steps = self.line(line);
        self.depth -= 1;
        self.game.undo_to(branch);
        steps
    }

    /// Gives the finding, if the verdict has room for it.
    #[cold]
    fn add(
        &mut self,
        fault: Fault,
        span: Span,
        ply: Option<usize>,
        played: Option<(Side, Move)>,
    ) -> Option<&mut Finding> {
        if !self.verdict.has_room_for(fault.code()) {
            return None;
        }
        let finding = Finding::on_board(fault, span, self.game.snapshot());
        self.verdict.add(Finding { ply, played, in_variation: self.depth > 0, ..finding });
        self.verdict.findings.last_mut()
    }

    fn add_to_last_move(&mut self, fault: Fault, ply: &Ply) -> Option<&mut Finding> {
        self.add(fault, ply.span, Some(self.game.plies()), Some((self.mover(ply.mv).0, ply.mv)))
    }

    /// Who has just made `mv`, and with which tafl piece. In a berserk run the turn does not tell.
    #[inline(always)]
    fn mover(&self, mv: Move) -> (Side, Option<Piece>) {
        let piece = if let Move::Tafl(mv) = mv { self.game.piece_on(mv.to) } else { None };
        (piece.map_or(!self.game.turn(), |piece| piece.side), piece)
    }

    #[cold]
    fn refuse(&mut self, ply: &Ply) {
        if self.only_tries_fit() {
            return;
        }
        let why = claims::make(self.game, ply).expect_err("the move has just been refused");
        let side = self.game.turn();
        let has_just_captured = self.game.last_captures().first().is_some_and(|capture| capture.piece.side != side);
        let fault = Fault::Illegal { mv: ply.mv, why, runner: has_just_captured.then_some(side) };
        self.add(fault, ply.span, Some(self.game.plies() + 1), Some((side, ply.mv)));
    }

    /// False if the move is taken back, since its false claim shows that the rules do not fit.
    #[inline(never)]
    fn check_effects(&mut self, ply: &Ply) -> bool {
        let are_claims_true = claims::are_true(ply, self.game);
        if !are_claims_true && self.only_tries_fit() {
            self.game.undo();
            return false;
        }
        if self.depth == 0 {
            self.verdict.captures += self.game.last_captures().len();
            self.verdict.alignments += self.game.last_alignments().len();
        }
        if !are_claims_true {
            self.add_to_last_move(claims::false_claims(ply, self.game), ply);
        } else if claims::are_partial(ply, self.game)
            && let Some(severity) = self.severity_of_unclaimed()
        {
            let fault = Fault::MissingClaims { mv: ply.mv, unclaimed: claims::unclaimed(ply, self.game).collect() };
            if let Some(finding) = self.add_to_last_move(fault, ply) {
                finding.severity = severity;
            }
        }
        if self.game.is_repeated() {
            self.warn_of_repetition(ply);
        }
        true
    }

    fn severity_of_unclaimed(&mut self) -> Option<Severity> {
        if let Unclaimed::AsImpliedBy(record) = self.unclaimed {
            let claims_others = !record.claims_are_partial && record.line.any_ply(&Ply::claims_any);
            self.unclaimed = if claims_others { Unclaimed::Warning } else { Unclaimed::Nothing };
        }
        match self.unclaimed {
            Unclaimed::Error => Some(Severity::Error),
            Unclaimed::Warning => Some(Severity::Warning),
            Unclaimed::Nothing | Unclaimed::AsImpliedBy(_) => None,
        }
    }

    #[cold]
    fn warn_of_repetition(&mut self, ply: &Ply) {
        if self.verdict.count(Code::Repetition) == 0 {
            let (earlier, black_may_claim) = (self.game.earlier_occurrences(), self.game.black_may_claim());
            self.add_to_last_move(Fault::Repetition { mv: ply.mv, earlier, black_may_claim }, ply);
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
            if !wrong.is_empty() && self.verdict.count(Code::WrongBoard) == 0 {
                self.add(Fault::WrongBoard(wrong), *span, ply, None);
            }
        }
    }
}
