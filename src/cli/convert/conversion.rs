//! One game to text, on any thread.

use super::{Convert, Strip};
use crate::analysis::exact_key;
use crate::cli::game::Game;
use crate::formats::{Loss, Target};
use crate::record::{Record, tag};
use crate::referee::{Detail, complete};
use crate::report::Review;

fn strip(record: &mut Record, what: &[Strip]) {
    if what.contains(&Strip::Tags) {
        record.tags.retain(|tag| tag.is_any(&tag::OF_SETUP) || tag.is(tag::RESULT));
    }
    if what.contains(&Strip::Variations) {
        record.line.change_notes(&|notes| notes.variations.clear());
    }
    if what.contains(&Strip::Comments) {
        record.preface.clear();
        record.line.change_notes(&|notes| (notes.comments, notes.marks) = Default::default());
    }
}

pub(super) struct Converted {
    pub review: Review,
    pub is_alone: bool,
    pub key: Option<u128>,
    /// `None` for an invalid game that is left out; `Err` says why the target cannot express it.
    pub text: Option<Result<String, String>>,
    pub losses: Vec<Loss>,
    pub reject: Option<Result<String, String>>,
    pub reject_losses: Vec<Loss>,
}

impl Convert {
    pub(super) fn convert(&self, game: &mut Game) -> Converted {
        let verdict = game.judge(Detail::Moves);
        let key = (self.unique && !game.record.is_cut_short()).then(|| exact_key(game.record, &verdict));
        let (is_valid, original) = (verdict.is_valid(), (game.source.format, game.text.text));
        let named_itself = game.record.tags.iter().any(|tag| tag.is_of_rules() && !tag.implied);
        complete(game.record, &verdict);
        let write = |target: &Target, record: &Record| match record.is_cut_short() {
            true => target.write_unreadable(record, original, named_itself),
            false => target.write(record, verdict.rules()),
        };
        let unstripped = self.rejects_target().map(|target| (target, game.record.clone()));
        strip(game.record, &self.strip);
        let text = (is_valid || self.keep_invalid).then(|| write(self.to, game.record));
        let is_rejected = !is_valid || matches!(text, Some(Err(_)));
        let rejected = unstripped.filter(|_| is_rejected);
        let reject = rejected.as_ref().map(|(target, record)| write(target, record));
        Converted {
            reject_losses: rejected.map(|(target, record)| target.losses(&record)).unwrap_or_default(),
            losses: self.to.losses(game.record),
            review: game.review(verdict, false),
            is_alone: game.text.is_alone,
            key,
            text,
            reject,
        }
    }
}
