//! One move from start to finish, on sets of one width: check it, make it, lift the captures, test the endings.

use super::bits::{Bits, Cell};
use super::board::Board;
use super::movement::{self, CheckedStep};
use super::switches::Berserk;
use super::tables::Tables;
use super::{Capture, IllegalMove, Kind, Move, Piece, Position, Square};
use super::{berserk, capture, encirclement, exit_fort, key, move_count};
use crate::{Outcome, Reason, Side};

/// All that decides the future, apart from the positions that have occurred.
#[derive(Clone, Copy)]
pub(super) struct SizedState<B> {
    pub board: Board<B>,
    pub key: u64,
    /// Where the piece in the middle of a berserk run stands.
    pub runner: Option<Square>,
    pub turn: Side,
    pub outcome: Option<Outcome>,
    /// Black's ring is known to have a gap. No slide of White's can close that.
    pub is_ring_open: bool,
}

impl<B: Bits> SizedState<B> {
    pub fn new(position: &Position, turn: Side, tables: &Tables<B>) -> SizedState<B> {
        let mut key = key::of_turn(turn);
        for (square, piece) in position.pieces() {
            key ^= key::of_piece(piece, B::index(square));
        }
        let mut state =
            SizedState { board: Board::new(position), key, runner: None, turn, outcome: None, is_ring_open: false };
        state.judge(tables, None, false);
        state
    }

    /// The same start with `turn` to move.
    pub fn with_turn(mut self, turn: Side, tables: &Tables<B>) -> SizedState<B> {
        if turn != self.turn {
            self.pass_turn();
            self.judge(tables, None, false);
        }
        self
    }

