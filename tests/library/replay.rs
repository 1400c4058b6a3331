//! Main lines and variations, and where their findings are.

use arbitre::{Code, Format, Reader, Referee, Settings, Side};

use crate::diagram::words;
use crate::judging::{ESCAPE, brandubh, codes, findings, judge, judge_all, settings};

const ROUND: &str = "d1-e1 d3-b3 e1-d1 b3-d3";

/// Each finding's code and move, with `v` after a move in a variation.
fn places(text: &str) -> String {
    let verdict = judge(text);
    words(
        verdict
            .findings
            .iter()
            .map(|it| format!("{}@{}{}", it.code, it.ply.unwrap_or(0), if it.in_variation { "v" } else { "" })),
    )
}

#[test]
fn a_verdict_lists_the_moves_up_to_the_first_illegal_one() {
    let verdict = judge(&brandubh("d1-e1 e4-e2 f4-f2 d4-d7 a1-a1"));
    assert_eq!(findings(&verdict), "error[occupied]: d4-d7 ends on d7, where the black piece already stands");
    assert_eq!((verdict.plies, verdict.captures, verdict.findings[0].ply), (3, 1, Some(4)));
    assert_eq!(verdict.position().unwrap(), "/4t2/3t1t1/3T3/ttTK2t/3T3/3t3/3t3/");
    let steps = words(verdict.steps.iter().map(|step| format!("{} {} {}", step.side, step.mv, step.effects.len())));
    assert_eq!(steps, "Black d1-e1 0 White e4-e2 0 Black f4-f2 1");
}

#[test]
fn a_variation_replaces_the_move_before_it_and_leaves_no_trace() {
    let verdict = judge(&brandubh("d1-e1 e4-e2 d7-c7 (f4-f2 d3-b3) e2-e3"));
    assert_eq!((codes(&verdict).as_str(), verdict.plies, verdict.captures, verdict.steps.len()), ("", 4, 0, 4));
    let verdict = judge(&brandubh(&format!("{} d1-c1 (d1-a1) c7-d7", ESCAPE.strip_suffix(" d1-a1").unwrap())));
    assert_eq!((verdict.plies, verdict.outcome), (7, None));
}

#[test]
fn an_illegal_move_ends_only_its_own_variation() {
    let text = brandubh("d1-e1 d3-b3 (d3-c3 d7-c7 (d7-d3 a1-a1) d5-e6) (d3-e3) d2-f2 b3-c4");
    assert_eq!(places(&text), "blocked@3v not-straight@4v not-straight@4");
}

#[test]
fn a_hept_variation_has_its_own_pegs_and_passes() {
    assert_eq!(places("[Variant \"hept\"]\na1 (pass a1 pass) a2 (a1) pass a3"), "double-pass@3v occupied@2v");
}

#[test]
fn repetition_is_a_warning_once_a_game_where_the_rules_ask_for_one() {
    let moves = [ROUND; 4].join(" ");
    assert_eq!(places(&brandubh(&moves)), "repetition@8");
    assert_eq!(
        findings(&judge(&brandubh(&moves))),
        "warning[repetition]: b3-d3 repeats a position once too often: it also stood at the start and at move 2"
    );
    assert_eq!(places(&format!("[Rules \"brandubh warn:n\"]\n{moves}")), "");
    assert_eq!(places(&format!("[Rules \"brandubh tfr:d\"]\n{moves}")), "game-over@9");
}

#[test]
fn a_variation_remembers_the_main_line_which_then_forgets_it() {
    assert_eq!(places(&brandubh(&format!("{ROUND} d1-c1 ({ROUND})"))), "repetition@8v");
    assert_eq!(places(&brandubh(&format!("d1-e1 ({ROUND}) d3-b3 e1-d1 b3-d3"))), "");
    assert_eq!(places(&brandubh(&format!("{ROUND} d1-e1 (d1-e1 d3-b3) d3-b3 e1-d1 b3-d3"))), "repetition@8");
}

