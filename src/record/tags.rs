//! A record's tags.

use std::borrow::Cow;

use super::{Record, Span};
use crate::text::shortened;

const LONGEST_NAME: usize = 200;

/// The names that mean something to the referee or to a format.
pub(crate) mod name {
    pub const VARIANT: &str = "Variant";
    pub const RULES: &str = "Rules";
    pub const BOARD: &str = "Board";
    pub const POSITION: &str = "Position";
    pub const FIRST: &str = "First";
    pub const RESULT: &str = "Result";
    pub const TERMINATION: &str = "Termination";
    pub const BLACK: &str = "Black";
    pub const WHITE: &str = "White";
    pub const EVENT: &str = "Event";
    pub const SITE: &str = "Site";
    pub const DATE: &str = "Date";

    /// These name the rules, and carry over to a game that has none of them.
    pub const OF_RULES: [&str; 3] = [VARIANT, RULES, BOARD];
    /// These say how the game begins.
    pub const OF_SETUP: [&str; 5] = [VARIANT, RULES, BOARD, POSITION, FIRST];
    pub const KNOWN: [&str; 12] =
        [VARIANT, RULES, BOARD, POSITION, FIRST, RESULT, TERMINATION, BLACK, WHITE, EVENT, SITE, DATE];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub name: Cow<'static, str>,
    pub value: String,
    pub span: Span,
    /// Not in this game's text: an earlier game or the format gave it.
    pub implied: bool,
}

impl Tag {
    /// A known name takes its usual spelling.
    pub fn new(name: &str, value: impl Into<String>, span: Span) -> Tag {
        let known = name::KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(name));
        Tag {
            name: known.map_or_else(|| name.to_owned().into(), Cow::Borrowed),
            value: value.into(),
            span,
            implied: false,
        }
    }

    pub fn implied(name: &str, value: impl Into<String>) -> Tag {
        Tag { implied: true, ..Tag::new(name, value, Span::default()) }
    }

    #[inline]
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// An empty value or `?` is a form left blank.
    fn is_filled(&self) -> bool {
        !matches!(self.value.trim(), "" | "?")
    }

    /// Whether it has a say in the rules. A `Board` that is a number is a table at a match, not a Hept board.
    pub fn is_of_rules(&self) -> bool {
        self.is(name::VARIANT)
            || self.is(name::RULES)
            || self.is(name::BOARD) && self.value.trim().parse::<u32>().is_err()
    }

    pub fn is_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }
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
        name::OF_RULES.map(|name| self.filled_tag(name).filter(|tag| tag.is_of_rules()))
    }

    pub(crate) fn names_rules(&self) -> bool {
        !self.tags.is_empty() && self.rules_tags().iter().any(Option::is_some)
    }

    /// Gives a record that names no rules those of `tags`, in place of any left blank.
    pub(crate) fn imply_rules(&mut self, tags: impl IntoIterator<Item = Tag>) {
        self.tags.retain(|tag| !tag.is_of_rules());
        self.tags.splice(0..0, tags);
    }

    pub(crate) fn add_tag(&mut self, name: &str, value: impl Into<String>, span: Span) {
        self.tags.push(Tag::new(name, value, span));
    }
}
