//! Cuts a file into games as it streams in, and gives each what it inherits from those before it.

use std::sync::Arc;

use super::body::{AgnReader, Surroundings};
use super::games::{self, End};
use super::head;
use super::lines::{Kind, LONGEST_PROSE};
use super::tokens::{Lexer, tag_pair};
use crate::formats::moves::Spelling;
use crate::formats::{Cut, GameReader, Grammar, Splitter};
use crate::record::{Record, Tag, limit, tag};
use crate::text::is_blank;

/// No decision is taken this near the end of an unfinished text.
const LOOKAHEAD: usize = 8 * LONGEST_PROSE;

pub(crate) fn splitter(grammar: Grammar) -> Box<dyn Splitter> {
    Box::new(AgnSplitter {
        grammar,
        spelling: grammar.default.into(),
        context: AgnReader::default(),
        reader: Arc::new(AgnReader::default()),
        head: Record::default(),
        doubts_next: false,
    })
}

struct AgnSplitter {
    grammar: Grammar,
    /// That of the inherited rules.
    spelling: Spelling,
    /// What the game at hand has from those before it.
    context: AgnReader,
    /// A shared copy of that.
    reader: Arc<dyn GameReader>,
    /// The head of the game at hand.
    head: Record,
    /// The next game's head may hold the result of the game at hand.
    doubts_next: bool,
}

/// Where a game plainly starts, in text that is not worth reading.
fn next_plain_start(text: &str) -> Option<usize> {
    let find = |start: &'static str| memchr::memmem::find_iter(text.as_bytes(), start);
    let follows_moves = |&at: &usize| at > 0 && !text[..at].ends_with(']') && tag_pair(&text[at + 1..]).is_ok();
    find("\n[").find(follows_moves).into_iter().chain(find("\n\n1. ").next()).min()
}

impl AgnSplitter {
    /// Makes a new reader for the game at hand, if its rules or its surroundings differ from those of the last.
    /// Later games inherit the rules that it names.
    fn renew_reader(&mut self, surroundings: Surroundings) {
        let rules = || self.head.tags.iter().filter(|tag| tag.is_of_rules());
        let inherited = self.context.inherited.tags.iter();
        let has_new_rules =
            !rules().map(|tag| (&tag.name, &tag.value)).eq(inherited.map(|tag| (&tag.name, &tag.value)))
                && self.head.names_rules();
        if has_new_rules {
            // Enough of a value to be too large, if it is.
            let start = |value: &str| value[..value.ceil_char_boundary(limit::RULES_BYTES + 1)].to_owned();
            self.context.inherited.tags = rules().map(|tag| Tag::implied(&tag.name, start(&tag.value))).collect();
            self.spelling = self.grammar.of(&self.head).into();
        }
        if has_new_rules || self.context.surroundings != surroundings {
            self.context.surroundings = surroundings;
            self.reader = Arc::new(self.context.clone());
        }
    }
}

impl Splitter for AgnSplitter {
    fn cut(&mut self, text: &str, at_end: bool) -> Cut {
        let start = text.len() - text.trim_start_matches(|c| c == '\n' || is_blank(c)).len();
        let mut lexer = Lexer::new(text, start, self.spelling);
        self.head.clear();
        let head = head::read(lexer, false, &mut self.head);
        if self.head.names_rules() {
            lexer.spelling = self.grammar.of(&self.head).into();
        }
        let End { mut at, mut seen, is_given_up, may_lack_result, may_be_heading } = games::end(&head, lexer);
        if is_given_up {
            at = next_plain_start(&text[at..]).map_or(text.len(), |length| at + length);
            seen = seen.max(at);
        }
        if !at_end && seen + LOOKAHEAD > text.len() {
            return Cut::More;
        } else if head.is_empty && head.body.kind == Kind::End {
            return Cut::Done;
        }
        self.renew_reader(Surroundings { doubts_title: self.doubts_next, may_be_heading, is_given_up });
        self.doubts_next = may_lack_result && self.head.filled_tag(tag::RESULT).is_none();
        Cut::Game(start..at)
    }

    fn reader(&self) -> &Arc<dyn GameReader> {
        &self.reader
    }

    fn resume(&mut self, text: &str) -> Option<usize> {
        self.doubts_next = false;
        self.renew_reader(Surroundings::default());
        next_plain_start(text)
    }
}
