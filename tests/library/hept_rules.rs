//! Each rule of Hept. On the star, L1 is a7 b7 c1 b1 a2, L2 is a1 b1 c2 b2 a3 and L4 is a3 b3 c4 b4 a5.

use std::sync::Arc;

use arbitre::hept::{Action, Board, Game, Hole, LineId, Move, Position};
use arbitre::{Effect, Side, Verdict};

use crate::diagram::words;
use crate::judging::{codes, corpus_file, findings, judge, judge_with, settings};

/// Pegs on a board, and Black's and White's alignments so far.
struct Pegs {
    board: Arc<Board>,
    black: &'static str,
    white: &'static str,
    scores: &'static str,
}

fn star(black: &'static str, white: &'static str) -> Pegs {
    Pegs { board: Board::star().clone(), black, white, scores: "0 0" }
}

impl Pegs {
    fn text(&self) -> String {
        let peg = |hole: &Hole| {
            let is_in = |list: &str| list.split(' ').any(|name| name == hole.to_string());
            if is_in(self.black) {
                'b'
            } else if is_in(self.white) {
                'w'
            } else {
                '.'
            }
        };
        format!("{} {}", String::from_iter(self.board.holes().iter().map(peg)), self.scores)
    }

    fn judge(&self, moves: &str) -> Verdict {
        let text = format!("[Variant \"hept\"]\n[Position \"{}\"]\n{moves}", self.text());
        judge_with(&text, settings(|it| it.hept_board = self.board.clone()))
    }

    /// The position after the moves, which must be legal.
    #[track_caller]
    fn after(&self, moves: &str) -> String {
        let mut game = Game::new(self.board.clone());
        game.restart(Some(&Position::parse(&self.text(), &self.board).unwrap()), Side::Black).unwrap();
        for text in moves.split(' ') {
            let mv = game.legal_moves().into_iter().find(|mv| mv.to_string() == text).expect(text);
            game.play(mv, &[]).unwrap();
        }
        assert_eq!(self.judge(moves).position(), Some(game.position().to_string()));
        game.position().to_string()
    }

    /// The alignments of the last move, and then any ending.
    #[track_caller]
    fn effects(&self, moves: &str) -> String {
        let verdict = self.judge(moves);
        assert_eq!(findings(&verdict), "");
        let tell = |effect: &Effect| match effect {
            Effect::Alignment(it) => format!("{} {} by {:?}.", it.side, it.line, it.when),
            other => panic!("{other:?} in a Hept game"),
        };
        words(verdict.steps.last().unwrap().effects.iter().map(tell).chain(verdict.outcome.map(|it| it.to_string())))
    }
}

#[test]
fn a_turn_places_moves_swaps_or_passes() {
    let pegs = star("a7", "b1");
    assert_eq!(pegs.after("c4"), star("a7 c4", "b1").text());
    assert_eq!(pegs.after("a7-c4"), star("c4", "b1").text());
    assert_eq!(pegs.after("a7<>b1"), star("b1", "a7").text());
    assert_eq!(pegs.after("pass c4"), star("a7", "b1 c4").text());
}

#[test]
fn the_knob_turns_the_inner_rings_one_notch() {
    assert_eq!(star("a1 b7", "c2").after("b3@"), star("a1 b1 b4", "c3").text());
}

#[test]
fn an_illegal_action_is_refused_for_the_first_rule_that_it_breaks() {
    let pegs = star("a7 c1 a4", "b1 c4");
    for (moves, finding) in [
        ("c2-a8", "error[off-board]: c2-a8 names a8, which is not a hole of this board"),
        (
            "d1-d3",
            "error[off-board]: d1-d3 names d1, which is not a hole of this board; \
             it looks like a tafl move, but this is a Hept game",
        ),
        ("d1-d3@", "error[off-board]: d1-d3@ names d1, which is not a hole of this board"),
        ("c2-b1", "error[no-piece]: c2-b1 needs a peg in c2, which is empty"),
        ("a7<>a2", "error[no-piece]: a7<>a2 needs a peg in a2, which is empty"),
        ("b1-a7", "error[wrong-side]: b1-a7 moves the white peg in b1, but it is Black's turn"),
        ("a7-b1", "error[occupied]: a7-b1 goes into b1, which already holds a white peg"),
        ("c1", "error[occupied]: c1 goes into c1, which already holds a black peg"),
        ("a7<>a4", "error[swap-same-side]: a7<>a4 swaps two black pegs; a swap needs one of each colour"),
        ("b1<>c4", "error[swap-same-side]: b1<>c4 swaps two white pegs; a swap needs one of each colour"),
        ("a7<>c4", "error[swap-off-line]: a7<>c4 swaps a7 and c4, which share no line"),
    ] {
        assert_eq!(findings(&pegs.judge(moves)), finding);
    }
}

