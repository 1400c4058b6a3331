//! Moves on the board, as changes to the text.

use serde_json::json;

use super::serve;
use crate::common::{BLOCKED, BRANDUBH, Desk, ESCAPE, HEPT, outline, project};

#[test]
fn a_move_is_added_and_taken_back_with_all_else_as_it_was_typed() {
    let server = serve(&Desk::new(), &[]);
    for (before, mv, after) in [
        ("Noirs : Nord\n1) f1 à f3", "g5-g3", "Noirs : Nord\n1) f1 à f3 g5-g3xf3"),
        ("1. f1-f3 g5-g3 prend f3\n", "d1-d3", "1. f1-f3 g5-g3 prend f3\n2. d1-d3\n"),
        ("1. f1-f3 {bold}\n*\n\n1. d1-d2 *", "g5-g4", "1. f1-f3 {bold} g5-g4\n*\n\n1. d1-d2 *"),
        ("f1-f3 *\n\n1. d1-d2 *", "g5-g4", "f1-f3 g5-g4 *\n\n1. d1-d2 *"),
        ("1. f1-f3 # bold", "g5-g4", "1. f1-f3 # bold\n1... g5-g4"),
        ("[Variant \"hept\"]\n", "b3@", "[Variant \"hept\"]\n1. b3@\n"),
        ("Partie de hept\n1. a7 b7", "a7<>b7", "Partie de hept\n1. a7 b7\n2. a7<>b7"),
    ] {
        assert_eq!(server.changed(before, json!({ "play": mv })), after);
        assert_eq!(server.changed(after, json!("takeBack")), before);
    }
    assert_eq!(server.changed("1. f1-f3 g5-g3 prend f3\n", json!("takeBack")), "1. f1-f3\n");
    assert_eq!(server.changed("1. f1-f3 g5-g4 {why?}", json!("takeBack")), "1. f1-f3 {why?}");
}

#[test]
fn a_move_is_not_written_into_a_remark() {
    let text = serve(&Desk::new(), &[]).changed("1. f1-f3 ; bien joué", json!({ "play": "g5-g4" }));
    assert_eq!(text, "1. f1-f3 ; bien joué\n1... g5-g4");
}

#[test]
fn a_game_that_claims_no_capture_is_given_none() {
    let server = serve(&Desk::new(), &[]);
    let text = format!("{BRANDUBH}1. f4-f1 e4-e1 2. b4-b2");
    assert_eq!(server.changed(&text, json!({ "play": "c4-c1" })), format!("{text} c4-c1"));
}

#[test]
fn what_cannot_be_played_or_written_leaves_the_text_alone() {
    let server = serve(&Desk::new(), &[]);
    server.act(BRANDUBH, json!({ "play": "d1-d3" })).refuses("d1-d3 ends on d3");
    server.act(BLOCKED, json!({ "play": "d7-c7" })).refuses("First mend");
    server.act(&format!("{BRANDUBH}{ESCAPE}"), json!("reply")).refuses("the game is over");
    server.act("", json!("takeBack")).refuses("no move to take back");
    // The words that give the result also name the players.
    server.act("North (black) beat South (white)\nf1-f3", json!("takeBack")).refuses("Type it yourself");
    let otg = Desk::new().pipe("convert - --to otg", format!("{BRANDUBH}d1-e1")).exits(0).out;
    server.act(&otg, json!({ "play": "d3-b3" })).refuses("Tidy up");
    assert_eq!(outline("", server.changed(&server.changed(&otg, json!("tidy")), json!({ "play": "d3-b3" }))), "2");
}

#[test]
fn a_result_is_written_and_taken_back() {
    let server = serve(&Desk::new(), &[]);
    let endings = server.check("1. f1-f3 *")["play"]["endings"].take();
    let ended = [0, 1, 2].map(|ending| server.changed("1. f1-f3 *", json!({ "end": endings[ending][1] })));
    assert_eq!(ended.each_ref().map(|text| outline("", text)), ["1 white", "1 black", "1 draw"]);
    for text in ended.iter().map(String::as_str).chain(["1. f1-f3\nLes blancs abandonnent"]) {
        assert_eq!(server.changed(text, json!("takeBack")), "1. f1-f3");
    }
    let tidy = server.changed(&format!("{BRANDUBH}{ESCAPE}"), json!("tidy"));
    assert!(tidy.contains("[Result \"white\"]"));
    assert_eq!(outline("", server.changed(&tidy, json!("takeBack"))), "5");
}

