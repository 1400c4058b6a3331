//! Seeded properties: each format gives back all that it can hold.

use serde_json::Value;

use crate::common::Desk;
use crate::random_records::random_records;

/// The values of some keys of each game's verdict.
fn verdicts(desk: &Desk, input: &str, keys: &[&str]) -> Vec<Vec<Value>> {
    let games = desk.run(&format!("replay --format json {input}")).exits(0).json();
    games.iter().map(|game| keys.iter().map(|key| game[key].clone()).collect()).collect()
}

#[test]
fn agn_and_otg_keep_everything() {
    let desk = Desk::new();
    desk.write(
        "games.agn",
        random_records(&["hneftafl", "copenhagen", "berserk", "ashton", "brandubh", "alea-evangelii"], 60, 1),
    );
    let canonical = desk.run("convert games.agn --to agn").exits(0).says(" (").says("très bien").out;
    assert!(desk.pipe("convert - --to agn", &canonical).exits(0).out == canonical);
    desk.run("convert games.agn --to otg -o otg/").exits(0);
    let sorted_tags = |text: &str| {
        let (mut tags, rest): (Vec<&str>, Vec<&str>) = text.lines().partition(|line| line.starts_with('['));
        tags.sort_unstable();
        [tags, rest].concat().join("\n")
    };
    assert!(sorted_tags(&desk.run("convert otg --to agn").exits(0).out) == sorted_tags(&canonical));
}

#[test]
fn a_changed_variant_comes_back_from_otg_as_its_name_and_the_changes() {
    let through_otg = |tags: &str| {
        let otg = Desk::new().pipe("convert - --to otg", format!("{tags}\n*")).exits(0).out;
        Desk::new().pipe("convert - --to agn", otg).exits(0)
    };
    for rules in ["brandubh ks:s", "brandubh ks:s beside:n", "brandubh beside:y", "tablut beside:n", "tablut ka:n ks:w"]
    {
        let tag = format!("[Rules \"{rules}\"]");
        through_otg(&tag).says(&tag);
    }
    let white_starts = "[Variant \"brandubh\"]\n[First \"white\"]";
    through_otg(white_starts).says(white_starts);
    through_otg("[Rules \"brandubh dim:5 start:/1t3/5/2K2/5/5/\"]").says("[Rules \"dim:5 name:brandubh ");
}

#[test]
fn a_chain_of_formats_keeps_every_move_capture_and_result() {
    let desk = Desk::new();
    desk.write("games.agn", random_records(&["copenhagen"], 60, 2));
    let steps = [
        "games.agn --to csv -o a.csv",
        "a.csv --to agn -o b.agn",
        "b.agn --to otg -o c/",
        "c --to archive-json -o d/",
        "d --to csv -o e.csv",
        "e.csv --to list -o f.txt",
    ];
    steps.iter().for_each(|step| _ = desk.run(&format!("convert --variant copenhagen {step}")).exits(0));
    assert!(desk.read("a.csv") == desk.read("e.csv"));
    let keys = ["moves", "result", "outcome", "position"];
    assert!(verdicts(&desk, "f.txt --variant copenhagen", &keys) == verdicts(&desk, "games.agn", &keys));
}

#[test]
fn the_archives_json_keeps_rules_and_names_and_pgn_keeps_moves() {
    let desk = Desk::new();
    desk.write("archive.agn", random_records(&["brandubh", "tablut-w", "historical-13"], 30, 3));
    desk.run("convert archive.agn --to archive-json -o games.json").exits(0);
    let bare = |input: &str| desk.run(&format!("convert {input} --to agn --strip comments,variations")).exits(0).out;
    assert!(bare("games.json") == bare("archive.agn"));

    desk.write("site.agn", random_records(&["copenhagen", "copenhagen-7", "copenhagen-13"], 30, 4));
    desk.run("convert site.agn --to pgn -o games.pgn").exits(0);
    assert!(verdicts(&desk, "games.pgn", &["variant", "moves"]) == verdicts(&desk, "site.agn", &["variant", "moves"]));
}

#[test]
fn fmt_is_idempotent_and_changes_no_game() {
    let desk = Desk::new();
    desk.write("games.agn", random_records(&["hneftafl", "berserk"], 60, 5));
    let before = desk.run("convert games.agn --to agn").exits(0).out;
    desk.run("fmt games.agn").exits(0).says("1 file rewritten");
    desk.run("fmt --check games.agn").exits(0);
    assert!(desk.run("convert games.agn --to agn").out == before);
}
