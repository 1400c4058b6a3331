//! A state with its history, on sets of one width: repetition, and taking moves back.

use std::sync::Arc;

use super::berserk;
use super::bits::Bits;
use super::history::{History, Played};
use super::sized_state::SizedState;
use super::tables::Tables;
use super::{Capture, IllegalMove, Move, Piece, Position, PositionError, movement};
use crate::Side;

#[derive(Clone)]
pub(super) struct SizedGame<B: Bits> {
    pub tables: Arc<Tables<B>>,
    pub state: SizedState<B>,
    /// Which occurrence of its position the state is.
    pub occurrence: u32,
    /// The variant's own start.
    usual_start: SizedState<B>,
    pub history: History,
    pub captures: Vec<Capture>,
    /// The places in the history of the stops that were not written, but shown by the other side's moving.
    pub implied_stops: Vec<usize>,
}

impl<B: Bits> SizedGame<B> {
    pub fn new(tables: Arc<Tables<B>>, start: &Position, first: Side) -> SizedGame<B> {
        let (state, history) = (SizedState::new(start, first, &tables), History::new());
        let (captures, implied_stops) = (Vec::new(), Vec::new());
        SizedGame { tables, state, occurrence: 1, usual_start: state, history, captures, implied_stops }
    }

    /// No piece but the king stands where it may not stop, unless the variant starts so.
    pub fn check_placing(&self, position: &Position) -> Result<(), PositionError> {
        for (square, piece) in position.pieces() {
            let bit = B::of([square]);
            let is_barred = piece != Piece::KING && bit.meets(self.tables.powers(piece).no_stop);
            if is_barred && self.usual_start.board.piece_on(bit) != Some(piece) {
                return Err(PositionError::Misplaced { piece, square });
            }
        }
        Ok(())
    }

    pub fn restart(&mut self, position: Option<&Position>, first: Side) {
        self.state = match position {
            Some(position) => SizedState::new(position, first, &self.tables),
            None => self.usual_start.with_turn(first, &self.tables),
        };
        self.occurrence = 1;
        self.captures.clear();
        self.implied_stops.clear();
        self.history.clear();
    }

    /// True if the move is quiet: it takes nothing and repeats nothing.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        self.play_usual(mv).map_or_else(|| self.play_unusual(mv), Ok)
    }

    /// Like [`play`](Self::play), for a search that tries many illegal moves and needs no reasons.
    #[inline(always)]
    pub fn attempt(&mut self, mv: Move) -> Option<bool> {
        self.play_usual(mv).or_else(|| {
            let SizedState { board, turn, runner, .. } = &self.state;
            let may_be_legal = runner.is_some() || movement::check_in_full(board, &self.tables, *turn, mv).is_ok();
            may_be_legal.then(|| self.play_unusual(mv).ok())?
        })
    }

    /// Plays a free slide. `None` leaves any other move unplayed.
    #[inline(never)]
    fn play_usual(&mut self, mv: Move) -> Option<bool> {
        if self.state.runner.is_some() || self.state.outcome.is_some() || self.history.is_full() {
            return None;
        }
        // Each side gets a copy of the code, in which nothing is looked up by side.
        match self.state.turn {
            Side::Black => self.slide(Side::Black, mv),
            Side::White => self.slide(Side::White, mv),
        }
    }

    #[inline(always)]
    fn slide(&mut self, side: Side, mv: Move) -> Option<bool> {
        let step = movement::free_slide(&self.state.board, &self.tables, side, mv)?;
        let played = Played { mover: side, runner: None, ..self.about_to_play(mv) };
        self.history.push(played);
        self.state.take_step(&self.tables, step, |capture| self.captures.push(capture));
        Some(self.judge(played))
    }

    /// A move of the other side stops a free run.
    #[inline(never)]
    fn play_unusual(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        let piece = self.tables.piece_on(&self.state.board, mv.from);
        let is_by_other_side = piece.is_some_and(|piece| piece.side != self.state.turn);
        let Some(stop) = berserk::stop(&self.tables, self.state.runner).filter(|_| is_by_other_side) else {
            return self.play_one(mv);
        };
        let place = self.history.len();
        self.play_one(stop)?;
        let is_quiet = self.play_one(mv).inspect_err(|_| _ = self.undo_one())?;
        self.implied_stops.push(place);
        Ok(is_quiet)
    }

    fn play_one(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        let played = self.about_to_play(mv);
        self.state.make(&self.tables, mv, |capture| self.captures.push(capture))?;
        self.history.push(played);
        Ok(self.judge(played))
    }

    #[inline(always)]
    fn about_to_play(&self, mv: Move) -> Played {
        let SizedState { turn: mover, runner, key, .. } = self.state;
        Played { mv, mover, runner, key, occurrence: self.occurrence, first_capture: self.captures.len() as u32 }
    }

    /// Judges the position that a move has led to. True if the move was quiet.
    #[inline(always)]
    fn judge(&mut self, played: Played) -> bool {
        self.occurrence = self.history.occurrences(self.state.key) + 1;
        let is_repeated = self.has_repeats();
        self.state.judge(&self.tables, Some(played.mover), is_repeated);
        !is_repeated && self.captures.len() as u32 == played.first_capture
    }

    /// Whether the position has just occurred as often as the rules allow. One in a berserk run does not count.
    #[inline(always)]
    fn has_repeats(&self) -> bool {
        self.occurrence == u32::from(self.tables.switches.repeats) && self.state.runner.is_none()
    }

    #[inline]
    pub fn undo_to(&mut self, plies: usize) {
        for _ in plies..self.plies() {
            self.undo();
        }
    }

    #[inline(always)]
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.undo_one()?;
        if self.implied_stops.pop_if(|place| *place + 1 == self.history.len()).is_some() {
            self.undo_one();
        }
        Some(mv)
    }

    #[inline(always)]
    fn undo_one(&mut self) -> Option<Move> {
        let Played { mv, mover, runner, key, occurrence, first_capture } = self.history.pop()?;
        let state = &mut self.state;
        for capture in &self.captures[first_capture as usize..] {
            state.board.toggle_capture(capture.piece, self.tables.cell(capture.square).bit);
        }
        self.captures.truncate(first_capture as usize);
        let (from, to) = (self.tables.cell(mv.from).bit, self.tables.cell(mv.to).bit);
        state.board.toggle(Piece { side: mover, kind: state.board.kind_on(to) }, from ^ to);
        (state.key, state.runner, state.turn, state.outcome) = (key, runner, mover, None);
        (state.is_ring_open, self.occurrence) = (false, occurrence);
        Some(mv)
    }

    pub fn plies(&self) -> usize {
        self.history.len() - self.implied_stops.len()
    }

    #[inline]
    pub fn last_captures(&self) -> &[Capture] {
        self.history.last().map_or(&[], |played| &self.captures[played.first_capture as usize..])
    }

    /// Whether the last move repeated a position often enough for a warning.
    #[inline]
    pub fn is_repeated(&self) -> bool {
        self.has_repeats() && self.tables.switches.warns_of_repetition()
    }
}
