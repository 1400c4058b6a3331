//! One solved position, for people.

use super::words::{announce, nothing_proved, spelt};
use crate::game::{AnyGame, ChosenMove, Playable, Point};
use crate::report::{Marks, Palette, draw_board, safe, story};
use crate::text::count;
use crate::{Side, Solution};

/// A position, and what was proved of it.
pub(crate) struct Solved {
    /// The file and the number of the game, unless the position was given by itself.
    pub origin: Option<(String, u64)>,
    pub game: AnyGame,
    /// The side that resigned in this position.
    pub resigned: Option<Side>,
    pub solution: Solution,
}

/// Numbered as a record would number them, in lines that fit a terminal.
pub(super) fn numbered(line: &[ChosenMove], game: &AnyGame) -> String {
    let mut words = Vec::new();
    for (index, mv) in (game.plies()..).zip(spelt(line, game)) {
        // The no-break space keeps a number on the line of its move.
        words.push(match index / 2 + 1 {
            number if index % 2 == 0 => format!("{number}.\u{a0}{mv}"),
            number if words.is_empty() => format!("{number}...\u{a0}{mv}"),
            _ => mv,
        });
    }
    let options = textwrap::Options::new(78).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&words.join(" "), options.initial_indent("  ").subsequent_indent("  ")).replace('\u{a0}', " ")
}

impl Solved {
    pub fn winner(&self) -> Option<Side> {
        self.solution.win.as_ref().map(|win| win.winner)
    }

    pub(super) fn has_resigned_a_win(&self) -> bool {
        self.resigned.is_some() && self.resigned == self.winner()
    }

    fn heading(&self) -> String {
        let mut heading = self.origin.as_ref().map(|(file, game)| format!("{file}, game {game}: ")).unwrap_or_default();
        heading += self.game.rules().name();
        if self.game.plies() > 0 {
            heading += &format!(", after {}", count(self.game.plies(), "half-move"));
        }
        if self.game.outcome().is_none() {
            heading += &format!(", {} to move", self.game.turn());
        }
        heading
    }

    pub fn for_people(&self, palette: Palette) -> String {
        let (game, mut text) = (&self.game, palette.paint(Palette::BOLD, safe(&self.heading())) + "\n");
        if let Some(outcome) = game.outcome() {
            return text + &format!("The game is over. {}.\n", story::capitalised(&outcome.to_string()));
        }
        let Some(win) = &self.solution.win else { return text + &nothing_proved(&self.solution) + "\n" };
        let marks = Marks { moved: Point::of_move(win.line[0].mv), ..Marks::default() };
        text += &format!("{}.\n\n", palette.paint(Palette::GOOD, announce(win, game.turn())));
        text += &draw_board(&game.snapshot(), &marks, palette, "  ");
        text += &format!("\n{}\n", numbered(&win.line, game));
        if self.has_resigned_a_win() {
            let remark = format!("{} resigned, but had a forced win.", win.winner);
            text += &format!("\n{}\n", palette.paint(Palette::GOLD, remark));
        }
        text
    }
}
