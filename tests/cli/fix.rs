//! `fix`, and `convert` with `--fix` and `--strip captures`.

use std::fs;

use serde_json::json;

use crate::common::{BLOCKED, BRANDUBH, Desk, ESCAPE, HEPT, gzip};

const SOUND: &str = "[Variant \"brandubh\"]\n1. d1-e1 e4-e2\n2. f4-f2xe2 d3-b3\n3. e1-e3 b3-b1\n4. e3-c3 d5-f5\n\
                     5. c3-c2 f5-f7\n6. f2-f6 b1-b2\n*\n";
/// Either of two pieces may have gone to e2.
const DOUBTFUL: &str = "[Variant \"brandubh\"]\n1. d1-e2 *\n";

fn slipped() -> String {
    SOUND.replace("d3-b3", "d3-b2")
}

fn mended() -> String {
    SOUND.replace("d3-b3", "d3-b3 {mended: was d3-b2}")
}

#[test]
fn a_sure_mending_is_made_in_place_and_a_second_run_changes_nothing() {
    let desk = Desk::new();
    desk.write("club/a.agn", slipped()).write("club/notes.txt", slipped());
    let ran = desk.run("fix club").exits(0).says("a.agn:3:13: mended: d3-b3 in place of d3-b2 at move 2 (game 1)");
    ran.says("1 game: 1 mended, 0 left with errors");
    desk.run("fix club").exits(0).says("0 mended");
    assert_eq!((desk.read("club/a.agn"), desk.read("club/notes.txt")), (mended(), slipped()));

    desk.run("fix club/notes.txt").exits(0);
    assert_eq!(desk.read("club/notes.txt"), mended());
}

#[test]
fn a_doubtful_game_is_left_unless_a_guess_is_asked_for() {
    let desk = Desk::new();
    desk.write("a.agn", DOUBTFUL.to_owned() + &slipped());
    desk.run("fix a.agn").exits(1).says("help: perhaps d2-e2").says("1 mended, 1 left with errors").says("--guess");
    assert_eq!(desk.read("a.agn"), DOUBTFUL.to_owned() + &mended());
    desk.run("fix --guess a.agn").exits(0).says("1 mended (1 by a guess)");
    assert!(desk.read("a.agn").contains("1. d2-e2 {guessed: was d1-e2} *"));
}

#[test]
fn a_mending_is_left_and_its_doubt_is_named_if_the_moves_may_be_right() {
    let ended = format!("[Termination \"king-escaped\"]\n{BRANDUBH}");
    let cases = [
        (
            BRANDUBH,
            "1. d1-e1 e4-e2 2. f4-f2xe2 d3-b3 3. e1-e3 b3-b1 4. c3-c2 c4-c6 *",
            "a row is lost at move 4 or earlier",
        ),
        (BRANDUBH, "1. f4-f5 e2-e1 2. f5-g5 e1-f1 *", "a row is lost at move 1 or earlier"),
        ("[Variant \"copenhagen\"]\n", "1. d11-d9 f8-h8 2. f10-d1", "the end of the game is cut off"),
        (&ended, "1. d1-e1 d3-b3 2. d2-f2 d4-d1 3. d7-c7 d1-b1", "the end of the game is cut off"),
        (BRANDUBH, "d1-e1 d3-a3 g4-g6 e4-e7\n\na4-a2 e4-e2 b4-b3 c4-c7", "another game begins with a4-a2"),
        // The corner takes nothing here, and the unreadable word keeps every built-in variant from fitting.
        (
            BRANDUBH,
            "1. d1-b1 c4-c1 2. b1-b3 c1-e1 3. b3-c3 el-e2 4. c3-c1 e2-g2 *",
            "the game was played by other rules",
        ),
        (HEPT, "1. a7 a2 2. a7<>a2 a7<>a2 3. a7-a1 a2-a3 *", "the game was played by other rules"),
        (HEPT, "1. a7 a3 2. b7 a4 3. c1 gira a5 4. b1 c4 *", "the word means something else"),
    ];
    for (tags, moves, doubt) in cases {
        let text = format!("{tags}{moves}\n");
        assert_eq!(Desk::new().pipe("fix -", &text).exits(1).says(&format!(", unless {doubt}")).out, text);
        Desk::new().pipe("fix --guess -", &text).exits(0).says("1 mended (1 by a guess)");
    }
}

