//! What a match reports, when it stops, and its exit status.

use serde_json::json;

use super::{arena, logged_match, plain_match, tags};
use crate::common::Desk;

const NORTH: &str = "North=uci:sh uci.sh";
const SOUTH: &str = "South=uci:sh uci.sh";
const RANDOM: &str = "North=random";
const QUITTER: &str = "South=uci:sh quitter.sh";

/// With an engine that resigns every game.
fn with_quitter() -> Desk {
    let desk = arena();
    desk.write("quitter.sh", desk.read("uci.sh").replace("bestmove $from$to", "bestmove resign"));
    desk
}

#[test]
fn the_summary_counts_pairs_sides_and_forfeits() {
    let desk = arena();
    desk.write("fault.sh", "echo bestmove a1a2");
    let summary = &logged_match(&desk, &[NORTH, SOUTH], "--games 5 --format json").exits(0).json()[0];
    assert_eq!(summary["sides"], json!({"black": 0, "white": 5, "draw": 0}));
    assert_eq!(summary["terminations"], json!({"illegal-move": 1, "king-escaped": 4}));
    assert_eq!(summary["forfeits"], json!({"North": 1, "South": 0}));
    assert_eq!((&summary["score"], &summary["pairs"]), (&json!(0.4), &json!([0, 0, 2, 0, 0])));
    assert_eq!((&summary["elo"]["difference"], &summary["elo"]["margin"]), (&json!(0.0), &json!(null)));
}

#[test]
fn an_sprt_stops_once_it_is_decided_and_stays_so() {
    let desk = with_quitter();
    let flags = "--random-openings 2 --sprt 0,100 --expect sprt --resume --format json";
    let summary = logged_match(&desk, &[RANDOM, QUITTER], flags).exits(0).json().remove(0);
    assert_eq!(summary["sprt"]["decision"], "passed");
    let (llr, pairs) = (summary["sprt"]["llr"].as_f64().unwrap(), summary["pairs"][4].as_f64().unwrap());
    assert!(llr >= 2.944 && llr / pairs * (pairs - 1.0) < 2.944, "{summary}");
    assert_eq!(logged_match(&desk, &[RANDOM, QUITTER], flags).exits(0).json()[0], summary);
    assert_eq!(tags(&desk, "Round").len() as f64, 2.0 * pairs);

    logged_match(&with_quitter(), &[QUITTER, RANDOM], "--random-openings 2 --sprt -50,50 --expect sprt")
        .exits(1)
        .says("failed");
    logged_match(&with_quitter(), &[RANDOM, QUITTER], "--random-openings 2 --sprt 0,5 --games 2 --expect sprt")
        .exits(1)
        .says("undecided");
}

#[test]
fn an_sprt_on_the_same_pair_again_and_again_shows_nothing() {
    for (engines, gains) in [([NORTH, QUITTER], "0,100"), ([QUITTER, NORTH], "-50,50")] {
        let run = logged_match(&with_quitter(), &engines, &format!("--sprt {gains} --expect sprt --format json"));
        let summary = &run.exits(1).says("most games repeat an earlier one").json()[0];
        assert_eq!(summary["sprt"]["decision"], "undecided");
        assert!(summary["sprt"]["llr"].as_f64().unwrap().abs() >= 2.944, "{summary}");
    }
}

#[test]
fn a_score_below_the_expected_one_is_exit_1() {
    logged_match(&arena(), &[NORTH, SOUTH], "--expect 50%").exits(0);
    logged_match(&arena(), &[NORTH, SOUTH], "--expect 0.55").exits(1).says("North scored 50.0%, not 55.0%");
}

#[test]
fn games_decided_by_faults_fail_what_is_expected_unless_they_are_allowed() {
    let desk = arena();
    desk.write("crasher.sh", desk.read("uci.sh").replace("go) misbehaves", "go) exit"));
    let crashing = |flags| logged_match(&desk, &[NORTH, "South=uci:sh crasher.sh"], &format!("--resume {flags}"));
    crashing("--expect 50%").exits(1).says("faults or timeouts decided 2 games, and --allow-faults is 0");
    crashing("--expect 50% --allow-faults 1").exits(1);
    crashing("--expect 50% --allow-faults 2").exits(0);
    crashing("--sprt 0,100 --expect sprt").exits(1).says("passed: a gain of 100").says("faults or timeouts decided");
    crashing("--sprt 0,100 --expect sprt --allow-faults 1000").exits(0);
}

#[test]
fn terms_that_make_no_sense_are_refused() {
    let cases = [
        ("--expect 55", "as in 55%"),
        ("--expect sprt", "needs --sprt"),
        ("--sprt 5,0", "elo0 below elo1"),
        ("--sprt 0,nan", "elo0 below elo1"),
        ("--sprt 0,5 --alpha 0", "alpha and beta"),
        ("--sprt 0,5 --engine random", "compares two engines"),
        ("--tc 40/60", "as in 10+0.1"),
        ("--tc 0+1", "cannot start empty"),
        ("--tc 1e18", "longer than"),
        ("--margin 18446744073709551615", "longer than"),
        ("--concurrency 0", "1 to 250 games at once"),
        ("--max-plies 100001", "1 to 100,000 moves"),
    ];
    for (flags, cause) in cases {
        plain_match(&Desk::new(), &["random", "random"], flags).exits(2).says(cause);
    }
}

#[test]
fn the_table_is_that_of_standings() {
    let desk = arena();
    let engines = ["North=random", "South=random", "East=random"];
    let flags = "--variant ard-ri --games 80 --max-plies 10 --seed 1 --resume -o games.agn";
    let printed = plain_match(&desk, &engines, flags).exits(0).out;
    assert!(printed.starts_with(&desk.run("standings games.agn").exits(0).out), "{printed}");
    let summary = plain_match(&desk, &engines, &format!("{flags} --format json")).exits(0).json().remove(0);
    assert_eq!(summary["players"], desk.run("standings --format json games.agn").json()[0]["players"]);
    assert_eq!((&summary["games"], &summary["elo"]), (&json!(240), &json!(null)));
}
