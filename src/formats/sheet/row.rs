//! A row of a table. A cell is read as if its column's heading stood in front of it.

use std::ops::Range;

use super::columns::{Cell, Heading, Role};
use super::lexer::{Lexer, terms_of};
use crate::Side;
use crate::formats::moves::Spelling;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, meaning_of, since, span_of};

/// The names that the `row` of a `line` has under the headings Black and White, if it has both.
pub(super) fn players(line: &str, row: &[Cell]) -> Option<[Range<usize>; 2]> {
    let is_name = |place: &Range<usize>| {
        let terms: Vec<Term> = terms_of(&line[place.clone()], Spelling::Tafl).collect();
        let is_of_name = |term: &Term| term.is(UNKNOWN | TITLE | LETTER | STOP) && !term.is(SQUARE);
        terms.iter().all(is_of_name)
            && !is_some(terms.last(), LETTER)
            && terms.first().is_some_and(Term::is_capitalised)
    };
    let name = |side| {
        let is_own = |heading: &Heading| heading.side == Some(side) && !heading.has_more_than_side();
        let mut cells = row.iter().filter(|(_, heading)| heading.is_some_and(is_own));
        cells.find(|(place, _)| is_name(place)).map(|(place, _)| place.clone())
    };
    Some([name(Side::Black)?, name(Side::White)?])
}

pub(super) fn put_in(meanings: Meanings, at: usize) -> Term<'static> {
    Term { text: "", meanings, span: at..at }
}

fn is_unticked(sign: &Term) -> bool {
    sign.is(NOT | DASH) || ["0", "n", "N", "/"].contains(&sign.text)
}

/// What a cell of captures or of the knob says, where a word such as `no` or `x` is all of it.
fn tick(terms: &mut Vec<Term>, meaning: Meanings) {
    let Some(first) = terms.first_mut() else { return };
    let at = first.span.start;
    if is_unticked(first) {
        return terms.retain(|term| term.is(COMMENT));
    } else if first.is(YES | KNOB | NO_RESULT) && !first.is(NUMBER) || first.text == "+" {
        first.meanings = meaning;
    } else if meaning == KNOB && first.text != "1" {
        first.meanings |= SLIP;
        return;
    }
    terms.insert(0, put_in(meaning, at));
}

/// Under `Swap` two holes are swapped however they are joined, and under `Pass` a tick is a pass.
fn name_action(cell: &mut Vec<Term>, action: Meanings) {
    match &mut cell[..] {
        [first, ..] if action == SWAPS && first.is(MOVE) => {
            let at = first.span.start;
            cell.insert(0, put_in(SWAPS, at));
        }
        [sign] if action != 0 && is_unticked(sign) => cell.clear(),
        [sign] if action == PASS && (sign.is(YES | NO_RESULT) || ["1", "+"].contains(&sign.text)) => {
            (sign.text, sign.meanings) = ("pass", MOVE)
        }
        [sign] if action == PASS && !sign.is(MOVE | OUTCOME | COMMENT | SIDE | UNKNOWN) => sign.meanings = SLIP,
        _ => {}
    }
}

/// Keeps a cell of remarks from being read as play. Beside two moves it does not show which of them it is about.
fn mute_remark(cell: &mut [Term], spelling: Spelling, is_beside_two: bool) {
    // `ok` is no tick there. A letter or two may still be the sheet's sign for the knob.
    if let [word] = cell
        && (word.is(UNKNOWN) && word.text.chars().count() > 2 || word.is(YES) && word.is(FILLER))
        && !word.is(SQUARE | KNOB_AFTER_TURN)
        && !words::resembles(word.text, KNOB | PASS)
    {
        word.meanings = COMMON;
    }
    let quotes_move = has(cell, MOVE | SLIP) && spelling != Spelling::Hept;
    for term in cell {
        if quotes_move || term.is(MOVE) || is_beside_two && term.is(TAKES | SQUARE) {
            term.meanings = COMMON;
        } else if is_beside_two && term.is(KNOB) && spelling == Spelling::Hept {
            term.meanings = SLIP;
        }
    }
}