#[test]
fn aligned_pegs_do_not_come_back_to_the_hand() {
    let pegs = Pegs { scores: "1 0", ..star("a1 a2 a3 a4 a5", "c1") };
    assert_eq!(findings(&pegs.judge("c1")), "error[no-peg-in-hand]: c1 places a peg, but Black has none left in hand");
    assert_eq!(codes(&pegs.judge("a1-a6 c2")), "");
}

#[test]
fn each_player_may_pass_but_not_twice_running() {
    let pegs = star("", "");
    assert_eq!(codes(&pegs.judge("pass pass a1 a2 pass pass")), "");
    assert_eq!(findings(&pegs.judge("a1 pass a2 pass@")), "error[double-pass]: pass@ is White's second pass running");
}

#[test]
fn a_swap_is_not_undone_at_once_wherever_the_knob_takes_its_pegs() {
    let pegs = star("b7 a2", "b1");
    assert_eq!(
        findings(&pegs.judge("b7<>b1 b1<>b7")),
        "error[swap-back]: b1<>b7 swaps back the two pegs that Black has just swapped"
    );
    assert_eq!(codes(&pegs.judge("b7<>b1@ b1<>b2")), "swap-back");
    assert_eq!(codes(&pegs.judge("b7<>b1 b7<>a2")), "");
    assert_eq!(codes(&pegs.judge("b7<>b1 pass b7<>b1")), "");
    assert_eq!(codes(&pegs.judge("a2-c1 c1<>b1")), "");
}

#[test]
fn five_on_a_line_align_and_leave_before_the_knob_turns() {
    let pegs = star("a7 b7 c1 b1 c3", "");
    assert_eq!(pegs.effects("a2@"), "Black L1 by Action.");
    assert_eq!(pegs.after("a2@"), Pegs { scores: "1 0", ..star("c4", "") }.text());
}

#[test]
fn either_players_knob_makes_an_alignment() {
    let pegs = star("a7 b6 c7 b7 a2", "");
    assert_eq!(pegs.effects("pass@"), "Black L1 by Turn.");
    assert_eq!(pegs.effects("pass c4@"), "Black L1 by Turn.");
}

#[test]
fn a_swap_can_make_the_opponents_alignment() {
    assert_eq!(star("b1", "a7 b7 c1 a2 c2").effects("b1<>c2"), "White L1 by Action.");
}

#[test]
fn a_shared_peg_serves_the_claimed_line_or_else_the_first() {
    let pegs = star("a7 b7 c1 a2 a1 c2 b2 a3", "");
    assert_eq!(pegs.effects("b1"), "Black L1 by Action.");
    assert_eq!(pegs.effects("b1xL2"), "Black L2 by Action.");
    assert_eq!(codes(&pegs.judge("b1xL1xL2")), "false-alignment");
    assert_eq!(pegs.after("b1"), Pegs { scores: "1 0", ..star("a1 c2 b2 a3", "") }.text());
}

#[test]
fn two_alignments_win_together_or_one_after_the_other() {
    let together = star("a7 b6 c7 b7 a2 a3 b2 c3 b3 a5", "");
    assert_eq!(together.effects("pass@xL4xL1"), "Black L1 by Turn. Black L4 by Turn. Black wins: two alignments");
    let second = Pegs { scores: "0 1", ..star("", "a7 b7 c1 b1") };
    assert_eq!(second.effects("pass a2"), "White L1 by Action. White wins: two alignments");
    let late = "error[game-over]: c4 comes after the end of the game (White wins: two alignments)";
    assert_eq!(findings(&second.judge("pass a2 c4")), late);
}

