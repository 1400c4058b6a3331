//! Counts of results, as a distribution of scores from 0 to 1.

use std::f64::consts::LN_10;

/// Turns a score's distance from ½, in deviations of one game, into normalized Elo.
pub(super) const NORMALIZED_SCALE: f64 = 800.0 / LN_10;

/// The share of each result. The results are scores evenly spaced from 0 to 1.
#[derive(Clone)]
pub(super) struct Shares(pub Vec<f64>);

impl Shares {
    pub fn of(counts: &[f64]) -> Shares {
        let total: f64 = counts.iter().sum();
        Shares(counts.iter().map(|count| count / total).collect())
    }

    /// The games in one result: 1 for three counts, and 2 for five.
    pub fn games(&self) -> f64 {
        (self.0.len() - 1) as f64 / 2.0
    }

    pub fn scores(&self) -> impl Iterator<Item = f64> {
        let steps = (self.0.len() - 1) as f64;
        (0..self.0.len()).map(move |step| step as f64 / steps)
    }

    pub fn mean(&self) -> f64 {
        self.scores().zip(&self.0).map(|(score, share)| score * share).sum()
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.scores().zip(&self.0).map(|(score, share)| (score - mean).powi(2) * share).sum()
    }
}
