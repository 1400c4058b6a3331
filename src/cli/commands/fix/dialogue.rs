//! Asks a person which mending is right.

use std::io;

use anyhow::{Context, Result};

use super::choices::Faulty;
use crate::cli::console::Console;
use crate::report::{Marks, Palette, draw_board, short_line};
use crate::text::safe;

#[derive(Default)]
pub(super) struct Dialogue {
    /// The person wants no more questions.
    is_over: bool,
}

/// The first error, the board before the likeliest change, and the numbered choices.
fn question(faulty: &Faulty, palette: Palette) -> String {
    let (review, best) = (&faulty.review, &faulty.choices[0]);
    let mut text = String::new();
    if let Some(error) = review.findings.iter().find(|located| located.finding.is_error()) {
        text += &format!("{}\n", short_line(review, error, palette));
    }
    text += &format!("\nThe board before the first change, at line {}:\n", best.location.line);
    text += &draw_board(&best.board, &Marks { moved: best.points.clone(), at_fault: Vec::new() }, palette, "  ");
    for (choice, number) in faulty.choices.iter().zip(1..) {
        text += &format!("\n  {}  {}", palette.paint(Palette::BOLD, number), safe(&choice.words));
    }
    text + "\n"
}

impl Dialogue {
    /// The index of the choice, or `None` to leave the game as it is.
    pub fn ask(&mut self, faulty: &Faulty, console: &mut Console) -> Result<Option<usize>> {
        if self.is_over || faulty.choices.is_empty() {
            return Ok(None);
        }
        console.say(&question(faulty, console.error_palette));
        loop {
            console.say("Type a number to apply it, s to skip this game, or q to skip all the rest.");
            let mut answer = String::new();
            let is_closed = io::stdin().read_line(&mut answer).context("cannot read the answer")? == 0;
            let answer = answer.trim().to_lowercase();
            self.is_over = is_closed || answer == "q";
            if self.is_over || answer == "s" {
                return Ok(None);
            }
            if let Some(number) = answer.parse().ok().filter(|number| (1..=faulty.choices.len()).contains(number)) {
                return Ok(Some(number - 1));
            }
        }
    }
}
