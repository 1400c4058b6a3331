//! What a live game says to people.

use super::session::{self, Reply};
use crate::Side;
use crate::game::{Move, Playable};
use crate::referee::{LiveGame, Step, Undone};
use crate::report::{Palette, draw_board, render_unplaced, safe, story};
use crate::text::count;

pub(super) const HELP: &str = "\
f1-f3            a tafl move, in any AGN spelling
b3  b3-a5        in Hept: place a peg, move one,
b3<>c4  pass     swap two, or pass; add @ to turn the knob after it
moves [SQUARE]   the legal moves, or those of one square or hole
hint             a forced win, if one can be proved, and a move to play
undo             take back the last move, or a resignation or draw
resign [SIDE]    the side to move, or the one named, gives up
draw             the players agree to a draw
claim            in Copenhagen, Black claims the game for a repetition
new [POSITION]   begin another game, unless this one is saved in a file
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
        Some(side) if let Some(stop) = live.game().stop() => {
            format!("{side} may go on with the same piece, or stop with {stop}; a move of {} stops it too.\n", !side)
        }
        Some(side) if live.game().black_may_claim() => format!("{side} to move. Black may `claim` the game.\n"),
        Some(side) if live.verdict().steps.last().is_some_and(|step| step.side == side) => {
            format!("{side} must go on with the same piece.\n")
        }
        Some(side) => format!("{side} to move.\n"),
        None => format!("{}.\n", palette.paint(Palette::GOOD, story::capitalised(&story::result(live.verdict())))),
    }
}

pub(super) fn greeting(live: &LiveGame, lot: Option<Side>, palette: Palette) -> String {
    let mut text = palette.paint(Palette::BOLD, safe(live.game().rules().name()));
    if live.verdict().plies > 0 {
        text += &format!(", after {}", count(live.verdict().plies, "half-move"));
    }
    text += ". Type a move, or `help`.\n";
    if let Some(side) = lot {
        text += &format!("The lots are drawn: {side} starts.\n");
    }
    text + &board(live, palette) + &status(live, palette)
}

fn last_move(live: &LiveGame, step: &Step, palette: Palette) -> String {
    let mut text = format!("{} plays {}", step.side, step.mv);
    if !step.effects.is_empty() {
        text += &format!(": {}", palette.paint(Palette::GOLD, story::effects(step)));
    }
    text += ".\n";
    for warning in session::warnings(live) {
        text += &format!("Warning: {}.\n", warning.message);
    }
    text
}

pub(super) fn prompt(live: &LiveGame) -> String {
    live.turn().map_or("undo or quit> ".into(), |side| format!("{}. {side}> ", live.verdict().plies / 2 + 1))
}

fn list_moves(moves: &[Move]) -> String {
    let words: Vec<String> = moves.iter().filter(|&&mv| !story::turns_knob(mv)).map(Move::to_string).collect();
    if words.is_empty() {
        return "There is no legal move.\n".into();
    }
    let has_knob_moves = words.len() < moves.len();
    let knob = if has_knob_moves { "Add @ to turn the knob after any that does not end the game.\n" } else { "" };
    let options = textwrap::Options::new(78).word_splitter(textwrap::WordSplitter::NoHyphenation);
    format!("{}\n{knob}", textwrap::fill(&words.join(" "), options))
}

pub(super) fn answer(live: &LiveGame, reply: &Reply, palette: Palette) -> String {
    let news = match (reply, live.verdict().steps.last()) {
        (Reply::Played, Some(step)) => board(live, palette) + &last_move(live, step, palette),
        (Reply::Undone(Undone::Move(mv)), _) => format!("{}Took back {mv}.\n", board(live, palette)),
        (Reply::Undone(Undone::Result), _) => format!("{}Took back the result.\n", board(live, palette)),
        (Reply::Played | Reply::Board, _) => board(live, palette),
        (Reply::Ended, _) => String::new(),
        (Reply::Refused(finding), _) => render_unplaced(finding, palette),
        (Reply::Moves(moves), _) => return list_moves(moves),
        (Reply::Hint(hint), _) => return hint.for_people(live.game()),
        (Reply::Help, _) => return HELP.into(),
        (Reply::Quit, _) => return String::new(),
    };
    news + &status(live, palette)
}
