//! What a live game says to people.

use super::session::{self, Reply};
use crate::Side;
use crate::game::Move;
use crate::referee::{LiveGame, Undone};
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

fn board(live: &LiveGame, palette: Palette) -> String {
    let verdict = live.verdict();
    let board = verdict.end.as_ref().map(|board| draw_board(board, &story::marks(verdict.steps.last()), palette, "  "));
    format!("\n{}\n", board.unwrap_or_default())
}

fn status(live: &LiveGame, palette: Palette) -> String {
    match live.turn() {
        Some(side) if live.verdict().steps.last().is_some_and(|step| step.side == side) => {
            format!("{side} must go on with the same piece.\n")
        }
        Some(side) => format!("{side} to move.\n"),
        None => format!("{}.\n", palette.paint(Palette::GOOD, story::capitalised(&story::result(live.verdict())))),
    }
}

pub(super) fn greeting(live: &LiveGame, lot: Option<Side>, palette: Palette) -> String {
    let name = live.verdict().rules().map(|rules| rules.name()).unwrap_or_default();
    let played =
        Some(live.verdict().plies).filter(|&plies| plies > 0).map(|plies| format!(", after {}", count(plies, "move")));
    let lot = lot.map(|side| format!("The lots are drawn: {side} starts.\n")).unwrap_or_default();
    let heading = format!(
        "{}{}. Type a move, or `help`.\n",
        palette.paint(Palette::BOLD, safe(name)),
        played.unwrap_or_default()
    );
    heading + &lot + &board(live, palette) + &status(live, palette)
}

pub(super) fn prompt(live: &LiveGame) -> String {
    live.turn().map_or("undo or quit> ".into(), |side| format!("{}. {side}> ", live.verdict().plies / 2 + 1))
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

pub(super) fn answer(live: &LiveGame, reply: &Reply, palette: Palette) -> String {
    let news = match (reply, live.verdict().steps.last()) {
        (Reply::Played, Some(step)) => {
            let effects = Some(story::effects(step)).filter(|words| !words.is_empty());
            let effects = effects.map(|words| format!(": {}", palette.paint(Palette::GOLD, words))).unwrap_or_default();
            let warnings: String =
                session::warnings(live).map(|warning| format!("Warning: {}.\n", warning.message)).collect();
            format!("{}{} plays {}{effects}.\n{warnings}", board(live, palette), step.side, step.mv)
        }
        (Reply::Undone(Undone::Move(mv)), _) => format!("{}Took back {mv}.\n", board(live, palette)),
        (Reply::Undone(Undone::Result), _) => format!("{}Took back the result.\n", board(live, palette)),
        (Reply::Played | Reply::Board, _) => board(live, palette),
        (Reply::Ended, _) => String::new(),
        (Reply::Refused(finding), _) => render_unplaced(finding, palette),
        (Reply::Moves(moves), _) => return list_moves(moves),
        (Reply::Help, _) => return HELP.into(),
        (Reply::Quit, _) => return String::new(),
    };
    news + &status(live, palette)
}
