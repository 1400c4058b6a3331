//! Names and sides that only their order pairs off.
//!
//! ```text
//! Name: Ann        BLACK              White - Black      Ann v Bo (Black v White)
//! Side: Black      Surname: Lee       Bo - Ann
//! Opponent: Bo     First name: Ann
//! ```

use super::names::{first_name, is_of_name, is_side_word, last_name};
use crate::Side;
use crate::formats::moves::Spelling;
use crate::formats::sheet::fact::Fact;
use crate::formats::sheet::lexer::terms_of;
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, span_of};

const BETWEEN_TWO: Meanings = VERSUS | DASH | PAUSE | AND;

/// What a form has said of one player. A name is empty if it cannot be read.
#[derive(Clone, Copy, Default)]
struct Entry<'a> {
    side: Option<Side>,
    name: Option<&'a str>,
    first_name: Option<&'a str>,
    opponent: Option<&'a str>,
    /// The side may have been meant for another name.
    is_doubtful: bool,
}

impl<'a> Entry<'a> {
    fn has_name(&self) -> bool {
        self.name.or(self.first_name).is_some()
    }

    /// The entry after this one, which a label that comes again begins.
    fn next(&self) -> Entry<'a> {
        Entry { is_doubtful: self.side.is_none() || !self.has_name(), ..Entry::default() }
    }

    fn facts(&self) -> [Option<Fact<'a>>; 3] {
        let [name, first_name] = [self.name, self.first_name].map(|name| name.filter(|name| !name.is_empty()));
        let Some((side, either)) = self.side.zip(name.or(first_name)) else { return [None, None, None] };
        [
            Some(Fact::Player { side, name: either, is_firm: !self.is_doubtful }),
            first_name.map(|first_name| Fact::FirstName(side, first_name)),
            self.opponent.map(|opponent| Fact::Opponents([either, opponent])),
        ]
    }

    fn fill(&mut self, text: &'a str, label: &[Term], value: &[Term]) {
        let name = whole_name(text, value);
        if has(label, OPPONENT) {
            self.opponent = name;
        } else if let [word] = value
            && is_side_word(word)
        {
            if self.side.is_some() {
                *self = self.next();
            }
            self.is_doubtful |= !self.has_name();
            self.side = word.side();
        } else if has(label, PLAYER) {
            let is_first_name = has(label, FIRST_NAME) && label.iter().filter(|word| word.is(PLAYER)).count() == 1;
            if if is_first_name { self.first_name } else { self.name }.is_some() {
                *self = self.next();
            }
            *if is_first_name { &mut self.first_name } else { &mut self.name } = name.or(Some(""));
        }
    }
}

/// What the line above was, where that bears on a line of names without a label.
#[derive(Clone, Copy, Default)]
enum Above {
    Side,
    /// The first of two.
    Sides(Side),
    /// One that no side stands above, so each may stand below its name.
    Name,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub(super) struct Roster<'a> {
    entry: Entry<'a>,
    above: Above,
    /// Below the moves, the side that is still to head its entry in the next sheet.
    next_heading: Option<Side>,
}

fn whole_name<'a>(text: &'a str, terms: &[Term]) -> Option<&'a str> {
    let is_name = terms.iter().all(|term| term.is_capitalised() || term.is_particle())
        && terms.iter().find(|term| is_of_name(term) || !term.is_particle()).is_some_and(is_of_name)
        && terms.iter().any(Term::is_capitalised);
    is_name.then(|| &text[span_of(terms)])
}

fn trimmed<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let start = terms.iter().take_while(|term| term.is(PUNCTUATION)).count();
    &terms[start..terms.iter().rposition(|term| !term.is(PUNCTUATION)).map_or(start, |last| last + 1)]
}

/// A team has a name too, but not the player's.
fn is_of_label(term: &Term) -> bool {
    term.is(PLAYER | OPPONENT | HAS | NUMBER) && !term.is(COMMON | NAME)
}

/// Some terms that a colon follows, as what stands before the label and the label. One that is not known is a word.
fn before_label<'t, 'a>(terms: &'t [Term<'a>]) -> (&'t [Term<'a>], &'t [Term<'a>]) {
    let length = terms.iter().rev().take_while(|term| is_of_label(term)).count();
    terms.split_at(terms.len().saturating_sub(length.max(1)))
}

/// The first side of `Black v White`.
fn first_of_sides(terms: &[Term]) -> Option<Side> {
    let [one, sign, other] = terms else { return None };
    let is_pair = is_side_word(one) && sign.is(BETWEEN_TWO) && is_side_word(other) && one.side() != other.side();
    one.side().filter(|_| is_pair)
}

/// The players that two names are, if the `first` has the one side. `terms` end in `Ann v Bo`.
fn in_order<'a>(text: &'a str, first: Side, terms: &[Term]) -> Vec<Fact<'a>> {
    let other = last_name(terms);
    let [before @ .., sign] = &terms[..terms.len() - other.len()] else { return Vec::new() };
    let names = [last_name(before), other].map(|name| whole_name(text, name).filter(|_| sign.is(BETWEEN_TWO)));
    let [Some(one), Some(other)] = names else { return Vec::new() };
    [(first, one), (!first, other)].map(|(side, name)| Fact::Player { side, name, is_firm: true }).into()
}

