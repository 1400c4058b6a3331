//! Tafl under random rule strings, and positions that each set one trap for a search.

use arbitre::tafl::Square;
use arbitre::{AnyGame, Move, Outcome, Playable, Reason, Side, Solver, Win};
use fastrand::Rng;

use super::minimax::{Tree, check_line, compare};
use super::seeds;
use crate::random_setup::Setup;
use crate::slow_referee::{EMPTY, SlowGame};
use crate::slow_rules::{SlowRules, Spot};

/// A game on the slow referee, which plays each line again from the start.
struct SlowTree<'a> {
    rules: &'a SlowRules,
    start: &'a [char],
    played: Vec<(Spot, Spot)>,
    game: SlowGame<'a>,
}

impl<'a> SlowTree<'a> {
    fn new(rules: &'a SlowRules, start: &'a [char], played: Vec<(Spot, Spot)>) -> SlowTree<'a> {
        let mut game = SlowGame::new(rules, start.to_vec());
        for &(from, to) in &played {
            game.play(from, to);
        }
        SlowTree { rules, start, played, game }
    }
}

impl Tree for SlowTree<'_> {
    fn side_to_move(&self) -> Side {
        self.game.turn
    }

    fn ending(&self) -> Option<Outcome> {
        self.game.outcome
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        let after = |mv| SlowTree::new(self.rules, self.start, [&self.played[..], &[mv]].concat());
        self.game.legal_moves().into_iter().map(after)
    }
}

impl Tree for arbitre::tafl::Game {
    fn side_to_move(&self) -> Side {
        self.turn()
    }

    fn ending(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().into_iter().map(|mv| {
            let mut child = self.clone();
            child.play(mv).unwrap();
            child
        })
    }
}

/// The keys under which the solver leaves moves out. Chance alone seldom avoids all the others.
const PLAIN_KEYS: &str = "dim start esc surf atkf tfr ka ks sw efe linc beside anymove stuck camps repeats spd safe";

fn is_plain(item: &&str) -> bool {
    let key = item.split(':').next().unwrap();
    let is_of_squares = ["cor", "cen", "afor", "dfor"].iter().any(|zone| key.starts_with(zone));
    is_of_squares || PLAIN_KEYS.split(' ').any(|plain| plain == key)
}

fn random_rules(rng: &mut Rng) -> (Setup, String) {
    let mut setup = Setup::new(rng);
    if rng.u8(..3) == 0 {
        let text = setup.rule_string(0);
        return (setup, text);
    }
    for cell in setup.cells.iter_mut().filter(|cell| ![EMPTY, 'K'].contains(cell)) {
        *cell = if cell.is_ascii_lowercase() { 't' } else { 'T' };
    }
    let text = setup.rule_string(0).split_whitespace().filter(is_plain).collect::<Vec<_>>().join(" ");
    (setup, text)
}

fn spot(square: Square) -> Spot {
    (square.file().into(), square.rank().into())
}

/// Plays a random game, and goes back to a little before its end, where wins are near.
fn random_history(
    setup: &Setup,
    game: &mut arbitre::tafl::Game,
    most_moves: usize,
    rng: &mut Rng,
) -> Vec<arbitre::tafl::Move> {
    let mut played = Vec::new();
    for _ in 0..rng.usize(..most_moves) {
        let Some(mv) = setup.choose(&game.legal_moves(), &played, rng) else { break };
        game.play(mv).unwrap();
        played.push(mv);
    }
    for _ in 0..rng.usize(1..=4) {
        game.undo();
        played.pop();
    }
    played
}

/// Calls `check` on a random game for each seed, and gives the plies and the reason of each win that it finds.
fn wins_found(
    seeds: impl Iterator<Item = u64>,
    most_moves: usize,
    check: impl Fn(&AnyGame, &SlowTree, &str) -> Option<Win>,
) -> Vec<(usize, Reason)> {
    let mut wins = Vec::new();
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let (setup, text) = random_rules(&mut rng);
        let mut game = arbitre::tafl::Game::new(text.parse::<arbitre::tafl::Rules>().unwrap().into());
        let played = random_history(&setup, &mut game, most_moves, &mut rng);
        if game.outcome().is_some() {
            continue;
        }
        let rules = SlowRules::new(&text);
        let slow = SlowTree::new(&rules, &setup.cells, played.iter().map(|mv| (spot(mv.from), spot(mv.to))).collect());
        let mut game = AnyGame::Tafl(Box::new(game));
        let context = format!("seed {seed}: {text} after {}", crate::diagram::words(&played));
        if let Some(win) = check(&game, &slow, &context) {
            win.line.iter().for_each(|chosen| chosen.make_in(&mut game).unwrap());
            wins.push((win.line.len(), game.outcome().unwrap().reason));
        }
    }
    wins
}

#[test]
fn the_solver_agrees_with_minimax_on_the_slow_referee() {
    let wins = wins_found(seeds(80), 7, |game, slow, context| compare(game, slow, 300, context));
    for plies in 1..=3 {
        assert!(wins.iter().any(|win| win.0 == plies), "no win in {plies} plies");
    }
}

/// The quick referee is held against the slow one elsewhere, and lets minimax go deeper on more positions.
#[test]
fn the_solver_agrees_with_deeper_minimax_for_every_way_to_win() {
    let wins = wins_found(seeds(400).map(|seed| !seed), 40, |game, _, context| {
        let AnyGame::Tafl(tree) = game else { unreachable!() };
        compare(game, &**tree, 6_000, context)
    });
    use Reason::*;
    for reason in [KingCaptured, KingEscaped, ExitFort, Encircled, Repetition, NoMoves] {
        assert!(wins.iter().any(|win| win.1 == reason), "no win by {reason}");
    }
    assert!(wins.iter().any(|win| win.0 >= 5));
}

