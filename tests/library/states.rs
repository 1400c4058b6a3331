//! States, undo, keys and counts, held against plain play on seeded random games.

use std::collections::HashMap;
use std::sync::Arc;

use arbitre::{AnyGame, Move, Playable, Reason, RuleSet, Side, hept, perft};
use fastrand::Rng;

use crate::judging::corpus_file;
use crate::random_setup::Setup;

fn hept_rules() -> [RuleSet; 2] {
    let grid: hept::Board = corpus_file("boards/grid.toml").parse().unwrap();
    ["hept".parse().unwrap(), RuleSet::Hept(Arc::new(grid))]
}

/// All that a caller can see of a game.
fn seen(game: &AnyGame) -> String {
    let effects = Vec::from_iter(game.effects());
    let facts = (game.key(), game.plies(), game.outcome(), game.is_repeated(), game.moves(), effects);
    format!("{} {facts:?}", game.position_with_turn())
}

/// Plays at random and takes it all back. Says how many moves took something.
fn play_and_undo(mut game: AnyGame, plies: usize, rng: &mut Rng) -> usize {
    let (mut history, mut takers) = (Vec::new(), 0);
    while let Some(mv) = rng.choice(game.moves()).filter(|_| history.len() < plies) {
        assert_eq!(game.count_moves(), game.moves().len(), "{game:?}");
        history.push((mv, seen(&game)));
        game.make(mv).unwrap();
        takers += usize::from(game.effects().next().is_some());
    }
    while let Some((mv, before)) = history.pop() {
        assert_eq!(game.undo(), Some(mv));
        assert_eq!(seen(&game), before);
    }
    assert_eq!(game.undo(), None);
    takers
}

#[test]
fn undo_restores_a_tafl_game_and_counts_agree_with_lists() {
    let mut takers = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let rules = Setup::new(&mut rng).rule_string(0).parse().unwrap();
        takers += play_and_undo(AnyGame::new(&rules), 20, &mut rng);
    }
    assert!(takers > 200, "{takers}");
}

#[test]
fn undo_restores_a_hept_game_and_counts_agree_with_lists() {
    let mut takers = 0;
    for (seed, rules) in (0..20).zip(hept_rules().iter().cycle()) {
        takers += play_and_undo(AnyGame::new(rules), 300, &mut Rng::with_seed(seed));
    }
    assert!(takers > 10, "{takers}");
}

#[test]
fn a_tafl_state_plays_as_its_game_does_but_for_repetition() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let start = arbitre::tafl::Game::new(Arc::new(Setup::new(&mut rng).rule_string(0).parse().unwrap()));
        let (mut game, mut state) = (start.clone(), start.state());
        while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| Playable::plies(&game) < 20) {
            assert_eq!(state.play(mv), Ok(game.play(mv).unwrap().len()));
            assert_eq!((state.to_string(), state.key()), (game.position_with_turn(), game.state().key()));
            if game.outcome().is_none_or(|outcome| outcome.reason != Reason::Repetition) {
                assert_eq!(state.outcome(), game.outcome(), "seed {seed}");
            }
        }
    }
}

fn after(rules: &str, position: &str, moves: &str) -> AnyGame {
    let mut game = AnyGame::from_position(&rules.parse().unwrap(), position).unwrap();
    for word in moves.split_whitespace() {
        game.make(game.find_move(|mv| mv.to_string() == word).expect(word)).unwrap();
    }
    game
}

#[test]
fn a_key_covers_all_that_decides_the_future_and_no_more() {
    let differs_from_its_board =
        |game: AnyGame| game.key() != AnyGame::from_position(&game.rules(), &game.position_with_turn()).unwrap().key();
    let (board, empty) = ("/7/tT5/7/2t4/7/5K1/7/ black", "..................... 0 0");
    assert!(!differs_from_its_board(after("brandubh", board, "c4-c2")));
    assert!(differs_from_its_board(after("brandubh ber:m", board, "c4-c2")));
    assert!(differs_from_its_board(after("hept", empty, "a1 b1 a1<>b1")));
    assert!(differs_from_its_board(after("hept", empty, "pass a1")));
    assert!(!differs_from_its_board(after("hept", empty, "pass a1 b1 c1 b1<>c1 a2@")));
    assert_ne!(after("brandubh", board, "").key(), after("brandubh", &board.replace("black", "white"), "").key());
}

#[test]
fn different_hept_states_have_different_keys() {
    let (mut rng, mut boards) = (Rng::with_seed(1), HashMap::new());
    for _ in 0..50 {
        let mut game = AnyGame::new(&hept_rules()[0]);
        while let Some(mv) = rng.choice(game.moves()).filter(|_| game.plies() < 100) {
            game.make(mv).unwrap();
            let board = game.position_with_turn();
            assert_eq!(*boards.entry(game.key()).or_insert(board.clone()), board);
        }
    }
    assert!(boards.len() > 3000);
}

#[test]
fn perft_counts_deeper_than_a_list_could_and_minds_repetition() {
    let count = |rules: &str, depth| perft(&mut AnyGame::new(&rules.parse().unwrap()), depth);
    assert_eq!([count("copenhagen", 4), count("hept", 3), count("brandubh", 0)], [50_456_804, 142_576, 1]);
    assert!(count("brandubh spd:1 tfr:d repeats:2", 5) < count("brandubh spd:1", 5));
}

#[test]
fn a_position_is_read_with_its_side_to_move_or_as_a_fen() {
    let read = |text| AnyGame::from_position(&"brandubh".parse().unwrap(), text).map(|game| game.position_with_turn());
    for text in ["/1T5/7/7/3K3/7/7/3t3/ White", "3a3/7/7/3k3/7/7/1d5 d", " /3a3/7/7/3k3/7/7/1d5/  white "] {
        assert_eq!(read(text).unwrap(), "/1T5/7/7/3K3/7/7/3t3/ white");
    }
    assert_eq!(read("7/7/7/7/7/7/1k5 a").unwrap(), "/1K5/7/7/7/7/7/7/ black");
    assert!(read("/1t5/7/7/3k3/7/7/7/").unwrap_err().to_string().contains("black king"));
    assert!(read("/1t5/7/7/3K3/7/7/7/ grey").unwrap_err().to_string().contains("8 row"));
    assert_eq!(after("hept", "b.................... white", "").turn(), Side::White);
    assert!(after("hept", "b.................... 0 1 black", "").make(Move::Tafl("a1-a2".parse().unwrap())).is_err());
}
