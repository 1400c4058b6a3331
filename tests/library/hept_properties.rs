//! What holds in every Hept game, on seeded random games and three boards.

use std::sync::Arc;

use arbitre::hept::{Action, Board, Game, Move};
use arbitre::{Reader, Referee, Side};
use fastrand::Rng;

use crate::board_files::board_of_rows;
use crate::diagram::words;
use crate::judging::{corpus_file, settings};

fn random_move(board: &Board, played: &[Move], rng: &mut Rng) -> Move {
    let [one, other] = [(); 2].map(|()| *rng.choice(board.holes()).unwrap());
    let again = played.last().map_or(Action::Pass, |mv| mv.action);
    let actions = [Action::Place(one), Action::Move(one, other), Action::Swap(one, other), again];
    Move { action: rng.choice(actions).unwrap(), knob: rng.bool() }
}

fn is_listed(mv: Move, legal: &[Move]) -> bool {
    let reversed = match mv.action {
        Action::Swap(one, other) => Action::Swap(other, one),
        action => action,
    };
    legal.contains(&mv) || legal.contains(&Move { action: reversed, ..mv })
}

fn is_accepted(referee: &mut Referee, played: &[Move], mv: Move) -> bool {
    let text = format!("[Variant \"hept\"]\n{} {mv}", words(played));
    let game = Reader::new(text.as_bytes(), referee.settings()).next().unwrap().unwrap();
    let verdict = referee.judge(game.record());
    assert_eq!(verdict.plies, played.len() + usize::from(verdict.is_valid()), "{text}");
    verdict.is_valid()
}

/// Mostly fills a line of the mover's own, since random play seldom aligns.
fn purposeful_move(game: &Game, legal: &[Move], rng: &mut Rng) -> Move {
    let line = game.board().lines().nth(3 * game.turn() as usize).unwrap().1;
    let fills = |mv: &&Move| !mv.knob && matches!(mv.action, Action::Place(hole) if line.contains(&hole));
    *legal.iter().find(fills).filter(|_| rng.u8(..5) > 0).or(rng.choice(legal)).unwrap()
}

/// Plays random games, calls `check` before each move, and counts the alignments.
fn play_games(board: &Arc<Board>, games: u64, mut check: impl FnMut(&[Move], &[Move], &mut Rng)) -> usize {
    let mut alignments = 0;
    for mut rng in (0..games).map(Rng::with_seed) {
        let (mut game, mut played) = (Game::new(board.clone()), Vec::new());
        let (mut placed, mut aligned) = ([0; 2], [0; 2]);
        while played.len() < 30 {
            let legal = game.legal_moves();
            check(&legal, &played, &mut rng);
            if game.outcome().is_some() {
                break;
            }
            let mv = purposeful_move(&game, &legal, &mut rng);
            placed[game.turn() as usize] += usize::from(matches!(mv.action, Action::Place(_)));
            game.play(mv, &[]).unwrap().iter().for_each(|alignment| aligned[alignment.side as usize] += 1);
            played.push(mv);
            for (index, side) in Side::BOTH.into_iter().enumerate() {
                let position = game.position();
                let standing = position.pegs().iter().filter(|&&peg| peg == Some(side)).count();
                let counts =
                    (standing + 5 * aligned[index], position.in_hand(side, board), position.score(side).into());
                assert_eq!(counts, (placed[index], board.pegs() - placed[index], aligned[index]), "{}", words(&played));
            }
        }
        alignments += aligned[0] + aligned[1];
    }
    alignments
}

#[test]
fn pegs_are_conserved_and_the_referee_accepts_just_the_listed_moves() {
    let grid = Arc::new(corpus_file("boards/grid.toml").parse().unwrap());
    let large = Arc::new(board_of_rows(20, 7).parse().unwrap());
    for (board, games) in [(Board::star().clone(), 5), (grid, 2), (large, 1)] {
        let mut referee = Referee::new(settings(|it| it.hept_board = board.clone()));
        let alignments = play_games(&board, games, |legal, played, rng| {
            let listed = rng.choose_multiple(legal.iter().copied(), 2);
            for mv in listed.into_iter().chain((0..4).map(|_| random_move(&board, played, rng))) {
                assert_eq!(is_accepted(&mut referee, played, mv), is_listed(mv, legal), "{} {mv}", words(played));
            }
        });
        assert!(alignments > 0, "no alignment on {}", board.name());
    }
}

#[test]
fn every_move_that_can_be_written_on_the_star_is_accepted_only_if_listed() {
    let (board, mut referee, mut positions) = (Board::star(), Referee::new(Default::default()), 0);
    let pairs = || board.holes().iter().flat_map(|&one| board.holes().iter().map(move |&other| (one, other)));
    play_games(board, 2, |legal, played, _| {
        if [6, 14].contains(&played.len()) {
            let actions = pairs().flat_map(|(one, other)| [Action::Move(one, other), Action::Swap(one, other)]);
            let actions = actions.chain(board.holes().iter().map(|&hole| Action::Place(hole))).chain([Action::Pass]);
            for mv in actions.flat_map(|action| [false, true].map(|knob| Move { action, knob })) {
                assert_eq!(is_accepted(&mut referee, played, mv), is_listed(mv, legal), "{} {mv}", words(played));
            }
            positions += 1;
        }
    });
    assert_eq!(positions, 4);
}

#[test]
fn every_legal_move_is_parsed_from_its_own_spelling() {
    play_games(Board::star(), 1, |legal, _, _| legal.iter().for_each(|mv| assert_eq!(mv.to_string().parse(), Ok(*mv))));
    for text in ["", "@", "b", "x3", "b3-", "b3<>", "b3@@", "b3-a5-c1", "passe"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
