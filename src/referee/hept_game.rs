//! Hept, as the referee plays it.

use smallvec::SmallVec;

use super::playable::Refusal;
use super::{Code, Effect, Playable, Point, Snapshot};
use crate::hept::{Action, Board, Game, Hole, IllegalAction, LineId, Position};
use crate::record::{Claim, Move, Target};
use crate::text::list;
use crate::{Outcome, Side};

fn claimed_lines(claims: &[Claim]) -> SmallVec<[LineId; 4]> {
    let line = |claim: &Claim| match claim.target {
        Target::Line(line) => Some(line),
        Target::Square(_) => None,
    };
    claims.iter().filter_map(line).collect()
}

fn code(illegal: IllegalAction) -> Code {
    match illegal {
        IllegalAction::GameOver(_) | IllegalAction::KnobAfterEnd(_) => Code::GameOver,
        IllegalAction::DoublePass(_) => Code::DoublePass,
        IllegalAction::OffBoard(_) => Code::OffBoard,
        IllegalAction::NoPegInHand(_) => Code::NoPegInHand,
        IllegalAction::NoPiece(_) => Code::NoPiece,
        IllegalAction::WrongSide { .. } => Code::WrongSide,
        IllegalAction::Occupied { .. } => Code::Occupied,
        IllegalAction::SwapSameSide(_) => Code::SwapSameSide,
        IllegalAction::SwapOffLine(..) => Code::SwapOffLine,
        IllegalAction::SwapBack(_) => Code::SwapBack,
    }
}

fn lines_through(board: &Board, hole: Hole) -> String {
    let spelt = |holes: Vec<Hole>| holes.iter().map(Hole::to_string).collect::<Vec<_>>().join(" ");
    let lines = board.lines().filter(|line| line.1.contains(&hole));
    match list(lines.map(|(line, holes)| format!("{line} ({})", spelt(holes))), "and") {
        lines if lines.is_empty() => format!("{hole} is on no line"),
        lines => format!("{hole} is on {lines}"),
    }
}

impl Playable for Game {
    fn begin(
        &mut self,
        position: Option<&str>,
        first: Option<Side>,
        _opening: Option<Move>,
    ) -> Result<(), (Code, String)> {
        let position = position.map(|text| Position::parse(text, self.board())).transpose();
        let begun = position.and_then(|position| self.restart(position.as_ref(), first.unwrap_or(Side::Black)));
        begun.map_err(|error| (Code::BadPosition, error.to_string()))
    }

    fn make(&mut self, mv: Move, claims: &[Claim], effects: &mut Vec<Effect>) -> bool {
        let Move::Hept(mv) = mv else { return false };
        let Ok(alignments) = self.play(mv, &claimed_lines(claims)) else { return false };
        effects.clear();
        effects.extend(alignments.iter().copied().map(Effect::Alignment));
        true
    }

    fn refusal(&mut self, mv: Move, claims: &[Claim]) -> Option<Refusal> {
        let Move::Hept(mv) = mv else {
            return Some(Refusal::other_game("is a tafl move, but this is a Hept game"));
        };
        self.save();
        let illegal = self.play(mv, &claimed_lines(claims)).err();
        self.restore();
        let illegal = illegal?;
        let holes: Vec<Hole> = mv.action.holes().collect();
        let at_fault = match illegal {
            IllegalAction::NoPiece(hole)
            | IllegalAction::WrongSide { hole, .. }
            | IllegalAction::Occupied { hole, .. } => vec![hole],
            IllegalAction::SwapSameSide(_) | IllegalAction::SwapOffLine(..) | IllegalAction::SwapBack(_) => {
                holes.clone()
            }
            _ => Vec::new(),
        };
        let notes = match (illegal, &holes[..]) {
            (IllegalAction::SwapOffLine(..), _) => {
                holes.iter().map(|&hole| lines_through(self.board(), hole)).collect()
            }
            (IllegalAction::SwapBack(_), [one, other]) => {
                vec![format!("those pegs are now in {one} and {other}; they may be swapped again a turn later")]
            }
            _ => Vec::new(),
        };
        let at_fault = at_fault.into_iter().map(Point::Hole).collect();
        let mut reason = illegal.to_string();
        if let (IllegalAction::OffBoard(_), Action::Move(from, to), false) = (illegal, mv.action, mv.knob)
            && from.resembles(to)
        {
            reason += "; it looks like a tafl move, but this is a Hept game";
        }
        Some(Refusal { code: code(illegal), reason, at_fault, notes })
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves().into_iter().map(Move::Hept).collect()
    }

    fn side_to_move(&self) -> Side {
        self.turn()
    }

    fn ending(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::Hept(self.board().clone(), self.position().clone())
    }

    fn push(&mut self) {
        self.save();
    }

    fn pop(&mut self) {
        self.restore();
    }
}
