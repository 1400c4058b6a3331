//! Whether OpenTafl will play a game that we write as we do.

use super::writer::whole_rules;
use crate::game::{Move, RuleSet};
use crate::record::{Line, Record};
use crate::tafl::opentafl::{Comparison, Difference};

fn compare(line: &Line, comparison: &mut Comparison) -> Result<(), Difference> {
    for ply in &line.plies {
        for variation in &ply.notes().variations {
            compare(variation, comparison)?;
        }
        let Move::Tafl(mv) = ply.mv else { return Err(Difference::IllegalMove) };
        comparison.play(mv)?;
    }
    for _ in &line.plies {
        comparison.undo();
    }
    Ok(())
}

/// The first cause for which it may reach another position or result, in the main line or a variation.
pub(crate) fn caveat(record: &Record, rules: &RuleSet) -> Option<&'static str> {
    let rules = whole_rules(record, rules).ok()?;
    let compared = Comparison::new(&rules).and_then(|mut comparison| compare(&record.line, &mut comparison));
    compared.err().map(Difference::cause)
}
