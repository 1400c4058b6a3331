//! The lines above a game's moves: titles, comments, fields and tags.

use std::ops::Range;

use super::fact::{Fact, Form, Stray, TextLine};
use super::glossary::Glossary;
use super::lexer::unescape;
use crate::record::sentence::Told;
use crate::record::{Flaw, Limit, Preface, Record, Span, Tag, limit, tag};
use crate::text::is_blank;
use crate::words::meaning::*;
use crate::words::{self, has};

/// Far more than there are labels.
const MOST_FIELDS: usize = 64;

/// What the head says beside its tags, to be held against the rest of the game.
#[derive(Default)]
pub(super) struct Head {
    fields: Vec<Tag>,
    rounds: Vec<Tag>,
    /// The lines that are kept as titles, and so still say what they say after `fmt`.
    pub titles: Vec<Range<usize>>,
    pub results: Vec<(Told, Form, Range<usize>)>,
    /// Squares and moves that its titles name.
    pub strays: Vec<Range<usize>>,
    pub has_tags: bool,
    glossary: Glossary,
}

impl Head {
    pub fn new(glossary: Glossary) -> Head {
        Head { glossary, ..Head::default() }
    }

    /// The title in which `span` lies.
    pub fn title_around(&self, span: &Range<usize>) -> Option<&Range<usize>> {
        self.titles.iter().find(|title| title.contains(&span.start) && !span.is_empty())
    }

    pub fn last_title(&self) -> Option<&Range<usize>> {
        self.titles.last()
    }

    pub fn take(&mut self, text: &str, line: &TextLine, record: &mut Record) -> Result<(), Flaw> {
        let comments = &mut record.line.opening.comments;
        if record.preface.len() + comments.len() >= limit::NOTES {
            return Err(Limit::OtherText.passed_at(line.span.clone()));
        }
        let own = &text[line.span.clone()];
        match line.facts.first() {
            // A comment opens the moves, unless more of the head follows it. Braces would not hold a `%` apart from a title.
            Some((Fact::Comment(comment), _)) if line.is_comment() && !own.starts_with('%') => {
                comments.push(comment.trim().into())
            }
            first => {
                record.preface.extend(comments.drain(..).map(Preface::Comment));
                if let Some((Fact::Tag { name, value }, _)) = first {
                    if record.tags.len() == limit::TAGS {
                        return Err(Limit::Tags.passed_at(line.span.clone()));
                    }
                    self.has_tags = true;
                    record.add_tag(name, unescape(value), line.span.clone().into());
                } else if !line.facts.is_empty() || own.contains(char::is_alphanumeric) && !own.starts_with("```") {
                    record.preface.push(Preface::Title(own.into()));
                    self.titles.extend((self.titles.len() < limit::FINDINGS).then(|| line.span.clone()));
                }
            }
        }
        for (fact, span) in &line.facts {
            match *fact {
                Fact::Field { name, value } if self.fields.len() < MOST_FIELDS => {
                    self.fields.push(self.field(text, name, value, span))
                }
                Fact::NewGame
                    if line.game_word() == Some(span) && (!line.is_wordy || span.start == line.span.start) =>
                {
                    self.take_round(text, span)
                }
                Fact::Result { told, form } if self.results.len() < MOST_FIELDS && !line.is_comment() => {
                    self.results.push((told, form, span.clone()))
                }
                Fact::Stray(Stray::Square | Stray::Mention) if self.strays.len() < MOST_FIELDS && !line.is_play => {
                    self.strays.push(span.clone())
                }
                Fact::Stray(Stray::InComment) => record.add_doubt(super::body::in_comment(text, span)),
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes the number after a `word` of a title, if that is as in `Round 2`.
    fn take_round(&mut self, text: &str, word: &Range<usize>) {
        let after = text[word.end..].trim_start_matches(is_blank);
        let number =
            after.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default().trim_end_matches('.');
        if !number.is_empty()
            && words::tag_named(&text[word.clone()]) == Some(tag::ROUND)
            && self.rounds.len() < MOST_FIELDS
        {
            self.rounds.push(self.field(text, tag::ROUND, number, &(word.start..Span::of(number, text).range().end)));
        }
    }

    /// The tags that its fields and titles give, the surest first. Titles that name two rounds give none.
    pub fn take_tags(&mut self) -> Vec<Tag> {
        self.rounds.dedup_by(|one, other| one.value == other.value);
        let round = self.rounds.pop().filter(|_| self.rounds.is_empty());
        std::mem::take(&mut self.fields).into_iter().chain(round).collect()
    }

    /// A tag for a fact at `span`. It is written out only if no title keeps that text.
    pub fn field(&self, text: &str, name: &str, value: &str, span: &Range<usize>) -> Tag {
        match self.title_around(span) {
            Some(title) => {
                let rest = [&text[title.start..span.start], &text[span.end.min(title.end)..title.end]];
                let beyond_tag = if name == tag::RESULT { UNKNOWN | MANNER | FORFEIT | PIECE } else { TOSS };
                let says_more = rest.iter().any(|part| part.contains(char::is_alphanumeric))
                    || has(&self.glossary.terms(&text[span.clone()]), beyond_tag);
                Tag::of_field(name, value, &text[title.clone()], says_more, span.clone().into())
            }
            None => Tag::new(name, value, span.clone().into()),
        }
    }
}