/// A column beside those of the play may have moves that were not made, or the knob's position. Such a cell is a
/// remark if the other columns tell all that was played, and is otherwise in doubt. A hole may be half of a turn.
fn settle_spare_columns(cells: &mut [(Vec<Term>, Option<&Heading>)], spelling: Spelling) {
    let headings = || cells.iter().filter_map(|(_, heading)| *heading);
    let has_role = |role| headings().any(|heading| heading.role == role);
    let has_side = |side| headings().any(|heading| heading.side == Some(side));
    let has_all_movers = has_role(Role::Player) || Side::BOTH.into_iter().all(has_side);
    let is_play = |heading: &Heading| heading.role == Role::Play && (has_all_movers || heading.side.is_none());
    let is_played = cells.iter().any(|(terms, heading)| heading.is_some_and(is_play) && has(terms, MOVE));
    let (has_move, has_knob) = (cells.iter().any(|(terms, _)| has(terms, MOVE)), has_role(Role::Knob));
    for (cell, heading) in cells {
        let is_remark = match heading.map(|heading| heading.role) {
            Some(Role::Other) if is_played && has(cell, MOVE) => has_all_movers && spelling != Spelling::Hept,
            Some(Role::KnobState) if has_move => has_knob,
            _ => continue,
        };
        cell.iter_mut().for_each(|term| term.meanings = if is_remark { COMMON } else { UNDO });
    }
}

/// Whether a cell is only a time, a count or a running score.
fn is_figure(cell: &[Term], role: Role) -> bool {
    let parts = match role {
        Role::Other | Role::Number => NUMBER | STAMP | NOT | PUNCTUATION,
        Role::Result if cell.len() > 1 => NUMBER | DASH,
        _ => return false,
    };
    !cell.is_empty() && cell.iter().all(|term| term.is(parts) || ["s", "min"].contains(&term.text))
}

/// Takes the figures out of a row of play, and gives their places. Left in, they could part a move's squares, or pass
/// for its number.
fn take_figures(cells: &mut Vec<(Vec<Term>, Option<&Heading>)>) -> Vec<Range<usize>> {
    if !cells.iter().any(|(terms, _)| has(terms, MOVE | SQUARE)) {
        return Vec::new();
    }
    let is_number = |(terms, heading): &(Vec<Term>, Option<&Heading>)| {
        is_some(terms.first(), NUMBER)
            && heading.is_none_or(|heading| matches!(heading.role, Role::Number | Role::Play))
    };
    // Without such a column, the first may number the rows under any heading.
    let number = cells.iter().position(is_number).unwrap_or(0);
    let mut places = Vec::new();
    for (index, (terms, heading)) in std::mem::take(cells).into_iter().enumerate() {
        if index != number && heading.is_some_and(|heading| is_figure(&terms, heading.role)) {
            places.push(span_of(&terms));
        } else {
            cells.push((terms, heading));
        }
    }
    places
}

