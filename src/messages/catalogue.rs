//! The words of one language. A run needs few of them, so each message is parsed when it is first displayed.
//!
//! | Function | Gives |
//! |---|---|
//! | `NUMBER($n)` | The number with its digits in groups |
//! | `LOWER($text)`, `UPPER($text)` | The text with its first letter in that case |
//! | `GAME()` | `hept`, `hneftafl` or else `tafl`, for the game that is being told of |

use std::cell::Cell;
use std::sync::RwLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

type Bundle = FluentBundle<FluentResource>;

pub(super) struct Catalogue {
    /// The text of each message, by its id.
    entries: FxHashMap<&'static str, &'static str>,
    /// Those that have been parsed.
    bundle: RwLock<Bundle>,
}

thread_local! {
    static GAME: Cell<&str> = const { Cell::new("tafl") };
}

/// While it lives, the messages of this thread are about one game. Each rule sheet has French words of its own.
pub(crate) struct Topic {
    former: &'static str,
}

impl Topic {
    pub(super) fn current() -> &'static str {
        GAME.get()
    }

    #[must_use]
    pub fn new(game: &'static str) -> Topic {
        Topic { former: GAME.replace(game) }
    }
}

impl Drop for Topic {
    fn drop(&mut self) {
        GAME.set(self.former);
    }
}

/// `1,752`, if the `separator` is a comma.
fn grouped(digits: &str, separator: &str) -> String {
    if digits.trim_start_matches('-').len() <= 3 {
        return digits.into();
    }
    let (start, last_three) = digits.split_at(digits.len() - 3);
    [&grouped(start, separator), separator, last_three].concat()
}

fn with_first_letter(values: &[FluentValue], change: fn(&str) -> String) -> FluentValue<'static> {
    let [FluentValue::String(text)] = values else { return FluentValue::Error };
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    (change(first) + rest).into()
}

/// An entry begins with its id at the start of a line, and all its other lines are indented or close a brace.
fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let begins_entry = |&at: &usize| !text[at..].starts_with([' ', '}', '\r', '\n']);
    let starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1).filter(begins_entry);
    let entries = starts.scan(0, |start, next| Some(&text[std::mem::replace(start, next)..next]));
    entries.filter(|entry| !entry.starts_with('#')).filter_map(|entry| Some((entry.split_once(' ')?.0, entry)))
}

impl Catalogue {
    pub fn new(language: &str, text: &'static str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // Terminals show the marks that isolate an argument's direction of writing.
        bundle.set_use_isolating(false);
        let mut catalogue = Catalogue { entries: entries(text).collect(), bundle: RwLock::new(bundle) };
        let separator = catalogue.format("number_group_separator", &FluentArgs::new());
        let bundle = catalogue.bundle.get_mut().expect("no panic so far");
        let added = [
            bundle.add_function("NUMBER", move |values, _| match values {
                [FluentValue::Number(number)] => grouped(&number.as_string(), &separator).into(),
                [FluentValue::String(digits)] => grouped(digits, &separator).into(),
                _ => FluentValue::Error,
            }),
            bundle.add_function("LOWER", |values, _| with_first_letter(values, str::to_lowercase)),
            bundle.add_function("UPPER", |values, _| with_first_letter(values, str::to_uppercase)),
            bundle.add_function("GAME", |_, _| GAME.get().into()),
        ];
        assert!(added.iter().all(Result::is_ok), "no message has the name of a function");
        catalogue
    }

    /// Parses a message, and those that it refers to.
    fn parse(&self, id: &str, bundle: &mut Bundle) {
        let Some(&entry) = self.entries.get(id).filter(|_| !bundle.has_message(id)) else { return };
        bundle.add_resource_overriding(FluentResource::try_new(entry.into()).expect("a catalogue that parses"));
        let placeables = entry.split('{').skip(1).filter_map(|rest| rest.split(['}', '\n']).next());
        for word in placeables.flat_map(|text| text.split([' ', '(', ')', ','])) {
            self.parse(word, bundle);
        }
    }

    pub fn try_format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let format = |bundle: &Bundle| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            Some(text.into_owned())
        };
        let known = format(&self.bundle.read().expect("a catalogue that parses"));
        known.or_else(|| {
            let mut bundle = self.bundle.write().expect("a catalogue that parses");
            self.parse(id, &mut bundle);
            format(&bundle)
        })
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        self.try_format(id, arguments).expect("every message has a text")
    }
}
