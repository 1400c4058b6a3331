//! A place in the main line as the search sees it, and the edits that it tries there.

use super::sheet::Sheet;
use crate::game::Move;

/// What an entry says that its move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claims {
    Nothing,
    /// What is written in this slot of the sheet.
    Written(usize),
    /// Whatever it does take.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// `None` is an unreadable word or a lost move, until the search fills it.
    pub mv: Option<Move>,
    pub claims: Claims,
    /// The view of the board, by its index, through which the move and its claims are read.
    pub view: Option<u8>,
    /// Its place on the sheet; for an added move, the place that it stands before.
    pub slot: usize,
    pub is_added: bool,
    /// Which of a mending's repairs made it what it is.
    pub repair: Option<u8>,
}

impl Entry {
    pub fn added(mv: Option<Move>, slot: usize) -> Entry {
        Entry { mv, claims: Claims::Open, view: None, slot, is_added: true, repair: None }
    }

    /// Whether it is still the sheet's own move, from whichever side that is read.
    pub fn is_as_written(&self) -> bool {
        self.mv.is_some() && (self.repair.is_none() || self.view.is_some())
    }

    /// Read from the other side. An entry that is turned already is read straight again.
    pub fn turned(self, view: u8, sheet: &Sheet) -> Entry {
        match self.mv {
            Some(_) if self.view.is_some() => sheet.entries[self.slot],
            Some(mv) if self.repair.is_none() => {
                Entry { mv: Some(sheet.view(view).of_move(mv)), view: Some(view), ..self }
            }
            _ => self,
        }
    }
}

/// A change that begins at some entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum Edit {
    Replace(Entry),
    Remove(usize),
    /// Its move changes places with the one this far on.
    Exchange(usize),
    /// This many copies of an entry go before it.
    Insert(Entry, usize),
    /// It is turned, and so is every entry or every second entry after it.
    Turn {
        view: u8,
        step: usize,
    },
}

impl Edit {
    /// What the edit makes of `rest`, which starts at its entry. Most edits fail at once, so this builds no list.
    pub fn apply<'a>(self, rest: &'a [Entry], sheet: &'a Sheet, repair: u8) -> impl Iterator<Item = Entry> + 'a {
        let length = match self {
            Edit::Remove(count) => rest.len() - count,
            Edit::Insert(_, count) => rest.len() + count,
            _ => rest.len(),
        };
        let repaired = move |entry: Entry| Entry { repair: entry.repair.or(Some(repair)), ..entry };
        (0..length).map(move |offset| match self {
            Edit::Replace(entry) if offset == 0 => repaired(entry),
            Edit::Remove(count) => rest[offset + count],
            Edit::Exchange(distance) if offset == 0 || offset == distance => {
                repaired(Entry { slot: rest[offset].slot, ..rest[distance - offset] })
            }
            Edit::Insert(entry, count) if offset < count => repaired(entry),
            Edit::Insert(_, count) => rest[offset - count],
            Edit::Turn { view, step } if offset % step == 0 => match rest[offset].turned(view, sheet) {
                turned if turned.view.is_some() => repaired(turned),
                other => other,
            },
            _ => rest[offset],
        })
    }
}
