//! What a reader found wrong with the text itself, and what it read past the first error.

use super::{Ending, Ply, Span, limit};
use crate::messages::{Message, message};

/// Something that a reader found wrong with the text itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub kind: FlawKind,
    pub span: Span,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlawKind {
    Syntax,
    TooLarge,
    MoveNumber,
}

impl Flaw {
    pub fn syntax(span: impl Into<Span>, message: Message) -> Flaw {
        Flaw { kind: FlawKind::Syntax, span: span.into(), message }
    }

    /// A warning of a gap in the move numbers.
    pub fn of_numbering(span: Span, message: Message) -> Flaw {
        Flaw { kind: FlawKind::MoveNumber, span, message }
    }

    pub fn is_error(&self) -> bool {
        self.kind != FlawKind::MoveNumber
    }
}

/// What a game can have too many of.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Moves,
    Claims,
    Tags,
    Variations,
    Notes,
    OtherText,
    JsonKeys,
    JsonDepth,
    /// With the most that are tried.
    UnrecordedSteps(usize),
}

impl Limit {
    #[inline]
    fn most(self) -> usize {
        match self {
            Limit::Moves => limit::PLIES,
            Limit::Claims => limit::CLAIMS,
            Limit::Tags | Limit::JsonKeys => limit::TAGS,
            Limit::Variations | Limit::JsonDepth => limit::DEPTH,
            Limit::Notes | Limit::OtherText => limit::NOTES,
            Limit::UnrecordedSteps(most) => most,
        }
    }

    /// Fails if the text at `span` brings a game's `count` past the limit.
    #[inline]
    pub fn check(self, count: usize, span: impl Into<Span>) -> Result<(), Flaw> {
        if count > self.most() { Err(self.passed_at(span)) } else { Ok(()) }
    }

    #[cold]
    pub fn passed_at(self, span: impl Into<Span>) -> Flaw {
        let most = self.most();
        let message = match self {
            Limit::Moves => message!(too_large_moves, most),
            Limit::Claims => message!(too_large_claims, most),
            Limit::Tags => message!(too_large_tags, most),
            Limit::Variations => message!(too_large_variations, most),
            Limit::Notes => message!(too_large_notes, most),
            Limit::OtherText => message!(too_large_other_text, most),
            Limit::JsonKeys => message!(too_large_json_keys, most),
            Limit::JsonDepth => message!(too_large_json_depth, most),
            Limit::UnrecordedSteps(_) => message!(too_large_unrecorded_steps, most),
        };
        Flaw { kind: FlawKind::TooLarge, span: span.into(), message }
    }
}

/// Text that is kept as a title, a remark, a comment or a tag, but is probably part of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DoubtfulText {
    pub span: Span,
    pub message: Message,
    /// It rests on how the text is laid out, so canonical form would lose it.
    pub is_of_layout: bool,
    /// It may tell the result, which does not matter if the board does.
    pub is_of_result: bool,
}

impl DoubtfulText {
    pub fn new(span: impl Into<Span>, message: Message) -> DoubtfulText {
        DoubtfulText { span: span.into(), message, is_of_layout: false, is_of_result: false }
    }

    pub fn of_layout(self) -> DoubtfulText {
        DoubtfulText { is_of_layout: true, ..self }
    }
}

/// Text in the main line that stands where a move could, and is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    pub span: Span,
    /// How many readable moves of the main line stand before it.
    pub place: usize,
}

/// A move number of the main line, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub value: u32,
    /// True for `12...`.
    pub continued: bool,
    pub span: Span,
    /// How many readable moves of the main line stand before it.
    pub place: usize,
    /// The number that should stand here, if the numbering skips or repeats.
    pub expected: Option<u32>,
}

/// The main line from its first syntax error on. It is not replayed, but it can be mended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Damage {
    pub slips: Vec<Slip>,
    /// The text of the slips, up to the first that is too long to be a move.
    pub words: Vec<String>,
    /// The readable moves that follow those of the record's line.
    pub plies: Vec<Ply>,
    pub endings: Vec<(Ending, Span)>,
}

impl Damage {
    /// Keeps the slips' words, so that the record can be mended without the `text` that it was read from.
    pub fn keep_words(&mut self, text: &str) {
        const LONGEST_MOVE: usize = 32;
        let words = self.slips.iter().map_while(|slip| text.get(slip.span.range()));
        self.words.extend(words.take_while(|word| word.len() <= LONGEST_MOVE).map(String::from));
    }
}
