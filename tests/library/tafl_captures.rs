//! Each way to capture.

use crate::diagram::Diagram;

#[test]
fn one_move_captures_on_three_sides() {
    let board = Diagram(
        ". . t . . . .
         . . T . . . .
         t T . T t . .
         . . . . . . .
         . . . . . . .
         . . . . . K .
         . . t . . . .",
    );
    assert_eq!(board.captures("hneftafl", "c1-c5"), "b5 d5 c6");
}

#[test]
fn moving_between_two_enemies_is_safe_until_one_goes_away_and_back() {
    let board = Diagram(
        ". . . . . . .
         . . T . . K .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . t . t . . .
         . . . . . . .",
    );
    assert_eq!(board.captures("hneftafl", "c6-c2"), "");
    assert_eq!(board.captures("hneftafl", "c6-c2 d2-d1 f6-f5 d1-d2"), "c2");
}

#[test]
fn two_in_a_row_are_safe_and_so_is_a_piece_against_the_edge() {
    let board = Diagram(
        ". . . . T . .
         . . . . . . .
         . . . . t . .
         . . . . . . K
         . . . . . . .
         t T T . . . .
         . . . t . . .",
    );
    assert_eq!(board.captures("hneftafl", "d1-d2"), "");
    assert_eq!(board.captures("hneftafl", "e5-e6"), "");
}

#[test]
fn an_empty_gold_square_acts_against_both_sides() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . t
         . . . T . . .
         . . . . . . .
         . . . . T . .
         t . . . . K .
         . . . . . . .",
    );
    assert_eq!(board.captures("hneftafl", "e3-a3"), "a2");
    assert_eq!(board.captures("hneftafl corh:T", "e3-a3"), "");
    assert_eq!(board.captures("hneftafl", "g6-d6"), "d5");
    assert_eq!(board.captures("hneftafl cenhe:t", "g6-d6"), "");
}

#[test]
fn the_throne_shelters_white_while_the_king_is_on_it() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . t
         . . . T . . .
         . . . K . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .",
    );
    assert_eq!(board.captures("hneftafl", "g6-d6"), "");
    assert_eq!(board.captures("hneftafl cenh:T", "g6-d6"), "d5");
}

#[test]
fn the_king_captures_as_far_as_he_is_armed() {
    let board = Diagram(
        ". . . . . . .
         . . t T . . .
         . . . . . . .
         . . . . . . .
         . K t . . . .
         . . . . . . .
         . . . T . . .",
    );
    for (rules, by_moving, as_far_piece) in
        [("ka:y", "c6", "c3"), ("ka:h", "c6", ""), ("ka:a", "", "c3"), ("ka:n", "", "")]
    {
        assert_eq!(board.captures(rules, "b3-b6"), by_moving, "{rules}");
        assert_eq!(board.captures(rules, "d1-d3"), as_far_piece, "{rules}");
    }
}

#[test]
fn two_take_a_king_only_where_he_is_weak() {
    let away = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . t K . . . .
         . . . t . . .",
    );
    let beside_throne = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . t K . . .
         . . . . . . .
         . . . . t . .",
    );
    let on_throne = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . t K . . .
         . . . . . . .
         . . . . . . .
         . . . . t . .",
    );
    for (rules, expected) in [
        ("hneftafl", ["c2", "d3", "d4"]),
        ("brandubh", ["c2", "d3", ""]),
        ("brandubh-1", ["c2", "", ""]),
        ("fetlar", ["", "", ""]),
        ("magpie", ["", "", ""]),
    ] {
        let taken =
            [away.captures(rules, "d1-d2"), beside_throne.captures(rules, "e1-e3"), on_throne.captures(rules, "e1-e4")];
        assert_eq!(taken, expected, "{rules}");
    }
}

#[test]
fn one_and_the_empty_throne_take_the_king_in_hneftafl_but_not_in_brandubh() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . . K . . .
         t . . . . . .
         . . . . . . .",
    );
    assert_eq!(board.ending("hneftafl", "a2-d2"), "black king-captured");
    assert_eq!(board.ending("brandubh", "a2-d2"), "");
}

