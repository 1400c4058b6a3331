//! The engine against the slow referee, and against itself in a mirror, on seeded random games.

use std::collections::BTreeMap;

use arbitre::tafl::{Game, Move, Piece, Position, Rules, Square};
use arbitre::{Effect, Verdict};
use fastrand::Rng;

use crate::judging::judge;
use crate::random_setup::Setup;
use crate::slow_referee::{EMPTY, SlowGame};
use crate::slow_rules::{SlowRules, Spot};

const GAMES: u64 = 700;
const PLIES: usize = 14;

type Tally = BTreeMap<&'static str, usize>;

fn square((file, rank): Spot) -> Square {
    Square::new(file as u8, rank as u8).unwrap()
}

fn spot(square: Square) -> Spot {
    (square.file().into(), square.rank().into())
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

fn new_game(rules: &str) -> Game {
    Game::new(rules.parse::<Rules>().unwrap().into())
}

/// Tries every move along the lines of one piece that can move, and of one random square.
fn misjudged_move(game: &Game, legal: &[Move], rng: &mut Rng) -> Option<Move> {
    let size = game.rules().size();
    let anywhere = Square::new(rng.u8(..size), rng.u8(..size)).unwrap();
    let lines = |from: Square| {
        let ends = (0..=size).flat_map(move |at| [Square::new(at, from.rank()), Square::new(from.file(), at)]);
        ends.flatten().chain([anywhere]).map(move |to| Move { from, to })
    };
    let mut tries = rng.choice(legal).map(|mv| mv.from).into_iter().chain([anywhere]).flat_map(lines);
    // A state, unlike a game, lets no move of the other side stop a free run.
    tries.find(|&mv| game.state().play(mv).is_ok() != legal.contains(&mv))
}

fn compare_one_game(seed: u64, tally: &mut Tally) {
    let mut rng = Rng::with_seed(seed);
    let setup = Setup::new(&mut rng);
    let text = setup.rule_string(0);
    let slow_rules = SlowRules::new(&text);
    let (mut game, mut slow) = (new_game(&text), SlowGame::new(&slow_rules, setup.cells.clone()));
    let mut played: Vec<Move> = Vec::new();
    loop {
        let story = |played: &[Move]| {
            format!("seed {seed}: {text} after {:?}", Vec::from_iter(played.iter().map(Move::to_string)))
        };
        let position = game.position();
        let cells = Vec::from_iter(Square::all(setup.size).map(|at| position.get(at).map_or(EMPTY, Piece::letter)));
        assert_eq!(cells, slow.board.cells, "{}", story(&played));
        assert_eq!((game.outcome(), game.turn()), (slow.outcome, slow.turn), "{}", story(&played));
        assert_eq!(game.black_may_claim(), slow.black_may_claim(), "{}", story(&played));
        *tally.entry("claim").or_default() += usize::from(slow.black_may_claim());
        let legal = sorted(game.legal_moves());
        let expected = sorted(slow.legal_moves().into_iter().map(|mv| Move { from: square(mv.0), to: square(mv.1) }));
        assert_eq!(legal, expected, "{}", story(&played));
        assert_eq!(misjudged_move(&game, &legal, &mut rng), None, "{}", story(&played));

        let Some(mv) = setup.choose(&legal, &played, &mut rng).filter(|_| played.len() < PLIES) else { break };
        played.push(mv);
        *tally.entry("stopped run").or_default() += usize::from(mv.from == mv.to);
        let taken = slow.play(spot(mv.from), spot(mv.to));
        let captures = Vec::from_iter(game.play(mv).unwrap().iter().map(|it| (spot(it.square), it.piece.letter())));
        assert_eq!(captures, Vec::from_iter(taken.iter().map(|it| (it.0, it.1))), "{}", story(&played));
        let events = taken.iter().map(|victim| victim.2).chain(slow.berserker.map(|_| "berserk run"));
        for event in events.chain(slow.outcome.map(|outcome| outcome.reason.word())) {
            *tally.entry(event).or_default() += 1;
        }
    }
}

#[test]
fn the_engine_agrees_with_the_slow_referee() {
    let mut tally = Tally::new();
    (0..GAMES).for_each(|seed| compare_one_game(seed, &mut tally));
    let captures = ["sandwich", "jump", "shieldwall", "linc", "weak king", "strong king", "officers", "berserk run"];
    let endings = ["king-captured", "king-escaped", "repetition", "exit-fort", "encircled", "no-moves"];
    for event in captures.into_iter().chain(endings).chain(["three sides", "stopped run", "claim"]) {
        assert!(tally.get(event) >= Some(&3), "too few games reach `{event}`: {tally:?}");
    }
}

fn captured_squares(verdict: &Verdict, size: u8, symmetry: u8) -> Vec<Vec<Square>> {
    let image = |effect: &Effect| match effect {
        Effect::Capture(capture) => capture.square.mirrored(size, symmetry),
        other => panic!("{other:?} in a tafl game"),
    };
    verdict.steps.iter().map(|step| sorted(step.effects.iter().map(image))).collect()
}

#[test]
fn mirroring_a_game_mirrors_its_verdict() {
    let (mut captures, mut endings) = (0, 0);
    for seed in 0..140 {
        let mut rng = Rng::with_seed(seed);
        let setup = Setup::new(&mut rng);
        let (size, symmetry) = (setup.size, 1 + seed as u8 % 7);
        let (mut game, mut moves) = (new_game(&setup.rule_string(0)), Vec::new());
        while let Some(mv) = setup.choose(&game.legal_moves(), &moves, &mut rng).filter(|_| moves.len() < 30) {
            game.play(mv).unwrap();
            moves.push(mv);
        }
        // Most often illegal, so that findings are mirrored too.
        moves.push(Move { from: Square::new(1, rng.u8(..size)).unwrap(), to: Square::new(1, rng.u8(..size)).unwrap() });
        let [plain, mirrored] = [0, symmetry].map(|symmetry| {
            let moves = Vec::from_iter(moves.iter().map(|mv| mv.mirrored(size, symmetry).to_string()));
            judge(&format!("[Rules \"{}\"]\n{}", setup.rule_string(symmetry), moves.join(" ")))
        });
        let summary = |verdict: &Verdict| {
            (verdict.plies, verdict.outcome, Vec::from_iter(verdict.findings.iter().map(|it| (it.code, it.ply))))
        };
        assert!(plain.plies >= moves.len() - 1, "seed {seed}");
        assert_eq!(summary(&plain), summary(&mirrored), "seed {seed}");
        assert_eq!(captured_squares(&plain, size, symmetry), captured_squares(&mirrored, size, 0), "seed {seed}");
        let start = |symmetry| -> Position { new_game(&setup.rule_string(symmetry)).position() };
        assert_eq!(start(0).mirrored(symmetry), start(symmetry), "seed {seed}");
        captures += plain.captures;
        endings += usize::from(plain.outcome.is_some());
    }
    assert!(captures > 100 && endings > 20, "{captures} captures, {endings} endings");
}

#[test]
fn random_rules_read_back_from_their_rule_string() {
    for seed in 0..100 {
        let rules: Rules = Setup::new(&mut Rng::with_seed(seed)).rule_string(0).parse().unwrap();
        assert_eq!(rules.rule_string().parse(), Ok(rules), "seed {seed}");
    }
}
