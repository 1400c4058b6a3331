//! What the page says of a game's end.

use crate::analysis::ending_of;
use crate::analysis::standings::Encounter;
use crate::record::Record;
use crate::referee::Verdict;
use crate::report::story;

/// It is made from the whole game, even if the page shows only the first moves.
pub(crate) struct Ending {
    /// The result and the ending in a few words, such as `White wins, exit fort`.
    pub(super) outcome: String,
    /// The same as a sentence.
    pub(super) conclusion: String,
    pub(super) plies: usize,
    pub(super) encounter: Encounter,
}

fn outcome(verdict: &Verdict) -> String {
    let words = match (verdict.result, verdict.outcome) {
        (_, Some(outcome)) => format!("{}, {}", outcome.result(), outcome.reason.word()),
        (Some(result), None) if verdict.is_valid() => format!("{result}, {}", ending_of(verdict)),
        (None, None) if verdict.is_valid() => ending_of(verdict).into(),
        // The page gives the error beside it.
        (Some(result), None) => result.to_string(),
        (None, None) => "no result".into(),
    };
    words.replace('-', " ")
}

fn conclusion(verdict: &Verdict, record: &Record) -> String {
    let is_stopped = verdict.plies < record.line.plies.len() || record.is_cut_short() || verdict.first.is_none();
    match verdict.result {
        None if is_stopped => "the record cannot be played to its end".into(),
        Some(result) if is_stopped && verdict.outcome.is_none() => {
            format!("{result}, says the record, which cannot be played to its end")
        }
        _ => story::result(verdict),
    }
}

impl Ending {
    pub fn new(verdict: &Verdict, record: &Record) -> Ending {
        Ending {
            outcome: story::capitalised(&outcome(verdict)),
            conclusion: story::capitalised(&conclusion(verdict, record)),
            plies: record.line.plies.len(),
            encounter: Encounter::new(record, verdict),
        }
    }
}