#[test]
fn a_strong_king_falls_to_four_or_to_three_and_the_throne() {
    let four = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . t . . .
         . . t K t . .
         . . . . . . .
         . . . . . . .
         . . . t . . .",
    );
    assert_eq!(four.captures("fetlar", "d1-d3"), "d4");
    let three = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . t K t . .
         . . . . . . .
         . . . t . . .",
    );
    assert_eq!(three.captures("fetlar", "d1-d2"), "d3");
    assert_eq!(three.captures("fetlar cen:", "d1-d2"), "");
}

#[test]
fn a_strong_king_falls_only_to_a_move_that_ends_beside_him() {
    let board = Diagram(
        ". . . . . T .
         . . . . . . .
         . . . t . . .
         . . t K t . .
         . . . t . . .
         . . . . . . .
         . t . . . . .",
    );
    assert_eq!(board.captures("fetlar", "b1-b2"), "");
}

#[test]
fn on_the_edge_three_take_a_middleweight_king_but_not_a_strong_one() {
    let board = Diagram(
        ". . T . .
         . . . . .
         . . . . .
         t . . . .
         . t K t .",
    );
    assert_eq!(board.captures("ks:m", "a2-c2"), "c1");
    assert_eq!(board.captures("ks:s", "a2-c2"), "");
}

#[test]
fn two_officers_or_one_and_a_corner_take_a_strong_king() {
    let pair = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . n K . . . t
         . . . c . . .",
    );
    assert_eq!(pair.captures("", "d1-d2"), "c2");
    assert_eq!(pair.captures("", "g2-d2"), "");
    assert_eq!(pair.captures("cen:c2", "d1-d2"), "");
    assert_eq!(pair.captures("cen:b2", "d1-d2"), "");
    assert_eq!(pair.captures("cen:d2 cens:c", "d1-d2"), "");
    let corner = Diagram(
        ". . . . .
         . . c . .
         . . . . .
         . . . . .
         . K . . .",
    );
    assert_eq!(corner.captures("", "c4-c1"), "b1");
    assert_eq!(corner.captures("corh:T", "c4-c1"), "");
}

#[test]
fn an_officer_takes_a_strong_king_against_another_but_not_against_a_soldier() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . c . . . .
         . . . . . . .
         n K . . . . .",
    );
    assert_eq!(board.captures("", "c3-c1"), "b1");
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . t K . . . .
         . . . c . . .",
    );
    assert_eq!(board.captures("", "d1-d2"), "");
}

#[test]
fn a_capturing_jump_takes_anything_it_clears_but_a_guard() {
    let board = Diagram(
        ". . . . . . .
         . . . . . K .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . g N t . . .
         . . . . . . .",
    );
    assert_eq!(board.captures("", "c2-e2"), "d2");
    assert_eq!(board.captures("nj:j", "c2-e2"), "");
    assert_eq!(board.captures("", "c2-a2"), "");
}

#[test]
fn a_king_who_jumps_off_the_throne_captures_against_it() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . K t . .
         . . . . . . .
         . . . . . . .
         . t . . . . .",
    );
    assert_eq!(board.captures("kj:r", "d4-f4"), "e4");
}

#[test]
fn a_captured_mercenary_stays_and_changes_side() {
    let board = Diagram(
        ". . . . .
         . . . K .
         . . . . .
         t M . . .
         . . t . .",
    );
    assert_eq!(board.captures("", "c1-c2"), "b2");
    assert_eq!(board.after("", "c1-c2").position().to_string(), "/5/tmt2/5/3K1/5/");
}

#[test]
fn a_guard_takes_no_part_in_a_sandwich() {
    let board = Diagram(
        ". . t . . . .
         g T . . . . .
         . . . K . . g
         . . . . . . .
         . . . . t T .
         t G . . . . .
         . . t . . . .",
    );
    assert_eq!(board.captures("", "c1-c2"), "");
    assert_eq!(board.captures("", "c7-c6"), "");
    assert_eq!(board.captures("", "g5-g3"), "");
}

