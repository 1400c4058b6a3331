//! Which columns of a table of results have the players' names.

use super::heading::{Heading, is_of_second, places_of};
use super::listed::pairing;
use crate::words::asks_for_first_name;

/// The columns of the two players. `sample` is a row, in which a number or a date is nobody's name.
fn player_columns(headings: &[Heading], sample: &[&str]) -> Option<[usize; 2]> {
    let may_name = |column: usize| !sample.get(column).is_some_and(|cell| cell.starts_with(char::is_numeric));
    let unsided = |wanted: &[Heading]| {
        let mut columns = places_of(headings, |heading| wanted.contains(&heading));
        columns.retain(|&column| may_name(column));
        columns
    };
    let two = |columns: Vec<usize>| <[usize; 2]>::try_from(columns).ok();
    let only = |wanted| <[usize; 1]>::try_from(unsided(&[wanted])).ok().map(|[column]| column);
    let others = unsided(&[Heading::Player(None), Heading::Other]);
    let has_both = |&column: &usize| sample.get(column).is_some_and(|cell| pairing(cell).is_some());
    two(places_of(headings, |heading| matches!(heading, Heading::Player(Some(_)))))
        .or_else(|| two(unsided(&[Heading::Player(None)])))
        .or_else(|| two(places_of(headings, |heading| matches!(heading, Heading::Player(_)))))
        .or_else(|| Some([only(Heading::Winner)?, only(Heading::Loser)?]))
        .or_else(|| others.iter().copied().find(has_both).map(|column| [column; 2]))
        .or_else(|| two(others))
}

/// The columns of the two players, and of any first names that stand apart.
pub(super) fn name_columns(
    headings: &[Heading],
    header: &[&str],
    sample: &[&str],
) -> Option<([usize; 2], [Option<usize>; 2])> {
    let (first_names, mut others) =
        ((0..header.len()).filter(|&column| asks_for_first_name(header[column])), headings.to_vec());
    first_names.clone().for_each(|column| others[column] = Heading::OfPlayer);
    let are_surnames = |players: &[usize; 2]| players.iter().all(|&own| matches!(others[own], Heading::Player(_)));
    let Some(players) = player_columns(&others, sample).filter(are_surnames) else {
        return Some((player_columns(headings, sample)?, [None; 2]));
    };
    let headed_as = |own: usize, other: usize| {
        first_names.clone().find(|&column| is_of_second(header[column], [header[other], header[own]]))
    };
    let beside = |player: usize| first_names.clone().filter(move |column| column.abs_diff(player) == 1);
    let first = beside(players[0]).next();
    let found = match [headed_as(players[0], players[1]), headed_as(players[1], players[0])] {
        both @ [Some(_), Some(_)] => both,
        _ => [first, beside(players[1]).find(|&column| Some(column) != first)],
    };
    // A player's name must be the same in both places, so one that stands whole in a cell has two words.
    let is_whole =
        |named: usize| found[named].is_some() || sample.get(players[named]).is_some_and(|name| name.contains(' '));
    Some((players, if is_whole(0) && is_whole(1) { found } else { [None; 2] }))
}
