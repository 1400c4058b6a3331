//! Referees every game of a file, in any format, and prints a line for each game and each finding.
//!
//! `cargo run --example referee_file -- corpus/invalid/blocked.agn`

use std::error::Error;
use std::fs::File;

use arbitre::{Reader, Referee, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "corpus/valid/brandubh.agn".into());
    let mut referee = Referee::new(Settings::default());
    for game in Reader::new(File::open(&path)?, referee.settings()) {
        let game = game?;
        let verdict = referee.judge(game.record());
        let result = verdict.result.map_or("no result".into(), |result| result.to_string());
        println!("game {}: {} moves, {result}", game.number(), verdict.plies);
        for finding in &verdict.findings {
            println!("  line {}: {}: {}", game.locate(finding).line, finding.code, finding.message.escape_debug());
        }
    }
    Ok(())
}
