//! The slips that people make in writing a game down. Each kind is a function that proposes the edits that would
//! undo it at one place, and a row of [`KINDS`].

mod lost;
mod miswritten;
mod surplus;
mod turned;
mod unreadable;

use super::cost::{self, Cost};
use super::edit::LineChange;
use super::entry::LineEntry;
use super::focus::Focus;
use super::replay::{Obstacle, Replay};
use super::sheet::DamagedSheet;
use crate::game::RuleSet;

/// What went wrong on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    Miswritten,
    WrongClaim,
    OutOfOrder,
    Unreadable,
    StrayWord,
    WrittenTwice,
    TakenBack,
    MissingMove,
    LostRow,
    TurnedOnce,
    TurnedForOnePlayer,
    TurnedFromHere,
}

impl Slip {
    /// What it costs on this sheet beyond its usual cost; `None` if it is not to be assumed there.
    pub fn surcharge(self, sheet: &DamagedSheet) -> Option<Cost> {
        let is_of_pen = !self.drops() && !matches!(self, Slip::WrongClaim | Slip::Unreadable | Slip::LostRow);
        match &sheet.rules {
            _ if !is_of_pen => Some(0),
            // Records of these games often leave out steps of runs, for which no other move is to blame.
            RuleSet::Tafl(rules) if rules.has_free_runs() => None,
            _ if sheet.record.archive_key.is_some() => Some(cost::UNTYPED),
            _ => Some(0),
        }
    }

    /// Whether it is undone by dropping what is written.
    pub fn drops(self) -> bool {
        matches!(self, Slip::StrayWord | Slip::WrittenTwice | Slip::TakenBack)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Proposal {
    pub slip: Slip,
    pub edit: LineChange,
    pub cost: Cost,
}

/// A place in a line.
pub(super) struct Site<'s, 'a> {
    pub sheet: &'s DamagedSheet,
    /// It is somewhere on the line. Most kinds of slip need no board.
    pub replay: &'s mut Replay<'a>,
    pub line: &'s [LineEntry],
    pub index: usize,
    /// The index at which the line stops.
    pub obstacle: usize,
    pub focus: Option<Focus>,
    /// A proposal that costs more is not tried.
    pub allowance: Cost,
}

impl<'a> Site<'_, 'a> {
    /// With the game as it stands before the site.
    fn board(&mut self) -> &mut Replay<'a> {
        self.replay.go_to(self.line, self.index);
        self.replay
    }

    fn entry(&self) -> LineEntry {
        self.line[self.index]
    }
}

/// What decides whether a kind of slip could be behind a line's obstacle.
pub(super) struct Situation<'a> {
    pub sheet: &'a DamagedSheet,
    pub obstacle: Obstacle,
    /// The line has added moves, and is the first to get so far.
    pub may_refill: bool,
}

pub(super) struct SlipKind {
    /// No proposal of its costs less.
    pub least: Cost,
    pub applies: fn(&Situation) -> bool,
    pub propose: fn(&mut Site, &mut Vec<Proposal>),
    /// How many moves before the obstacle it is looked for.
    pub reach: usize,
    pub refills: bool,
}

impl SlipKind {
    const fn new(least: Cost, applies: fn(&Situation) -> bool, propose: fn(&mut Site, &mut Vec<Proposal>)) -> SlipKind {
        SlipKind { least, applies, propose, reach: 1000, refills: false }
    }

    const fn within(self, reach: usize) -> SlipKind {
        SlipKind { reach, ..self }
    }
}

fn is_blank(situation: &Situation) -> bool {
    situation.obstacle == Obstacle::Blank
}

/// Play after an ending is left out: the ending is far more often real than the work of a slip.
fn is_untrue(situation: &Situation) -> bool {
    matches!(situation.obstacle, Obstacle::Refused | Obstacle::NoEnding)
}

fn is_refused(situation: &Situation) -> bool {
    situation.obstacle == Obstacle::Refused
}

fn is_unplayable(situation: &Situation) -> bool {
    matches!(situation.obstacle, Obstacle::Refused | Obstacle::Ended)
}

/// The cheapest first.
pub(super) const KINDS: [SlipKind; 12] = [
    SlipKind::new(0, is_blank, lost::fill).within(0),
    SlipKind { refills: true, ..SlipKind::new(0, lost::may_refill, lost::fill) },
    SlipKind::new(cost::LOOKALIKE, is_blank, unreadable::word).within(0),
    SlipKind::new(cost::LOST_ROW, lost::numbers_skip, lost::row),
    SlipKind::new(cost::WRITTEN_TWICE, is_unplayable, surplus::written_twice).within(60),
    SlipKind::new(cost::REVERSED, is_untrue, miswritten::one_name),
    SlipKind::new(cost::WRONG_CLAIM, is_refused, miswritten::claim).within(0),
    SlipKind::new(cost::RETOUCHED, is_refused, surplus::taken_back),
    SlipKind::new(cost::TURNED, is_untrue, turned::board),
    SlipKind::new(cost::OUT_OF_ORDER, is_refused, miswritten::order),
    SlipKind::new(cost::MISSING_MOVE, is_refused, lost::one_move),
    SlipKind::new(cost::SHIFTED, is_untrue, miswritten::both_squares),
];
