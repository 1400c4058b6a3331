//! What users stored with the release still opens whole. `tests/released` has the files.

use serde_json::Value;

use crate::common::{Desk, codes, project};

fn run(line: &str) -> crate::common::Ran {
    let mut command = Desk::new().command(&line.split(' ').collect::<Vec<_>>());
    crate::common::run(command.current_dir(project().join("tests/released")), b"")
}

#[test]
fn what_the_release_wrote_is_still_canonical() {
    run("fmt --check canonical").exits(0).says("0 files would change, 4 already canonical");
}

#[test]
fn stored_games_keep_their_verdicts_and_their_json_keys() {
    let released = include_str!("../released/verdicts.jsonl").lines();
    let released: Vec<Value> = released.map(|line| serde_json::from_str(line).unwrap()).collect();
    let games = run("check --isolated --hept-board board.toml --format json canonical").exits(1).json();
    assert_eq!((games.len(), released.len()), (18, 18));
    for (game, released) in games.iter().zip(&released) {
        for (key, value) in released.as_object().unwrap().iter().filter(|(key, _)| *key != "findings") {
            assert_eq!(&game[key], value, "{key} of {released}");
        }
        assert_eq!(codes(game), codes(released));
        for (index, finding) in released["findings"].as_array().unwrap().iter().enumerate() {
            for key in ["severity", "ply", "line", "column", "variation"] {
                assert_eq!(game["findings"][index][key], finding[key], "{key} of {finding}");
            }
        }
    }
}

#[test]
fn a_stored_config_means_the_same() {
    let games = run("check --format json accepted.agn").exits(1).json();
    assert_eq!([&games[1]["variant"], &games[1]["result"]], ["brandubh", "white"]);
    assert_eq!(codes(&games[1]), ["missing-capture"]);
    assert_eq!([&games[1]["valid"], &games[2]["valid"]], [true, false]);
    run("check drafts").exits(2).says("no game was found");
    run("check canonical/play-hept.agn").exits(0);
}

#[test]
fn a_stored_baseline_accepts_the_same_findings() {
    let ran = run("check accepted.agn --strict --baseline baseline.json").exits(0).says("6 findings in the baseline");
    assert_eq!(ran.err, "");
}

#[test]
fn a_stored_board_is_the_same_board() {
    run("variants hept --hept-board board.toml").exits(0).says("the board club, 11 pegs a side");
    assert_eq!(run("perft --variant hept --hept-board board.toml --depth 3").out, "142576\n");
}
