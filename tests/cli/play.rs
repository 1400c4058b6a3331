//! `play`.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::{BLOCKED, Desk, outline};

#[test]
fn people_are_told_of_captures_slips_and_the_end() {
    let desk = Desk::new();
    let typed = "D1–E1\nd3-d1\nhuh\nmoves e4\ne4e2\nf4-f2xa1\nf4 f2\nundo\nf4-f2\nhelp\nresign\nd3-c3\nquit\nundo\n";
    let ran = desk.pipe("play --variant brandubh -o game.agn --black North", typed).exits(0);
    let ran = ran
        .says("error[blocked]")
        .says("`huh` is not a move")
        .says("e4-e2 e4-e3 e4-e5 e4-e6 e4-e7\n")
        .says("error[false-capture]");
    ran.says("Black plays f4-f2: captures e2.")
        .says("Took back f4-f2.")
        .says("Black wins: White resigns.")
        .says("the game is over");
    assert_eq!(
        desk.read("game.agn"),
        "[Variant \"brandubh\"]\n[Black \"North\"]\n[Result \"black\"]\n\n1. d1-e1 e4-e2\n2. f4-f2xe2\nresigns\n"
    );
}

#[test]
fn the_lots_are_drawn_unless_first_says() {
    let starter =
        |flags: &str| Desk::new().pipe(&format!("play --format json{flags}"), "board\n").json()[0]["turn"].to_string();
    assert_eq!((0..40).map(|_| starter("")).collect::<BTreeSet<_>>().len(), 2);
    assert_eq!([starter(" --first white"), starter(" --variant tablut")], ["\"white\"", "\"black\""]);
}

#[test]
fn a_game_goes_on_from_its_file_and_no_other_is_overwritten() {
    let desk = Desk::new();
    desk.pipe("play --variant hept -o game.agn", "a7\na3\nb7 {hm}\na4\ndraw\n").exits(0);
    desk.pipe("play game.agn", "undo\nc1\na5\nb1\nc4\na2\n").exits(0).says("Black aligns L1");
    assert!(desk.read("game.agn").contains("b7 {hm} a4") && desk.read("game.agn").ends_with("5. a2xL1\n*\n"));

    desk.write("two.agn", "f1-f3 *\nf1-f2 *").write("bad.agn", BLOCKED);
    let before = ["game.agn", "two.agn", "bad.agn"].map(|name| desk.read(name));
    desk.pipe("play -o game.agn", "f1-f3\n").exits(2).says("already exists");
    desk.pipe("play game.agn -o two.agn", "a1\n").exits(2).says("already exists");
    desk.pipe("play two.agn", "d5-d2\n").exits(2).says("exactly one game");
    desk.pipe("play bad.agn", "undo\n").exits(2).says("cannot go on");
    desk.run("play new.agn").exits(2).says("play -o new.agn");
    assert_eq!(["game.agn", "two.agn", "bad.agn"].map(|name| desk.read(name)), before);
}

#[test]
fn a_name_given_to_a_saved_game_is_saved_too() {
    let desk = Desk::new();
    desk.pipe("play --variant brandubh -o game.agn", "d1-e1\nd3-b3\nd2-f2\n").exits(0);
    desk.pipe("play game.agn --black North", "b3-b2\n").exits(0);
    assert!(desk.read("game.agn").contains("[Black \"North\"]"));
    assert_eq!(outline("", desk.read("game.agn")), "4");
}

#[test]
fn a_program_gets_each_answer_at_once_and_a_kill_loses_nothing() {
    for variant in ["hept", "berserk", "hneftafl"] {
        let (desk, mut random) = (Desk::new(), fastrand::Rng::with_seed(7));
        let arguments = ["play", "--format", "json", "--variant", variant, "--first", "white", "-o", "game.agn"];
        let mut child = desk.command(&arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        let mut ask = |line: &str| -> Value {
            writeln!(input, "{line}").unwrap();
            serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
        };
        let mut state = ask("nonsense");
        assert_eq!([&state["accepted"], &state["finding"]["code"]], [&json!(false), &json!("syntax")]);
        for _ in 0..60 {
            let Some(mv) = random.choice(state["legal_moves"].as_array().unwrap()).cloned() else { break };
            state = ask(mv.as_str().unwrap());
            assert_eq!([&state["accepted"], &state["move"]], [&json!(true), &mv]);
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let saved = &desk.run("check --format json --require captures game.agn").exits(0).json()[0];
        ["plies", "position", "outcome"].iter().for_each(|key| assert_eq!(saved[key], state[key]));
    }
}

#[test]
fn a_finished_game_is_saved_with_its_result() {
    let desk = Desk::new();
    let answers = desk
        .pipe("play --format json --variant brandubh -o game.agn", "d1-e1\nd3-b3\nd2-f2\nd4-d1\nd7-c7\nd1-a1\nresign\n")
        .exits(0)
        .json();
    assert_eq!(
        [&answers[5]["outcome"]["reason"], &answers[5]["turn"], &answers[5]["legal_moves"]],
        [&json!("king-escaped"), &json!(null), &json!([])]
    );
    assert_eq!(answers[6]["finding"]["code"], "game-over");
    assert_eq!(outline("", desk.read("game.agn")), "6 white");
}

#[test]
fn new_begins_another_game_from_any_position() {
    let desk = Desk::new();
    let lines = "d1-e1\nresign\nnew\nNEW /2K4/7/7/7/7/7/3t3/ white\nc1-a1\nnew /7/\nnew 3a3/7/7/3k3/7/7/1d5 a\nundo\n";
    let answers = desk.pipe("play --format json --variant brandubh", lines).exits(0).json();
    let accepted: Vec<bool> = answers.iter().map(|answer| answer["accepted"] == true).collect();
    assert_eq!(accepted, [true, true, true, true, true, false, true, false]);
    assert_eq!(
        [&answers[2]["plies"], &answers[2]["turn"], &answers[2]["result"]],
        [&json!(0), &json!("black"), &json!(null)]
    );
    assert_eq!([&answers[4]["result"], &answers[5]["result"]], ["white", "white"]);
    assert_eq!(answers[6]["position"], "/1T5/7/7/3K3/7/7/3t3/");

    let hept = desk.pipe("play --format json --variant hept", "moves\na7\nnew\n").json();
    assert_eq!(hept[0], hept[2]);
    desk.pipe("play --variant brandubh -o game.agn", "d1-e1\nnew\n").exits(0).says("holds no other");
    assert_eq!(outline("", desk.read("game.agn")), "1");
}

#[test]
fn a_new_game_takes_the_config_of_the_folder_that_it_is_saved_in() {
    let desk = Desk::new();
    desk.write("club/arbitre.toml", "variant = \"hept\"").pipe("play -o club/game.agn", "a3\n").exits(0);
    assert!(desk.read("club/game.agn").contains("1. a3"));
}
