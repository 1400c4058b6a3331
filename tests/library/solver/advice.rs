//! Budgets, puzzles, defences and mistakes, held against the search in full, which is itself held against minimax.

use arbitre::{AnyGame, Mistake, Move, Playable, Side, Solver};
use fastrand::Rng;

use super::minimax::check_line;
use super::seeds;
use super::tafl::game;

/// A random game on a board so small that most positions are soon won or lost.
fn small_game(seed: u64) -> AnyGame {
    let mut rng = Rng::with_seed(seed);
    let start =
        rng.choice(["/1t1t1/t3t/2K2/t3t/1t1t1/", "/1t1t1/2T2/t1K1t/2T2/1t1t1/", "/2t2/5/t1K1t/5/2t2/"]).unwrap();
    let rules = format!("dim:5 ks:w tfr:i start:{start}");
    let mut game = AnyGame::new(&rules.parse().unwrap());
    for _ in 0..rng.usize(4..14) {
        if let Some(mv) = rng.choice(game.moves()) {
            game.make(mv).unwrap();
        }
    }
    game
}

/// The game before each of its moves, and at its end.
fn positions(mut game: AnyGame) -> Vec<AnyGame> {
    let mut positions = vec![game.clone()];
    while game.undo().is_some() {
        positions.push(game.clone());
    }
    positions.reverse();
    positions
}

fn after(game: &AnyGame, mv: Move) -> AnyGame {
    let mut next = game.clone();
    next.make(mv).unwrap();
    next
}

/// The plies of the quickest win for `side`, if it has one within `plies`.
fn win_for(side: Side, game: &AnyGame, plies: usize) -> Option<usize> {
    let win = Solver::with_plies(plies as u8).solve(game).win?;
    (win.winner == side).then_some(win.line.len())
}

