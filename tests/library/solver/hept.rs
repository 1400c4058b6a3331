//! Hept on the star, and on a small board whose lines cross so often that claims matter.

use std::sync::Arc;

use arbitre::hept::{Board, Game, LineId, Position};
use arbitre::{AnyGame, Outcome, Side, Solver};
use fastrand::Rng;

use super::minimax::{Tree, compare};
use super::seeds;

impl Tree for Game {
    fn side_to_move(&self) -> Side {
        self.turn()
    }

    fn ending(&self) -> Option<Outcome> {
        self.outcome()
    }

    /// A turn that aligns anything is tried with every pair of claims.
    fn children(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().into_iter().flat_map(|mv| {
            let after = |claimed: &[LineId]| {
                let mut child = self.clone();
                let has_aligned = !child.play(mv, claimed).unwrap().is_empty();
                (child, has_aligned)
            };
            let (unclaimed, has_aligned) = after(&[]);
            let mut children = vec![unclaimed];
            let lines: Vec<LineId> =
                if has_aligned { self.board().lines().map(|line| line.0).collect() } else { vec![] };
            for claimed in lines.iter().flat_map(|&first| lines.iter().map(move |&second| [first, second])) {
                let (child, _) = after(&claimed);
                if children.iter().all(|seen| (seen.position(), seen.outcome()) != (child.position(), child.outcome()))
                {
                    children.push(child);
                }
            }
            children
        })
    }
}

/// Eleven holes in a ring, of which the knob turns six.
fn crossed_board() -> Arc<Board> {
    let holes: Vec<String> =
        (1..=11).map(|number| format!("{{ name = 'a{number}', x = {number}.0, y = 0.0 }}")).collect();
    let text = format!(
        "name = 'crossed'\npegs = 11\nholes = [{}]\ncycles = [['a1', 'a2', 'a6'], ['a5', 'a7', 'a10']]\nlines = [
            ['a3', 'a4', 'a5', 'a6', 'a7'], ['a1', 'a2', 'a3', 'a4', 'a5'], ['a6', 'a7', 'a8', 'a9', 'a10', 'a11']]",
        holes.join(", ")
    );
    Arc::new(text.parse().unwrap())
}

fn game_at(board: &Arc<Board>, position: &str, first: Side) -> Option<Game> {
    let mut game = Game::new(board.clone());
    game.restart(Some(&Position::parse(position, board).ok()?), first).unwrap();
    Some(game)
}

/// Most holes of a few lines get one colour, since chance alone seldom comes near an alignment.
fn random_pegs(board: &Board, rng: &mut Rng) -> String {
    let letters = rng.choice(["bw.", "bbww.", "bw....", "bbbwww."]).unwrap().as_bytes();
    let mut pegs: Vec<u8> = board.holes().iter().map(|_| *rng.choice(letters).unwrap()).collect();
    let (lines, colour) = (board.lines().collect::<Vec<_>>(), rng.choice(*b"bw").unwrap());
    for _ in 0..rng.u8(1..=2) {
        let line = &rng.choice(&lines).unwrap().1;
        for (peg, hole) in pegs.iter_mut().zip(board.holes()) {
            if line.contains(hole) && rng.u8(..5) > 0 {
                *peg = colour;
            }
        }
    }
    String::from_utf8(pegs).unwrap()
}

/// A random position, and a few turns from it, which bring passes and barred swaps.
fn random_game(board: &Arc<Board>, rng: &mut Rng) -> Game {
    // Drawn once, as few positions have so few pegs that they allow a score.
    let scores = [rng.u8(..4).min(1), rng.u8(..4).min(1)];
    loop {
        let pegs = random_pegs(board, rng);
        let position = format!("{pegs} {} {}", scores[0], scores[1]);
        let Some(mut game) = game_at(board, &position, rng.choice(Side::BOTH).unwrap()) else { continue };
        for _ in 0..rng.u8(..5).saturating_sub(2) {
            if let Some(mv) = rng.choice(game.legal_moves()) {
                game.play(mv, &[]).unwrap();
            }
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}

#[test]
fn the_solver_agrees_with_minimax_on_two_boards() {
    let mut longest = None;
    for (board, positions, work) in [(Board::star().clone(), 30, 6_000), (crossed_board(), 40, 8_000)] {
        let mut lengths = Vec::new();
        for seed in seeds(positions) {
            let tree = random_game(&board, &mut Rng::with_seed(seed));
            let context = format!("seed {seed} on {}: {}", board.name(), tree.state());
            let win = compare(&AnyGame::Hept(Box::new(tree.clone())), &tree, work, &context);
            lengths.extend(win.map(|win| win.line.len()));
        }
        assert!(!lengths.is_empty(), "no win on {}", board.name());
        longest = longest.max(lengths.into_iter().max());
    }
    assert!(longest > Some(1));
}

#[test]
fn a_claim_chooses_the_two_lines_that_win_over_the_one_that_crosses_both() {
    // The knob fills all three lines, and the board's first shares holes with both of the others.
    let text = Board::STAR_FILE
        .replace("name = \"star\"", "name = \"barred star\"")
        .replace("lines = [\n", "lines = [\n[\"a7\", \"b7\", \"c1\", \"c4\", \"b4\"],\n");
    let board = Arc::new(text.parse::<Board>().unwrap());
    let game = game_at(&board, ".bb.b.b.bb..bb..b...b 0 0", Side::Black).unwrap();
    let mut game = AnyGame::Hept(Box::new(game));
    let win = Solver::with_plies(1).solve(&game).win.unwrap();
    assert!(!win.line[0].claimed.is_empty(), "{}", win.line[0]);
    win.line[0].make_in(&mut game).unwrap();
    assert_eq!(arbitre::Playable::outcome(&game).unwrap().winner, Some(Side::Black));
}

#[test]
fn the_fifth_peg_on_the_board_wins_the_second_alignment() {
    let game = game_at(Board::star(), "w.w....wwb........... 1 1", Side::White).unwrap();
    let win = Solver::with_plies(1).solve(&AnyGame::Hept(Box::new(game))).win.unwrap();
    assert_eq!((win.winner, win.line[0].to_string().as_str()), (Side::White, "c2"));
}
