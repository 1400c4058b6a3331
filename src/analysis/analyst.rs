//! Guesses at the rules of games that name none.

use std::cell::OnceCell;

use super::Guess;
use super::identify::{EitherReading, Identifier};
#[cfg(feature = "cli")]
use super::misfit;
#[cfg(feature = "cli")]
use crate::game::Family;
use crate::game::RuleSet;
#[cfg(feature = "cli")]
use crate::record::Record;
use crate::referee::{Referee, Settings, Verdict};

/// A referee, and what it takes to try a game under other rules than its own.
pub(crate) struct Analyst {
    pub referee: Referee,
    /// Valid games never need it.
    identifier: OnceCell<Identifier>,
}

impl Analyst {
    pub fn new(settings: Settings) -> Analyst {
        Analyst { referee: Referee::new(settings), identifier: OnceCell::new() }
    }

    pub fn tools(&mut self) -> (&Identifier, &mut Referee) {
        let identifier = self.identifier.get_or_init(|| Identifier::new(&self.referee));
        (identifier, &mut self.referee)
    }

    /// The built-in rules that fit a game best. `None` if its own tags decide.
    pub fn guess_rules(&mut self, readings: &EitherReading) -> Option<Guess> {
        if readings.own().names_rules() && !self.referee.settings().force_rules {
            return None;
        }
        let (identifier, referee) = self.tools();
        Some(Guess::new(identifier, referee, readings))
    }

    /// The rules that a file's first games plainly have, where they name none and fail under the default.
    /// Each of the `games` reads itself as the moves of either family.
    #[cfg(feature = "cli")]
    pub fn misfit(&mut self, games: impl Iterator<Item = (Record, impl Fn(Family) -> Record)>) -> Option<RuleSet> {
        let family = self.referee.settings().rules.family();
        let unnamed: Vec<_> = games.filter(|(record, _)| !record.names_rules()).collect();
        let sample: Vec<_> =
            unnamed.iter().map(|(record, reread)| EitherReading::new(record, family, reread)).collect();
        let (identifier, referee) = self.tools();
        misfit::find(identifier, referee, &sample)
    }

    /// Whether a game that was read as tafl may be Hept, and would then have other moves:
    /// `b3 a5` is one tafl move, or two turns of Hept.
    pub fn may_be_misread_hept(&self, readings: &EitherReading, verdict: &Verdict) -> bool {
        let own = readings.own();
        let rules_are_in_doubt = verdict.rules().is_none() || (!verdict.is_valid() && !own.names_rules());
        if !rules_are_in_doubt {
            return false;
        }
        let as_hept = readings.under(&RuleSet::Hept(self.referee.settings().hept_board.clone()));
        !as_hept.is_cut_short() && as_hept.moves().len() != own.moves().len()
    }
}
