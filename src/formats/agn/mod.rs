//! AGN, the native format. `docs/notation.md` describes it, and has its grammar.
//!
//! Reading takes three steps, and each is the only place that knows its part:
//!
//! 1. `tokens` says what each piece of text is, with `formats::moves` for a move.
//! 2. `lines` says what each line is, by its tokens alone.
//! 3. `games` says where a game ends, by its lines. It alone decides that, so threads cannot change it.
//!
//! `splitter` runs them over a stream. `head`, `body` and `move_text` then fill a record from the text of one game.

mod body;
mod fields;
mod games;
mod head;
mod hidden;
mod lines;
mod move_text;
mod numbering;
mod plain;
#[cfg(test)]
mod properties;
mod prose;
mod splitter;
#[cfg(test)]
mod token_tests;
mod tokens;
mod writer;

pub(crate) use body::read_typed_moves;
pub(super) use body::{read_moves, read_one_move};
pub(super) use lines::{holds_games, is_prose};
pub(super) use prose::splitter as prose_splitter;
pub(super) use splitter::splitter;
pub(super) use tokens::{Lexer, Token};
pub(crate) use writer::write;
pub(super) use writer::write_tag;
