//! Fills a valid record in with what the referee found: rules, captures, alignments and the result.

use super::{Code, Settled, Step, Verdict};
use crate::Side;
use crate::game::Effect;
use crate::record::{Declared, Ending, Line, Record, Span, tag};

pub(super) fn fill(line: &mut Line, steps: &[Step], with_claims: bool) {
    for (ply, step) in line.plies.iter_mut().zip(steps) {
        ply.piece = step.piece;
        if with_claims {
            ply.claims_some = false;
            ply.claims.clear();
            for claim in step.effects.iter().map(Effect::claim) {
                if !ply.has_claimed(claim.target) {
                    ply.claims.push(claim);
                }
            }
        }
        let variations = ply.notes.iter_mut().flat_map(|notes| &mut notes.variations);
        for (line, steps) in variations.zip(&step.variations) {
            fill(line, steps, with_claims);
        }
    }
}

/// Names the rules that were applied, and how any lots fell, so that the record stands alone.
fn name_rules(record: &mut Record, verdict: &Verdict) {
    let Some(rules) = verdict.rules() else { return };
    let is_unsaid = |&first: &Side| match rules.first() {
        Some(usual) => first != usual && !record.tags_say_who_starts(),
        None => record.filled_tag(tag::FIRST).is_none() && record.says_who_starts(),
    };
    let lot = verdict.first.filter(is_unsaid);
    record.name_rules(rules, lot);
}

/// `verdict` must have the moves. An invalid record gains only the name of its rules:
/// its claims and its result stay as written.
pub(crate) fn complete(record: &mut Record, verdict: &Verdict) {
    if let Some(worked_out) = &verdict.worked_out {
        record.clone_from(worked_out);
    }
    record.spell_tags_out();
    name_rules(record, verdict);
    if !verdict.rivals.is_empty() {
        record.set_tag("AlsoFits", verdict.rivals.join(", "));
    }
    for tag in &mut record.tags {
        tag.implied = false;
    }
    fill(&mut record.line, &verdict.steps, verdict.is_valid());
    if !verdict.is_valid() {
        return;
    }
    let declared = match verdict.result {
        Some(result) => Declared::Result(result),
        None if verdict.settled == Settled::Ambiguous => record.declared(),
        None => Declared::Unknown,
    };
    // The tag is about to hold the winner alone.
    if let Some(stop @ Ending::Stop(..)) = record.tag(tag::RESULT).and_then(Ending::of_field) {
        record.end_with(stop, Span::default());
    }
    record.results.clear();
    match record.tags.iter_mut().find(|tag| tag.is(tag::RESULT)) {
        Some(tag) => tag.value = declared.to_string(),
        None => record.add_tag(tag::RESULT, declared.to_string(), Span::default()),
    }
    let forfeit = verdict.findings.iter().find(|finding| finding.code == Code::Forfeit);
    if let (Some(_), Some(forfeit)) = (record.refused.take(), forfeit) {
        record.line.last_notes().comments.push(forfeit.message.clone());
        record.add_tag(tag::TERMINATION, "forfeit", Span::default());
    }
}

/// Puts into words a `1-0` that the game has settled.
pub(crate) fn settle_scores(record: &mut Record, verdict: &Verdict) {
    let Some(result) = verdict.result.filter(|_| verdict.is_valid()) else {
        return;
    };
    let is_score = |declared| matches!(declared, Declared::Score { .. });
    for (stated, _) in &mut record.results {
        if is_score(*stated) {
            *stated = Declared::Result(result);
        }
    }
    for tag in record.tags.iter_mut().filter(|tag| tag.is(tag::RESULT)) {
        if matches!(Ending::of_field(&tag.value), Some(Ending::Declared(declared)) if is_score(declared)) {
            tag.value = result.word().into();
        }
    }
}
