//! Plays the UCI engine of `examples/`. This program is that engine when it is given `--be-engine`, so it has no
//! harness.

#[path = "../examples/uci_engine.rs"]
mod example;

use std::ops::ControlFlow;
use std::time::Duration;

use arbitre::arena::{HeadToHead, Match, Opening};
use arbitre::{Record, Referee};

fn assert_plays_legally(rules: &str, tag: Option<(&str, &str)>) {
    let program = std::env::current_exe().unwrap();
    let engine = format!("uci:'{}' --be-engine", program.display());
    let mut contest =
        Match::new(rules.parse().unwrap(), vec![engine.parse().unwrap(), "random".parse().unwrap()]).unwrap();
    (contest.limits.startup, contest.limits.margin) = (Duration::from_secs(120), Duration::from_secs(120));
    (contest.random_plies, contest.max_plies) = (2, 8);
    if let Some((name, value)) = tag {
        let mut record = Record::new(contest.rules());
        record.set_tag(name, value);
        contest.openings.push(Opening::from_record(&mut Referee::new(contest.settings()), &record, None).unwrap());
    }
    let mut score = HeadToHead::default();
    let played = contest.run(|game| {
        assert_eq!(game.offender(), None, "{}", game.record);
        score.add(&game);
        ControlFlow::Continue(())
    });
    played.unwrap();
    assert_eq!(score.games.iter().sum::<u64>(), 2);
}

fn main() {
    if std::env::args().any(|argument| argument == "--be-engine") {
        return example::main().unwrap();
    }
    assert!(include_str!("../examples/uci_engine.rs").lines().count() < 80);
    assert_plays_legally("copenhagen", None);
    assert_plays_legally("hneftafl", Some(("First", "white")));
    assert_plays_legally("brandubh ks:s", Some(("Position", "/1c1t3/7/7/2NK3/7/7/3t3/")));
    assert_plays_legally("hept", None);
    assert_plays_legally("hept", Some(("First", "white")));
}
