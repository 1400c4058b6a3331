//! Games as JSON objects: alone, in an array, or one after another.
//!
//! An object's keys tell the aagenielsen.dk archive from hnefatafl.org.

mod archive;
mod object;
mod site;
mod splitter;

pub(super) use archive::{holds_tag, write};
pub(super) use splitter::splitter;

use super::{GameReader, Grammar};
use crate::record::{Flaw, Record};
use object::Object;

fn starts_object(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    // An AGN comment may start with a quote too, but no colon follows that.
    key.is_some_and(|key| {
        key.split_once('"').is_none_or(|(_, rest)| rest.trim_start().starts_with(':') || rest.trim().is_empty())
    })
}

pub(super) fn recognises(head: &str) -> bool {
    let head = head.trim_start();
    starts_object(head)
        || head
            .strip_prefix('[')
            .is_some_and(|rest| rest.trim_start().starts_with(['{', ']']) || rest.starts_with("[["))
}

pub(super) fn holds_games(head: &str) -> bool {
    let has = |key: &str| memchr::memmem::find(head.as_bytes(), key.as_bytes()).is_some();
    has("\"WhiteSidePlayerName") || has("\"AageGameType") || has("\"Moves\"") || has("\"attackers\"")
}

struct JsonReader;

impl GameReader for JsonReader {
    fn read(&self, text: &str, _: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let object = Object::read(text)?;
        if object.has("dim") || object.has("attackers") {
            site::read(object, record)
        } else {
            archive::read(object, record)
        }
    }
}
