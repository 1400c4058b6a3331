//! What a user asks of every game's tags, and what that comes to for one game.

use crate::analysis::Aliases;
use crate::formats::is_tag_name_char;
use crate::game::RuleSet;
use crate::messages::{Message, message};
use crate::record::{Record, Tag, WrittenDate, tag, without_note};
use crate::text::{excerpt, is_unsafe};
use crate::words::{self, meaning};

#[derive(Clone)]
pub(crate) struct TagChange {
    pub name: String,
    /// `None` removes the tag.
    pub value: Option<String>,
}

impl TagChange {
    pub fn unset(name: &str) -> Result<TagChange, Message> {
        let name = name.trim();
        if name.is_empty() {
            return Err(message!(edit_bad_tag_name, name));
        }
        let name = words::tag_named(name).map_or_else(|| Tag::implied(name, "").name.into(), String::from);
        Ok(TagChange { name, value: None })
    }

    /// Reads `Event=Club cup`.
    pub fn set(text: &str) -> Result<TagChange, Message> {
        let (name, value) = text.split_once('=').ok_or_else(|| message!(edit_set_without_value))?;
        let (name, value) = (TagChange::unset(name)?.name, value.trim());
        if !name.chars().all(is_tag_name_char) {
            return Err(message!(edit_bad_tag_name, name = excerpt(&name)));
        }
        match &*name {
            _ if value.contains(is_unsafe) => Err(message!(edit_value_not_plain)),
            tag::VARIANT if let Err(error) = value.parse::<RuleSet>() => Err(error.message()),
            tag::RESULT if !Tag::can_have(&name, value) => Err(message!(query_not_a_result, value = excerpt(value))),
            tag::DATE if WrittenDate::is_false(value) => Err(message!(query_not_a_date, value = excerpt(value))),
            tag::FIRST if !Tag::can_have(&name, value) => Err(message!(finding_not_a_side, text = excerpt(value))),
            _ => Ok(TagChange { name, value: Some(value.into()) }),
        }
    }

    pub(super) fn is_of(&self, tag: &Tag) -> bool {
        tag.is(&self.name)
            || words::tag_named(&tag.name) == Some(&self.name)
            || tag.name.to_lowercase() == self.name.to_lowercase()
    }

    /// Whether it is about the rules, the start or the end of the game.
    pub(super) fn is_of_play(&self) -> bool {
        tag::OF_SETUP.iter().chain(&[tag::RESULT, tag::TERMINATION]).any(|name| *name == self.name)
    }

    pub(super) fn is_of_player(&self) -> bool {
        [tag::BLACK, tag::WHITE].contains(&&*self.name)
    }
}

pub(crate) struct Retagging {
    changes: Vec<TagChange>,
    /// Each is applied to the name that the one before gives.
    aliases: Vec<Aliases>,
}

/// `Black`, `White`, or a tag such as `Winner`.
fn names_player(tag: &Tag) -> bool {
    tag.is_any(&[tag::BLACK, tag::WHITE]) || words::meanings(&tag.name) & (meaning::VICTORY | meaning::DEFEAT) != 0
}

impl Retagging {
    pub fn new(changes: Vec<TagChange>, aliases: Vec<Aliases>) -> Result<Retagging, Message> {
        for (index, change) in changes.iter().enumerate() {
            if changes[..index].iter().any(|earlier| earlier.name.to_lowercase() == change.name.to_lowercase()) {
                return Err(message!(edit_tag_twice, name = excerpt(&change.name)));
            }
        }
        Ok(Retagging { changes, aliases })
    }

    /// Whether it can change a verdict.
    pub fn is_of_play(&self) -> bool {
        self.changes.iter().any(TagChange::is_of_play)
    }

    /// A rating after the name stays, unless an alias is of both together.
    fn renamed(&self, old: &str) -> String {
        let by_aliases = |old| self.aliases.iter().fold(old, |name, aliases| aliases.name_of(name));
        let (player, note) = old.split_at(if by_aliases(old) == old { without_note(old).len() } else { old.len() });
        [by_aliases(player), note].concat()
    }

    /// Only those that make a difference.
    pub(super) fn changes_to(&self, record: &Record) -> Vec<TagChange> {
        let mut changes = self.changes.clone();
        for tag in record.tags.iter().filter(|tag| !self.aliases.is_empty() && tag.is_filled() && names_player(tag)) {
            let name = self.renamed(tag.value.trim());
            if name != tag.value.trim() && !self.changes.iter().any(|change| change.is_of(tag)) {
                changes.push(TagChange { name: tag.name.to_string(), value: Some(name) });
            }
        }
        changes.retain(|change| {
            let old = record.tags.iter().find(|tag| change.is_of(tag));
            match &change.value {
                Some(value) => old.is_none_or(|old| old.value != *value),
                None => old.is_some(),
            }
        });
        changes
    }
}
