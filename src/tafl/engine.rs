//! One move from start to finish: check it, make it, lift the captures, test the endings.

use std::sync::Arc;

use super::bits::Bits;
use super::board::Board;
use super::movement::{self, Step};
use super::repetition::{self, CHANGE_OF_TURN, History};
use super::rules::{Berserk, Repetition};
use super::tables::Tables;
use super::{Capture, IllegalMove, Kind, Move, Piece, Position, PositionError, Rules, Square};
use super::{berserk, capture, encirclement, exit_fort};
use crate::{Outcome, Reason, Side};

#[derive(Clone, Copy)]
pub(super) struct State<B> {
    pub board: Board<B>,
    /// Where the piece in the middle of a berserk run stands.
    runner: Option<Square>,
    key: u64,
    pub turn: Side,
    pub outcome: Option<Outcome>,
    /// The position has just occurred often enough for a warning.
    pub repeated: bool,
}

impl<B: Bits> State<B> {
    fn new(position: &Position) -> State<B> {
        let key = position.pieces().fold(0, |key, (square, piece)| key ^ repetition::key(piece, B::index(square)));
        State { board: Board::new(position), runner: None, key, turn: Side::Black, outcome: None, repeated: false }
    }

    /// Lifts what `step` takes, and starts or prolongs a berserk run.
    #[inline(never)]
    fn capture(&mut self, tables: &Tables<B>, step: Step<B>, captures: &mut Vec<Capture>) {
        let taken = capture::all(&self.board, tables, step);
        for index in taken.indices() {
            let square = B::bit(index);
            let piece = Piece { side: !self.turn, kind: self.board.kind_on(square) };
            captures.push(Capture { square: B::square(index), piece });
            self.board.toggle(piece, square);
            self.key ^= repetition::key(piece, index);
            if piece.kind == Kind::Mercenary {
                let turncoat = Piece { side: self.turn, ..piece };
                self.board.toggle(turncoat, square);
                self.key ^= repetition::key(turncoat, index);
            }
        }
        let may_go_on = tables.switches.berserk != Berserk::Off && taken.any() && self.board.side(!self.turn).any();
        if may_go_on && berserk::goes_on(&self.board, tables, step.to.bit) {
            self.runner = Some(step.to_move().to);
        }
    }

    /// The endings, in the order in which they are tested. `mover` is `None` before the first move.
    #[inline(always)]
    fn ending(&self, tables: &Tables<B>, mover: Option<Side>, repetition: Option<Outcome>) -> Option<Outcome> {
        let (board, switches) = (&self.board, &tables.switches);
        let is_judged = |winner| mover.is_some_and(|mover| switches.judge_after_any_move || mover == winner);
        Some(if !board.king().any() {
            Outcome::win(Side::Black, Reason::KingCaptured)
        } else if board.king().meets(tables.goal) {
            Outcome::win(Side::White, Reason::KingEscaped)
        } else if let Some(outcome) = repetition {
            outcome
        } else if switches.exit_fort && is_judged(Side::White) && exit_fort::stands(board, tables) {
            Outcome::win(Side::White, Reason::ExitFort)
        } else if switches.encirclement && is_judged(Side::Black) && encirclement::is_complete(board, tables) {
            Outcome::win(Side::Black, Reason::Encircled)
        } else if !movement::can_move(board, tables, board.side(self.turn)) && switches.no_move_loses {
            Outcome::win(!self.turn, Reason::NoMoves)
        } else {
            return None;
        })
    }

    #[inline(always)]
    fn allows(&self, tables: &Tables<B>, step: Step<B>) -> bool {
        self.runner.is_none_or(|runner| berserk::continues(&self.board, tables, runner, step))
    }
}

#[derive(Clone)]
pub(super) struct Engine<B: Bits> {
    tables: Arc<Tables<B>>,
    start: State<B>,
    pub state: State<B>,
    history: History,
    saved: Vec<(State<B>, usize)>,
}

impl<B: Bits> Engine<B> {
    pub fn new(rules: &Rules) -> Engine<B> {
        let start = State::new(rules.start());
        Engine { tables: Arc::new(Tables::new(rules)), start, state: start, history: History::new(), saved: Vec::new() }
    }

    /// No piece but the king stands where it may not stop, unless the variant starts so.
    pub fn check_placing(&self, position: &Position) -> Result<(), PositionError> {
        let misplaced = position.pieces().find(|&(square, piece)| {
            let bit = B::of([square]);
            piece != Piece::KING
                && bit.meets(self.tables.powers(piece).no_stop)
                && self.start.board.piece_on(bit) != Some(piece)
        });
        misplaced.map_or(Ok(()), |(square, piece)| Err(PositionError::Misplaced { piece, square }))
    }

    pub fn restart(&mut self, position: Option<&Position>, first: Side) {
        self.state = position.map_or(self.start, State::new);
        self.state.turn = first;
        self.state.outcome = self.state.ending(&self.tables, None, None);
        self.saved.clear();
        self.history.truncate(0);
        self.history.add(self.state.key);
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move, captures: &mut Vec<Capture>) -> Result<(), IllegalMove> {
        let (state, tables) = (&mut self.state, &*self.tables);
        if let Some(outcome) = state.outcome {
            return Err(IllegalMove::GameOver(outcome));
        }
        let mover = state.turn;
        let step = movement::check(&state.board, tables, mover, mv)
            .map_err(|fault| movement::explain(&state.board, tables, mv, fault))?;
        if let Some(square) = state.runner.filter(|_| !state.allows(tables, step)) {
            let capturing = tables.switches.berserk == Berserk::Captures;
            return Err(IllegalMove::MustContinue { square, side: mover, capturing });
        }

        state.board.toggle(step.piece, step.ends());
        state.key ^= repetition::key(step.piece, B::index(mv.from)) ^ repetition::key(step.piece, B::index(mv.to));
        state.runner = None;
        captures.clear();
        if capture::is_possible(&state.board, tables, step) {
            state.capture(tables, step, captures);
        }

        let mut repetition = None;
        state.repeated = false;
        if state.runner.is_none() {
            state.turn = !mover;
            state.key ^= CHANGE_OF_TURN;
            if self.history.add(state.key) == u32::from(tables.switches.repeats) {
                repetition = match tables.switches.repetition {
                    Repetition::Draw => Some(Outcome::draw(Reason::Repetition)),
                    Repetition::MoverLoses => Some(Outcome::win(!mover, Reason::Repetition)),
                    Repetition::MoverWins => Some(Outcome::win(mover, Reason::Repetition)),
                    Repetition::Ignored => None,
                };
                state.repeated = repetition.is_none() && tables.switches.warn_of_repetition;
            }
        }
        state.outcome = state.ending(tables, Some(mover), repetition);
        Ok(())
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let (state, mut moves) = (&self.state, Vec::new());
        if state.outcome.is_none() {
            movement::any_step(&state.board, &self.tables, state.board.side(state.turn), |step| {
                moves.extend(state.allows(&self.tables, step).then(|| step.to_move()));
                false
            });
        }
        moves
    }

    pub fn in_run(&self) -> bool {
        self.state.runner.is_some()
    }

    pub fn save(&mut self) {
        self.saved.push((self.state, self.history.len()));
    }

    pub fn restore(&mut self) {
        if let Some((state, positions)) = self.saved.pop() {
            self.state = state;
            self.history.truncate(positions);
        }
    }
}
