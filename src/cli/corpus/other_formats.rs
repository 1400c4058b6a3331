//! Notices AGN that fails only because it is in a format that is never recognised unasked.

use crate::analysis::Analyst;
use crate::formats::{Format, Grammar};
use crate::game::{Family, RuleSet};
use crate::record::Record;
use crate::referee::{Detail, Referee};
use crate::text::count;

/// How many lines are tried as games.
const SAMPLE: usize = 20;
/// In bytes. Longer text is no chat or post, and is not read again.
const LONGEST_PROSE: usize = 1 << 20;
/// Fewer words among the moves are more likely slips.
const FEWEST_WORDS: usize = 3;

fn read(text: &str, format: Format, grammar: Grammar) -> Record {
    let mut record = Record::default();
    let flaw = format.splitter(grammar).reader().read(text, grammar, &mut record).err();
    record.flaws.extend(flaw);
    record
}

/// The rules under which nearly every line of `text` is a game, and longer than a row of a score sheet.
fn rules_of_lines(text: &str, candidates: &[RuleSet], referee: &mut Referee) -> Option<RuleSet> {
    let games_as = |family| -> Vec<Record> {
        let grammar = Grammar { default: family, forced: true };
        let lines = text.lines().take(SAMPLE).map(|line| read(line, Format::Lines, grammar));
        let games: Vec<Record> = lines.filter(|game| !game.line.plies.is_empty()).collect();
        let plies: usize = games.iter().map(|game| game.line.plies.len()).sum();
        if games.len() > 1 && plies > 2 * games.len() { games } else { Vec::new() }
    };
    let (tafl, hept) = (games_as(Family::Tafl), games_as(Family::Hept));
    let mut best = (0, None);
    for rules in candidates {
        let games = if rules.family() == Family::Hept { &hept } else { &tafl };
        let valid =
            games.iter().filter(|game| referee.judge_in(game, Some(rules), Detail::Findings).is_valid()).count();
        if valid > best.0 && valid * 5 >= games.len() * 4 {
            best = (valid, Some(rules.clone()));
        }
    }
    best.1
}

/// Help for a file's first game, if it names no rules and is invalid.
pub(super) fn by_lines(text: &str, analyst: &mut Analyst) -> Option<String> {
    let (identifier, referee) = analyst.tools();
    let own = referee.settings().rules.clone();
    let candidates: Vec<RuleSet> = [&own].into_iter().chain(identifier.all_rules()).cloned().collect();
    let rules = rules_of_lines(text, &candidates, referee)?;
    let variant = if rules == own { String::new() } else { format!(" --variant {}", rules.name()) };
    Some(format!("each line is a game of {} by itself: add --from lines{variant}", rules.name()))
}

/// Help for a file's only game, if some of its text was not understood.
pub(super) fn as_prose(text: &str, moves_read: usize, analyst: &mut Analyst) -> Option<String> {
    let grammar = analyst.referee.settings().grammar();
    let record = (text.len() <= LONGEST_PROSE).then(|| read(text, Format::Prose, grammar))?;
    let verdict = analyst.referee.judge_in(&record, None, Detail::Findings);
    let is_better = verdict.is_valid() && verdict.plies > moves_read && record.passed_over >= FEWEST_WORDS;
    let moves = count(verdict.plies, "half-move");
    (is_better && record.doubts.is_empty()).then(|| {
        format!("as running text this is a valid game of {moves}: add --from prose to pass over its other words")
    })
}
