//! The lines whose names and sides only their order pairs off. `roster` does that.
//!
//! ```text
//! Name: Ann        BLACK              Name;Club;Side      White - Black      Ann v Bo (Black v White)
//! Side: Black      Surname: Lee       Ann;Leeds;Black     Bo - Ann
//! Opponent: Bo     First name: Ann
//! ```

use std::ops::Range;

use super::names::{is_of_name, is_side_word};
use super::state::Setting;
use crate::Side;
use crate::formats::moves::Spelling;
use crate::formats::sheet::lexer::terms_of;
use crate::formats::sheet::roster::Answer;
use crate::words::meaning::*;
use crate::words::{self, Term, has, since, span_of, until};

/// In bytes. The two players' entries must fit in so much text.
const LONGEST_ENTRIES: usize = 1000;

/// What a label asks about a player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    Side,
    Name,
    FirstName,
    Opponent,
}

impl Question {
    pub fn of(text: &str, label: &[Term]) -> Option<Question> {
        const OF_LABEL: Meanings = PLAYER | OPPONENT | HAS | NUMBER | ARTICLE | BY | AND | PAUSE;
        // A team has a name too, but not the player's.
        let is_known = label.iter().all(|term| term.is(OF_LABEL) && !term.is(COMMON | NAME));
        let first = label.first().filter(|first| is_known && !first.is(BY | FILLER))?;
        match () {
            () if has(label, OPPONENT) => (!has(label, PLAYER)).then_some(Question::Opponent),
            () if has(label, SIDE_LABEL | OWN_SIDE) || first.is(PLAYS) => Some(Question::Side),
            () if has(label, FIRST_NAME) && words::asks_for_first_name(&text[span_of(label)]) => {
                Some(Question::FirstName)
            }
            () => has(label, PLAYER).then_some(Question::Name),
        }
    }

    fn answer<'a>(self, text: &'a str, value: &[Term]) -> Option<Answer<'a>> {
        let name = match trimmed(value) {
            [surname] if words::is_colour(surname.text) && surname.is_capitalised() => {
                Some(&text[surname.span.clone()])
            }
            value => whole_name(text, value),
        };
        match self {
            Question::Side => sole_side(value).map(Answer::Side),
            Question::Name => Some(Answer::Name(name)),
            Question::FirstName => Some(Answer::FirstName(name)),
            Question::Opponent => Some(Answer::Opponent(name)),
        }
    }
}

/// What the line above was, where that bears on a line without labels.
#[derive(Clone, Default)]
enum Above {
    Heading,
    /// `Black - White` or a pair of names under it, with the first side.
    Sides(Side),
    /// A row of labels, or one under it.
    Labels(Vec<Option<Question>>),
    /// A name, perhaps with a club or a rating. Where one stands above the first heading, each side may stand below its player.
    Name,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub(super) struct FormReader {
    above: Above,
    /// The side whose heading is still to come.
    next_heading: Option<Side>,
}

fn trimmed<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let start = terms.iter().take_while(|term| term.is(PUNCTUATION)).count();
    &terms[start..terms.iter().rposition(|term| !term.is(PUNCTUATION)).map_or(start, |last| last + 1)]
}

/// The name that some terms are, without any rating after it.
fn whole_name<'a>(text: &'a str, terms: &[Term]) -> Option<&'a str> {
    let terms = match terms {
        [name @ .., open, rating] if open.is(OPEN) && words::is_rating(rating.text) => name,
        _ => terms,
    };
    let first = terms.iter().find(|term| is_of_name(term) || !term.is_particle())?;
    let has_capitals = terms.iter().all(|term| term.is_capitalised() || term.is_particle());
    (is_of_name(first) && first.is_capitalised() && has_capitals).then(|| &text[span_of(terms)])
}

/// The side of `Black`, `Joueur des noirs`, `[x] Black` or `Black (attackers)`.
pub(super) fn sole_side(terms: &[Term]) -> Option<Side> {
    let side = terms.iter().find_map(Term::side)?;
    let small =
        PUNCTUATION | ARTICLE | PIECE | YES | if has(terms, BY) && terms[0].is(PLAYER) { PLAYER | BY } else { 0 };
    let says_so = |term: &Term| term.side() == Some(side) && is_side_word(term) || term.is(small);
    terms.iter().all(says_so).then_some(side)
}

