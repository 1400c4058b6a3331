//! Snapshots of what people see, on the project's own games.

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

use crate::common::{BINARY, Desk, names, project};

fn arbitre(line: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(line.split(' ')).arg("--color=never").current_dir(project());
    command
}

#[test]
fn every_finding_is_shown_with_its_source_and_board() {
    assert_cmd_snapshot!(arbitre("check corpus/invalid"));
}

#[test]
fn every_valid_game_has_its_verdict() {
    assert_cmd_snapshot!(arbitre("check --strict --require ending,captures --format json corpus/valid"));
}

#[test]
fn a_tafl_game_is_told() {
    assert_cmd_snapshot!(arbitre("replay corpus/valid/annotated.agn corpus/valid/copenhagen-shieldwall.agn"));
}

#[test]
fn a_hept_game_is_told_with_its_score_and_the_moment_of_each_alignment() {
    assert_cmd_snapshot!(arbitre("replay corpus/valid/hept-given-away.agn"));
}

#[test]
fn part_of_a_game_is_told_with_diagrams() {
    assert_cmd_snapshot!(arbitre("replay --game 3 --ply 2 --diagrams corpus/formats/four-columns.csv"));
}

#[test]
fn every_format_is_read_whole() {
    assert_cmd_snapshot!(arbitre("convert --to agn corpus/formats"));
}

#[test]
fn stats_are_shown_with_bars() {
    assert_cmd_snapshot!(arbitre(
        "stats corpus/formats/four-columns.csv corpus/formats/three-columns.csv corpus/formats/archive.json"
    ));
}

#[test]
fn there_is_a_file_for_each_code() {
    let files = names(&project().join("corpus/invalid"));
    for code in arbitre::Code::ALL {
        assert!(files.iter().any(|file| file.starts_with(&format!("{code}."))), "{code}");
    }
}

#[test]
fn a_game_that_is_not_there_is_a_failure() {
    Desk::with_corpus().run("replay --game 9 corpus/valid/brandubh.agn").exits(2).says("there is no game 9");
}
