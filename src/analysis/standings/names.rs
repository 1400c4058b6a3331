//! Who is who: which spellings are one player, and which only look as if they might be.

use std::collections::HashMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::text::{fold, is_blank};

/// Near misses are looked for among this many names, since each is held against every other.
const MOST_COMPARED: usize = 2000;
/// Shorter names are a letter apart by chance.
const SHORTEST_WITH_SLIP: usize = 4;
/// A name is known by this many characters.
const LONGEST_KEY: usize = 256;
/// The memory that a spelling takes beside its text, and how often that text is held at most.
const BYTES_A_SPELLING: usize = 220;
const COPIES_OF_A_NAME: usize = 4;

/// Equal for names that differ only in case, spacing or Unicode form. Accents do tell players apart.
pub(crate) fn key(name: &str) -> String {
    let letters = name.nfkc().filter(|&c| !is_blank(c)).take(LONGEST_KEY);
    // Through upper case, so that `ß` meets `SS`.
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// Gives each player a number, from 0, by any spelling of the name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    by_key: HashMap<Box<str>, usize>,
    /// The player, and the spelling's place among that player's.
    by_spelling: HashMap<Arc<str>, (usize, usize)>,
    /// For each player, the spellings in the order met, with how often each was used.
    spellings: Vec<Vec<(Arc<str>, u64)>>,
    bytes: usize,
}

impl Roster {
    pub fn enter(&mut self, name: &str) -> usize {
        let (player, spelling) = match self.by_spelling.get(name) {
            Some(&known) => known,
            None => self.add_spelling(name),
        };
        self.spellings[player][spelling].1 += 1;
        player
    }

    fn add_spelling(&mut self, name: &str) -> (usize, usize) {
        let key = key(name);
        self.bytes += BYTES_A_SPELLING + key.len() + COPIES_OF_A_NAME * name.len();
        let player = *self.by_key.entry(key.into()).or_insert(self.spellings.len());
        if player == self.spellings.len() {
            self.spellings.push(Vec::with_capacity(1));
        }
        let place = (player, self.spellings[player].len());
        let name: Arc<str> = name.into();
        self.spellings[player].push((name.clone(), 0));
        self.by_spelling.insert(name, place);
        place
    }

    /// About how much memory the names take, here and in a report.
    #[cfg(feature = "cli")]
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    /// The commonest spelling, or the first of those that are.
    pub fn name(&self, player: usize) -> &str {
        let commonest = self.spellings[player].iter().min_by_key(|(_, uses)| std::cmp::Reverse(*uses));
        commonest.map_or("", |(name, _)| name)
    }

    pub(super) fn other_spellings(&self, player: usize) -> Vec<String> {
        let name = self.name(player);
        let all = self.spellings[player].iter().map(|(spelling, _)| &**spelling);
        all.filter(|spelling| *spelling != name).map(String::from).collect()
    }
}

/// A name without case, accents or punctuation.
struct Outline {
    letters: Vec<char>,
    sorted_words: Vec<String>,
    /// Numbers and single letters, which tell `Team A` from `Team B` on purpose.
    labels: String,
    /// The text before any bracket.
    stem: String,
}

impl Outline {
    fn of(name: &str) -> Outline {
        let folded = fold(name);
        let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<String> = words.map(String::from).collect();
        let letters: Vec<char> = words.concat().chars().collect();
        let mut labels: String = letters.iter().filter(|c| c.is_numeric()).collect();
        let is_letter = |word: &&String| word.chars().count() == 1 && !word.starts_with(char::is_numeric);
        labels.extend(words.iter().filter(is_letter).map(String::as_str));
        words.sort();
        let stem = folded.split('(').next().unwrap_or_default().trim();
        Outline { letters, sorted_words: words, labels, stem: stem.into() }
    }

    fn is_near(&self, other: &Outline) -> bool {
        if self.letters == other.letters || self.sorted_words == other.sorted_words {
            return !self.letters.is_empty();
        } else if self.stem == other.stem {
            return !self.stem.is_empty();
        }
        // `Ann` may be `Ann Lee`.
        let is_part = |part: &Outline, whole: &Outline| {
            matches!(&part.sorted_words[..], [word] if whole.sorted_words.contains(word)) && part.labels == whole.labels
        };
        if is_part(self, other) || is_part(other, self) {
            return true;
        }
        let is_long = self.letters.len().max(other.letters.len()) >= SHORTEST_WITH_SLIP;
        is_long && self.labels == other.labels && is_one_slip(&self.letters, &other.letters)
    }
}

/// Whether one letter is wrong, lost or added, or two are exchanged.
fn is_one_slip(one: &[char], other: &[char]) -> bool {
    let shared = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    match (&one[shared..], &other[shared..]) {
        ([a, b, rest @ ..], [c, d, other_rest @ ..]) if (a, b) == (d, c) && rest == other_rest => true,
        ([_, rest @ ..], [_, other_rest @ ..]) if rest == other_rest => true,
        ([_, rest @ ..], whole) | (whole, [_, rest @ ..]) if rest == whole => true,
        _ => false,
    }
}

/// Whether two names may be one player's.
#[cfg(feature = "cli")]
pub(crate) fn are_near(one: &str, other: &str) -> bool {
    Outline::of(one).is_near(&Outline::of(other))
}

/// Pairs of names that may be one player. Each name is given with the first that it is near, of those it never met.
pub(super) fn near_misses(names: &[&str], have_met: impl Fn(usize, usize) -> bool) -> Vec<[usize; 2]> {
    let outlines: Vec<Outline> = names.iter().take(MOST_COMPARED).map(|name| Outline::of(name)).collect();
    let mut pairs = Vec::new();
    for (later, outline) in outlines.iter().enumerate() {
        let is_double = |&earlier: &usize| outline.is_near(&outlines[earlier]) && !have_met(earlier, later);
        if let Some(earlier) = (0..later).find(is_double) {
            pairs.push([earlier, later]);
        }
    }
    pairs
}