#[test]
fn findings_come_in_the_order_of_the_record() {
    let text = brandubh("[Result \"black\"]\n1. d1-e1xe2 (1. d1-a1) d3-b3 3. d2-f2 d4-d1 4. d7-c7 d1-a1");
    assert_eq!(codes(&judge(&text)), "wrong-result false-capture restricted-square move-number");
}

#[test]
fn a_finding_is_located_by_line_and_character_in_its_file() {
    let text = brandubh("1. d1-e1 black\n\n[Black \"Åsa\"]\n1. d1-e1\n{déjà vu} d3-e2\n");
    let mut referee = Referee::new(Settings::default());
    let game = Reader::with_format(text.as_bytes(), referee.settings(), Format::Agn).nth(1).unwrap().unwrap();
    let place = game.locate(&referee.judge(game.record()).findings[0]);
    assert_eq!((game.number(), place.line, place.column), (2, 6, 11));
    assert_eq!((game.record().tag("black"), game.record().moves().len()), (Some("Åsa"), 2));
}

#[test]
fn one_referee_starts_each_game_afresh() {
    let text = brandubh(&format!("{ROUND} d1-a1 *\n")).repeat(3) + &"[Variant \"hept\"]\na1 pass *\n".repeat(2);
    let verdicts = judge_all(&text, Settings::default());
    assert_eq!(words(verdicts.iter().map(|verdict| verdict.plies)), "4 4 4 2 2");
    assert_eq!(words(verdicts.iter().map(codes)).trim(), ["restricted-square"; 3].join(" "));
}

#[test]
fn a_record_of_one_game_is_refused_by_a_referee_of_the_other() {
    let mixed = |text: &str, read_as: &str, judged_as: &str| {
        let [reading, judging] = [read_as, judged_as].map(|name| settings(|it| it.rules = name.parse().unwrap()));
        let game = Reader::new(text.as_bytes(), &reading).next().unwrap().unwrap();
        Referee::new(judging).judge(game.record()).findings[0].message.clone()
    };
    assert_eq!(mixed("1. a1 a2", "hept", "tablut"), "a1 is a Hept move, but this is a tafl game");
    assert_eq!(mixed("1. d1-d2", "tablut", "hept"), "d1-d2 is a tafl move, but this is a Hept game");
}

#[test]
fn a_berserk_run_is_several_moves_of_one_side() {
    let verdict = judge("[Rules \"brandubh ber:c\"]\n[Position \"/7/tT5/7/7/tT3K1/7/2t4/\"]\nc7-c5 c5-c2 f5-f6");
    assert_eq!(Vec::from_iter(verdict.steps.iter().map(|step| step.side)), [Side::Black, Side::Black, Side::White]);
}

#[test]
fn a_game_past_a_limit_is_not_replayed() {
    let verdict = judge(&brandubh(&format!("d1-a1 {}{}", "(d1-e1 ".repeat(65), ")".repeat(65))));
    assert_eq!((codes(&verdict).as_str(), verdict.rules().unwrap().name()), ("too-large", "brandubh"));
}

#[test]
fn a_game_lists_a_thousand_findings_of_one_code_and_is_still_judged() {
    let rounds = "f1-f2x (f1-g2) d5-d4 f2-f1 d4-d5\n".repeat(1001);
    let numbers: String = (0..1002).map(|row| format!("{}. {} ", 4 * row + 1, ROUND)).collect();
    for (text, code, last) in [
        (rounds.clone(), Code::FalseCapture, 3997),
        (rounds, Code::NotStraight, 3997),
        (brandubh(&numbers), Code::MoveNumber, 0),
    ] {
        let verdict = judge(&format!("{text} a1-a2"));
        let listed = Vec::from_iter(verdict.findings.iter().filter(|finding| finding.code == code));
        assert_eq!((listed.len(), listed[999].ply.unwrap_or(0)), (1000, last), "{code}");
        assert_eq!(verdict.findings.last().unwrap().code, Code::NoPiece);
    }
}
