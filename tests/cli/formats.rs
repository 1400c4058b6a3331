//! The other programs' formats, damaged and as spreadsheets save them.

use crate::common::{Desk, outline, project};

const TABLE: &str = "f1-f3 d5-d2 timeout,0,0,White\nf1-f3 g5-g3xf3,0,1,\n,0,0,Draw\n";

fn sample(name: &str) -> String {
    std::fs::read_to_string(project().join("corpus/formats").join(name)).unwrap()
}

fn one_line(json: &str) -> String {
    json.replace('\n', "").replacen("{  ", "{", 1)
}

#[test]
fn a_table_from_a_spreadsheet_gives_the_same_verdicts() {
    let quoted: String = TABLE.lines().map(|row| format!("\"{}\"\r\n", row.replace(',', "\";\""))).collect();
    let saved = [
        TABLE.to_owned(),
        TABLE.replace(',', "\t"),
        TABLE.replace(',', ", "),
        TABLE.replace('\n', ",,\n,,,,,\n"),
        TABLE.replace(",0,", ",0.0,").replace(",1,", ",1E+00,"),
        format!("\u{feff}Club games 2026;;;\r\n;;;\r\nMoves;By Black;By White;Result\r\n{quoted}"),
        format!("sep=;\n{}", TABLE.replace(',', ";")),
        format!("\"Club\ngames\",,,\n{}", TABLE.replacen("f1-f3 d5-d2 timeout", "\"f1-f3\nd5-d2 timeout\"", 1)),
    ];
    saved.iter().for_each(|text| assert_eq!(outline("", text), "2 white; 2; 0 draw", "{text:?}"));
}

#[test]
fn a_damaged_row_is_a_finding_and_the_next_is_read() {
    assert_eq!(outline("", format!("fl-f3,0,0,Black\n{TABLE}")), "0 black syntax; 2 white; 2; 0 draw");
    assert_eq!(
        outline("", format!("{TABLE}f1-f3,0,0,Blak\n\"f1-f3,0,0,Black\nf1-f3,0,0,Black\nf1-f3 d5-d2")),
        "2 white; 2; 0 draw; 1 syntax; 0 black syntax; 1 black; 2 syntax"
    );
}

#[test]
fn a_tables_other_columns_become_tags() {
    let table = "Variant,Moves,Result,Event\nbrandubh,d1-e1 d3-b3,Draw,\"The \"\"Open\"\", 2026\"\n";
    Desk::new()
        .pipe("convert --to agn -", table)
        .exits(0)
        .says("[Variant \"brandubh\"]\n[Event \"The \\\"Open\\\", 2026\"]");
}

#[test]
fn a_header_decides_the_columns_whatever_the_first_row_holds() {
    let convert = |table: &str| Desk::new().pipe("convert --to agn -", table).exits(0);
    convert("Date;Round;Moves;Result\n12.03.2024;3;f1-f3;white\n1.4.2024;Final;f1-f2;\n")
        .says("[Date \"12.03.2024\"]\n[Round \"3\"]");
    convert("Board,Black,Moves\n3,Ann,1) f1-f3\n").says("[Board \"3\"]\n[Black \"Ann\"]");
    assert_eq!(
        outline("", "Round,Variant,Result,Moves\n1,tablut,White,\n2,tablut,Black,d1-a1 g5-g3\n"),
        "0 white; 2 black"
    );
    assert_eq!(outline("", "Game,Moves\n1,f1-f3 g5-g3\n2,d1-d2 c5-c6\n"), "2; 2");
    assert_eq!(outline("", "Moves,Result,Notes\nf1-f3,White,f1-f2 was better\nf1-f2,Black,ok\n"), "1 white; 1 black");
    assert_eq!(outline("--variant hept", "Black,Result,Moves\nAnn,White,\"b3, a5\"\n"), "2 white");
    assert_eq!(outline("", ",0,0,White\n"), "0 white");
}

#[test]
fn archive_games_are_read_alone_in_an_array_or_a_line_each() {
    let game = sample("archive.json");
    for text in [
        format!("[{game},{game}]"),
        format!("{0}\n{0}\n", one_line(&game)),
        format!("{game}{}", game.replace(": 129", ": 129.0")),
    ] {
        assert_eq!(outline("", text), "3 black; 3 black");
    }
}

#[test]
fn json_that_is_cut_off_is_never_a_pass() {
    let game = one_line(&sample("archive.json"));
    assert_eq!(outline("", format!("[{game},{game}")), "3 black; 3 black; 0 syntax");
    assert_eq!(outline("", format!("{}\n{game}\n", &game[..100])), "0 syntax; 3 black");
    assert_eq!(outline("", game.replace("\"e4e2\"", "\"resigned\", \"e4e2\"")), "1 black syntax");
    assert_eq!(outline("", game.replace("\"Moves\"", "\"Mooves\"")), "0 syntax");
}

#[test]
fn an_archive_type_without_rules_is_named() {
    let game = sample("archive.json").replace(": 129", ": 146").replace("Historical Hnefatafl 7x7", "S&aacute;hkku");
    Desk::new()
        .pipe("check -", game)
        .exits(1)
        .says("error[unknown-variant]: unknown variant `Sáhkku (Irish Brandubh 2) (archive type");
}

#[test]
fn a_log_is_known_by_its_messages_in_any_locale() {
    let log = sample("bologna.log");
    assert_eq!(
        outline(
            "",
            log.replace("FINE:", "BUONO:")
                .replace("Jan", "gen")
                .replace("from e3", "from E3")
                .replace("Turn: B", "Turn: null")
        ),
        "4"
    );
    assert_eq!(outline("", log.replace("rimossa in: e3", "rimossa in: b3")), "4 false-capture");
    assert_eq!(outline("", format!("{log}FINE: Turn: W Pawn from null to null\n")), "4 black forfeit");
    assert_eq!(outline("", &log[..log.len() - 30]), "4 syntax");
    assert_eq!(outline("", log.repeat(2)), "4 syntax");
}

#[test]
fn an_otg_file_is_checked_to_its_variations_and_result() {
    let game = sample("puzzle.otg");
    assert_eq!(outline("", &game), "6 white");
    assert_eq!(outline("", game.replace("[result:-1]", "[result:1]")), "6 white wrong-result");
    assert_eq!(outline("", game.replace("b4-b5", "b4-c5")), "6 white not-straight");
    assert_eq!(outline("", game.replace("2b.1.1b.1", "2b.7.1b.1")), "6 white syntax");
    assert_eq!(outline("", game.replace("ks:w", "ks:w colour:red")), "0 bad-rules");
    assert_eq!(outline("", game.replace("[rules:", "[notes:")), "0 white syntax");
}

#[test]
fn from_lines_makes_each_line_a_game() {
    let text = "f1-f3, d5-d2\n\n# a remark\nf1-f2\n";
    assert_eq!((outline("--from lines", text), outline("", text)), ("2; 1".into(), "2 no-piece".into()));
}
