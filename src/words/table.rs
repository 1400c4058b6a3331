//! Looks words and phrases up.

use std::sync::LazyLock;

use arrayvec::ArrayString;
use rustc_hash::FxHashMap;

use super::meaning::{self, BLACK, FIRST_NAME, LABEL, Meanings, NAMELIKE, Nuance, SIDE, VARIANT, WHITE};
use crate::Side;
use crate::text::{fold, is_blank, word_length};

/// In bytes. Longer text is no word of the table.
const LONGEST: usize = 64;

#[derive(Clone, Copy, Default)]
struct Sense {
    meanings: Meanings,
    nuance: Option<Nuance>,
    /// The English name of the tag or the variant that it names.
    names: &'static str,
    /// As a person's name, it has an accent.
    is_accented_name: bool,
    /// A longer phrase starts so.
    goes_on: bool,
}

/// Each row's meaning, with each of its words and phrases.
fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("words.tsv").lines().filter(|row| !row.starts_with('#'));
    let cut = rows.filter_map(|row| Some((row.split_once('\t')?.0, row.rsplit_once('\t')?.1)));
    cut.flat_map(|(key, phrases)| phrases.split(", ").map(move |phrase| (key, phrase)))
}

fn by_name<T: Copy>(known: &[(&str, T)], name: &str) -> T {
    known.iter().find(|known| known.0 == name).expect("a known meaning in words.tsv").1
}

/// By the folded words of a phrase, with one space between them.
static TABLE: LazyLock<FxHashMap<String, Sense>> = LazyLock::new(|| {
    let mut table = FxHashMap::<String, Sense>::with_capacity_and_hasher(2000, Default::default());
    for (key, phrase) in rows().filter(|(key, _)| !key.ends_with("letters")) {
        let is_sign = !phrase.starts_with(char::is_alphanumeric);
        let is_accented_name = key == "NAMELIKE" && !phrase.is_ascii();
        let phrase = if is_sign { phrase.into() } else { fold(phrase).replace(['\'', '-'], " ") };
        for (end, _) in phrase.match_indices(' ') {
            table.entry(phrase[..end].to_owned()).or_default().goes_on = true;
        }
        let entry = table.entry(phrase).or_default();
        entry.is_accented_name |= is_accented_name;
        for part in key.split(' ') {
            match part.split_once(':') {
                Some(("nuance", name)) => entry.nuance = Some(by_name(meaning::NUANCES, name)),
                Some((kind, name)) => {
                    entry.names = name;
                    entry.meanings |= if kind == "tag" { LABEL } else { VARIANT };
                }
                None => entry.meanings |= by_name(meaning::BY_NAME, part),
            }
        }
    }
    table
});

/// The letters by which a sheet may name Black and White.
pub(crate) fn letter_pairs() -> &'static [(&'static str, &'static str)] {
    static PAIRS: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| rows().filter(|row| row.0 == "letters").filter_map(|row| row.1.split_once(' ')).collect());
    &PAIRS
}

/// The sets of letters for a loss, a draw and a win.
pub(crate) fn result_letters() -> impl Iterator<Item = [&'static str; 3]> {
    rows().filter(|row| row.0 == "result letters").filter_map(|row| Vec::from_iter(row.1.split(' ')).try_into().ok())
}

fn first_word(text: &str) -> Option<(&str, &str)> {
    let length = word_length(text);
    (1..=LONGEST).contains(&length).then(|| text.split_at(length))
}

/// Every word of a sheet is looked up, so its key is made without allocating.
type Phrase = ArrayString<LONGEST>;

fn with_word<'a>(phrase: &'a mut Phrase, word: &str) -> Option<&'a str> {
    if !phrase.is_empty() {
        phrase.try_push(' ').ok()?;
    }
    phrase.try_push_str(&if word.is_ascii() { word.into() } else { fold(word) }).ok()?;
    phrase.make_ascii_lowercase();
    Some(phrase)
}

/// The longest known phrase that `text` starts with, and the text after it.
fn longest_phrase(text: &str) -> Option<(Sense, &str)> {
    let (mut phrase, mut next, mut longest) = (Phrase::new(), Some(text), None);
    while let Some((word, rest)) = next.and_then(first_word)
        && let Some(&entry) = with_word(&mut phrase, word).and_then(|phrase| TABLE.get(phrase))
    {
        if entry.meanings != 0 {
            longest = Some((entry, rest));
        }
        next = rest.strip_prefix(|c| entry.goes_on && (is_blank(c) && c != '\t' || "'’-_/".contains(c)));
    }
    longest
}

pub(super) fn leading(text: &str) -> Option<(Meanings, &str)> {
    let (entry, rest) = longest_phrase(text)?;
    let lacks_accent = entry.is_accented_name && text[..text.len() - rest.len()].is_ascii();
    Some((if lacks_accent { entry.meanings & !NAMELIKE } else { entry.meanings }, rest))
}

