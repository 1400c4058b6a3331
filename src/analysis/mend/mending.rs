//! One way to mend a record, and the record that it gives.

use std::sync::Arc;

use super::cost;
use super::entry::{EntryClaims, LineEntry};
use super::replay::Replay;
use super::rivals::Rival;
use super::search::{Answer, BUDGET};
use super::sheet::DamagedSheet;
use super::slips::Slip;
use crate::game::{Move, Playable, Snapshot};
use crate::messages::message;
use crate::record::{FlawKind, Ply, Record, tag};

/// How far a mending can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    Sure,
    Guessed,
    /// A person picked it.
    Chosen,
}

impl Trust {
    pub fn word(self) -> &'static str {
        match self {
            Trust::Sure => "mended",
            Trust::Guessed => "guessed",
            Trust::Chosen => "chosen",
        }
    }
}

/// One move that a [`Mending`] replaces, drops or adds.
#[derive(Clone, Debug)]
pub struct Change {
    /// Its place on the sheet; for an added move, the place that it goes before.
    pub(super) slot: usize,
    pub(super) old: Option<String>,
    pub(super) new: Option<Ply>,
    pub(super) slip: Slip,
    /// The changes that undo one slip have one number.
    pub(super) repair: usize,
    /// For an added move, how many others would serve as well.
    pub(super) alternatives: usize,
}

impl Change {
    /// Its place among the moves and unreadable words of the main line as written, from 1.
    /// An added move goes before that place.
    pub fn ply(&self) -> usize {
        self.slot + 1
    }

    /// What stood there, with its claims; `None` for an added move.
    pub fn old(&self) -> Option<&str> {
        self.old.as_deref()
    }

    /// The move that should stand there; `None` if nothing should.
    pub fn mv(&self) -> Option<Move> {
        self.new.as_ref().map(|ply| ply.mv)
    }

    /// What its comment says before and after the text that it keeps. Files store that, so it is always English.
    pub(super) fn around_old(&self, trust: Trust) -> (String, &'static str) {
        let standing = trust.word();
        let before = match (&self.old, &self.new, self.alternatives) {
            (Some(_), Some(_), _) => format!("{standing}: was "),
            (Some(_), None, _) => format!("{standing}: dropped "),
            (None, _, 0) => format!("{standing}: was missing"),
            (None, _, 1) => format!("{standing}: was missing, and 1 other move would fit too"),
            (None, _, number) => {
                let number = message!(grouped_number, number).in_english();
                format!("{standing}: was missing, and {number} other moves would fit too")
            }
        };
        let after = match self.slip {
            _ if self.new.is_some() => "",
            Slip::WrittenTwice => ", written twice",
            Slip::TakenBack => ", taken back",
            _ => ", no move",
        };
        (before, after)
    }
}

/// A set of changes that makes a record's main line legal and its claims true.
///
/// It is displayed as a sentence, such as "d3-b3 in place of d3-c3 at move 1".
#[derive(Clone, Debug)]
pub struct Mending {
    pub(super) sheet: Arc<DamagedSheet>,
    pub(super) changes: Vec<Change>,
    pub(super) trust: Trust,
    /// Why it is a guess, though no other mending comes close.
    pub(super) rival: Option<Rival>,
    /// The board before its first change.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    board: Snapshot,
}

/// How many other moves could stand at `index`, with the rest of the line as it is. The game must be before it.
fn count_alternatives(answer: &Answer, index: usize, replay: &mut Replay) -> usize {
    let (entry, rest) = (answer.line[index], &answer.line[index + 1..]);
    let mut count = 0;
    for mv in replay.legal_moves().into_iter().filter(|&mv| Some(mv) != entry.mv) {
        if replay.work > 2 * BUDGET {
            break;
        }
        let run = replay.run([LineEntry { mv: Some(mv), ..entry }].into_iter().chain(rest.iter().copied()));
        replay.undo_to(index);
        count += usize::from(run.obstacle.is_none() && run.strain <= answer.strain + cost::CLOSE);
    }
    count
}

/// The entry's move with its claims. The move must have just been made.
fn as_played(mv: Move, entry: &LineEntry, sheet: &DamagedSheet, replay: &Replay) -> Ply {
    let mut ply = sheet.claiming(mv, entry);
    let had_claim = !entry.is_added && sheet.text(entry.slot).contains(['x', 'X', '×']);
    if entry.claims == EntryClaims::Open && (sheet.claims_all || had_claim) {
        for effect in replay.game.effects() {
            ply.claim(effect.claim().target);
        }
    }
    ply
}

/// The change that drops what stands in `slot`.
fn dropped(slot: usize, answer: &Answer, sheet: &DamagedSheet) -> Option<Change> {
    let repairs = answer.repairs.iter().enumerate();
    let removals = repairs.filter(|(_, repair)| repair.slip.drops() && repair.slot <= slot);
    let (number, repair) = removals.max_by_key(|(_, repair)| repair.slot)?;
    Some(Change { slot, old: Some(sheet.text(slot)), new: None, slip: repair.slip, repair: number, alternatives: 0 })
}