#[test]
fn a_diff_changes_nothing() {
    let desk = Desk::new();
    desk.write("a.agn", slipped());
    desk.run("fix --diff a.agn").exits(1).says("-2. f4-f2xe2 d3-b2\n+2. f4-f2xe2 d3-b3 {mended: was d3-b2}\n");
    assert_eq!(desk.read("a.agn"), slipped());
}

#[test]
fn standard_input_goes_to_standard_output_whole() {
    assert_eq!(Desk::new().pipe("fix -", slipped() + DOUBTFUL).exits(1).says("<stdin>:3:13").out, mended() + DOUBTFUL);
    assert_eq!(Desk::new().pipe("fix -", SOUND).exits(0).out, SOUND);
}

#[test]
fn no_other_byte_changes_in_any_encoding() {
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [Encode; 5] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| text.replace('\n', "\r").into_bytes(),
        |text| text.chars().map(|c| if c == '–' { 0x96 } else { c as u8 }).collect(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let old = SOUND.replace("d3-b3", "{très bien}  D3–B2±");
    let new = SOUND.replace("d3-b3", "{très bien}  d3-b3± {mended: was D3–B2±}");
    for encode in encodings {
        let desk = Desk::new();
        desk.write("a.agn", encode(&old.repeat(2))).run("fix a.agn").exits(0);
        assert_eq!(fs::read(desk.path("a.agn")).unwrap(), encode(&new.repeat(2)));
    }
}

#[test]
fn columns_are_counted_in_the_named_encoding() {
    let in_shift_jis =
        |text: String| text.bytes().flat_map(|byte| if byte == b'~' { vec![0x93, 0xfa] } else { vec![byte] }).collect();
    let [old, new]: [Vec<u8>; 2] = [slipped(), mended()].map(|text| in_shift_jis(text.replace("xe2", "xe2 {~~}")));
    let desk = Desk::new();
    desk.write("a.agn", old).run("fix --encoding shift_jis a.agn").exits(0);
    assert_eq!(fs::read(desk.path("a.agn")).unwrap(), new);
}

#[test]
fn a_lost_row_gets_its_number_its_line_ending_and_its_doubt() {
    let old = SOUND.replace("5. c3-c2 f5-f7\n", "").replace('\n', "\r\n");
    Desk::new().pipe("fix -", &old).exits(1).says("where row 5 is lost");
    let new = Desk::new().pipe("fix --guess -", &old).exits(0).out;
    let row = new.split_inclusive('\n').nth(5).unwrap();
    assert!(row.starts_with("5. ") && row.ends_with("}\r\n") && row.contains("would fit too"), "{row}");
    assert_eq!(new.replace(row, ""), old);
    Desk::new().pipe("check --strict -", new).exits(0);
}

#[test]
fn what_is_dropped_stays_in_a_comment_with_its_number() {
    let doubled = SOUND.replace("3. e1-e3 b3-b1\n", &"3. e1-e3 b3-b1\n".repeat(2));
    let new = Desk::new().pipe("fix -", doubled).exits(0).out;
    assert!(
        new.contains("\n{mended: dropped 3. e1-e3, written twice} {mended: dropped b3-b1, written twice}\n4."),
        "{new}"
    );
    Desk::new().pipe("check --strict -", new).exits(0);
}

#[test]
fn a_missing_move_goes_into_its_own_row() {
    let new = Desk::new().pipe("fix --guess -", SOUND.replace(" e4-e2", "")).exits(0).out;
    assert!(new.contains("1. d1-e1 e4-e2 {mended: was missing}\n2. f4"), "{new}");
}

#[test]
fn hept_is_mended_too() {
    let new = Desk::new().pipe("fix -", format!("{HEPT}1. a7 a3 2. b7 a4 3. cl a5 4. b1 c4 5. a2xL1")).exits(0).out;
    assert!(new.contains("3. c1 {mended: was cl} a5"), "{new}");
}

#[test]
fn play_after_the_end_is_pointed_at_and_left() {
    let text = format!("{BRANDUBH}{ESCAPE} 4. c7-c6\n");
    assert_eq!(Desk::new().pipe("fix --guess -", &text).exits(1).says("the game ended at move 3").out, text);
}

#[test]
fn a_person_may_choose_skip_or_stop() {
    let desk = Desk::new();
    desk.write("a.agn", DOUBTFUL.repeat(4));
    let ran = desk.pipe("fix --interactive a.agn", "7\n2\ns\nq\n").exits(1).says("2  d1-e1 in place of d1-e2");
    ran.says(" a  b  c  d  e  f  g").says("1 mended, 3 left");
    assert_eq!(desk.read("a.agn"), DOUBTFUL.replace("d1-e2", "d1-e1 {chosen: was d1-e2}") + &DOUBTFUL.repeat(3));
    desk.run("fix --interactive -").exits(2).says("name a file");
}

#[test]
fn a_game_that_is_not_selected_is_kept_as_it_is() {
    let desk = Desk::new();
    let named = |name: &str, game: String| format!("[Black \"{name}\"]\n{game}");
    desk.write("a.agn", named("North", slipped()) + &named("South", slipped()));
    desk.run("fix a.agn --where black=South").exits(0);
    assert_eq!(desk.read("a.agn"), named("North", slipped()) + &named("South", mended()));
}

#[test]
fn only_plain_sheets_and_tables_are_rewritten() {
    let desk = Desk::new();
    desk.write("a.agn.gz", gzip(BLOCKED.as_bytes())).write("a.txt", "{\"moves\":[\"f1-g4\"]}").write("a.otg", BLOCKED);
    desk.run("fix a.agn.gz").exits(2).says("is packed");
    desk.run("fix a.txt").exits(2).says("arbitre convert --fix --to agn");
    desk.run("fix a.otg").exits(2).says("not named as AGN");
}

#[test]
fn check_gives_several_changes_as_one_help_and_one_set() {
    let ran = Desk::new().pipe("check --format json -", slipped().replace("d5-f5", "d5-g5")).exits(1);
    let finding = &ran.json()[0]["findings"][0];
    let words = "d3-b3 in place of d3-b2 at move 2, and d5-f5 in place of d5-g5 at move 4,";
    assert_eq!(finding["help"][0], format!("{words} would make the rest of the game legal"));
    assert_eq!(finding["suggestions"][1], json!({"ply": 8, "move": "d5-f5", "change": "replace", "set": 1}));
}

#[test]
fn convert_mends_on_the_way_from_any_format() {
    let table = "d1-e1 e4-e2 f4-f2xe2 d3-b2 e1-e3 b3-b1 e3-c3 d5-f5,1,0,Ongoing\nd1-e2,0,0,Ongoing\n";
    let convert = |flags: &str| Desk::new().pipe(&format!("convert - --variant brandubh --to agn {flags}"), table);
    convert("--fix").exits(1).says("d3-b3 {mended: was d3-b2}").says("1 game written, 1 mended, 1 left out");
    convert("--fix --guess").exits(0).says("d2-e2 {guessed: was d1-e2}");
    convert("--guess").exits(2);
}

#[test]
fn stripped_claims_are_neither_checked_nor_written() {
    let stale = SOUND.replace("e3-c3", "e3-c3xc4");
    let ran = Desk::new().pipe("convert - --to agn --strip captures", stale).exits(0).says("2. f4-f2 d3-b3");
    assert!(!ran.out.contains('x'), "{}", ran.out);
}

#[test]
fn a_lost_move_is_not_written_under_the_other_sides_name() {
    let sheet = |lost: &str| {
        format!("Brandubh\nBlack: d1-e1\nWhite: e4-e2\nBlack: f4-f2xe2\n{lost}Black: e1-e3\nWhite: b3-b1\n")
    };
    assert_eq!(Desk::new().pipe("fix -", sheet("")).exits(0).out, sheet("d3-b3 {mended: was missing}\n"));
}

#[test]
fn a_comment_in_a_cell_has_no_comma() {
    let table = "Variant,Black,White,Moves,Result\nbrandubh,Ann,Bo,d1-e1 e4-e2 e4-e2 f4-f2xe2 d3-b3,Bo\n";
    Desk::new().pipe("fix -", table).exits(0).says("e4-e2 {mended: dropped e4-e2 written twice} f4-f2xe2 d3-b3,Bo");
}