/// The meanings of a sign, or of an abbreviation with stops such as `e.g.`.
pub(super) fn of_sign(sign: &str) -> Option<Meanings> {
    TABLE.get(sign).map(|entry| entry.meanings)
}

fn whole(text: &str) -> Sense {
    longest_phrase(text.trim_matches(is_blank)).filter(|(_, rest)| rest.is_empty()).unwrap_or_default().0
}

/// The meanings of `text` as a whole.
pub(crate) fn meanings(text: &str) -> Meanings {
    whole(text).meanings
}

pub(super) fn nuance(text: &str) -> Option<Nuance> {
    whole(text).nuance
}

fn words_of(wanted: Meanings) -> impl Iterator<Item = &'static str> {
    TABLE.iter().filter(move |(_, entry)| entry.meanings & wanted != 0).map(|(phrase, _)| &**phrase)
}

/// Whether a heading or a key has a word of this meaning, even inside another, as `GameResult` does.
pub(crate) fn mentions(heading: &str, wanted: Meanings) -> bool {
    heading.len() <= LONGEST && {
        let heading = fold(heading).replace(['-', '_'], " ");
        words_of(wanted).any(|word| word.len() > 3 && heading.contains(word))
    }
}

/// `Nom et prénom` asks for the whole name.
pub(crate) fn asks_for_first_name(label: &str) -> bool {
    mentions(label, FIRST_NAME)
        && !fold(label).replace("prenom", "").contains("nom")
        && !fold(label).contains("surname")
}

/// Whether an unknown word is one of the `wanted` with a slip in it, or with a space lost beside it.
pub(crate) fn resembles(word: &str, wanted: Meanings) -> bool {
    if !(3..=LONGEST / 2).contains(&word.len()) {
        return false;
    }
    let mut splits = word.char_indices().skip(3).map(|(at, _)| word.split_at(at));
    let is_glued = splits.any(|(start, rest)| {
        let (first, second) = (meanings(start), meanings(rest));
        let rest_stands_out = rest.starts_with(|c: char| !c.is_lowercase()) || rest.ends_with(char::is_numeric);
        first & wanted != 0 && (rest_stands_out || second != 0 && rest.len() > 3)
            || first & SIDE != 0 && second & wanted != 0
    });
    let word = fold(word);
    let is_near = |known: &str| {
        let shares_an_end = known.bytes().next() == word.bytes().next() || known.bytes().last() == word.bytes().last();
        let may_be = known.len() > 3 && known.len().abs_diff(word.len()) <= 1 && shares_an_end;
        may_be && strsim::osa_distance(known, &word) <= 1
    };
    is_glued || words_of(wanted).any(is_near)
}

/// The side that a word such as `Black` or `défenseurs` names.
pub(crate) fn side_named(word: &str) -> Option<Side> {
    match meanings(word) & SIDE {
        BLACK => Some(Side::Black),
        WHITE => Some(Side::White),
        _ => None,
    }
}

/// The English name of the tag that a label, a heading or a key such as `Noirs` or `Résultat` stands for.
pub(crate) fn tag_named(label: &str) -> Option<&'static str> {
    match whole(label) {
        entry if entry.meanings & BLACK != 0 => Some("Black"),
        entry if entry.meanings & WHITE != 0 => Some("White"),
        entry => Some(entry.names).filter(|_| entry.meanings & LABEL != 0),
    }
}

/// The variant that a word of a title names.
pub(crate) fn variant_named(word: &str) -> Option<&'static str> {
    Some(whole(word)).filter(|entry| entry.meanings & VARIANT != 0).map(|entry| entry.names)
}

#[cfg(test)]
mod tests {
    use super::meaning::{ARTICLE, RESULT, VICTORY, WINS};
    use super::*;

    #[test]
    fn case_accents_and_zero_width_characters_do_not_count() {
        for word in ["Suédois", "SUEDOIS", "sue\u{301}dois", "sué\u{200b}dois", " clairs "] {
            assert_eq!(side_named(word), Some(Side::White), "{word}");
        }
        assert_eq!([side_named("blacker"), side_named("black wins")], [None, None]);
    }

    #[test]
    fn the_longest_phrase_is_taken() {
        assert_eq!(leading("l’emporte !"), Some((WINS, " !")));
        assert_eq!(leading("l’oiseau"), Some((ARTICLE, "’oiseau")));
    }

    #[test]
    fn tags_and_headings_are_found_by_any_of_their_names() {
        let names = ["Noirs", "white_player", "RÉSULTAT", "Annotator"].map(tag_named);
        assert_eq!(names, [Some("Black"), Some("White"), Some("Result"), None]);
        assert!(mentions("GameResult", RESULT) && mentions("who_won", VICTORY) && !mentions("Loser", VICTORY));
    }
}
