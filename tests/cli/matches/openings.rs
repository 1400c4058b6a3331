//! Where games begin, and where the referee ends them.

use super::{arena, assert_sound, plain_match, tags};
use crate::common::{BRANDUBH, Desk, ESCAPE, gzip};

const PLAYERS: [&str; 2] = ["random", "random"];

/// Each game's moves up to the end of its opening.
fn openings(desk: &Desk) -> Vec<String> {
    let text = desk.read("games.agn");
    let bodies = text.split("\n\n").filter_map(|part| part.split_once(" {end of the opening}"));
    bodies.map(|(moves, _)| moves.replace('\n', " ")).collect()
}

#[test]
fn each_pair_takes_the_next_opening_of_any_format() {
    let desk = arena();
    desk.write("book.csv.gz", gzip(b"d1-e1 d3-c3 d7-c7,0,0,Black\nd2-a2 d5-b5 d6-f6,0,0,White\n"));
    let flags = "--variant brandubh --openings book.csv.gz --opening-plies 2 --games 6 --max-plies 3 -o games.agn";
    plain_match(&desk, &PLAYERS, flags).exits(0);
    let (first, second) = ("1. d1-e1 d3-c3", "1. d2-a2 d5-b5");
    assert_eq!(openings(&desk), [first, first, second, second, first, first]);
    assert_eq!(tags(&desk, "Black")[..2], ["random", "random-2"]);
    assert_eq!(tags(&desk, "Termination"), ["max-plies"; 6]);
    assert_eq!(tags(&desk, "Result"), ["draw"; 6]);
    assert_sound(&desk);
}

#[test]
fn an_opening_from_the_archive_has_the_steps_that_its_record_leaves_out() {
    let desk = arena();
    let moves = r#"["a8-a7", "d6-d7", "f9-f10", "e5-e3", "d4-d6xd7", "f5-b5", "d3-d2"]"#;
    desk.write("book.json", format!(r#"{{"AageGameTypeKey": 151, "Moves": {moves}}}"#));
    plain_match(&desk, &PLAYERS, "--openings book.json --max-plies 9 -o games.agn").exits(0);
    assert_eq!(openings(&desk), ["1. a8-a7 d6-d7 2. f9-f10 e5-e3 3. d4-d6xd7 d6-d3xe3 4. f5-b5 d3-d2"; 2]);
}

#[test]
fn random_openings_are_shared_by_a_pair_in_every_kind_of_game() {
    for variant in ["hneftafl", "hept", "berserk"] {
        let desk = arena();
        let flags = format!("--variant {variant} --random-openings 6 --seed 3 --games 4 --max-plies 40 -o games.agn");
        plain_match(&desk, &PLAYERS, &flags).exits(0);
        let openings = openings(&desk);
        assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
        assert!(openings[0].contains("3. "));
        assert_sound(&desk);
    }
}

#[test]
fn openings_name_the_rules_where_no_flag_does() {
    let desk = arena();
    desk.write("book.agn", format!("{BRANDUBH}d1-e1"));
    plain_match(&desk, &PLAYERS, "--openings book.agn --max-plies 2 -o games.agn").exits(0);
    assert_eq!(tags(&desk, "Variant"), ["brandubh"; 2]);
    let other = plain_match(&desk, &PLAYERS, "--openings book.agn --variant tablut");
    other.exits(2).says("opening 1 is brandubh, but the match is tablut");
}

#[test]
fn a_game_that_is_over_within_the_opening_is_left_out_with_a_note() {
    let desk = arena();
    desk.write("book.agn", format!("{ESCAPE} white\nd2-a2 *"));
    let flags = "--variant brandubh --openings book.agn --opening-plies 6 --max-plies 2 -o games.agn";
    plain_match(&desk, &PLAYERS, flags).exits(0).says("1 game already over");
    assert_eq!(openings(&desk), ["1. d2-a2"; 2]);
}

#[test]
fn an_opening_that_cannot_be_played_is_refused() {
    let desk = arena();
    let books = [
        (ESCAPE, "book.agn: game 1 is no opening: the game is already over"),
        ("d1-e1 *\nd1-d3 *", "book.agn: game 2 is no opening"),
        ("d1-e1 d3-b3 d2-f2", "an opening has 3 moves, and games are drawn at 3"),
        ("", "the openings cannot be used"),
    ];
    for (book, cause) in books {
        desk.write("book.agn", book);
        plain_match(&desk, &PLAYERS, "--variant brandubh --openings book.agn --max-plies 3").exits(2).says(cause);
    }
}
