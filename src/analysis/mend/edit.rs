//! The changes that the search tries on a line.

use super::entry::LineEntry;
use super::sheet::DamagedSheet;

impl LineEntry {
    /// Read from the other side. An entry that is turned already is read straight again.
    #[inline(always)]
    pub fn turned(self, view: u8, sheet: &DamagedSheet) -> LineEntry {
        match self.mv {
            Some(_) if self.view.is_some() => sheet.entries[self.slot],
            Some(mv) if self.repair.is_none() => {
                LineEntry { mv: Some(sheet.view(view).of_move(mv)), view: Some(view), ..self }
            }
            _ => self,
        }
    }
}

/// A change that begins at some entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum LineChange {
    Replace(LineEntry),
    Remove(usize),
    /// Its move changes places with the one this far on.
    Exchange(usize),
    /// This many copies of an entry go before it.
    Insert(LineEntry, usize),
    /// It is turned, and so is every entry or every second entry after it.
    Turn {
        view: u8,
        step: usize,
    },
}

impl LineChange {
    /// What the edit makes of `rest`, which starts at its entry. Most edits fail at once, so this builds no list.
    #[inline(always)]
    pub fn apply<'a>(
        self,
        rest: &'a [LineEntry],
        sheet: &'a DamagedSheet,
        repair: u8,
    ) -> impl Iterator<Item = LineEntry> + 'a {
        // So many entries are made anew, and from `kept` on the rest stays as it is.
        let (made, kept) = match self {
            LineChange::Replace(_) => (1, 1),
            LineChange::Remove(count) => (0, count),
            LineChange::Exchange(distance) => (distance + 1, distance + 1),
            LineChange::Insert(_, count) => (count, 0),
            LineChange::Turn { .. } => (rest.len(), rest.len()),
        };
        let repaired = move |entry: LineEntry| LineEntry { repair: entry.repair.or(Some(repair)), ..entry };
        let made = (0..made).map(
            #[inline(always)]
            move |offset| match self {
                LineChange::Replace(entry) | LineChange::Insert(entry, _) => repaired(entry),
                LineChange::Exchange(distance) if offset == 0 || offset == distance => {
                    repaired(LineEntry { slot: rest[offset].slot, ..rest[distance - offset] })
                }
                LineChange::Turn { view, step } if offset % step == 0 => match rest[offset].turned(view, sheet) {
                    turned if turned.view.is_some() => repaired(turned),
                    other => other,
                },
                _ => rest[offset],
            },
        );
        made.chain(rest[kept..].iter().copied())
    }
}
