//! The words that one sheet gives a meaning of its own: its players' names, its letters for the sides, its legend.

use crate::Side;
use crate::record::{Record, Tag, side_named, tag};
use crate::text::fold;
use crate::words::meaning::*;
use crate::words::{self, Term, meaning_of};

const MOST_WORDS: usize = 200;
/// The table of words has no single letters as titles, since most are initials.
const MONSIEUR: &str = "m";

#[derive(Clone, Default)]
pub(crate) struct Glossary {
    words: Vec<(String, Meanings)>,
    /// The words of the players' names that also name a side or the king, as in `Jo White`.
    surnames: Vec<(String, Side)>,
    knows_both_players: bool,
    /// The pronouns that stand for Black, and those for White.
    pub(super) pronouns: [Meanings; 2],
}

pub(super) fn words_of(name: &str) -> impl Iterator<Item = String> {
    words::terms(name)
        .filter(|term| !term.is(PUNCTUATION | NUMBER | SIDE | SYMBOL))
        .map(|term| fold(term.text).into_owned())
}

pub(super) fn is_same_person(one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    let (mut one, mut other): (Vec<_>, Vec<_>) = (words_of(one).collect(), words_of(other).collect());
    if one.len() > other.len() {
        std::mem::swap(&mut one, &mut other);
    }
    one.iter().all(|word| other.iter().any(|own| own.starts_with(word)))
}

impl Glossary {
    /// Each word of a name stands for its side, unless the other player's has it too.
    fn of_players(players: [Option<&str>; 2]) -> Glossary {
        let words = players.map(|name| words_of(name.unwrap_or_default()).take(5).collect::<Vec<_>>());
        let mut glossary = Glossary { knows_both_players: players.iter().all(Option::is_some), ..Glossary::default() };
        for side in Side::BOTH {
            let surnames = words::terms(players[side as usize].unwrap_or_default()).filter(|term| term.is(SIDE | KING));
            glossary.surnames.extend(surnames.take(2).map(|term| (fold(term.text).into_owned(), side)));
            let is_small = |word: &str| {
                let meanings = words::meanings(word);
                let is_word = meanings & !(KIN | UNKNOWN) != 0 && meanings & (NAMELIKE | VICTORY) != NAMELIKE;
                words[side as usize].len() > 1 && (word.len() < 2 || is_word)
            };
            for word in
                words[side as usize].iter().filter(|word| !words[!side as usize].contains(word) && !is_small(word))
            {
                glossary.add(word, meaning_of(side) | NAME);
            }
        }
        glossary
    }

    /// The players' names come before any other meaning of their words.
    pub(super) fn add_players(&mut self, players: [Option<&str>; 2]) {
        let Glossary { words, surnames, knows_both_players, .. } = Glossary::of_players(players);
        self.words.splice(0..0, words);
        (self.surnames, self.knows_both_players) = (surnames, knows_both_players);
    }

    pub(super) fn has_surnames(&self) -> bool {
        !self.surnames.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.words.len() >= MOST_WORDS
    }

    pub fn of_record(record: &Record) -> Glossary {
        Glossary::of_players(record.players().each_ref().map(Option::as_deref))
    }

    /// The same where `I` is the player of a side.
    pub fn written_by(mut self, side: Option<Side>) -> Glossary {
        if let Some(side) = side {
            self.pronouns[side as usize] = ME;
        }
        self
    }

