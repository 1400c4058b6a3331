//! Each way for the board to end a game.

use crate::diagram::{Diagram, words};

#[test]
fn the_king_escapes_to_a_corner_or_to_the_edge() {
    let board = Diagram(
        ". . . . .
         . . . t .
         . . . . .
         . K . . .
         . . . . .",
    );
    assert_eq!(board.ending("hneftafl", "b2-b1"), "");
    assert_eq!(board.ending("hneftafl", "b2-b1 d4-d5 b1-a1"), "white king-escaped");
    assert_eq!(board.ending("tablut", "b2-b1"), "white king-escaped");
    assert_eq!(board.after("tablut", "b2-b1").legal_moves(), []);
}

#[test]
fn an_unbreakable_fort_on_the_edge_wins() {
    let board = Diagram(
        ". . . . . . .
         . . . . . t .
         . . . . . . .
         . . . . . . .
         . . . T . . .
         . . T . . . .
         . T K . T . .",
    );
    assert_eq!(board.ending("copenhagen cor:", "d3-d2"), "white exit-fort");
    assert_eq!(board.ending("copenhagen", "d3-d2"), "white exit-fort");
    assert_eq!(board.ending("fetlar", "d3-d2"), "");
    assert_eq!(board.ending("copenhagen", "d3-e3"), "");
}

#[test]
fn a_fort_needs_a_king_who_can_move() {
    let board = Diagram(
        ". . . . . . .
         . . . . . t .
         . . . . . . .
         . . . . . . .
         . . . T . . .
         . . T . T . .
         . . T K T . .",
    );
    assert_eq!(board.ending("copenhagen", "d3-d2"), "");
}

#[test]
fn a_fort_fails_if_black_can_take_a_piece_of_its_wall() {
    let board = Diagram(
        ". . . . . . .
         . . . . . t .
         . . T . . . .
         . . . . . . .
         . . . T . . .
         . . T . . . T
         . . T K T . .",
    );
    for hostile in ["", "cen:c3,", "cen:d2,"] {
        assert_eq!(board.ending(&format!("copenhagen {hostile}"), "g2-e2"), "", "{hostile}");
    }
    assert_eq!(board.ending("copenhagen", "g2-e2 f6-f7 c5-c3"), "white exit-fort");
}

#[test]
fn a_fort_fails_if_a_piece_of_its_wall_can_be_taken_both_ways() {
    let board = Diagram(
        ". . . . . . .
         . . . . . t .
         . . T . . . .
         . . . . . . .
         . . . T . . .
         . T T . T . T
         . T T K T T .",
    );
    assert_eq!(board.ending("copenhagen cen:d2,", "g2-f2"), "");
    assert_eq!(board.ending("copenhagen", "g2-f2 f6-f7 c5-c3"), "white exit-fort");
}

#[test]
fn a_standing_wall_is_judged_after_the_other_sides_move_only_with_anymove() {
    let fort = Diagram(
        ". . . . . . .
         . . . . . t .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . T T . . .
         . T K . T . .",
    );
    assert_eq!(fort.ending("efe:y", "f6-f5"), "white exit-fort");
    assert_eq!(fort.ending("efe:y anymove:n", "f6-f5"), "");
    let ring = Diagram(
        ". . . . .
         . . t t .
         . t K . t
         . . t t .
         . . . . .",
    );
    assert_eq!(ring.ending("", "c3-d3"), "black encircled");
    assert_eq!(ring.ending("anymove:n", "c3-d3"), "");
}

#[test]
fn a_ring_round_every_white_piece_wins() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . . t t t . .
         . t T K . . .
         . . t t t . .
         . . . . . . .
         . . . . . t .",
    );
    assert_eq!(board.ending("fetlar", "f1-f4"), "black encircled");
    assert_eq!(board.ending("hneftafl", "f1-f4"), "");
    assert_eq!(board.ending("fetlar", "f1-f3"), "");
}

