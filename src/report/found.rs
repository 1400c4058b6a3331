//! A line for each game that a search finds.

use super::{Palette, safe, story};
use crate::analysis::{UNKNOWN_VARIANT, ending_of};
use crate::record::Record;
use crate::text::count;
use crate::{GameResult, Verdict};

/// `club.agn, game 3: North (Black) against South (White), brandubh, White wins, king-escaped, 6 half-moves`.
pub(crate) fn line(
    (file, number): (&str, u64),
    record: &Record,
    verdict: &Verdict,
    ply: Option<usize>,
    palette: Palette,
) -> String {
    let mut parts = Vec::from_iter(story::players(record));
    parts.push(verdict.rules().map_or(UNKNOWN_VARIANT, |rules| rules.name()).into());
    parts.push(match verdict.result {
        Some(GameResult::Draw) => "draw".into(),
        Some(win) => win.to_string(),
        None => "no result".into(),
    });
    parts.push(ending_of(verdict).into());
    parts.push(count(verdict.plies, "half-move"));
    let place = palette.paint(Palette::BOLD, format_args!("{}, game {number}", safe(file)));
    let at = ply.map(|ply| format!("; at ply {ply}")).unwrap_or_default();
    format!("{place}: {}{at}", safe(&parts.join(", ")))
}
