//! One game to text, on any thread.

use clap::ValueEnum;

use super::game_in_hand::GameInHand;
use super::reviewed::Review;
use crate::analysis::{Filed, Filing, Mending, Sayings};
use crate::formats::{Omission, OutputFormat};
use crate::messages::Message;
use crate::record::{Record, tag};
use crate::referee::{Detail, Verdict, complete};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Strip {
    /// Comments, titles and marks
    Comments,
    /// Variations
    Variations,
    /// All tags but those that give the rules, the start and the result
    Tags,
    /// Claims of captures and alignments, which are then not checked either
    Captures,
}

/// What makes a game the copy of another.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Unique {
    /// The other has its moves, and all its tags, comments and variations too
    Copies,
    /// An earlier game has the same rules, start, moves and result
    Moves,
    /// An earlier game has all of those, and the same players too
    Players,
}

const SOURCE_TAG: &str = "SourceFile";

fn sayings(record: &Record, verdict: &Verdict, unique: Unique) -> Sayings {
    let mut sayings = Sayings::of_play(record, verdict);
    match unique {
        Unique::Copies => sayings.add_occasion(record),
        Unique::Moves => return sayings.apart_by(verdict.result),
        Unique::Players => return sayings.apart_by((verdict.result, record.players())),
    }
    sayings
}

fn strip(record: &mut Record, what: &[Strip]) {
    if what.contains(&Strip::Tags) {
        record.tags.retain(|tag| tag.is_any(&tag::OF_SETUP) || tag.is(tag::RESULT));
    }
    if what.contains(&Strip::Variations) {
        record.line.change_notes(&|notes| notes.variations.clear());
    }
    if what.contains(&Strip::Comments) {
        record.preface.clear();
        record.line.change_notes(&|notes| {
            notes.comments.clear();
            notes.marks.clear();
        });
    }
}

/// A game in some format.
pub(crate) struct Spelled {
    /// `Err` says why the format cannot express the game.
    pub text: Result<String, Message>,
    pub losses: Vec<Omission>,
}

pub(crate) struct Converted {
    pub review: Review,
    /// Its file has no other game.
    pub is_alone: bool,
    /// What it says, if copies are dropped.
    pub sayings: Option<Sayings>,
    pub filed: Filed,
    /// `None` for an invalid game that is left out.
    pub output: Option<Spelled>,
    /// Why the target's own program will not take the game as it is.
    pub caveat: Option<Message>,
    pub reject: Option<Spelled>,
    pub mending: Option<Mending>,
}

pub(crate) struct Conversion<'a> {
    pub target: &'static OutputFormat,
    pub rejects_target: Option<&'static OutputFormat>,
    pub strip: &'a [Strip],
    pub keeps_invalid: bool,
    pub mends: bool,
    pub guesses: bool,
    pub unique: Option<Unique>,
    pub tags_source: bool,
    pub filing: &'a Filing,
}

impl Conversion<'_> {
    /// Mends the game's record, if that is asked for and can be done.
    fn mend(&self, game: &mut GameInHand, verdict: &Verdict) -> Option<Mending> {
        if !self.mends || verdict.is_valid() {
            return None;
        }
        let best = game.mendings(verdict).into_iter().next().filter(|best| self.guesses || best.is_sure())?;
        // A game that is still unreadable is written as its old text, which has no mending.
        *game.record = Some(best.record()).filter(|mended| !mended.is_cut_short())?;
        Some(best)
    }

    pub fn convert(&self, game: &mut GameInHand) -> Converted {
        let mut verdict = game.judge(Detail::Moves);
        let mending = self.mend(game, &verdict);
        let strips_claims = self.strip.contains(&Strip::Captures);
        let with_claims = (strips_claims && self.rejects_target.is_some()).then(|| game.record.line.clone());
        if strips_claims {
            game.drop_claims();
        }
        if strips_claims || mending.is_some() {
            verdict = game.judge(Detail::Moves);
        }
        let source = game.source;
        let filed = self.filing.file(game, &source.name);
        let mut sayings = self.unique.map(|unique| sayings(game.record, &verdict, unique));
        let keeps_text = game.must_keep_text(&verdict);
        if keeps_text {
            sayings = sayings.map(|sayings| sayings.apart_by(game.text.text));
        }
        let original = (game.source.format, game.text.text);
        let named_itself = game.record.tags.iter().any(|tag| tag.is_of_rules() && !tag.implied);
        let write = |target: &OutputFormat, record: &Record| {
            let text = if keeps_text {
                target.text_of_unreadable(record, original, named_itself)
            } else {
                target.text_of(record, verdict.rules())
            };
            Spelled { text, losses: target.losses(record) }
        };

        let is_bare_result = game.record.line.plies.is_empty() && game.record.players().iter().any(Option::is_some);
        let has_no_rules = is_bare_result && !game.record.names_rules() && !game.grammar().is_named && !keeps_text;
        complete(game.record, &verdict);
        if has_no_rules {
            game.record.leave_rules_open();
        }
        // A reject is kept whole, whatever is stripped from the output.
        let mut unstripped = self.rejects_target.map(|target| (target, game.record.clone()));
        if let (Some((_, record)), Some(line)) = (&mut unstripped, with_claims) {
            record.line = line;
        }
        // Completing the record has put the true claims in.
        if strips_claims {
            game.drop_claims();
        }
        strip(game.record, self.strip);
        if let (Some(sayings), Some(Unique::Copies)) = (&mut sayings, self.unique) {
            sayings.add_details(game.record, &verdict);
        }
        // A game that has been converted before keeps the file that it first came from.
        if self.tags_source && game.record.tag(SOURCE_TAG).is_none() {
            game.record.set_tag(SOURCE_TAG, &game.source.name);
        }
        let caveat = self.target.caveat_of(game.record, verdict.rules());
        let output = (verdict.is_valid() || self.keeps_invalid).then(|| write(self.target, game.record));
        let is_rejected = !verdict.is_valid() || output.as_ref().is_some_and(|output| output.text.is_err());
        let reject = match unstripped {
            Some((target, record)) if is_rejected => Some(write(target, &record)),
            _ => None,
        };
        Converted {
            review: game.review(verdict, false),
            is_alone: game.text.is_alone,
            sayings,
            filed,
            output,
            caveat,
            reject,
            mending,
        }
    }
}
