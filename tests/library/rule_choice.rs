//! Which rules, which position and which first player a record gets.

use arbitre::{RuleSet, Settings, Side, Verdict};

use crate::diagram::words;
use crate::judging::{brandubh, codes, findings, judge, judge_all, judge_with, settings};

fn name(verdict: &Verdict) -> &str {
    verdict.rules().map_or("none", RuleSet::name)
}

#[test]
fn tags_beat_the_settings_unless_those_are_forced() {
    let tablut = |force| settings(|it| (it.rules, it.force_rules) = ("tablut".parse().unwrap(), force));
    assert_eq!(name(&judge("f1-f3")), "hneftafl");
    assert_eq!(name(&judge_with("f1-f3", tablut(false))), "tablut");
    assert_eq!(name(&judge_with(&brandubh("f1-f3"), tablut(false))), "brandubh");
    assert_eq!(name(&judge_with(&brandubh("f1-f3"), tablut(true))), "tablut");
    assert_eq!(codes(&judge_with("[Variant \"hept\"]\nf1-f3", tablut(true))), "");
}

#[test]
fn a_rules_tag_changes_the_variant_or_replaces_it() {
    assert_eq!(name(&judge(&brandubh("[Rules \"ks:s\"]\n*"))), "brandubh ks:s");
    assert_eq!(name(&judge(&brandubh("[Rules \"tablut ks:s\"]\n*"))), "tablut ks:s");
    assert_eq!(name(&judge("[Variant \"ours\"]\n[Rules \"dim:5 start:/1t3/5/2K2/5/5/\"]\n*")), "custom");
}

#[test]
fn a_rules_tag_may_have_4096_bytes() {
    let of_length = |bytes| codes(&judge(&format!("[Rules \"{:a<bytes$}\"]\n*", "hneftafl name:")));
    assert_eq!([4096, 4097, 5000].map(of_length), ["", "too-large", "too-large"]);
}

#[test]
fn a_game_without_rules_keeps_those_of_the_game_before() {
    let text = brandubh("d1-e1 *\nd1-c1 *\n[Variant \"hept\"]\na1 *\na2 *\n[Variant \"Brandubh\"]\nd1-e1 *");
    assert_eq!(words(judge_all(&text, Settings::default()).iter().map(name)), "brandubh brandubh hept hept brandubh");
}

#[test]
fn a_referee_tells_apart_more_rule_sets_than_it_keeps() {
    let names = Vec::from_iter((2..140).chain([2, 139]).map(|count| format!("brandubh repeats:{count}")));
    let text = String::from_iter(names.iter().map(|name| format!("[Rules \"{name}\"]\n*\n")));
    assert_eq!(Vec::from_iter(judge_all(&text, Settings::default()).iter().map(name)), names);
}

#[test]
fn rules_that_cannot_be_used_are_the_only_finding() {
    for (tags, code) in [
        ("[Variant \"chess\"]", "unknown-variant"),
        ("[Variant \"chess\"]\n[Rules \"ks:s\"]", "unknown-variant"),
        ("[Rules \"ks:s\"]", "bad-rules"),
        ("[Rules \"dim:21\"]", "too-large"),
        (&format!("[Rules \"dim:19 start:{}\"]", "/21".repeat(21)), "too-large"),
    ] {
        let verdict = judge(&format!("{tags}\n1. e4 Nf6"));
        assert_eq!((codes(&verdict).as_str(), name(&verdict)), (code, "none"), "{tags}");
    }
}

#[test]
fn a_board_tag_must_name_the_board_in_use() {
    assert_eq!(judge("[Board \"Star\"]\na1 a2").plies, 2);
    let finding = "error[bad-rules]: the game is on the board `grid`, but the board in use is `star`";
    assert_eq!(findings(&judge("[Variant \"hept\"]\n[Board \"grid\"]\na1")), finding);
    assert_eq!(codes(&judge(&brandubh("[Board \"oak\"]\nd1-e1"))), "");
}

#[test]
fn under_lots_the_owner_of_the_first_piece_moved_starts() {
    assert_eq!(judge("f1-f3").steps[0].side, Side::Black);
    assert_eq!(judge("d5-d2").steps[0].side, Side::White);
    assert_eq!(judge("[Position \"/5T3/9/9/9/4K4/9/9/9/1t7/\"]\nf1-f3").steps[0].side, Side::White);
    assert_eq!(codes(&judge("[First \"black\"]\nd5-d2")), "wrong-side");
}

#[test]
fn a_first_tag_beats_the_variant() {
    assert_eq!(codes(&judge(&brandubh("d3-b3"))), "wrong-side");
    assert_eq!(codes(&judge(&brandubh("[First \"White\"]\nd3-b3"))), "");
    let finding = "error[syntax]: `red` is not a side: the First tag takes black or white";
    assert_eq!(findings(&judge(&brandubh("[First \"red\"]\nd3-b3"))), finding);
}

#[test]
fn a_position_tag_must_be_playable() {
    let told = |position: &str| codes(&judge(&brandubh(&format!("[Position \"{position}\"]\nd1-e1"))));
    assert_eq!(told("/3t3/7/"), "bad-position");
    assert_eq!(told("/t2t3/7/7/3K3/7/7/7/"), "bad-position");
    assert_eq!(told(&"/21".repeat(21)), "too-large");
    assert_eq!(told("/K2t3/7/7/7/7/7/7/"), "game-over");
}
