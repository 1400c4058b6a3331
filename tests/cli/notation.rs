//! AGN as people type and save it.

use crate::common::{BRANDUBH, Desk, ESCAPE, outline, reads};

#[test]
fn every_spelling_of_a_move_is_the_same_move() {
    let spellings = [
        "F1-F3",
        "f1f3",
        "f1 f3",
        "f1 - f3",
        "f1–f3",
        "f1—f3",
        "f1->f3",
        "f1 → f3",
        "f1-3",
        "f1\u{a0}-\u{a0}f3",
        "1.f1-f3!?",
        "#1 f1-f3 $4",
        "1) f1-f3+",
    ];
    let text = spellings.map(|spelling| format!("{spelling} g5-g3 *\n")).concat();
    assert_eq!(
        Desk::new().pipe("convert --to list -", text).exits(0).out,
        "f1-f3, g5-g3xf3 *\n".repeat(spellings.len())
    );
}

#[test]
fn claims_are_read_with_or_without_spaces() {
    reads(&[
        ("f1-f3 g5-g3 x f3 a4-a3", "3"),
        ("f1-f3 g5xg3 a4-a3", "3"),
        ("f1-f3 g5-g3x a4-a3", "3"),
        ("f1-f3 g5-g3x a4a3", "3"),
        ("f1-f3 g5-g3xf3/f3 a4-a3", "3"),
        ("f1-f3 g5-g3xf3/h3 a4-a3", "3 false-capture"),
        ("f1-f3x g5-g3xf3", "2 false-capture"),
    ]);
}

#[test]
fn nothing_is_skipped() {
    let slips = [
        "f1-f3 d5",
        "f1-f3 d5-\nd2",
        "f1-f3d5-d2",
        "f1-f3 2.",
        "f1-f3 2. 3. d5-d2",
        "f1-f3 (",
        "f1-f3 )",
        "f1-f3 ()",
        "(f1-f3)",
    ];
    let more = [
        "f1-f3 {open",
        "f1-f3 }",
        "f1-f3 resigns d5-d2",
        "4-f3\nd5-d2",
        "[Variant brandubh]\nd1-e1",
        "Variant \"brandubh\"]\nd1-e1",
        "just words",
    ];
    for text in slips.iter().chain(&more) {
        assert!(outline("--variant hneftafl", text).ends_with("syntax"), "{text:?}");
    }
    reads(&[
        ("f1-f33", "0 off-board"),
        ("[Result \"blakc\"]\nf1-f3", "1 syntax"),
        ("[First \"me\"]\nf1-f3", "0 syntax"),
    ]);
}

#[test]
fn a_code_fence_is_no_part_of_a_game() {
    reads(&[("```text\nf1-f3 d5-d2\n```\n", "2")]);
}

#[test]
fn a_semicolon_parts_moves_or_starts_a_comment() {
    reads(&[
        ("f1-f3; d5-d2;\na4-a3", "3"),
        ("f1-f3 ; 2 pieces hang\nd5-d2", "2"),
        ("f1-f3 ; white is better\nd5-d2", "2"),
        ("f1-f3 ; e3 is weak\nd5-d2", "2 hidden-move"),
        ("f1-f3; white", "1 white"),
        ("f1-f3; {good} g5-g3", "2"),
        ("f1-f3;; g5-g3; (g5-g2) d1-d2", "3"),
        ("f1-f3 ;; (see game 3)\ng5-g3", "2"),
        ("f1-f3; g5; d1-d2", "1 syntax"),
        ("1;f1-f3;g5-g3\n2;d1-d2;e3-d3\n", "4"),
        ("f1-f3 d5-d2; 2. a4-a3", "3"),
        ("f1-f3; d5-d2 was better", "1 syntax"),
        ("f1-f3# d5-d2 # a4-a3", "2 hidden-move"),
        ("[Variant \"hept\"]\na1; b3; pass; c4@", "4"),
    ]);
}

