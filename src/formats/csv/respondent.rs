//! The answers to a form that one of the players fills in: `Your name`, `Your side` and `Opponent`.

use crate::Side;
use crate::record::{Record, Tag};
use crate::words::meaning::*;
use crate::words::{self, Term, all_meanings};

/// In terms.
const LONGEST_QUESTION: usize = 10;

fn answer(record: &Record, is_wanted: fn(&[Term]) -> bool) -> Option<&Tag> {
    let asks = |tag: &&Tag| is_wanted(&words::terms(&tag.name).take(LONGEST_QUESTION).collect::<Vec<_>>());
    record.tags.iter().find(asks)
}

/// Gives the players their sides, if the record's tags are such answers, and says which is the writer's.
pub(super) fn name_players(record: &mut Record) -> Option<Side> {
    let own = answer(record, |question| all_meanings(question) & WRITTEN_BY != 0)?.clone();
    let asks_side = |question: &[Term]| all_meanings(question) & (PLAYER | OTHER | BEGINS | OUTCOME) == PLAYER;
    let side = words::terms(&answer(record, asks_side)?.value).find_map(|term| term.side())?;
    let other = answer(record, |question| matches!(question, [role] if role.is(OTHER))).cloned();
    for (side, name) in [(side, Some(own)), (!side, other)] {
        let tag = side.to_string();
        if let Some(name) = name.filter(|_| record.find_tag(&tag).is_none()) {
            record.add_tag(&tag, name.value, name.span);
        }
    }
    Some(side)
}
