//! A game as written: tags, moves, claims, comments and variations, each with its place in the text.

mod build;
mod contents;
mod date;
mod ending;
mod flaws;
pub(crate) mod limit;
mod line;
mod rules;
pub(crate) mod sentence;
mod span;
pub(crate) mod subject;
mod tagging;
mod tags;
mod thought;
mod unplayed;
mod view;
mod worked_out;

pub use contents::Record;
pub(crate) use contents::{Preface, Refused};
#[cfg(feature = "cli")]
pub(crate) use date::Date;
pub(crate) use date::{DateOrder, WrittenDate, names_date};
pub(crate) use ending::{Declared, Ending, Stop, StopKind};
pub(crate) use flaws::{Damage, DoubtfulText, Flaw, FlawKind, Limit, MoveNumber, Slip};
pub(crate) use line::{Claim, Line, Notes, Ply, Target};
pub(crate) use rules::{RulesPolicy, SetupFault, tags_of};
pub(crate) use span::Span;
pub(crate) use tagging::without_note;
pub(crate) use tags::{Tag, name as tag};
pub use thought::{Score, Thought};
pub(crate) use unplayed::{Forfeit, is_nobody};
pub use view::{WrittenLine, WrittenMove};

pub(crate) use crate::words::side_named;
