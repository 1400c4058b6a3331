//! The sample games do what their names say.

use std::collections::BTreeSet;
use std::fs;

use arbitre::hept::Moment;
use arbitre::tafl::Variant;
use arbitre::{Code, Effect, Reason, Verdict};

use crate::judging::{codes, corpus_file, corpus_path, findings, judge, judge_all, judge_with, settings};

/// Each file's name without its extension, and its text.
fn files(folder: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(corpus_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(&path).unwrap())).collect()
}

fn sample(name: &str) -> Verdict {
    judge(&corpus_file(&format!("valid/{name}.agn")))
}

#[test]
fn every_code_has_an_invalid_file_that_gives_just_that_code() {
    let mut seen = BTreeSet::new();
    for (name, text) in files("invalid") {
        let verdict = judge_with(&text, settings(|it| it.require_ending = name == "unfinished"));
        assert_eq!(codes(&verdict), name);
        seen.insert(verdict.findings[0].code);
    }
    assert_eq!(Vec::from_iter(seen), Code::ALL);
}

#[test]
fn every_variant_has_a_finished_game_and_no_valid_file_has_a_finding() {
    let mut seen = BTreeSet::new();
    for (name, text) in files("valid") {
        for verdict in judge_all(&text, settings(|it| (it.require_ending, it.require_captures) = (true, true))) {
            assert_eq!(findings(&verdict), "", "{name}");
            seen.insert(verdict.rules().unwrap().name().to_owned());
        }
    }
    assert_eq!(seen, Variant::all().iter().map(Variant::name).chain(["hept"]).map(String::from).collect());
}

#[test]
fn a_stated_variant_has_a_file_of_its_own() {
    for variant in Variant::all().iter().filter(|variant| !variant.is_inferred()) {
        assert_eq!(sample(variant.name()).rules().unwrap().name(), variant.name());
    }
}

#[test]
fn the_copenhagen_samples_show_their_rules() {
    assert_eq!(sample("copenhagen-exit-fort").outcome.unwrap().reason, Reason::ExitFort);
    assert_eq!(sample("copenhagen-encircled").outcome.unwrap().reason, Reason::Encircled);
    let without_shieldwalls = corpus_file("valid/copenhagen-shieldwall.agn").replace("\"copenhagen\"", "\"fetlar\"");
    assert_eq!(judge(&without_shieldwalls).findings[0].code, Code::FalseCapture);
}

#[test]
fn the_hept_samples_show_their_endings() {
    let aligning = |name| sample(name).steps.into_iter().filter(|step| !step.effects.is_empty());
    let counts = |name| Vec::from_iter(aligning(name).map(|step| step.effects.len()));
    assert_eq!((counts("hept-successive"), counts("hept-two-at-once")), (vec![1, 1], vec![2]));
    assert_eq!(sample("hept-draw").outcome.unwrap().reason, Reason::OpposingAlignments);
    let last = aligning("hept-given-away").next_back().unwrap();
    assert!(matches!(last.effects[..], [Effect::Alignment(it)] if it.side != last.side && it.when == Moment::Turn));
}
