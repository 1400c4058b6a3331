//! The rules that a set of games seems to have been played by, for people and as JSON.

use serde::Serialize;

use super::{Palette, variants};
use crate::analysis::Inference;
use crate::game::RuleSet;
use crate::text::{count, grouped};

#[derive(Serialize)]
pub(crate) struct InferenceJson {
    rules: String,
    games: usize,
    fit: usize,
    undecided: Vec<&'static str>,
}

impl From<&Inference> for InferenceJson {
    fn from(inference: &Inference) -> InferenceJson {
        InferenceJson {
            rules: inference.rules.rule_string(),
            games: inference.games,
            fit: inference.fit,
            undecided: inference.undecided.iter().map(|switch| switch.key).collect(),
        }
    }
}

pub(crate) fn human(inference: &Inference, palette: Palette) -> String {
    let mut text = variants::describe(&RuleSet::Tafl(inference.rules.clone()), palette);
    let share = format!("These rules fit {} of {}.", grouped(inference.fit as u64), count(inference.games, "game"));
    text += &format!("\n{}\n", palette.paint(Palette::BOLD, share));
    if inference.fit * 2 < inference.games {
        text += "That is too few to trust them: the games may be of several variants, or have special pieces.\n";
    }
    if !inference.undecided.is_empty() {
        text += "\nNo game decides these, so they are guesses:\n";
        for switch in &inference.undecided {
            text += &format!("  {:<8} {}\n", switch.key, switch.topic);
        }
    }
    text + "\nTo referee by these rules, give the rule string to --rules, or put it in a Rules tag.\n"
}
