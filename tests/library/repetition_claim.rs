//! Black's claim of a win by repetition, in Copenhagen.

use arbitre::{Code, GameResult, Move, Reason, Record, Referee, Settings, Side, Undone, Verdict};

use crate::diagram::words;
use crate::judging::{codes, judge};

const TO_AND_FRO: &str = "h1-h3 g5-g2 h3-h1 g2-g5 h1-h3 g5-g2 h3-h1 g2-g5";
/// White shuffles, while Black never repeats himself.
const FORT: &str = "h1-h2 e5-e4 h2-i2 e4-e5 i2-j2 e5-e4 j2-j3 e4-e5";

fn claimed(variant: &str, termination: &str, moves: &str) -> Verdict {
    judge(&format!("[Variant \"{variant}\"]\n[Termination \"{termination}\"]\n{moves}"))
}

#[test]
fn a_true_claim_wins_for_black() {
    for (termination, moves) in [("repetition", TO_AND_FRO), ("Perpetual repetition", FORT)] {
        let verdict = claimed("copenhagen", termination, moves);
        assert!(verdict.is_valid(), "{moves}");
        assert_eq!(verdict.result, Some(GameResult::Win(Side::Black)));
        assert_eq!(verdict.outcome.unwrap().reason, Reason::Repetition);
    }
}

#[test]
fn a_claim_is_tested_on_the_last_position_only() {
    for moves in ["h1-h3 g5-g2", &format!("{FORT} j3-i3"), &format!("{FORT} j3-i3 e5-c5")] {
        assert_eq!(codes(&claimed("copenhagen", "perpetual repetition", moves)), "wrong-result", "{moves}");
    }
}

#[test]
fn a_claim_is_blacks_alone_and_only_where_the_rules_have_one() {
    assert_eq!(codes(&claimed("copenhagen", "repetition", &format!("{FORT} white"))), "wrong-result");
    assert_eq!(codes(&claimed("copenhagen", "repetition", &format!("{FORT} draw"))), "wrong-result");
    assert_eq!(codes(&claimed("fetlar", "repetition", FORT)), "wrong-result");
    assert_eq!(codes(&claimed("copenhagen claim:n", "repetition", FORT)), "wrong-result");
    assert_eq!(codes(&claimed("fetlar claim:y", "repetition", FORT)), "");
}

#[test]
fn a_repetition_ends_no_game_unasked() {
    let verdict = judge(&format!("[Variant \"copenhagen\"]\n{FORT} j3-i3 e5-c5 white"));
    assert_eq!((codes(&verdict).as_str(), verdict.outcome), ("", None));
    let claimable = verdict.steps.iter().enumerate().filter(|(_, step)| step.black_may_claim);
    assert_eq!(words(claimable.map(|(index, _)| index + 1)), "8");
}

#[test]
fn the_warning_names_the_earlier_occurrences() {
    let verdict = judge(&format!("[Variant \"copenhagen\"]\nd1-d2 f4-f3 {TO_AND_FRO}"));
    assert_eq!(
        verdict.findings[0].message,
        "g2-g5 repeats a position once too often: it also stood at move 1 and at move 3"
    );
}

#[test]
fn a_live_game_takes_a_claim_and_takes_it_back() {
    let mut live = Referee::new(Settings::default()).go_on(Record::new(&"copenhagen".parse().unwrap())).unwrap();
    for mv in FORT.split(' ') {
        assert_eq!(live.claim_repetition().unwrap_err().code, Code::WrongResult);
        live.play(Move::Tafl(mv.parse().unwrap())).unwrap();
    }
    live.claim_repetition().unwrap();
    let record = live.record();
    assert_eq!([record.tag("Result"), record.tag("Termination")], [Some("black"), Some("repetition")]);
    assert_eq!(live.undo(), Some(Undone::Result));
    assert_eq!(
        (live.turn(), live.verdict().outcome, live.record().tag("Termination")),
        (Some(Side::Black), None, None)
    );
}
