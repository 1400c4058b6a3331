//! The JSON of programs that arbitre has never heard of.

use crate::common::{Desk, outline, reads};

#[test]
fn moves_are_found_by_their_key_or_their_look() {
    reads(&[
        (r#"{"moves":"1. f1-f3 g5-g3"}"#, "2"),
        (r#"{"coups":["f1 \u00e0 f3","g5-g3xf3","resigns"]}"#, "2 white"),
        (r#"{"id":"a1","game":"F1-F3\r\nG5-G3"}"#, "2"),
        (r#"{"notation":"algebraic","lastMove":"g5-g3","history":["f1-f3","g5-g3"]}"#, "2"),
        (r#"{"moveList":[{"from":"f1","to":"f3","ms":9},{"to":"g3","from":"g5"}]}"#, "2"),
        (r#"[{"moves":[]},{"moves":["f1-f3"],"dim":9,"attackers":"North"}]"#, "0; 1"),
        (r#"{"moves":["f1-f3"],"line":"f1-f2 g5-g3"}"#, "1 hidden-move"),
        (r#"{"one":"f1-f3","other":"f1-f2"}"#, "0 syntax"),
        (r#"{"moves":[[5,0,5,2]]}"#, "0 syntax"),
    ]);
    assert_eq!(outline("", r#"{"variant":"hept","moves":["a1","b3@"]}"#), "2");
}

#[test]
fn a_result_is_a_word_or_the_winners_name() {
    reads(&[
        (r#"{"moves":"f1-f3","winner":"defenders"}"#, "1 white"),
        (r#"{"moves":"f1-f3","black":"North","white":"South","winner":"North"}"#, "1 black"),
        (r#"{"moves":"f1-f3","result":{"winner":"black"},"score":7}"#, "1 black"),
        (r#"{"moves":"f1-f3","winner":null}"#, "1"),
        (r#"{"moves":"f1-f3","winner":2}"#, "1 syntax"),
        (r#"{"moves":"f1-f3","winner":"black","result":"white"}"#, "1 black wrong-result"),
    ]);
}

#[test]
fn players_and_the_variant_are_known_and_other_plain_keys_are_tags() {
    let json = r#"{"variant":"CopenhagenHnefatafl","blackPlayer":"North","players":{"white_name":"South"},
        "rated":true,"clocks":[1,2],"moves":"d11-d9"}"#;
    let agn = Desk::new().pipe("convert - --to agn", json).exits(0).out;
    let tags: Vec<&str> = agn.lines().filter(|line| line.starts_with('[')).take(4).collect();
    assert!(!agn.contains("clocks"));
    assert_eq!(tags, [r#"[Variant "copenhagen"]"#, r#"[Black "North"]"#, r#"[rated "true"]"#, r#"[White "South"]"#]);
}

#[test]
fn a_finding_points_into_the_json_past_any_escapes() {
    let json = r#"{"moves":"f1-f3 {\u00e9\ud83d\ude00}\ng5-g3\ne1-f2"}"#;
    let column = json.find("e1-f2").unwrap() + 1;
    Desk::new()
        .pipe("check - --format short --variant hneftafl", json)
        .says(&format!(":1:{column}: error[not-straight]"));
}

#[test]
fn json_with_no_moves_says_so_and_is_passed_over_in_a_folder() {
    let desk = Desk::new();
    desk.write("in/package.json", r#"{"name":"x","version":"v1"}"#).write("in/a.json", r#"{"game":"f1-f3"}"#);
    desk.run("check in").exits(0).says("1 game, 1 half-move").says("1 other file passed over");
    desk.run("check in/package.json").exits(1).says("no key has a string or an array of moves");
}
