//! JUnit XML: a suite for each file, a case for each game.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Report, Review, Totals, safe};
use crate::text::count;

/// Valid games past this many share one case, since CI servers refuse a large report.
const MOST_PASSES: u64 = 50_000;
const OWN_SUITE: &str = "arbitre";

#[derive(Default)]
pub(super) struct Junit {
    suites: Vec<TestSuite>,
    passes: u64,
}

impl Junit {
    fn add(&mut self, file: &str, name: String, status: TestCaseStatus, output: Option<String>) {
        let file = safe(file).into_owned();
        let mut case = TestCase::new(name, status);
        // Jenkins cuts a class name at its last dot.
        case.set_classname(file.replace('.', "_").replace('/', ".")).set_time(std::time::Duration::ZERO);
        case.extra.insert("file".into(), file.as_str().into());
        if let Some(output) = output {
            case.set_system_out(output);
        }
        if self.suites.last().is_none_or(|suite| suite.name.as_str() != file) {
            self.suites.push(TestSuite::new(file));
        }
        if let Some(suite) = self.suites.last_mut() {
            suite.add_test_case(case);
        }
    }
}

impl Report for Junit {
    fn lists_every_game(&self) -> bool {
        true
    }

    fn game(&mut self, _: &mut dyn Write, review: &Review) -> io::Result<()> {
        let line = |located| {
            let (place, finding) = (review.place(located), &located.finding);
            format!(
                "{}: {}[{}]: {}",
                safe(&place),
                finding.severity,
                finding.code,
                review.sentences(located).join("\n  ")
            )
        };
        let text = review.findings.iter().map(line).collect::<Vec<_>>().join("\n");
        let name = format!("game {}", review.number);
        if let Some(error) = review.findings.iter().find(|located| located.finding.is_error()) {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(error.finding.code.word()).set_description(text);
            self.add(&review.source.name, name, status, None);
        } else {
            self.passes += 1;
            if self.passes <= MOST_PASSES {
                let warnings = (!text.is_empty()).then_some(text);
                self.add(&review.source.name, name, TestCaseStatus::success(), warnings);
            }
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut dyn Write, totals: &Totals) -> io::Result<()> {
        for (index, failure) in totals.failures.iter().enumerate() {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
            status.set_message("not checked").set_description(&*safe(failure));
            self.add(OWN_SUITE, format!("input {}", index + 1), status, None);
        }
        // Jenkins fails a report with no cases.
        if self.passes > MOST_PASSES || self.suites.is_empty() {
            self.add(
                OWN_SUITE,
                count(self.passes.saturating_sub(MOST_PASSES), "more valid game"),
                TestCaseStatus::success(),
                None,
            );
        }
        let mut report = quick_junit::Report::new(OWN_SUITE);
        report.add_test_suites(std::mem::take(&mut self.suites));
        writeln!(out, "{}", report.to_string().map_err(io::Error::other)?.trim_end())
    }
}
