//! `Referee::mend`, on each kind of slip in both games.

use arbitre::{AnyGame, Mending, Move, Playable, Reader, Record, Referee, RuleSet, Settings};
use fastrand::Rng;

use crate::judging::{ESCAPE, brandubh};

/// Every piece that moves in it moves again or takes something, so that a slip shows.
const TAFL: &str = "1. d1-e1 e4-e2 2. f4-f2xe2 d3-b3 3. e1-e3 b3-b1 4. e3-c3 d5-f5 5. c3-c2 f5-f7 6. f2-f6 b1-b2";
const HEPT: &str = "1. a7 a3 2. b7 a4 3. c1 a5 4. b1 c4 5. a2xL1 a3-a6 6. a1 a4-b2";

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes(), &Settings::default()).next().unwrap().unwrap().record().clone()
}

fn mend(text: &str) -> Vec<Mending> {
    Referee::new(Settings::default()).mend(&read(text))
}

fn moves(record: &Record) -> Vec<Move> {
    record.moves().collect()
}

fn is_valid(record: &Record) -> bool {
    Referee::new(Settings::default()).judge(record).is_valid()
}

/// Damages `sound` by each replacement, and gives the likeliest mending, which must restore it.
#[track_caller]
fn restoring(sound: &str, damage: &[(&str, &str)]) -> Mending {
    let mut damaged = sound.to_owned();
    for (old, new) in damage {
        assert!(damaged.contains(old), "{old}");
        damaged = damaged.replacen(old, new, 1);
    }
    assert!(is_valid(&read(sound)) && !is_valid(&read(&damaged)), "{damaged}");
    let best = mend(&damaged).into_iter().next().unwrap_or_else(|| panic!("nothing mends {damaged}"));
    assert_eq!(moves(&best.record()), moves(&read(sound)), "{damaged}: {best}");
    assert!(is_valid(&best.record()), "{damaged}");
    best
}

fn hept(moves: &str) -> String {
    format!("[Variant \"hept\"]\n{moves}")
}

#[test]
fn three_slips_are_one_mending() {
    let best = restoring(&brandubh(TAFL), &[("d1-e1", "d1-f1"), ("d3-b3", "d3-c3"), ("d5-f5", "d5-g5")]);
    let plies: Vec<usize> = best.changes().iter().map(|change| change.ply()).collect();
    assert_eq!(plies, [1, 4, 8]);
}

#[test]
fn a_move_that_goes_nowhere_or_into_a_corner_is_mended_where_it_stands() {
    for slip in [("d3-b3", "d3-d3"), ("d1-e1", "d1-g1"), ("b3-b1", "b3-b3"), ("d1-e1", "d1-a1")] {
        assert_eq!(restoring(&brandubh(TAFL), &[slip]).changes().len(), 1, "{slip:?}");
    }
}

#[test]
fn a_word_that_is_no_move_is_read_as_the_nearest_legal_one() {
    for word in ["el-e3", "e1-ee3", "e1-e?", "e1-e£", "???"] {
        restoring(&brandubh(TAFL), &[("e1-e3", word)]);
    }
    assert!(restoring(&brandubh(TAFL), &[("f4-f2xe2", "f4-fZxe2"), ("b3-b1", "b3-bl")]).is_sure());
    restoring(&hept(HEPT), &[("c1", "cl")]);
}

#[test]
fn dropping_a_stray_word_is_a_guess_and_a_last_word_is_never_made_a_move() {
    let best = restoring(&brandubh(TAFL), &[("e1-e3", "e1-e3 d1-d")]);
    assert_eq!((best.changes()[0].mv(), best.is_sure()), (None, false));
    assert!(mend(&brandubh("1. d1-e1 d3-b3 noris")).is_empty());
}

#[test]
fn a_reading_that_keeps_little_of_what_was_written_is_a_guess() {
    for word in ["d1-d", "c7-c5"] {
        assert!(!restoring(&brandubh(TAFL), &[("e1-e3", word)]).is_sure(), "{word}");
    }
}

#[test]
fn a_slip_is_sure_only_if_no_lost_row_explains_it() {
    assert!(restoring(&brandubh(TAFL), &[("d3-b3", "d3-b2")]).is_sure());
    assert!(restoring(&brandubh(TAFL), &[("d3-b3", "b3-d3")]).is_sure());
    // The piece may have gone on from c3 to b3.
    assert!(!restoring(&brandubh(TAFL), &[("d3-b3", "d3-c3")]).is_sure());
}

#[test]
fn a_lost_row_goes_where_the_numbers_skip() {
    let best = mend(&brandubh(&TAFL.replace("3. e1-e3 b3-b1 ", ""))).remove(0);
    assert!(is_valid(&best.record()));
    let added: Vec<_> = best.changes().iter().map(|change| (change.ply(), change.old())).collect();
    assert_eq!(added, [(5, None), (5, None)]);
    assert!(best.to_string().ends_with("where row 3 is lost"), "{best}");

    let best = mend(&hept(&HEPT.replace("2. b7 a4 ", ""))).remove(0);
    assert!(is_valid(&best.record()) && !best.is_sure());
    assert!(best.to_string().ends_with("(other moves would fit too), where row 2 is lost"), "{best}");
}

