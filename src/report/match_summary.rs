//! What a match has come to: for the progress bar, for people at its end, and as JSON.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use super::search_totals::{SearchMeans, SearchTotals};
use super::standings::{Form, Table};
use super::{Palette, safe};
use crate::analysis::fingerprint;
use crate::analysis::standings::{Encounter, Scoring, Standings, Tournament};
use crate::arena::{Decision, Elo, Expectation, HeadToHead, Match, PlayedGame, Sprt, TimeControl, in_all_digits};
use crate::messages::{Decimal, List, Message, message};
use crate::record::tag;
use crate::text::json_line;
use crate::{GameResult, Side, Thought};

const GAMES_KEPT: u64 = 200;
/// An engine that keeps to its time for a move still overruns it a little, but not by this factor.
const GROSS_OVERRUN: f64 = 1.5;

/// It does not grow with the games, apart from a number for each while a test runs.
pub(crate) struct MatchSummary {
    names: Vec<String>,
    /// The first games, in order, since a crosstable shows a few one by one.
    first_games: Tournament,
    /// The rest, by their players and result: one of them, and how many there are.
    later_games: BTreeMap<([usize; 2], &'static str), (Encounter, u64)>,
    first_engine: HeadToHead,
    /// Its results against each of the others.
    duels: Vec<HeadToHead>,
    sides: Sides,
    terminations: BTreeMap<String, u64>,
    /// For each engine.
    forfeits: Vec<u64>,
    searches: Vec<SearchTotals>,
    test: Option<RunningTest>,
    repeats: Repeats,
}

/// The games that were played before, move for move and with the same sides.
#[derive(Default)]
struct Repeats {
    seen: HashSet<([usize; 2], u64)>,
    games: u64,
}

impl Repeats {
    fn add(&mut self, game: &PlayedGame) {
        // Forfeits are alike for another reason, and are counted by themselves.
        if game.offender().is_none() && !self.seen.insert((game.engines, fingerprint(&game.record, &game.verdict))) {
            self.games += 1;
        }
    }

    /// A test takes each game for new evidence. Some repeat by chance, but most do only if the engines never vary.
    fn are_most(&self) -> bool {
        self.games > self.seen.len() as u64
    }
}

/// The games that each side won.
#[derive(Clone, Copy, Default, Serialize)]
struct Sides {
    black: u64,
    white: u64,
    draw: u64,
}

#[derive(Clone, Copy, Serialize)]
struct RunningTest {
    #[serde(flatten)]
    sprt: Sprt,
    llr: f64,
    decision: Decision,
    /// The ratio has reached a bound, but on games that say nothing new.
    #[serde(skip)]
    is_void: bool,
}

#[derive(Serialize)]
struct SummaryJson<'a, S> {
    variant: &'a str,
    seed: u64,
    #[serde(flatten)]
    standings: S,
    engines: &'a [String],
    sides: Sides,
    terminations: &'a BTreeMap<String, u64>,
    forfeits: BTreeMap<&'a str, u64>,
    score: Option<f64>,
    pairs: Option<[u64; 5]>,
    elo: Option<Elo>,
    sprt: Option<RunningTest>,
    opponents: BTreeMap<&'a str, DuelJson>,
    search: BTreeMap<&'a str, SearchMeans>,
}

/// The first engine against one other.
#[derive(Serialize)]
struct DuelJson {
    score: Option<f64>,
    pairs: [u64; 5],
    elo: Elo,
}

pub(super) fn percent(share: f64) -> Message {
    message!(match_percent, percent = Decimal(share * 100.0, 1))
}

pub(super) fn unmet_score(engine: &str, score: f64, least: f64) -> Option<Message> {
    // A share such as 55.5% has no exact binary form.
    (score < least - 1e-12).then(|| message!(match_unmet_score, engine, score = percent(score), least = percent(least)))
}

fn signed(number: f64) -> Message {
    message!(match_signed, sign = if number.is_sign_negative() { "" } else { "+" }, number = Decimal(number, 1))
}

fn with_margin(value: Option<f64>, margin: Option<f64>) -> Option<Message> {
    Some(message!(match_with_margin, value = signed(value?), margin = Decimal(margin?, 1)))
}

fn elo_in_words(pairs: [u64; 5]) -> Message {
    if pairs == [0; 5] {
        return message!(match_elo_no_pair);
    }
    let elo = Elo::from_pairs(pairs);
    let Some(difference) = elo.difference else { return message!(match_elo_one_sided) };
    match (with_margin(elo.difference, elo.margin), with_margin(elo.normalized, elo.normalized_margin)) {
        (Some(elo), Some(normalized)) => message!(match_elo_and_normalized, elo, normalized),
        (Some(elo), None) => elo,
        (None, _) => message!(match_elo_no_interval, elo = signed(difference)),
    }
}

