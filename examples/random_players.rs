//! Two random players, refereed by `arbitre play --format json`. Any arguments go to `play`.
//!
//! `cargo build && cargo run --example random_players -- --variant hept`

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

const MOST_MOVES: u64 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo puts examples in a folder beside the binary; an installed one is on the PATH.
    let built = std::env::current_exe()?.with_file_name(format!("../arbitre{}", std::env::consts::EXE_SUFFIX));
    let mut referee = Command::new(if built.exists() { built } else { "arbitre".into() })
        .args(["play", "--format", "json"])
        .args(std::env::args().skip(1))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = referee.stdin.take().ok_or("no pipe")?;
    let mut output = BufReader::new(referee.stdout.take().ok_or("no pipe")?).lines();
    let mut ask = |line: &str| -> Result<Value, Box<dyn Error>> {
        writeln!(input, "{line}")?;
        Ok(serde_json::from_str(&output.next().ok_or("the referee has stopped")??)?)
    };

    let mut state = ask("moves")?;
    while let Some(mv) = state["legal_moves"].as_array().and_then(fastrand::choice).and_then(Value::as_str) {
        println!("{} plays {mv}", state["turn"].as_str().unwrap_or_default());
        state = ask(if state["plies"] == MOST_MOVES { "draw" } else { mv })?;
    }
    println!("result: {}, outcome: {}", state["result"], state["outcome"]);
    ask("quit")?;
    referee.wait()?;
    Ok(())
}
