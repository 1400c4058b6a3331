//! Tables with a game in each row: under a header, or in one of the two layouts of aagenielsen.dk.
//!
//! ```text
//! h1-h3 g5-g2 h3-g3xg2 timeout,1,0,Black            moves, captures by each side, result
//! black won,4,1. h1-h3 g5-g2 2. h3-g3xg2 resigned   result, a count, moves
//! ```
//!
//! The counts are read and not checked: real tables count a capture as often as it is listed.

mod header;
mod layout;
mod reader;
mod respondent;
mod results;
mod splitter;
mod writer;

pub(super) use splitter::{recognises, splitter};
#[cfg(feature = "cli")]
pub(super) use writer::spreadsheet_row;
#[cfg(feature = "cli")]
pub(crate) use writer::spreadsheet_text;
pub(super) use writer::{archive_items, archive_winner, captures_by_side, write};
