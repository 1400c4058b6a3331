//! What only a Bologna server's log can state: its boards, and a move that it refused.

use arbitre::{GameResult, Side};

use crate::judging::{codes, findings, judge};

const START: &str = "OOOBBBOOO OOOOBOOOO OOOOWOOOO BOOOWOOOB BBWWKWWBB BOOOWOOOB OOOOWOOOO OOOOBOOOO OOOBBBOOO";

fn log(entries: &[String]) -> String {
    format!("FINE: Inizio partita\n{}", entries.concat())
}

fn board(rows: &str) -> String {
    format!("FINE: Stato:\n{}\n-\nW\n", rows.replace(' ', "\n"))
}

fn offered(from: &str, to: &str) -> String {
    format!("FINE: Turn: W Pawn from {from} to {to}\n")
}

fn accepted(from: &str, to: &str) -> String {
    offered(from, to) + "FINE: Movimento pedina\n"
}

#[test]
fn only_the_first_wrong_board_is_reported() {
    let moved = START.replacen("OOOOWOOOO", "OOOOOWOOO", 1);
    assert_eq!(codes(&judge(&log(&[board(START), accepted("e3", "f3"), board(&moved)]))), "");
    let verdict = judge(&log(&[accepted("e3", "f3"), board(START), accepted("d1", "c1"), board(START)]));
    assert_eq!(
        findings(&verdict),
        "error[wrong-board]: the logged board differs on e3 and f3 from what the moves give"
    );
    assert_eq!((verdict.findings[0].ply, verdict.plies), (Some(1), 2));
    let verdict = judge(&log(&[board(&START.replace('K', "T"))]));
    assert_eq!((codes(&verdict).as_str(), verdict.findings[0].ply), ("wrong-board", None));
}

#[test]
fn a_captured_king_may_stay_on_the_logged_board() {
    let moves = "e4-b4 d1-c1 e5-e4 c1-c2 e4-f4 c2-c3 f4-f3 i4-g4 e3-e4 g4-g3 e4-d4 c3-e3";
    let mut entries = Vec::from_iter(moves.split(' ').map(|mv| accepted(&mv[..2], &mv[3..])));
    entries.push(board("OOOOBBOOO OOOOBOOOO OOOOBKBOO BWOWOOOOO BBWWTWWBB BOOOWOOOB OOOOWOOOO OOOOBOOOO OOOBBBOOO"));
    let verdict = judge(&log(&entries));
    assert_eq!((findings(&verdict).as_str(), verdict.result), ("", Some(GameResult::Win(Side::Black))));
}

#[test]
fn a_refused_move_forfeits_the_game() {
    let refusal = "WARNING: Mossa in diagonale\n";
    for (ending, cause) in [
        (offered("d1", "c2") + refusal, "d1-c2 is not along a rank or a file (not-straight)"),
        (offered("d1", "c1") + refusal, "the server refused d1-c1, though these rules allow it"),
        (offered("null", "null"), "the server could not read the move"),
    ] {
        let verdict = judge(&log(&[accepted("e3", "f3"), ending]));
        assert_eq!(findings(&verdict), format!("warning[forfeit]: Black forfeits: {cause}"));
        assert_eq!((verdict.findings[0].ply, verdict.plies), (Some(2), 1));
        assert_eq!((verdict.result, verdict.outcome), (Some(GameResult::Win(Side::White)), None));
    }
}
