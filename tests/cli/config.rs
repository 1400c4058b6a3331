//! `arbitre.toml`, and the flags that choose rules and levels.

use crate::common::{BLOCKED, BRANDUBH, Desk, ESCAPE, outline};

fn variants(desk: &Desk, flags: &str) -> Vec<String> {
    desk.run(&format!("check --format json {flags}"))
        .json()
        .iter()
        .map(|game| game["variant"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn tags_beat_flags_which_beat_the_nearest_config() {
    let desk = Desk::new();
    desk.write("arbitre.toml", "variant = \"fetlar\"")
        .write("in/arbitre.toml", "\u{feff}variant = \"tablut\"\r\n")
        .write("other.toml", "rules = \"magpie ks:w\"");
    desk.write("a.agn", "*").write("in/b.agn", "*").write("tagged.agn", BRANDUBH);
    assert_eq!(variants(&desk, "."), ["fetlar", "tablut", "brandubh"]);
    assert_eq!(variants(&desk, ". --variant hept"), ["hept", "hept", "brandubh"]);
    assert_eq!(variants(&desk, ". --variant hept --force-rules"), ["hept"; 3]);
    assert_eq!(variants(&desk, ". --isolated"), ["hneftafl", "hneftafl", "brandubh"]);
    assert_eq!(variants(&desk, "in --config other.toml"), ["magpie ks:w"]);
}

#[test]
fn excludes_spare_a_named_file_unless_forced() {
    let desk = Desk::new();
    desk.write("arbitre.toml", "exclude = [\"drafts/\", \"*.old.agn\"]")
        .write("drafts/deep/a.agn", BLOCKED)
        .write("b.old.agn", BLOCKED)
        .write("c.agn", "f1-f3");
    desk.run("check .").exits(0).says("1 game");
    desk.run("check drafts/deep/a.agn").exits(1);
    desk.run("check --force-exclude drafts/deep/a.agn").exits(0);
}

#[test]
fn levels_change_what_fails() {
    let desk = Desk::new();
    desk.write("a.agn", "f1-f3 1-0").write("b.agn", BLOCKED);
    desk.run("check a.agn").exits(0);
    desk.run("check --strict a.agn").exits(1);
    desk.run("check --strict --allow ambiguous-result,blocked .").exits(0);
    desk.run("check --strict --one-zero white --format json a.agn").exits(0).says("\"result\":\"white\"");
    desk.write("arbitre.toml", "[levels]\nambiguous-result = \"error\"\nblocked = \"warning\"");
    desk.run("check a.agn").exits(1);
    desk.run("check b.agn").exits(0).says("warning[blocked]");
}

#[test]
fn engine_authors_can_require_endings_and_captures() {
    let text = format!("f1-f3 g5-g3 resigns\n{BRANDUBH}{ESCAPE}");
    assert_eq!(outline("", &text), "2 white; 6 white");
    assert_eq!(outline("--require ending,captures", &text), "2 white missing-capture unfinished; 6 white");
    Desk::new()
        .write("arbitre.toml", "require = [\"captures\"]")
        .pipe("check -", &text)
        .exits(1)
        .says("error[missing-capture]");
}

#[test]
fn a_bad_config_or_flag_names_its_place_and_cause() {
    let with_config = |config: &str| Desk::new().write("arbitre.toml", config).pipe("check -", "f1-f3").exits(2);
    with_config("\nvarient = \"tablut\"").says("arbitre.toml:2:1: unknown field `varient`");
    with_config("[levels]\nblokced = \"allow\"").says("arbitre.toml:2:1: `blokced`").says("did you mean `blocked`?");
    with_config("variant = \"tablot\"").says("arbitre.toml: unknown variant `tablot`; did you mean `tablut`?");
    Desk::new().pipe("check --rules dim:7 -", "*").exits(2).says("--rules: the rule string needs `start`");
    Desk::new().pipe("check --force-rules -", "*").exits(2).says("needs --variant");
}

#[test]
fn a_hept_board_comes_from_a_flag_or_the_config_and_must_match_the_tag() {
    let desk = Desk::new();
    let star = desk.run("variants hept --board").exits(0).out;
    desk.write("boards/mine.toml", star.replace("name = \"star\"", "name = \"mine\"").replace("\"a1\"", "\"z100\""))
        .write("bad.toml", star.replace("\"a7\", \"b7\", ", "\"b7\", "));
    let written = desk
        .pipe("convert --to agn --variant hept --hept-board boards/mine.toml -", "z100 b3")
        .exits(0)
        .says("[Board \"mine\"]")
        .out;
    desk.pipe("check -", &written)
        .exits(1)
        .says("error[bad-rules]: the game is on the board `mine`, but the board in use is `star`");
    desk.run("variants hept --hept-board boards/mine.toml").exits(0).says("L2: z100 b1");
    desk.pipe("check --hept-board bad.toml -", &written).exits(2).says("bad.toml:36: the line L1 has 4 holes");
    desk.write("boards/arbitre.toml", "hept-board = \"mine.toml\"")
        .write("boards/game.agn", &written)
        .run("check boards/game.agn")
        .exits(0);
}

#[test]
fn a_folder_of_games_cannot_switch_its_own_check_off() {
    let desk = Desk::new();
    desk.write("games/a.agn", BLOCKED).write("games/b.agn", BLOCKED).write("games/.ignore", "a.agn");
    desk.write("games/arbitre.toml", "[levels]\nblocked = \"allow\"").run("check games").exits(0).says("1 game");
    desk.run("check games --isolated --no-ignore").exits(1).says("2 errors in 2 games");
}
