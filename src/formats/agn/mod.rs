//! AGN, the native format. `docs/notation.md` describes it.
//!
//! The splitter alone decides where games begin, and the reader gets one game's text. Both take
//! their tokens from one lexer.

mod lexer;
mod numbering;
mod prose;
mod reader;
mod splitter;
mod titles;
mod writer;

pub(super) use prose::{holds_games, starts_like_move};
pub(crate) use reader::read_typed_moves;
pub(super) use reader::{AgnReader, read_moves};
pub(super) use splitter::splitter;
pub(super) use titles::is_title;
pub(crate) use writer::write;
pub(super) use writer::write_tag;
