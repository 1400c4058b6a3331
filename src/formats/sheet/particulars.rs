//! What a head says only once: who plays, which game it is, and its fields. One that comes again belongs to the next
//! game, which is all that ends a game without moves.

use super::fact::{Fact, TextLine};
use super::glossary::is_same_person;
use super::roster::Answer;
use crate::words;

/// Far more than there are labels.
const MOST_PARTICULARS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `Date: 3 May`.
    Field,
    /// `Black: Ann`, at the start of its line.
    Player,
    /// A player amid a line, `Ann v Bo`, or `Game 2`.
    Title,
    PlayerTag,
}

#[derive(Clone, Copy)]
struct Particular<'a> {
    kind: Kind,
    name: &'a str,
    value: &'a str,
    line: &'a str,
}

impl Particular<'_> {
    fn is_label(&self) -> bool {
        matches!(self.kind, Kind::Field | Kind::Player)
    }

    fn is_of_player(&self) -> bool {
        words::side_named(self.name).is_some()
    }

    fn differs_from(&self, other: &Particular) -> bool {
        let may_be_short = self.is_of_player() && !(self.is_label() && other.is_label());
        if may_be_short { !is_same_person(self.value, other.value) } else { self.value != other.value }
    }
}

fn particulars<'a>(text: &'a str, line: &TextLine<'a>) -> impl Iterator<Item = Particular<'a>> {
    let (own, pairs_players) = (&text[line.span.clone()], line.pairs_players());
    line.facts.iter().filter_map(move |(fact, span)| {
        let (kind, name, value) = match *fact {
            Fact::Field { name, value } => (Kind::Field, name, value),
            Fact::Player { side, name, is_firm: true } if line.span.start == span.start => {
                (Kind::Player, side.word(), name)
            }
            Fact::Player { side, name, is_firm: true } if pairs_players => (Kind::Title, side.word(), name),
            Fact::Tag { name, value } => (Kind::PlayerTag, words::side_named(name)?.word(), value),
            Fact::Answer(Answer::Side(_)) if !line.has(|fact| matches!(fact, Fact::Answer(Answer::Name(_)))) => {
                (Kind::Title, own, own)
            }
            Fact::Pairing if !pairs_players => (Kind::Title, "pairing", own),
            Fact::NewGame if !span.is_empty() && (pairs_players || !line.is_wordy) => (
                Kind::Title,
                "game",
                own.split(|c: char| !c.is_ascii_digit()).find(|run| !run.is_empty()).unwrap_or(own),
            ),
            _ => return None,
        };
        Some(Particular { kind, name, value, line: own })
    })
}

#[derive(Default)]
pub(super) struct Particulars<'a> {
    text: &'a str,
    seen: Vec<Particular<'a>>,
    /// Where a result stands, seen from the first line that says who plays or which game it is.
    has_result_above: bool,
    has_result_below: bool,
    /// The end of the latest line with a new particular or the game's result.
    end: usize,
    /// The start of the first paragraph after that line.
    next_paragraph: Option<usize>,
    /// The same from before the paragraph at hand, unless that paragraph names this game's players.
    next_head: Option<usize>,
}

impl<'a> Particulars<'a> {
    pub fn new(text: &'a str) -> Particulars<'a> {
        Particulars { text, ..Particulars::default() }
    }

    fn earlier(&self, new: &Particular) -> Option<&Particular<'a>> {
        self.seen.iter().find(|seen| seen.name == new.name)
    }

    /// Whether no blank line parts the next line from the fields, if there are any.
    pub fn is_touched_by(&self, line: &TextLine<'a>) -> bool {
        let has_gap = line.is_apart || self.next_paragraph.is_some();
        !has_gap
            || !self.seen.iter().any(Particular::is_label)
            || particulars(self.text, line).any(|new| new.is_label())
    }

    /// Whether the line gives a side to somebody else. Words in lower case are a remark.
    pub fn has_other_player(&self, line: &TextLine<'a>) -> bool {
        let is_name = |new: &Particular| new.is_of_player() && new.value.starts_with(char::is_uppercase);
        let is_other = |new: Particular| self.earlier(&new).is_some_and(|seen| !is_same_person(seen.value, new.value));
        particulars(self.text, line).filter(is_name).any(is_other)
    }

    /// Where the next game starts, if `new` shows that one has.
    fn cut_for(&self, new: &Particular) -> Option<usize> {
        let seen = self.earlier(new)?;
        let comes_again = new.differs_from(seen) || new.line == seen.line && new.kind != Kind::Field;
        // A tag may correct a title, and a title may be put in other words. So only a result between them parts the two.
        let is_firm = |it: &Particular| it.is_label() || it.kind == Kind::Title && it.is_of_player();
        let is_parted = self.has_result_below || is_firm(new) && is_firm(seen);
        // Without a blank line it must be plain whose the result is. Canonical form has tags directly under titles.
        let is_plain = self.has_result_below && !self.has_result_above && new.kind != Kind::PlayerTag;
        self.next_head.or(is_plain.then_some(self.end)).filter(|_| comes_again && is_parted)
    }

    /// Takes the next line of the head. If that shows that another game has begun, it says where.
    pub fn take(&mut self, line: &TextLine<'a>) -> Option<usize> {
        if line.is_apart && !self.seen.is_empty() {
            self.next_head = Some(*self.next_paragraph.get_or_insert(line.span.start));
        }
        if let Some(cut) = particulars(self.text, line).find_map(|new| self.cut_for(&new)) {
            return Some(cut);
        }
        let mut is_own = false;
        for new in particulars(self.text, line) {
            if self.earlier(&new).is_none() && self.seen.len() < MOST_PARTICULARS {
                self.seen.push(new);
                self.next_head = self.next_head.filter(|_| !new.is_of_player());
                is_own = true;
            }
        }
        if line.has(|fact| matches!(fact, Fact::Result { .. })) && !line.is_comment() {
            let is_below = self.seen.iter().any(|seen| seen.kind != Kind::Field);
            // Where sheets have their results on top, one in a later paragraph is the next sheet's.
            let is_next = self.has_result_above && self.next_paragraph.is_some();
            self.has_result_above |= !is_below;
            self.has_result_below |= is_below;
            is_own |= !is_next;
        }
        if is_own {
            (self.end, self.next_paragraph) = (line.span.end, None);
        }
        None
    }
}
