//! What the frames know while they read one line.

use std::ops::Range;

use crate::formats::moves::Spelling;
use crate::formats::sheet::fact::{Fact, TextLine};
use crate::words::meaning::*;
use crate::words::{Term, all_meanings, has, is_some, until};

/// The words that say nothing beyond the fact that their clause gives.
pub(super) const SPELLING: Meanings = PUNCTUATION
    | SIDE
    | ME
    | FILLER
    | ARTICLE
    | AND
    | TO
    | FROM
    | BY
    | HOW
    | GOES
    | PLACES
    | SWAPS
    | PIECE
    | TAKES
    | KNOB
    | TURN
    | YES
    | SQUARE
    | NO_RESULT;
/// The words that are no part of the notation.
pub(super) const WORDY: Meanings = UNKNOWN | COMMON | STAMP | SUPPOSED | HINT | REGRET;

/// Whether canonical form can do without a word, once the fact of its clause is taken.
pub(super) fn is_spelling(term: &Term, wanted: Meanings) -> bool {
    let is_adverb = term.meanings & !(TWO | THREE | ALWAYS) == FILLER && term.text.len() > 4;
    term.is(wanted) && !is_adverb
}

#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub text: &'a str,
    pub spelling: Spelling,
    /// An earlier line of the game has some.
    pub has_moves: bool,
    /// Some of those stand in no sentence.
    pub has_bare_moves: bool,
    /// The latest line of them does not say whose they are.
    pub has_nameless_turns: bool,
    /// On a first look, an unknown word may yet prove to be a player.
    pub knows_names: bool,
}

pub(super) struct LineFrames<'a, 'l> {
    pub setting: Setting<'a>,
    pub line: &'l mut TextLine<'a>,
    /// Whose the line's first move is, unless its own words say.
    pub speaker: Option<Term<'a>>,
    /// The line has a move so far.
    pub follows_move: bool,
    /// The term that named the side of that move.
    pub latest_mover: Option<Term<'a>>,
    /// Brackets that are open and start no variation.
    pub asides: usize,
    /// Those that the line has opened and not yet closed.
    pub variations: usize,
    /// The line has a move or a slip, here or further on.
    pub has_own_move: bool,
    /// The meanings of the words before a colon that has no move in front of it.
    pub label: Meanings,
}

impl<'a, 'l> LineFrames<'a, 'l> {
    pub fn new(setting: Setting<'a>, line: &'l mut TextLine<'a>, speaker: Option<Term<'a>>, terms: &[Term]) -> Self {
        let has_own_move = has(terms, MOVE | SQUARE | SLIP);
        let start = until(terms, COLON | MOVE | SQUARE);
        let label = if is_some(terms.get(start.len()), COLON) { all_meanings(start) } else { 0 };
        LineFrames {
            setting,
            line,
            speaker,
            follows_move: false,
            latest_mover: None,
            asides: 0,
            variations: 0,
            has_own_move,
            label,
        }
    }

    pub fn add(&mut self, fact: Fact<'a>, span: Range<usize>) {
        self.line.facts.push((fact, span));
    }

    pub fn is_hept(&self) -> bool {
        self.setting.spelling == Spelling::Hept
    }

    /// Whether the game has any, up to here.
    pub fn has_moves(&self) -> bool {
        self.setting.has_moves || self.follows_move
    }

    /// Whether a term has a letter or a digit directly in front of it, as the star of `b3*` has.
    pub fn is_glued(&self, term: &Term) -> bool {
        self.setting.text[..term.span.start].ends_with(char::is_alphanumeric)
    }
}
