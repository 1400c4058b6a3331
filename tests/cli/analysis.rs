//! Repairs, `identify` and `stats`.

use serde_json::{Value, json};

use crate::common::{BRANDUBH, Desk, ESCAPE, HEPT, outline};

fn first_finding(text: &str) -> Value {
    Desk::new().pipe("check --format json -", text).exits(1).json()[0]["findings"][0].clone()
}

#[test]
fn each_kind_of_slip_gets_its_repair_first() {
    let cases = [
        (BRANDUBH, "d1-e1 e4-e3 f4-f2xe2 d3-c3", 2, "e4-e2", "replace"),
        (BRANDUBH, "d1-e1 d3-c3 d2-f2 d4-d1 d7-c7 b3-b2", 2, "d3-b3", "replace"),
        (BRANDUBH, "e1-d1 d3-b3 e1-e2", 1, "d1-e1", "replace"),
        (BRANDUBH, "d1-e1 e4-e2 f4-f2xe3 d3-c3", 3, "f4-f2xe2", "replace"),
        (BRANDUBH, "d1-e1 d3-b3 d3-b3 d2-f2", 3, "d3-b3", "remove"),
        (BRANDUBH, "d1-e1 d3-b3 d1-e1 d3-b3 d2-f2", 3, "d1-e1", "remove"),
        (BRANDUBH, "d1-e1 d2-f2 d3-b3 d4-d1", 2, "d3-b3", "exchange"),
        (BRANDUBH, "d1-e1 d2-f2 b3-b2 d7-c7", 2, "d3-b3", "insert"),
        (HEPT, "a1 a4 b7 a5 c1 a6 b1 c4 a3xL2 c5-b5", 9, "a3@", "replace"),
        (HEPT, "a7 a3 b7 a4 c2 a5 b1 c4 a2xL1 c1", 5, "c1", "replace"),
        ("", "e1-f3 d5-d2 e1-f1", 1, "f1-f3", "replace"),
    ];
    for (tags, moves, ply, mv, change) in cases {
        assert_eq!(
            first_finding(&format!("{tags}{moves}"))["suggestions"][0],
            json!({"ply": ply, "move": mv, "change": change}),
            "{moves}"
        );
    }
}

#[test]
fn a_gap_that_many_moves_would_fill_is_only_pointed_at() {
    let finding = first_finding(&format!("{BRANDUBH}d1-e1 d7-c7"));
    assert_eq!(
        (&finding["suggestions"], &finding["help"][0]),
        (&json!([]), &json!("a move seems to be missing before d7-c7 at move 1"))
    );
}

#[test]
fn a_long_game_gets_its_repair_within_the_budget() {
    let finding = first_finding(&("f1-f2 d5-d4 f2-f1 d4-d5\n".repeat(5000) + "f3-f1"));
    assert_eq!(finding["suggestions"][0]["move"], "f1-f3");
}

#[test]
fn a_finding_says_when_other_rules_fit() {
    assert_eq!(
        first_finding("[Variant \"fetlar\"]\nd1-b1 d3-b3 d2-f2 d4-d1")["help"][0],
        "the game is valid as brandubh; it is refereed here as fetlar"
    );
}

#[test]
fn identify_lists_fits_or_the_nearest() {
    let text = format!("{ESCAPE} *\n1. a7 a3 2. b7@ *\n1. d1-e1 d3-b3 2. d2-f2 d4-d1 3. d7-c6 *\n");
    let games = Desk::new().pipe("identify --format json -", &text).exits(1).json();
    assert_eq!([&games[0]["fits"][0], &games[0]["fits"][1]], ["brandubh", "brandubh-1"]);
    assert_eq!([&games[1]["fits"], &games[2]["fits"]], [&json!(["hept"]), &json!([])]);
    assert_eq!((&games[2]["nearest"]["variant"], &games[2]["nearest"]["ply"]), (&json!("brandubh"), &json!(5)));
    Desk::new()
        .pipe("identify -", &text)
        .says("the nearest is brandubh, which fails at move 3: d7-c6")
        .says("\nbrandubh  ")
        .says("(none)");
}

#[test]
fn auto_referees_each_game_under_its_best_fit_and_says_which() {
    let text = format!("{ESCAPE} *\n1. a7 a3 2. b7@ *\nf1-f3 d5-d2 *\n");
    assert_eq!(outline("--variant auto", &text), "6 white; 3; 2");
    Desk::new().pipe("check --variant auto -", &text).exits(0).says("Refereed as brandubh (1), hept (1), hneftafl (1)");
}

#[test]
fn stats_count_mirror_images_as_one() {
    let named = |black: &str, moves: &str| format!("[Black \"{black}\"]\n[White \"South\"]\n{moves}\n");
    let games = [
        named("North", "f1-f3 g5-g3 black"),
        named("North", "d1-d3 c5-c3 white"),
        named("West", "a4-c4 e3-c3 draw"),
        named("West", "f1-f2 g5-g3 resigns"),
    ];
    let stats = &Desk::new()
        .pipe("stats --format json -", games.concat() + HEPT + "a1 b1@ *\na3 b3@ *\na1 b7@ *")
        .exits(0)
        .json()[0];
    assert_eq!([&stats["games"], &stats["valid"], &stats["plies"], &stats["repeated"]], [7, 7, 14, 3]);
    assert_eq!(stats["results"], json!({"black": 1, "white": 2, "draw": 1, "unknown": 3}));
    assert_eq!(
        stats["players"][0],
        json!({"name": "South", "games": 4, "as_black": 0, "wins": 2, "losses": 1, "draws": 1, "unknown": 0})
    );
    let tafl = &stats["variants"][0];
    assert_eq!([&tafl["openings"][0]["games"], &tafl["captures"], &tafl["endings"]["resigned"]], [3, 3, 1]);
}

#[test]
fn the_interval_is_wilsons() {
    let games = "f1-f3 black\n".repeat(40) + &"f1-f3 white\n".repeat(60) + "f1-f3 *";
    Desk::new().pipe("stats -", games).exits(0).says("40.0% (95% interval 30.9% to 49.8%)");
}

#[test]
fn stats_count_captures_and_alignments_apart() {
    let stats = &Desk::with_corpus()
        .run("stats --format json corpus/valid/brandubh.agn corpus/valid/hept-successive.agn")
        .json()[0]["variants"];
    let counts = [0, 1].map(|index| [&stats[index]["captures"], &stats[index]["alignments"]]);
    assert_eq!(counts, [[3, 0], [0, 2]]);
}
