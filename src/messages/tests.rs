use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentArgs;

use super::catalogue::Catalogue;
use super::language::LANGUAGES;
use super::{Decimal, List, Message, Topic, message};
use crate::{Code, Side};

fn source_under(folder: &Path) -> String {
    let text_of = |path: &Path| match path.extension() {
        _ if path.is_dir() => source_under(path),
        Some(ending) if ending == "rs" && !path.ends_with("tests.rs") => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| text_of(&entry.unwrap().path())).collect()
}

/// The names that follow each `opening` in `text`.
fn names_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening)
        .skip(1)
        .filter_map(|rest| rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').next())
}

/// The text of each message. Those with hyphens in their ids have no English twin in the catalogue.
fn texts(catalogue: &str) -> BTreeMap<&str, String> {
    let (mut texts, mut latest) = (BTreeMap::<&str, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if let Some((id, _)) = line.split_once(" =").filter(|_| line.starts_with(char::is_lowercase)) {
            assert!(!texts.contains_key(id), "{id} has two texts");
            latest = id;
        }
        *texts.entry(latest).or_default() += line;
    }
    texts.remove("");
    texts
}

/// With those of the messages that it refers to.
fn arguments<'a>(id: &str, texts: &'a BTreeMap<&str, String>) -> BTreeSet<&'a str> {
    let references = names_after(&texts[id], "{ ").filter(|name| texts.contains_key(name));
    references.flat_map(|other| arguments(other, texts)).chain(names_after(&texts[id], "$")).collect()
}

#[test]
fn every_message_has_a_text_and_every_text_is_used() {
    let english = LANGUAGES[0].text;
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let of_mechanism = ["list", "list_and", "list_or", "list_commas", "number_group_separator", "number_decimal_mark"];
    let named = names_after(&source, "message!(").chain(names_after(english, "{ ")).chain(of_mechanism);
    let used: BTreeSet<&str> = named.filter(|name| name.starts_with(char::is_lowercase)).collect();
    let known: BTreeSet<&str> = texts(english).into_keys().collect();
    assert_eq!(Vec::from_iter(used.difference(&known)), [&""; 0], "these have no text");
    assert_eq!(Vec::from_iter(known.difference(&used)), [&""; 0], "nothing uses these");
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english = texts(LANGUAGES[0].text);
    for language in &LANGUAGES[1..] {
        let other = texts(language.text);
        assert_eq!(Vec::from_iter(other.keys().filter(|id| !id.contains('-'))), Vec::from_iter(english.keys()));
        for id in english.keys() {
            assert_eq!(arguments(id, &other), arguments(id, &english), "{id} in {}", language.tag);
        }
        for code in Code::ALL {
            assert!(
                language.catalogue().try_format(&format!("rule-of-{code}"), &FluentArgs::new()).is_some(),
                "{code}"
            );
        }
    }
}

#[test]
fn every_message_can_be_the_first_that_is_displayed() {
    for language in &LANGUAGES {
        let texts = texts(language.text);
        for id in texts.keys() {
            let arguments: FluentArgs = arguments(id, &texts).into_iter().map(|name| (name, 2)).collect();
            let text = Catalogue::new(language.tag, language.text).try_format(id, &arguments);
            assert!(text.is_some_and(|text| !text.is_empty()), "{id} in {}", language.tag);
        }
    }
}

#[test]
fn french_has_its_own_plurals_numbers_and_name_for_white() {
    let french = |message: Message| message.text(LANGUAGES[1].catalogue());
    let games = [0, 1, 2, 1752].map(|games| french(message!(games, games)));
    assert_eq!(games, ["0 partie", "1 partie", "2 parties", "1\u{a0}752 parties"]);
    assert_eq!(french(message!(report_percent, percent = Decimal(12.5, 1))), "12,5\u{a0}%");
    let wins = || french(message!(side_wins, side = Side::White));
    let in_hept = {
        let _topic = Topic::new("hept");
        wins()
    };
    assert_eq!([in_hept, wins()], ["les clairs gagnent", "les blancs gagnent"]);
}

#[test]
fn a_count_has_its_plural_and_its_groups_of_digits() {
    let games = [0, 1, 1752, u64::MAX].map(|games| message!(games, games).to_string());
    assert_eq!(games, ["0 games", "1 game", "1,752 games", "18,446,744,073,709,551,615 games"]);
}

#[test]
fn lists_and_decimals_are_spelled_by_the_catalogue() {
    let lists = [List::and(["a"]), List::and(["a", "b", "c"]), List::or([1, 2]), List::commas(["a", "b"])];
    assert_eq!(lists.map(|list| list.to_string()), ["a", "a, b and c", "1 or 2", "a, b"]);
    assert_eq!(Decimal(0.25, 3).to_string(), "0.250");
}
