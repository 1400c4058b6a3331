//! What a record holds.

use super::tags::{Tag, name as tag};
use super::{Damage, DateOrder, Declared, DoubtfulText, Ending, Flaw, Line, MoveNumber, Notes, Span, Stop, limit};
use crate::GameResult;
use crate::game::Move;

/// A line of text above a game's tags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Preface {
    Title(String),
    Comment(String),
}

/// A move that a server refused, which lost the game.
#[derive(Clone, Debug)]
pub(crate) struct Refused {
    /// `None` where the server could not read it.
    pub mv: Option<Move>,
    pub span: Span,
}

/// One game as it was written. Nothing in it has been checked against the rules.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub(crate) preface: Vec<Preface>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) line: Line,
    pub(crate) stop: Option<Stop>,
    /// The results stated outside the tags.
    pub(crate) results: Vec<(Declared, Span)>,
    pub(crate) refused: Option<Refused>,
    pub(crate) flaws: Vec<Flaw>,
    /// How many `add_flaw` has taken of each kind.
    pub(crate) flaw_counts: [usize; 3],
    pub(crate) doubts: Vec<DoubtfulText>,
    pub(crate) damage: Damage,
    pub(crate) numbers: Vec<MoveNumber>,
    /// The format leaves some captures out of its lists.
    pub(crate) claims_are_partial: bool,
    /// The game type, for a record from the aagenielsen.dk archive, which leaves some things out of some types.
    pub(crate) archive_key: Option<u32>,
    /// That of its file, where a command has had it settled.
    pub(crate) date_order: DateOrder,
}

impl Record {
    /// The value of a tag; its name may be in either case, and in English or as it was written.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let as_written =
            || self.tags.iter().find(|tag| tag.written_name().is_some_and(|own| own.eq_ignore_ascii_case(name)));
        self.find_tag(name).or_else(as_written).map(|tag| &*tag.value)
    }

    /// Every tag's name and value, in order. A known tag has its English name.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.line.plies.iter().map(|ply| ply.mv)
    }

    /// Empties the record and keeps its memory for the next game.
    pub(crate) fn clear(&mut self) {
        self.preface.clear();
        self.tags.clear();
        self.line.plies.clear();
        self.line.opening = Notes::default();
        self.results.clear();
        self.flaws.clear();
        self.archive_key = None;
        self.doubts.clear();
        self.numbers.clear();
        (self.flaw_counts, self.damage) = Default::default();
        (self.stop, self.refused, self.claims_are_partial) = (None, None, false);
    }

    /// Keeps the first `plies` moves and nothing that is said of the end. False if there are no more.
    pub(crate) fn truncate(&mut self, plies: usize) -> bool {
        let Some(first_cut) = self.line.plies.get(plies).map(|ply| ply.span.range().start) else { return false };
        self.line.plies.truncate(plies);
        self.flaws.retain(|flaw| flaw.span.range().end < first_cut);
        self.doubts.retain(|doubt| doubt.span.range().end < first_cut);
        self.numbers.retain(|number| number.place < plies);
        self.damage = Damage::default();
        self.reopen();
        true
    }

    /// Forgets all that is said of the end.
    pub(crate) fn reopen(&mut self) {
        self.spell_tags_out();
        self.tags.retain(|tag| !tag.is_any(&[tag::RESULT, tag::TERMINATION]));
        self.results.clear();
        (self.stop, self.refused) = (None, None);
    }

    /// Whether a result is given as `1-0` or `0-1`.
    pub(crate) fn has_score(&self) -> bool {
        let tags = self.tags.iter().filter(|tag| tag.is(tag::RESULT));
        let stated = self.results.iter().map(|&(declared, _)| Ending::Declared(declared));
        let mut all = stated.chain(tags.filter_map(|tag| Ending::of_field(&tag.value)));
        all.any(|ending| matches!(ending, Ending::Declared(Declared::Score { .. })))
    }

    /// The first result that the record states, in its tag or else its last words.
    pub(crate) fn declared(&self) -> Declared {
        let tagged = self.tag(tag::RESULT).and_then(Ending::of_field).map(|ending| match ending {
            Ending::Declared(declared) => declared,
            Ending::Stop(_, loser) => loser.map_or(Declared::Unknown, |side| Declared::Result(GameResult::Win(!side))),
        });
        let mut stated = tagged.into_iter().chain(self.results.iter().map(|result| result.0));
        stated.find(|&declared| declared != Declared::Unknown).unwrap_or(Declared::Unknown)
    }

    pub(crate) fn end_with(&mut self, ending: Ending, span: Span) {
        match ending {
            Ending::Declared(declared) => self.results.push((declared, span)),
            Ending::Stop(kind, loser) if self.stop.is_none() => {
                self.stop = Some(Stop { kind, loser, span, number: None })
            }
            // A second one can still contradict the first.
            Ending::Stop(_, loser) => {
                let other_loser = loser.filter(|_| self.stop.is_some_and(|stop| stop.loser != loser));
                self.results.extend(other_loser.map(|side| (Declared::Result(GameResult::Win(!side)), span)))
            }
        }
    }

    /// Past the limit for its kind, it is left out.
    #[cold]
    pub(crate) fn add_flaw(&mut self, flaw: Flaw) {
        let count = &mut self.flaw_counts[flaw.kind as usize];
        if *count < limit::FINDINGS {
            *count += 1;
            self.flaws.push(flaw);
        }
    }

    pub(crate) fn add_doubt(&mut self, doubt: DoubtfulText) {
        if self.doubts.len() < limit::FINDINGS {
            self.doubts.push(doubt);
        }
    }

    /// Whether some of the game's text could not be read, so that its line may stop before its end.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.flaws.iter().any(Flaw::is_error)
    }
}