/// The terms of a row that starts at `start`, and the places of the cells that are only remarks.
/// `side_counts` is false where the layout leaves the column in doubt.
pub(super) fn read_row<'a>(
    lexer: &mut Lexer<'a>,
    start: usize,
    row: &[Cell],
    side_counts: bool,
) -> (Vec<Term<'a>>, Vec<Range<usize>>) {
    let mut cells = Vec::new();
    for (place, heading) in row {
        (lexer.at, lexer.limit) = (lexer.at.max(start + place.start), start + place.end);
        cells.push((lexer.by_ref().collect::<Vec<Term>>(), *heading));
    }
    lexer.limit = lexer.text.len();
    if lexer.spelling == Spelling::Hept {
        cells.iter_mut().for_each(|(cell, heading)| name_action(cell, heading.map_or(0, |heading| heading.action)));
    }
    settle_spare_columns(&mut cells, lexer.spelling);
    let figures = take_figures(&mut cells);
    let is_play = |(terms, heading): &&(Vec<Term>, Option<&Heading>)| {
        has(terms, MOVE | SQUARE | SLIP)
            && heading.is_none_or(|heading| !matches!(heading.role, Role::Remark | Role::Captures))
    };
    let mut sides: Vec<_> =
        cells.iter().filter(is_play).map(|(_, heading)| heading.and_then(|heading| heading.side)).collect();
    sides.dedup();
    let label = if let [label] = &cells[0].0[..] { label.meanings } else { 0 };
    // In `Result, White wins, resignation` and `Winner, Ann, resignation` the last cell says how, in whichever column.
    let is_labelled = is_some(cells[0].0.first(), VICTORY) && cells.iter().any(|(terms, _)| has(terms, SIDE | UNKNOWN));
    let names_winner = is_labelled || cells.iter().any(|(terms, _)| has(terms, WINS | VICTORY) && has(terms, SIDE));
    let side_counts = side_counts && !(names_winner && sides.is_empty());
    let has_outcome = cells.iter().any(|(terms, _)| has(terms, OUTCOME));
    let (mut terms, mut latest) = (Vec::<Term>::new(), (Role::Other, None));
    for (mut cell, heading) in cells {
        let Some(at) = cell.first().map(|term| term.span.start) else { continue };
        let (role, side) = heading.map_or((Role::Number, None), |heading| (heading.role, heading.side));
        let is_part = |role| matches!(role, Role::Play | Role::From | Role::To);
        let goes_on = is_part(role) && is_part(latest.0) && side == latest.1 && !sides.is_empty();
        latest = (role, side);
        let is_number = !has(&terms, MOVE | SQUARE) && cell.len() <= 2 && cell[0].is(NUMBER);
        let own_outcomes =
            RESIGNS | RESIGNATION | TIMES_OUT | if label & RESULT != 0 { WINS | LOSES | VICTORY | DEFEAT } else { 0 };
        let only_stops = cell.iter().all(|term| term.is(own_outcomes | PUNCTUATION)) && has(&cell, OUTCOME);
        match role {
            Role::Game => cell.iter_mut().for_each(|term| term.meanings = term.meanings & VARIANT | GAME | COMMON),
            Role::Number | Role::Play if is_number => cell[0].meanings |= TURN,
            Role::Result if !has(&cell, OUTCOME | SCORE) => cell.insert(0, put_in(RESULT, at)),
            Role::Knob | Role::Captures if has_outcome && cell[0].is(NOT) => cell.clear(),
            _ if sides.is_empty() && !(role == Role::Player && has_outcome) => {}
            Role::From => cell.insert(0, put_in(FROM, at)),
            Role::To => cell.insert(0, put_in(TO, at)),
            Role::Captures => tick(&mut cell, TAKES),
            Role::Knob => tick(&mut cell, KNOB),
            Role::Other if matches!(&cell[..], [side] if side.is(SIDE)) => cell.push(put_in(COLON, cell[0].span.end)),
            Role::Player => cell.push(put_in(COLON, cell[cell.len() - 1].span.end)),
            Role::Remark => mute_remark(&mut cell, lexer.spelling, sides.len() > 1),
            _ => {}
        }
        let is_move = (is_part(role) || role == Role::Moves)
            && has(&cell, MOVE | SQUARE | SWAPS | GOES | PLACES)
            && !sides.is_empty();
        let answers_label = label & POINTS != 0 && is_number || label & BEGINS != 0 && is_some(cell.first(), YES);
        let needs_side = only_stops || answers_label || is_move && !goes_on;
        if let Some(side) = side.filter(|_| side_counts && needs_side) {
            cell.splice(0..0, [put_in(meaning_of(side), at), put_in(COLON, at)]);
        }
        // The cells between a player and the move are all part of its lead.
        let follows_player = since(&terms, MOVE | SQUARE).iter().any(|term| term.is(COLON) && term.is_put_in());
        let continues_move = goes_on && !is_number && !is_some(terms.last(), NUMBER);
        if !terms.is_empty() && !follows_player && !continues_move {
            terms.push(put_in(CELL, at));
        }
        terms.append(&mut cell);
    }
    (terms, figures)
}
