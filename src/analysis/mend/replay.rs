//! Plays the search's lines, weighs what speaks against them, and counts the work.

use super::cost::{self, Cost};
use super::entry::{EntryClaims, LineEntry};
use super::sheet::DamagedSheet;
use crate::game::{AnyGame, Illegal, Move, Playable, Snapshot};
use crate::record::{Declared, Ply, tag};
use crate::referee::claims;
use crate::{GameResult, Reason};

/// Why a line goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// An illegal move, or a false claim.
    Refused,
    /// An unreadable word, or a lost move.
    Blank,
    /// A move after the end of the game.
    Ended,
    /// The moves run out short of the ending that the record states.
    NoEnding,
}

/// How far a line can be played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    /// `None` if it is played to its end.
    pub obstacle: Option<Obstacle>,
    /// The index of the entry that it stops at.
    pub index: usize,
    /// That entry's place on the sheet.
    pub slot: usize,
    /// What speaks against the line so far.
    pub strain: Cost,
}

pub(super) struct Replay<'a> {
    pub game: &'a mut AnyGame,
    sheet: &'a DamagedSheet,
    /// The start, where the first move shows who drew the lot.
    open_start: Option<Snapshot>,
    result: Option<GameResult>,
    reason: Option<Reason>,
    plies: usize,
    /// Up to this entry, the line that the game is on is the sheet's own.
    parts_at: usize,
    /// After each move that adds to the strain: the moves played, and the strain so far.
    strains: Vec<(usize, Cost)>,
    /// Moves tried.
    pub work: usize,
}

impl<'a> Replay<'a> {
    /// `game` must be at the sheet's start.
    pub fn new(game: &'a mut AnyGame, sheet: &'a DamagedSheet) -> Replay<'a> {
        let record = &sheet.record;
        let is_by_lot = sheet.rules.first().is_none() && !record.tags_say_who_starts();
        let open_start = is_by_lot.then(|| game.snapshot());
        let result = if let Declared::Result(result) = record.declared() { Some(result) } else { None };
        let reason = record.tag(tag::TERMINATION).and_then(|word| Reason::from_word(word.trim()));
        // A repetition may be claimed where the board does not end the game.
        let reason = reason.filter(|&reason| reason != Reason::Repetition);
        Replay { game, sheet, open_start, result, reason, plies: 0, parts_at: 0, strains: Vec::new(), work: 0 }
    }

    fn strain(&self) -> Cost {
        self.strains.last().map_or(0, |&(_, strain)| strain)
    }

    fn add_strain(&mut self, strain: Cost) {
        self.strains.push((self.plies, self.strain() + strain));
    }

    /// Lets the other side begin, if the game is at its start and lots decide that.
    #[inline]
    fn change_sides(&mut self) -> bool {
        let Some(start) = self.open_start.as_ref().filter(|_| self.plies == 0) else { return false };
        let other = !self.game.turn();
        self.game.restart(Some(start), other).is_ok()
    }

    pub fn legal_moves(&mut self) -> Vec<Move> {
        let mut moves = self.game.moves();
        if self.change_sides() {
            moves.extend(self.game.moves());
            self.change_sides();
        }
        self.work += moves.len();
        moves
    }

    /// Whether the move is quiet, if it is legal.
    #[inline(always)]
    fn make(&mut self, ply: &Ply) -> Option<bool> {
        match claims::attempt(self.game, ply) {
            None if self.change_sides() => claims::attempt(self.game, ply),
            made => made,
        }
    }

    /// Why a move cannot be made here, if it cannot.
    pub fn refusal(&mut self, mv: Move) -> Option<Illegal> {
        self.work += 1;
        self.game.make(mv).inspect(|()| _ = self.game.undo()).err()
    }

    /// Makes the entry's move, if it is legal and its claims are true.
    #[inline(always)]
    pub fn play(&mut self, entry: &LineEntry) -> bool {
        self.work += 1;
        let Some(mv) = entry.mv else { return false };
        if let EntryClaims::Written(_) = entry.claims {
            return self.play_claiming(&self.sheet.claiming(mv, entry), entry);
        }
        let ply = Ply::new(mv);
        let Some(is_quiet) = self.make(&ply) else { return false };
        self.plies += 1;
        if !is_quiet {
            self.weigh_effects(entry, &ply);
        }
        true
    }

    #[inline(never)]
    fn play_claiming(&mut self, ply: &Ply, entry: &LineEntry) -> bool {
        if self.make(ply).is_none() {
            return false;
        } else if !claims::are_true(ply, self.game) {
            self.game.undo();
            return false;
        }
        self.plies += 1;
        self.weigh_effects(entry, ply);
        true
    }

    fn weigh_effects(&mut self, entry: &LineEntry, ply: &Ply) {
        if entry.is_added && self.game.effects().next().is_some() {
            self.add_strain(cost::CAPTURE_BY_ADDED_MOVE);
        } else if self.sheet.claims_all && entry.claims != EntryClaims::Open && claims::are_partial(ply, self.game) {
            self.add_strain(cost::UNCLAIMED);
        }
    }

    #[inline]
    pub fn undo_to(&mut self, plies: usize) {
        if self.plies <= plies {
            return;
        }
        self.game.undo_to(plies);
        self.plies = plies;
        while self.strains.last().is_some_and(|&(played, _)| played > plies) {
            self.strains.pop();
        }
    }

    /// Turns to a line that is the sheet's own up to the entry `parts_at`, and keeps the moves that it shares with the last.
    pub fn turn_to(&mut self, parts_at: usize) {
        self.undo_to(parts_at.min(self.parts_at));
        self.parts_at = parts_at;
    }

    /// Goes back or on to just before the entry `index` of the line that the game is on.
    #[inline]
    pub fn go_to(&mut self, line: &[LineEntry], index: usize) {
        self.undo_to(index);
        for entry in &line[self.plies..index] {
            self.play(entry);
        }
    }

    /// Plays `entries` from here, as far as they go.
    pub fn run(&mut self, mut entries: impl Iterator<Item = LineEntry>) -> Run {
        if let Some(entry) = entries.find(
            #[inline(always)]
            |entry| !self.play(entry),
        ) {
            let obstacle = match entry.mv {
                _ if self.game.outcome().is_some() => Obstacle::Ended,
                Some(_) => Obstacle::Refused,
                None => Obstacle::Blank,
            };
            return Run { obstacle: Some(obstacle), index: self.plies, slot: entry.slot, strain: self.strain() };
        }
        let lacks_ending = self.reason.is_some() && self.game.outcome().is_none();
        Run {
            obstacle: lacks_ending.then_some(Obstacle::NoEnding),
            index: self.plies,
            slot: self.sheet.slots.len() + usize::from(!lacks_ending),
            strain: self.strain() + self.weigh_result(),
        }
    }

    fn weigh_result(&self) -> Cost {
        match (self.game.outcome(), self.result) {
            (Some(outcome), Some(result)) if outcome.result() != result => cost::FALSE_RESULT,
            (Some(outcome), _) if self.reason.is_some_and(|reason| reason != outcome.reason) => cost::FALSE_RESULT,
            (None, Some(GameResult::Win(_))) if self.sheet.record.stop.is_none() => cost::UNEXPLAINED_RESULT,
            _ => 0,
        }
    }
}
