//! A state with its history, on sets of one width: repetition, and taking moves back.

use std::sync::Arc;

use super::berserk;
use super::bits::Bits;
use super::repetition::History;
use super::sized_state::SizedState;
use super::tables::Tables;
use super::{Capture, IllegalMove, Move, Piece, Position, PositionError, Square};
use crate::Side;

/// What it takes to undo a move. It is far smaller than the state, which every move would pay to copy.
#[derive(Clone, Copy)]
pub(super) struct Undo {
    mv: Move,
    pub mover: Side,
    pub runner: Option<Square>,
    /// The key before the move.
    pub key: u64,
    /// Where the move's captures begin among those of the game.
    pub first_capture: usize,
}

#[derive(Clone)]
pub(super) struct SizedGame<B: Bits> {
    pub tables: Arc<Tables<B>>,
    pub state: SizedState<B>,
    /// The variant's own start.
    usual_start: SizedState<B>,
    pub history: History,
    pub played: Vec<Undo>,
    pub captures: Vec<Capture>,
    /// The places in `played` of the stops that were not written, but shown by the other side's moving.
    pub implied_stops: Vec<usize>,
}

impl<B: Bits> SizedGame<B> {
    pub fn new(tables: Arc<Tables<B>>, start: &Position, first: Side) -> SizedGame<B> {
        let (state, mut history) = (SizedState::new(start, first, &tables), History::new());
        history.add(state.key);
        let (played, captures, implied_stops) = (Vec::new(), Vec::new(), Vec::new());
        SizedGame { tables, state, usual_start: state, history, played, captures, implied_stops }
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
        self.played.clear();
        self.captures.clear();
        self.implied_stops.clear();
        self.history.clear();
        self.history.add(self.state.key);
    }

    /// True if the move is quiet: it takes nothing and repeats nothing.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        if self.state.runner.is_some() { self.play_in_run(mv) } else { self.play_one(mv) }
    }

    /// A move of the other side stops a free run.
    #[cold]
    fn play_in_run(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        let piece = self.tables.piece_on(&self.state.board, mv.from);
        let is_by_other_side = piece.is_some_and(|piece| piece.side != self.state.turn);
        let Some(stop) = berserk::stop(&self.tables, self.state.runner).filter(|_| is_by_other_side) else {
            return self.play_one(mv);
        };
        let place = self.played.len();
        self.play_one(stop)?;
        let is_quiet = self.play_one(mv).inspect_err(|_| _ = self.undo_one())?;
        self.implied_stops.push(place);
        Ok(is_quiet)
    }

    #[inline(always)]
    fn play_one(&mut self, mv: Move) -> Result<bool, IllegalMove> {
        let (state, tables) = (&mut self.state, &*self.tables);
        let (mover, first_capture) = (state.turn, self.captures.len());
        self.played.push(Undo { mv, mover, runner: state.runner, key: state.key, first_capture });
        state.make(tables, mv, |capture| self.captures.push(capture)).inspect_err(|_| _ = self.played.pop())?;

        // Positions in the middle of a berserk run are not counted.
        let is_repeated = state.runner.is_none() && self.history.add(state.key) == u32::from(tables.switches.repeats);
        state.judge(tables, Some(mover), is_repeated);
        Ok(!is_repeated && self.captures.len() == first_capture)
    }

    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.undo_one()?;
        if self.implied_stops.pop_if(|place| *place + 1 == self.played.len()).is_some() {
            self.undo_one();
        }
        Some(mv)
    }

    #[inline(always)]
    fn undo_one(&mut self) -> Option<Move> {
        let Undo { mv, mover, runner, key, first_capture } = self.played.pop()?;
        let state = &mut self.state;
        if state.runner.is_none() {
            self.history.remove_latest();
        }
        for capture in &self.captures[first_capture..] {
            state.board.toggle_capture(capture.piece, self.tables.cell(capture.square).bit);
        }
        self.captures.truncate(first_capture);
        let (from, to) = (self.tables.cell(mv.from).bit, self.tables.cell(mv.to).bit);
        state.board.toggle(Piece { side: mover, kind: state.board.kind_on(to) }, from ^ to);
        (state.key, state.runner, state.turn, state.outcome) = (key, runner, mover, None);
        state.is_ring_open = false;
        Some(mv)
    }

    pub fn plies(&self) -> usize {
        self.played.len() - self.implied_stops.len()
    }

    #[inline]
    pub fn last_captures(&self) -> &[Capture] {
        self.played.last().map_or(&[], |undo| &self.captures[undo.first_capture..])
    }

    /// Whether the last move repeated a position often enough for a warning.
    #[inline]
    pub fn is_repeated(&self) -> bool {
        let switches = &self.tables.switches;
        self.history.latest_occurrence() == u32::from(switches.repeats)
            && self.state.runner.is_none()
            && switches.warns_of_repetition()
    }
}
