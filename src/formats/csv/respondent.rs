//! The answers to a form that one of the players fills in: `Your name`, `Your side` and `Opponent`.

use crate::Side;
use crate::record::{Record, Tag};
use crate::words;
use crate::words::meaning::*;

fn answer(record: &Record, question: Meanings) -> Option<Tag> {
    record.tags.iter().find(|tag| words::meanings(&tag.name) & question != 0).cloned()
}

/// Gives the players their sides, if the record's tags are such answers, and says which is the writer's.
pub(super) fn name_players(record: &mut Record) -> Option<Side> {
    let side = words::terms(&answer(record, OWN_SIDE)?.value).find_map(|term| term.side())?;
    for (side, question) in [(side, WRITTEN_BY), (!side, OPPONENT)] {
        let tag = side.to_string();
        if let Some(name) = answer(record, question).filter(|_| record.find_tag(&tag).is_none()) {
            record.add_tag(&tag, name.value, name.span);
        }
    }
    Some(side)
}
