//! The built-in rules, listed and in words.

use super::{Marks, Palette, draw_board, safe};
use crate::game::{AnyGame, Playable, RuleSet};
use crate::hept::{Board, Hole};
use crate::tafl::Variant;

const RECONSTRUCTION: &str = "The built-in board is our reconstruction: the rule sheet has no picture of it.";
const HEPT_RULES: [&str; 7] = [
    "Black starts. A turn is one action: place a peg from the hand (b3), move an own peg to any empty hole (b3-a5), swap an own peg with an opposing one on the same line (b3<>c4), or pass.",
    "After the action the player may turn the knob one notch (b3@), unless the action has ended the game.",
    "The opponent may not swap the same two pegs back on the next turn. No player passes twice running.",
    "Five pegs of one colour in a row on a line are an alignment, before the knob or after either player's turn of it.",
    "Aligned pegs leave the game at once, for good. A peg serves in one alignment only.",
    "The first player with two alignments wins.",
    "Alignments of both colours at the same instant draw the game.",
];

pub(crate) fn list(palette: Palette) -> String {
    let row = |name: &str, size: String, summary: &str| {
        format!("  {} {size:>6}  {summary}\n", palette.paint(Palette::BOLD, format!("{name:<34}")))
    };
    let rows = |inferred: bool| -> String {
        let variants = Variant::all().iter().filter(|variant| variant.is_inferred() == inferred);
        variants
            .map(|variant| row(variant.name(), format!("{0}×{0}", variant.start().size()), variant.summary()))
            .collect()
    };
    format!(
        "Inferred from the games of the aagenielsen.dk archive, which states no rules\n{}\nTafl\n{}\nHept\n{}  {RECONSTRUCTION}\n\n\
         `arbitre variants NAME` gives the board and the rules.\n",
        rows(true),
        rows(false),
        row("hept", "star".into(), "Pegs, lines and a turning knob"),
    )
}

fn hept_details(board: &Board) -> String {
    let spelt = |holes: Vec<Hole>, between| holes.iter().map(Hole::to_string).collect::<Vec<_>>().join(between);
    let mut text: String = board.lines().map(|(line, holes)| format!("{line}: {}\n", spelt(holes, " "))).collect();
    text.extend(board.cycles().map(|cycle| format!("One notch: {} → {}\n", spelt(cycle.clone(), " → "), cycle[0])));
    if board.is_star() {
        text += &format!(
            "\n{RECONSTRUCTION}\n`arbitre variants hept --board` prints its file, as a start for describing a real one.\n"
        );
    }
    text
}

pub(crate) fn describe(rules: &RuleSet, palette: Palette) -> String {
    let (sentences, details) = match rules {
        RuleSet::Tafl(tafl) => (tafl.describe(), format!("{}\n", safe(&tafl.rule_string()))),
        RuleSet::Hept(board) => (HEPT_RULES.map(String::from).to_vec(), hept_details(board)),
    };
    let subtitle = match (rules, Variant::find(rules.name())) {
        (RuleSet::Hept(board), _) => format!(": the board {}, {} pegs a side", safe(board.name()), board.pegs()),
        (_, Ok(variant)) if variant.is_inferred() => {
            format!(": {}\nThese rules are inferred from recorded games.", variant.summary())
        }
        (_, Ok(variant)) => format!(": {}", variant.summary()),
        (_, Err(_)) => String::new(),
    };
    let board = draw_board(&AnyGame::new(rules).snapshot(), &Marks::default(), palette, "  ");
    let sentences: String = sentences.iter().map(|sentence| format!("- {sentence}\n")).collect();
    format!("{}{subtitle}\n\n{board}\n{sentences}\n{details}", palette.paint(Palette::BOLD, safe(rules.name())))
}