#[test]
fn a_board_read_from_the_other_side_is_turned_back() {
    let sound = brandubh(TAFL);
    restoring(&sound, &[("e1-e3", "c7-c5")]);
    let white = "2. f4-f2xe2 d5-f5 3. e1-e3 f5-f7 4. e3-c3 d3-b3 5. c3-c2 b3-b1 6. f2-f6 f7-f6";
    restoring(&sound, &[(&TAFL[15..], white)]);
    let tail = "2. b4-b6xc6 d5-f5 3. c7-c5 f5-f7 4. c5-e5 d3-b3 5. e5-e6 b3-b1 6. b6-b2 f7-f6";
    let best = restoring(&sound, &[(&TAFL[15..], tail)]);
    assert!(best.to_string().starts_with("reading the board from the other side, from b4-b6xc6 at move 2"), "{best}");

    let best =
        restoring(&hept(HEPT), &[("4. b1 c4 5. a2xL1 a3-a6 6. a1 a4-b2", "4. b4 c7 5. a5xL4 a6-a2 6. a4 a7-b5")]);
    assert_eq!(best.changes().len(), 6);
}

#[test]
fn moves_written_twice_or_taken_back_are_dropped() {
    assert!(restoring(&brandubh(TAFL), &[("3. e1-e3 b3-b1", "3. e1-e3 b3-b1 3. e1-e3 b3-b1")]).is_sure());
    let best = restoring(&brandubh(TAFL), &[("3. e1-e3", "e1-b1 c4-c6 3. e1-e3")]);
    assert!(best.to_string().contains("taken back"), "{best}");
    restoring(&hept(HEPT), &[("2. b7 a4", "2. b7 a4 2. b7 a4")]);
    restoring(&brandubh(ESCAPE), &[("d1-a1", "d1-a1 d1-a1")]);
}

#[test]
fn a_stale_claim_is_dropped_when_the_game_needs_the_piece() {
    let best = restoring(&brandubh("1. d1-e1 e4-e2 2. f4-f3 e2-g2 3. f3-e3 g2-g3"), &[("f4-f3", "f4-f3xe2")]);
    assert_eq!((best.to_string().as_str(), best.is_sure()), ("f4-f3 in place of f4-f3xe2 at move 2", true));
}

#[test]
fn no_sound_move_is_rewritten_to_explain_play_after_the_end() {
    assert!(mend(&brandubh(&format!("{ESCAPE} 4. c7-c6"))).is_empty());
    assert!(mend(&brandubh(&format!("{ESCAPE} black"))).is_empty());
}

#[test]
fn a_stated_ending_is_made_true() {
    restoring(&brandubh(&format!("[Termination \"king-escaped\"]\n{ESCAPE}")), &[("d1-a1", "d1-b1")]);
}

#[test]
fn where_lots_decide_a_slip_in_the_first_move_may_hide_who_began() {
    restoring("e3-b3 d1-d2 b3-b2 d2-c2 b2-b1", &[("e3-b3", "e2-b3")]);
}

#[test]
fn a_game_that_other_rules_explain_is_never_sure() {
    assert!(mend("[Variant \"fetlar\"]\nd1-b1 d3-b3 d2-f2 d4-d1").iter().all(|mending| !mending.is_sure()));
}

fn random_words(variant: &str, rng: &mut Rng) -> Vec<String> {
    let mut game = AnyGame::new(&variant.parse::<RuleSet>().unwrap());
    let mut words = Vec::new();
    while let Some(mv) = rng.choice(game.moves()).filter(|_| words.len() < 16) {
        game.make(mv).unwrap();
        words.push(mv.to_string());
    }
    words
}

#[test]
fn no_right_move_is_surely_changed_for_a_row_that_is_lost_with_no_gap() {
    let (mut rng, mut guessed) = (Rng::with_seed(1), 0);
    for variant in ["brandubh", "hneftafl", "hept"].repeat(4) {
        let words = random_words(variant, &mut rng);
        for row in 0..words.len() / 2 {
            let left = [&words[..2 * row], &words[2 * row + 2..]].concat().join(" ");
            if let Some(best) = mend(&format!("[Variant \"{variant}\"]\n{left} *")).first() {
                assert!(!best.is_sure(), "{variant} {left}: {best}");
                guessed += 1;
            }
        }
    }
    assert!(guessed > 30, "{guessed}");
}

#[test]
fn every_mending_of_a_random_game_is_valid() {
    let (mut rng, mut mended) = (Rng::with_seed(1), 0);
    for variant in ["brandubh", "hneftafl", "berserk", "hept"].repeat(10) {
        let mut words = random_words(variant, &mut rng);
        let (one, other) = (rng.usize(..words.len()), rng.usize(..words.len()));
        match rng.u8(..3) {
            0 => words.swap(one, other),
            1 => words.insert(one, words[other].clone()),
            _ => words[one].replace_range(1..2, "?"),
        }
        for mending in mend(&format!("[Variant \"{variant}\"]\n1. {}", words.join(" "))) {
            assert!(is_valid(&mending.record()), "{variant} {words:?}: {mending}");
            mended += 1;
        }
    }
    assert!(mended > 20, "{mended}");
}
