//! Plays random tafl games under any rules, and counts how they end.
//!
//! `cargo run --release --example balance -- 'hneftafl ks:s'`

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;

use arbitre::tafl::{Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let rules: Arc<Rules> = Arc::new(std::env::args().nth(1).as_deref().unwrap_or("brandubh").parse()?);
    let (mut random, mut endings) = (fastrand::Rng::with_seed(1), BTreeMap::<String, u32>::new());
    for _ in 0..200 {
        let mut game = Game::new(rules.clone());
        for _ in 0..1000 {
            let Some(mv) = random.choice(game.legal_moves()) else { break };
            game.play(mv)?;
        }
        *endings.entry(game.outcome().map_or("unfinished".into(), |outcome| outcome.to_string())).or_default() += 1;
    }
    endings.iter().for_each(|(ending, games)| println!("{games:>4}  {ending}"));
    Ok(())
}
