//! Slides, jumps and special squares, and why a move is refused.

use arbitre::Side;
use arbitre::tafl::{Game, Rules, Square};

use crate::diagram::{Diagram, with_counted_gaps};

#[test]
fn a_piece_slides_until_it_meets_another() {
    let board = Diagram(
        ". . . . . . .
         . . . . . K .
         . t . . . . .
         . . . . . . .
         . . . . . . .
         . t . . T . .
         . . . . . . .",
    );
    assert_eq!(board.reach("hneftafl", "b2"), "a2 b1 b3 b4 c2 d2");
    assert_eq!(board.refusal("hneftafl", "b2-b7"), "passes over the black piece on b5");
    assert_eq!(board.refusal("hneftafl", "b2-e2"), "ends on e2, where the white piece already stands");
}

#[test]
fn only_the_king_stops_on_a_gold_square() {
    let board = Diagram(
        ". . . T . . .
         . . . . . . .
         . . . . . . .
         t . . . . . .
         . . . . . . .
         . . . . . . .
         . . . K . . .",
    );
    assert_eq!(board.reach("hneftafl", "a4"), "a2 a3 a5 a6 b4 c4 e4 f4 g4");
    assert_eq!(board.reach("hneftafl", "d1"), "a1 b1 c1 d2 d3 d4 d5 d6 e1 f1 g1");
    assert_eq!(board.refusal("hneftafl", "d7-d4"), "stops on the throne square d4, which the white piece may not do");
    assert_eq!(board.refusal("hneftafl", "a4-a1"), "stops on the corner square a1, which the black piece may not do");
}

#[test]
fn corners_are_ordinary_where_the_king_escapes_to_the_edge() {
    let board = Diagram(
        ". . . . .
         . . . . .
         t K . . .
         . . . . .
         . . . . .",
    );
    assert_eq!(board.reach("tablut", "a3"), "a1 a2 a4 a5");
}

#[test]
fn ending_a_slide_needs_leave_both_to_pass_and_to_stop() {
    let board = Diagram(
        ". . . . .
         T . . . .
         t . . . .
         T . . K .
         . . . . .",
    );
    assert_eq!(board.reach("cenp:t cens:t", "a3"), "b3 c3 d3 e3");
    assert_eq!(board.reach("cenp:t cens:", "a3"), "b3 d3 e3");
    assert_eq!(board.reach("cenp: cens:t", "a3"), "b3");
    assert_eq!(board.refusal("cenp:", "a3-e3"), "crosses the throne square c3, which the black piece may not do");
    assert_eq!(
        board.refusal("dfor:b3", "a3-b3"),
        "stops on the white camp square b3, which the black piece may not do"
    );
}

#[test]
fn ashton_camps_may_be_left_but_not_entered() {
    let board = Diagram(
        ". . . . . . . . .
         . T . . . . . . .
         . . . . . . . . .
         . . . . K . . . .
         . . . . . . . . .
         t . . . . . . . .
         . . . T . . . . .
         . . . . . . . . .
         . . t . . . . . .",
    );
    assert_eq!(board.reach("ashton", "a4"), "a1 a2 a3 a5 a6 a7 a8 a9 b4 c4 d4 e4 f4 g4 h4");
    assert_eq!(board.refusal("ashton", "a4-i4"), "stops on the black camp square i4, which the black piece may not do");
    assert_eq!(board.captures("ashton camps:n", "a4-i4"), "");
    assert_eq!(board.refusal("ashton", "c1-g1"), "crosses the black camp square d1, which the black piece may not do");
    assert_eq!(board.refusal("ashton", "b8-b5"), "stops on the black camp square b5, which the white piece may not do");
    assert_eq!(board.refusal("ashton", "e6-e5"), "stops on the throne square e5, which the king may not do");
    assert_eq!(board.refusal("ashton", "e6-e2"), "crosses the throne square e5, which the king may not do");
}

#[test]
fn a_jump_clears_one_soldier_mercenary_or_guard() {
    let low = Diagram(
        ". . . . . . .
         . . . . . K .
         . . . . . . .
         . . G . . . .
         . T c M . . .
         . . t . . . .
         . . . . . . .",
    );
    assert_eq!(low.reach("", "c3"), "a3 c5 e3");
    assert_eq!(low.reach("spd:1", "c3"), "a3 c5 e3");
    assert_eq!(low.refusal("cj:n", "c3-e3"), "passes over the white mercenary on d3");
    assert_eq!(low.refusal("", "c3-f3"), "passes over the white mercenary on d3");
    let high = Diagram(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . . K . . . .
         . C c N . . .
         . . . . . . .
         . . . . . . .",
    );
    assert_eq!(high.reach("", "c3"), "c1 c2");
}

#[test]
fn a_restricted_jump_starts_or_ends_on_a_special_square() {
    let board = Diagram(
        ". . . . . . .
         . . . . . . .
         . t . . . . .
         t K t . . . .
         . t . . . . .
         . . . . . . .
         . . . . . . .",
    );
    assert_eq!(board.reach("kj:r", "b4"), "d4");
    assert_eq!(board.reach("kj:j", "b4"), "b2 b6 d4");
    assert_eq!(board.reach("kj:r dfor:b4", "b4"), "b2 b6 d4");
    assert_eq!(board.reach("kj:r cenp:", "b4"), "d4");
}

