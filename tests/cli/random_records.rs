//! Random legal games as AGN, with comments and variations.

use arbitre::tafl::{Game, Variant};
use fastrand::Rng;

const COMMENTS: [&str; 6] =
    ["fine", "très bien; non?", "2 lost", "two\nlines", "1. d1-d2 (or not)", "say \"no\" # 1-0"];

fn line(mut game: Game, plies: usize, depth: usize, random: &mut Rng) -> String {
    let mut words = Vec::new();
    for index in 0..plies {
        let Some(mv) = random.choice(game.legal_moves()) else { break };
        words.push(mv.to_string());
        if random.usize(..6) == 0 {
            words.push(format!("{{{}}}", random.choice(COMMENTS).unwrap()));
        }
        // A variation of a variation's first move is the same as its sibling, and `.otg` writes it so.
        while depth < 3 && (index > 0 || depth == 0) && random.usize(..9) == 0 {
            words.push(format!("({})", line(game.clone(), random.usize(1..5), depth + 1, random)));
        }
        game.play(mv).unwrap();
    }
    if depth == 0 {
        let endings = ["*", "resigns", "timeout", "draw", "black", "white"];
        words.push(if game.outcome().is_some() { "*" } else { random.choice(endings).unwrap() }.into());
    }
    words.join(" ")
}

pub fn random_records(variants: &[&str], games: usize, seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let record = |index: usize| {
        let variant = variants[index % variants.len()];
        let game = Game::new(Variant::find(variant).unwrap().rules().clone());
        let moves = line(game, random.usize(1..120), 0, &mut random);
        format!("[Variant \"{variant}\"]\n[Black \"Nord &amp; {index}\"]\n[White \"Sør\"]\n{{before}} {moves}\n")
    };
    (0..games).map(record).collect()
}
