//! `render`. The page itself is tested in a browser, in `tests/browser`.

use crate::common::{BLOCKED, Desk};

/// How many elements of each class the picture has, and its caption.
fn picture(flags: &str, text: &str, status: i32, classes: &[&str]) -> (Vec<usize>, String) {
    let desk = Desk::new();
    desk.pipe(format!("render - -o a.svg {flags}").trim_end(), text).exits(status);
    let svg = desk.read("a.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let of_class = |class: &str| -> Vec<_> {
        document
            .descendants()
            .filter(|node| node.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class)))
            .collect()
    };
    let caption: Vec<&str> = of_class("caption").iter().filter_map(|node| node.text()).collect();
    (classes.iter().map(|class| of_class(class).len()).collect(), caption.join(" "))
}

#[test]
fn a_tafl_picture_has_its_squares_pieces_last_move_and_captures() {
    let classes = ["square", "gold", "label", "piece", "arrow", "ghost"];
    let text = "d1-d2 *\nf1-f3 g5-g3";
    assert_eq!(
        picture("--game 2", text, 0, &classes),
        (vec![81, 5, 18, 24, 1, 1], "hneftafl After move 1, White g5-g3: captures f3".into())
    );
    assert_eq!(picture("--ply 0", text, 0, &classes).0, [81, 5, 18, 25, 0, 0]);
    assert_eq!(picture("--variant alea-evangelii", "*", 0, &classes).0[..3], [361, 17, 38]);
}

#[test]
fn an_invalid_game_shows_the_illegal_move_and_its_obstacle() {
    let (counts, caption) = picture("", BLOCKED, 1, &["illegal", "fault"]);
    assert_eq!(counts, [1, 1]);
    assert!(caption.ends_with("d7-d3 passes over the black piece on d6"));
    assert_eq!(picture("--variant hept", "a1 a4 a1-a4", 1, &["fault"]).0, [1]);
}

#[test]
fn a_hept_picture_lights_its_alignment() {
    let (counts, caption) =
        picture("--variant hept", "a1 a4 b7 a5 c1 a6 b1 c4 a3@", 0, &["name", "line", "lit", "aligned", "piece"]);
    assert_eq!(counts, [21, 7, 1, 5, 4]);
    assert!(caption.contains("Black aligns L2"));
}

#[test]
fn what_cannot_be_drawn_is_a_failure_and_no_file() {
    let desk = Desk::new();
    desk.pipe("render - -o a.png", "f1-f3").exits(2).says(".svg or .html");
    desk.pipe("render - -o a.svg --ply 2", "f1-f3").exits(2).says("there is no ply 2");
    desk.pipe("render - -o a.svg --game 2", "f1-f3").exits(2).says("there is no game 2");
    desk.pipe("render - -o a.svg", "[Variant \"chess\"]").exits(2).says("unknown variant");
    assert!(!desk.path("a.svg").exists());
}