#[test]
fn a_speed_limits_a_slide() {
    let board = Diagram(
        ". . . . . . .
         . . . . . t .
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . K . . . . .
         . . . . . . .",
    );
    assert_eq!(board.reach("magpie", "b2"), "a2 b1 b3 c2");
    assert_eq!(board.refusal("magpie", "b2-b5"), "goes 3 squares, but the king may go only 1");
    assert_eq!(board.reach("spd:2,1", "f6"), "d6 e6 f4 f5 f7 g6");
}

#[test]
fn a_move_that_breaks_several_rules_is_refused_for_the_first() {
    let board = Diagram(
        ". . . . . . .
         . . . . . T t
         . . . . . . .
         t . . . . . .
         T . . . . . .
         T . . . . . .
         . . . K . . .",
    );
    let refusal = |moves| board.refusal("spd:3", moves);
    assert_eq!(refusal("d1-a1 h9-h9"), "comes after the end of the game (White wins: the king has escaped)");
    assert_eq!(refusal("d1-d2 b2-h3"), "names h3, which is not on the 7×7 board");
    assert_eq!(refusal("d1-d2 b2-c3"), "starts from b2, where there is no piece");
    assert_eq!(refusal("d1-d2 a2-c3"), "moves the white piece on a2, but it is Black's turn");
    assert_eq!(refusal("a4-d1"), "is not along a rank or a file");
    assert_eq!(refusal("a4-a4"), "does not leave its square");
    assert_eq!(refusal("a4-a2"), "ends on a2, where the white piece already stands");
    assert_eq!(refusal("a4-a1"), "passes over the white piece on a3");
    assert_eq!(refusal("g6-b6"), "passes over the white piece on f6");
    assert_eq!(refusal("g6-g1"), "goes 5 squares, but the black piece may go only 3");
    assert_eq!(refusal("a2-a6"), "passes over the white piece on a3");
}

#[test]
fn a_refusal_names_the_square_in_the_way() {
    let mut game = Game::new("brandubh".parse::<Rules>().unwrap().into());
    for (mv, obstacle) in [("c1-c2", "c1"), ("d3-c3", "d3"), ("d1-d2", "d2"), ("d1-a1", "a1"), ("d1-e2", "")] {
        assert_eq!(game.play(mv.parse().unwrap()).unwrap_err().obstacle(), obstacle.parse().ok(), "{mv}");
    }
    assert_eq!((game.position(), game.turn()), (game.rules().start().clone(), Side::Black));
}

#[test]
fn a_berserker_must_capture_again_while_it_can() {
    let board = Diagram(
        ". . t . . . .
         . . . . . . t
         t T . . . . .
         . . . . . . .
         . . . . . K .
         t T . . . . .
         . . . . . . .",
    );
    assert_eq!(board.after("", "c7-c5").turn(), Side::White);
    assert_eq!(board.after("ber:c", "c7-c5").legal_moves(), ["c5-c2".parse().unwrap()]);
    for moves in ["c7-c5 c5-c3", "c7-c5 g6-g5"] {
        assert_eq!(board.refusal("ber:c", moves), "breaks off Black's berserk run: the piece on c5 must capture again");
    }
    assert_eq!(board.after("ber:c", "c7-c5 c5-c2").turn(), Side::White);
}

#[test]
fn a_free_berserker_moves_again_anywhere() {
    let board = Diagram(
        ". . t . . . .
         . . . . . . t
         t T . . . . .
         . . . . . . .
         . . . . . K .
         . . . . . . .
         . . . . . . .",
    );
    assert_eq!(board.after("ber:c", "c7-c5").turn(), Side::White);
    assert_eq!(
        board.refusal("ber:m", "c7-c5 g6-g5"),
        "breaks off Black's berserk run: the piece on c5 must move again"
    );
    assert_eq!(board.after("ber:m", "c7-c5 c5-c3").turn(), Side::White);
}

#[test]
fn the_chance_of_a_shieldwall_does_not_prolong_a_run() {
    let board = Diagram(
        ". . . . t . .
         . K . . . . .
         . . . . . T t
         . . . . . . .
         . . . . . . .
         . . t t . . .
         . t T T . . .",
    );
    assert_eq!(board.captures("sw:w ber:c", "e7-e5 b6-b5 e5-e1"), "c1 d1");
}

#[test]
fn a_square_in_two_zones_is_barred_as_in_one() {
    let board = Diagram(
        ". . . . .
         . . . K .
         . . . . .
         t . . . .
         . . . . .",
    );
    assert_eq!(board.reach("afor:c2, dfor:c2, aforp: dforp:", "a2"), "a3 a4 b2");
    assert_eq!(board.reach("afor:c2, dfor:c2, dforp:t dfors:t", "a2"), "a3 a4 b2 c2 d2 e2");
    assert_eq!(board.reach("afor:c2, dfor:c2, dforp:t dfors:t aforre: dforre:", "a2"), "a3 a4 b2");
}

#[test]
fn the_widest_board_holds_a_piece_on_any_square() {
    for square in Square::all(19).skip(1) {
        let mut rows = [['.'; 19]; 19];
        rows[0][0] = 'K';
        rows[usize::from(square.rank())][usize::from(square.file())] = 't';
        let start = with_counted_gaps(&rows.map(String::from_iter).join("/"));
        let game = Game::new(format!("dim:19 start:{start}").parse::<Rules>().unwrap().into());
        assert_eq!(game.position().to_string(), format!("/{start}/"));
    }
}