/// A comma does not part two names, since it may stand inside one.
fn is_between_two(sign: &Term) -> bool {
    sign.is(VERSUS | DASH | AND) && !sign.is(LETTER) || sign.text == "/"
}

/// The first side of `Black v White`.
fn first_of_sides(terms: &[Term]) -> Option<Side> {
    let [one, sign, other] = terms else { return None };
    let is_pair = is_side_word(one) && is_between_two(sign) && is_side_word(other) && one.side() != other.side();
    one.side().filter(|_| is_pair)
}

/// What `Ann v Bo` says, where the first of them has this side.
fn in_order<'a>(text: &'a str, first: Side, names: &[Term]) -> Vec<Answer<'a>> {
    let names = names.split(is_between_two).map(|name| Answer::Name(whole_name(text, name)));
    match Vec::from_iter(names)[..] {
        [one, other] if [one, other] != [Answer::Name(None); 2] => {
            vec![Answer::Side(first), one, Answer::Side(!first), other]
        }
        _ => Vec::new(),
    }
}

/// The place of two sides that stand together in brackets or as a label, and what they say of the names beside them.
pub(super) fn two_sides<'a>(text: &'a str, terms: &[Term]) -> Option<(Range<usize>, Vec<Answer<'a>>)> {
    let (at, first) = terms.windows(3).enumerate().find_map(|(at, sides)| Some((at, first_of_sides(sides)?)))?;
    let names = match (&terms[..at], &terms[at + 3..]) {
        ([], [colon, names @ ..]) if colon.is(COLON) => until(names, SCORE),
        ([label, _], [_, colon, names @ ..]) if label.is(PLAYERS) && colon.is(COLON) => until(names, SCORE),
        // `Ann (Black then White)` tells of two games.
        (before, _) if terms[at + 1].is(AND) && !has(before, AND) => return None,
        ([before @ .., open], [close, ..]) if open.is(OPEN) && close.is(CLOSE) => since(before, COLON),
        _ => return None,
    };
    let is_of_this_game = !has(terms, ELSEWHERE | SUPPOSED);
    Some((span_of(&terms[at..at + 3]), if is_of_this_game { in_order(text, first, names) } else { Vec::new() }))
}

/// The terms between two colons, as the value of one field and the label of the next.
fn value_and_label<'t, 'a>(terms: &'t [Term<'a>]) -> (&'t [Term<'a>], &'t [Term<'a>]) {
    let is_gap = |[one, next]: &[Term; 2]| one.is(CELL | PAUSE) || next.span.start > one.span.end + 1;
    let known = terms.iter().rev().take_while(|term| term.is(PLAYER | OPPONENT | NUMBER)).count();
    let start = terms.array_windows().rposition(is_gap).map(|at| at + 1);
    terms.split_at(start.or((known > 0).then_some(terms.len() - known)).unwrap_or(0))
}

fn fields<'a>(text: &'a str, terms: &[Term]) -> Vec<Answer<'a>> {
    // A row of a spreadsheet has a label and one value.
    let (sign, most_parts) = if has(terms, COLON) { (COLON, usize::MAX) } else { (CELL | PAUSE, 2) };
    let mut parts = terms.splitn(most_parts, |term| term.is(sign)).peekable();
    let (mut answers, mut label) = (Vec::new(), parts.next().unwrap_or_default());
    while let Some(part) = parts.next() {
        let (value, next_label) = if parts.peek().is_some() { value_and_label(part) } else { (part, &[][..]) };
        let is_heading = value.is_empty() && Question::of(text, next_label).is_some();
        let question = Question::of(text, trimmed(label));
        // `Name: Ann  [x] Black`
        let (name, ticked) = value.split_at(until(value, YES).len());
        let side = sole_side(ticked).filter(|_| !name.is_empty() && question.is_some());
        let answer = || question?.answer(text, if side.is_some() { name } else { value });
        answers.extend(if is_heading { sole_side(label).map(Answer::Side) } else { answer() });
        answers.extend(side.map(Answer::Side));
        label = next_label;
    }
    answers
}

