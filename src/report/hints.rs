//! What the command offers against a fault. The referee's own words name no flag and no command.

use crate::record::SetupFault;
use crate::referee::Fault;
use crate::tafl::RulesError;

pub(super) fn for_fault(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::Setup(SetupFault::Rules(RulesError::UnknownVariant { .. })) => {
            "`arbitre variants` lists the known rules"
        }
        Fault::Setup(SetupFault::OtherBoard { .. }) => "give that board's file with --hept-board FILE",
        Fault::AmbiguousScore { .. } => "write black or white, or say what 1-0 means with --one-zero black|white",
        _ => return None,
    })
}