    /// Makes a move and gives each capture to `taken`. The caller must then [`judge`](Self::judge) the position.
    #[inline(always)]
    pub fn make(&mut self, tables: &Tables<B>, mv: Move, taken: impl FnMut(Capture)) -> Result<(), IllegalMove> {
        if let Some(outcome) = self.outcome {
            return Err(IllegalMove::GameOver(outcome));
        }
        let step = match movement::check(&self.board, tables, self.turn, mv) {
            Ok(step) => step,
            Err(breach) => return self.stop_or_refuse(tables, mv, breach),
        };
        if let Some(runner) = self.runner {
            self.go_on(tables, runner, step.from, step.to, step.is_jump)?;
        }
        self.take_step(tables, step, taken);
        Ok(())
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub fn take_step(&mut self, tables: &Tables<B>, step: CheckedStep<B>, taken: impl FnMut(Capture)) {
        self.board.toggle(step.piece, step.ends());
        self.key ^= key::of_step(step);
        self.is_ring_open &= step.piece.side == Side::White && !step.is_jump;
        if capture::is_possible(&self.board, tables, step) {
            self.capture(tables, step.from, step.to, step.is_jump, taken);
        } else {
            self.pass_turn();
        }
    }

    /// Takes a step as the next of a berserk run, if it is one.
    #[cold]
    fn go_on(
        &mut self,
        tables: &Tables<B>,
        square: Square,
        from: &'static Cell<B>,
        to: &'static Cell<B>,
        is_jump: bool,
    ) -> Result<(), IllegalMove> {
        let step =
            CheckedStep { piece: Piece { side: self.turn, kind: self.board.kind_on(from.bit) }, from, to, is_jump };
        if !berserk::continues(&self.board, tables, square, step) {
            let capturing = tables.switches.berserk == Berserk::Captures;
            return Err(IllegalMove::MustContinue { square, side: self.turn, capturing });
        }
        self.key ^= key::of_runner(B::index(square));
        self.runner = None;
        Ok(())
    }

    /// Of the moves that break the rules of movement, only the one that stops a free run is legal.
    #[cold]
    fn stop_or_refuse(&mut self, tables: &Tables<B>, mv: Move, breach: movement::Breach) -> Result<(), IllegalMove> {
        if berserk::stop(tables, self.runner) != Some(mv) {
            return Err(movement::explain(&self.board, tables, mv, breach));
        }
        self.key ^= key::of_runner(B::index(mv.from));
        self.runner = None;
        self.pass_turn();
        Ok(())
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        self.turn = !self.turn;
        self.key ^= key::of_turn(Side::White);
    }

    /// Lifts what a step has taken, and passes the turn unless a berserk run goes on.
    #[inline(never)]
    fn capture(
        &mut self,
        tables: &Tables<B>,
        from: &'static Cell<B>,
        to: &'static Cell<B>,
        is_jump: bool,
        mut taken: impl FnMut(Capture),
    ) {
        let step =
            CheckedStep { piece: Piece { side: self.turn, kind: self.board.kind_on(to.bit) }, from, to, is_jump };
        let victims = capture::all(&self.board, tables, step);
        for index in victims.indices() {
            let cell = &tables.cells[index];
            let piece = Piece { side: !self.turn, kind: self.board.kind_on(cell.bit) };
            taken(Capture { square: cell.square, piece });
            self.board.toggle_capture(piece, cell.bit);
            self.key ^= key::of_piece(piece, index);
            if piece.kind == Kind::Mercenary {
                self.key ^= key::of_piece(Piece { side: self.turn, ..piece }, index);
            }
        }
        let may_go_on = tables.switches.berserk != Berserk::Off && victims.any() && self.board.side(!self.turn).any();
        if may_go_on && berserk::goes_on(&self.board, tables, step.to.bit) {
            self.runner = Some(step.to.square);
            self.key ^= key::of_runner(B::index(step.to.square));
        } else {
            self.pass_turn();
        }
    }

    /// Notes whether the game is over. `mover` is `None` before the first move, and `is_repeated` says that the
    /// position has occurred as often as the rules allow.
    #[inline(always)]
    pub fn judge(&mut self, tables: &Tables<B>, mover: Option<Side>, is_repeated: bool) {
        self.is_ring_open = self.is_ring_open || !encirclement::is_closed(&self.board, tables);
        let goes_on = !is_repeated && self.plainly_goes_on(tables);
        self.outcome = if goes_on { None } else { self.ending(tables, mover, is_repeated) };
    }

    /// True in most positions that no ending is near.
    #[inline(always)]
    pub fn plainly_goes_on(&self, tables: &Tables<B>) -> bool {
        self.is_ring_open
            && self.board.king().meets(tables.inland)
            && movement::has_low_step(&self.board, tables, self.board.side(self.turn))
    }

    /// Tests the endings, in the order of the rules.
    #[inline(never)]
    fn ending(&self, tables: &Tables<B>, mover: Option<Side>, is_repeated: bool) -> Option<Outcome> {
        let (board, switches) = (&self.board, &tables.switches);
        let is_judged = |winner| mover.is_some_and(|mover| switches.judge_after_any_move || mover == winner);
        let repetition = mover.filter(|_| is_repeated).and_then(|mover| switches.repetition.outcome(mover));
        if !board.king().any() {
            Some(Outcome::win(Side::Black, Reason::KingCaptured))
        } else if board.king().meets(tables.goal) {
            Some(Outcome::win(Side::White, Reason::KingEscaped))
        } else if repetition.is_some() {
            repetition
        } else if switches.exit_fort && is_judged(Side::White) && exit_fort::stands(board, tables) {
            Some(Outcome::win(Side::White, Reason::ExitFort))
        } else if switches.encirclement
            && is_judged(Side::Black)
            && !self.is_ring_open
            && encirclement::allows_no_jump_out(board, tables)
        {
            Some(Outcome::win(Side::Black, Reason::Encircled))
        } else if !movement::can_move(board, tables, board.side(self.turn)) && switches.no_move_loses {
            Some(Outcome::win(!self.turn, Reason::NoMoves))
        } else {
            None
        }
    }

    /// Offers each legal move to `wanted`, and gives the first that it says yes to.
    #[inline]
    pub fn find_move(&self, tables: &Tables<B>, mut wanted: impl FnMut(Move) -> bool) -> Option<Move> {
        if self.outcome.is_some() {
            return None;
        }
        let pieces = self.runner.map_or(self.board.side(self.turn), |runner| B::of([runner]));
        let mut found = None;
        movement::any_step(&self.board, tables, pieces, |step| {
            let is_legal = self.runner.is_none_or(|runner| berserk::continues(&self.board, tables, runner, step));
            if is_legal && wanted(step.to_move()) {
                found = Some(step.to_move());
            }
            found.is_some()
        });
        found.or_else(|| berserk::stop(tables, self.runner).filter(|&stop| wanted(stop)))
    }

    pub fn count_moves(&self, tables: &Tables<B>) -> usize {
        if self.outcome.is_none() && self.runner.is_none() {
            return move_count::of_side(&self.board, tables, self.turn);
        }
        let mut count = 0;
        self.find_move(tables, |_| {
            count += 1;
            false
        });
        count
    }
}
