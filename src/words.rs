//! The words that people write in records, in English and French. They are the rows of `words.tsv`.

use std::sync::LazyLock;

use fnv::FnvHashMap;

use crate::Side;
use crate::text::{fold, is_blank, is_word_char};

/// In bytes. Longer text is no word of the table.
const LONGEST: usize = 64;

/// What happens to the side that a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Wins,
    Escapes,
    Loses,
    Resigns,
    TimesOut,
}

/// One meaning of a word. `words.tsv` shows each by its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Side(Side),
    Verb(Fate),
    Noun(Fate),
    Beats,
    Won(Side),
    Draw,
    Ongoing,
    Filler,
    Link,
    Against,
    Versus,
    OnTime,
    Manner,
    Hint,
    Terse,
    To,
    Pass,
    /// With the tag's English name.
    Tag(&'static str),
    Winner,
    Outcome,
    /// The heading of a column that names a side for some other reason than its win.
    NoWinner,
    Moves,
    Turn,
    Number,
    OneMove,
    Captures,
    Total,
}

impl Meaning {
    /// `Result` or `Vainqueur`, before a game's result.
    pub fn is_result_label(&self) -> bool {
        matches!(self, Meaning::Tag("Result") | Meaning::Winner)
    }
}

const KEYS: [(&str, Meaning); 34] = [
    ("black", Meaning::Side(Side::Black)),
    ("white", Meaning::Side(Side::White)),
    ("wins", Meaning::Verb(Fate::Wins)),
    ("escapes", Meaning::Verb(Fate::Escapes)),
    ("loses", Meaning::Verb(Fate::Loses)),
    ("resigns", Meaning::Verb(Fate::Resigns)),
    ("times-out", Meaning::Verb(Fate::TimesOut)),
    ("victory", Meaning::Noun(Fate::Wins)),
    ("defeat", Meaning::Noun(Fate::Loses)),
    ("resignation", Meaning::Noun(Fate::Resigns)),
    ("beats", Meaning::Beats),
    ("black-won", Meaning::Won(Side::Black)),
    ("white-won", Meaning::Won(Side::White)),
    ("draw", Meaning::Draw),
    ("ongoing", Meaning::Ongoing),
    ("filler", Meaning::Filler),
    ("link", Meaning::Link),
    ("against", Meaning::Against),
    ("versus", Meaning::Versus),
    ("on-time", Meaning::OnTime),
    ("manner", Meaning::Manner),
    ("hint", Meaning::Hint),
    ("terse", Meaning::Terse),
    ("to", Meaning::To),
    ("pass", Meaning::Pass),
    ("winner", Meaning::Winner),
    ("outcome", Meaning::Outcome),
    ("no-winner", Meaning::NoWinner),
    ("moves", Meaning::Moves),
    ("turn", Meaning::Turn),
    ("number", Meaning::Number),
    ("one-move", Meaning::OneMove),
    ("captures", Meaning::Captures),
    ("total", Meaning::Total),
];

#[derive(Default)]
struct Entry {
    meanings: Vec<Meaning>,
    /// A longer phrase starts so.
    goes_on: bool,
}

/// By the folded words of a phrase, with one space between them.
static TABLE: LazyLock<FnvHashMap<String, Entry>> = LazyLock::new(|| {
    let mut table = FnvHashMap::<String, Entry>::with_capacity_and_hasher(400, Default::default());
    for row in include_str!("words.tsv").lines().filter(|row| !row.starts_with('#')) {
        let (meaning, phrases) = read_row(row).expect("a well-formed row in words.tsv");
        for phrase in phrases.split(", ") {
            let phrase = fold(phrase).replace('\'', " ");
            for (end, _) in phrase.match_indices(' ') {
                table.entry(phrase[..end].to_owned()).or_default().goes_on = true;
            }
            table.entry(phrase).or_default().meanings.push(meaning);
        }
    }
    table
});

fn read_row(row: &'static str) -> Option<(Meaning, &'static str)> {
    let (key, rest) = row.split_once('\t')?;
    let (_language, phrases) = rest.split_once('\t')?;
    match key.strip_prefix("tag:") {
        Some(name) => Some((Meaning::Tag(name), phrases)),
        None => Some((KEYS.iter().find(|known| known.0 == key)?.1, phrases)),
    }
}

