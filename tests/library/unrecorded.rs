//! What the archive leaves out of a record: the later steps of berserk runs, and which start a game had.

use arbitre::{Reader, Referee, Verdict};

use crate::diagram::words;
use crate::judging::{codes, findings, judge, judge_with, settings};

/// After `d1-d2xc2` the black piece can go on to f2, taking f3, or to d4, taking d5.
const RULES: &str = "dim:7 esc:e cor: cen: ks:w ber:c freerun:y start:/3t3/1tT4/5T1/5t1/T2T3/2Kt3/7/";

fn archive_game(key: u32, moves: &str, winner: &str) -> String {
    let moves = serde_json::json!(moves.split(' ').collect::<Vec<_>>());
    format!(r#"{{"AageGameTypeKey": {key}, "AageGameTypeName": "?", "Moves": {moves}, "WhoWon": "{winner}"}}"#)
}

fn under(rules: &str, text: &str) -> Verdict {
    judge_with(text, settings(|it| (it.rules, it.force_rules) = (rules.parse().unwrap(), true)))
}

/// A step that was worked out is in brackets, and `?` says that others would do.
fn told(verdict: &Verdict) -> String {
    words(verdict.steps.iter().map(|step| {
        let doubt = if step.has_alternatives { "?" } else { "" };
        if step.is_worked_out { format!("({}{doubt})", step.mv) } else { format!("{}{doubt}", step.mv) }
    }))
}

#[test]
fn the_steps_are_those_that_make_the_rest_true() {
    for (moves, expected) in [
        ("d1-d2xc2 a5-a4 f2-g2", "d1-d2 (d2-f2) a5-a4 f2-g2"),
        ("d1-d2xc2 a5-a4 d2-e2", "d1-d2 a5-a4 d2-e2"),
        ("d1-d2xc2 a5-a4", "d1-d2? a5-a4"),
        ("d1-d2xc2 c6-c2 b2-b1 c2-d2", "d1-d2 (d2-f2?) c6-c2 b2-b1 c2-d2"),
    ] {
        let verdict = under(RULES, &archive_game(999, moves, "Ongoing"));
        assert_eq!((told(&verdict).as_str(), findings(&verdict).as_str()), (expected, ""));
    }
}

#[test]
fn the_last_turn_may_end_the_game_unseen_unless_the_record_gives_another_reason() {
    let rules = RULES.replace("5T1/5t1/T2T3/2Kt3", "5K1/5t1/T6/7");
    let won = under(&rules, &archive_game(999, "d1-d2xc2", "Black"));
    assert_eq!((told(&won).as_str(), won.outcome.is_some()), ("d1-d2 (d2-f2)", true));
    let resigned = under(&rules, &archive_game(999, "d1-d2xc2 resigned", "Black"));
    assert_eq!((told(&resigned).as_str(), resigned.outcome, resigned.is_valid()), ("d1-d2", None, true));
}

#[test]
fn no_step_excuses_an_error() {
    for (moves, code) in [("d1-d2xc2 a5-a4 g2-g1", "no-piece"), ("d1-d2xc2xf3 a5-a4", "false-capture")] {
        assert_eq!(codes(&under(RULES, &archive_game(999, moves, "Ongoing"))), code, "{moves}");
    }
}

#[test]
fn only_the_archive_may_leave_steps_out() {
    assert_eq!(codes(&under(RULES, "d1-d2xc2 a5-a4 f2-g2")), "no-piece");
    assert_eq!(codes(&under(RULES, "d1-d2xc2 d2-f2xf3 a5-a4 f2-g2")), "");
}

#[test]
fn following_a_record_goes_through_its_unrecorded_steps() {
    let mut referee = Referee::new(settings(|it| (it.rules, it.force_rules) = (RULES.parse().unwrap(), true)));
    let text = archive_game(999, "d1-d2xc2 a5-a4 f2-g2", "Ongoing");
    let game = Reader::new(text.as_bytes(), referee.settings()).next().unwrap().unwrap();
    let mut boards = 0;
    referee.follow(game.record(), |_| boards += 1).unwrap();
    assert_eq!(boards, 5);
    assert_eq!(referee.go_on(game.record().clone()).unwrap().record().moves().len(), 4);
}

#[test]
fn a_search_past_its_budget_says_so() {
    // The piece can take the eighteen white ones along the middle rank in any order.
    let rules = "dim:11 cor: cen: surf:n ber:c freerun:y start:/t10/11/11/1ttttttttt1/1TTTTTTTTT1/t10/1TTTTTTTTT1/1ttttttttt1/11/5K5/11/";
    let verdict = under(rules, &archive_game(999, "a6-b6xb5xb7 f10-g10", "Ongoing"));
    assert!(findings(&verdict).starts_with("error[too-large]: the game has more than 50,000 unrecorded steps"));
}

#[test]
fn a_type_with_two_starts_gets_the_one_that_fits() {
    for (moves, variant) in [("g2-g1", "sea-battle-13-parlett"), ("g1-g2", "sea-battle-13"), ("e1-e2", "sea-battle-13")]
    {
        let verdict = judge(&archive_game(34, moves, "Ongoing"));
        assert_eq!((verdict.rules().unwrap().name(), verdict.is_valid()), (variant, true), "{moves}");
    }
}

#[test]
fn a_type_that_is_not_tafl_says_which_game_it_is() {
    let games = [(146, "Sáhkku"), (147, "Daabloe"), (148, "Hex"), (149, "Cuhkka"), (162, "Daldøs"), (163, "Daldøs")];
    for (key, game) in games.into_iter().chain([(171, "Daldøs")]) {
        let found = findings(&judge(&archive_game(key, "1:2", "Black")));
        assert!(found.starts_with(&format!("error[unknown-variant]: this is not tafl but {game},")), "{found}");
    }
}
