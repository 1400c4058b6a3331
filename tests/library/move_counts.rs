//! The number of legal move sequences from each start, against counts made by other programs.

use arbitre::{hept, tafl};

/// Adds the moves at each depth to its place in `counts`.
fn count_tafl(game: &tafl::Game, counts: &mut [usize]) {
    let moves = game.legal_moves();
    counts[0] += moves.len();
    if counts.len() > 1 {
        for mv in moves {
            let mut next = game.clone();
            next.play(mv).unwrap();
            count_tafl(&next, &mut counts[1..]);
        }
    }
}

fn count_hept(game: &hept::Game, counts: &mut [usize]) {
    let moves = game.legal_moves();
    counts[0] += moves.len();
    if counts.len() > 1 {
        for mv in moves {
            let mut next = game.clone();
            next.play(mv, &[]).unwrap();
            count_hept(&next, &mut counts[1..]);
        }
    }
}

#[test]
fn tafl_counts_match() {
    let rows = Vec::from_iter(include_str!("move_counts.tsv").lines().skip(1));
    assert_eq!(rows.len(), 19);
    for (rules, expected) in rows.iter().map(|row| row.split_once('\t').unwrap()) {
        let expected: Vec<usize> = expected.split(' ').map(|count| count.parse().unwrap()).collect();
        let mut counts = vec![0; expected.len()];
        count_tafl(&tafl::Game::new(rules.parse::<tafl::Rules>().unwrap().into()), &mut counts);
        assert_eq!(counts, expected, "{rules}");
    }
}

#[test]
fn hept_counts_match() {
    let mut counts = [0; 3];
    count_hept(&hept::Game::new(hept::Board::star().clone()), &mut counts);
    assert_eq!(counts, [44, 1_852, 142_576]);
}
