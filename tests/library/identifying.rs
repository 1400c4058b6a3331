//! `identify` rules most rule sets out without playing them. That must give what judging the game under each does.

use arbitre::tafl::{Game, Variant};
use arbitre::{Reader, Referee, RuleSet, Settings};
use fastrand::Rng;

/// Random moves, with many captures, moves of the king and moves back, since rule sets differ in those.
fn eventful_game(variant: &Variant, rng: &mut Rng) -> String {
    let (mut game, mut text, mut played) = (Game::new(variant.rules().clone()), String::new(), Vec::new());
    let (has_claims, is_shuffling) = (rng.bool(), rng.u8(..4) == 0);
    for _ in 0..rng.usize(10..120) {
        let mut legal = game.legal_moves();
        rng.shuffle(&mut legal);
        let two_back: Option<&arbitre::tafl::Move> = played.iter().nth_back(1).filter(|_| is_shuffling);
        let goes_back = legal.iter().find(|mv| two_back.is_some_and(|old| (old.to, old.from) == (mv.from, mv.to)));
        let is_eventful = |&&mv: &&arbitre::tafl::Move| {
            game.piece_on(mv.from).unwrap().letter() == 'K' || game.state().play(mv).is_ok_and(|taken| taken > 0)
        };
        let Some(&mv) = goes_back.or(legal.iter().take(10).find(is_eventful)).or(legal.first()) else { break };
        text += &format!(" {mv}");
        for capture in game.play(mv).unwrap().iter().filter(|_| has_claims) {
            text += &format!("x{}", capture.square);
        }
        played.push(mv);
    }
    text + " " + game.outcome().map_or("*", |outcome| outcome.result().word())
}

#[test]
fn the_rules_that_fit_are_those_under_which_the_game_is_valid() {
    let (mut rng, mut identifier) = (Rng::with_seed(1), Referee::new(Settings::default()));
    let referee_of = |variant: &Variant| {
        let mut settings = Settings::default();
        settings.rules = RuleSet::Tafl(variant.rules().clone());
        Referee::new(settings)
    };
    let mut referees: Vec<Referee> = Variant::all().iter().map(referee_of).collect();
    let mut further_fits = 0;
    for variant in Variant::all().iter().cycle().take(4 * Variant::all().len()) {
        let text = eventful_game(variant, &mut rng);
        let game = Reader::new(text.as_bytes(), identifier.settings()).next().unwrap().unwrap();
        let fits = identifier.identify(game.record());
        for (other, referee) in Variant::all().iter().zip(&mut referees) {
            let is_fit = fits.iter().any(|rules| rules.name() == other.name());
            assert_eq!(is_fit, referee.judge(game.record()).is_valid(), "{} and {text}", other.name());
        }
        further_fits += fits.len() - 1;
    }
    assert!(further_fits > 300, "only {further_fits} fits were of other rules than the game's own");
}
