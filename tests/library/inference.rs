//! Rules worked out from seeded random games are held against further games.

use std::sync::Arc;

use arbitre::tafl::{Game, Rules, Square};
use arbitre::{Reader, Record, Settings, Side, infer_rules};
use fastrand::Rng;

use crate::diagram::with_counted_gaps;
use crate::judging::{judge_all, settings};

const VARIANTS: u64 = 8;
const LONGEST_GAME: usize = 120;

/// Each side has a few sets of squares that are images of each other, anywhere on the board.
fn random_start(size: u8, images: &[u8], rng: &mut Rng) -> String {
    let (width, last) = (usize::from(size), size - 1);
    let mut cells = vec!['.'; width * width];
    let index = |square: Square| usize::from(square.rank()) * width + usize::from(square.file());
    cells[width * width / 2] = 'K';
    for piece in ['t', 'T', 't', 'T', 't'].into_iter().take(width / 2) {
        let is_corner = |square: &Square| square.file().is_multiple_of(last) && square.rank().is_multiple_of(last);
        let free = Square::all(size).filter(|square| cells[index(*square)] == '.' && !is_corner(square));
        let square = rng.choice(free.collect::<Vec<_>>()).unwrap();
        for &image in images {
            cells[index(square.mirrored(size, image))] = piece;
        }
    }
    with_counted_gaps(&cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("/"))
}

fn random_rules(rng: &mut Rng) -> Arc<Rules> {
    let size = rng.choice([7, 9, 11]).unwrap();
    let king = rng.choice(["ks:s", "ks:w", "ks:c", "ks:m"]).unwrap();
    let arms = rng.choice(["ka:y", "ka:y", "ka:n"]).unwrap();
    let goal = rng.choice(["esc:c", "esc:e cor:"]).unwrap();
    let first = rng.choice(["atkf:y", "atkf:n"]).unwrap();
    let start = random_start(size, &[0, 1, 2, 3, 4, 5, 6, 7], rng);
    Arc::new(format!("dim:{size} {king} {arms} {goal} {first} tfr:i start:{start}").parse().unwrap())
}

fn random_games(rules: &Arc<Rules>, games: usize, lists_captures: bool, rng: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..games {
        let mut game = Game::new(rules.clone());
        if rules.first().is_none() {
            game.restart(None, rng.choice(Side::BOTH).unwrap()).unwrap();
        }
        for _ in 0..LONGEST_GAME {
            let Some(mv) = rng.choice(game.legal_moves()) else { break };
            text += &mv.to_string();
            for capture in game.play(mv).unwrap().iter().filter(|_| lists_captures) {
                text += &format!("x{}", capture.square);
            }
            text.push(' ');
        }
        text += game.outcome().map_or("*", |outcome| outcome.result().word());
        text += "\n\n";
    }
    text
}

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes(), &Settings::default()).map(|game| game.unwrap().record().clone()).collect()
}

#[test]
fn twelve_games_give_rules_that_hold_for_nine_in_ten_of_thirty_more() {
    let mut valid = Vec::new();
    for seed in 0..VARIANTS {
        let mut rng = Rng::with_seed(seed);
        let (rules, lists_captures) = (random_rules(&mut rng), seed % 2 == 0);
        let found = infer_rules(&records(&random_games(&rules, 12, lists_captures, &mut rng))).unwrap();
        assert_eq!((found.games, found.fit), (12, 12), "seed {seed}: {}", rules.rule_string());
        let inferred = settings(|it| it.rules = found.rules.rule_string().parse().unwrap());
        let verdicts = judge_all(&random_games(&rules, 30, lists_captures, &mut rng), inferred);
        valid.push(verdicts.iter().filter(|verdict| verdict.is_valid()).count());
    }
    println!("valid of 30: {valid:?}");
    assert!(valid.iter().sum::<usize>() * 10 >= valid.len() * 30 * 9, "valid of 30: {valid:?}");
}

#[test]
fn a_start_with_less_symmetry_and_drawn_lots_is_found() {
    let mut rng = Rng::with_seed(1);
    let start = random_start(9, &[0, 3, 5, 6], &mut rng);
    let rules = Arc::new(format!("dim:9 ks:w lots:y tfr:i start:{start}").parse().unwrap());
    let found = infer_rules(&records(&random_games(&rules, 12, true, &mut rng))).unwrap();
    assert_eq!((found.fit, found.rules.start(), found.rules.first()), (12, rules.start(), None));
}

#[test]
fn a_damaged_game_changes_nothing_but_the_count() {
    let rules: Arc<Rules> = Arc::new("tablut".parse().unwrap());
    let text = random_games(&rules, 12, true, &mut Rng::with_seed(2)) + "a1-k1 b2-b3 *\n";
    let found = infer_rules(&records(&text)).unwrap();
    assert_eq!((found.games, found.fit, found.rules.start()), (13, 12, rules.start()));
    let undecided = Vec::from_iter(found.undecided.iter().map(|switch| switch.key));
    assert!(undecided.contains(&"surf") && !undecided.contains(&"esc"), "{undecided:?}");
}

#[test]
fn there_is_nothing_to_infer_without_a_tafl_move() {
    assert!(infer_rules(&[]).is_none());
    assert!(infer_rules(&records("[Variant \"hept\"]\na1 b1@ *")).is_none());
}
