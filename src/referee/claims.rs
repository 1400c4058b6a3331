//! Holds what a move claims against what it did.

use super::Fault;
use crate::game::{Effect, Illegal, Playable};
use crate::record::{Claim, Ply, Target};
use crate::tafl::Kind;

impl Effect {
    #[inline]
    pub(crate) fn claim(&self) -> Claim {
        match self {
            Effect::Capture(capture) => Claim { target: Target::Square(capture.square), piece: Some(capture.piece) },
            Effect::Alignment(alignment) => Claim { target: Target::Line(alignment.line), piece: None },
        }
    }
}

/// Makes a written move. Its claims choose between Hept lines, and are not checked here.
#[inline(always)]
pub(crate) fn make(game: &mut impl Playable, ply: &Ply) -> Result<(), Illegal> {
    game.make_claiming(ply.mv, ply.claimed_lines())
}

/// The same, with no time spent on why a move is illegal. True if the move has no effect and repeats nothing.
#[inline(always)]
pub(crate) fn attempt(game: &mut impl Playable, ply: &Ply) -> Option<bool> {
    game.attempt(ply.mv, ply.claimed_lines())
}

#[inline]
fn happened(target: Target, game: &impl Playable) -> bool {
    game.effects().any(|effect| effect.claim().target == target)
}

/// Whether the game's last move did all that `ply` claims.
#[inline]
pub(crate) fn are_true(ply: &Ply, game: &impl Playable) -> bool {
    ply.claims.iter().all(|claim| happened(claim.target, game)) && (!ply.claims_some || has_enough(ply, game))
}

/// For a bare `x`, or one with a count. The king need not be counted.
fn has_enough(ply: &Ply, game: &impl Playable) -> bool {
    let Some(claimed) = ply.claimed_count.map(usize::from) else { return game.effects().next().is_some() };
    let is_king = |effect: &Effect| effect.claim().piece.is_some_and(|piece| piece.kind == Kind::King);
    claimed == game.effects().count() || claimed == game.effects().filter(|effect| !is_king(effect)).count()
}

/// Whether a `ply` whose claims are true leaves out something that the game's last move did.
#[inline]
pub(crate) fn are_partial(ply: &Ply, game: &impl Playable) -> bool {
    let effects = game.last_captures().len() + game.last_alignments().len();
    ply.claims.len() < effects && unclaimed(ply, game).next().is_some()
}

/// What the game's last move did and `ply` leaves out. The king need not be claimed.
#[inline]
pub(crate) fn unclaimed(ply: &Ply, game: &impl Playable) -> impl Iterator<Item = Effect> {
    game.effects().filter(|effect| {
        let claim = effect.claim();
        !ply.claims_some && !ply.has_claimed(claim.target) && claim.piece.is_none_or(|piece| piece.kind != Kind::King)
    })
}

#[cold]
pub(super) fn false_claims(ply: &Ply, game: &impl Playable) -> Fault {
    if let Some(claimed) = ply.claimed_count.filter(|_| ply.claims_some) {
        return Fault::FalseCount { mv: ply.mv, claimed, actual: game.effects().collect() };
    }
    let wrong = ply.claims.iter().map(|claim| claim.target).filter(|&target| !happened(target, game)).collect();
    Fault::FalseClaims { mv: ply.mv, wrong, actual: game.effects().collect() }
}
