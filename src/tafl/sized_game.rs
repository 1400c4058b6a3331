//! A state with its history, on sets of one width: repetition, and taking moves back.

use std::sync::Arc;

use super::bits::Bits;
use super::repetition::History;
use super::rules::Repetition;
use super::sized_state::SizedState;
use super::tables::Tables;
use super::{Capture, IllegalMove, Move, Piece, Position, PositionError, Square};
use crate::Side;

/// What it takes to undo a move. It is far smaller than the state, which every move would pay to copy.
#[derive(Clone, Copy)]
struct Undo {
    mv: Move,
    mover: Side,
    runner: Option<Square>,
    key: u64,
    /// Where the move's captures begin among those of the game.
    first_capture: usize,
}

#[derive(Clone)]
pub(super) struct SizedGame<B: Bits> {
    pub tables: Arc<Tables<B>>,
    pub state: SizedState<B>,
    /// The variant's own start.
    usual_start: SizedState<B>,
    history: History,
    played: Vec<Undo>,
    captures: Vec<Capture>,
}

impl<B: Bits> SizedGame<B> {
    pub fn new(tables: Arc<Tables<B>>, start: &Position, first: Side) -> SizedGame<B> {
        let (state, mut history) = (SizedState::new(start, first, &tables), History::new());
        history.add(state.key);
        SizedGame { tables, state, usual_start: state, history, played: Vec::new(), captures: Vec::new() }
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
        self.history.clear();
        self.history.add(self.state.key);
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<&[Capture], IllegalMove> {
        let (state, tables) = (&mut self.state, &*self.tables);
        let (mover, first_capture) = (state.turn, self.captures.len());
        let undo = Undo { mv, mover, runner: state.runner, key: state.key, first_capture };
        state.make(tables, mv, |capture| self.captures.push(capture))?;
        self.played.push(undo);

        // Positions in the middle of a berserk run are not counted.
        let is_repeated = state.runner.is_none() && self.history.add(state.key) == u32::from(tables.switches.repeats);
        let repetition = if is_repeated { tables.switches.repetition.outcome(mover) } else { None };
        state.judge(tables, Some(mover), repetition);
        Ok(&self.captures[first_capture..])
    }

    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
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
        state.board.toggle(Piece { side: mover, kind: state.board.kind_on(to) }, from | to);
        (state.key, state.runner, state.turn, state.outcome) = (key, runner, mover, None);
        Some(mv)
    }

    pub fn plies(&self) -> usize {
        self.played.len()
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
            && switches.warn_of_repetition
            && switches.repetition == Repetition::Ignored
    }
}
