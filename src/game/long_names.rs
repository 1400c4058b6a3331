//! The longer names that people give the built-in variants, such as `Copenhagen Hnefatafl`.

use crate::tafl::Variant;
use crate::text::fold;

/// These say nothing of which variant is meant.
const GENERAL: [&str; 6] = ["hnefatafl", "tafl", "rules", "regles", "de", "du"];

/// The words of a name that tell it from others, and the width of any board that it names, as in `11x11`.
fn telling_words(name: &str) -> (Vec<String>, Option<u8>) {
    let (mut words, mut width) = (Vec::new(), None);
    for word in fold(name).replace('×', "x").split(|c: char| !c.is_alphanumeric()) {
        match word.split_once('x').and_then(|(one, other)| one.parse().ok().filter(|_| one == other)) {
            Some(size) => width = Some(size),
            None if word.is_empty() || GENERAL.contains(&word) => {}
            None => words.push(word.to_owned()),
        }
    }
    (words, width)
}

/// The first variant whose own name, or name in the archive, has the same telling words and fits the board.
pub(super) fn find(name: &str) -> Option<&'static Variant> {
    let (wanted, width) = telling_words(name);
    let fits = |variant: &&Variant| {
        let title = variant.archive_type().map_or("", |(_, title)| title);
        // `Historical Hnefatafl 9x9 (Saami Tablut)` is known by its brackets too.
        let bracketed = title.split_once('(').map_or("", |(_, bracketed)| bracketed);
        [variant.name(), title, bracketed].iter().any(|known| telling_words(known).0 == wanted)
            && width.is_none_or(|width| variant.rules().start().size() == width)
    };
    Variant::all().iter().find(fits).filter(|_| !wanted.is_empty())
}
