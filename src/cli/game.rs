//! One game in the hands of a worker thread, and what any subcommand may ask about it.

use std::cell::OnceCell;
use std::sync::Arc;

use super::profile::Profile;
use crate::analysis::{Identifier, Readings, advise, misfit};
use crate::batch::{Chunk, GameText, Source};
use crate::formats::Grammar;
use crate::record::{Family, Record, RuleSet};
use crate::referee::{Detail, Referee, Verdict};
use crate::report::Review;

/// A thread's referee for the files of one profile.
pub(super) struct Bench {
    pub profile: Arc<Profile>,
    referee: Referee,
    /// Valid games never need it.
    identifier: OnceCell<Identifier>,
}

fn reread(text: GameText) -> impl Fn(Family) -> Record {
    move |family| {
        let mut record = Record::default();
        text.read(Grammar { default: family, forced: true }, &mut record);
        record
    }
}

impl Bench {
    pub fn new(profile: Arc<Profile>) -> Bench {
        Bench { referee: Referee::new(profile.settings.clone()), profile, identifier: OnceCell::new() }
    }

    fn tools(&mut self) -> (&Identifier, &mut Referee) {
        (self.identifier.get_or_init(|| Identifier::new(&self.referee)), &mut self.referee)
    }

    /// The rules that a file's first games plainly have, where they name none and fail under the default.
    pub fn misfit(&mut self, chunk: &Chunk) -> Option<RuleSet> {
        let family = self.profile.settings.rules.family();
        let read = |text: GameText<'_>| {
            let mut record = Record::default();
            text.read(self.profile.settings.grammar(), &mut record);
            record
        };
        let games: Vec<_> = chunk
            .games()
            .take(misfit::SAMPLE)
            .map(|text| (read(text), reread(text)))
            .filter(|game| !game.0.names_rules())
            .collect();
        let sample: Vec<Readings> =
            games.iter().map(|(record, reread)| Readings::new(record, family, reread)).collect();
        let (identifier, referee) = self.tools();
        misfit::find(identifier, referee, &sample)
    }
}

pub(super) struct Game<'a> {
    pub source: &'a Arc<Source>,
    pub text: GameText<'a>,
    pub record: &'a mut Record,
    pub bench: &'a mut Bench,
    /// Moves played, once it has been judged.
    pub plies: usize,
    /// It failed under rules that nothing named.
    pub is_suspect: bool,
    family: Family,
    is_guess: bool,
}

impl<'a> Game<'a> {
    pub fn read(source: &'a Arc<Source>, text: GameText<'a>, record: &'a mut Record, bench: &'a mut Bench) -> Game<'a> {
        let grammar = bench.profile.settings.grammar();
        text.read(grammar, record);
        Game { source, text, family: grammar.of(record), record, bench, plies: 0, is_suspect: false, is_guess: false }
    }

    /// Runs an analysis that may need the text read as the other game's moves.
    pub fn analyse<T>(&mut self, analysis: impl FnOnce(&Identifier, &mut Referee, &Readings) -> T) -> T {
        let (reread, (identifier, referee)) = (reread(self.text), self.bench.tools());
        analysis(identifier, referee, &Readings::new(self.record, self.family, &reread))
    }

    /// With `--variant auto`, picks the rules and reads the text as their moves.
    pub fn guess_rules(&mut self) -> Option<RuleSet> {
        let profile = &self.bench.profile;
        if !profile.guesses_rules || self.record.names_rules() && !profile.settings.force_rules {
            return None;
        }
        let rules =
            self.analyse(|identifier, referee, readings| identifier.identify(referee, readings).nearest.clone());
        if rules.family() != self.family {
            (*self.record, self.family) = (reread(self.text)(rules.family()), rules.family());
        }
        self.is_guess = true;
        Some(rules)
    }

    pub fn judge(&mut self, detail: Detail) -> Verdict {
        let rules = self.guess_rules();
        self.judge_under(rules.as_ref(), detail)
    }

    /// `None` is the rules that the record and the profile give.
    pub fn judge_under(&mut self, rules: Option<&RuleSet>, detail: Detail) -> Verdict {
        let mut verdict = self.bench.referee.judge_in(self.record, rules, detail);
        let profile = &self.bench.profile;
        self.plies = verdict.plies;
        self.is_suspect = !profile.names_rules && !verdict.is_valid() && !self.record.names_rules();
        verdict.findings.retain_mut(|finding| match profile.severities.iter().find(|entry| entry.0 == finding.code) {
            Some(&(_, severity)) => severity.map(|severity| finding.severity = severity).is_some(),
            None => true,
        });
        verdict
    }

    pub fn is_guess(&self) -> bool {
        self.is_guess
    }

    pub fn family(&self) -> Family {
        self.family
    }

    pub fn review(&mut self, verdict: Verdict, with_advice: bool) -> Review {
        let wanted = with_advice && !verdict.is_valid();
        let advice = wanted
            .then(|| self.analyse(|identifier, referee, readings| advise(identifier, referee, readings, &verdict)));
        let mut review = Review { is_guess: self.is_guess, ..Review::new(self.source, &self.text, verdict) };
        advice.flatten().into_iter().for_each(|(index, advice)| review.findings[index].advice = advice);
        review
    }
}
