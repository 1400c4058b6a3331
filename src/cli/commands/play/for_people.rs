//! What a live game says to people.

use super::session::{Reply, Session};
use crate::Side;
use crate::record::Move;
use crate::report::{Palette, draw_board, render_unplaced, safe, story};
use crate::text::count;

pub(super) const HELP: &str = "\
f1-f3            a tafl move, in any AGN spelling
b3  b3-a5        in Hept: place a peg, move one,
b3<>c4  pass     swap two, or pass; add @ to turn the knob after it
moves [SQUARE]   the legal moves, or those of one square or hole
undo             take back the last move, or a resignation or draw
resign [SIDE]    the side to move, or the one named, gives up
draw             the players agree to a draw
board            show the board again
quit             leave; a saved game can be taken up later
";

fn board(session: &Session, palette: Palette) -> String {
    let verdict = &session.verdict;
    let board = verdict.end.as_ref().map(|board| draw_board(board, &story::marks(verdict.steps.last()), palette, "  "));
    format!("\n{}\n", board.unwrap_or_default())
}

fn status(session: &Session, palette: Palette) -> String {
    match session.turn {
        Some(side) if session.verdict.steps.last().is_some_and(|step| step.side == side) => {
            format!("{side} must go on with the same piece.\n")
        }
        Some(side) => format!("{side} to move.\n"),
        None => format!("{}.\n", palette.paint(Palette::GOOD, story::capitalised(&story::result(&session.verdict)))),
    }
}

pub(super) fn greeting(session: &Session, lot: Option<Side>, palette: Palette) -> String {
    let name = session.verdict.rules().map(|rules| rules.name()).unwrap_or_default();
    let played =
        Some(session.verdict.plies).filter(|&plies| plies > 0).map(|plies| format!(", after {}", count(plies, "move")));
    let lot = lot.map(|side| format!("The lots are drawn: {side} starts.\n")).unwrap_or_default();
    let heading = format!(
        "{}{}. Type a move, or `help`.\n",
        palette.paint(Palette::BOLD, safe(name)),
        played.unwrap_or_default()
    );
    heading + &lot + &board(session, palette) + &status(session, palette)
}

pub(super) fn prompt(session: &Session) -> String {
    session.turn.map_or("undo or quit> ".into(), |side| format!("{}. {side}> ", session.verdict.plies / 2 + 1))
}

fn list_moves(moves: &[Move]) -> String {
    let is_knob = |mv: &Move| matches!(mv, Move::Hept(mv) if mv.knob);
    let words: Vec<String> = moves.iter().filter(|mv| !is_knob(mv)).map(Move::to_string).collect();
    if words.is_empty() {
        return "There is no legal move.\n".into();
    }
    let knob =
        if moves.iter().any(is_knob) { "Add @ to turn the knob after any that does not end the game.\n" } else { "" };
    let options = textwrap::Options::new(78).word_splitter(textwrap::WordSplitter::NoHyphenation);
    format!("{}\n{knob}", textwrap::fill(&words.join(" "), options))
}

pub(super) fn answer(session: &Session, reply: &Reply, palette: Palette) -> String {
    let news = match (reply, session.verdict.steps.last()) {
        (Reply::Played, Some(step)) => {
            let effects = Some(story::effects(step)).filter(|words| !words.is_empty());
            let effects = effects.map(|words| format!(": {}", palette.paint(Palette::GOLD, words))).unwrap_or_default();
            let warnings: String =
                session.warnings().map(|warning| format!("Warning: {}.\n", warning.message)).collect();
            format!("{}{} plays {}{effects}.\n{warnings}", board(session, palette), step.side, step.mv)
        }
        (Reply::Undone(what), _) => format!("{}Took back {what}.\n", board(session, palette)),
        (Reply::Played | Reply::Board, _) => board(session, palette),
        (Reply::Ended, _) => String::new(),
        (Reply::Refused(finding), _) => render_unplaced(finding, palette),
        (Reply::Moves(moves), _) => return list_moves(moves),
        (Reply::Help, _) => return HELP.into(),
        (Reply::Quit, _) => return String::new(),
    };
    news + &status(session, palette)
}
