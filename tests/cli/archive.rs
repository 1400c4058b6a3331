//! Unknown rules, unrecorded steps and the claim of a repetition, as the commands show them.

use serde_json::json;

use crate::common::Desk;

/// Played on 5×5, which no built-in variant has.
const HOUSE_GAMES: &str = "c1-a1 c4-b4 a3-a4 c3-c4 e3-e4 c4-d4 a1-b1 d4-d5 white\n\n\
                           a3-a2 c2-d2 c5-b5 c3-c2 e3-e2 c2-b2 b5-a5 b2-b1 white\n";
/// Tyr 9×9. The last move shows that Black's piece went on from c6 to d6.
const TYR: &str = r#"{"AageGameTypeKey": 154, "WhoWon": "Ongoing",
    "Moves": ["a4-c4", "d6-d7", "d9-d8", "g5-h5", "a6-c6xc5", "h5-h4", "d6-d7"]}"#;
const FORT: &str = "h1-h2 e5-e4 h2-i2 e4-e5 i2-j2 e5-e4 j2-j3 e4-e5";

#[test]
fn games_that_nothing_fits_get_inferred_rules_that_check_accepts() {
    let desk = Desk::new();
    desk.write("house.agn", HOUSE_GAMES);
    desk.run("identify house.agn").exits(1).says("`arbitre identify --infer` works the rules out");
    desk.run("identify --infer house.agn").exits(0).says("These rules fit 2 of 2 games.").says("reaches the edge");
    let found = &desk.run("identify --infer --format json house.agn").exits(0).json()[0];
    assert_eq!(Vec::from_iter(found.as_object().unwrap().keys()).len(), 4);
    assert_eq!([&found["games"], &found["fit"]], [2, 2]);
    assert!(found["undecided"].as_array().unwrap().contains(&json!("surf")));
    let mut check = desk.command(&["check", "house.agn", "--rules", found["rules"].as_str().unwrap()]);
    crate::common::run(&mut check, b"").exits(0);
}

#[test]
fn inference_needs_tafl_moves() {
    Desk::new().pipe("identify --infer -", "[Variant \"hept\"]\na1 b1@ *").exits(2).says("no game has a tafl move");
}

#[test]
fn worked_out_steps_are_marked_and_stay_out_of_the_archives_own_format() {
    let desk = Desk::new();
    desk.write("game.json", TYR);
    desk.run("replay game.json").exits(0).says("worked out, not recorded");
    let moves = desk.run("replay --format json game.json").json()[0]["moves"].clone();
    assert_eq!(moves.as_array().unwrap().iter().filter(|step| step["worked_out"] == true).count(), 1);
    let agn = desk.run("convert --to agn game.json").exits(0).says("{worked out, not recorded}").out;
    assert_eq!(desk.pipe("replay --format json -", &agn).exits(0).json()[0]["moves"], moves);
    let written: serde_json::Value = serde_json::from_str(TYR).unwrap();
    assert_eq!(desk.pipe("convert --to archive-json -", &agn).json()[0]["Moves"], written["Moves"]);
}

#[test]
fn replay_says_when_black_may_claim_and_stats_counts_such_wins() {
    let game = format!("[Variant \"copenhagen\"]\n{FORT}");
    Desk::new().pipe("replay -", &game).exits(0).says("e4-e5    Black may claim a repetition");
    let games = format!("{game} black\n\n[Termination \"repetition\"]\n{game} black\n\n{game} draw\n");
    let stats = &Desk::new().pipe("stats --format json -", games).exits(0).json()[0];
    assert_eq!(stats["variants"][0]["endings"], json!({"repetition": 2, "stated-result": 1}));
}

#[test]
fn play_takes_a_claim_only_where_it_holds_and_saves_it() {
    let desk = Desk::new();
    let typed = format!("claim\n{}\nclaim\n", FORT.replace(' ', "\n"));
    let ran = desk.pipe("play --variant copenhagen -o game.agn", typed);
    ran.says("the last position allows none").says("Black may `claim`").says("Black wins: the position is repeated");
    assert_eq!(desk.run("check --format json game.agn").exits(0).json()[0]["outcome"]["reason"], "repetition");
}
