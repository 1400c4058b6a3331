//! How often the first suggestion is the move that was really played.
//!
//! Each game of 20 to 80 moves gets one random file or rank changed, several times over.
//!
//! `cargo bench --bench repair -- [COPENHAGEN.csv]`

mod common;

use serde_json::Value;

const TRIALS_A_GAME: usize = 5;
const SIZE: u8 = 11;

fn with_slip(mv: &str, random: &mut fastrand::Rng) -> String {
    let mut squares: Vec<String> = mv.split('-').map(String::from).collect();
    let square = &mut squares[random.usize(..2)];
    let (changes_file, original) = (random.bool(), square.clone());
    while *square == original {
        *square = match changes_file {
            true => format!("{}{}", char::from(b'a' + random.u8(..SIZE)), &original[1..]),
            false => format!("{}{}", &original[..1], random.u8(1..=SIZE)),
        };
    }
    squares.join("-")
}

fn main() {
    let (mut random, mut table, mut answers) = (fastrand::Rng::with_seed(1), String::new(), Vec::new());
    for (moves, columns) in common::games().lines().filter_map(|row| row.split_once(',')) {
        let words: Vec<&str> = moves.split(' ').collect();
        let plies = moves.matches('-').count();
        for _ in (0..TRIALS_A_GAME).filter(|_| (20..=80).contains(&plies)) {
            let index = random.usize(..plies);
            let (mv, claims) = words[index].split_at(words[index].find('x').unwrap_or(words[index].len()));
            let slip = with_slip(mv, &mut random) + claims;
            table += &format!("{},{columns}\n", [&words[..index], &[&slip], &words[index + 1..]].concat().join(" "));
            answers.push((index + 1, mv.to_owned()));
        }
    }
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    std::fs::write(&file, table).expect("room for the games");
    let output = common::arbitre(&["check", "--variant", "copenhagen", "--format", "json"])
        .arg(file.path())
        .output()
        .expect("a binary that starts");
    let games: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(|game| game.expect("JSON")).collect();
    assert_eq!(games.len(), answers.len());

    let (mut invalid, mut first, mut listed) = (0, 0, 0);
    for (game, (ply, mv)) in games.iter().zip(&answers).filter(|(game, _)| game["valid"] == false) {
        let findings = game["findings"].as_array().into_iter().flatten();
        let mut suggestions = findings.flat_map(|finding| finding["suggestions"].as_array().into_iter().flatten());
        let rank = suggestions.position(|suggestion| suggestion["ply"] == *ply && suggestion["move"] == **mv);
        invalid += 1;
        first += u32::from(rank == Some(0));
        listed += u32::from(rank.is_some());
    }
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(invalid);
    println!("{} games with a slip, {invalid} invalid", games.len());
    println!("the original move is the first suggestion in {:.1}% (target: at least 90)", percent(first));
    println!("it is among the suggestions in {:.1}%", percent(listed));
}
