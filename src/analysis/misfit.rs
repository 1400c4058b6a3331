//! Notices a file whose games name no rules and are plainly not of the default variant.
//!
//! One slip must not pass for that. So other rules must explain several times as many moves, or
//! make nearly all of several games valid where the default fails many.

use super::identify::{EitherReading, Identifier};
use crate::game::{Family, Move, RuleSet};
use crate::hept::Action;
use crate::referee::{Code, Detail, Referee};

const FEWEST_MOVES: usize = 4;
const FEWEST_GAMES: usize = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct SampleScore {
    whole_games: usize,
    moves: usize,
    /// Games that the board ends, which tells rules that differ only in their endings.
    ended: usize,
}

fn score(referee: &mut Referee, sample: &[EitherReading], rules: &RuleSet) -> SampleScore {
    let mut score = SampleScore::default();
    for record in sample.iter().map(|readings| readings.under(rules)) {
        let moves = referee.explained(record, rules);
        score.moves += moves;
        if moves == record.line.plies.len() && !record.is_cut_short() {
            let verdict = referee.judge_in(record, Some(rules), Detail::Findings);
            score.whole_games +=
                usize::from(verdict.findings.iter().all(|finding| finding.code != Code::MissingCapture));
            score.ended += usize::from(verdict.outcome.is_some());
        }
    }
    score
}

/// A knob, a swap, a pass or a lone hole: no slip makes these of tafl moves.
fn is_only_hept(readings: &EitherReading, hept: &RuleSet) -> bool {
    let record = readings.under(hept);
    let opens_by_placing =
        matches!(record.moves().next(), Some(Move::Hept(mv)) if !matches!(mv.action, Action::Move(..)));
    opens_by_placing
        && !record.is_cut_short()
        && (record.line.plies.len() > 1 || record.moves().any(|mv| matches!(mv, Move::Hept(mv) if mv.knob)))
}

/// The rules that the `sample` plainly has in place of the referee's default.
pub(crate) fn find(identifier: &Identifier, referee: &mut Referee, sample: &[EitherReading]) -> Option<RuleSet> {
    let default = referee.settings().rules.clone();
    let games = sample.len();
    let usual = score(referee, sample, &default);
    let default_fits_most = usual.whole_games * 5 > games * 4;
    if default_fits_most || sample.is_empty() {
        return None;
    }
    // Backwards, since the last of equal scores wins, and the table lists the commoner variants first.
    let scores = identifier.all_rules().rev().map(|rules| (score(referee, sample, rules), rules));
    let (best, rules) = scores.max_by_key(|(score, _)| *score)?;
    let is_hept =
        rules.family() == Family::Hept && usual.moves == 0 && best.moves > 0 && is_only_hept(&sample[0], rules);
    let explains_far_more = best.moves >= FEWEST_MOVES
        && best.moves > 4 * usual.moves
        && (best.whole_games > 0 || best.moves >= 2 * FEWEST_MOVES);
    let is_other_board = match (rules, &default) {
        (RuleSet::Tafl(rules), RuleSet::Tafl(default)) => rules.start() != default.start(),
        _ => true,
    };
    let mends_most = games >= FEWEST_GAMES
        && best.whole_games * 10 >= games * 9
        && usual.whole_games * 3 <= games * 2
        && best.moves >= 10 * games;
    (is_hept || (explains_far_more && is_other_board) || mends_most).then(|| rules.clone())
}
