//! Builds a record in a program. Nothing is checked until a referee judges it.

use super::{Declared, Ending, Line, Ply, Record, Span, Tag};
use crate::GameResult;
use crate::game::{Move, RuleSet};

impl Record {
    /// A game under `rules`, with no moves yet.
    ///
    /// ```
    /// use arbitre::{GameResult, Move, Record};
    ///
    /// let mut record = Record::new(&"hept".parse()?);
    /// record.set_tag("Event", "Club night");
    /// record.push(Move::Hept("a7".parse()?));
    /// record.add_comment("a tip");
    /// record.add_variation([Move::Hept("b1@".parse()?)]);
    /// record.set_result(GameResult::Draw);
    /// assert_eq!(record.to_string(), "[Variant \"hept\"]\n[Event \"Club night\"]\n\n1. a7 {a tip} (1. b1@)\ndraw\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: &RuleSet) -> Record {
        let mut record = Record::default();
        record.name_rules(rules, None);
        record
    }

    /// Gives a tag its value, in place of any that it had.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        let tag = Tag::new(name, value, Span::default());
        match self.tags.iter_mut().find(|old| old.is(&tag.name)) {
            Some(old) => *old = tag,
            None => self.tags.push(tag),
        }
    }

    /// Adds a move to the main line.
    pub fn push(&mut self, mv: Move) {
        self.line.plies.push(Ply::new(mv));
    }

    /// Adds a comment after the last move, or before the first if there is none yet.
    pub fn add_comment(&mut self, comment: &str) {
        self.line.last_notes().comments.push(comment.trim().replace('\r', ""));
    }

    /// Adds a line that is played instead of the last move. Without moves, or a last move, it adds nothing.
    pub fn add_variation(&mut self, moves: impl IntoIterator<Item = Move>) {
        let plies: Vec<Ply> = moves.into_iter().map(Ply::new).collect();
        if let Some(replaced) = self.line.plies.last_mut().filter(|_| !plies.is_empty()) {
            replaced.notes_mut().variations.push(Line { plies, ..Line::default() });
        }
    }

    /// States the result, in place of all that the record said of its end.
    pub fn set_result(&mut self, result: GameResult) {
        self.reopen();
        self.end_with(Ending::Declared(Declared::Result(result)), Span::default());
    }
}
