//! A damaged record, laid out for the search: a slot for each move and each unreadable word of its main line.

use std::sync::OnceLock;

use super::entry::{EntryClaims, LineEntry};
use super::view::View;
use crate::game::{Move, RuleSet};
use crate::hept;
use crate::record::{MoveNumber, Ply, Record, Span};

/// More rows than this are past guessing.
const MOST_LOST_ROWS: u32 = 3;

/// What stands in a slot.
#[derive(Debug)]
pub(super) enum SlotText {
    /// The move of this index in the sheet's record.
    Move(usize),
    Word(String, Span),
}

/// A move number, and the slot that follows it.
#[derive(Debug)]
pub(super) struct NumberedRow {
    pub number: MoveNumber,
    pub slot: usize,
}

impl NumberedRow {
    /// How many rows the numbering skips before this one.
    pub fn lost_before(&self) -> usize {
        let skipped = self.number.expected.map_or(0, |expected| self.number.value.saturating_sub(expected));
        if skipped <= MOST_LOST_ROWS { skipped as usize } else { 0 }
    }
}

#[derive(Debug)]
pub(super) struct DamagedSheet {
    /// The record as if its unreadable words were not there.
    pub record: Record,
    pub rules: RuleSet,
    pub slots: Vec<SlotText>,
    pub entries: Vec<LineEntry>,
    pub rows: Vec<NumberedRow>,
    /// The record claims captures, so one that it does not claim is a surprise.
    pub claims_all: bool,
    views: OnceLock<Vec<View>>,
}

/// The record's unreadable words with their places, if it has no other syntax error and each could be a move.
fn unreadable_words(record: &Record, rules: &RuleSet) -> Option<Vec<(usize, SlotText)>> {
    let slips = &record.damage.slips;
    if record.flaws.iter().filter(|flaw| flaw.is_error()).count() != slips.len() {
        return None;
    }
    let mut words = Vec::new();
    for (index, slip) in slips.iter().enumerate() {
        // A brace would end the comment that keeps the word.
        let word = record.damage.words.get(index).filter(|word| !word.contains(['{', '}']))?;
        // A sound move is refused for the words around it, which no mending changes.
        if matches!(rules, RuleSet::Hept(_)) && word.parse::<hept::Move>().is_ok() {
            return None;
        }
        words.push((slip.place, SlotText::Word(word.clone(), slip.span)));
    }
    Some(words)
}

/// Joins what was read after the first error to the rest.
fn take_in_damage(record: &mut Record) {
    let damage = std::mem::take(&mut record.damage);
    record.line.plies.extend(damage.plies);
    for (ending, span) in damage.endings {
        record.end_with(ending, span);
    }
    record.flaws.retain(|flaw| !flaw.is_error());
}

impl DamagedSheet {
    /// Where the text has faults that no mending can take up, the sheet ends at the first.
    pub fn new(record: &Record, rules: &RuleSet) -> DamagedSheet {
        let mut record = record.clone();
        let words = unreadable_words(&record, rules);
        if words.is_some() {
            take_in_damage(&mut record);
        }
        let mut words = words.unwrap_or_default().into_iter().peekable();
        let mut slots = Vec::with_capacity(record.line.plies.len());
        for index in 0..record.line.plies.len() {
            while let Some((_, word)) = words.next_if(|(place, _)| *place <= index) {
                slots.push(word);
            }
            slots.push(SlotText::Move(index));
        }
        slots.extend(words.map(|(_, word)| word));

        let claims_all = !record.claims_are_partial && record.line.any_ply(&Ply::claims_any);
        let (rules, views) = (rules.clone(), OnceLock::new());
        let mut sheet = DamagedSheet { record, rules, slots, entries: Vec::new(), rows: Vec::new(), claims_all, views };
        sheet.entries = (0..sheet.slots.len()).map(|slot| sheet.entry_of(slot)).collect();
        sheet.rows = sheet.find_rows();
        sheet
    }

    fn entry_of(&self, slot: usize) -> LineEntry {
        let ply = self.ply(slot);
        let claims = if ply.is_some_and(Ply::claims_any) { EntryClaims::Written(slot) } else { EntryClaims::Nothing };
        LineEntry { mv: ply.map(|ply| ply.mv), claims, view: None, slot, is_added: false, repair: None }
    }

    fn find_rows(&self) -> Vec<NumberedRow> {
        let (mut rows, mut slot) = (Vec::new(), 0);
        for &number in &self.record.numbers {
            while slot < self.slots.len() && self.span(slot).range().start < number.span.range().start {
                slot += 1;
            }
            if slot < self.slots.len() {
                rows.push(NumberedRow { number, slot });
            }
        }
        rows
    }

    pub fn ply(&self, slot: usize) -> Option<&Ply> {
        match self.slots[slot] {
            SlotText::Move(index) => Some(&self.record.line.plies[index]),
            SlotText::Word(..) => None,
        }
    }

    pub fn span(&self, slot: usize) -> Span {
        match self.slots[slot] {
            SlotText::Move(index) => self.record.line.plies[index].span,
            SlotText::Word(_, span) => span,
        }
    }

    /// The move in canonical spelling, or the word.
    pub fn text(&self, slot: usize) -> String {
        match &self.slots[slot] {
            SlotText::Move(index) => self.record.line.plies[*index].to_string(),
            SlotText::Word(word, _) => word.clone(),
        }
    }

    /// A variation stands for its move, and would lose its sense if that went elsewhere.
    pub fn has_variations(&self, slot: usize) -> bool {
        self.ply(slot).is_some_and(|ply| !ply.notes().variations.is_empty())
    }

    /// The row whose number stands directly before the slot.
    pub fn row_at(&self, slot: usize) -> Option<&NumberedRow> {
        let index = self.rows.binary_search_by_key(&slot, |row| row.slot).ok()?;
        Some(&self.rows[index])
    }

    /// The number by which the sheet's reader would find the slot.
    pub fn move_number(&self, slot: usize) -> usize {
        match self.rows[..self.rows.partition_point(|row| row.slot <= slot)].last() {
            Some(row) => row.number.value as usize + (slot - row.slot + usize::from(row.number.continued)) / 2,
            None => slot / 2 + 1,
        }
    }

    pub fn views(&self) -> &[View] {
        self.views.get_or_init(|| View::all(&self.rules))
    }

    pub fn view(&self, index: u8) -> &View {
        &self.views()[usize::from(index)]
    }

    /// `mv` with the claims that are written for `entry`.
    #[inline]
    pub fn claiming(&self, mv: Move, entry: &LineEntry) -> Ply {
        let written = if let EntryClaims::Written(slot) = entry.claims { self.ply(slot) } else { None };
        let Some(written) = written else { return Ply::new(mv) };
        let mut ply = Ply { mv, ..written.bare() };
        if let Some(view) = entry.view {
            for claim in &mut ply.claims {
                claim.target = self.view(view).of_claim(claim.target);
            }
        }
        ply
    }
}