impl Mending {
    pub(super) fn new(sheet: &Arc<DamagedSheet>, answer: &Answer, replay: &mut Replay) -> Mending {
        let (mut changes, mut board, mut next_slot) = (Vec::new(), None, answer.parts_at);
        let last_repaired = answer.line.iter().rposition(|entry| entry.repair.is_some());
        replay.turn_to(answer.parts_at);
        replay.go_to(&answer.line, answer.parts_at);
        for (index, entry) in answer.line.iter().enumerate().skip(answer.parts_at) {
            changes.extend((next_slot..entry.slot).filter_map(|slot| dropped(slot, answer, sheet)));
            next_slot = entry.slot + usize::from(!entry.is_added);
            if board.is_none() && (entry.repair.is_some() || !changes.is_empty()) {
                board = Some(replay.game.snapshot());
            }
            if board.is_some() && Some(index) > last_repaired {
                continue;
            }
            let alternatives = if entry.is_added { count_alternatives(answer, index, replay) } else { 0 };
            replay.play(entry);
            let (Some(mv), Some(repair)) = (entry.mv, entry.repair.map(usize::from)) else { continue };
            let new = as_played(mv, entry, sheet, replay);
            let old = (!entry.is_added).then(|| sheet.text(entry.slot));
            if old != Some(new.to_string()) {
                let slip = answer.repairs[repair].slip;
                changes.push(Change { slot: entry.slot, old, new: Some(new), slip, repair, alternatives });
            }
        }
        changes.extend((next_slot..sheet.slots.len()).filter_map(|slot| dropped(slot, answer, sheet)));
        let board = board.unwrap_or_else(|| replay.game.snapshot());
        Mending { sheet: sheet.clone(), changes, trust: Trust::Guessed, rival: None, board }
    }

    /// Whether no other mending comes close, it drops no word, and nothing else explains the record: a lost row,
    /// text that is cut off, a second game, or other rules.
    pub fn is_sure(&self) -> bool {
        self.trust == Trust::Sure
    }

    /// The changes, in the order of the record.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The record with the changes made. A comment at each keeps what stood there, and says whether it is a guess.
    pub fn record(&self) -> Record {
        let sheet = &*self.sheet;
        let mut record = sheet.record.clone();
        record.line.plies.clear();
        let mut changes = self.changes.iter().peekable();
        for slot in 0..sheet.slots.len() {
            let mut written = sheet.ply(slot).cloned();
            while let Some(change) = changes.next_if(|change| change.slot == slot) {
                let old = if change.old.is_some() { written.take() } else { None };
                self.make(change, old, &mut record);
            }
            record.line.plies.extend(written);
        }
        if self.changes.iter().any(|change| change.old.is_none() || change.new.is_none()) {
            forget_numbers(&mut record);
        }
        record
    }

    /// Adds a change to the end of the record's line, with the notes of the move that it replaces or drops.
    fn make(&self, change: &Change, old: Option<Ply>, record: &mut Record) {
        let (span, notes) = (self.sheet.span(change.slot), old.and_then(|old| old.notes));
        let (before, after) = change.around_old(self.trust);
        let comment = format!("{before}{}{after}", change.old().unwrap_or_default());
        match &change.new {
            Some(new) => {
                record.line.plies.push(Ply { span, notes, ..new.bare() });
                record.line.last_notes().comments.insert(0, comment);
            }
            None => {
                let kept = notes.map(|notes| notes.comments).unwrap_or_default();
                for comment in [comment].iter().chain(&kept) {
                    record.line.last_notes().add_comment(comment);
                }
            }
        }
    }

    /// The board before its first change.
    #[cfg(feature = "cli")]
    pub(crate) fn board(&self) -> &Snapshot {
        &self.board
    }

    /// The word with which its comments begin.
    #[cfg(feature = "cli")]
    pub(crate) fn standing(&self) -> &'static str {
        self.trust.word()
    }

    /// The same changes, where the rules that they rest on are themselves a guess.
    pub(crate) fn under_unclear_rules(self) -> Mending {
        Mending { trust: Trust::Guessed, rival: self.rival.or(Some(Rival::OtherRules)), ..self }
    }

    /// The same changes, as the choice of a person.
    pub(crate) fn chosen(self) -> Mending {
        Mending { trust: Trust::Chosen, ..self }
    }
}

/// Once moves have come or gone, counting gives better numbers than those that were written.
fn forget_numbers(record: &mut Record) {
    // A game from a set position may begin at any number.
    let kept = usize::from(record.filled_tag(tag::POSITION).is_some());
    for notes in record.line.plies.iter_mut().skip(kept).filter_map(|ply| ply.notes.as_mut()) {
        notes.number = None;
    }
    if let Some(stop) = &mut record.stop {
        stop.number = None;
    }
    record.numbers.clear();
    record.flaws.retain(|flaw| flaw.kind != FlawKind::MoveNumber);
}
