//! Players whose sides stand in other cells: `Your name;Your side;Opponent`, or `Player 1;Side;Player 2;Side`.

use crate::Side;
use crate::record::{Record, Tag};
use crate::words;
use crate::words::meaning::*;

fn answer(record: &Record, question: Meanings) -> Option<Tag> {
    record.tags.iter().find(|tag| words::meanings(&tag.name) & question != 0).cloned()
}

/// Each name whose side stands in the next cell.
fn names_before_sides(record: &Record) -> Vec<(Side, Tag)> {
    let asks = |tag: &Tag, wanted| words::terms(&tag.name).any(|term| term.is(wanted));
    let pair = |[name, side]: &[Tag; 2]| {
        let is_pair = asks(name, PLAYER) && !asks(name, SIDE_LABEL) && asks(side, SIDE_LABEL);
        Some((words::side_named(&side.value).filter(|_| is_pair)?, name.clone()))
    };
    record.tags.array_windows().filter_map(pair).collect()
}

fn name_player(record: &mut Record, side: Side, name: &Tag) {
    if record.find_tag(&side.to_string()).is_none() {
        record.add_tag(&side.to_string(), name.value.clone(), name.span);
    }
}

/// Gives the players their sides, if the record's tags are such answers, and says which is the writer's.
pub(super) fn name_players(record: &mut Record) -> Option<Side> {
    if let [(side, one), (other_side, other)] = &names_before_sides(record)[..]
        && side != other_side
    {
        name_player(record, *side, one);
        name_player(record, *other_side, other);
    }
    let side = words::terms(&answer(record, OWN_SIDE)?.value).find_map(|term| term.side())?;
    for (side, question) in [(side, WRITTEN_BY), (!side, OPPONENT)] {
        if let Some(name) = answer(record, question) {
            name_player(record, side, &name);
        }
    }
    Some(side)
}
