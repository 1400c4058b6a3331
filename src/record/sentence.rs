//! Reads a result from a score or a sentence. A sentence with an unknown word is never guessed at.
//!
//! ```text
//! result = [label] (score | side | clause manner*)
//! clause = side verb | side noun | noun [link] side | verb link side | side beats side | draw | resigns
//! ```

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::satisfy;
use nom::combinator::{not, value};
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::{Declared, Ending, StopKind};
use crate::text::is_blank;
use crate::words::{self, Fate, Meaning};
use crate::{GameResult, Side};

const DRAW: Declared = Declared::Result(GameResult::Draw);
/// No part of a sentence is longer, so that reading stays linear.
const MOST_WORDS: usize = 12;

fn score(input: &str) -> IResult<&str, Ending, ()> {
    let dash = || alt((tag("-"), tag("–"), tag("—"), tag(" - "), tag(" – ")));
    let half = || alt((tag("1/2"), tag("½")));
    let scores = alt((
        value(Declared::Score { one_zero: true }, (tag("1"), dash(), tag("0"))),
        value(Declared::Score { one_zero: false }, (tag("0"), dash(), tag("1"))),
        value(DRAW, (half(), dash(), half())),
    ));
    let unknown = value(Declared::Unknown, tag("*"));
    alt((terminated(scores, not(satisfy(char::is_alphanumeric))), unknown)).map(Ending::Declared).parse(input)
}

/// A place in a sentence, with the word that comes next. A copy of it is a place to go back to.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    next: &'static [Meaning],
    after_next: &'a str,
}

