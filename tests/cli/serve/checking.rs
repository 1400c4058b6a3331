//! Texts and files in; findings, mendings and rules out.

use std::fs;

use serde_json::{Value, json};

use super::{SLIP, at, serve};
use crate::common::{BLOCKED, BRANDUBH, Desk, ESCAPE, gzip, names, outline, project, tar};

#[test]
fn a_finding_is_placed_as_a_browser_counts_beside_what_was_understood() {
    let checked = serve(&Desk::new(), &[]).check(SLIP);
    assert_eq!(at(SLIP, &checked["findings"][0]["place"]), "d4-e5");
    assert_eq!(checked["games"][0]["marks"], json!([[checked["findings"][0]["place"], "error"]]));
    assert_eq!(at(SLIP, &checked["places"][1][1]), "e4-e1");
    assert_eq!((&checked["game"]["variant"], &checked["verdict"]), (&json!("brandubh"), &json!("1 error")));
    assert_eq!(checked["facts"][0], json!(["Black", "Aurélie 🙂"]));
    assert_eq!(checked["facts"][2], json!(["Starts", "Black"]));
    assert_eq!(checked["play"], Value::Null);
}

#[test]
fn each_request_has_its_browsers_language() {
    let mut server = serve(&Desk::new(), &[]);
    for (language, verdict) in
        [("fr-CA,fr;q=0.9", "1 erreur"), ("de, fr;q=0.8", "1 erreur"), ("en,fr", "1 error"), ("de", "1 error")]
    {
        server.language = language;
        assert_eq!(server.check(BLOCKED)["verdict"], verdict, "{language}");
    }
    server.language = "fr";
    assert!(server.request("GET", "", b"").text().contains("<html lang=\"fr\">"));
    assert_eq!(server.check("Partie de hept\n1. a7")["play"]["words"], "Trait aux clairs.");
    server.act(BLOCKED, json!("takeBack")).refuses("Corrigez d'abord");
}

#[test]
fn the_caret_picks_the_game_and_every_game_is_marked() {
    let (server, text) = (serve(&Desk::new(), &[]), format!("{SLIP}\n{BLOCKED}"));
    let draft = json!({ "text": text, "caret": text.encode_utf16().count() });
    let checked = server.ask(json!({ "ask": "check", "draft": draft, "withAdvice": false })).json();
    assert_eq!(checked["index"], 1);
    assert_eq!([0, 1].map(|game| at(&text, &checked["games"][game]["marks"][0][0])), ["d4-e5", "d7-d3"]);
}

#[test]
fn the_verdicts_are_those_of_check_for_every_file_of_the_corpus() {
    let desk = Desk::with_corpus();
    let server = serve(&desk, &[]);
    for folder in ["valid", "invalid", "formats", "sheets"] {
        for name in names(&desk.path(&format!("corpus/{folder}"))) {
            let path = format!("corpus/{folder}/{name}");
            let read = server.request("POST", &format!("read/{name}"), &fs::read(desk.path(&path)).unwrap()).json();
            let checked = server.check(read["text"].as_str().unwrap());
            let shown = checked["games"].as_array().unwrap().iter().map(|game| game["marks"].as_array().unwrap().len());
            let games = desk.run(&format!("check --format json --variant hneftafl {path}")).json();
            assert!(shown.eq(games.iter().map(|game| game["findings"].as_array().unwrap().len())), "{path}");
        }
    }
}

#[test]
fn a_mending_is_offered_in_words_and_applied_to_its_game_alone() {
    let (server, text) = (serve(&Desk::new(), &[]), format!("{SLIP}\n{BLOCKED}"));
    let finding = &server.check(&text)["findings"][0];
    assert!(finding["mendings"][0].as_str().unwrap().contains("d4-e4") && finding["help"] == json!([]), "{finding}");
    assert_eq!(server.changed(&text, json!({ "mend": 0 })), text.replace("d4-e5", "d4-e4 {chosen: was d4-e5}"));
}

#[test]
fn other_rules_are_suggested_and_written_where_the_text_names_its_own() {
    let server = serve(&Desk::new(), &[]);
    assert_eq!(server.check(ESCAPE)["findings"][0]["otherRules"], "brandubh");
    assert_eq!(server.check("1. a7 a1 2. b7@ c2")["findings"][0]["otherRules"], "hept");
    for (text, expected) in [
        (ESCAPE, format!("{BRANDUBH}{ESCAPE}")),
        ("", BRANDUBH.into()),
        ("Variante : Tablut\n1. d1-e1", "Variante : brandubh\n1. d1-e1".into()),
        ("[Event \"Tablut cup\"]\n[Variant \"tablut\"]\nd1-e1", format!("[Event \"Tablut cup\"]\n{BRANDUBH}d1-e1")),
        ("[Rules \"hneftafl ks:s\"]\nd1-e1", "[Rules \"brandubh\"]\nd1-e1".into()),
    ] {
        assert_eq!(server.changed(text, json!({ "rules": "brandubh" })), expected);
    }
    server.act("", json!({ "rules": "chess" })).refuses("chess");
}

