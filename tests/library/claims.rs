//! Claimed captures and alignments.

use crate::judging::{brandubh, codes, findings, judge, judge_with, settings};

/// Black's c1-c5 takes b5 and d5; after a move by the king, g2-f2 takes e2.
const BOARD: &str = "[Position \"/2t4/3tT1t/7/7/tT1Tt2/7/1K5/\"]\n";
const FOUR_ON_L1: &str = "[Variant \"hept\"]\na7 a3 b7 a4 c1 a5 b1 c4";

fn findings_of(moves: &str) -> String {
    findings(&judge(&brandubh(&format!("{BOARD}{moves}"))))
}

#[test]
fn true_claims_are_a_set_and_may_all_be_left_out() {
    for moves in ["c1-c5xb5xd5", "c1-c5xd5/b5", "c1-c5xb5xb5xd5", "c1xc5", "c1-c5x", "c1-c5 b7-c7 g2-f2"] {
        assert_eq!(findings_of(moves), "", "{moves}");
    }
}

#[test]
fn a_false_claim_is_told_what_happened() {
    for (moves, message) in [
        ("c1-c5xb5xe2xe3", "c1-c5 claims a capture on e2 and e3, but captures only b5 and d5"),
        ("c1-c4xb5", "c1-c4 claims a capture on b5, but captures nothing"),
        ("c1xc4", "c1-c4 claims a capture, but captures nothing"),
    ] {
        assert_eq!(findings_of(moves), format!("error[false-capture]: {message}"));
    }
}

#[test]
fn a_false_claim_does_not_end_the_replay() {
    let verdict = judge(&brandubh(&format!("{BOARD}c1-c5xe2 b7-c7 g2-f2xe2")));
    assert_eq!(
        (codes(&verdict).as_str(), verdict.plies, verdict.captures, verdict.is_valid()),
        ("false-capture", 3, 3, false)
    );
}

#[test]
fn an_unclaimed_capture_is_a_warning_once_any_is_claimed() {
    let missing =
        |squares| format!("warning[missing-capture]: c1-c5 captures {squares}, which the record does not claim");
    assert_eq!(findings_of("c1-c5xb5"), missing("d5"));
    assert_eq!(findings_of("c1-c5 b7-c7 g2-f2xe2"), missing("b5 and d5"));
    assert!(judge(&brandubh(&format!("{BOARD}c1-c5xb5"))).is_valid());
}

#[test]
fn required_captures_must_be_claimed_but_for_the_king() {
    let strict = |text: &str| judge_with(text, settings(|it| it.require_captures = true));
    let finding = "error[missing-capture]: c1-c5 captures b5 and d5, which the record does not claim";
    assert_eq!(findings(&strict(&brandubh(&format!("{BOARD}c1-c5")))), finding);
    for moves in ["c1-c2", "c1-c2xb2"] {
        let verdict = strict(&brandubh(&format!("[Position \"/2t4/tK5/7/7/7/7/7/\"]\n{moves}")));
        assert_eq!((codes(&verdict).as_str(), verdict.captures), ("", 1));
    }
    let finding = "error[missing-alignment]: a2 aligns L1, which the record does not claim";
    assert_eq!(findings(&strict(&format!("{FOUR_ON_L1} a2"))), finding);
}

#[test]
fn a_false_alignment_is_told_what_happened() {
    for (mv, message) in [
        ("a2xL2", "a2 claims an alignment on L2, but aligns only L1"),
        ("a1xL9", "a1 claims an alignment on L9, but aligns nothing"),
    ] {
        let verdict = judge(&format!("{FOUR_ON_L1} {mv}"));
        assert_eq!((findings(&verdict), verdict.captures), (format!("error[false-alignment]: {message}"), 0));
    }
}