#[test]
fn no_budget_is_so_small_that_it_rules_out_a_win_that_exists() {
    let mut cut_short = 0;
    for game in seeds(12).map(small_game).flat_map(positions) {
        let Some(exact) = Solver::with_plies(5).solve(&game).win.filter(|win| !win.line.is_empty()) else { continue };
        for nodes in (0..12).map(|power| 1 << power) {
            let context = format!("{nodes} nodes: {}", game.position_with_turn());
            let solution = Solver::with_nodes(nodes).solve(&game);
            assert!(solution.none_within < exact.line.len(), "{context}");
            match solution.win {
                Some(win) if win.is_shortest => assert_eq!(win.line.len(), exact.line.len(), "{context}"),
                Some(win) => assert!(win.line.len() > solution.none_within + 1, "{context}"),
                None => cut_short += 1,
            }
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_puzzle_is_a_win_of_just_that_length_by_just_one_first_move() {
    let (mut puzzles, mut with_two_ways) = ([0; 3], 0);
    for game in seeds(12).map(small_game).flat_map(positions) {
        let (mover, context) = (game.turn(), game.position_with_turn());
        let quickest = win_for(mover, &game, 5);
        for moves in 1..=3 {
            let plies = 2 * moves - 1;
            let mut ways = Vec::new();
            if quickest == Some(plies) {
                ways = game.moves();
                ways.retain(|&mv| win_for(mover, &after(&game, mv), plies - 1).is_some());
            }
            let expected = (ways.len() == 1).then(|| (mover, ways[0], plies));
            for solver in [Solver::with_plies(5), Solver::default()] {
                let puzzle = solver.puzzle(&game, moves as u8);
                assert_eq!(puzzle.map(|win| (win.winner, win.line[0].mv, win.line.len())), expected, "{context}");
            }
            // A small budget may pass a puzzle over, but never invents one.
            for nodes in [1, 3, 10, 30, 100, 300, 1_000] {
                if let Some(win) = Solver::with_nodes(nodes).puzzle(&game, moves as u8) {
                    assert_eq!(Some((win.winner, win.line[0].mv, win.line.len())), expected, "{context}");
                }
            }
            puzzles[moves - 1] += usize::from(ways.len() == 1);
            with_two_ways += usize::from(ways.len() == 2);
        }
    }
    assert!(!puzzles.contains(&0) && with_two_ways > 0, "{puzzles:?} puzzles, {with_two_ways} with two ways");
}

#[test]
fn a_defence_is_found_wherever_a_move_holds() {
    const PLIES: usize = 3;
    let (mut held, mut lost) = (0, 0);
    for game in seeds(12).map(small_game).flat_map(positions) {
        let (opponent, context) = (!game.turn(), game.position_with_turn());
        let mut holding = game.moves();
        holding.retain(|&mv| win_for(opponent, &after(&game, mv), PLIES).is_none());
        if let Some(defence) = Solver::with_plies(PLIES as u8).defence(&game) {
            assert!(holding.contains(&defence.chosen.mv), "{context}");
            let is_over = after(&game, defence.chosen.mv).outcome().is_some();
            assert_eq!(defence.holds_for, if is_over { 0 } else { PLIES }, "{context}");
            held += 1;
        } else {
            assert_eq!(holding, [], "{context}");
            lost += usize::from(game.outcome().is_none());
        }
    }
    assert!(held > 0 && lost > 0);
}

#[test]
fn all_that_is_said_of_a_mistake_is_true() {
    let (mut missed, mut losses) = (0, 0);
    // The last two are rare games: a loss that is too long to be proved the shortest, and one traced back to a move
    // that was itself the most stubborn defence.
    for seed in seeds(100).chain([160, 1632]) {
        let game = small_game(seed);
        let positions = positions(game.clone());
        for solver in [Solver::with_plies(1), Solver::with_plies(3), Solver::with_nodes(2_000)] {
            let mistakes = solver.mistakes(&game);
            assert!(mistakes.is_sorted_by(|one, next| one.index < next.index), "seed {seed}");
            for mistake in mistakes {
                let context = format!("seed {seed}: {mistake:?}");
                let (before, next) = (&positions[mistake.index], &positions[mistake.index + 1]);
                assert_eq!(mistake.side, before.turn(), "{context}");
                assert!(mistake.missed.is_some() || mistake.loss.is_some(), "{context}");
                if let Some(win) = &mistake.missed {
                    assert_eq!(win.winner, mistake.side, "{context}");
                    check_line(before, win, &context);
                    missed += 1;
                }
                let Some(loss) = mistake.loss else { continue };
                let quickest = win_for(!mistake.side, next, loss.plies).expect(&context);
                assert!(quickest == loss.plies || !loss.is_shortest, "{context}");
                if let Some(defence) = loss.defence {
                    let defended = after(before, defence.chosen.mv);
                    assert_eq!(win_for(!mistake.side, &defended, defence.holds_for), None, "{context}");
                }
                losses += 1;
            }
        }
    }
    assert!(missed > 0 && losses > 0);
}

/// The indices of the mistakes that a search in full to `plies` should find, worked out backwards from the end.
fn expected_mistakes(positions: &[AnyGame], plies: usize) -> Vec<usize> {
    let near_winner = |game| Solver::with_plies(plies as u8).solve(game).win.map(|win| win.winner);
    let mut winner_after = near_winner(positions.last().unwrap());
    let mut mistakes = Vec::new();
    for (index, pair) in positions.windows(2).enumerate().rev() {
        let (mover, mut winner) = (pair[0].turn(), near_winner(&pair[0]));
        let holds = |other: AnyGame| other.key() != pair[1].key() && win_for(!mover, &other, plies).is_none();
        if winner_after == Some(mover) {
            winner = winner_after;
        } else if winner == Some(mover) {
            mistakes.insert(0, index);
        } else if winner.is_none() && winner_after.is_some() {
            if pair[0].moves().into_iter().any(|mv| holds(after(&pair[0], mv))) {
                mistakes.insert(0, index);
            } else {
                winner = winner_after;
            }
        }
        winner_after = winner;
    }
    mistakes
}

#[test]
fn a_loss_is_traced_back_to_the_last_move_that_had_a_choice() {
    for seed in seeds(100) {
        let game = small_game(seed);
        for plies in 1..=3 {
            let found = Vec::from_iter(Solver::with_plies(plies).mistakes(&game).iter().map(|mistake| mistake.index));
            assert_eq!(found, expected_mistakes(&positions(game.clone()), plies.into()), "seed {seed}, {plies} plies");
        }
    }
}

#[test]
fn best_play_from_a_won_position_has_no_mistakes_on_a_small_budget() {
    let mut long_wins = 0;
    for mut game in seeds(30).map(small_game).flat_map(positions) {
        let Some(win) = Solver::with_plies(5).solve(&game).win.filter(|win| win.line.len() >= 4) else { continue };
        let start = game.plies();
        for chosen in &win.line[..win.line.len() - 1] {
            chosen.make_in(&mut game).unwrap();
            let mistakes = Solver::with_nodes(6_000).mistakes(&game);
            let is_missed_win = |mistake: &&Mistake| mistake.index >= start && mistake.missed.is_some();
            assert_eq!(mistakes.iter().find(is_missed_win), None, "{}", game.position_with_turn());
        }
        long_wins += 1;
    }
    assert!(long_wins > 0);
}

#[test]
fn a_small_budget_does_not_take_the_end_of_a_short_search_for_a_mistake() {
    let marks = |solver: Solver, game: &AnyGame| {
        let mistakes = solver.mistakes(game).into_iter();
        Vec::from_iter(mistakes.map(|mistake| (mistake.index, mistake.missed.is_some(), mistake.loss.is_some())))
    };
    for (nodes, moves) in [
        (600, "d5-d4 c4-b4 d4-d2 c2-a2 d2-b2 b4-d4 b5-b4"),
        (600, "b1-b4 c2-a2 d5-d3 c4-e4 d1-b1 a2-b2 d3-d4 b2-e2 b4-c4 c3-e3"),
        (200, "a3-a2 c3-b3 b5-b4 c2-c1 d5-d3 b3-b2 b4-b5"),
    ] {
        let start = "/1t1t1/2T2/t1K1t/2T2/1t1t1/";
        let game = game(&format!("dim:5 ks:w tfr:i start:{start}"), &format!("{start} black"), moves);
        assert_eq!(marks(Solver::with_nodes(nodes), &game), marks(Solver::with_plies(7), &game), "{moves}");
    }
}

#[test]
fn the_unwritten_end_of_a_free_run_is_not_counted_as_a_move() {
    // Black captures and might run on, but White moves the king into danger. Black then overlooks b3-b1.
    let game = game("brandubh ber:m freerun:y", "/3t3/2K4/1t5/2t4/7/5Tt/4t2/ black", "e7-e6 c2-c1 c4-c5");
    let mistakes = Solver::with_plies(1).mistakes(&game);
    assert_eq!(
        Vec::from_iter(mistakes.iter().map(|mistake| (mistake.index, mistake.side))),
        [(1, Side::White), (2, Side::Black)]
    );
}
