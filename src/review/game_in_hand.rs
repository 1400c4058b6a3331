//! One game with its text and its settings, and what any client may ask about it.

use std::sync::Arc;

use super::game_a_line;
use super::profile::{Occasion, Profile};
use super::reviewed::Review;
use crate::analysis::{Analyst, Candidate, EitherReading, Found, Guess, Mending, advise, mend};
use crate::batch::{GameText, Source};
use crate::formats::{Format, Grammar};
use crate::game::{AnyGame, Family};
use crate::messages::Message;
use crate::record::Record;
use crate::referee::{Code, Detail, Verdict, claims};

/// Reads a game's text as the moves of `family`, whatever its tags say.
pub(super) fn read_as(text: GameText, grammar: Grammar, family: Family) -> Record {
    let mut record = Record::default();
    text.read(grammar.forced_to(family), &mut record);
    record
}

pub(crate) struct GameInHand<'a> {
    pub source: &'a Arc<Source>,
    pub text: GameText<'a>,
    pub record: &'a mut Record,
    /// False only in a corpus that visits the games which a query does not pick.
    pub is_selected: bool,
    /// What the query learnt of it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub found: Option<Found>,
    profile: &'a Profile,
    analyst: &'a mut Analyst,
    family: Family,
    /// The rules that were guessed for it.
    pub(super) guess: Option<Guess>,
    /// Its record stops before the end that was written.
    pub is_truncated: bool,
    /// Moves played, once it has been judged.
    pub(super) plies: usize,
    /// It failed under rules that nothing named.
    pub(super) is_suspect: bool,
}

