//! The switches that the archive's Berserk, Tyr, Alea and Ashton types need.

use arbitre::{Playable, Side};

use crate::diagram::{Diagram, words};

const FREE: &str = "ber:c freerun:y";

const TWO_IN_A_ROW: Diagram = Diagram(
    ". . . . . . .
     . . K . . . .
     T . . . . . .
     . . . . . t .
     . . . . . T .
     . t T . . . .
     . . . t . . .",
);

#[test]
fn a_free_run_may_go_on_or_stop() {
    let game = TWO_IN_A_ROW.after(FREE, "d1-d2");
    assert_eq!((game.turn(), words(game.legal_moves())), (Side::Black, "d2-f2 d2-d2".into()));
    assert_eq!(TWO_IN_A_ROW.captures(FREE, "d1-d2 d2-f2"), "f3");
    assert_eq!(TWO_IN_A_ROW.after(FREE, "d1-d2 d2-d2").turn(), Side::White);
    assert!(TWO_IN_A_ROW.refusal(FREE, "d1-d2 b2-b1").contains("berserk run"));
    assert_eq!(TWO_IN_A_ROW.refusal("ber:c", "d1-d2 d2-d2"), "does not leave its square");
}

#[test]
fn the_other_side_stops_a_free_run_by_moving() {
    let mut game = TWO_IN_A_ROW.after(FREE, "d1-d2 c6-c5");
    assert_eq!(game.key(), TWO_IN_A_ROW.after(FREE, "d1-d2 d2-d2 c6-c5").key());
    assert_eq!(Playable::plies(&game), 2);
    let in_the_run = TWO_IN_A_ROW.after(FREE, "d1-d2").key();
    game.undo();
    assert_eq!((game.key(), Playable::plies(&game)), (in_the_run, 1));
    assert!(game.play("c6-d5".parse().unwrap()).is_err());
    assert_eq!((game.key(), Playable::plies(&game)), (in_the_run, 1));
    assert!(TWO_IN_A_ROW.refusal("ber:c", "d1-d2 c6-c5").contains("Black's turn"));
}

#[test]
fn the_king_may_end_a_free_run_on_his_goal() {
    let board = Diagram(
        ". . . . .
         . . . t .
         . K . . .
         . . t T .
         . . . . .",
    );
    assert_eq!(board.ending("esc:e cor: ber:c freerun:y", "b3-b2 b2-b1"), "white king-escaped");
    assert_eq!(board.after("esc:e cor: ber:c", "b3-b2").turn(), Side::Black);
}

#[test]
fn a_jump_over_ones_own_side_takes_nothing() {
    let board = Diagram(
        ". . . . . . .
         . . . . . K .
         . . . . . . .
         . c . . . . .
         . n t . . . .
         . T . . . . .
         . . . . . . .",
    );
    assert_eq!(board.reach("", "b3"), "a3 b1");
    assert_eq!(board.reach("overown:y", "b3"), "a3 b1 d3");
    assert_eq!([board.captures("overown:y", "b3-d3"), board.captures("overown:y", "b3-b1")], ["", "b2"]);
}

#[test]
fn a_tough_piece_falls_only_with_three_hostile_sides() {
    let board = Diagram(
        ". . . . . . .
         . . . . . K .
         . . . . . . .
         t . . . . . .
         t C . . . . .
         . . . . . . .
         . . t . . . .",
    );
    assert_eq!(board.captures("", "c1-c3"), "b3");
    assert_eq!(board.captures("tough:C", "c1-c3"), "");
    assert_eq!(board.captures("tough:C", "c1-c3 f6-f5 a4-b4"), "b3");
}

#[test]
fn an_occupied_camp_spares_a_sheltered_piece() {
    let board = Diagram(
        ". . . . .
         t t . . .
         . . K . .
         t . . . .
         . . . . .",
    );
    let camp = "cen: aforh:tT afor:";
    assert_eq!(board.captures(&format!("{camp}a4,"), "c3-c4"), "b4");
    assert_eq!(board.captures(&format!("{camp}a4, shelter:t"), "c3-c4"), "");
    assert_eq!(board.captures(&format!("{camp}a4, shelter:t"), "a4-a3 c3-c4"), "b4");
}