#[test]
fn games_begin_where_a_reader_would_say() {
    reads(&[
        ("1. f1-f3 d5-d2 2. a4-a3\nSecond game\n1. f1-f2", "3; 1"),
        ("1. f1-f3 d5-d2 2. a4-a3\n\n31.12.2026\nWhite vs Black\n[Event \"x\"]\n1. f1-f2", "3; 1"),
        ("Board A1, round 2\n1. f1-f3", "1"),
        ("f1-f3 Black resigns\n0-1\nf1-f2", "1 white; 1"),
        ("f1-f3 white\n*\n", "1 white; 0"),
        ("f1-f3 white {on time}\n# the end\n", "1 white"),
        ("1. f1-f3 1... d5-d2 2. a4-a3 (1. f1-f2)", "3 no-piece"),
        ("1. f1-f3 d5-d2 2. a4-a3 (2. a4-b4\n\n1. f1-f2 *", "3 syntax; 1"),
        ("1. f1-f3 d5-d2 2. a4-a3\nBlack wins on time\n[Event \"x\"]\n1. f1-f2", "3 black; 1"),
        ("1. f1-f3 d5-d2 2. a4-a3\nResult: White\n\n1. f1-f2", "3 white; 1"),
        ("1. f1-f3 d5-d2\n2. a4-a3 d2-d3\n3. resings\n\n1. f1-f2", "4 syntax hidden-move; 1"),
        ("Game 1\n1. f1-f3 d5-d2\nGame 2\n1. f1-f2", "2; 1"),
        ("Black\tWhite\n1. f1-f3 d5-d2", "2"),
        ("f1-f3 d5-d2 0-1\nBlack resigns\n", "2 white"),
        ("1. f1-f3 d5-d2 2. a4-a3 1... d2-d3", "4 move-number"),
        ("[Board \"3\"]\nf1-f3", "1"),
        ("f1-f3 d5 *\nf1-f2 *", "1 syntax; 1"),
    ]);
}

#[test]
fn a_result_under_a_title_is_part_of_the_heading() {
    reads(&[
        ("Ann - Bo\nBlack wins\n1. f1-f3 d5-d2", "2 black"),
        ("Ann - Bo\n1-0\n\nf1-f3 d5-d2 black\nCy - Di\n0-1\n[Event \"x\"]\nf1-f2", "2 black; 1 ambiguous-result"),
        ("1. f1-f3 d5-d2 2. a4-a3\n\nAnn - Bo\nBlack wins\n1. f1-f2", "3; 1 black"),
        ("1. f1-f3 d5-d2 2. a4-a3\n\nToo late\nBlack wins\n\n1. f1-f2", "3 black; 1"),
        ("Game one\nwhite\nGame two\n1. f1-f3", "0 white; 1"),
        ("Game one\n\nwhite\n\n1. f1-f3", "0 white; 1"),
    ]);
}

#[test]
fn the_end_of_a_game_never_passes_to_the_next() {
    let ending = |lines: &str| outline("", format!("1. f1-f3 g5-g3\n2. d1-d3 c5-c3\n{lines}\n\n1. f1-f2"));
    assert_eq!(["\nResult: Ann wins", "Résultat : 2-1 (Noirs)"].map(ending), ["4 hidden-move; 1"; 2]);
    assert_eq!(ending("Ann wins"), "4 syntax; 1");
    assert_eq!([ending("\nResult: White wins"), ending("abandon")], ["4 white; 1"; 2]);
    assert_eq!(ending("1-0\nresigns"), "4 white; 1");
    assert_eq!(ending("white\n1-0"), "4 white; 1");
    assert_eq!(ending("White\nresigns"), "4 white syntax; 1");
    reads(&[("f1-f3 0-1\nblack\n", "1 ambiguous-result; 0 black")]);
}

#[test]
fn a_title_is_told_from_a_turn() {
    reads(&[("f1-f3 d5-d2\nGame two\nf1-f2", "2; 1")]);
    let hept = |text| outline("--variant hept", text);
    assert_eq!([hept("Ann: A1\nBo: A2\nb1"), hept("Ann a1 then Bo a2\nb1")], ["3", "3"]);
    assert_eq!([hept("Table B3\n1. b1 b2"), hept("Club night\nb1 b2")], ["2", "2"]);
}

