//! Holds what a move claims against what it did.

use super::playable::Refusal;
use super::{Code, Effect, Point, Snapshot};
use crate::record::{Move, Ply, Target};
use crate::tafl::Kind;
use crate::text::list;

#[inline]
fn happened(target: Target, effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.claim().target == target)
}

#[inline]
pub(crate) fn are_true(ply: &Ply, effects: &[Effect]) -> bool {
    ply.claims.iter().all(|claim| happened(claim.target, effects)) && !(ply.claims_some && effects.is_empty())
}

/// The king may be left out.
#[inline]
fn is_missing(ply: &Ply, effect: &Effect) -> bool {
    let claim = effect.claim();
    !ply.has_claimed(claim.target) && claim.piece.is_none_or(|piece| piece.kind != Kind::King)
}

#[inline]
pub(crate) fn are_complete(ply: &Ply, effects: &[Effect]) -> bool {
    ply.claims_some || !effects.iter().any(|effect| is_missing(ply, effect))
}

fn targets<'a>(effects: impl IntoIterator<Item = &'a Effect>) -> String {
    list(effects.into_iter().map(|effect| effect.claim().target), "and")
}

/// Why a claimed square or line is still as it was, and the points to show.
fn explain(target: Target, board: &Snapshot) -> (String, Vec<Point>) {
    match (target, board) {
        (Target::Square(square), Snapshot::Tafl(_, position)) => {
            let note = match position.get(square) {
                Some(piece) => format!("the {piece} on {square} is not captured by this move"),
                None => format!("there is no piece on {square} to capture"),
            };
            (note, vec![Point::Square(square)])
        }
        (Target::Line(claimed), Snapshot::Hept(board, _)) => match board.lines().find(|line| line.0 == claimed) {
            Some((_, holes)) => {
                (format!("{claimed} is {}", list(&holes, "and")), holes.into_iter().map(Point::Hole).collect())
            }
            None => (format!("this board has no line {claimed}"), Vec::new()),
        },
        _ => (format!("{target} belongs to the other game"), Vec::new()),
    }
}

pub(super) fn code_of_false(ply: &Ply) -> Code {
    if matches!(ply.mv, Move::Tafl(_)) { Code::FalseCapture } else { Code::FalseAlignment }
}

#[cold]
pub(super) fn describe_false(ply: &Ply, effects: &[Effect], board: &Snapshot) -> Refusal {
    let code = code_of_false(ply);
    let (verb, noun) = if code == Code::FalseCapture { ("captures", "a capture") } else { ("aligns", "an alignment") };
    let wrong: Vec<Target> =
        ply.claims.iter().map(|claim| claim.target).filter(|&target| !happened(target, effects)).collect();
    let claimed = if wrong.is_empty() { noun.into() } else { format!("{noun} on {}", list(&wrong, "and")) };
    let actual = if effects.is_empty() { "nothing".into() } else { format!("only {}", targets(effects)) };
    let (notes, points): (Vec<_>, Vec<_>) = wrong.iter().map(|&target| explain(target, board)).unzip();
    Refusal { code, reason: format!("claims {claimed}, but {verb} {actual}"), at_fault: points.concat(), notes }
}

#[cold]
pub(super) fn describe_missing(ply: &Ply, effects: &[Effect]) -> Refusal {
    let (code, verb) = match ply.mv {
        Move::Tafl(_) => (Code::MissingCapture, "captures"),
        Move::Hept(_) => (Code::MissingAlignment, "aligns"),
    };
    let missing = || effects.iter().filter(|effect| is_missing(ply, effect));
    let reason = format!("{verb} {}, which the record does not claim", targets(missing()));
    Refusal { code, reason, at_fault: missing().flat_map(Effect::points).collect(), notes: Vec::new() }
}
