//! Writes `positions`: a line of JSON for each move, with the board that it was played on.

use std::fmt::Write;

use crate::game::{AnyGame, Playable, RuleSet};
use crate::messages::{Message, message};
use crate::record::{Declared, Record, Score, Thought};
use crate::text::json_line;

/// Of one game's rows. Each repeats the name of the rules, which can be long.
const MOST_BYTES: usize = 32 << 20;

/// The rows of the main line, as far as it is legal. They still lack the game's number.
pub(super) fn write(record: &Record, rules: &RuleSet) -> Result<String, Message> {
    let start = record.start(rules).map_err(|_| message!(write_no_playable_start))?;
    let mut game = AnyGame::new(rules);
    game.restart(start.position.as_ref(), start.first).map_err(|_| message!(write_no_playable_start))?;
    let result = match record.declared() {
        Declared::Result(result) => Some(result),
        Declared::Score { .. } | Declared::Unknown => None,
    };
    let result = json_line(&result).expect("a string is always JSON");
    let variant = json_line(&rules.name()).expect("a string is always JSON");

    // No position or move has a character that JSON must escape.
    let mut rows = String::new();
    for (index, ply) in record.line.plies.iter().enumerate() {
        let (position, turn, mv) = (game.snapshot(), game.turn().word(), ply.mv);
        if game.make_claiming(mv, ply.claimed_lines()).is_err() {
            break;
        }
        _ = write!(rows, r#"{{"ply":{index},"position":"{position}","turn":"{turn}","move":"{mv}","#);
        _ = match ply.notes().comments.iter().find_map(|comment| Thought::in_comment(comment)?.score) {
            Some(Score::Centipawns(score)) => write!(rows, r#""score":{score},"#),
            Some(Score::WinsIn(plies)) => write!(rows, r#""mate":{plies},"#),
            Some(Score::LosesIn(plies)) => write!(rows, r#""mate":{},"#, -i64::from(plies)),
            None => Ok(()),
        };
        _ = writeln!(rows, r#""result":{result},"variant":{variant}}}"#);
        if rows.len() > MOST_BYTES {
            return Err(message!(write_rows_too_large, mebibytes = MOST_BYTES >> 20));
        }
    }
    Ok(rows)
}

/// Each of the `rows` ends its line. A game is written on any thread, but only whoever puts the games in
/// order knows its number.
pub(super) fn numbered(rows: &str, game: u64) -> String {
    let start = format!("{{\"game\":{game},");
    let ends = || memchr::memchr_iter(b'\n', rows.as_bytes());
    let (mut numbered, mut at) = (String::with_capacity(rows.len() + ends().count() * start.len()), 0);
    for end in ends() {
        numbered.extend([&start, rows[at..=end].trim_start_matches('{')]);
        at = end + 1;
    }
    numbered
}
