//! What the benchmarks share: the binary, and games to give it.
#![allow(dead_code, reason = "each benchmark uses a part of it")]

pub mod cpu_time;

use std::path::PathBuf;
use std::process::Command;

use arbitre::tafl::{Game, Kind, Variant};

pub fn arbitre(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arbitre"));
    command.args([args[0], "--isolated"]).args(&args[1..]);
    command
}

/// The paths after `cargo bench --`.
pub fn given_paths() -> Vec<PathBuf> {
    std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).map(PathBuf::from).collect()
}

/// One row of a four-column table: random moves, with a capture taken more often than not.
fn random_game(random: &mut fastrand::Rng) -> String {
    let mut game = Game::new(Variant::find("copenhagen").expect("a built-in variant").rules().clone());
    let (mut moves, mut captures) = (Vec::new(), [0, 0]);
    for _ in 0..random.usize(10..90) {
        let mut legal = game.legal_moves();
        random.shuffle(&mut legal);
        let takes = |&&mv: &&_| game.clone().play(mv).is_ok_and(|taken| !taken.is_empty());
        let Some(&mv) = legal.iter().take(12).find(takes).or(legal.first()) else { break };
        let side = game.turn() as usize;
        let taken = game.play(mv).expect("a legal move").iter().filter(|capture| capture.piece.kind != Kind::King);
        let claims: Vec<String> = taken.map(|capture| format!("x{}", capture.square)).collect();
        captures[side] += claims.len();
        moves.push(format!("{mv}{}", claims.concat()));
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner).map_or("Ongoing".into(), |side| side.to_string());
    format!("{},{},{},{winner}\n", moves.join(" "), captures[0], captures[1])
}

/// Copenhagen games as a four-column table: the file that was given, or else generated ones.
pub fn games() -> String {
    match given_paths().into_iter().find(|path| path.is_file()) {
        Some(path) => std::fs::read_to_string(path).expect("a readable file").trim_end().to_owned() + "\n",
        None => {
            let mut random = fastrand::Rng::with_seed(1);
            (0..1750).map(|_| random_game(&mut random)).collect()
        }
    }
}
