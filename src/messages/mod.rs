//! Every sentence that a person reads. The words are in `en.ftl` and `fr.ftl`, in the syntax of [Fluent](https://projectfluent.org).
//!
//! [`message!`] makes a [`Message`], which gets its words only when it is displayed. The compiler refuses a name that the
//! catalogue lacks, and arguments other than those that its text has.

mod argument;
mod catalogue;
mod language;
mod recent;
#[cfg(test)]
mod tests;

pub(crate) use argument::{Argument, Decimal, List, Message, ToArgument};
pub(crate) use catalogue::Topic;
#[cfg(feature = "cli")]
pub(crate) use language::{speak, speak_on_this_thread, speaks_english, translation};

/// A type for each message, made by `build.rs`. None is ever built; a test finds those that nothing names.
#[allow(dead_code, non_camel_case_types)]
pub(crate) mod shapes {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// `message!(blocked, to, by = blocker.square)` is the message `blocked`, with its arguments `$to` and `$by`.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::messages::shapes::$id { $($name: ()),* };
        $crate::messages::Message::new(stringify!($id), vec![$((
            stringify!($name),
            $crate::messages::ToArgument::to_argument(&$crate::messages::message!(@value $name $($value)?)),
        )),*])
    }};
}
pub(crate) use message;

/// Lets types be arguments as they are displayed. That suits notation, which is the same in every language.
macro_rules! as_written {
    ($($kind:ty),*) => {$(
        impl $crate::messages::ToArgument for $kind {
            fn to_argument(&self) -> $crate::messages::Argument {
                $crate::messages::Argument::Text(self.to_string())
            }
        }
    )*};
}
pub(crate) use as_written;

/// Displays types by their method `message`, and lets them be arguments.
macro_rules! in_words {
    ($($kind:ty),*) => {$(
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.message(), f)
            }
        }

        impl $crate::messages::ToArgument for $kind {
            fn to_argument(&self) -> $crate::messages::Argument {
                $crate::messages::Argument::Message(self.message())
            }
        }
    )*};
}
pub(crate) use in_words;

as_written!(str, String, char, std::borrow::Cow<'_, str>, std::path::Display<'_>);