pub fn game(rules: &str, position: &str, moves: &str) -> AnyGame {
    let mut game = AnyGame::from_position(&rules.parse().unwrap(), position).unwrap();
    for mv in moves.split_whitespace() {
        game.make(Move::Tafl(mv.parse().unwrap())).unwrap();
    }
    game
}

fn verdict(game: &AnyGame, plies: u8) -> Option<(Side, usize)> {
    Solver::with_plies(plies).solve(game).win.map(|win| (win.winner, win.line.len()))
}

#[test]
fn a_repetition_far_from_the_threat_is_a_defence() {
    // The king has two open corners throughout, and Black's next move brings a position back.
    let (position, shuffle) = ("/2K4/7/7/7/7/1T3t1/7/ white", "b6-b5 f6-f5 b5-b6");
    let after = |rules| verdict(&game(rules, position, shuffle), 4);
    assert_eq!(after("brandubh repeats:2 tfr:i"), Some((Side::White, 2)));
    assert_eq!(after("brandubh repeats:2 tfr:d"), None);
    assert_eq!(after("brandubh repeats:2 tfr:l"), Some((Side::Black, 1)));
    assert_eq!(after("brandubh repeats:2 tfr:w"), Some((Side::White, 2)));
}

#[test]
fn a_side_without_a_move_has_not_lost_where_the_rules_do_not_say_so() {
    let position = "/2K4/7/7/7/7/3T3/2TtT2/ black";
    assert_eq!(verdict(&game("brandubh stuck:n", position, ""), 4), None);
    assert_eq!(verdict(&game("brandubh", position, ""), 4), Some((Side::White, 0)));
}

/// Random games found each of these, where a short list of moves or the table could most easily go wrong.
#[test]
fn rare_positions_agree_with_minimax() {
    for (rules, moves, expected) in [
        // The king is taken by three on the edge.
        ("dim:7 ks:m start:7/5tK/7/7/5T1/6t/7", "", (Side::Black, 1)),
        // A fort is closed.
        ("dim:5 atkf:n efe:y start:5/T4/K4/2T2/Tt3", "", (Side::White, 1)),
        ("dim:7 atkf:n efe:y start:2T1KT1/2t2T1/4T2/3t3/7/7/1t5", "e3-d3 d4-f4", (Side::White, 3)),
        // The win is by repetition, so a position's worth depends on the way to it.
        ("dim:5 esc:e cen: tfr:l start:2t2/1tK2/t2t1/2t2/5", "d3-e3 c2-c3 e3-d3", (Side::White, 5)),
    ] {
        let mut tree = arbitre::tafl::Game::new(rules.parse::<arbitre::tafl::Rules>().unwrap().into());
        for mv in moves.split_whitespace() {
            tree.play(mv.parse().unwrap()).unwrap();
        }
        let win = compare(&AnyGame::Tafl(Box::new(tree.clone())), &tree, 200_000, rules);
        assert_eq!(win.map(|win| (win.winner, win.line.len())), Some(expected), "{rules}");
    }
}

#[test]
fn a_budget_finds_wins_far_beyond_its_search_in_full() {
    for (rules, position, winner, plies) in [
        ("brandubh", "/5t1/1tT4/tt2T2/1tTK2T/2t4/7/3t1t1/ white", Side::White, 7),
        ("brandubh", "/5t1/t1T4/4Tt1/t6/4TK1/2t3T/2t4/ black", Side::White, 8),
        ("brandubh", "/2t4/t2K1t1/2T1t2/7/1T1t3/7/1t1Tt2/ black", Side::Black, 7),
        ("tablut", "/4t3t/4TT1t1/1t7/t3T3t/t2T3tt/t4T2t/1TT6/2K3t2/2Ttt3t/ black", Side::White, 6),
        ("tablut", "/t8/1t3t1Tt/2t3tt1/2t1t1T2/t5K1t/8t/2T3T2/7t1/2TttT1t1/ black", Side::Black, 7),
    ] {
        let game = game(rules, position, "");
        assert_eq!(verdict(&game, plies as u8), Some((winner, plies)), "{position}");

        for (nodes, memory) in [(20_000, Solver::DEFAULT_MEMORY), (20_000, 0), (100_000, 0)] {
            let solution = Solver::with_nodes(nodes).memory(memory).solve(&game);
            let win = solution.win.expect(position);
            assert!(win.winner == winner && win.line.len() >= plies && solution.none_within < plies, "{position}");
            assert!(win.line.len() == plies || !win.is_shortest, "{position}");
            check_line(&game, &win, position);
        }

        let solution = Solver::with_nodes(5_000_000).solve(&game);
        let win = solution.win.expect(position);
        assert_eq!((win.line.len(), win.is_shortest, solution.none_within), (plies, true, plies - 1), "{position}");
    }
}

#[test]
fn a_search_with_little_memory_does_work_again() {
    let game = game("brandubh", "/5t1/t1T4/4Tt1/t6/4TK1/2t3T/2t4/ black", "");
    let solver = Solver::with_plies(8);
    assert!(solver.memory(0).solve(&game).nodes > solver.solve(&game).nodes);
}
