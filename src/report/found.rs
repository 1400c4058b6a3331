//! A line for each game that a search finds.

use super::words::labelled;
use super::{Palette, safe, story};
use crate::analysis::ending_of;
use crate::messages::message;
use crate::record::Record;
use crate::{GameResult, Verdict};

/// `club.agn, game 3: North (Black) against South (White), brandubh, White wins, king-escaped, 6 half-moves`.
pub(crate) fn line(
    (file, number): (&str, u64),
    record: &Record,
    verdict: &Verdict,
    ply: Option<usize>,
    palette: Palette,
) -> String {
    let _topic = verdict.rules().map(|rules| rules.topic());
    let mut parts = Vec::from_iter(story::players(record).map(|players| players.to_string()));
    parts.push(match verdict.rules() {
        Some(rules) => rules.name().into(),
        None => message!(report_unknown_variant).to_string(),
    });
    let result = match verdict.result {
        Some(GameResult::Draw) => message!(found_draw),
        result => story::winner_among(&record.players(), record.knows_sides(), result),
    };
    let ending = message!(report_ending, ending = ending_of(verdict));
    parts.extend([result, ending, message!(half_moves, half_moves = verdict.plies)].map(|part| part.to_string()));
    let place = palette.paint(Palette::BOLD, message!(report_game_in_file, file = safe(file), game = number));
    let game = labelled(place, safe(&parts.join(", ")));
    match ply {
        Some(ply) => message!(found_at_ply, game, ply).to_string(),
        None => game.to_string(),
    }
}