/// The terms of `Ann v Bo`, if some terms start so and no more of a name follows.
fn leading_pair<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let second = (first_name(terms).len() + 1).min(terms.len());
    let end = second + first_name(&terms[second..]).len();
    if terms.get(end).is_none_or(|next| next.is(PUNCTUATION | SCORE)) { &terms[..end] } else { &[] }
}

/// The players of a line that has both sides together, as `Black v White: Ann v Bo` has.
pub(super) fn respective_players<'a>(text: &'a str, terms: &[Term]) -> Option<Vec<Fact<'a>>> {
    let (at, first) = terms.windows(3).enumerate().find_map(|(at, sides)| Some((at, first_of_sides(sides)?)))?;
    match (&terms[..at], &terms[at + 3..]) {
        ([], [colon, names @ ..]) | ([_, Term { text: "(", .. }], [_, colon, names @ ..]) if colon.is(COLON) => {
            Some(in_order(text, first, leading_pair(names)))
        }
        // `Ann (Black then White)` tells of two games.
        ([names @ .., open], [close, ..]) if open.is(OPEN) && close.is(CLOSE) => {
            (!terms[at + 1].is(AND) || has(names, AND)).then(|| in_order(text, first, names))
        }
        _ => None,
    }
}

/// Whether the lines of a text begin with an entry, and soon have a heading of this side.
fn leads_to_heading(text: &str, side: Side) -> bool {
    const LONGEST_ENTRY: usize = 12;
    let lines = text.lines().take(2 * LONGEST_ENTRY).filter(|line| !line.trim().is_empty());
    let mut lines = lines.map(|line| (line, Vec::from_iter(terms_of(line, Spelling::Hept).take(LONGEST_ENTRY))));
    let starts_entry =
        |(line, terms): (&str, Vec<Term>)| whole_name(line, &terms).is_some() || is_some(terms.first(), PLAYER);
    let is_heading = |terms: &[Term]| matches!(trimmed(terms), [word] if word.side() == Some(side));
    lines.next().is_some_and(starts_entry)
        && lines.take_while(|(_, terms)| !has(terms, MOVE | SQUARE)).any(|(_, terms)| is_heading(&terms))
}

impl<'a> Roster<'a> {
    /// Below the moves a side alone is the winner, unless it heads an entry of the next sheet.
    pub fn mute_heading(&mut self, text: &str, terms: &mut [Term]) {
        let [word] = terms else { return };
        let Some(side) = word.side().filter(|_| is_side_word(word) && word.is_capitalised()) else { return };
        if self.next_heading.take() == Some(side) {
            word.meanings = FILLER;
        } else if leads_to_heading(&text[word.span.end..], !side) {
            (word.meanings, self.next_heading) = (FILLER, Some(!side));
        }
    }

    /// Takes a line above the moves, and gives what that adds to those before it.
    pub fn take(&mut self, text: &'a str, terms: &[Term]) -> Vec<Fact<'a>> {
        let (above, words) = (std::mem::take(&mut self.above), trimmed(terms));
        let bare_name =
            whole_name(text, words).filter(|_| words.iter().all(|term| is_of_name(term) || term.is_particle()));
        match (above, words) {
            (Above::Side, _) if bare_name.is_some() => {
                self.entry.name = bare_name;
                return self.entry.facts().into_iter().flatten().collect();
            }
            _ if bare_name.is_some() => self.above = Above::Name,
            (Above::Sides(first), _) if leading_pair(words).len() == words.len() => {
                return in_order(text, first, words);
            }
            _ if let Some(first) = first_of_sides(words) => self.above = Above::Sides(first),
            (Above::Name, [_]) if self.take_heading(words) => return Vec::new(),
            _ if self.take_heading(words) => {
                self.above = Above::Side;
                return Vec::new();
            }
            _ if has(words, COLON | CELL | PAUSE) => return self.take_fields(text, terms),
            _ => {}
        }
        self.entry = Entry::default();
        Vec::new()
    }

    /// Begins an entry, if the words are a side alone.
    fn take_heading(&mut self, words: &[Term]) -> bool {
        let is_side = matches!(words, [side] if is_side_word(side));
        if is_side {
            self.entry = Entry { side: words[0].side(), is_doubtful: true, ..Entry::default() };
        }
        is_side
    }

    fn take_fields(&mut self, text: &'a str, terms: &[Term]) -> Vec<Fact<'a>> {
        // A row of a spreadsheet has a label and one value.
        let (sign, most_parts) = if has(terms, COLON) { (COLON, usize::MAX) } else { (CELL | PAUSE, 2) };
        let (mut facts, mut parts) = (Vec::new(), terms.splitn(most_parts, |term| term.is(sign)).peekable());
        let (lead, mut label) = before_label(parts.next().unwrap_or_default());
        if !trimmed(lead).is_empty() && !self.take_heading(trimmed(lead)) {
            return facts;
        }
        while let Some(part) = parts.next() {
            let (value, next_label) = if parts.peek().is_some() { before_label(part) } else { (part, &[][..]) };
            let earlier = self.entry;
            if label.iter().all(is_of_label) {
                self.entry.fill(text, label, trimmed(value));
            } else if is_some(label.first(), SIDE) && trimmed(value).is_empty() {
                self.take_heading(label);
            }
            let news = self.entry.facts().into_iter().zip(earlier.facts()).filter(|(_, earlier)| earlier.is_none());
            facts.extend(news.filter_map(|(fact, _)| fact));
            label = next_label;
        }
        facts
    }
}