impl<'a> GameInHand<'a> {
    pub(super) fn read(
        source: &'a Arc<Source>,
        text: GameText<'a>,
        record: &'a mut Record,
        profile: &'a Profile,
        analyst: &'a mut Analyst,
    ) -> GameInHand<'a> {
        let grammar = profile.grammar;
        text.read(grammar, record);
        let family = grammar.of(record);
        GameInHand {
            source,
            text,
            record,
            is_selected: true,
            found: None,
            profile,
            analyst,
            family,
            guess: None,
            is_truncated: false,
            plies: 0,
            is_suspect: false,
        }
    }

    /// Runs an analysis that may need the text read as the other game's moves.
    pub fn analyse<T>(&mut self, analysis: impl FnOnce(&mut Analyst, &EitherReading) -> T) -> T {
        let (text, grammar) = (self.text, self.profile.grammar);
        let reread = move |family| read_as(text, grammar, family);
        analysis(self.analyst, &EitherReading::new(self.record, self.family, &reread))
    }

    /// Picks the rules, and puts into the record what the archive left out of it. Judging does so too;
    /// call this first only to change the record in between.
    pub fn settle_rules(&mut self) {
        self.guess_rules();
        if let Some(full) = self.analyst.referee.work_out(self.record, self.guess.as_ref().map(|guess| &guess.rules)) {
            *self.record = full;
        }
    }

    /// Where rules are guessed, picks the rules once and reads the text as their moves.
    fn guess_rules(&mut self) {
        if !self.profile.guesses_rules || self.guess.is_some() {
            return;
        }
        self.guess = self.analyse(Analyst::guess_rules);
        if let Some(Guess { rules, .. }) = &self.guess
            && rules.family() != self.family
        {
            self.family = rules.family();
            *self.record = read_as(self.text, self.profile.grammar, self.family);
        }
    }

    pub fn judge(&mut self, detail: Detail) -> Verdict {
        self.settle_rules();
        let mut verdict =
            self.analyst.referee.judge_as_written(self.record, self.guess.as_ref().map(|guess| &guess.rules), detail);
        if let Some(guess) = self.guess.as_ref().filter(|_| !self.is_truncated) {
            guess.qualify(&mut verdict);
        }
        self.plies = verdict.plies;
        self.is_suspect |= !verdict.is_valid() && self.has_default_rules();
        self.profile.apply_levels(&mut verdict.findings);
        verdict
    }

    /// The record, and a game at its start unless its rules or its position cannot be used.
    pub fn at_start(&mut self) -> (&Record, Option<&mut AnyGame>) {
        self.settle_rules();
        (self.record, self.analyst.referee.set_up(self.record, self.guess.as_ref().map(|guess| &guess.rules)).ok())
    }

    /// The game after as much of its main line as is legal, with its history.
    pub fn furthest_position(&mut self) -> Option<&mut AnyGame> {
        let (record, game) = self.at_start();
        let game = game?;
        _ = record.line.plies.iter().try_for_each(|ply| claims::make(game, ply));
        Some(game)
    }

    /// The game at the end of its main line; `None` unless `verdict` finds it valid.
    #[cfg(feature = "cli")]
    pub fn last_position(&mut self, verdict: &Verdict) -> Option<AnyGame> {
        verdict.is_valid().then(|| self.furthest_position().cloned())?
    }

    /// Whether neither its tags nor the profile names its rules.
    pub(super) fn has_default_rules(&self) -> bool {
        !self.profile.names_rules() && !self.record.names_rules()
    }

    /// The ways to mend the game that `verdict` is about, the likeliest first.
    pub fn mendings(&mut self, verdict: &Verdict) -> Vec<Mending> {
        let mendings = self.analyse(|analyst, readings| {
            let (identifier, referee) = analyst.tools();
            mend(identifier, referee, readings, verdict)
        });
        match &self.guess {
            Some(guess) if !guess.is_clear => mendings.into_iter().map(Mending::under_unclear_rules).collect(),
            _ => mendings,
        }
    }

    /// Reads and judges `text` as if it stood in the game's place.
    pub fn review_other_text(&mut self, text: &str) -> (Record, Review) {
        let mut other = self.text;
        other.text = text;
        let record = read_as(other, self.profile.grammar, self.family);
        let mut verdict =
            self.analyst.referee.judge_in(&record, self.guess.as_ref().map(|guess| &guess.rules), Detail::Findings);
        self.profile.apply_levels(&mut verdict.findings);
        let review = Review::new(self.source, &other, &record, verdict, self.profile);
        (record, review)
    }

    /// Takes the claims out of the record.
    #[cfg(feature = "cli")]
    pub fn drop_claims(&mut self) {
        self.analyst.referee.drop_claims(self.record, self.guess.as_ref().map(|guess| &guess.rules));
    }

    /// Whether the game has a fault that would not show if it were written anew: text that cannot be read, or a side that
    /// is given to the wrong move. Past an illegal move, nothing has checked the sides.
    pub(super) fn must_keep_text(&self, verdict: &Verdict) -> bool {
        let has_wrong_mover = verdict.findings.iter().any(|finding| finding.code == Code::WrongMover);
        let mut unplayed = self.record.line.plies.iter().skip(verdict.plies);
        self.record.is_cut_short() || has_wrong_mover || unplayed.any(|ply| ply.notes().mover.is_some())
    }

    #[cfg(feature = "cli")]
    pub fn grammar(&self) -> Grammar {
        self.profile.grammar
    }

    pub fn is_guess(&self) -> bool {
        self.guess.is_some()
    }

    #[cfg(feature = "cli")]
    pub fn family(&self) -> Family {
        self.family
    }

    pub fn review(&mut self, verdict: Verdict, with_advice: bool) -> Review {
        if with_advice { self.review_with_mendings(verdict).0 } else { self.bare_review(verdict) }
    }

    /// Judges the game, and gives a review with advice that lists its moves.
    pub fn review_with_moves(&mut self, detail: Detail) -> Review {
        let verdict = self.judge(detail);
        Review { lists_moves: true, ..self.review(verdict, true) }
    }

    fn bare_review(&self, verdict: Verdict) -> Review {
        Review { is_guess: self.is_guess(), ..Review::new(self.source, &self.text, self.record, verdict, self.profile) }
    }

    /// A review with advice, and the mendings that the advice names.
    pub fn review_with_mendings(&mut self, verdict: Verdict) -> (Review, Vec<Mending>) {
        let advised = self.analyse(|analyst, readings| {
            let (identifier, referee) = (!verdict.is_valid()).then(|| analyst.tools())?;
            advise(identifier, referee, readings, &verdict)
        });
        let (mut review, mut mendings) = (self.bare_review(verdict), Vec::new());
        if let Some((index, advice, named)) = advised {
            (review.findings[index].advice, mendings) = (advice, named);
        }
        if let Some(help) = self.other_format(&review.verdict) {
            review.findings[0].advice.help.insert(0, help);
            // The help names the variant, so the file is not also refused as one of other rules.
            self.is_suspect = false;
        }
        (review, mendings)
    }

    /// The format to ask for, if the game fails only because its own is never recognised unasked.
    fn other_format(&mut self, verdict: &Verdict) -> Option<Message> {
        let may_be_list = self.source.format == Format::Agn && self.text.number == 1 && self.record.tags.is_empty();
        let rules =
            (may_be_list && !verdict.is_valid()).then(|| game_a_line::rules(self.text.text, self.analyst))??;
        (self.profile.offer)(Occasion::GameALine { rules: &rules, are_its_own: rules == self.profile.settings.rules })
    }
}

impl Candidate for GameInHand<'_> {
    fn record(&self) -> &Record {
        self.record
    }

    fn verdict(&mut self) -> Verdict {
        self.judge(Detail::Findings)
    }

    fn start(&mut self) -> Option<(&Record, &mut AnyGame)> {
        let (record, game) = self.at_start();
        Some((record, game?))
    }
}
