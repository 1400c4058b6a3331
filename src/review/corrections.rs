//! One game to the ways in which its text could be mended.

use serde::Serialize;

use super::edit::Edit;
use super::game_in_hand::GameInHand;
use super::reviewed::Review;
use crate::analysis::{Insertion, Mending, insert_all};
use crate::batch::{GameText, Location, Locator};
use crate::formats::Format;
use crate::messages::Message;
use crate::referee::{Code, Detail};

/// A [`Mending`], as edits to the text of its file.
#[derive(Debug, Serialize)]
pub struct Correction {
    /// Whether nothing else comes close, so that it can be made unasked.
    #[serde(rename = "sure")]
    pub is_sure: bool,
    #[serde(rename = "message")]
    pub(crate) words: Message,
    /// At least one, in the order of the text.
    pub edits: Vec<Edit>,
    /// Of the game once the edits are made.
    pub review: Review,
    #[serde(skip)]
    pub(crate) mending: Mending,
    /// The game's text once the edits are made.
    #[serde(skip)]
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) new_text: String,
}

impl Correction {
    /// What it changes. It is displayed as a sentence.
    pub fn mending(&self) -> &Mending {
        &self.mending
    }
}

/// A game with errors.
pub(crate) struct Faulty {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub review: Review,
    /// The likeliest first.
    pub corrections: Vec<Correction>,
}

fn edits(game: &GameText, insertions: Vec<Insertion>) -> Vec<Edit> {
    let mut locator = Locator::new(game.text, game.start);
    let edit = |(at, text): Insertion| {
        let next = game.text[at..].chars().next().filter(|&c| c != '\n');
        let Location { line, column } = locator.locate(at);
        Edit { line, column, text, next, removed: String::new() }
    };
    insertions.into_iter().map(edit).collect()
}

impl GameInHand<'_> {
    /// `None` for a game that is valid. If a person `will_choose`, the comment of each correction says so.
    pub fn examine(&mut self, will_choose: bool) -> Option<Faulty> {
        let verdict = Some(self.judge(Detail::Findings)).filter(|verdict| !verdict.is_valid())?;
        let mut corrections = Vec::new();
        for mending in self.mendings(&verdict) {
            corrections.extend(self.correction(if will_choose { mending.chosen() } else { mending }));
        }
        Some(Faulty { review: self.review(verdict, corrections.is_empty()), corrections })
    }

    /// `None` if the mended text would not read as the mended game.
    pub fn correction(&mut self, mending: Mending) -> Option<Correction> {
        let mut insertions = mending.insertions(self.text.text);
        if self.source.format == Format::Csv {
            // A comment's comma could end its cell.
            insertions.iter_mut().for_each(|(_, text)| text.retain(|c| c != ','));
        }
        let new_text = insert_all(self.text.text, &insertions);
        let ((record, review), meant) = (self.review_other_text(&new_text), mending.record());
        let mistakes_side = review.verdict.findings.iter().any(|finding| finding.code == Code::WrongMover);
        let reads_as_meant =
            record.moves().eq(meant.moves()) && record.is_cut_short() == meant.is_cut_short() && !mistakes_side;
        (reads_as_meant && !insertions.is_empty()).then(|| Correction {
            is_sure: mending.is_sure(),
            words: mending.message_with_doubt(),
            edits: edits(&self.text, insertions),
            review,
            mending,
            new_text,
        })
    }
}
