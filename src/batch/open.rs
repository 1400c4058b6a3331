//! One input to its chunks of games, through any packing.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::compressed::unpack;
use super::{Chunk, Chunks, tarball};
use crate::formats::{Format, Grammar};

const ALWAYS_GAMES: [&str; 2] = ["agn", "otg"];
const PERHAPS_GAMES: [&str; 8] = ["txt", "log", "pgn", "csv", "tsv", "json", "jsonl", "ndjson"];

/// A file of games, or a member of a tar file.
#[derive(Debug)]
pub(crate) struct Source {
    /// As reports give it: `games.tar.gz/member.json` for a member.
    pub name: String,
    /// For a member, the tar file's name.
    pub container: Option<String>,
    pub format: Format,
}

pub(crate) enum Item {
    Games(Arc<Source>, Chunk),
    /// A file in a folder that holds no games.
    PassedOver(String),
    Failed(String),
}

/// The name in lower case, without `.gz` or `.zst`.
fn unpacked_name(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    match name.rsplit_once('.') {
        Some((stem, "gz" | "zst")) => stem.into(),
        Some((stem, "tgz" | "tzst")) => format!("{stem}.tar"),
        _ => name,
    }
}

/// In either case.
pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own)))
}

/// Whether the name is that of a compressed file or a tar file.
pub(crate) fn is_packed(name: &str) -> bool {
    has_extension(name, &["gz", "zst", "tgz", "tzst", "tar"])
}

pub(crate) struct Opener<'a> {
    pub format: Option<Format>,
    pub grammar: Grammar,
    /// `Break` ends the reading of the input.
    pub sink: &'a mut dyn FnMut(Item) -> ControlFlow<()>,
}

impl Opener<'_> {
    /// `is_named` says that the user named it, so that it must hold games.
    pub fn read<R: Read>(&mut self, name: &str, is_named: bool, open: impl FnOnce() -> io::Result<R>) {
        let plain_name = unpacked_name(name);
        let read = || {
            if !is_named && !Opener::may_hold_games(&plain_name) {
                _ = (self.sink)(Item::PassedOver(name.into()));
                return Ok(());
            }
            let content = unpack(open()?, &name.to_ascii_lowercase())?;
            if tarball::is_tar(content.head(), &plain_name) {
                return tarball::each_member(content, |member, content| self.member(name, member, content));
            }
            self.text(name.into(), None, is_named || has_extension(&plain_name, &ALWAYS_GAMES), content).map(drop)
        };
        if let Err(error) = { read }() {
            _ = (self.sink)(Item::Failed(format!("cannot read {name}: {error}")));
        }
    }

    fn may_hold_games(plain_name: &str) -> bool {
        [&ALWAYS_GAMES[..], &PERHAPS_GAMES, &["tar"]].iter().any(|extensions| has_extension(plain_name, extensions))
    }

    fn member(&mut self, container: &str, member: &str, content: &mut dyn Read) -> io::Result<ControlFlow<()>> {
        let (name, plain_name) = (format!("{container}/{member}"), unpacked_name(member));
        if !Opener::may_hold_games(&plain_name) {
            return Ok((self.sink)(Item::PassedOver(name)));
        } else if plain_name.ends_with(".tar") {
            return Ok((self.sink)(Item::Failed(format!(
                "cannot read {name}: a tar file inside another is not opened"
            ))));
        }
        let in_member = |error| io::Error::other(format!("at {member}: {error}"));
        let content = unpack(content, &member.to_ascii_lowercase()).map_err(in_member)?;
        self.text(name, Some(container.into()), has_extension(&plain_name, &ALWAYS_GAMES), content).map_err(in_member)
    }

    fn text(
        &mut self,
        name: String,
        container: Option<String>,
        must_hold_games: bool,
        content: impl Read,
    ) -> io::Result<ControlFlow<()>> {
        let mut chunks = Chunks::new(content, self.format, self.grammar);
        let (format, head) = chunks.head()?;
        if !must_hold_games && !format.holds_games(head, self.grammar) {
            return Ok((self.sink)(Item::PassedOver(name)));
        }
        let (source, mut is_empty) = (Arc::new(Source { name, container, format }), true);
        for chunk in &mut chunks {
            is_empty = false;
            if (self.sink)(Item::Games(source.clone(), chunk?)).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        if chunks.is_abandoned && source.container.is_some() {
            return Err(io::Error::other("a game is too large to read past"));
        }
        Ok(match (is_empty, must_hold_games) {
            (true, true) => (self.sink)(Item::Failed(format!("{} holds no game", source.name))),
            (true, false) => (self.sink)(Item::PassedOver(source.name.clone())),
            (false, _) => ControlFlow::Continue(()),
        })
    }
}
