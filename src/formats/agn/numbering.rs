//! Follows a main line's move numbers, to notice a lost row.

/// The latest move number, and how many moves stood before it.
#[derive(Default)]
pub(super) struct Numbering {
    latest: u32,
    plies_before: usize,
}

impl Numbering {
    /// Takes the number that follows `plies` moves. If it does not follow on, gives the one expected.
    #[inline]
    pub fn take(&mut self, number: u32, continued: bool, plies: usize) -> Option<u32> {
        let (latest, since) = (self.latest, (plies - self.plies_before) as u32);
        *self = Numbering { latest: number, plies_before: plies };
        let next = latest.saturating_add(1);
        // Numbers are optional, so some rows may have none.
        let counted = latest.max(1).saturating_add(since / 2);
        let same_row = number == latest && (continued || since <= 1);
        (number != next && !same_row && (number != counted || number == latest)).then_some(counted.max(next))
    }
}
