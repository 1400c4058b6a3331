//! Paths to games, in order: walk, decompress, decode, split, and share out among threads.

mod chunks;
#[cfg(feature = "cli")]
mod compressed;
mod decode;
mod location;
#[cfg(feature = "cli")]
mod names;
#[cfg(feature = "cli")]
mod open;
#[cfg(feature = "cli")]
mod pool;
#[cfg(feature = "cli")]
mod tarball;
#[cfg(feature = "cli")]
mod walk;

pub(crate) use chunks::{Chunk, Chunks, GameText};
pub(crate) use decode::decode_all;
pub use location::Location;
pub(crate) use location::Locator;
#[cfg(feature = "cli")]
pub(crate) use {
    names::{has_extension, is_packed_name},
    open::{Item, Opener, Source},
    pool::{Pool, room_for_threads},
    walk::{Input, walk},
};