    /// The terms of a tag's value or of a cell.
    pub fn terms<'a>(&self, value: &'a str) -> Vec<Term<'a>> {
        let mut terms: Vec<Term> = words::terms(value).take(100).collect();
        self.explain_all(&mut terms);
        terms
    }

    pub(super) fn explain_all(&self, terms: &mut [Term]) {
        for at in 0..terms.len() {
            let (before, rest) = terms.split_at_mut(at);
            self.explain(before, &mut rest[0]);
        }
    }

    /// Where a tag says who began by a player's name, puts the side in its place.
    pub fn name_first_side(record: &mut Record) {
        let is_by_name =
            |tag: &Tag| words::tag_named(&tag.name) == Some(tag::FIRST) && side_named(&tag.value).is_none();
        if let Some(index) = record.tags.iter().position(is_by_name)
            && let Some(side) = Glossary::of_record(record).side_of(&record.tags[index].value)
        {
            record.tags[index] = Tag::new(tag::FIRST, side.word(), record.tags[index].span);
        }
    }

    pub(super) fn add(&mut self, word: &str, meanings: Meanings) {
        self.words.insert(0, (fold(word).into_owned(), meanings));
    }

    pub fn side_of(&self, name: &str) -> Option<Side> {
        self.terms(name).iter().find_map(Term::side)
    }

    /// Whether a word for one side is also in the name of the other side's player, as `White` is where Jo White has Black.
    pub fn is_opponents_surname(&self, word: &str) -> bool {
        self.surnames.iter().any(|(surname, side)| *surname == fold(word) && side_named(word) == Some(!*side))
    }

    /// What a word for a side means where it is a surname: after a title, an initial, or the rest of a player's name.
    fn as_surname(&self, before: &[Term], word: &Term) -> Option<Meanings> {
        let (previous, folded) =
            (before.last().filter(|term| term.is_capitalised() || term.is(STOP))?, fold(word.text));
        let initial = match before {
            [.., letter, stop] if letter.is(LETTER) && stop.text == "." => Some(letter.text.to_lowercase()),
            _ => None,
        };
        let is_initial_of = |side, initial: &String| {
            let mut names = self.words.iter().filter(|(_, meanings)| meanings & meaning_of(side) != 0);
            initial == MONSIEUR || names.any(|(name, _)| name.starts_with(initial))
        };
        let is_bearer = |side| {
            previous.is(TITLE)
                || previous.is(NAME) && previous.side() == Some(side)
                || initial.as_ref().is_some_and(|initial| is_initial_of(side, initial))
        };
        let mut bearers = self.surnames.iter().filter(|(surname, side)| *surname == folded && is_bearer(*side));
        match (bearers.next(), bearers.next()) {
            (Some(&(_, side)), None) => Some(meaning_of(side) | NAME),
            (bearer, _) => (bearer.is_some() || previous.is(TITLE)).then_some(UNKNOWN),
        }
    }

    /// `before` are the terms before it on its line.
    pub(super) fn explain(&self, before: &[Term], term: &mut Term) {
        if term.is(SIDE | KING)
            && term.is_capitalised()
            && let Some(meanings) = self.as_surname(before, term)
        {
            term.meanings = meanings;
            return;
        }
        if let Some(side) = Side::BOTH.into_iter().find(|&side| term.is(self.pronouns[side as usize])) {
            term.meanings |= meaning_of(side) | NAME;
        }
        if self.words.is_empty() || term.is(MOVE | COMMENT | TAG) || term.text.len() > 64 {
            return;
        }
        let folded = fold(term.text);
        let is_end_of_double_name = |name: &str| {
            let halves = name.split_once('-').zip(before.last());
            halves.is_some_and(|((first, second), previous)| second == folded && first == fold(previous.text))
        };
        let double_name = self.words.iter().find(|entry| is_end_of_double_name(&entry.0));
        let Some(&(_, meanings)) = double_name.or_else(|| self.words.iter().find(|entry| entry.0 == folded)) else {
            let is_nickname = |(name, _): &(String, _)| {
                let is_slip = || name.len() > 3 && strsim::osa_distance(name, &folded) == 1;
                name.starts_with(&*folded) || name.len() > 2 && folded.starts_with(name) || is_slip()
            };
            if self.knows_both_players
                && term.is(UNKNOWN)
                && term.is_capitalised()
                && !self.words.iter().any(is_nickname)
            {
                term.meanings |= STRANGER;
            }
            return;
        };
        // A name that is also an ordinary word, such as Victoire or the letter A, counts only with its capital.
        // Even so, `GAGNE` and `A GAGNÉ` are verbs.
        let is_verb = term.is(WINS) && (!term.is(NAMELIKE) || before.last().is_some_and(|last| last.is(HAS)));
        let is_spelt_as_name = term.is_capitalised() && term.text.len() > 1 && !is_verb;
        if term.is(UNKNOWN | LETTER | MARK | NO_RESULT | SYMBOL | PAUSE) || is_spelt_as_name {
            term.meanings = meanings | term.meanings & (LETTER | NAMELIKE | KIN);
        }
    }
}

/// The sides' letters, if the text has both of a pair as words.
pub(super) fn letters(text: &str) -> Glossary {
    let start = &text[..text.floor_char_boundary(4096)];
    // Most sheets have no capital by itself. A fold has no early exit, which lets the compiler test many bytes at once.
    let pairs = start.bytes().zip(start.as_bytes().get(1..).unwrap_or_default());
    if !pairs.fold(false, |has, (byte, next)| has | (byte.is_ascii_uppercase() & !next.is_ascii_alphanumeric())) {
        return Glossary::default();
    }
    let has = |letter: &str| {
        memchr::memmem::find_iter(start.as_bytes(), letter).any(|at| {
            let (before, after) = (&start[..at], &start[at + 1..]);
            let is_initial = after.strip_prefix(". ").is_some_and(|name| name.starts_with(char::is_uppercase));
            !is_initial
                && !before.ends_with(|c: char| c.is_alphabetic() || c == '.')
                && !after.starts_with(|c: char| c.is_alphanumeric() || "'’°".contains(c))
        })
    };
    let pair = words::letter_pairs().iter().find(|(black, white)| has(black) && has(white));
    let words =
        pair.map_or(Vec::new(), |(black, white)| vec![(black.to_lowercase(), BLACK), (white.to_lowercase(), WHITE)]);
    Glossary { words, ..Glossary::default() }
}