#[test]
fn a_ring_fails_if_a_piece_is_outside_or_can_jump_to_the_edge() {
    let outside = Diagram(
        ". . . . . . .
         . T . . . . .
         . . t t t . .
         . t . K . . .
         . . t t t . .
         . . . . . . .
         . . . . . t .",
    );
    assert_eq!(outside.ending("fetlar", "f1-f4"), "");
    let jumper = Diagram(
        ". . . . . . .
         . . . . . . .
         . . t t t . .
         . t N K . . .
         . . t t t . .
         . . . . . . .
         . . . . . t .",
    );
    assert_eq!(jumper.ending("", "f1-f4"), "");
    assert_eq!(jumper.ending("nj:n", "f1-f4"), "black encircled");
}

#[test]
fn a_side_with_no_move_loses() {
    let board = Diagram(
        ". . . . .
         . . . . .
         . . . . .
         t . . . .
         . t K t .",
    );
    assert_eq!(board.ending("", "a2-c2"), "black no-moves");
    assert_eq!(board.ending("stuck:n", "a2-c2"), "");
}

#[test]
fn taking_the_last_black_piece_wins_even_for_a_berserker() {
    let board = Diagram(
        ". . . . .
         . . . K .
         . . . . .
         . . T . .
         . t . . .",
    );
    assert_eq!(board.ending("", "c2-c1"), "white no-moves");
    assert_eq!(board.ending("ber:m", "c2-c1"), "white no-moves");
}

#[test]
fn the_third_occurrence_of_a_position_ends_the_game_as_the_rules_say() {
    let board = Diagram(
        ". . . . .
         . . . K .
         . . . . .
         . t . . .
         . . . . .",
    );
    let round = "b2-b3 d4-d3 b3-b2 d3-d4";
    let twice = format!("{round} {round}");
    for (rules, ending) in
        [("tfr:d", "draw repetition"), ("tfr:w", "black repetition"), ("tfr:l", "white repetition"), ("tfr:i", "")]
    {
        assert_eq!(board.ending(rules, round), "", "{rules}");
        assert_eq!(board.ending(rules, &twice), ending, "{rules}");
    }
    assert_eq!(board.ending("repeats:2", round), "draw repetition");
    assert_eq!(board.ending("repeats:4", &twice), "");
}

#[test]
fn a_position_with_the_other_side_to_move_is_another_position() {
    let board = Diagram(
        ". . . . .
         . . . K .
         . . . . .
         . t . . .
         . . . . .",
    );
    assert_eq!(board.ending("repeats:2", "b2-b3 d4-d3 b3-b4 d3-d4 b4-b2"), "");
    assert_eq!(board.ending("repeats:2", "d4-d3 b2-b3 d3-d2 b3-b2 d2-d4"), "");
}

#[test]
fn a_position_with_a_piece_fewer_is_another_position() {
    let board = Diagram(
        ". . . . .
         . . K . t
         . . . . .
         . T . . .
         t . . T .",
    );
    assert_eq!(board.ending("repeats:2 cor:", "a1-c1 b2-b1 e4-e3 b1-b3 e3-e4 b3-b2"), "");
}

#[test]
fn a_position_comes_back_when_a_mercenary_has_changed_side_twice() {
    let board = Diagram(
        ". . . . . . .
         . . . . . K .
         . . T . . . .
         . . . . . . .
         . t M . t . .
         . . T . . . .
         . . . . . . .",
    );
    assert_eq!(board.ending("repeats:2", "e3-d3 f6-f5 d3-e3 f5-f6"), "");
    assert_eq!(board.ending("repeats:2", "e3-d3 c5-c4 d3-e3 c4-c5"), "draw repetition");
}

#[test]
fn a_repetition_is_seen_across_thousands_of_moves() {
    let board = Diagram(
        ". . . . .
         . . . K .
         . . . . .
         . t . . .
         . . . . .",
    );
    // With tours of five squares and of four, the start comes back every twenty turns.
    let tours = [&["b2", "b1", "b3", "b4", "b5"][..], &["d4", "d1", "d2", "d3"]];
    let step = |tour: &[&str], turn: usize| format!("{}-{}", tour[turn % tour.len()], tour[(turn + 1) % tour.len()]);
    let moves = words((0..20 * 149).flat_map(|turn| tours.map(|tour| step(tour, turn))));
    assert_eq!(board.ending("repeats:150", &moves), "draw repetition");
}