#[test]
fn before_the_lots_either_side_may_start() {
    let server = serve(&Desk::new(), &[]);
    let count = |text: &str| server.check(text)["play"]["moves"].as_array().unwrap().len();
    assert_eq!(count(""), count("[First \"black\"]") + count("[First \"white\"]"));
    assert_eq!(server.check(&server.changed("", json!({ "play": "g5-g3" })))["play"]["turn"], "black");
    for text in ["", "Noirs : Nord\nBlancs : Sud\n"] {
        let drawn = server.act(text, json!("drawLots")).json();
        let checked = server.check(drawn["text"].as_str().unwrap());
        assert_eq!(drawn["note"], format!("The lots are drawn: {} starts.", checked["facts"][2][1].as_str().unwrap()));
        assert_eq!(checked["play"]["mayDrawLots"], false);
    }
}

#[test]
fn whole_games_can_be_recorded_move_by_move() {
    let (desk, server) = (Desk::new(), serve(&Desk::new(), &[]));
    for name in ["berserk", "hept-two-at-once", "hept-draw", "copenhagen-shieldwall"] {
        let original = std::fs::read_to_string(project().join(format!("corpus/valid/{name}.agn"))).unwrap();
        let list = server.check(&original)["game"]["line"]["moves"].take();
        let is_of_setup = |line: &&str| ["[Variant", "[Position", "[First"].iter().any(|tag| line.starts_with(tag));
        let mut text = original
            .lines()
            .take_while(|line| !line.starts_with("1."))
            .filter(is_of_setup)
            .collect::<Vec<_>>()
            .join("\n");
        for mv in list.as_str().unwrap().split_whitespace() {
            text = server.changed(&text, json!({ "play": mv }));
        }
        let [recorded, original] =
            [&text, &original].map(|text| desk.pipe("check --format json -", text).json().remove(0));
        assert_eq!((&recorded["plies"], &recorded["outcome"]), (&original["plies"], &original["outcome"]), "{name}");
        assert_eq!(recorded["findings"], json!([]), "{name}");
    }
}

#[test]
fn the_solver_hints_at_a_win_and_plays_it() {
    let server = serve(&Desk::new(), &[]);
    let text = format!("{HEPT}[Position \"b.....bb......b...... 1 0\"]\n");
    let tafl = format!("{BRANDUBH}{}", ESCAPE.strip_suffix(" d1-a1").unwrap());
    let hint = server.ask(json!({ "ask": "hint", "draft": { "text": tafl } })).json();
    assert!(hint["move"] == "d1-a1" && hint["words"].as_str().unwrap().starts_with("White wins in 1"), "{hint}");
    assert_eq!(server.changed(&tafl, json!("reply")), format!("{BRANDUBH}{ESCAPE}"));
    assert!(outline("", server.changed(&text, json!("reply"))).starts_with('1'));
}

#[test]
fn what_is_taken_back_leaves_nothing_on_the_line_above() {
    let (server, game) = (serve(&Desk::new(), &[]), "Noirs : Nord\nBlancs : Sud\n1. f1-f3 g5-g4");
    for (result, left) in [("Sud gagne !", ""), ("White wins!!", ""), ("Result: White wins (time)", "\n (time)")] {
        assert_eq!(server.changed(&format!("{game}\n{result}\n"), json!("takeBack")), format!("{game}{left}\n"));
    }
    let turns = "Hept\nNord: places a1\nSud: places a2";
    assert_eq!(server.changed(&format!("{turns}\nNord: moves a1 to a3\n"), json!("takeBack")), format!("{turns}\n"));
}

#[test]
fn picking_the_rules_that_a_game_has_changes_nothing() {
    let text = "Hept\nWhite always starts\n1. a1 a2\nblack\n\nGame 2\n1. a3 a4\nresigns\n";
    let ask = json!({ "ask": "act", "draft": { "text": text, "game": 1 }, "action": { "rules": "hept" } });
    assert_eq!(serve(&Desk::new(), &[]).ask(ask).json()["text"], text);
}