/// The word that `text` starts with, and the rest.
fn first_word(text: &str) -> Option<(&str, &str)> {
    let length = text.find(|c| !is_word_char(c)).unwrap_or(text.len());
    (1..=LONGEST).contains(&length).then(|| text.split_at(length))
}

/// The meanings of the longest known phrase that `text` starts with, and the text after it.
pub(crate) fn leading(text: &str) -> Option<(&'static [Meaning], &str)> {
    let (word, mut rest) = first_word(text)?;
    let mut phrase = fold(word);
    let mut longest = None;
    while let Some(entry) = TABLE.get(&*phrase) {
        if !entry.meanings.is_empty() {
            longest = Some((&entry.meanings[..], rest));
        }
        let next = first_word(rest.trim_start_matches(|c| is_blank(c) || "'’-_".contains(c)));
        let (true, Some((word, after))) = (entry.goes_on, next) else { break };
        phrase = format!("{phrase} {}", fold(word)).into();
        rest = after;
    }
    longest
}

/// The meanings of `text` as a whole.
pub(crate) fn meanings(text: &str) -> &'static [Meaning] {
    match leading(text.trim_matches(is_blank)) {
        Some((meanings, "")) => meanings,
        _ => &[],
    }
}

/// The meanings of each word or phrase in `text`. An unknown word has none.
pub(crate) fn each(mut text: &str) -> impl Iterator<Item = &'static [Meaning]> {
    std::iter::from_fn(move || {
        let start = &text[text.find(char::is_alphanumeric)?..];
        let (meanings, rest) = leading(start).unwrap_or_else(|| (&[], start.trim_start_matches(is_word_char)));
        text = rest;
        Some(meanings)
    })
}

/// Every folded word and phrase that has a meaning which passes `test`, in no order.
pub(crate) fn all(test: impl Fn(Meaning) -> bool) -> impl Iterator<Item = &'static str> {
    TABLE.iter().filter(move |(_, entry)| entry.meanings.iter().copied().any(&test)).map(|(phrase, _)| &**phrase)
}

/// Whether a heading or a key has a word of this meaning, even inside another, as `GameResult` does.
pub(crate) fn mentions(heading: &str, meaning: Meaning) -> bool {
    heading.len() <= LONGEST && {
        let heading = fold(heading).replace(['-', '_'], " ");
        all(|other| other == meaning).any(|word| heading.contains(word))
    }
}

/// The side that a word such as `Black` or `défenseurs` names.
pub(crate) fn side_named(word: &str) -> Option<Side> {
    meanings(word.trim()).iter().find_map(|meaning| match meaning {
        Meaning::Side(side) => Some(*side),
        _ => None,
    })
}

/// The English name of the tag that a label, a heading or a key such as `Noirs` or `Résultat` stands for.
pub(crate) fn tag_named(label: &str) -> Option<&'static str> {
    meanings(label).iter().find_map(|meaning| match meaning {
        Meaning::Side(Side::Black) => Some("Black"),
        Meaning::Side(Side::White) => Some("White"),
        Meaning::Tag(name) => Some(*name),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_zero_width_characters_do_not_count() {
        for word in ["Suédois", "SUEDOIS", "sue\u{301}dois", "sué\u{200b}dois", " clairs "] {
            assert_eq!(side_named(word), Some(Side::White), "{word}");
        }
        assert_eq!([side_named("blacks"), side_named("black wins")], [None, None]);
    }

    #[test]
    fn the_longest_phrase_is_taken() {
        assert_eq!(leading("l’emporte !"), Some((&[Meaning::Verb(Fate::Wins)][..], " !")));
        assert_eq!(leading("l’autre"), Some((&[Meaning::Filler][..], "’autre")));
        assert_eq!(leading("ran out of luck"), None);
        assert_eq!(each("North, ran out of time").map(<[_]>::len).collect::<Vec<_>>(), [0, 1]);
    }

    #[test]
    fn tags_and_headings_are_found_by_any_of_their_names() {
        let names = ["Noirs", "white_player", "RÉSULTAT", "Annotator"].map(tag_named);
        assert_eq!(names, [Some("Black"), Some("White"), Some("Result"), None]);
        assert!(mentions("GameResult", Meaning::Tag("Result")) && mentions("who_won", Meaning::Winner));
        assert!(!mentions("Loser", Meaning::Winner));
    }
}
