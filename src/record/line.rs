//! Moves, with what the record says about each.

use std::fmt;

use smallvec::SmallVec;

use super::Span;
use crate::game::Move;
use crate::messages::as_written;
use crate::{Side, hept, tafl};

/// What follows an `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Square(tafl::Square),
    Line(hept::LineId),
}

as_written!(Target, Ply);

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Target::Square(square) => square.fmt(f),
            Target::Line(line) => line.fmt(f),
        }
    }
}

/// A capture or an alignment that the record claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub target: Target,
    /// The victim, once the referee has filled the record in.
    pub piece: Option<tafl::Piece>,
}

/// One move as written.
#[derive(Debug)]
pub(crate) struct Ply {
    pub mv: Move,
    /// A set.
    pub claims: SmallVec<[Claim; 2]>,
    /// A bare `x`: one or more, without saying which.
    pub claims_some: bool,
    /// With a bare `x`, how many: `x2`.
    pub claimed_count: Option<u8>,
    /// The piece moved, once the referee has filled the record in.
    pub piece: Option<tafl::Piece>,
    pub span: Span,
    /// Boxed, as few moves have any.
    pub notes: Option<Box<Notes>>,
}

impl Clone for Ply {
    #[inline]
    fn clone(&self) -> Ply {
        Ply { notes: self.notes.clone(), ..self.bare() }
    }
}

impl Ply {
    #[inline]
    pub fn new(mv: Move) -> Ply {
        Ply {
            mv,
            claims: SmallVec::new(),
            claims_some: false,
            claimed_count: None,
            piece: None,
            span: Span::default(),
            notes: None,
        }
    }

    #[inline]
    pub fn claim(&mut self, target: Target) {
        if !self.has_claimed(target) {
            self.claims.push(Claim { target, piece: None });
        }
    }

    #[inline]
    pub fn has_claimed(&self, target: Target) -> bool {
        self.claims.iter().any(|claim| claim.target == target)
    }

    #[inline]
    pub fn claims_any(&self) -> bool {
        self.claims_some || !self.claims.is_empty()
    }

    /// The move and its claims alone.
    #[inline]
    pub fn bare(&self) -> Ply {
        // A `SmallVec` is cloned an item at a time, which is slow even for none.
        let claims = if self.claims.is_empty() { SmallVec::new() } else { SmallVec::from_slice(&self.claims) };
        Ply { claims, notes: None, ..*self }
    }

    /// The move and its claims, in canonical spelling.
    #[inline]
    pub fn spell(&self, out: &mut impl fmt::Write) -> fmt::Result {
        self.mv.spell(out)?;
        for claim in &self.claims {
            out.write_char('x')?;
            match claim.target {
                Target::Square(square) => square.spell(out)?,
                Target::Line(line) => write!(out, "{line}")?,
            }
        }
        if self.claims_some && self.claims.is_empty() {
            out.write_char('x')?;
            self.claimed_count.map_or(Ok(()), |count| write!(out, "{count}"))?;
        }
        Ok(())
    }

    pub fn notes(&self) -> &Notes {
        static NONE: Notes = Notes {
            marks: Vec::new(),
            comments: Vec::new(),
            variations: Vec::new(),
            after_variations: Vec::new(),
            boards: Vec::new(),
            number: None,
            mover: None,
        };
        self.notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

/// What follows a move, or stands before the first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    /// Such as `!?` and `$4`.
    pub marks: Vec<String>,
    pub comments: Vec<String>,
    /// Each is played instead of the move.
    pub variations: Vec<Line>,
    /// For each of the last comments that was written after a variation, how many stand before it.
    pub after_variations: Vec<usize>,
    /// Boards that a log printed at this point.
    pub boards: Vec<(tafl::Position, Span)>,
    /// The move number written before the move, where counting may not give it; true for `12...`.
    pub number: Option<(u32, bool)>,
    /// The side that the record gives the move to.
    pub mover: Option<Side>,
}

impl Notes {
    /// Whether they state something that the referee checks.
    pub fn has_claims(&self) -> bool {
        !self.boards.is_empty() || self.mover.is_some()
    }

    /// Adds a comment after all that is there.
    pub fn add_comment(&mut self, comment: &str) {
        self.comments.push(comment.into());
        if !self.variations.is_empty() {
            self.after_variations.push(self.variations.len());
        }
    }

    /// Each comment, with the number of variations that stand before it.
    pub fn placed_comments(&self) -> impl Iterator<Item = (&str, usize)> {
        let early = std::iter::repeat_n(0, self.comments.len().saturating_sub(self.after_variations.len()));
        self.comments.iter().map(String::as_str).zip(early.chain(self.after_variations.iter().copied()))
    }
}

/// The main line, or a variation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub opening: Notes,
    pub plies: Vec<Ply>,
}

impl Line {
    /// The notes at the end of the line so far.
    pub fn last_notes(&mut self) -> &mut Notes {
        self.plies.last_mut().map_or(&mut self.opening, Ply::notes_mut)
    }

    /// Whether any move passes the test, in this line or a variation of it.
    pub fn any_ply(&self, test: &impl Fn(&Ply) -> bool) -> bool {
        self.plies.iter().any(|ply| test(ply) || ply.notes().variations.iter().any(|line| line.any_ply(test)))
    }

    /// Whether any notes pass the test, in this line or a variation of it.
    pub fn any_notes(&self, test: &impl Fn(&Notes) -> bool) -> bool {
        let mut all = self.plies.iter().map(Ply::notes).chain([&self.opening]);
        all.any(|notes| test(notes) || notes.variations.iter().any(|line| line.any_notes(test)))
    }

    /// Changes all notes, in this line and the variations that the change leaves.
    pub fn change_notes(&mut self, change: &impl Fn(&mut Notes)) {
        for notes in self.plies.iter_mut().filter_map(|ply| ply.notes.as_deref_mut()).chain([&mut self.opening]) {
            change(notes);
            notes.variations.iter_mut().for_each(|line| line.change_notes(change));
        }
    }
}
