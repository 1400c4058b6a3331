//! A record's tree, as a program sees it.

use std::ops::Range;

use super::{Line, Ply, Preface, Record, Target};
use crate::game::Move;
use crate::{hept, tafl};

impl Record {
    /// The main line, from which the whole tree of moves, comments and variations can be walked.
    ///
    /// ```
    /// use arbitre::{Reader, Settings};
    ///
    /// let text = "f1-f3?! g5-g3xf3 {a trap} (1... d5-d2)";
    /// let game = Reader::new(text.as_bytes(), &Settings::default()).next().unwrap()?;
    /// let reply = game.record().main_line().moves().last().unwrap();
    /// assert_eq!(&game.text()[reply.span()], "g5-g3xf3");
    /// assert_eq!(reply.claimed_captures().count(), 1);
    /// assert_eq!(reply.comments().next(), Some("a trap"));
    /// let other = reply.variations().next().unwrap().moves().next().unwrap();
    /// assert_eq!(other.mv().to_string(), "d5-d2");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn main_line(&self) -> WrittenLine<'_> {
        WrittenLine(&self.line)
    }

    /// The titles and comments above the tags.
    pub fn preface(&self) -> impl Iterator<Item = &str> {
        self.preface.iter().map(|(Preface::Title(text) | Preface::Comment(text))| text.as_str())
    }
}

/// A record's main line, or a variation.
#[derive(Clone, Copy, Debug)]
pub struct WrittenLine<'a>(&'a Line);

impl<'a> WrittenLine<'a> {
    /// The comments before its first move.
    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        self.0.opening.comments.iter().map(String::as_str)
    }

    /// Its moves, in order.
    pub fn moves(self) -> impl ExactSizeIterator<Item = WrittenMove<'a>> {
        self.0.plies.iter().map(WrittenMove)
    }
}

/// A move, with all that the record says about it.
#[derive(Clone, Copy, Debug)]
pub struct WrittenMove<'a>(&'a Ply);

impl<'a> WrittenMove<'a> {
    /// The move itself.
    pub fn mv(self) -> Move {
        self.0.mv
    }

    /// Its bytes in the [game's text](crate::WrittenGame::text); empty for a move that was not read from text.
    pub fn span(self) -> Range<usize> {
        self.0.span.range()
    }

    /// Whether it claims anything, if only by a bare `x`.
    pub fn has_claims(self) -> bool {
        self.0.claims_any()
    }

    /// The squares on which it claims a capture.
    pub fn claimed_captures(self) -> impl Iterator<Item = tafl::Square> {
        self.0.claims.iter().filter_map(|claim| match claim.target {
            Target::Square(square) => Some(square),
            Target::Line(_) => None,
        })
    }

    /// The lines on which it claims an alignment.
    pub fn claimed_alignments(self) -> impl Iterator<Item = hept::LineId> {
        self.0.claimed_lines()
    }

    /// Such as `!?` and `$4`.
    pub fn marks(self) -> impl Iterator<Item = &'a str> {
        self.0.notes().marks.iter().map(String::as_str)
    }

    /// The comments that follow it.
    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        self.0.notes().comments.iter().map(String::as_str)
    }

    /// The lines that are played instead of it.
    pub fn variations(self) -> impl ExactSizeIterator<Item = WrittenLine<'a>> {
        self.0.notes().variations.iter().map(WrittenLine)
    }
}

impl Ply {
    #[inline]
    pub(crate) fn claimed_lines(&self) -> impl Iterator<Item = hept::LineId> {
        self.claims.iter().filter_map(|claim| match claim.target {
            Target::Line(line) => Some(line),
            Target::Square(_) => None,
        })
    }
}