impl RunningTest {
    fn message(self) -> Message {
        let (elo0, elo1) = (in_all_digits(self.sprt.elo0), in_all_digits(self.sprt.elo1));
        let decision = match self.decision {
            Decision::Passed => message!(match_sprt_passed, elo0, elo1),
            Decision::Failed => message!(match_sprt_failed, elo0, elo1),
            Decision::Undecided if self.is_void => message!(match_sprt_void),
            Decision::Undecided => message!(match_sprt_undecided, elo0, elo1),
        };
        let [llr, lower, upper] = [self.llr, self.sprt.lower, self.sprt.upper].map(|ratio| Decimal(ratio, 2));
        message!(match_sprt, decision, llr, lower, upper)
    }
}

impl MatchSummary {
    pub fn new(contest: &Match, sprt: Option<Sprt>) -> MatchSummary {
        MatchSummary {
            names: contest.engines().iter().map(|engine| engine.name().to_owned()).collect(),
            first_games: Tournament::default(),
            later_games: BTreeMap::new(),
            first_engine: HeadToHead::default(),
            duels: vec![HeadToHead::default(); contest.engines().len() - 1],
            sides: Sides::default(),
            terminations: BTreeMap::new(),
            forfeits: vec![0; contest.engines().len()],
            searches: vec![SearchTotals::default(); contest.engines().len()],
            test: sprt.map(|sprt| RunningTest { sprt, llr: 0.0, decision: Decision::Undecided, is_void: false }),
            repeats: Repeats::default(),
        }
    }

    pub fn add(&mut self, game: &PlayedGame) {
        // An engine may well be called NN.
        let names = game.engines.map(|engine| self.names[engine].as_str());
        let encounter = Encounter::new(&game.record, &game.verdict).between(names);
        if self.games() < GAMES_KEPT {
            self.first_games.add(encounter);
        } else {
            self.later_games.entry((game.engines, game.result.word())).or_insert((encounter, 0)).1 += 1;
        }
        match game.result {
            GameResult::Win(Side::Black) => self.sides.black += 1,
            GameResult::Win(Side::White) => self.sides.white += 1,
            GameResult::Draw => self.sides.draw += 1,
        }
        *self.terminations.entry(game.termination.clone()).or_default() += 1;
        if let Some(offender) = game.offender() {
            self.forfeits[offender] += 1;
        }
        for (mv, step) in game.record.main_line().moves().zip(&game.verdict.steps) {
            if let Some(thought) = mv.comments().find_map(Thought::in_comment) {
                self.searches[game.engines[step.side as usize]].add(thought);
            }
        }
        if let [0, opponent] | [opponent, 0] = game.engines {
            self.duels[opponent - 1].add(game);
        }
        let pairs_before = self.first_engine.pairs;
        self.first_engine.add(game);
        let Some(test) = &mut self.test else { return };
        self.repeats.add(game);
        if self.first_engine.pairs != pairs_before {
            test.llr = test.sprt.ratio_of_pairs(self.first_engine.pairs);
            let decision = test.sprt.decide(test.llr);
            test.is_void = decision != Decision::Undecided && self.repeats.are_most();
            test.decision = if test.is_void { Decision::Undecided } else { decision };
        }
    }

    fn standings(&self) -> Standings {
        let mut tournament = self.first_games.clone();
        for (encounter, times) in self.later_games.values() {
            tournament.add_alike(encounter.clone(), *times);
        }
        tournament.standings(Scoring::Games)
    }

    pub fn games(&self) -> u64 {
        self.sides.black + self.sides.white + self.sides.draw
    }

    /// Whether more games would show a test nothing more.
    pub fn has_ended_test(&self) -> bool {
        self.test.is_some_and(|test| test.is_void || test.decision != Decision::Undecided)
    }

    /// Each way in which the match falls short. Games that are lost by a fault or on time say nothing of strength,
    /// whichever engine lost them, so only so many are `allowed`.
    pub fn shortfalls(&self, expectation: Expectation, allowed: u64) -> Vec<Message> {
        let score = self.first_engine.score().unwrap_or(0.0);
        let unmet = match expectation {
            Expectation::Score(least) => unmet_score(&self.names[0], score, least),
            Expectation::SprtPassed => match self.test {
                Some(RunningTest { decision: Decision::Passed, .. }) => None,
                Some(RunningTest { is_void: true, .. }) => Some(message!(match_unmet_sprt_void)),
                _ => Some(message!(match_unmet_sprt)),
            },
        };
        let faults: u64 = self.forfeits.iter().sum();
        let too_many = (faults > allowed).then(|| message!(match_unmet_faults, games = faults, allowed));
        unmet.into_iter().chain(too_many).collect()
    }

    /// A time for each move has no clock on which overruns could add up, so the margin forgives every one.
    pub fn overruns(&self, contest: &Match) -> Vec<Message> {
        let mut overruns = Vec::new();
        for (engine, search) in contest.engines().iter().zip(&self.searches) {
            if let Some(TimeControl::PerMove(time)) = engine.limits(&contest.limits).time_control()
                && let Some(means) = search.means()
                && means.seconds_per_move > GROSS_OVERRUN * time.as_secs_f64()
            {
                let [taken, allowed] = [means.seconds_per_move, time.as_secs_f64()].map(|seconds| Decimal(seconds, 3));
                overruns.push(message!(match_lived_on_margin, engine = engine.name(), taken, allowed));
            }
        }
        overruns
    }

