//! Runs the search, and keeps the best mendings that the referee upholds.

use std::sync::Arc;

use super::mending::{Mending, Trust};
use super::replay::Replay;
use super::rivals::{self, Rival};
use super::sheet::DamagedSheet;
use super::{cost, search};
use crate::analysis::{EitherReading, Identifier};
use crate::game::RuleSet;
use crate::record::{Notes, Record};
use crate::referee::{Code, Detail, Finding, Referee, Severity, Verdict};

const MOST_MENDINGS: usize = 3;

/// Whether a mending is sure takes a search of its own, which only those who would apply it need.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sureness {
    Weighed,
    Unasked,
}

impl Referee {
    /// Up to three ways to mend a record, the likeliest first. A valid record has none, and so has one that is
    /// past mending or that only goes on after its end. The work is limited, and does not depend on the clock.
    ///
    /// ```
    /// use arbitre::{Reader, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default());
    /// let text = "[Variant \"brandubh\"]\n1. d1-e1 d3-c3 2. d2-f2 d4-d1 3. d7-c7 b3-b2 4. el-e3 c4-c1";
    /// let game = Reader::new(text.as_bytes(), referee.settings()).next().unwrap()?;
    ///
    /// let best = &referee.mend(game.record())[0];
    /// assert_eq!(best.to_string(), "d3-b3 in place of d3-c3 at move 1, and e1-e3 in place of el-e3 at move 4");
    /// assert_eq!(best.changes()[1].old(), Some("el-e3"));
    /// assert!(referee.judge(&best.record()).is_valid());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn mend(&mut self, record: &Record) -> Vec<Mending> {
        let worked_out = self.work_out(record, None);
        let record = worked_out.as_ref().unwrap_or(record);
        let verdict = self.judge_as_written(record, None, Detail::Findings);
        let same_moves = |_| record.clone();
        let readings = EitherReading::new(record, self.settings().grammar().of(record), &same_moves);
        mend(&Identifier::new(self), self, &readings, &verdict)
    }
}

/// Like [`Referee::mend`], for a record that has been judged.
pub(crate) fn mend(
    identifier: &Identifier,
    referee: &mut Referee,
    readings: &EitherReading,
    verdict: &Verdict,
) -> Vec<Mending> {
    let Some(rules) = verdict.rules().filter(|_| verdict.findings.iter().any(is_mendable)) else { return Vec::new() };
    let mut mendings = mendings(referee, readings.under(rules), rules, Sureness::Weighed);
    // A game that is valid under other rules may have no slip at all.
    if let Some(best) = mendings.first_mut().filter(|best| best.is_sure())
        && !identifier.fits(referee, readings).is_empty()
    {
        (best.trust, best.rival) = (Trust::Guessed, Some(Rival::OtherRules));
    }
    mendings
}

/// Whether other moves in the main line could do away with this error.
pub(super) fn is_mendable(finding: &Finding) -> bool {
    let is_about_text =
        matches!(finding.code, Code::FalseCapture | Code::FalseAlignment | Code::WrongResult | Code::Syntax);
    finding.is_error() && !finding.in_variation && (finding.code.is_illegal_move() || is_about_text)
}

/// The search knows nothing of a log's boards, its refused move or the sides that a sheet names. There the referee has
/// the last word.
fn is_upheld(mending: &Mending, referee: &mut Referee, rules: &RuleSet) -> bool {
    let verdict = referee.judge_as_written(&mending.record(), Some(rules), Detail::Findings);
    let is_against_moves = |finding: &Finding| {
        finding.code.severity() == Severity::Error && finding.ply.is_some() && !finding.in_variation
    };
    !verdict.findings.iter().any(is_against_moves)
}

pub(super) fn mendings(referee: &mut Referee, record: &Record, rules: &RuleSet, sureness: Sureness) -> Vec<Mending> {
    let sheet = Arc::new(DamagedSheet::new(record, rules));
    let Ok(game) = referee.set_up(&sheet.record, Some(rules)) else { return Vec::new() };
    let mut replay = Replay::new(game, &sheet);
    let found = search::search(&sheet, &mut replay);
    let answers = found.answers.iter().take(MOST_MENDINGS);
    let mut mendings: Vec<Mending> = answers.map(|answer| Mending::new(&sheet, answer, &mut replay)).collect();

    if let ([answer], [mending]) = (&found.answers[..], &mut mendings[..])
        && sureness == Sureness::Weighed
        && found.is_complete
        && !sheet.record.is_cut_short()
        && answer.strain < cost::FALSE_RESULT
        && mending.changes.iter().all(|change| change.alternatives == 0)
    {
        mending.rival = rivals::find(answer, &sheet, &mut replay);
        mending.trust = if mending.rival.is_none() { Trust::Sure } else { Trust::Guessed };
    }
    let says_more = sheet.record.refused.is_some() || sheet.record.line.any_notes(&Notes::has_claims);
    mendings.retain(|mending| !mending.changes.is_empty() && (!says_more || is_upheld(mending, referee, rules)));
    debug_assert!(mendings.iter().all(|mending| is_upheld(mending, referee, rules)));
    mendings
}