#[test]
fn rules_that_a_format_cannot_name_go_with_the_text_until_it_is_tidied() {
    let server = serve(&Desk::new(), &[]);
    let text = fs::read_to_string(project().join("corpus/formats/four-columns.csv")).unwrap();
    let picked = server.act(&text, json!({ "rules": "copenhagen" })).json();
    assert_eq!((&picked["text"], &picked["rules"]), (&json!(text), &json!("copenhagen")));
    let tidied = server.ask(json!({ "ask": "act", "draft": picked, "action": "tidy" })).json();
    assert_eq!(tidied["rules"], Value::Null);
    assert_eq!(outline("", tidied["text"].as_str().unwrap()), outline("--variant copenhagen", &text));
    server.act("f1-f3 # g5-g3\n", json!("tidy")).refuses("First mend");
}

#[test]
fn the_folders_config_gives_the_rules() {
    let desk = Desk::new();
    desk.write("club/arbitre.toml", "variant = \"brandubh\"\n");
    assert_eq!(serve(&desk, &["club"]).check(ESCAPE)["verdict"], "No errors");
    let guessing = serve(&desk, &["--variant", "auto"]);
    assert_eq!(guessing.changed("1. a7 a1 2. b7@", json!({ "play": "c2" })), "1. a7 a1 2. b7@ c2");
}

#[test]
fn a_file_in_a_subfolder_has_its_own_config() {
    let desk = Desk::new();
    desk.write("club/small/arbitre.toml", "variant = \"brandubh\"\nexclude = [\"draft.txt\"]\n");
    desk.write("club/broken/arbitre.toml", "variant = \"chess\"\n");
    for file in ["small/one.txt", "small/draft.txt", "broken/one.txt"] {
        desk.write(&format!("club/{file}"), ESCAPE);
    }
    let server = serve(&desk, &["club"]);
    let listing = server.ask(json!({ "ask": "list" })).json();
    let games = listing["games"].as_array().unwrap();
    let games: Vec<_> = games.iter().map(|game| json!([game["file"], game["isValid"]])).collect();
    assert_eq!(games, [json!(["small/one.txt", true])]);
    assert!(listing["failures"][0].as_str().unwrap().starts_with("broken/one.txt"), "{listing}");

    let check =
        |name| server.ask(json!({ "ask": "check", "draft": { "text": ESCAPE, "name": name }, "withAdvice": false }));
    assert_eq!(check("small/one.txt").json()["verdict"], "No errors");
    for elsewhere in ["one.txt", "../club/small/one.txt"] {
        assert_eq!(check(elsewhere).json()["findings"][0]["severity"], "error");
    }
    check("broken/one.txt").refuses("chess");
}

#[test]
fn an_office_file_or_an_archive_becomes_a_text_with_the_same_games() {
    let desk = Desk::new();
    let server = serve(&desk, &[]);
    for name in names(&project().join("tests/cli/office")) {
        desk.write(&name, fs::read(project().join("tests/cli/office").join(&name)).unwrap());
    }
    // Joined as they are, the second would go on from the first, and have its rules.
    desk.write("two.tar.gz", gzip(&tar(&[("a.agn", "[Variant \"brandubh\"]\nd1-e1"), ("b.agn", "f1-f3")])));
    desk.write("old.txt", b"Noirs : Aur\xe9lie\r\nf1-f3\r\n");
    let gist = |games: Vec<Value>| -> Vec<Value> {
        games
            .iter()
            .map(|game| json!([game["variant"], game["tags"]["Black"], game["plies"], game["result"], game["valid"]]))
            .collect()
    };
    for name in names(&desk.path("")) {
        let read = server.request("POST", &format!("read/{name}"), &fs::read(desk.path(&name)).unwrap()).json();
        let from_text = gist(desk.pipe("check --format json -", read["text"].as_str().unwrap()).json());
        assert!(!from_text.is_empty());
        assert_eq!(from_text, gist(desk.run(&format!("check --format json {name}")).json()), "{name}");
    }
    server.request("POST", "read/photo%20%C3%A9.jpg", b"\xff\xd8\xff").refuses("photo é.jpg");
    server.request("POST", "read/empty.txt", b"").refuses("holds no game");
}
