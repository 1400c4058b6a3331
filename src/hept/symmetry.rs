//! The turns and reflections of a board's drawing that leave the game on it the same.

use super::Board;

/// Drawing coordinates are rounded, so points this near, as a share of the radius, are one.
const TOLERANCE: f64 = 0.01;

impl Board {
    /// Each symmetry as the place to which it sends each place; the identity is among them.
    /// One that would reverse the knob is left out.
    pub(super) fn find_symmetries(&self) -> Vec<Vec<usize>> {
        let count = self.points.len() as f64;
        let centre =
            self.points.iter().fold((0.0, 0.0), |sum, point| (sum.0 + point.0 / count, sum.1 + point.1 / count));
        let polar: Vec<(f64, f64)> = self
            .points
            .iter()
            .map(|(x, y)| ((x - centre.0).hypot(y - centre.1), (y - centre.1).atan2(x - centre.0)))
            .collect();
        let (radius, angle) = polar.iter().copied().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let place_at = |distance: f64, angle: f64| {
            let (x, y) = (centre.0 + distance * angle.cos(), centre.1 + distance * angle.sin());
            self.points
                .iter()
                .position(|point| (point.0 - x).powi(2) + (point.1 - y).powi(2) < (radius * TOLERANCE).powi(2))
        };
        let mut found = vec![(0..self.points.len()).collect::<Vec<_>>()];
        for &(_, target) in polar.iter().filter(|point| radius - point.0 < radius * TOLERANCE) {
            for sense in [1.0, -1.0] {
                let image = polar.iter().map(|point| place_at(point.0, target + sense * (point.1 - angle)));
                found.extend(image.collect::<Option<Vec<_>>>().filter(|image| self.is_kept_by(image)));
            }
        }
        found.sort();
        found.dedup();
        found
    }

    fn is_kept_by(&self, image: &[usize]) -> bool {
        let keeps_knob = (0..image.len()).all(|place| self.next[image[place]] == image[self.next[place]]);
        keeps_knob
            && self.lines.iter().all(|line| {
                let moved = || line.iter().map(|&place| &image[place]);
                self.lines.iter().any(|other| moved().eq(other) || moved().rev().eq(other))
            })
    }
}
