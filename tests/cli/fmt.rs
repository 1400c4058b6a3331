//! `fmt`.

use crate::common::{BRANDUBH, Desk, ESCAPE, outline};

fn formatted(text: &str) -> String {
    let once = Desk::new().pipe("fmt -", text).exits(0).out;
    assert_eq!(Desk::new().pipe("fmt -", &once).exits(0).out, once);
    assert_eq!(outline("", &once), outline("", text));
    once
}

#[test]
fn the_canonical_form_keeps_every_title_tag_comment_mark_and_variation() {
    let text = "Club night\n# saved }\n[variant \"Brandubh\"] {between}\n[My-Tag \"a \\\"b\\\" \\\\\"]\n{first} D1–E1!? $4, e4e2 ; why }\n(E4-E3 (e4-e5#) f4-f3) f4 - f2 x e2 noirs {last}\nd1-c1";
    let expected = "Club night\n# saved }\n{between}\n[Variant \"Brandubh\"]\n[My-Tag \"a \\\"b\\\" \\\\\"]\n\n{first}\n\
                    1. d1-e1!? $4 e4-e2 # why }\n(1... e4-e3 (1... e4-e5#) 2. f4-f3)\n2. f4-f2xe2 {last}\nblack\n\n1. d1-c1\n*\n";
    assert_eq!(formatted(text), expected);
}

#[test]
fn nothing_wrong_is_hidden() {
    assert!(
        formatted(&format!("{BRANDUBH}d1-e1xa4 d3-b3x d7-d3 d5-e5")).contains("1. d1-e1xa4 d3-b3x\n2. d7-d3 d5-e5\n")
    );
    assert!(formatted(&format!("{BRANDUBH}[Result \"draw\"]\n{ESCAPE} black")).ends_with("d1-a1\nblack\n"));
    assert!(formatted("1. f1-f3 d5-d2 3. a4-a3 d2-d3 4. a3-a2").contains("\n3. a4-a3 d2-d3\n4. a3-a2"));
    assert!(formatted("7. f1-f3 d5-d2 a4-a3 1... d2-d3").starts_with("7. f1-f3 d5-d2 a4-a3 1... d2-d3\n"));
    assert!(formatted("1. f1-f3 g5-g3 2. d1-d3 c5-c3 4. resigns").ends_with("c5-c3\n4. resigns\n"));
    assert!(formatted("Ann - Bo\nBlack wins\n1. f1-f3").starts_with("Ann - Bo\nBlack wins\n\n1. f1-f3"));
    // Found by the fuzzer: renumbering made the repeated number a fitting one.
    assert!(formatted("2. f1-f3 d5-d2 a4-a3 2. d2-d3 a3-a2").starts_with("2. f1-f3 d5-d2 a4-a3\n2. d2-d3 a3-a2\n"));
}

#[test]
fn a_game_that_starts_on_a_reply_keeps_its_rows() {
    assert_eq!(formatted("1... d5-d2 2. f1-f3 g5-g3"), "1... d5-d2\n2. f1-f3 g5-g3\n*\n");
}

#[test]
fn a_score_becomes_a_word_only_once_it_is_settled() {
    assert!(formatted("f1-f3 1-0").ends_with("\n1-0\n"));
    assert!(formatted(&format!("{BRANDUBH}[Result \"1-0\"]\n{ESCAPE} 1-0")).contains("[Result \"white\"]"));
}

#[test]
fn check_shows_the_change_and_makes_none() {
    let desk = Desk::new();
    desk.write("a.agn", "1. f1-f2\n*\n\nf1-f3").write("b.agn", "\u{feff}1. f1-f3\n*\n").write("c.txt", "f1f3");
    desk.run("fmt --check .")
        .exits(1)
        .says("--- a.agn\n@@ line 4 @@\n-f1-f3\n+1. f1-f3\n+*\n")
        .says("--- b.agn\nonly the encoding, line endings");
    assert_eq!(desk.read("a.agn"), "1. f1-f2\n*\n\nf1-f3");
    desk.run("fmt .").exits(0).says("2 files rewritten");
    assert_eq!([desk.read("a.agn"), desk.read("c.txt")], ["1. f1-f2\n*\n\n1. f1-f3\n*\n", "f1f3"]);
    desk.run("fmt --check .").exits(0).says("2 already canonical");
}

#[test]
fn a_file_keeps_the_line_ends_of_its_first_line() {
    for end in ["\n", "\r\n", "\r"] {
        let (desk, canonical) = (Desk::new(), "1. f1-f3\n*\n\n1. f1-f2\n*\n".replace('\n', end));
        desk.write("a.agn", &canonical).run("fmt --check .").exits(0);
        desk.write("a.agn", format!("f1f3 *{end}f1f2\r\n*\n")).run("fmt .").exits(0);
        assert_eq!(desk.read("a.agn"), canonical);
        assert_eq!(desk.pipe("fmt -", &canonical).out, canonical);
        desk.write("game.agn", format!("f1-f3{end}")).pipe("play game.agn", "g5-g3\n").exits(0);
        let saved = desk.read("game.agn");
        assert!(saved.ends_with(end) && !saved.replace(end, "").contains(['\r', '\n']), "{saved:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_for_sure_is_left_untouched() {
    let cases = [
        ("f1f3 *\nf1-f3 oops", 1),
        ("b3 a5 c1 c2", 2),
        ("[Variant \"hpet\"]\nb3 a5", 1),
        ("f1-f3,0,0,Black\n", 2),
        ("[Site \"hnefatafl.org\"]\n1. D1D3 *\n1. f1-f3", 2),
        ("", 2),
    ];
    for (text, status) in cases {
        let desk = Desk::new();
        desk.write("a.agn", text).write("b.agn", "f1f3").run("fmt .").exits(status).says("a.agn");
        assert_eq!([desk.read("a.agn"), desk.read("b.agn")], [text, "1. f1-f3\n*\n"]);
    }
}

#[test]
fn a_title_that_tells_of_the_resignation_is_settled_in_one_run() {
    let (desk, sheet) =
        (Desk::new(), "Noirs : North\nBlancs : South\nRésultat : North gagne (abandon de South)\nf1-f3\n");
    let once = desk.pipe("fmt -", sheet).exits(0).out;
    assert_eq!(desk.pipe("fmt -", &once).exits(0).out, once);
}

#[test]
fn an_ending_that_a_title_tells_is_kept() {
    for moves in ["", "f1-f3 g5-g4\n"] {
        let sheet = format!("Black: North\nWhite: South\nNorth lost on time\n{moves}");
        let formatted = Desk::new().pipe("fmt -", sheet).exits(0).out;
        assert!(formatted.ends_with("\nBlack timeout\n"), "{formatted}");
        assert_eq!(Desk::new().pipe("fmt -", &formatted).exits(0).out, formatted);
    }
}
