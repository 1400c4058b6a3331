//! One game's verdict, with all that a report needs once the game's text is gone.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::profile::{Occasion, Profile};
use crate::analysis::Advice;
use crate::batch::{GameText, Location, Locator, Source};
use crate::game::RuleSet;
#[cfg(feature = "cli")]
use crate::messages::List;
#[cfg(feature = "cli")]
use crate::messages::message;
use crate::messages::{Message, Topic};
use crate::record::Record;
use crate::referee::{Finding, Severity, Verdict};
use crate::text::shortened;

/// Bytes of a line that are shown on each side of the fault, and of the fault itself.
const CONTEXT: usize = 48;

/// Characters of one tag's name or value that are shown, and bytes of all of a game's.
const LONGEST_TAG: usize = 4096;
const ALL_TAGS: usize = 1 << 20;

/// A finding, with its place.
#[derive(Debug)]
pub struct Located {
    /// What is wrong.
    pub finding: Finding,
    /// Where the text at fault starts.
    pub location: Location,
    /// The place just after that text.
    pub end: Location,
    /// In an office file, the cell or the paragraph.
    pub(crate) place: Option<Message>,
    /// The column after as much of the fault as the excerpt has.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) excerpt_end_column: usize,
    /// The line, or the part of a long one around the fault.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) excerpt: String,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fault: Range<usize>,
    pub(crate) advice: Advice,
}

/// The start of `text`, up to a line end or [`CONTEXT`], and an ellipsis if the line goes on.
fn leading(text: &str) -> (&str, &'static str) {
    for (at, c) in text.char_indices() {
        if c == '\n' {
            return (&text[..at], "");
        } else if at >= CONTEXT {
            return (&text[..at], "…");
        }
    }
    (text, "")
}

/// Like [`leading`], from the end.
fn trailing(text: &str) -> (&str, &'static str) {
    for (at, c) in text.char_indices().rev() {
        let rest = &text[at + c.len_utf8()..];
        if c == '\n' {
            return (rest, "");
        } else if text.len() - at > CONTEXT {
            return (rest, "…");
        }
    }
    (text, "")
}

impl Located {
    fn new(finding: Finding, text: &str, locator: &mut Locator) -> Located {
        let span = if text.get(finding.span.range()).is_some() { finding.span.range() } else { 0..0 };
        let location = locator.locate(span.start);
        let (before, first_ellipsis) = trailing(&text[..span.start]);
        let (fault, _) = leading(&text[span.clone()]);
        let (after, last_ellipsis) = leading(&text[span.start + fault.len()..]);
        let fault_start = first_ellipsis.len() + before.len();
        Located {
            finding,
            location,
            end: location.after(&text[span]),
            place: None,
            excerpt_end_column: location.column + fault.chars().count().max(1),
            excerpt: [first_ellipsis, before, fault, after, last_ellipsis].concat(),
            fault: fault_start..fault_start + fault.len(),
            advice: Advice::default(),
        }
    }

    pub(crate) fn help(&self) -> impl Iterator<Item = &Message> {
        self.advice.help.iter().chain(&self.finding.help)
    }
}

fn shown_tags(record: &Record) -> Vec<(String, String)> {
    let (mut tags, mut names, mut bytes) = (Vec::new(), HashSet::new(), 0);
    for (name, value) in record.tags() {
        let (name, value) = (shortened(name, LONGEST_TAG), shortened(value, LONGEST_TAG));
        bytes += name.len() + value.len();
        if bytes <= ALL_TAGS && names.insert(name.clone()) {
            tags.push((name.into_owned(), value.into_owned()));
        }
    }
    tags
}

/// One game's verdict, with its findings placed in the file.
///
/// It is serialised as the line that `arbitre replay` prints in JSON.
#[derive(Debug)]
pub struct Review {
    pub(crate) source: Arc<Source>,
    /// The game's place in its file, from 1.
    pub number: u64,
    /// What the referee made of it.
    pub verdict: Verdict,
    /// Each name once, as far as a report shows them.
    pub(crate) tags: Vec<(String, String)>,
    /// The names of Black and White.
    pub players: [Option<String>; 2],
    /// False for a row of results that names the players in no order of sides.
    pub knows_sides: bool,
    /// The findings to report: those of the verdict, but for any that a baseline accepted.
    pub findings: Vec<Located>,
    /// The rules were guessed.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) is_guess: bool,
    /// Findings that a baseline accepted.
    pub(crate) accepted: usize,
    /// Its JSON has the moves.
    pub(super) lists_moves: bool,
}

impl Review {
    pub(super) fn new(
        source: &Arc<Source>,
        game: &GameText,
        record: &Record,
        verdict: Verdict,
        profile: &Profile,
    ) -> Review {
        let mut locator = Locator::new(game.text, game.start);
        let locate = |finding: &Finding| {
            let mut located = Located::new(finding.clone(), game.text, &mut locator);
            located.finding.help.extend((profile.offer)(Occasion::Fault(&finding.fault)));
            Located { place: source.place_at(located.location), ..located }
        };
        let findings = verdict.findings.iter().map(locate).collect();
        Review {
            source: source.clone(),
            number: game.number,
            verdict,
            tags: shown_tags(record),
            players: record.players().map(|name| name.map(String::from)),
            knows_sides: record.knows_sides(),
            findings,
            is_guess: false,
            accepted: 0,
            lists_moves: false,
        }
    }

    /// Whether no error is left to report.
    pub fn is_valid(&self) -> bool {
        self.findings.iter().all(|located| located.finding.severity != Severity::Error)
    }

    /// The name of the rules that it was judged by.
    pub fn variant(&self) -> Option<&str> {
        self.verdict.rules().map(|rules| rules.name())
    }

    /// To be held while the game is told of.
    pub(crate) fn topic(&self) -> Option<Topic> {
        self.verdict.rules().map(RuleSet::topic)
    }

    /// `club.agn:3:19` or `club.xlsx/Round 1, cell B7`, not yet made safe.
    #[cfg(feature = "cli")]
    pub(crate) fn place(&self, located: &Located) -> Message {
        let (file, Location { line, column }) = (&self.source.name, located.location);
        match &located.place {
            Some(place) => message!(context_office_place, file, place),
            None => message!(context_text_place, file, line, column),
        }
    }

    /// `game 1, move 2, Black`.
    #[cfg(feature = "cli")]
    pub(crate) fn context(&self, finding: &Finding) -> Message {
        let (game, guessed) = (self.number, self.variant().filter(|_| self.is_guess));
        let parts = [
            Some(
                guessed
                    .map_or_else(|| message!(context_game, game), |variant| message!(context_game_as, game, variant)),
            ),
            finding.ply.map(|ply| message!(context_move, number = ply.div_ceil(2))),
            finding.played.map(|(side, _)| side.message()),
            finding.in_variation.then(|| message!(context_variation)),
        ];
        List::commas(parts.into_iter().flatten()).into()
    }

    /// The message with its context and its help, a line each, for a machine format to escape.
    #[cfg(feature = "cli")]
    pub(crate) fn sentences(&self, located: &Located) -> Vec<String> {
        let (finding, _topic) = (&located.finding, self.topic());
        let mut lines = vec![format!("{} ({})", finding.words.for_programs(), self.context(finding).for_programs())];
        lines.extend(
            located.help().map(|help| message!(run_labelled, label = message!(fix_help), text = help).for_programs()),
        );
        lines.iter().map(|line| crate::text::safe(line).into_owned()).collect()
    }
}