#[test]
fn opposing_alignments_draw_only_at_the_same_instant() {
    let at_once = Pegs { scores: "1 0", ..star("a7 b6 c7 b7 a2", "a3 b2 c3 b3 a5") };
    assert_eq!(at_once.effects("pass@"), "Black L1 by Turn. White L4 by Turn. a draw: both sides aligned at once");
    assert_eq!(at_once.after("pass@"), Pegs { scores: "2 1", ..star("", "") }.text());
    assert_eq!(star("a7 b7 c1 b1", "a3 b2 c3 b3 a5").effects("a2@"), "Black L1 by Action. White L4 by Turn.");
}

#[test]
fn the_knob_is_not_turned_after_the_action_ends_the_game() {
    let pegs = Pegs { scores: "1 0", ..star("a7 b7 c1 b1", "") };
    let finding =
        "error[game-over]: a2@ turns the knob after its action has ended the game (Black wins: two alignments)";
    assert_eq!(findings(&pegs.judge("a2@")), finding);

    let mut game = Game::new(pegs.board.clone());
    game.restart(Some(&Position::parse(&pegs.text(), &pegs.board).unwrap()), Side::Black).unwrap();
    let place = |knob| Move { action: Action::Place(Hole::new('A', 2).unwrap()), knob };
    assert!(!game.legal_moves().contains(&place(true)) && game.play(place(true), &[]).is_err());
    assert_eq!(game.position().to_string(), pegs.text());
    assert_eq!(words(game.play(place(false), &[LineId(0), LineId(9)]).unwrap()[0].holes), "a7 b7 c1 b1 a2");
    assert_eq!(game.legal_moves(), []);
}

#[test]
fn a_position_with_two_alignments_is_already_decided() {
    for (scores, result) in [("2 0", "black"), ("1 2", "white"), ("2 2", "draw")] {
        assert_eq!(Pegs { scores, ..star("", "") }.judge("*").outcome.unwrap().result().word(), result);
    }
}

#[test]
fn black_starts_unless_the_record_says_otherwise() {
    assert_eq!(judge("[Variant \"hept\"]\na1").steps[0].side, Side::Black);
    assert_eq!(judge("[Variant \"hept\"]\n[First \"white\"]\na1").steps[0].side, Side::White);
}

#[test]
fn on_a_longer_line_the_five_must_be_in_a_row() {
    let board = Arc::new(corpus_file("boards/grid.toml").parse::<Board>().unwrap());
    let grid = |black| Pegs { board: board.clone(), ..star(black, "") };
    assert_eq!(grid("a1 b1 c1 d1").effects("f1"), "");
    assert_eq!(grid("b1 c1 d1 e1").effects("f1"), "Black L1 by Action.");
    assert_eq!(grid("a1 b1 d1 e1 f1").after("c1"), Pegs { scores: "1 0", ..grid("f1") }.text());
    assert_eq!(grid("a1 b2").after("pass@"), grid("a1 b3").text());
}

#[test]
fn a_bad_position_says_what_is_wrong() {
    let empty = ".".repeat(21);
    let scores = |text| format!("the position must end with Black's and White's alignments, as in `0 1`, not `{text}`");
    for (text, message) in [
        ("b.x", "`x` in the position is not b, w or a dot"),
        ("b.w 0 0", "the position has 3 holes, but the board has 21"),
        (&format!("{empty} 1"), &scores("1")),
        (&format!("{empty} 0 x"), &scores("0 x")),
        (
            &Pegs { scores: "0 2", ..star("", "a1") }.text(),
            "the position gives White 11 pegs, aligned ones included, but a side has 10",
        ),
        (
            &star("a1 b1 c2 b2 a3", "").text(),
            "the position has five in a row on L2, and aligned pegs leave the board at once",
        ),
    ] {
        let verdict = judge(&format!("[Variant \"hept\"]\n[Position \"{text}\"]\npass"));
        assert_eq!(findings(&verdict), format!("error[bad-position]: {message}"));
    }
    let terse = Position::parse(&format!(" BW{} ", &empty[2..]), Board::star()).unwrap();
    assert_eq!(terse.to_string(), star("a1", "a2").text());
}

#[test]
fn the_bar_on_swapping_back_follows_pegs_from_every_turning_hole() {
    for (own, next) in (1..=7).map(|own| (own, own % 7 + 1)) {
        let turns = format!("b{own} c{own} b{own}<>c{own}@ c{next}<>b{next}");
        assert_eq!(codes(&judge(&format!("[Variant \"hept\"]\n{turns}"))), "swap-back", "{turns}");
    }
}
