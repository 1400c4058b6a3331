//! Score sheets as people type them, of which AGN is the plainest. `docs/notation.md` shows what they may say.
//!
//! | Step | Files | Gives |
//! |---|---|---|
//! | Lines | `lines`, `columns`, `row`, `blocks`, `wrapping` | A line at a time, each cell with its column's heading in front of it |
//! | Meanings | `lexer`, `boxes`, `prompts`, `glossary`, and the table of `words` | Moves, numbers, signs and words, each with what it can mean |
//! | Frames | `frames`, and `record::sentence` | The facts that one line states |
//! | Facts | `cast`, `roster`, `succession`, `head`, `body`, `headings`, `habits`, `reader` | One record, in which they are reconciled |
//!
//! `boundary` alone says where a game ends, so threads cannot change that. `plain` is the fast path for canonical AGN.

mod blocks;
mod body;
mod boundary;
mod boxes;
mod cast;
mod columns;
mod fact;
mod frames;
mod glossary;
mod habits;
mod head;
mod headings;
mod lexer;
mod lines;
mod numbering;
mod particulars;
mod plain;
mod prompts;
#[cfg(test)]
mod properties;
mod reader;
mod recognise;
mod roster;
mod row;
mod splitter;
mod succession;
mod wrapping;

pub(super) use body::Remarks;
pub(super) use columns::{Columns, Heading, Role};
pub(super) use glossary::Glossary;
pub(super) use lexer::terms_of;
pub(crate) use lexer::{is_tag_name_char, tag_pair};
pub(crate) use reader::typed_line;
pub(super) use reader::{read_moves, read_one_move};
pub(super) use recognise::{holds_games, is_log_of_cells};
pub(super) use splitter::{one_game, splitter};