    /// What to tell at once of a game that was forfeited.
    pub fn news_of(&self, game: &PlayedGame) -> Option<Message> {
        let (engine, round) = (&self.names[game.offender()?], game.record.tag(tag::ROUND)?);
        Some(message!(forfeit_news, engine, round, cause = game.misconduct.as_ref()?))
    }

    fn tally(&self, results: &HeadToHead) -> Message {
        let [lost, drawn, won] = results.games;
        message!(match_tally, engine = self.names[0], won, drawn, lost)
    }

    pub fn running_score(&self) -> String {
        let mut parts = vec![self.tally(&self.first_engine)];
        if let Some(elo) = self.elo().and_then(|elo| with_margin(elo.difference, elo.margin)) {
            parts.push(message!(match_running_elo, elo));
        }
        parts.extend(self.test.map(|test| message!(match_running_llr, llr = Decimal(test.llr, 2))));
        let parts: Vec<String> = parts.iter().map(Message::to_string).collect();
        safe(&parts.join("  ")).into_owned()
    }

    fn elo(&self) -> Option<Elo> {
        (self.names.len() == 2).then(|| Elo::from_pairs(self.first_engine.pairs))
    }

    fn duels(&self) -> impl Iterator<Item = (&str, &HeadToHead)> {
        self.names[1..].iter().map(String::as_str).zip(&self.duels)
    }

    fn searches(&self) -> impl Iterator<Item = (&str, SearchMeans)> {
        self.names.iter().zip(&self.searches).filter_map(|(name, totals)| Some((name.as_str(), totals.means()?)))
    }

    /// Each is a label and its text.
    fn rows(&self) -> Vec<(Message, String)> {
        let mut rows = Vec::new();
        let mut add = |label: Message, text: &dyn Display| rows.push((label, text.to_string()));
        let Sides { black, white, draw } = self.sides;
        let [black, white, drawn] = [black, white, draw].map(|games| percent(games as f64 / self.games() as f64));
        add(message!(match_label_sides), &message!(match_sides, black, white, drawn));
        let endings = self.terminations.iter().map(|(termination, games)| message!(match_ending, games, termination));
        add(message!(match_label_endings), &List::commas(endings));
        let offenders = self.names.iter().zip(&self.forfeits).filter(|(_, games)| **games > 0);
        let offenders: Vec<_> = offenders.map(|(engine, games)| message!(match_forfeits, games, engine)).collect();
        if !offenders.is_empty() {
            add(message!(match_label_forfeits), &List::commas(offenders));
        }
        for (engine, means) in self.searches() {
            add(message!(match_label_search), &means.message(engine));
        }
        for (opponent, duel) in self.duels() {
            let Some(share) = duel.score().map(percent) else { continue };
            add(message!(match_label_score), &message!(match_score, tally = self.tally(duel), opponent, share));
            let pairs: u64 = duel.pairs.iter().sum();
            let counts = duel.pairs.map(|count| count.to_string()).join(" ");
            add(message!(match_label_pairs), &message!(match_pairs, counts, pairs));
            add(message!(match_label_elo), &elo_in_words(duel.pairs));
            let elo = Elo::from_pairs(duel.pairs);
            if let (Some(_), Some(chance)) = (elo.margin, elo.superiority.map(percent)) {
                add(message!(match_label_superiority), &message!(match_superiority, chance, engine = self.names[0]));
            }
        }
        if let Some(test) = self.test {
            add(message!(match_label_sprt), &test.message());
        }
        rows
    }

    pub fn write_human(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        // Every game of a match counts, so the table names no game's place.
        Table { standings: &self.standings(), places: &[] }.write(Form::Terminal { palette, shows_all: false }, out)?;
        writeln!(out)?;
        for (label, value) in self.rows() {
            writeln!(out, "{} {}", palette.paint(Palette::BOLD, format!("{label:<9}")), safe(&value))?;
        }
        Ok(())
    }

    pub fn json(&self, contest: &Match) -> io::Result<String> {
        let standings = self.standings();
        let in_json =
            |duel: &HeadToHead| DuelJson { score: duel.score(), pairs: duel.pairs, elo: Elo::from_pairs(duel.pairs) };
        json_line(&SummaryJson {
            variant: contest.rules().name(),
            seed: contest.seed,
            standings: Table { standings: &standings, places: &[] }.json(),
            engines: &self.names,
            sides: self.sides,
            terminations: &self.terminations,
            forfeits: self.names.iter().map(String::as_str).zip(self.forfeits.iter().copied()).collect(),
            score: self.first_engine.score(),
            pairs: self.elo().map(|_| self.first_engine.pairs),
            elo: self.elo(),
            sprt: self.test,
            opponents: self.duels().map(|(opponent, duel)| (opponent, in_json(duel))).collect(),
            search: self.searches().collect(),
        })
    }
}
