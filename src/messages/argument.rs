//! A message, and the values that it may hold.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use super::catalogue::Catalogue;
use super::{language, recent};

/// A sentence of the catalogue, with its arguments. It is displayed in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    Text(String),
    /// It chooses a plural. The catalogue's `NUMBER` groups its digits.
    Number(i64),
    /// The digits of a [`Decimal`], with a point.
    Decimal(String),
    Message(Message),
    List(List),
    /// With the system's own words, which are English.
    SystemError(io::ErrorKind, String),
}

pub(crate) trait ToArgument {
    fn to_argument(&self) -> Argument;
}

/// A number, and how many digits of it are shown after the point.
pub(crate) struct Decimal(pub f64, pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct List {
    items: Vec<Argument>,
    /// The message that joins the last item to the others.
    last_joint: &'static str,
}

impl List {
    fn new(items: impl IntoIterator<Item = impl ToArgument>, last_joint: &'static str) -> List {
        List { items: items.into_iter().map(|item| item.to_argument()).collect(), last_joint }
    }

    /// `a, b and c`.
    pub fn and(items: impl IntoIterator<Item = impl ToArgument>) -> List {
        List::new(items, "list_and")
    }

    /// `a, b or c`.
    pub fn or(items: impl IntoIterator<Item = impl ToArgument>) -> List {
        List::new(items, "list_or")
    }

    /// `a, b, c`.
    pub fn commas(items: impl IntoIterator<Item = impl ToArgument>) -> List {
        List::new(items, "list_commas")
    }

    fn text(&self, catalogue: &'static Catalogue) -> String {
        let (last, others) = match &self.items[..] {
            [] => return String::new(),
            [only] => return only.text(catalogue),
            [others @ .., last] => (last.text(catalogue), others),
        };
        let items: Vec<String> = others.iter().map(|item| item.text(catalogue)).collect();
        catalogue.format(self.last_joint, &FluentArgs::from_iter([("others", items.join(", ")), ("last", last)]))
    }
}

impl Argument {
    fn text(&self, catalogue: &'static Catalogue) -> String {
        match self {
            Argument::Text(text) => text.clone(),
            Argument::Decimal(digits) => {
                digits.replace('.', &catalogue.format("number_decimal_mark", &FluentArgs::new()))
            }
            Argument::SystemError(kind, text) => catalogue
                .try_format(&format!("system-error-{kind:?}"), &FluentArgs::new())
                .unwrap_or_else(|| text.clone()),
            Argument::Number(number) => number.to_string(),
            Argument::Message(message) => message.text(catalogue),
            Argument::List(list) => list.text(catalogue),
        }
    }

    fn value(&self, catalogue: &'static Catalogue) -> FluentValue<'_> {
        match self {
            Argument::Text(text) => text.into(),
            Argument::Number(number) => number.into(),
            other => other.text(catalogue).into(),
        }
    }
}

impl Message {
    /// Only [`message!`](super::message) calls this, since it checks the arguments.
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Message {
        Message { id, arguments }
    }

    #[cfg(feature = "cli")]
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub(super) fn text(&self, catalogue: &'static Catalogue) -> String {
        recent::text_of(self, catalogue, || {
            let arguments = self.arguments.iter().map(|(name, argument)| (*name, argument.value(catalogue)));
            catalogue.format(self.id, &arguments.collect())
        })
    }

    /// For text that is stored, such as a comment in a game.
    pub fn in_english(&self) -> String {
        self.text(language::english())
    }

    /// For a report that a program reads, whose words no locale may change.
    pub fn for_programs(&self) -> String {
        self.text(language::for_programs())
    }

    #[cfg(feature = "cli")]
    pub fn in_each_language(&self) -> impl Iterator<Item = String> {
        language::LANGUAGES.iter().map(|language| self.text(language.catalogue()))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(language::for_people()))
    }
}

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(language::for_people()))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_argument().text(language::for_people()))
    }
}

impl From<List> for Message {
    fn from(list: List) -> Message {
        Message::new("list", vec![("items", Argument::List(list))])
    }
}

impl std::error::Error for Message {}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.for_programs())
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

impl ToArgument for List {
    fn to_argument(&self) -> Argument {
        Argument::List(self.clone())
    }
}

impl ToArgument for Decimal {
    fn to_argument(&self) -> Argument {
        Argument::Decimal(format!("{:.*}", self.1, self.0))
    }
}

/// Our own errors travel inside those of input and output.
impl ToArgument for io::Error {
    fn to_argument(&self) -> Argument {
        match self.get_ref().and_then(|cause| cause.downcast_ref::<Message>()) {
            Some(message) => message.to_argument(),
            None if self.raw_os_error().is_some() => Argument::SystemError(self.kind(), self.to_string()),
            None => Argument::Text(self.to_string()),
        }
    }
}

impl ToArgument for Path {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.display().to_string())
    }
}

impl ToArgument for PathBuf {
    fn to_argument(&self) -> Argument {
        self.as_path().to_argument()
    }
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl ToArgument for $kind {
            /// Fluent's numbers are floats, so one that they would round is given as text.
            fn to_argument(&self) -> Argument {
                let exact = i64::try_from(i128::from(*self)).ok().filter(|number| number.unsigned_abs() < 1 << 53);
                exact.map_or_else(|| Argument::Text(self.to_string()), Argument::Number)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, i32, i64);

impl ToArgument for usize {
    fn to_argument(&self) -> Argument {
        (*self as u64).to_argument()
    }
}
