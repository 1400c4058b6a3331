//! The other programs' formats, whole and damaged.

use crate::common::{Desk, outline, project};

fn sample(name: &str) -> String {
    std::fs::read_to_string(project().join("corpus/formats").join(name)).unwrap()
}

fn one_line(json: &str) -> String {
    json.replace('\n', "").replacen("{  ", "{", 1)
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
    let game = sample("archive.json").replace("Historical Hnefatafl 7x7", "S&aacute;hkku");
    let of_type = |key: &str| Desk::new().pipe("check -", game.replace(": 129", key)).exits(1);
    of_type(": 9999").says("error[unknown-variant]: unknown variant `Sáhkku (Irish Brandubh 2) (archive type");
    of_type(": 146").says("error[unknown-variant]: this is not tafl but Sáhkku");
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
    assert_eq!(outline("", game.replace("ks:w", "ks:w colour:red")), "0 white bad-rules");
    assert_eq!(outline("", game.replace("[rules:", "[notes:")), "0 white syntax");
}

#[test]
fn an_otg_file_ends_where_it_says() {
    let otg =
        |turns: &str| outline("", format!("[rules:dim:7 ks:w start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n\n{turns}"));
    assert_eq!(otg("1. d1-c1 d3-c3\n[result:1]\n"), "2 black");
    assert_eq!(otg("1. d1-c1 d3-c3\n[result: too early|idea: c3-c2]\n"), "2");
    assert_eq!(otg("1. d1-c1 ---\n2. d3-c3 c1-d1\n"), "1 black syntax");
    assert_eq!(otg("1. d1-c1 d3-c3\n[rules:brandubh]\n1. c1-d1\n"), "2 syntax");
}

#[test]
fn from_lines_makes_each_line_a_game() {
    let text = "f1-f3, d5-d2\n\n# a remark\nf1-f2\n";
    assert_eq!((outline("--from lines", text), outline("", text)), ("2; 1".into(), "2 no-piece".into()));
}
