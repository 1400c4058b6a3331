//! Hept board files, good and bad.

use std::sync::Arc;

use arbitre::hept::{Board, Game, Hole, Position, PositionError};
use arbitre::{Outcome, Reason, Side};

use crate::diagram::words;
use crate::judging::{codes, judge_with, settings};

/// A board file with a line for each row, and holes numbered `h1`, `h2`… row by row.
pub fn board_of_rows(rows: usize, length: usize) -> String {
    let hole = |at: usize| format!("{{ name = \"h{}\", x = {}, y = {} }},", at + 1, at % length, at / length);
    let row = |row: usize| format!("[{}],", words((1..=length).map(|at| format!("\"h{}\",", row * length + at))));
    let (holes, lines) = (words((0..rows * length).map(hole)), words((0..rows).map(row)));
    format!(
        "name = \"rows\"\npegs = 10\nholes = [{holes}]\nlines = [{lines}]\ncycles = [[\"h1\", \"h{}\"]]",
        rows * length
    )
}

#[track_caller]
fn fault(text: &str) -> String {
    text.parse::<Board>().unwrap_err().to_string()
}

#[test]
fn the_star_has_seven_lines_through_three_rings() {
    let star = Board::star();
    assert_eq!((star.name(), star.pegs(), star.holes().len(), star.lines().count()), ("star", 10, 21, 7));
    for (line, holes) in star.lines() {
        let [before, own, after] = [5, 6, 7].map(|shift| (line.0 + shift) % 7 + 1);
        assert_eq!(words(holes), format!("a{before} b{before} c{own} b{own} a{after}"));
    }
}

#[test]
fn a_hole_is_not_named_like_a_claim_or_a_line() {
    assert_eq!(['x', 'L', '4', 'é'].map(|letter| Hole::new(letter, 1)), [None; 4]);
}

#[test]
fn a_fault_is_told_with_its_line() {
    let bad_name = |name| format!("`{name}` is not a hole's name: use a letter other than x or l, then a number");
    let far = "the coordinates of a1 must lie between -1000000 and 1000000";
    for (old, new, cause) in [
        ("\"star\"", "\" \"", "the board needs a name, on one line"),
        ("\"star\"", "\"a\\nb\"", "the board needs a name, on one line"),
        ("pegs = 10", "pegs = 4", "a side has from five to 256 pegs"),
        ("pegs = 10", "pegs = 257", "a side has from five to 256 pegs"),
        ("pegs = 10", "pins = 10", "unknown field `pins`, expected one of `name`, `pegs`, `holes`, `lines`, `cycles`"),
        ("\"a2\", x", "\"x2\", x", &bad_name("x2")),
        ("\"a2\", x", "\"a+2\", x", &bad_name("a+2")),
        ("\"a2\", x", "\"A1\", x", "the hole a1 is listed twice"),
        ("x = 0.0000, y = 1.0000", "x = -1000001, y = 1", far),
        ("x = 0.0000, y = 1.0000", "x = 0, y = nan", far),
        ("x = 0.7818, y = 0.6235", "x = 0, y = 1", "a2 has the coordinates of another hole"),
        ("\"c2\", \"b2\"", "\"c9\", \"b2\"", "the line L2 has the unknown hole `c9`"),
        ("\"c2\", \"b2\"", "\"b2\", \"b2\"", "the line L2 has the hole b2 twice"),
        ("\"c2\", \"b2\"", "\"b2\"", "the line L2 has 4 holes, but a line needs at least five"),
        ("[\"c1\", \"c2\"", "[\"c1\"], [\"c2\"", "a cycle needs at least two holes"),
        ("[\"c1\", \"c2\"", "[\"c1\", \"b2\"", "the hole b2 is in two cycles"),
        ("[\"c1\", \"c2\"", "[\"c1\", \"d2\"", "this cycle has the unknown hole `d2`"),
    ] {
        let line = 1 + Board::STAR_FILE.lines().position(|line| line.contains(old)).unwrap();
        assert_eq!(fault(&Board::STAR_FILE.replacen(old, new, 1)), format!("line {line}: {cause}"));
    }
}

#[test]
fn a_board_file_has_limits() {
    assert_eq!(board_of_rows(16, 16).parse::<Board>().unwrap().holes().len(), 256);
    assert_eq!(fault(&board_of_rows(1, 257)), "line 3: a board has 256 holes at most");
    assert_eq!(fault(&board_of_rows(0, 5)), "line 4: a board has from one to 256 lines");
    let full = Board::STAR_FILE.to_owned() + &" ".repeat((1 << 20) - Board::STAR_FILE.len());
    assert_eq!(full.parse().as_ref(), Ok(&**Board::star()));
    assert_eq!(fault(&(full + " ")), "line 1: a board file is 1 MiB at most");
}

#[test]
fn holes_past_the_128th_align_and_turn() {
    let settings = settings(|it| it.hept_board = Arc::new(board_of_rows(20, 7).parse().unwrap()));
    let verdict = judge_with("[Board \"rows\"]\nh136 h1 h137 h2 h138 h3 h139 h1-h4 h1@xL20", settings);
    assert_eq!((codes(&verdict).as_str(), verdict.plies), ("", 9));
}

#[test]
fn a_side_left_without_an_action_loses() {
    let board = board_of_rows(1, 5).replace("pegs = 10", "pegs = 5");
    let settings = settings(|it| it.hept_board = Arc::new(board.parse().unwrap()));
    let verdict = judge_with("[Board \"rows\"]\n[Position \"..... 1 0\"]\npass h1", settings);
    assert_eq!(verdict.outcome, Some(Outcome { winner: Some(Side::White), reason: Reason::NoMoves }));
}

#[test]
fn a_game_refuses_a_position_of_another_board() {
    let other = Position::empty(&board_of_rows(1, 5).parse().unwrap());
    let refusal = Game::new(Board::star().clone()).restart(Some(&other), Side::Black);
    assert_eq!(refusal, Err(PositionError::Holes { found: 5, wanted: 21 }));
}