#[test]
fn a_linnaean_capture_takes_the_last_defender_of_a_hemmed_in_king() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . T
         . . . t . . .
         . . t K t . .
         . . . T . . .
         t . . . . . .
         . . . . . . .",
    );
    assert_eq!(board.captures("linc:y", "a2-d2"), "d3");
    assert_eq!(board.captures("linc:y cenh:T", "a2-d2"), "d3");
    assert_eq!(board.captures("linc:n", "a2-d2"), "");
    assert_eq!(board.captures("linc:y", "c4-c5 g6-g5 a2-d2"), "");
}

#[test]
fn there_is_no_linnaean_capture_off_the_middle_square() {
    let board = Diagram(
        ". . . . . . .
         . . t . . . T
         . t K t . . .
         . . T . . . .
         t . . . . . .
         . . . . . . .
         . . . . . . .",
    );
    assert_eq!(board.captures("linc:y", "a3-c3"), "");
    let empty_throne = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . t . . .
         . . t . t . .
         . . . T . . .
         t . . . t . .
         . . . t K t .",
    );
    assert_eq!(empty_throne.captures("linc:y cenhe:", "a2-d2"), "");
}

#[test]
fn a_shieldwall_falls_when_an_end_is_closed() {
    let board = Diagram(
        ". . . . . . .
         . K . . . . .
         . . . . t . .
         . . . . . . .
         . . . . . . .
         . . t t . . .
         . t T T . . .",
    );
    assert_eq!(board.captures("copenhagen", "e5-e1"), "c1 d1");
    assert_eq!(board.captures("fetlar", "e5-e1"), "");
    // A hostile c1 makes d1 fall to a sandwich as well.
    assert_eq!(board.captures("fetlar afor:c1, aforh:T", "e5-e1"), "d1");
    assert_eq!(board.captures("copenhagen afor:c1, aforh:T", "e5-e1"), "c1 d1");
    assert_eq!(board.captures("copenhagen", "c2-c3 b6-b5 e5-e1"), "");
    assert_eq!(board.captures("copenhagen", "b1-b2 b6-b5 e5-e1"), "");
}

#[test]
fn a_move_in_front_takes_a_shieldwall_only_where_the_rules_say_so() {
    let board = Diagram(
        ". . . . . . .
         . K . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . t . . . t
         . t T T t . .",
    );
    assert_eq!(board.captures("sw:w", "g2-d2"), "");
    assert_eq!(board.captures("sw:w swf:n", "g2-d2"), "c1 d1");
}

#[test]
fn one_move_closes_two_shieldwalls_against_corners_and_the_king_survives() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . . t . . .
         . t t . t t .
         . T T . K T .",
    );
    assert_eq!(board.captures("sw:s", "d3-d1"), "b1 c1 f1");
    assert_eq!(board.captures("sw:w", "d3-d1"), "");
}

#[test]
fn the_king_may_close_a_shieldwall() {
    let board = Diagram(
        ". . . . . . .
         . t . . . . .
         . . . . K . .
         . . . . . . .
         . . . . . . .
         . . T T . . .
         . T t t . . .",
    );
    assert_eq!(board.captures("copenhagen", "e5-e1"), "c1 d1");
}

#[test]
fn ashton_camps_act_against_all_but_their_middles_spare_black() {
    let board = Diagram(
        ". . t . . . . . .
         . . . K . . . . .
         . . . . . t . . .
         . . . . . . . . .
         . t . . . . T . .
         . . . . . . T . .
         . . . . t . . . .
         . . T . . . . . .
         . . . . . . . . .",
    );
    assert_eq!(board.captures("ashton", "c2-c5"), "");
    assert_eq!(board.captures("ashton safe:", "c2-c5"), "b5");
    assert_eq!(board.captures("ashton", "g4-e4"), "e3");
    assert_eq!(board.captures("ashton", "f7-f5"), "g5");
    assert_eq!(board.captures("ashton", "c9-c8"), "d8");
}

#[test]
fn the_ashton_throne_acts_against_a_defender_with_the_king_on_it() {
    let board = Diagram(
        ". . . . . . . . .
         . . . . . . . . .
         . t . . . . . . .
         . . . . T . . . .
         . . . . K . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .",
    );
    assert_eq!(board.captures("ashton", "b7-e7"), "e6");
    assert_eq!(board.captures("tablut", "b7-e7"), "");
}