impl<'a> Cursor<'a> {
    fn at(rest: &'a str) -> Cursor<'a> {
        let (next, after_next) = words::leading(rest.trim_start_matches(is_blank)).unwrap_or((&[], rest));
        Cursor { rest, next, after_next }
    }

    /// Takes the next word, if `pick` finds something in one of its meanings.
    fn take<T>(&mut self, pick: impl Fn(Meaning) -> Option<T>) -> Option<T> {
        let picked = self.next.iter().copied().find_map(pick)?;
        *self = Cursor::at(self.after_next);
        Some(picked)
    }

    fn word(&mut self, wanted: Meaning) -> bool {
        self.take(|meaning| (meaning == wanted).then_some(())).is_some()
    }

    fn sign(&mut self, signs: &[char]) -> bool {
        let Some(rest) = self.rest.trim_start_matches(is_blank).strip_prefix(signs) else { return false };
        *self = Cursor::at(rest);
        true
    }

    /// Passes over words such as `les` and `has`, and says whether there were any.
    fn fillers(&mut self) -> bool {
        (0..MOST_WORDS).take_while(|_| self.word(Meaning::Filler)).count() > 0
    }

    fn side(&mut self) -> Option<Side> {
        self.take(|meaning| if let Meaning::Side(side) = meaning { Some(side) } else { None })
    }

    fn verb(&mut self) -> Option<Fate> {
        self.take(|meaning| if let Meaning::Verb(fate) = meaning { Some(fate) } else { None })
    }

    fn noun(&mut self) -> Option<Fate> {
        self.take(|meaning| if let Meaning::Noun(fate) = meaning { Some(fate) } else { None })
    }

    /// Takes the side that comes after any fillers, or else stays where it is.
    fn object(&mut self) -> Option<Side> {
        let mut ahead = *self;
        ahead.fillers();
        let side = ahead.side()?;
        *self = ahead;
        Some(side)
    }
}

/// Without a side, only the side to move can be meant, and it can only give up or run out of time.
fn befalls(side: Option<Side>, fate: Fate) -> Option<Ending> {
    match fate {
        Fate::Wins => side.map(Ending::win),
        Fate::Escapes => side.filter(|&side| side == Side::White).map(Ending::win),
        Fate::Loses => side.map(|side| Ending::win(!side)),
        Fate::Resigns => Some(Ending::Stop(StopKind::Resigned, side)),
        Fate::TimesOut => Some(Ending::Stop(StopKind::Timeout, side)),
    }
}

/// `Black resigns`, `Noirs : abandon`, `White beats Black`.
fn side_first(words: &mut Cursor) -> Option<Ending> {
    let side = words.side()?;
    words.sign(&[':']);
    words.fillers();
    if words.word(Meaning::Beats) {
        return (words.object()? == !side).then_some(Ending::win(side));
    }
    befalls(Some(side), words.verb().or_else(|| words.noun())?)
}

/// `Victoire des noirs`, `Winner: Black`, `abandon`.
fn noun_first(words: &mut Cursor) -> Option<Ending> {
    let fate = words.noun()?;
    let mut ahead = *words;
    _ = ahead.sign(&[':']) || ahead.word(Meaning::Link);
    let side = ahead.object().inspect(|_| *words = ahead);
    befalls(side, fate)
}

/// `Won by White`, `resigns`. The link is needed, since `resigns white` is a resignation and then its winner.
fn verb_first(words: &mut Cursor) -> Option<Ending> {
    let fate = words.verb()?;
    let mut ahead = *words;
    let side = if ahead.word(Meaning::Link) { ahead.object() } else { None };
    befalls(side.inspect(|_| *words = ahead), fate)
}

/// `drawn`, `the king escapes`.
fn whole_phrase(words: &mut Cursor) -> Option<Ending> {
    words.take(|meaning| match meaning {
        Meaning::Won(side) => Some(Ending::win(side)),
        Meaning::Draw => Some(Ending::Declared(DRAW)),
        Meaning::Ongoing => Some(Ending::Declared(Declared::Unknown)),
        _ => None,
    })
}

fn clause(start: Cursor<'_>) -> Option<(Cursor<'_>, Ending)> {
    [side_first, whole_phrase, noun_first, verb_first].into_iter().find_map(|rule: fn(&mut Cursor) -> _| {
        let mut words = start;
        rule(&mut words).map(|ending| (words, ending))
    })
}

/// Takes one part of `on time`, `by resignation`, `in 23 moves` or `against White`, and gives the ending as amended.
fn manner(words: &mut Cursor, ending: Ending) -> Option<Ending> {
    let loser = match ending {
        Ending::Declared(Declared::Result(GameResult::Win(winner))) => Some(!winner),
        Ending::Declared(_) => None,
        Ending::Stop(_, loser) => loser,
    };
    let stopped = |kind| if loser.is_some() { Ending::Stop(kind, loser) } else { ending };
    // In `Black wins, abandon des blancs` the second half is a result of its own, to be held against the first.
    let mut ahead = *words;
    if ahead.noun().is_some()
        && noun_first(&mut { *words }).is_some_and(|other| other != Ending::Stop(StopKind::Resigned, None))
    {
        return None;
    }
    if words.word(Meaning::OnTime) {
        Some(stopped(StopKind::Timeout))
    } else if let Some(fate) = words.noun() {
        Some(if fate == Fate::Resigns { stopped(StopKind::Resigned) } else { ending })
    } else if words.word(Meaning::Against) {
        words.object().map(|_| ending)
    } else if words.word(Meaning::Link) {
        *words = Cursor::at(words.rest.trim_start_matches(is_blank).trim_start_matches(|c: char| c.is_ascii_digit()));
        Some(ending)
    } else {
        let agrees = loser.is_some_and(|loser| words.word(Meaning::Won(!loser)));
        (agrees || words.word(Meaning::Manner) || words.word(Meaning::Filler)).then_some(ending)
    }
}

/// Reads on after a clause as far as the words are known and their brackets are closed.
fn with_manner(mut words: Cursor<'_>, mut ending: Ending) -> (&str, Ending) {
    let (mut whole, mut is_open) = ((words.rest, ending), false);
    for _ in 0..MOST_WORDS {
        words.sign(&[',', '-', '–', '—', ':']);
        is_open = is_open || words.sign(&['(']);
        let Some(amended) = manner(&mut words, ending) else { break };
        ending = amended;
        is_open = is_open && !words.sign(&[')']);
        if !is_open {
            whole = (words.rest, ending);
        }
    }
    whole
}

fn statement(mut words: Cursor<'_>, is_labelled: bool) -> Option<(&str, Ending)> {
    if words.next.is_empty() {
        return score(words.rest.trim_start_matches(is_blank)).ok();
    }
    let has_article = words.fillers();
    match clause(words) {
        Some((words, ending)) => Some(with_manner(words, ending)),
        None if has_article && !is_labelled => None,
        None => words.side().map(|side| (words.rest, Ending::win(side))),
    }
}

/// The result that `input` starts with, and the text after it and any full stop.
pub(crate) fn result(input: &str) -> Option<(&str, Ending)> {
    let mut words = Cursor::at(input);
    let (rest, ending) = statement(words, false).or_else(|| {
        let labels = [Meaning::Tag(super::tag::RESULT), Meaning::Winner, Meaning::Outcome];
        labels.into_iter().find(|&label| words.word(label))?;
        // The label or the result may be in bold.
        let value = words.rest.trim_start_matches(|c| is_blank(c) || ":=*".contains(c));
        if value.starts_with(char::is_alphanumeric) {
            words = Cursor::at(value);
        } else {
            words.sign(&[':', '=']);
        }
        statement(words, true)
    })?;
    let exclaimed = rest.trim_start_matches(is_blank).strip_prefix('!');
    Some((exclaimed.unwrap_or(rest).trim_start_matches(['.', '!']), ending))
}
