//! A finding as data for the page.

use serde::Serialize;

use crate::analysis::Suggestion;
use crate::report::Located;
use crate::report::picture::cells_of;
use crate::{Code, Severity};

#[derive(Serialize)]
pub(super) struct FindingData<'a> {
    code: Code,
    severity: Severity,
    message: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    help: Vec<&'a String>,
    /// The cells at fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<usize>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    suggestions: &'a [Suggestion],
}

impl<'a> FindingData<'a> {
    /// As much as a row of the list shows.
    pub fn brief(located: &'a Located) -> FindingData<'a> {
        let finding = &located.finding;
        FindingData {
            code: finding.code,
            severity: finding.severity,
            message: &finding.message,
            help: Vec::new(),
            faults: Vec::new(),
            suggestions: &[],
        }
    }
}

impl<'a> From<&'a Located> for FindingData<'a> {
    fn from(located: &'a Located) -> FindingData<'a> {
        let picture = located.finding.picture.as_ref();
        FindingData {
            help: located.finding.notes.iter().chain(located.help()).collect(),
            faults: picture.map(|picture| cells_of(&picture.board, &picture.at_fault)).unwrap_or_default(),
            suggestions: &located.advice.suggestions,
            ..FindingData::brief(located)
        }
    }
}
