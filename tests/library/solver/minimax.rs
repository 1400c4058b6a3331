//! Minimax with no table, no pruning of moves and no knowledge of either game.

use arbitre::{AnyGame, Outcome, Playable, Side, Solution, Solver, Win};

/// A game with its history, as some referee keeps it.
pub trait Tree: Sized {
    fn side_to_move(&self) -> Side;

    fn ending(&self) -> Option<Outcome>;

    fn children(&self) -> impl Iterator<Item = Self>;
}

/// `None` once the `work` is used up.
fn wins(tree: &impl Tree, side: Side, plies: usize, work: &mut usize) -> Option<bool> {
    *work = work.checked_sub(1)?;
    if let Some(outcome) = tree.ending() {
        return Some(outcome.winner == Some(side));
    } else if plies == 0 {
        return Some(false);
    }
    let is_own_turn = tree.side_to_move() == side;
    let mut has_move = false;
    for child in tree.children() {
        has_move = true;
        if wins(&child, side, plies - 1, work)? == is_own_turn {
            return Some(is_own_turn);
        }
    }
    Some(has_move && !is_own_turn)
}

/// The depth that `work` sufficed for, and the winner if the shortest win has that depth.
fn deepen(tree: &impl Tree, mut work: usize) -> (usize, Option<Side>) {
    const DEEPEST: usize = 12;
    for plies in 1..=DEEPEST {
        for side in Side::BOTH {
            match wins(tree, side, plies, &mut work) {
                None => return (plies - 1, None),
                Some(true) => return (plies, Some(side)),
                Some(false) => {}
            }
        }
    }
    (DEEPEST, None)
}

/// The line is legal and ends in the win, and no move of it lets the win slip or come later.
pub fn check_line(game: &AnyGame, win: &Win, context: &str) {
    let mut game = game.clone();
    for (index, chosen) in win.line.iter().enumerate() {
        let left = win.line.len() - index;
        if left <= 5 {
            let exact = Solver::with_plies(left as u8).solve(&game).win.expect(context);
            assert_eq!(exact.winner, win.winner, "{context}");
            assert!(exact.line.len() == left || !win.is_shortest, "{context}");
        }
        chosen.make_in(&mut game).expect(context);
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(win.winner), "{context}");
}

/// Holds both kinds of search against minimax on `tree`, which is the same game. Gives the win that minimax found.
pub fn compare(game: &AnyGame, tree: &impl Tree, work: usize, context: &str) -> Option<Win> {
    let (plies, winner) = deepen(tree, work);
    let Solution { win: exact, none_within, .. } = Solver::with_plies(plies as u8).solve(game);
    let found = exact.as_ref().map(|win| (win.winner, win.line.len(), win.is_shortest));
    assert_eq!(found, winner.map(|winner| (winner, plies, true)), "to {plies} plies: {context}");
    assert_eq!(none_within, if winner.is_some() { plies - 1 } else { plies }, "{context}");
    if let Some(win) = &exact {
        check_line(game, win, context);
    }

    // A budget too small for much of a search in full, and a table that must forget.
    let solution = Solver::with_nodes(work as u64 / 2).memory(0).solve(game);
    assert!(winner.is_none() || solution.none_within < plies, "{context}");
    if let Some(win) = &solution.win {
        check_line(game, win, context);
        match winner {
            Some(winner) => {
                assert!(win.winner == winner && win.line.len() >= plies, "{context}");
                assert!(win.line.len() == plies || !win.is_shortest, "{context}");
            }
            None => assert!(win.line.len() > plies, "{context}"),
        }
    }
    exact
}
