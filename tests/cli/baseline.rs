//! Baselines.

use crate::common::{BLOCKED, BRANDUBH, Desk, ESCAPE};

#[test]
fn only_new_findings_fail_though_games_move_and_are_reformatted() {
    let desk = Desk::new();
    desk.write("games/a.agn", format!("{BLOCKED}{ESCAPE} black\n"));
    desk.run("check games --write-baseline known.json").exits(0);
    desk.run("check games --baseline known.json --strict").exits(0).says("no new errors, 2 findings in the baseline");

    std::fs::remove_file(desk.path("games/a.agn")).unwrap();
    desk.write("games/new/b.agn", format!("f1-f3 *\n{BRANDUBH}{ESCAPE} noirs\nD1–E1, D3–C3 {{hm}} D7–D3\n"));
    desk.run("check games --baseline known.json").exits(0);
    for new in [BLOCKED.to_owned(), BLOCKED.replace("d1-e1", "d1-f1")] {
        desk.write("games/z.agn", new)
            .run("check games --baseline known.json")
            .exits(1)
            .says("games/z.agn:2:19")
            .says("1 error in 1 game");
    }
}

/// Users commit these files, so this text must always be read, and its fingerprint always match.
#[test]
fn a_version_1_baseline_is_read_and_written() {
    let stored = "{\"version\":1,\"findings\":[\n{\"game\":\"917cf5c10d8a43d0\",\"code\":\"blocked\",\"ply\":3,\"count\":1,\"file\":\"a.agn\"}\n]}\n";
    let desk = Desk::new();
    desk.write("a.agn", BLOCKED).write("stored.json", stored.replace('\n', "\r\n"));
    desk.run("check a.agn --baseline stored.json").exits(0);
    desk.run("check a.agn --write-baseline new.json").exits(0);
    assert_eq!(desk.read("new.json"), stored);
}

#[test]
fn stale_entries_are_reported_and_a_bad_baseline_is_a_failure() {
    let desk = Desk::new();
    desk.write("a.agn", BLOCKED).run("check a.agn --write-baseline known.json").exits(0);
    desk.write("a.agn", "f1-f3")
        .run("check a.agn --baseline known.json")
        .exits(0)
        .says("1 finding that this run did not meet, as in a.agn");
    let before = desk.read("known.json");
    desk.run("check a.agn missing.agn --write-baseline known.json").exits(2);
    assert_eq!(desk.read("known.json"), before);
    desk.write("known.json", "{\"version\":2}")
        .run("check a.agn --baseline known.json")
        .exits(2)
        .says("it has version 2");
}
