//! The difference in strength that a score implies, with its 95% interval.

use std::f64::consts::PI;

use serde::Serialize;

use super::sample::{NORMALIZED_SCALE, Shares};

/// 95% of a normal distribution lies within this many deviations of its mean.
const DEVIATIONS: f64 = 1.959964;

/// How much stronger the first engine is. A figure is `None` where the results are too few or too alike for it.
///
/// ```
/// use arbitre::arena::Elo;
///
/// let elo = Elo::from_games([96, 111, 136]);
/// assert_eq!(format!("{:.1} ± {:.1}", elo.difference.unwrap(), elo.margin.unwrap()), "40.7 ± 30.4");
/// assert_eq!(Elo::from_pairs([0, 0, 0, 0, 3]).difference, None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Elo {
    /// In Elo; `None` for a score of all or nothing.
    pub difference: Option<f64>,
    /// Half the width of its 95% interval.
    pub margin: Option<f64>,
    /// In normalized Elo, which does not depend on how often games are drawn.
    pub normalized: Option<f64>,
    /// Half the width of that one's 95% interval.
    pub normalized_margin: Option<f64>,
    /// The likelihood of superiority, from 0 to 1.
    pub superiority: Option<f64>,
}

fn elo_of(score: f64) -> Option<f64> {
    (0.0 < score && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

/// The chance that a standard normal value is below `z`, by a series whose terms all have one sign.
fn normal_below(z: f64) -> f64 {
    let z = z.clamp(-8.0, 8.0);
    let (mut term, mut sum) = (z, 0.0);
    for odd in (3..400).step_by(2) {
        sum += term;
        term *= z * z / f64::from(odd);
    }
    let density = (-z * z / 2.0).exp() / (2.0 * PI).sqrt();
    (0.5 + density * sum).clamp(0.0, 1.0)
}

impl Elo {
    /// From the pairs in which the first engine made 0, ½, 1, 1½ and 2 points.
    pub fn from_pairs(pairs: [u64; 5]) -> Elo {
        Elo::from_counts(&pairs.map(|count| count as f64))
    }

    /// From its losses, draws and wins.
    pub fn from_games(games: [u64; 3]) -> Elo {
        Elo::from_counts(&games.map(|count| count as f64))
    }

    fn from_counts(counts: &[f64]) -> Elo {
        let total: f64 = counts.iter().sum();
        if total == 0.0 {
            return Elo::default();
        }
        let shares = Shares::of(counts);
        let (mean, variance) = (shares.mean(), shares.variance());
        if variance == 0.0 {
            return Elo { difference: elo_of(mean), ..Elo::default() };
        }
        let error = (variance / total).sqrt();
        let reach = DEVIATIONS * error;
        let scale = NORMALIZED_SCALE / (shares.games() * variance).sqrt();
        Elo {
            difference: elo_of(mean),
            margin: elo_of(mean + reach).zip(elo_of(mean - reach)).map(|(high, low)| (high - low) / 2.0),
            normalized: Some((mean - 0.5) * scale),
            normalized_margin: Some(reach * scale),
            superiority: Some(normal_below((mean - 0.5) / error)),
        }
    }
}
