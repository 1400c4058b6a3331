//! Which games `stats` counts as one: those that a symmetry of the board and its rules makes alike.

use crate::common::Desk;

fn different_games(desk: &Desk, flags: &str, games: &[impl AsRef<str>]) -> u64 {
    let text = String::from_iter(games.iter().map(|game| format!("{} *\n", game.as_ref())));
    let stats = &desk.pipe(&format!("stats --format json - {flags}"), text).exits(0).json()[0];
    stats["games"].as_u64().unwrap() - stats["repeated"].as_u64().unwrap()
}

/// The different first placings on a five-by-five board, drawn askew and far from the origin.
/// `nudge` moves `b1` along its row, as a share of the distance between two holes.
fn placings(lines: &[&str], cycle: &str, nudge: f64) -> u64 {
    let holes =
        Vec::from_iter(('a'..='e').zip(0..).flat_map(|(file, x)| (1..=5).map(move |y| (format!("{file}{y}"), x, y))));
    let entry = |(name, x, y): &(String, i32, i32)| {
        let (x, y) = (f64::from(*x) + if name == "b1" { nudge } else { 0.0 }, f64::from(*y));
        format!("{{ name = {name:?}, x = {}, y = {} }},", 700.0 + 40.0 * x - 30.0 * y, -900.0 + 30.0 * x + 40.0 * y)
    };
    let lists =
        |lists: &[&str]| format!("{:?}", Vec::from_iter(lists.iter().map(|list| Vec::from_iter(list.split(' ')))));
    let cycles = lists(&Vec::from_iter(Some(cycle).filter(|cycle| !cycle.is_empty())));
    let entries = String::from_iter(holes.iter().map(entry));
    let board =
        format!("name = \"square\"\npegs = 5\nholes = [{entries}]\nlines = {}\ncycles = {cycles}", lists(lines));
    let games = Vec::from_iter(holes.into_iter().map(|hole| hole.0));
    different_games(Desk::new().write("board.toml", board), "--variant hept --hept-board board.toml", &games)
}

const ROW: &str = "a3 b3 c3 d3 e3";
const COLUMN: &str = "c1 c2 c3 c4 c5";

#[test]
fn a_hept_board_has_the_symmetries_that_keep_its_lines_and_its_knob() {
    // By Burnside's lemma: the holes that each symmetry leaves in place, averaged.
    assert_eq!(placings(&[ROW, COLUMN], "", 0.0), (25 + 3 + 4 * 5) / 8);
    assert_eq!(placings(&[ROW, COLUMN], "b2 b4 d4 d2", 0.0), (25 + 1 + 1 + 1) / 4);
    assert_eq!(placings(&[ROW], "", 0.0), (25 + 1 + 2 * 5) / 4);
    assert_eq!(placings(&["a1 b1 c1 d1 e1"], "", 0.0), (25 + 5) / 2);
    assert_eq!(placings(&["a1 b1 c1 d1 e1"], "a2 a3", 0.0), 25);
}

#[test]
fn a_rounded_drawing_is_symmetric_and_a_crooked_one_is_not() {
    assert_eq!([0.01, 0.1].map(|nudge| placings(&[ROW, COLUMN], "", nudge)), [6, 25]);
}

#[test]
fn an_arch_of_holes_has_its_mirror_image() {
    let holes = [(-5, 0), (-3, 4), (0, 5), (3, 4), (5, 0)];
    let names = ["a1", "a2", "a3", "a4", "a5"];
    let entry = |(name, (x, y)): (&&str, (i32, i32))| format!("{{ name = {name:?}, x = {x}, y = {y} }},");
    let entries = String::from_iter(names.iter().zip(holes).map(entry));
    let board = format!("name = \"arch\"\npegs = 5\nholes = [{entries}]\nlines = [{names:?}]");
    assert_eq!(
        different_games(Desk::new().write("arch.toml", board), "--variant hept --hept-board arch.toml", &names),
        3
    );
}

#[test]
fn a_hept_position_is_turned_with_its_moves() {
    let games = [("b......", "a2"), (".b.....", "a3"), (".b.....", "a1")];
    let games = games.map(|(tips, mv)| format!("[Position \"{tips}{}\"]\n{mv}", ".".repeat(14)));
    assert_eq!(different_games(&Desk::new(), "--variant hept", &games), 2);
}

#[test]
fn a_tafl_game_is_mirrored_only_as_its_special_squares_allow() {
    let different = |changes: &str| {
        let games = ["d1-c1", "d1-e1", "d7-c7", "a4-a3"].map(|mv| format!("[Rules \"brandubh {changes}\"]\n{mv}"));
        different_games(&Desk::new(), "--isolated", &games)
    };
    assert_eq!(["ks:w", "dfor:b2,f2,", "safe:b2,f2,", "dfor:b3,"].map(different), [1, 3, 3, 4]);
}
