//! Settles a game's result, and holds what the record states against it.
//!
//! The board decides first, then a result in words, then a resignation, a timeout or a forfeit.
//! A bare `1-0` settles nothing. Black's claim of a repetition, if it holds, counts as the board.

use smallvec::SmallVec;

use super::{Fault, Finding, Settings, Settled, Verdict};
use crate::game::{AnyGame, Playable};
use crate::record::{Declared, Ending, Forfeit, Record, Refused, Span, StopKind, tag};
use crate::{GameResult, Outcome, Reason, Side};

/// The values of a `Termination` tag by which Black claims a repetition.
const CLAIMS: [&str; 8] = [
    "repetition",
    "repetition claim",
    "perpetual repetition",
    "perpetual repetitions",
    "perpetual-repetition",
    "threefold repetition",
    "répétition",
    "répétition perpétuelle",
];

/// What the record says of its result.
#[derive(Default)]
struct Statements {
    worded: SmallVec<[(GameResult, Span); 2]>,
    /// True for `1-0`.
    scores: SmallVec<[(bool, Span); 2]>,
    stop: Option<StopKind>,
}

fn winner_of(one_zero: bool, first: Side) -> GameResult {
    GameResult::Win(if one_zero { first } else { !first })
}

impl Statements {
    fn add(&mut self, ending: Ending, span: Span, settings: &Settings) {
        match (ending, settings.one_zero) {
            (Ending::Declared(Declared::Unknown), _) => {}
            (Ending::Declared(Declared::Result(result)), _) => self.worded.push((result, span)),
            (Ending::Declared(Declared::Score { one_zero }), Some(side)) => {
                self.worded.push((winner_of(one_zero, side), span))
            }
            (Ending::Declared(Declared::Score { one_zero }), None) => self.scores.push((one_zero, span)),
            (Ending::Stop(kind, loser), _) => {
                self.stop = Some(kind);
                self.worded.extend(loser.map(|side| (GameResult::Win(!side), span)));
            }
        }
    }

    fn of(record: &Record, settings: &Settings, verdict: &mut Verdict) -> Statements {
        let mut statements = Statements::default();
        if let Some(tag) = record.find_tag(tag::RESULT) {
            match Ending::of_field(&tag.value) {
                Some(ending) => statements.add(ending, tag.span, settings),
                None => verdict.add(Finding::new(Fault::NotAResult(tag.value.clone()), tag.span)),
            }
        }
        if let Some(stop) = record.stop {
            statements.add(Ending::Stop(stop.kind, stop.loser), stop.span, settings);
        }
        for &(declared, span) in &record.results {
            statements.add(Ending::Declared(declared), span, settings);
        }
        statements
    }

    /// The first statement that `result` contradicts.
    fn against(&self, result: GameResult) -> Option<(Declared, Span)> {
        if let Some(&(stated, span)) = self.worded.iter().find(|stated| stated.0 != result) {
            return Some((Declared::Result(stated), span));
        }
        // A score names a winner, whichever way it is read.
        let is_contradicted = |one_zero| result == GameResult::Draw || one_zero != self.scores[0].0;
        let &(one_zero, span) = self.scores.iter().find(|score| is_contradicted(score.0))?;
        Some((Declared::Score { one_zero }, span))
    }

    /// The result that the record gives, and how. `to_move` is the side to move after its last move.
    fn result(&self, record: &Record, to_move: Side) -> Option<(GameResult, Settled)> {
        let off_the_board = match self.stop {
            Some(StopKind::Resigned) => Some(Settled::ByResignation),
            Some(StopKind::Timeout) => Some(Settled::ByTimeout),
            None => record.refused.as_ref().map(|_| Settled::ByForfeit),
        };
        match (self.worded.first(), off_the_board) {
            (Some(&(result, _)), how) => Some((result, how.unwrap_or(Settled::ByRecord))),
            (None, Some(how)) => Some((GameResult::Win(!to_move), how)),
            (None, None) => None,
        }
    }

    /// Holds the statements against each other, and notes a score that nothing has settled.
    fn doubt(&self, stated: Option<GameResult>, verdict: &Verdict) -> Option<Finding> {
        if let Some(result) = stated {
            let (other, span) = self.against(result)?;
            return Some(Finding::new(Fault::TwoResults(Declared::Result(result), other), span));
        }
        let &(one_zero, span) = self.scores.first()?;
        let score = Declared::Score { one_zero };
        match self.scores.iter().find(|other| other.0 != one_zero) {
            Some(&(one_zero, span)) => Some(Finding::new(Fault::TwoResults(score, Declared::Score { one_zero }), span)),
            None => verdict.result.is_none().then(|| Finding::new(Fault::AmbiguousScore(score), span)),
        }
    }
}

