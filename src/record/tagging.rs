//! Finds and changes the tags of a record.

use std::borrow::Cow;

use super::tags::{TagStyle, name};
use super::{Forfeit, Preface, Record, Span, Tag};
use crate::text::shortened;
use crate::words::{self, meaning::ABSENT};

const LONGEST_NAME: usize = 200;

/// The player `Ann` of `Ann (1520)` or `Ann (forfeit)`, which hold for one game only.
pub(crate) fn without_note(name: &str) -> &str {
    let is_note =
        |note: &str| words::is_rating(note) || Forfeit::told_by(note).is_some() || words::meanings(note) & ABSENT != 0;
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|(_, note)| is_note(note)).map_or(name, |(name, _)| name)
}

impl Record {
    #[inline]
    pub(crate) fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is(name))
    }

    #[inline]
    pub(crate) fn filled_tag(&self, name: &str) -> Option<&Tag> {
        self.find_tag(name).filter(|tag| tag.is_filled())
    }

    /// The names of Black's and White's players, as long as a report shows them.
    pub(crate) fn players(&self) -> [Option<Cow<'_, str>>; 2] {
        [name::BLACK, name::WHITE]
            .map(|side| self.filled_tag(side).map(|tag| shortened(tag.value.trim(), LONGEST_NAME)))
    }

    /// The `Variant`, `Rules` and `Board` tags that have a say.
    #[inline]
    pub(crate) fn rules_tags(&self) -> [Option<&Tag>; 3] {
        let board = self.filled_tag(name::BOARD).filter(|tag| tag.is_of_rules());
        [self.filled_tag(name::VARIANT), self.filled_tag(name::RULES), board]
    }

    pub(crate) fn names_rules(&self) -> bool {
        !self.tags.is_empty() && self.rules_tags().iter().any(Option::is_some)
    }

    /// Gives a record that names no rules those of `tags`, in place of any left blank.
    pub(crate) fn imply_rules(&mut self, tags: impl IntoIterator<Item = Tag>) {
        self.tags.retain(|tag| !tag.is_of_rules());
        self.tags.splice(0..0, tags);
    }

    /// Leaves the rules of a game without moves to whoever reads it next. It then takes none from the game before it.
    #[cfg(feature = "cli")]
    pub(crate) fn leave_rules_open(&mut self) {
        self.set_tag(name::VARIANT, "?");
    }

    pub(crate) fn has_rules_left_open(&self) -> bool {
        self.line.plies.is_empty() && self.tag(name::VARIANT) == Some("?")
    }

    /// A known tag takes its English name, unless another tag is written with that.
    pub(crate) fn add_tag(&mut self, name: &str, value: impl Into<String>, span: Span) {
        let mut tag = Tag::new(name, value, span);
        let english = if matches!(tag.name, Cow::Owned(_)) { words::tag_named(name) } else { None };
        match english.filter(|english| !tag.is(english)) {
            Some(english) if self.find_tag(english).is_none() && Tag::can_have(english, &tag.value) => {
                (tag.name, tag.written) = (english.into(), TagStyle::As(name.into()));
            }
            None if english.is_some() || matches!(tag.name, Cow::Borrowed(_)) => self.give_up_name(name),
            _ => {}
        }
        self.tags.push(tag);
    }

    /// Puts a tag that was only taken to be `name` back under its own.
    fn give_up_name(&mut self, name: &str) {
        if let Some(tag) = self.tags.iter_mut().find(|tag| tag.is(name))
            && let TagStyle::As(own) = &tag.written
        {
            *tag = Tag::new(own, &*tag.value, tag.span);
        }
    }

    /// Makes every field and every tag of another name an ordinary tag.
    pub(crate) fn spell_tags_out(&mut self) {
        for tag in &mut self.tags {
            let TagStyle::Field { line, says_more } = std::mem::replace(&mut tag.written, TagStyle::Plainly) else {
                continue;
            };
            match self.preface.iter().position(|kept| matches!(kept, Preface::Title(title) if *title == line)) {
                Some(index) if says_more => self.preface[index] = Preface::Comment(line),
                Some(index) => _ = self.preface.remove(index),
                None => {}
            }
        }
    }
}
