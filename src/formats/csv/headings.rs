//! What a column's heading says that it holds.

use crate::Side;
use crate::record::tag;
use crate::words::{self, Meaning, mentions};

/// `Moves` or `Liste des coups`, but not a title that speaks of moves.
pub(super) fn names_moves(heading: &str) -> bool {
    let is_short = words::each(heading).nth(3).is_none();
    is_short && mentions(heading, Meaning::Moves) && !heading.contains("removes")
}

/// Such a column may quote a move of the game.
pub(super) fn names_one_move(heading: &str) -> bool {
    mentions(heading, Meaning::OneMove)
}

/// The rows under it are the turns of one game.
pub(super) fn names_turn(heading: &str) -> bool {
    is_only(heading, Meaning::Turn)
}

pub(super) fn names_total(label: &str) -> bool {
    is_only(label, Meaning::Total)
}

fn is_only(heading: &str, meaning: Meaning) -> bool {
    words::meanings(heading.trim_matches(|c: char| !c.is_alphanumeric())).contains(&meaning)
}

pub(super) fn names_result(heading: &str) -> bool {
    mentions(heading, Meaning::Tag(tag::RESULT))
}

pub(super) fn names_winner(heading: &str) -> bool {
    mentions(heading, Meaning::Winner)
}

/// Such a column may as well hold a name, points or a remark.
pub(super) fn may_name_result(heading: &str) -> bool {
    names_result(heading) || names_winner(heading) || mentions(heading, Meaning::Outcome)
}

/// `Loser`, `First`, `Colour`, or a player's column.
pub(super) fn rules_out_result(heading: &str) -> bool {
    !may_name_result(heading) && (mentions(heading, Meaning::NoWinner) || words::side_named(heading).is_some())
}

pub(super) fn names_count(heading: &str) -> bool {
    let counted = [Meaning::Captures, Meaning::Moves, Meaning::Side(Side::Black), Meaning::Side(Side::White)];
    counted.into_iter().any(|meaning| mentions(heading, meaning))
}
