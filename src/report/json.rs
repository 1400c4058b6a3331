//! A line of JSON for each game.

use std::io::{self, Write};

use serde::Serialize;

use super::{Report, Totals};
use crate::analysis::ending_of;
use crate::review::Review;
use crate::text::json_line;
use crate::{Effect, Move, Side};

/// Enough for most moves, so that a line seldom has to grow.
const BYTES_A_MOVE: usize = 64;

pub(crate) fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", json_line(value)?)
}

/// The line of a game that lists its moves. Most moves are plain, and serde would take longer over the keys of one than
/// the referee over the move, so those are spelt here.
pub(crate) fn line_with_moves(mut review: Review) -> io::Result<String> {
    // No text can hold this, since its quotes would be escaped.
    const LIST: &str = r#","moves":["#;
    let steps = std::mem::take(&mut review.verdict.steps);
    let without_moves = json_line(&review)?;
    let list = memchr::memmem::find(without_moves.as_bytes(), LIST.as_bytes()).expect("a review that lists its moves");
    let (head, tail) = without_moves.split_at(list + LIST.len());
    let mut line = String::with_capacity(without_moves.len() + BYTES_A_MOVE * steps.len());
    line += head;
    for step in &steps {
        if step.is_plain() {
            line +=
                if step.side == Side::Black { r#"{"side":"black","move":""# } else { r#"{"side":"white","move":""# };
            _ = step.mv.spell(&mut line);
            line += r#"","captures":["#;
            if let [Effect::Capture(capture)] = step.effects[..] {
                line.push('"');
                _ = capture.square.spell(&mut line);
                line.push('"');
            }
            line += if matches!(step.mv, Move::Hept(_)) { r#"],"alignments":[]}"# } else { "]}" };
        } else {
            line += &serde_json::to_string(step)?;
        }
        line.push(',');
    }
    line.truncate(line.trim_end_matches(',').len());
    line.extend([tail, "\n"]);
    Ok(line)
}

#[derive(Serialize)]
struct FoundJson<'a> {
    #[serde(flatten)]
    review: &'a Review,
    black: Option<&'a str>,
    white: Option<&'a str>,
    ending: &'static str,
    ply: Option<usize>,
}

/// The game's line, with its players, its ending and the `ply` at which a search met what it sought.
pub(crate) fn found_line(review: &Review, ply: Option<usize>) -> io::Result<String> {
    let [black, white] = review.players.each_ref().map(Option::as_deref);
    json_line(&FoundJson { review, black, white, ending: ending_of(&review.verdict), ply })
}

pub(super) struct Json;

impl Report for Json {
    fn lists_every_game(&self) -> bool {
        true
    }

    fn game(&mut self, out: &mut dyn Write, review: &Review) -> io::Result<()> {
        write_line(out, review)
    }

    fn finish(&mut self, _: &mut dyn Write, _: &Totals) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Document, Settings};

    #[test]
    fn moves_are_spelt_as_serde_would() {
        let mut reviews =
            Document::new("tag.agn", "[moves \",\\\"moves\\\":[\"]\n*", &Settings::default()).unwrap().reviews();
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/valid")).unwrap() {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            reviews.extend(Document::new("game.agn", bytes, &Settings::default()).unwrap().reviews());
        }
        assert!(reviews.len() > 25);
        for review in reviews {
            let by_serde = json_line(&review).unwrap() + "\n";
            assert_eq!(line_with_moves(review).unwrap(), by_serde);
        }
    }
}
