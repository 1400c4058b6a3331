//! Finds the built-in rule sets that a game fits.

use std::cell::OnceCell;

use crate::game::{Family, RuleSet, either_game};
use crate::record::{Declared, Record, tag};
use crate::referee::{Code, Detail, Referee, Severity, claims};
use crate::tafl::Variant;

/// One game's text, read as the moves of either game.
pub(crate) struct Readings<'a> {
    own: (&'a Record, Family),
    read_other: &'a dyn Fn(Family) -> Record,
    other: OnceCell<Record>,
}

impl<'a> Readings<'a> {
    pub fn new(record: &'a Record, family: Family, read_other: &'a dyn Fn(Family) -> Record) -> Readings<'a> {
        Readings { own: (record, family), read_other, other: OnceCell::new() }
    }

    pub fn own(&self) -> &Record {
        self.own.0
    }

    pub fn under(&self, rules: &RuleSet) -> &Record {
        if rules.family() == self.own.1 {
            self.own.0
        } else {
            self.other.get_or_init(|| (self.read_other)(rules.family()))
        }
    }
}

pub(crate) struct Identification<'a> {
    /// The rule sets under which the game has no error, the best first.
    pub fits: Vec<&'a RuleSet>,
    /// The rule set that explains the most moves.
    pub nearest: &'a RuleSet,
}

pub(crate) struct Identifier {
    pub candidates: Vec<RuleSet>,
}

/// How many moves `rules` explain, claims included. Far quicker than a verdict.
pub(super) fn explained(referee: &mut Referee, record: &Record, rules: &RuleSet) -> usize {
    let Ok(game) = referee.set_up(record, Some(rules)) else { return 0 };
    let plies = record.line.plies.iter();
    either_game!(game, game => plies.take_while(|ply| claims::make(&mut **game, ply).is_ok() && claims::are_true(ply, &**game)).count())
}

impl Referee {
    /// The built-in rules under which a record has no error, the best first. Only the game that its moves
    /// were read as can fit.
    ///
    /// ```
    /// use arbitre::{Reader, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default());
    /// let text = "1. d1-e1 d3-b3 2. d2-f2 d4-d1 3. d7-c7 d1-a1 white";
    /// let game = Reader::new(text.as_bytes(), referee.settings()).next().unwrap()?;
    /// assert_eq!(referee.identify(game.record())[0].name(), "brandubh");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn identify(&mut self, record: &Record) -> Vec<RuleSet> {
        let same_moves = |_| record.clone();
        let readings = Readings::new(record, self.settings().grammar().of(record), &same_moves);
        Identifier::new(self).identify(self, &readings).fits.into_iter().cloned().collect()
    }
}

impl Identifier {
    pub fn new(referee: &Referee) -> Identifier {
        Identifier { candidates: RuleSet::built_in(&referee.settings().hept_board).collect() }
    }

    pub fn identify(&self, referee: &mut Referee, readings: &Readings) -> Identification<'_> {
        let stated = readings.own().tag(tag::VARIANT).unwrap_or_default().trim();
        let (mut fits, mut nearest, mut best_reach) = (Vec::new(), &self.candidates[0], (0, false));
        for rules in &self.candidates {
            let (record, is_stated) = (readings.under(rules), rules.name().eq_ignore_ascii_case(stated));
            let reach = explained(referee, record, rules);
            if (reach, is_stated) > best_reach {
                (nearest, best_reach) = (rules, (reach, is_stated));
            }
            if reach == record.line.plies.len() && !record.is_cut_short() {
                fits.extend(Rank::of(referee, record, rules, is_stated).map(|rank| (rank, rules)));
            }
        }
        // The sort is stable, so that among equals the table's order counts.
        fits.sort_by_key(|fit| fit.0);
        let fits: Vec<&RuleSet> = fits.into_iter().map(|fit| fit.1).collect();
        Identification { nearest: fits.first().copied().unwrap_or(nearest), fits }
    }
}

/// What speaks against rules that fit, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    warnings: usize,
    is_not_stated: bool,
    is_inferred: bool,
    leaves_result_unexplained: bool,
}

impl Rank {
    /// `None` if the record has an error under these rules.
    fn of(referee: &mut Referee, record: &Record, rules: &RuleSet, is_stated: bool) -> Option<Rank> {
        let verdict = referee.judge_in(record, Some(rules), Detail::Findings);
        // That an ending is demanded says nothing about the rules.
        let is_error = |code: Code| code.severity() == Severity::Error && code != Code::Unfinished;
        if verdict.findings.iter().any(|finding| is_error(finding.code)) {
            return None;
        }
        Some(Rank {
            warnings: verdict.findings.len(),
            is_not_stated: !is_stated,
            is_inferred: Variant::named(rules.name()).is_some_and(Variant::is_inferred),
            leaves_result_unexplained: verdict.outcome.is_none() || record.declared() == Declared::Unknown,
        })
    }
}