/// Where a `heading` has an entry below it, the other side's heading and a second entry, the line after those.
/// That is empty at the end of the text.
fn after_two_entries<'a>(text: &'a str, spelling: Spelling, heading: &[Term]) -> Option<Vec<Term<'a>>> {
    let (side, below) = (sole_side(heading)?, &text[span_of(heading).end..]);
    let lines = below[..below.floor_char_boundary(LONGEST_ENTRIES)].lines();
    let mut lines = lines.map(|line| Vec::from_iter(terms_of(line, spelling))).filter(|terms| !terms.is_empty());
    let is_of_entry = |terms: &Vec<Term>| sole_side(terms).is_none() && !has(terms, MOVE | SQUARE | TAG);
    let mut line_after_entry = || {
        lines.next().filter(is_of_entry)?;
        Some(lines.find(|terms| !is_of_entry(terms)).unwrap_or_default())
    };
    line_after_entry().filter(|heading| sole_side(heading) == Some(!side))?;
    let next = line_after_entry()?;
    // Sides that go on to head the moves are the speakers of a chat.
    let is_chat = sole_side(&next).is_some() && lines.next().is_some_and(|terms| has(&terms, MOVE));
    (!is_chat).then_some(next)
}

/// Whether a line is a side that heads the first of two players' entries.
pub(crate) fn heads_entry(text: &str, spelling: Spelling, line: &[Term]) -> bool {
    after_two_entries(text, spelling, line).is_some()
}

impl FormReader {
    /// The side that a line heads the entry of. That line then names no winner and no speaker.
    fn heading(&mut self, setting: Setting, terms: &mut [Term]) -> Option<Side> {
        let side = sole_side(terms).filter(|_| terms.iter().any(Term::is_capitalised))?;
        if self.next_heading.take() != Some(side) {
            after_two_entries(setting.text, setting.spelling, terms)
                .filter(|next| !setting.has_moves || has(next, MOVE))?;
            self.next_heading = Some(!side);
        }
        terms.iter_mut().for_each(|term| term.meanings = FILLER);
        Some(side)
    }

    pub fn read_line<'a>(&mut self, setting: Setting<'a>, terms: &mut [Term]) -> Vec<Answer<'a>> {
        let (text, above) = (setting.text, std::mem::take(&mut self.above));
        if has(terms, MOVE | SQUARE | TAG) {
            return Vec::new();
        } else if let Some(side) = self.heading(setting, terms) {
            self.above = if matches!(above, Above::Name) { Above::Other } else { Above::Heading };
            return vec![Answer::Side(side)];
        }
        let (words, cells) = (trimmed(terms), || terms.split(|term| term.is(CELL | PAUSE)));
        let labels = || Vec::from_iter(cells().map(|cell| Question::of(text, cell)));
        match (above, whole_name(text, words)) {
            (Above::Heading, name @ Some(_)) => return vec![Answer::Name(name)],
            (_, Some(_)) => self.above = Above::Name,
            _ if words.iter().all(|term| is_of_name(term) || term.is(NUMBER | OPEN | CLOSE)) => {
                self.above = Above::Name
            }
            _ if let Some(first) = first_of_sides(words) => self.above = Above::Sides(first),
            (Above::Sides(first), _)
                if let answers @ [_, ..] = &in_order(text, first, words)[..]
                    && !has(words, COLON) =>
            {
                self.above = Above::Sides(first);
                return answers.to_vec();
            }
            (Above::Labels(labels), _) if labels.len() == cells().count() && has(terms, SIDE) => {
                let answers =
                    labels.iter().zip(cells()).filter_map(|(&label, cell)| label?.answer(text, cell)).collect();
                self.above = Above::Labels(labels);
                return answers;
            }
            _ if !has(terms, PLAYER | OPPONENT | PLAYS) => {}
            _ if !has(terms, SIDE) && labels().contains(&Some(Question::Side)) => self.above = Above::Labels(labels()),
            _ => return fields(text, terms),
        }
        Vec::new()
    }
}
