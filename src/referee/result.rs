//! Settles a game's result, and holds what the record states against it.
//!
//! The board decides first, then a result in words, then a resignation, a timeout or a forfeit.
//! A bare `1-0` counts only where none of these does.

use smallvec::SmallVec;

use super::{Code, Finding, Picture, Playable, Settings, Settled, Verdict};
use crate::record::{Declared, Ending, Record, Refused, Span, StopKind, tag};
use crate::text::excerpt;
use crate::{GameResult, Reason, Side};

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

    fn of(record: &Record, settings: &Settings, findings: &mut Vec<Finding>) -> Statements {
        let mut statements = Statements::default();
        if let Some(tag) = record.find_tag(tag::RESULT) {
            match Ending::of_field(&tag.value) {
                Some(ending) => statements.add(ending, tag.span, settings),
                None => {
                    let message = format!("`{}` is not a result: use black, white, draw or *", excerpt(&tag.value));
                    findings.push(Finding::new(Code::Syntax, tag.span, message));
                }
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
    fn against(&self, result: GameResult) -> Option<(String, Span)> {
        let worded =
            self.worded.iter().find(|stated| stated.0 != result).map(|stated| (stated.0.word().into(), stated.1));
        // A score names a winner, whichever way it is read.
        let score = || self.scores.iter().find(|score| result == GameResult::Draw || score.0 != self.scores[0].0);
        worded.or_else(|| score().map(|&(one_zero, span)| (Declared::Score { one_zero }.to_string(), span)))
    }
}

fn forfeit(game: &mut dyn Playable, refused: &Refused, ply: usize) -> Finding {
    let side = game.side_to_move();
    let refusal = refused.mv.and_then(|mv| game.refusal(mv, &[]));
    let cause = match (refused.mv, &refusal) {
        (Some(mv), Some(refusal)) => format!("{mv} {} ({})", refusal.reason, refusal.code),
        (Some(mv), None) => format!("the server refused {mv}, though these rules allow it"),
        (None, _) => "the server could not read the move".into(),
    };
    let at_fault = refusal.map(|refusal| refusal.at_fault).unwrap_or_default();
    Finding {
        ply: Some(ply),
        played: refused.mv.map(|mv| (side, mv)),
        picture: Some(Box::new(Picture { board: game.snapshot(), at_fault })),
        ..Finding::new(Code::Forfeit, refused.span, format!("{side} forfeits: {cause}"))
    }
}

fn on_final_board(game: &dyn Playable, code: Code, span: Span, message: String) -> Finding {
    let picture = Some(Box::new(Picture { board: game.snapshot(), at_fault: Vec::new() }));
    Finding { picture, ..Finding::new(code, span, message) }
}

/// The checks that need the last position of a game played to its end.
fn check_ending(game: &mut dyn Playable, record: &Record, settings: &Settings, verdict: &mut Verdict) {
    if let Some(refused) = &record.refused {
        verdict.findings.push(forfeit(game, refused, verdict.plies + 1));
    }
    if let Some(tag) = record.find_tag(tag::TERMINATION)
        && let Some(reason) = Reason::from_word(tag.value.trim())
        && verdict.outcome.map(|outcome| outcome.reason) != Some(reason)
    {
        let actual = verdict.outcome.map_or("the board has not ended the game".into(), |outcome| {
            format!("the board ended it by {}", outcome.reason.word())
        });
        let message = format!("the record says the game ended by {}, but {actual}", reason.word());
        verdict.findings.push(on_final_board(game, Code::WrongResult, tag.span, message));
    }
    if settings.require_ending && verdict.outcome.is_none() {
        let span = record.line.plies.last().map(|ply| ply.span).unwrap_or_default();
        let message = format!("the board has not ended the game: {} is to move", game.side_to_move());
        verdict.findings.push(on_final_board(game, Code::Unfinished, span, message));
    }
}

pub(super) fn settle(game: &mut dyn Playable, record: &Record, settings: &Settings, verdict: &mut Verdict) {
    let stated = Statements::of(record, settings, &mut verdict.findings);
    let unplayed = record.line.plies.len() - verdict.plies;
    let is_whole = unplayed == 0 && !record.is_cut_short();
    let last_to_move = if unplayed.is_multiple_of(2) { game.side_to_move() } else { !game.side_to_move() };
    let off_the_board = match stated.stop {
        Some(StopKind::Resigned) => Some(Settled::ByResignation),
        Some(StopKind::Timeout) => Some(Settled::ByTimeout),
        None => record.refused.as_ref().map(|_| Settled::ByForfeit),
    };
    let said = match (stated.worded.first(), off_the_board, stated.scores.first()) {
        (Some(&(result, _)), how, _) => Some((result, how.unwrap_or(Settled::ByRecord))),
        (None, Some(how), _) => Some((GameResult::Win(!last_to_move), how)),
        (None, None, score) => score.map(|score| (winner_of(score.0, Side::Black), Settled::ByGuess)),
    };
    if let Some((result, how)) = verdict.outcome.map(|outcome| (outcome.result(), Settled::ByBoard)).or(said) {
        (verdict.result, verdict.settled) = (Some(result), how);
    }

    let outcome = verdict.outcome.filter(|_| is_whole);
    if let Some(outcome) = outcome
        && let Some((claim, span)) = stated.against(outcome.result())
    {
        let message = format!(
            "the record's result is {claim}, but the board's is {} ({})",
            outcome.result().word(),
            outcome.reason
        );
        verdict.findings.push(on_final_board(game, Code::WrongResult, span, message));
    } else if let Some((result, how)) = said
        && let Some((claim, span)) = stated.against(result)
    {
        let first = if how == Settled::ByGuess {
            Declared::Score { one_zero: stated.scores[0].0 }
        } else {
            Declared::Result(result)
        };
        verdict.findings.push(Finding::new(
            Code::WrongResult,
            span,
            format!("the record states two results, {first} and {claim}"),
        ));
    } else if let (Settled::ByGuess, Some(result), Some(&(one_zero, span))) =
        (verdict.settled, verdict.result, stated.scores.first())
    {
        let message =
            format!("{} is read as {result}, but a chess player would mean the opposite", Declared::Score { one_zero });
        let help = "write black or white, or say what 1-0 means with --one-zero black|white";
        verdict.findings.push(Finding::new(Code::AmbiguousResult, span, message).with_help(help));
    }
    if is_whole {
        check_ending(game, record, settings, verdict);
    }
}