fn forfeit(game: &mut AnyGame, refused: &Refused) -> Finding {
    let (side, plies) = (game.turn(), game.plies());
    let why = refused.mv.and_then(|mv| game.make(mv).err());
    game.undo_to(plies);
    let finding = Finding::on_board(Fault::Forfeit { side, mv: refused.mv, why }, refused.span, game.snapshot());
    Finding { ply: Some(plies + 1), played: refused.mv.map(|mv| (side, mv)), ..finding }
}

/// The place of the record's claim of a repetition, if it makes one and its rules know of such claims.
fn repetition_claim(game: &AnyGame, record: &Record) -> Option<Span> {
    let tag = record.find_tag(tag::TERMINATION)?;
    let AnyGame::Tafl(game) = game else { return None };
    let is_claim = game.rules().allows_repetition_claim() && CLAIMS.contains(&&*tag.value.trim().to_lowercase());
    is_claim.then_some(tag.span)
}

/// The checks that need the last position of a game played to its end.
fn check_ending(game: &mut AnyGame, record: &Record, settings: &Settings, verdict: &mut Verdict) {
    if let Some(refused) = &record.refused {
        verdict.add(forfeit(game, refused));
    }
    let outcome = verdict.outcome;
    let claim = repetition_claim(game, record);
    if let Some(span) = claim.filter(|_| outcome.is_none()) {
        verdict.add(Finding::on_board(Fault::FalseRepetitionClaim, span, game.snapshot()));
    } else if let Some(tag) = record.find_tag(tag::TERMINATION)
        && let Some(stated) = claim.map(|_| Reason::Repetition).or_else(|| Reason::from_word(tag.value.trim()))
        && outcome.map(|outcome| outcome.reason) != Some(stated)
    {
        verdict.add(Finding::on_board(Fault::WrongTermination { stated, outcome }, tag.span, game.snapshot()));
    }
    if settings.require_ending && outcome.is_none() {
        let span = record.line.plies.last().map(|ply| ply.span).unwrap_or_default();
        verdict.add(Finding::on_board(Fault::Unfinished(game.turn()), span, game.snapshot()));
    }
}

/// `game` and `verdict` must be as the main line left them.
pub(super) fn settle(game: &mut AnyGame, record: &Record, settings: &Settings, verdict: &mut Verdict) {
    let statements = Statements::of(record, settings, verdict);
    let unplayed = record.line.plies.len() - verdict.plies;
    let is_whole = unplayed == 0 && !record.is_cut_short();
    // A record that ends in a free berserk run has left it.
    let turn = if game.stop().is_some() { !game.turn() } else { game.turn() };
    let stated = statements.result(record, turn.shifted_by(unplayed));
    let by_board = verdict.outcome.map(|outcome| (outcome.result(), Settled::ByBoard));
    if let Some((result, how)) = by_board.or(stated) {
        (verdict.result, verdict.settled) = (Some(result), how);
    } else if !statements.scores.is_empty() {
        verdict.settled = Settled::Ambiguous;
    }
    if record.forfeit().is_some_and(|forfeit| forfeit == Forfeit::Double || stated.is_some()) && by_board.is_none() {
        verdict.settled = Settled::ByForfeit;
    }
    let is_claimed = repetition_claim(game, record).is_some();
    let is_unexplained_win = by_board.or(stated) == Some((GameResult::Win(Side::Black), Settled::ByRecord));
    if is_whole && (is_claimed || is_unexplained_win) && game.black_may_claim() {
        (verdict.result, verdict.settled) = (Some(GameResult::Win(Side::Black)), Settled::ByRecord);
        verdict.is_won_by_claim = true;
        verdict.outcome = is_claimed.then_some(Outcome::win(Side::Black, Reason::Repetition));
    }

    if let Some(outcome) = verdict.outcome.filter(|_| is_whole)
        && let Some((stated, span)) = statements.against(outcome.result())
    {
        verdict.add(Finding::on_board(Fault::WrongResult { stated, outcome }, span, game.snapshot()));
    } else if let Some(finding) = statements.doubt(stated.map(|(result, _)| result), verdict) {
        verdict.add(finding);
    }
    if is_whole {
        check_ending(game, record, settings, verdict);
    }
}

/// A game that could not start has no board to hold its result against, and no side to move.
pub(super) fn take_as_stated(record: &Record, settings: &Settings, verdict: &mut Verdict) {
    // One finding already says why the game is not refereed.
    let statements = Statements::of(record, settings, &mut Verdict::empty());
    let [stated, other] = Side::BOTH.map(|to_move| statements.result(record, to_move));
    if let Some((result, how)) = stated.filter(|_| stated == other) {
        (verdict.result, verdict.settled) = (Some(result), how);
    }
}
