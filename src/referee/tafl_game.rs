//! Tafl, as the referee plays it.

use super::playable::Refusal;
use super::{Code, Effect, Playable, Point, Snapshot};
use crate::record::{Claim, Move};
use crate::tafl::{Game, IllegalMove, Piece, Position, PositionError};
use crate::{Outcome, Side};

fn position_fault(error: PositionError) -> (Code, String) {
    let code = if matches!(error, PositionError::TooLarge(_)) { Code::TooLarge } else { Code::BadPosition };
    (code, error.to_string())
}

fn code(illegal: IllegalMove) -> Code {
    match illegal {
        IllegalMove::GameOver(_) => Code::GameOver,
        IllegalMove::OffBoard { .. } => Code::OffBoard,
        IllegalMove::NoPiece(_) => Code::NoPiece,
        IllegalMove::WrongSide { .. } => Code::WrongSide,
        IllegalMove::NotStraight(_) => Code::NotStraight,
        IllegalMove::Occupied { .. } => Code::Occupied,
        IllegalMove::Blocked { .. } => Code::Blocked,
        IllegalMove::TooFar { .. } => Code::TooFar,
        IllegalMove::Restricted { .. } => Code::RestrictedSquare,
        IllegalMove::MustContinue { .. } => Code::MustContinue,
    }
}

impl Playable for Game {
    fn begin(
        &mut self,
        position: Option<&str>,
        first: Option<Side>,
        opening: Option<Move>,
    ) -> Result<(), (Code, String)> {
        let position: Option<Position> = position.map(str::parse).transpose().map_err(position_fault)?;
        let opener = || match opening? {
            Move::Tafl(mv) => Some(position.as_ref().unwrap_or(self.rules().start()).get(mv.from)?.side),
            Move::Hept(_) => None,
        };
        let first = first.or(self.rules().first()).or_else(opener).unwrap_or(Side::Black);
        self.restart(position.as_ref(), first).map_err(position_fault)
    }

    #[inline(always)]
    fn make(&mut self, mv: Move, _claims: &[Claim], effects: &mut Vec<Effect>) -> bool {
        let Move::Tafl(mv) = mv else { return false };
        let Ok(captures) = self.play(mv) else { return false };
        effects.clear();
        effects.extend(captures.iter().copied().map(Effect::Capture));
        true
    }

    fn refusal(&mut self, mv: Move, _claims: &[Claim]) -> Option<Refusal> {
        let Move::Tafl(mv) = mv else {
            return Some(Refusal::other_game("is a Hept move, but this is a tafl game"));
        };
        self.save();
        let illegal = self.play(mv).err();
        self.restore();
        let illegal = illegal?;
        let in_run = self.in_berserk_run() && matches!(illegal, IllegalMove::WrongSide { .. });
        Some(Refusal {
            code: code(illegal),
            reason: illegal.to_string(),
            at_fault: illegal.obstacle().into_iter().map(Point::Square).collect(),
            notes: Vec::from_iter(in_run.then(|| format!("{} is in a berserk run, and must go on", self.turn()))),
        })
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves().into_iter().map(Move::Tafl).collect()
    }

    #[inline]
    fn side_to_move(&self) -> Side {
        self.turn()
    }

    fn ending(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::Tafl(self.rules().clone(), self.position())
    }

    fn push(&mut self) {
        self.save();
    }

    fn pop(&mut self) {
        self.restore();
    }

    #[inline]
    fn repeats(&self) -> bool {
        self.is_repeated()
    }

    fn piece_moved(&self, mv: Move) -> Option<Piece> {
        let Move::Tafl(mv) = mv else { return None };
        self.piece_on(mv.to)
    }
}
