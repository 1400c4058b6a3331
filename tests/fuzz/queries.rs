//! No query makes its parser or a search panic.

use arbitre::{Query, Reader, Referee, Settings};

use crate::mutator::{Mutator, inputs};

const SEEDS: [&str; 8] = [
    "variant=copenhagen ending=exit-fort plies<60",
    "player=\"Zoé North\" result=black,draw winner!~'south'",
    "date>=2026-01 date<\"3 mai 2026\" round<=3.1 tag:opening=«x»",
    "opening=\"1. d1-e1 d3-b3\",\"a7 b1@\"",
    "position=/???K???/*/2*t/*/7/*/3t3/",
    "position=\"b?w.................. 0 1 white\"",
    "has=shieldwall,triple-capture,repetition valid=true",
    "finding~capture captures>=1 alignments!=2",
];
const GAMES: &str =
    "[Variant \"brandubh\"]\n[Date \"2026.01.??\"]\nd1-e1 d3-b3 d2-f2 d4-d1\n[Variant \"hept\"]\na7 b1@";

#[test]
fn queries() {
    let mut referee = Referee::new(Settings::default());
    let games: Vec<_> = Reader::new(GAMES.as_bytes(), referee.settings()).map(Result::unwrap).collect();
    let mut parsed = 0;
    Mutator::new(SEEDS.map(Vec::from).into()).feed("query", inputs() / 6, |bytes, _| {
        let text = String::from_utf8_lossy(bytes);
        match text.parse::<Query>() {
            Ok(query) => {
                parsed += 1;
                for game in &games {
                    let ply = query.search(game.record(), &mut referee).and_then(|found| found.ply);
                    assert!(ply <= Some(game.record().moves().len()));
                }
            }
            Err(error) => assert!(text.get(error.span()).is_some() && !error.to_string().is_empty()),
        }
    });
    assert!(parsed > inputs() / 1000, "only {parsed} queries were read");
}
