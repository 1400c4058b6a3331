//! The wording of proofs and their lines, which every output shares.

use crate::game::{AnyGame, ChosenMove, Playable};
use crate::record::{Ply, Target};
use crate::text::count;
use crate::{Defence, Side, Solution, Win};

/// The moves of a line from where `game` stands, each with its captures or alignments.
pub(super) fn written(line: &[ChosenMove], game: &AnyGame) -> Vec<Ply> {
    let mut game = game.clone();
    let mut plies = Vec::new();
    for chosen in line {
        chosen.make_in(&mut game).expect("the solver's moves are legal");
        let mut ply = Ply::new(chosen.mv);
        let effects = game.effects().map(|effect| effect.claim().target);
        for target in chosen.claimed.iter().copied().map(Target::Line).chain(effects) {
            ply.claim(target);
        }
        plies.push(ply);
    }
    plies
}

pub(super) fn spelt(line: &[ChosenMove], game: &AnyGame) -> Vec<String> {
    written(line, game).iter().map(Ply::to_string).collect()
}

/// Such as `White wins in 3 moves`. It counts the winner's moves; `turn` is the side to move.
pub(super) fn wins_in(winner: Side, turn: Side, plies: usize, is_shortest: bool) -> String {
    let moves = (plies + usize::from(winner == turn)) / 2;
    match moves {
        0 => format!("{winner} wins whatever {turn} plays"),
        _ if is_shortest || moves == 1 => format!("{winner} wins in {}", count(moves, "move")),
        _ => format!("{winner} wins in {} or fewer", count(moves, "move")),
    }
}

pub(super) fn announce(win: &Win, turn: Side) -> String {
    wins_in(win.winner, turn, win.line.len(), win.is_shortest)
}

pub(super) fn plies(number: usize) -> String {
    if number == 1 { "1 ply".into() } else { format!("{number} plies") }
}

/// How far it is certain that nobody wins.
pub(super) fn nothing_proved(solution: &Solution) -> String {
    if solution.none_within == 0 {
        return "Nothing is proved.".into();
    }
    let depth = plies(solution.none_within);
    format!("Nothing is proved. Neither side can force a win within {depth}; there may be a longer one.")
}

pub(super) fn holds(defence: &Defence) -> String {
    match defence.holds_for {
        0 => "no loss is proved after it".into(),
        depth => format!("no loss is proved after it, and there is none within {}", plies(depth)),
    }
}
