//! What a line can state.

use std::ops::Range;

use super::roster::Answer;
use crate::Side;
use crate::record::{Ply, Target, sentence::Told};
use crate::words::meaning::Meanings;

/// More moves than this above move 1 are not quoted, but played.
pub(super) const MOST_QUOTED: usize = 3;

#[derive(Clone, Debug)]
pub(super) enum Fact<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A known tag, written as a label and a value.
    Field {
        name: &'static str,
        value: &'a str,
    },
    /// A name that is not firm counts only if the sheet bears it out.
    Player {
        side: Side,
        name: &'a str,
        is_firm: bool,
    },
    /// Only the rest of its form shows whom it is about.
    Answer(Answer<'a>),
    /// One that a table has apart from the surname.
    FirstName(Side, &'a str),
    /// `I had Black`.
    Pronoun {
        pronoun: Meanings,
        side: Side,
    },
    /// Whom a pronoun stands for. A name alone on its line is a signature only below the moves.
    Person {
        pronoun: Meanings,
        name: &'a str,
        is_signature: bool,
    },
    /// A side that only won the toss is not firm.
    First {
        side: Side,
        is_firm: bool,
    },
    /// Somebody began, perhaps of this name, but the text does not show which side.
    SidelessFirst(Option<&'a str>),
    /// White began something, which may be the game.
    UnclearFirst,
    /// `Ann beat Bo`, or `Ann had Black against Bo`.
    Opponents([&'a str; 2]),
    /// The two headings above the moves, where they may be the players' names.
    NamedColumns([&'a str; 2]),
    /// `Same colours`, or `We swapped sides`.
    SidesAsBefore {
        are_swapped: bool,
    },
    Variant(&'static str),
    /// `T = turns the knob`.
    Legend {
        sign: &'a str,
        meanings: Meanings,
    },
    /// `Game 2`, or the headings of a new table.
    NewGame,
    /// `Ann v Bo`.
    Pairing,
    /// `continued` is `3...`, which stands before the second move of a row.
    Number {
        value: u32,
        continued: bool,
    },
    /// `label` is the name in front of it, if no side is known for that.
    Move {
        ply: Ply,
        label: Option<&'a str>,
    },
    /// Lines of plain moves that were only counted, with the last number among them.
    Skimmed {
        moves: usize,
        number: Option<u32>,
    },
    /// Words or a sign that may stand for a turn of Hept, if turns follow.
    Gap,
    Sequel(Sequel),
    Mark,
    /// The brackets of a variation.
    Open,
    Close,
    Comment(&'a str),
    /// Words that no frame has taken.
    Remark(&'a str),
    Result {
        told: Told,
        form: Form,
    },
    /// What cannot be read where it stands among the moves.
    Stray(Stray),
}

impl Fact<'_> {
    /// Whether its words were understood, and not only kept or suspected of something.
    pub fn is_understood(&self) -> bool {
        !matches!(self, Fact::Remark(_) | Fact::Person { .. } | Fact::Result { told: Told::Hint, .. })
    }
}

/// Each with the place of its text.
pub(super) type Facts<'a> = Vec<(Fact<'a>, Range<usize>)>;

/// What words after a move add to it.
#[derive(Clone, Debug, Default)]
pub(super) struct Sequel {
    /// It captures, on these squares if there are any.
    pub captures: Option<Vec<Target>>,
    pub count: Option<u8>,
    pub turns_knob: bool,
    pub mover: Option<Side>,
}

/// How a result is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// As canonical AGN has it, so that it can be all of a game without moves.
    Terse,
    /// After `Result:` or `Winner:`.
    Labelled,
    /// A sentence in which every word is known.
    Plain,
    Wordy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stray {
    /// It stands in the place of a move.
    Slip,
    /// A square, or a turn of Hept, in a sentence.
    Square,
    /// A square that a remark speaks of.
    Mention,
    /// A move or a turn of the knob that may not have been made.
    Doubtful,
    /// Text that may or may not turn the knob after the last move.
    Knob,
    /// A tag or a comment that is never closed.
    Unclosed,
    /// A comment that seems to hold part of the game.
    InComment,
}

/// A line or a run of plain lines, and what it states in the order of its text.
#[derive(Default)]
pub(super) struct TextLine<'a> {
    pub span: Range<usize>,
    /// A blank line or a rule stands above it.
    pub is_apart: bool,
    /// It has moves, or what was meant as moves.
    pub is_play: bool,
    /// It has words that are no part of the notation.
    pub is_wordy: bool,
    /// It has several words, known or not, and does not start with a move.
    pub is_sentence: bool,
    /// It is a row of a table.
    pub is_row: bool,
    pub facts: Facts<'a>,
}

impl TextLine<'_> {
    pub fn has(&self, test: impl Fn(&Fact) -> bool) -> bool {
        self.facts.iter().any(|(fact, _)| test(fact))
    }

    pub fn moves(&self) -> usize {
        let count = |(fact, _): &(Fact, _)| match fact {
            Fact::Move { .. } => 1,
            Fact::Skimmed { moves, .. } => *moves,
            _ => 0,
        };
        self.facts.iter().map(count).sum()
    }

    /// The number that stands before its first move.
    pub fn number(&self) -> Option<u32> {
        let mut before_move = self.facts.iter().take_while(|(fact, _)| !matches!(fact, Fact::Move { .. }));
        before_move.find_map(|(fact, _)| if let Fact::Number { value, .. } = fact { Some(*value) } else { None })
    }

    /// Whether it names both players before its first move.
    pub fn pairs_players(&self) -> bool {
        let before_move = || self.facts.iter().take_while(|(fact, _)| !matches!(fact, Fact::Move { .. }));
        Side::BOTH
            .iter()
            .all(|wanted| before_move().any(|(fact, _)| matches!(fact, Fact::Player { side, .. } if side == wanted)))
    }

    /// Where it has the word of a title such as `Game 2`. The headings of a table are a `NewGame` too, but one without text.
    pub fn game_word(&self) -> Option<&Range<usize>> {
        let word = self.facts.iter().find(|(fact, span)| matches!(fact, Fact::NewGame) && !span.is_empty());
        word.map(|(_, span)| span)
    }

    /// Whether it starts by saying which game it is: `Game 2` or `Ann v Bo`.
    pub fn is_heading(&self) -> bool {
        let is_first = |span: &Range<usize>| {
            !self.facts.iter().any(|(fact, own)| matches!(fact, Fact::Result { .. }) && own.start < span.start)
        };
        self.game_word().is_some_and(is_first) || self.has(|fact| matches!(fact, Fact::Pairing))
    }

    pub fn is_tag(&self) -> bool {
        matches!(self.facts.first(), Some((Fact::Tag { .. }, _)))
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.facts.first(), Some((Fact::Comment(_), span)) if *span == self.span)
    }

    pub fn has_only_comments(&self) -> bool {
        self.is_comment() || self.facts.len() > 1 && !self.has(|fact| !matches!(fact, Fact::Comment(_)))
    }

    /// The plainest form in which it states a result.
    pub fn result_form(&self) -> Option<Form> {
        let form = |(fact, _): &(Fact, _)| match fact {
            Fact::Result { told: Told::Ending(_) | Told::Nameless, form } => Some(*form),
            _ => None,
        };
        self.facts.iter().filter_map(form).min()
    }
}