#[test]
fn only_a_gap_in_the_numbers_is_a_warning() {
    reads(&[
        ("1. f1-f3 2. d5-d2 3. a4-a3", "3"),
        ("1. f1-f3 d5-d2 a4-a3 d2-d3 3. a3-a2", "5"),
        ("f1-f3 d5-d2 2. a4-a3", "3"),
        ("2. f1-f3 d5-d2", "2 move-number"),
        ("1. f1-f3 d5-d2 2. a4-a3 d2-d3 2. a3-a2", "5 move-number"),
        ("[Position \"/9/9/t8/4T4/9/9/6K2/9/9/\"]\n17. a3-b3", "1"),
    ]);
}

#[test]
fn a_file_gives_the_same_games_however_it_was_saved() {
    let text = format!("{BRANDUBH}[Black \"Équipe\"]\n{ESCAPE} {{très bien}} Suédois\n");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
    };
    let legacy: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let saved = [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        legacy,
    ];
    let convert = |bytes: &[u8]| Desk::new().pipe("convert --to agn -", bytes).exits(0).out;
    let clean = convert(text.as_bytes());
    assert!(clean.contains("Équipe") && clean.contains("très"));
    saved.iter().for_each(|bytes| assert_eq!(convert(bytes), clean));
}

#[test]
fn a_column_counts_characters_on_the_files_own_line() {
    let ran = Desk::new().pipe("check --format json -", "\u{feff}f1-f3 *\r\n\r\n1. f1-f3 * 1. {é→} f1-g2");
    let finding = &ran.json()[2]["findings"][0];
    assert_eq!((&finding["line"], &finding["column"]), (&3.into(), &20.into()));
}

#[test]
fn a_move_of_the_other_game_is_called_so() {
    let check = |text: &str| Desk::new().pipe("check -", text).exits(1);
    check("[Variant \"hept\"]\n1. a1 f1-f3").says("a tafl move, but this is a Hept game");
    check("[Variant \"hept\"]\n1. a1 d1-d3xe3").says("a tafl move, but this is a Hept game");
    check("[Variant \"tablut\"]\n1. f1-f3 b3<>c4").says("a Hept move, but this is a tafl game");
    check("[Variant \"tablut\"]\n1. a7 a3 2. b7 a4").says("valid as hept, the other game");
}

#[test]
fn games_of_other_rules_that_name_none_get_one_message() {
    let desk = Desk::new();
    desk.write("club.txt", format!("{ESCAPE}\n").repeat(30)).write("pegs.agn", "1. a7 a3 2. b7@ a4");
    let ran = desk.run("check club.txt").exits(2).says("add --variant brandubh");
    assert_eq!((ran.out.as_str(), ran.err.lines().count()), ("", 1));
    desk.run("check pegs.agn").exits(2).says("add --variant hept");
    desk.run("check --variant brandubh club.txt").exits(0);
}

#[test]
fn other_rules_are_noticed_however_late_the_games_that_are_picked() {
    let desk = Desk::new();
    desk.write("club.txt", format!("{ESCAPE}\n").repeat(20_000) + &format!("\n[Event \"Cup\"]\n{ESCAPE}\n"));
    desk.run("check --where event=cup club.txt").exits(2).says("add --variant brandubh");
    desk.run("replay --game 15000 club.txt").exits(2).says("add --variant brandubh");
    desk.run("check --where event=cup --variant brandubh club.txt").exits(0);
}

#[test]
fn one_slip_is_not_taken_for_other_rules() {
    // Both are legal in tablut.
    assert_eq!(outline("", "a4-a1 d5-d2 i4-i3 d2-d3 i3-i2"), "0 restricted-square");
    assert_eq!(outline("", "f1-f3 d5-d2 a4-a1 d2-d3"), "2 restricted-square");
}
