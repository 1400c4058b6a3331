//! One game's verdict, with all that a report needs once the game's text is gone.

use std::ops::Range;
use std::sync::Arc;

use crate::analysis::Advice;
use crate::batch::{GameText, Location, Locator, Source};
use crate::referee::{Finding, Severity, Verdict};

/// Bytes of a line that are shown on each side of the fault, and of the fault itself.
const CONTEXT: usize = 48;

/// A finding, with its place.
pub(crate) struct Located {
    pub finding: Finding,
    pub location: Location,
    /// The column after the fault, on the same line.
    pub end_column: usize,
    /// The line, or the part of a long one around the fault.
    pub excerpt: String,
    pub fault: Range<usize>,
    pub advice: Advice,
}

fn leading(text: &str) -> (&str, bool) {
    let end = text.char_indices().find(|&(at, c)| c == '\n' || at >= CONTEXT);
    (&text[..end.map_or(text.len(), |end| end.0)], end.is_some_and(|end| end.1 != '\n'))
}

fn trailing(text: &str) -> (&str, bool) {
    let start = text.char_indices().rev().find(|&(at, c)| c == '\n' || text.len() - at > CONTEXT);
    (&text[start.map_or(0, |(at, c)| at + c.len_utf8())..], start.is_some_and(|start| start.1 != '\n'))
}

impl Located {
    pub fn new(finding: Finding, text: &str, locator: &mut Locator) -> Located {
        let span = Some(finding.span.range()).filter(|span| text.get(span.clone()).is_some()).unwrap_or(0..0);
        let location = locator.locate(span.start);
        let ((before, cut_before), (fault, _)) = (trailing(&text[..span.start]), leading(&text[span.clone()]));
        let (after, cut_after) = leading(&text[span.start + fault.len()..]);
        let ellipsis = |is_cut| if is_cut { "…" } else { "" };
        let start = format!("{}{before}", ellipsis(cut_before));
        Located {
            finding,
            location,
            end_column: location.column + fault.chars().count().max(1),
            excerpt: format!("{start}{fault}{after}{}", ellipsis(cut_after)),
            fault: start.len()..start.len() + fault.len(),
            advice: Advice::default(),
        }
    }

    pub fn help(&self) -> impl Iterator<Item = &String> {
        self.advice.help.iter().chain(&self.finding.help)
    }
}

pub(crate) struct Review {
    pub source: Arc<Source>,
    pub number: u64,
    /// Its findings have moved to `findings`.
    pub verdict: Verdict,
    pub findings: Vec<Located>,
    /// The rules were chosen by `--variant auto`.
    pub is_guess: bool,
    /// Findings that a baseline accepted.
    pub accepted: usize,
}

impl Review {
    pub fn new(source: &Arc<Source>, game: &GameText, mut verdict: Verdict) -> Review {
        let mut locator = Locator::new(game.text, game.start);
        let findings = std::mem::take(&mut verdict.findings)
            .into_iter()
            .map(|finding| Located::new(finding, game.text, &mut locator))
            .collect();
        Review { source: source.clone(), number: game.number, verdict, findings, is_guess: false, accepted: 0 }
    }

    pub fn is_valid(&self) -> bool {
        self.findings.iter().all(|located| located.finding.severity != Severity::Error)
    }

    pub fn variant(&self) -> Option<&str> {
        self.verdict.rules().map(|rules| rules.name())
    }

    /// `club.agn:3:19`, not yet made safe.
    pub fn place(&self, located: &Located) -> String {
        format!("{}:{}:{}", self.source.name, located.location.line, located.location.column)
    }

    /// `game 1, move 2, Black`.
    pub fn context(&self, finding: &Finding) -> String {
        let mut context = format!("game {}", self.number);
        context.extend(self.variant().filter(|_| self.is_guess).map(|variant| format!(" as {variant}")));
        context.extend(finding.ply.map(|ply| format!(", move {}", ply.div_ceil(2))));
        context.extend(finding.played.map(|(side, _)| format!(", {side}")));
        context + if finding.in_variation { ", in a variation" } else { "" }
    }

    /// The message with its context and its help, a line each, for a machine format to escape.
    pub fn sentences(&self, located: &Located) -> Vec<String> {
        let first = format!("{} ({})", located.finding.message, self.context(&located.finding));
        [first]
            .into_iter()
            .chain(located.help().map(|help| format!("help: {help}")))
            .map(|line| super::safe(&line).into_owned())
            .collect()
    }
}

/// A file's name as GitHub wants it: from the working folder, with `/` between its parts.
pub(super) fn repository_path(name: &str) -> String {
    let relative = || {
        let (path, here) = (std::fs::canonicalize(name).ok()?, std::fs::canonicalize(".").ok()?);
        Some(path.strip_prefix(here).ok()?.to_string_lossy().into_owned())
    };
    relative().unwrap_or_else(|| name.trim_start_matches("./").into()).replace(std::path::MAIN_SEPARATOR, "/")
}
