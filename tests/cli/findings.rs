//! What a finding shows beside its message: notes, the move and the board.

use crate::common::{BRANDUBH, Desk, ESCAPE, HEPT, Ran, project};

fn check(text: &str) -> Ran {
    Desk::new().pipe("check --all -", text)
}

#[test]
fn a_false_claim_says_what_is_there() {
    check(&format!("{BRANDUBH}d1-e1xe4xe2"))
        .says("note: the white piece on e4 is not captured by this move")
        .says("note: there is no piece on e2 to capture");
    check(&format!("{HEPT}a1xL2xL9")).says("note: L2 is a1, b1, c2, b2 and a3").says("note: this board has no line L9");
}

#[test]
fn a_swap_off_the_lines_names_the_lines_of_each_hole() {
    let desk = Desk::new();
    let star = desk.run("variants hept --board").out;
    desk.write("board.toml", star.replacen("holes = [", "holes = [{ name = \"z1\", x = 0, y = 0 },", 1))
        .pipe("check --variant hept --hept-board board.toml -", "z1 c1 z1<>c1")
        .says("note: z1 is on no line")
        .says("note: c1 is on L1 (a7 b7 c1 b1 a2)");
}

#[test]
fn only_a_move_out_of_turn_in_a_run_is_told_of_the_run() {
    let run = "[Rules \"brandubh ber:c\"]\n[Position \"/7/tT5/7/7/tT3K1/7/2t4/\"]\nc7-c5xb5";
    check(&format!("{run} f5-f6")).says("error[wrong-side]").says("Black is in a berserk run");
    for text in [format!("{run} c5-d6"), format!("{BRANDUBH}d3-c3")] {
        assert!(!check(&text).exits(1).out.contains("berserk run"), "{text}");
    }
}

#[test]
fn a_wrong_result_and_a_forfeit_show_the_last_board() {
    check(&format!("{BRANDUBH}{ESCAPE} black")).says(" 1  K  .  .  .  t  .  #");
    let log = std::fs::read_to_string(project().join("corpus/formats/bologna.log")).unwrap()
        + "FINE: Turn: W Pawn from e5 to e7\nWARNING: Mossa che scavalca una pedina\n";
    check(&log).says("(game 1, move 3, White)").says("(K)");
    Desk::new()
        .pipe("convert --to agn -", log)
        .says("[Termination \"forfeit\"]")
        .says("{White forfeits: e5-e7 ends on e7");
}

#[test]
fn an_illegal_move_in_a_log_is_shown_on_its_own_line() {
    check("FINE: Inizio partita\nFINE: Turn: W Pawn from e3 to f2\nFINE: Movimento pedina\n").says("<stdin>:2:7");
}

#[test]
fn a_games_first_two_hundred_findings_have_a_board() {
    let shown = check(&format!("f1-f2 {}", "(f1-g3)".repeat(201))).out;
    assert_eq!((shown.matches("error[").count(), shown.matches("a  b  c  d  e  f  g  h  i").count()), (201, 200));
}
