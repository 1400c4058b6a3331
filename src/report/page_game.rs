//! One game as data for the page, which holds no rules: it draws what the referee computed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;

use serde::Serialize;

use super::overlay::Overlay;
use super::scene::letters;
use super::{Located, Review, hept_board, story};
use crate::record::{Line, Preface, Record, RuleSet, Span};
use crate::referee::{Snapshot, Step};
use crate::text::{json_line, shortened};
use crate::{Code, Severity, Side};

/// Of a tag or a comment, in characters.
const LONGEST_TEXT: usize = 100_000;

#[derive(Serialize)]
struct FindingData<'a> {
    code: Code,
    severity: Severity,
    message: &'a str,
    help: Vec<&'a String>,
}

impl<'a> From<&'a Located> for FindingData<'a> {
    fn from(located: &'a Located) -> FindingData<'a> {
        let finding = &located.finding;
        FindingData {
            code: finding.code,
            severity: finding.severity,
            message: &finding.message,
            help: finding.notes.iter().chain(located.help()).collect(),
        }
    }
}

#[derive(Default, Serialize)]
struct MoveData<'a> {
    text: String,
    /// `None` for a move after an illegal one.
    side: Option<Side>,
    /// The cells that the move changed, with their new letters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changes: Vec<(usize, char)>,
    #[serde(flatten)]
    overlay: Overlay,
    #[serde(skip_serializing_if = "String::is_empty")]
    effects: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    findings: Vec<FindingData<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<LineData<'a>>,
}

#[derive(Serialize)]
struct LineData<'a> {
    comments: Vec<Cow<'a, str>>,
    moves: Vec<MoveData<'a>>,
}

#[derive(Serialize)]
struct GameData<'a> {
    place: String,
    players: Option<String>,
    variant: &'a str,
    valid: bool,
    result: &'a str,
    ending: String,
    tags: Vec<(&'a str, Cow<'a, str>)>,
    start: String,
    score: Option<String>,
    line: LineData<'a>,
    /// Those that are about no one move.
    findings: Vec<FindingData<'a>>,
}

fn shown(comments: &[String]) -> Vec<Cow<'_, str>> {
    comments.iter().map(|comment| shortened(comment, LONGEST_TEXT)).collect()
}

fn score(board: &Snapshot) -> Option<String> {
    let Snapshot::Hept(board, position) = board else { return None };
    Some(hept_board::score_line(board, position))
}

/// The findings that have yet to be put at a move, by the move's text.
type Pending<'a> = HashMap<Span, Vec<&'a Located>>;

fn line_data<'a>(line: &'a Line, steps: &[Step], start: Option<&Snapshot>, pending: &mut Pending<'a>) -> LineData<'a> {
    let (mut moves, mut before) = (Vec::new(), start);
    for (index, ply) in line.plies.iter().enumerate() {
        let (step, notes) = (steps.get(index), ply.notes());
        let found = pending.remove(&ply.span).unwrap_or_default();
        let mut data = MoveData {
            text: format!("{ply}{}", notes.marks.concat()),
            comments: shown(&notes.comments),
            ..MoveData::default()
        };
        let tried = |index: usize| step.and_then(|step| step.variations.get(index)).map_or(&[][..], Vec::as_slice);
        let branch = before.filter(|_| step.is_some());
        data.variations = notes
            .variations
            .iter()
            .enumerate()
            .map(|(index, line)| line_data(line, tried(index), branch, pending))
            .collect();
        if let Some(board) = before {
            let after = step.and_then(|step| step.board.as_deref());
            let (old, new) = (letters(board), letters(after.unwrap_or(board)));
            data.changes = new.into_iter().enumerate().filter(|&(cell, letter)| old[cell] != letter).collect();
            data.overlay = Overlay::new(board, ply.mv, step.map(|step| &step.effects[..]));
            found
                .iter()
                .filter_map(|located| located.finding.picture.as_ref())
                .for_each(|picture| data.overlay.add_faults(board, &picture.at_fault));
            data.side =
                step.map(|step| step.side).or_else(|| found.iter().find_map(|located| Some(located.finding.played?.0)));
            data.effects = step.map(story::effects).unwrap_or_default();
            data.score = score(after.unwrap_or(board));
            before = after;
        }
        data.findings = found.into_iter().map(FindingData::from).collect();
        moves.push(data);
    }
    LineData { comments: shown(&line.opening.comments), moves }
}

/// JSON that is safe inside a `script` element.
pub(super) fn embedded(value: &impl Serialize) -> io::Result<String> {
    Ok(json_line(value)?.replace('<', "\\u003c"))
}

/// One game, ready for the page.
pub(crate) struct PageGame {
    pub(super) json: String,
    pub(super) board: Option<(RuleSet, Snapshot)>,
}

impl PageGame {
    /// The verdict must have every board, and the record its claims filled in.
    pub fn new(review: &Review, record: &Record) -> io::Result<PageGame> {
        let (verdict, mut pending) = (&review.verdict, Pending::new());
        review.findings.iter().for_each(|located| pending.entry(located.finding.span).or_default().push(located));
        let mut line = line_data(&record.line, &verdict.steps, verdict.start.as_ref(), &mut pending);
        line.comments
            .splice(0..0, record.preface.iter().map(|(Preface::Title(text) | Preface::Comment(text))| text.into()));
        let game = GameData {
            place: format!("{}, game {}", review.source.name, review.number),
            players: story::players(record),
            variant: review.variant().unwrap_or("unknown rules"),
            valid: review.is_valid(),
            result: verdict.result.map_or("unfinished", |result| result.word()),
            ending: if review.is_valid() {
                story::capitalised(&story::result(verdict))
            } else {
                "The record is invalid".into()
            },
            tags: record.tags().map(|(name, value)| (name, shortened(value, LONGEST_TEXT))).collect(),
            start: verdict.start.iter().flat_map(letters).collect(),
            score: verdict.start.as_ref().and_then(score),
            line,
            findings: review
                .findings
                .iter()
                .filter(|located| pending.contains_key(&located.finding.span))
                .map(FindingData::from)
                .collect(),
        };
        Ok(PageGame { json: embedded(&game)?, board: verdict.rules().cloned().zip(verdict.start.clone()) })
    }
}
