//! A game in progress: the four actions and the knob.

use std::fmt;
use std::sync::Arc;

use super::{Action, Alignment, Board, Hole, IllegalAction, LineId, Moment, Move, Position, PositionError, alignment};
use crate::{Outcome, Reason, Side};

/// Everything but the pegs.
#[derive(Clone, Copy)]
struct Status {
    turn: Side,
    /// Whether each side's latest action was a pass.
    passed: [bool; 2],
    /// Where the two pegs of the last turn's swap are now.
    swapped: Option<[usize; 2]>,
    outcome: Option<Outcome>,
}

impl Status {
    fn new(turn: Side) -> Status {
        Status { turn, passed: [false; 2], swapped: None, outcome: None }
    }
}

/// A Hept game.
#[derive(Clone)]
pub struct Game {
    board: Arc<Board>,
    position: Position,
    status: Status,
    /// A turn is made here first, since the knob can make it illegal half way.
    draft: Position,
    alignments: Vec<Alignment>,
    saved: Vec<(Position, Status)>,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("position", &self.position.to_string())
            .field("turn", &self.turn())
            .finish_non_exhaustive()
    }
}

impl Game {
    /// An empty board, with Black to move.
    pub fn new(board: Arc<Board>) -> Game {
        let position = Position::empty(&board);
        let status = Status::new(Side::Black);
        Game { board, draft: position.clone(), position, status, alignments: Vec::new(), saved: Vec::new() }
    }

    /// Begins again, from `position` or else the empty board. On error the game is unchanged.
    pub fn restart(&mut self, position: Option<&Position>, first: Side) -> Result<(), PositionError> {
        position.map_or(Ok(()), |position| position.check(&self.board))?;
        self.position = position.cloned().unwrap_or_else(|| Position::empty(&self.board));
        self.status = Status { outcome: alignment::by_score(&self.position), ..Status::new(first) };
        self.saved.clear();
        Ok(())
    }

    /// The places of the action's holes, if the action is legal.
    fn check(&self, action: Action) -> Result<[usize; 2], IllegalAction> {
        let side = self.status.turn;
        let mut places = [0; 2];
        for (place, hole) in places.iter_mut().zip(action.holes()) {
            *place = self.board.place(hole).ok_or(IllegalAction::OffBoard(hole))?;
        }
        let [first, second] = places;
        let peg = |hole: Hole, place: usize| self.position.pegs[place].ok_or(IllegalAction::NoPiece(hole));
        let empty = |hole, place| peg(hole, place).map_or(Ok(()), |owner| Err(IllegalAction::Occupied { hole, owner }));
        match action {
            Action::Pass if self.status.passed[side as usize] => Err(IllegalAction::DoublePass(side)),
            Action::Pass => Ok(()),
            Action::Place(_) if self.position.in_hand(side, &self.board) == 0 => Err(IllegalAction::NoPegInHand(side)),
            Action::Place(hole) => empty(hole, first),
            Action::Move(from, to) => match peg(from, first)? {
                owner if owner == side => empty(to, second),
                owner => Err(IllegalAction::WrongSide { hole: from, owner }),
            },
            Action::Swap(one, other) => match (peg(one, first)?, peg(other, second)?) {
                (owner, second_owner) if owner == second_owner => Err(IllegalAction::SwapSameSide(owner)),
                _ if !self.board.share_a_line(first, second) => Err(IllegalAction::SwapOffLine(one, other)),
                _ if self.status.swapped.is_some_and(|pair| pair.contains(&first) && pair.contains(&second)) => {
                    Err(IllegalAction::SwapBack(!side))
                }
                _ => Ok(()),
            },
        }?;
        Ok(places)
    }

    fn act(&self, position: &mut Position, action: Action, [first, second]: [usize; 2]) {
        match action {
            Action::Place(_) => position.pegs[first] = Some(self.status.turn),
            Action::Move(..) | Action::Swap(..) => position.pegs.swap(first, second),
            Action::Pass => {}
        }
    }

    /// Makes a turn and returns its alignments, by time and then line. On error the game is unchanged.
    ///
    /// Where two full lines share a hole, one in `claimed` is the one that counts.
    pub fn play(&mut self, mv: Move, claimed: &[LineId]) -> Result<&[Alignment], IllegalAction> {
        if let Some(outcome) = self.status.outcome {
            return Err(IllegalAction::GameOver(outcome));
        }
        let mut places = self.check(mv.action)?;
        let mut draft = Position { pegs: std::mem::take(&mut self.draft.pegs), scores: [0; 2] };
        draft.copy_from(&self.position);
        self.act(&mut draft, mv.action, places);
        self.alignments.clear();
        let mut outcome = alignment::lift(&self.board, &mut draft, claimed, Moment::Action, &mut self.alignments);
        if mv.knob {
            if let Some(outcome) = outcome {
                return Err(IllegalAction::KnobAfterEnd(outcome));
            }
            for cycle in &self.board.cycles {
                cycle[1..].iter().for_each(|&place| draft.pegs.swap(cycle[0], place));
            }
            places = places.map(|place| self.board.after_knob(place));
            outcome = alignment::lift(&self.board, &mut draft, claimed, Moment::Turn, &mut self.alignments);
        }
        self.draft = std::mem::replace(&mut self.position, draft);

        let Status { turn: mover, mut passed, .. } = self.status;
        passed[mover as usize] = mv.action == Action::Pass;
        let swapped = matches!(mv.action, Action::Swap(..)).then_some(places);
        self.status = Status { turn: !mover, passed, swapped, outcome };
        // Only a board with too few holes or pegs can leave a side without an action.
        if outcome.is_none() && passed[!mover as usize] && self.legal_actions().next().is_none() {
            self.status.outcome = Some(Outcome::win(mover, Reason::NoMoves));
        }
        Ok(&self.alignments)
    }

    fn legal_actions(&self) -> impl Iterator<Item = (Action, [usize; 2])> {
        let holes = &self.board.holes;
        let pegs = || holes.iter().enumerate().filter(|&(place, _)| self.position.pegs[place].is_some());
        let placings = holes.iter().map(|&hole| Action::Place(hole));
        let moves = pegs().flat_map(|(_, &from)| holes.iter().map(move |&to| Action::Move(from, to)));
        let swaps =
            pegs().flat_map(|(place, &one)| holes[place + 1..].iter().map(move |&other| Action::Swap(one, other)));
        let all = placings.chain(moves).chain(swaps).chain([Action::Pass]);
        all.filter_map(|action| Some((action, self.check(action).ok()?)))
    }

    /// Every legal turn, each swap in one order only; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let (mut moves, mut draft, mut found) = (Vec::new(), self.position.clone(), Vec::new());
        for (action, places) in self.legal_actions().take_while(|_| self.status.outcome.is_none()) {
            draft.copy_from(&self.position);
            self.act(&mut draft, action, places);
            moves.push(Move { action, knob: false });
            if alignment::lift(&self.board, &mut draft, &[], Moment::Action, &mut found).is_none() {
                moves.push(Move { action, knob: true });
            }
        }
        moves
    }

    /// The board in use.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The pegs and the score.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.status.turn
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.status.outcome
    }

    /// Remembers the game as it stands. Calls nest.
    pub(crate) fn save(&mut self) {
        self.saved.push((self.position.clone(), self.status));
    }

    /// Goes back to the latest [`save`](Self::save), and forgets it.
    pub(crate) fn restore(&mut self) {
        if let Some(saved) = self.saved.pop() {
            (self.position, self.status) = saved;
        }
    }
}
