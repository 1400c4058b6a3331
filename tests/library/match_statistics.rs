//! Elo and the SPRT, against the values in the tests of fastchess, which allow 1%.
#![cfg(feature = "arena")]

use arbitre::arena::{Decision, Elo, Model, Sprt};

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= expected.abs() * 0.01, "{found} is not {expected}");
}

fn sprt(model: Model, elo0: f64, elo1: f64) -> Sprt {
    Sprt::new(model, [elo0, elo1], [0.05, 0.05]).unwrap()
}

#[test]
fn elo_is_as_fastchess_gives_it() {
    let cases = [
        (Elo::from_games([96, 111, 136]), [40.70, 30.43, 49.77, 36.77, 0.9960]),
        (Elo::from_pairs([332, 433, 498, 333, 334]), [-8.64, 10.33, -9.17, 10.96, 0.0505]),
    ];
    for (elo, expected) in cases {
        let found = [elo.difference, elo.margin, elo.normalized, elo.normalized_margin, elo.superiority];
        for (found, expected) in found.into_iter().zip(expected) {
            assert_near(found.unwrap(), expected);
        }
    }
}

#[test]
fn the_likelihood_ratio_is_as_fastchess_gives_it() {
    assert_near(sprt(Model::Normalized, 0.0, 2.0).ratio_of_pairs([365, 16618, 36229, 16974, 390]), 2.25);
    assert_near(sprt(Model::Normalized, -1.75, 0.25).ratio_of_pairs([127, 4883, 10712, 5150, 104]), 3.01);
    assert_near(sprt(Model::Logistic, 0.5, 2.5).ratio_of_pairs([223, 9863, 21279, 10037, 246]), -3.07);
    assert_near(sprt(Model::Logistic, 0.5, 2.5).ratio_of_games([21184, 40708, 21404]), -1.57);
    let test = sprt(Model::Logistic, 0.0, 5.0);
    let decisions = [-2.95, -2.94, 2.94, 2.95].map(|ratio| test.decide(ratio));
    assert_eq!(decisions, [Decision::Failed, Decision::Undecided, Decision::Undecided, Decision::Passed]);
}

#[test]
fn too_few_results_give_no_figure_rather_than_an_infinity() {
    assert_eq!(Elo::from_pairs([0; 5]), Elo::default());
    assert_eq!(Elo::from_pairs([0, 0, 0, 0, 9]), Elo::default());
    let level = Elo::from_pairs([0, 0, 9, 0, 0]);
    assert_eq!((level.difference, level.margin, level.superiority), (Some(0.0), None, None));
    let wide = Elo::from_pairs([0, 0, 1, 0, 2]);
    assert!(wide.difference.is_some() && wide.margin.is_none());
}

#[test]
fn the_ratio_is_a_number_and_mirrors_for_any_counts() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let counts = [(); 5].map(|()| if random.bool() { 0 } else { random.u64(..300) });
        let mut mirrored = counts;
        mirrored.reverse();
        for (model, most) in [(Model::Normalized, 200.0), (Model::Logistic, 1000.0)] {
            let high = if random.bool() { most } else { 1.0 + random.f64() * 20.0 };
            let ratio = sprt(model, 0.0, high).ratio_of_pairs(counts);
            let opposite = sprt(model, -high, 0.0).ratio_of_pairs(mirrored);
            assert!(
                (ratio + opposite).abs() <= 1e-4 * (1.0 + ratio.abs()),
                "{counts:?} {model:?} {high}: {ratio} {opposite}"
            );
        }
    }
}
