//! Paths to games, in order and on all cores: walk, unpack, decode, split, share out and collect.

#[cfg(feature = "cli")]
mod archive;
mod chunks;
#[cfg(feature = "cli")]
mod collector;
#[cfg(feature = "cli")]
mod compressed;
#[cfg(feature = "cli")]
mod date_order;
mod decode;
#[cfg(feature = "cli")]
mod ignored;
mod location;
#[cfg(feature = "cli")]
mod names;
#[cfg(feature = "cli")]
mod open;
#[cfg(feature = "cli")]
mod pool;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod shard;
mod source;
#[cfg(feature = "cli")]
mod streams;
#[cfg(feature = "cli")]
mod tarball;
#[cfg(feature = "cli")]
pub(crate) mod typed_line;
#[cfg(feature = "cli")]
mod walk;
#[cfg(feature = "cli")]
mod zip;

pub(crate) use chunks::{Chunk, Chunks, GameText};
pub use location::Location;
pub(crate) use location::Locator;
pub(crate) use source::{Source, chunks_of};
#[cfg(feature = "cli")]
pub(crate) use {
    chunks::SAMPLE_GAMES,
    collector::Next,
    decode::{Charset, decode_all},
    names::{has_extension, is_text_of_games, may_hold_games, unpacked_name},
    open::{Item, peek, unpack_held},
    pool::{Pool, room_for_threads, thread_count},
    run::{Assignment, Batch, StandIn},
    shard::Shard,
    walk::{Input, Listing, walk},
};
