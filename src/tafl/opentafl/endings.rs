//! How OpenTafl ends a game. It has tests of its own for a side with no move and for an exit fort.

use super::{neighbours, rows};
use crate::tafl::{Game, Piece, Rules, Square};
use crate::{Outcome, Reason, Side};

fn side_on(game: &Game, square: Square) -> Option<Side> {
    game.piece_on(square).map(|piece| piece.side)
}

/// `game` runs without those two endings, and `rules` are the real ones.
pub(super) fn outcome(game: &Game, rules: &Rules) -> Option<Outcome> {
    let by_rules = game.outcome();
    if by_rules.is_some_and(|outcome| outcome.reason != Reason::Encircled) {
        return by_rules;
    }
    let size = rules.size();
    let squares_of = |side| Square::all(size).filter(move |&square| side_on(game, square) == Some(side));
    let has_room = |square| neighbours(square, size).any(|next| game.piece_on(next).is_none());
    if squares_of(Side::Black).next().is_none() {
        return Some(Outcome::win(Side::White, Reason::NoMoves));
    } else if !squares_of(Side::White).any(has_room) {
        return Some(Outcome::win(Side::Black, Reason::NoMoves));
    }
    if rules.switches.exit_fort
        && let Some(king) = Square::all(size).find(|&square| game.piece_on(square) == Some(Piece::KING))
        && has_room(king)
        && (is_in_row(game, king) || is_walled_in(game, king))
    {
        return Some(Outcome::win(Side::White, Reason::ExitFort));
    }
    by_rules
}

/// The king stands in a row that White has shut in, even with Black's pieces.
fn is_in_row(game: &Game, king: Square) -> bool {
    let size = game.rules().size();
    if !rows::is_on_edge(king, size) || !rows::are_looked_for(size, |square| game.piece_on(square)) {
        return false;
    }
    let edges = rows::edges(game, |square| square != king && side_on(game, square) == Some(Side::White));
    edges.iter().any(|edge| {
        let has_king = |(low, high): (usize, usize)| edge[low + 1..high].iter().any(|place| place.square == king);
        rows::closed_rows(edge).into_iter().any(has_king)
    })
}

/// The squares that the king could walk to, unless a black piece touches one.
fn room_of(game: &Game, king: Square) -> Option<Vec<Square>> {
    let (rules, mut room, mut searched) = (game.rules(), vec![king], 0);
    let may_pass = |square| rules.zone(square).is_none_or(|zone| rules.switches.zone(zone).pass.has(Piece::KING));
    while let Some(&square) = room.get(searched) {
        for next in neighbours(square, rules.size()) {
            match side_on(game, next) {
                Some(Side::Black) => return None,
                None if may_pass(next) && !room.contains(&next) => room.push(next),
                _ => {}
            }
        }
        searched += 1;
    }
    Some(room)
}

/// The king's room reaches the edge, and no piece of its wall is open on three sides.
fn is_walled_in(game: &Game, king: Square) -> bool {
    let Some(room) = room_of(game, king) else { return false };
    let size = game.rules().size();
    let is_white = |square: &Square| side_on(game, *square) == Some(Side::White);
    let open_sides = |square| neighbours(square, size).filter(|next| !room.contains(next) && !is_white(next)).count();
    let mut wall = room.iter().flat_map(|&square| neighbours(square, size)).filter(is_white);
    room.iter().any(|&square| rows::is_on_edge(square, size)) && wall.all(|square| open_sides(square) < 3)
}
