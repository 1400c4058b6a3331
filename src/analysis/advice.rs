//! What the player may have meant: repairs, and other rules that fit.

use serde::Serialize;

use super::repair::{Repair, repairs};
use super::slips::Edit;
use super::{Identifier, Readings};
use crate::record::Ply;
use crate::referee::{Code, Referee, Verdict};
use crate::text::list;

const MOST_SUGGESTIONS: usize = 3;

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    Replace,
    Remove,
    Exchange,
    Insert,
}

/// One change that would mend a game. It is a guess, and no command writes it into a file.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Suggestion {
    ply: usize,
    /// What should stand at that ply; for a removal, what should not.
    #[serde(rename = "move")]
    mv: String,
    change: Change,
}

/// Advice on one finding.
#[derive(Clone, Debug, Default)]
pub(crate) struct Advice {
    pub suggestions: Vec<Suggestion>,
    /// Each suggestion in words, then anything else.
    pub help: Vec<String>,
}

fn suggest(repair: &Repair, plies: &[Ply], error: usize) -> (Suggestion, String) {
    let (written, number) = (&plies[repair.index], repair.index / 2 + 1);
    let place =
        if repair.index == error { String::new() } else { format!(" in place of {} at move {number}", written.mv) };
    let (change, mv, words) = match &repair.edit {
        Edit::Replace(mv) => (Change::Replace, mv.to_string(), format!("{mv}{place}")),
        Edit::Reclaim(ply) => (Change::Replace, ply.to_string(), format!("{ply}, with its claim corrected,")),
        Edit::Remove(count) => {
            let moves = list(plies[repair.index..][..*count].iter().map(|ply| ply.mv), "and");
            (Change::Remove, written.mv.to_string(), format!("dropping {moves}, written twice at move {number},"))
        }
        Edit::Exchange(distance) => {
            let later = plies[repair.index + distance].mv;
            (
                Change::Exchange,
                later.to_string(),
                format!("playing {later} and {} in the other order, at move {number},", written.mv),
            )
        }
        Edit::Insert(mv) => (
            Change::Insert,
            mv.to_string(),
            format!("a move seems to be missing before {} at move {number}: {mv}", written.mv),
        ),
    };
    (Suggestion { ply: repair.index + 1, mv, change }, format!("{words} would make the rest of the game legal"))
}

fn advise_repairs(advice: &mut Advice, found: &[Repair], plies: &[Ply], error: usize) {
    match found {
        // Many moves would fill the gap, so naming one would mislead.
        [first, _, _, _, ..] if matches!(first.edit, Edit::Insert(_)) => {
            advice.help.push(format!(
                "a move seems to be missing before {} at move {}",
                plies[first.index].mv,
                first.index / 2 + 1
            ));
        }
        _ => {
            (advice.suggestions, advice.help) =
                found.iter().take(MOST_SUGGESTIONS).map(|repair| suggest(repair, plies, error)).unzip()
        }
    }
}

/// Advice on the first error that other moves or other rules could mend, with that finding's index.
/// A valid game costs nothing.
pub(crate) fn advise(
    identifier: &Identifier,
    referee: &mut Referee,
    readings: &Readings,
    verdict: &Verdict,
) -> Option<(usize, Advice)> {
    let is_about_play =
        |code: Code| code.is_illegal_move() || matches!(code, Code::FalseCapture | Code::FalseAlignment);
    let mendable = |code| is_about_play(code) || matches!(code, Code::WrongResult | Code::Syntax);
    let index = verdict
        .findings
        .iter()
        .position(|finding| finding.is_error() && !finding.in_variation && mendable(finding.code))?;
    let (finding, rules, mut advice) = (&verdict.findings[index], verdict.rules()?, Advice::default());
    let record = readings.under(rules);
    if let Some(error) = finding.ply.filter(|_| is_about_play(finding.code)).map(|ply| ply - 1) {
        advise_repairs(&mut advice, &repairs(referee, record, rules, error), &record.line.plies, error);
        if let (true, Code::WrongSide, Some((side, _))) = (advice.help.is_empty(), finding.code, finding.played) {
            advice.help.push(format!("a move of {side} may be missing before this one"));
        }
    }
    let fits = identifier.identify(referee, readings).fits;
    if let Some(other) = fits.iter().find(|other| other.name() != rules.name()) {
        let game = if other.family() == rules.family() { "" } else { ", the other game" };
        advice.help.push(format!(
            "the game is valid as {}{game}; it is refereed here as {}",
            other.name(),
            rules.name()
        ));
    }
    Some((index, advice))
}
