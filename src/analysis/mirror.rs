//! The ways to turn or reflect a board that leave a game on it the same game.

use std::hash::BuildHasher;

use fnv::FnvBuildHasher;
use smallvec::SmallVec;

use crate::game::{Move, RuleSet};
use crate::hept::{self, Action};

#[derive(Clone, Copy)]
pub(super) enum Mirror<'a> {
    Tafl {
        size: u8,
        symmetry: u8,
    },
    /// The place to which it sends each place.
    Hept(&'a hept::Board, &'a [usize]),
}

pub(super) type Mirrors<'a> = SmallVec<[Mirror<'a>; 8]>;

/// Either order of a swap is the same turn.
pub(crate) fn normal(mv: Move) -> Move {
    match mv {
        Move::Hept(hept::Move { action: Action::Swap(one, other), knob }) => {
            Move::Hept(hept::Move { action: Action::Swap(one.min(other), one.max(other)), knob })
        }
        mv => mv,
    }
}

/// A number for a move, since a slice of numbers is hashed far more quickly than one of moves.
#[inline]
pub(super) fn packed(mv: Move) -> u64 {
    match mv {
        Move::Tafl(mv) => mv.packed().into(),
        Move::Hept(mv) => FnvBuildHasher::default().hash_one(mv),
    }
}

fn rearranged(mv: hept::Move, board: &hept::Board, places: &[usize]) -> Move {
    let turned = |hole| board.place(hole).map_or(hole, |place| board.holes()[places[place]]);
    normal(Move::Hept(hept::Move { action: mv.action.map(turned), ..mv }))
}

impl Mirror<'_> {
    /// Those that keep the rules and their usual start. The first changes nothing.
    pub fn all_of(rules: &RuleSet) -> Mirrors<'_> {
        match rules {
            RuleSet::Tafl(rules) => {
                rules.symmetries_of_start().map(|symmetry| Mirror::Tafl { size: rules.size(), symmetry }).collect()
            }
            RuleSet::Hept(board) => board.symmetries().iter().map(|places| Mirror::Hept(board, places)).collect(),
        }
    }

    #[inline(always)]
    pub fn image(self, mv: Move) -> Move {
        match (self, mv) {
            (Mirror::Tafl { size, symmetry }, Move::Tafl(mv)) => Move::Tafl(mv.mirrored(size, symmetry)),
            (Mirror::Hept(board, places), Move::Hept(mv)) => rearranged(mv, board, places),
            _ => mv,
        }
    }
}

/// The least image of `moves` under any of `mirrors`. The start of that image is the least image of their start.
#[cfg(feature = "cli")]
pub(super) fn least_image(mirrors: &[Mirror], moves: &[Move]) -> Vec<Move> {
    // A move or two leave one mirror, and only that one is applied to the rest.
    let mut least = Mirrors::from_slice(mirrors);
    for &mv in moves {
        if least.len() <= 1 {
            break;
        }
        let images: SmallVec<[Move; 8]> = least.iter().map(|mirror| mirror.image(mv)).collect();
        let (smallest, mut images) = (images.iter().min(), images.iter());
        least.retain(|_| images.next() == smallest);
    }
    least.first().map(|mirror| moves.iter().map(|&mv| mirror.image(mv)).collect()).unwrap_or_default()
}
