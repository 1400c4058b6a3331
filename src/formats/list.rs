//! The bare list: `f1-f3, d5-d2 *`, a game a line. It is read as AGN.

use crate::record::{Ply, Record};

pub(super) fn write(record: &Record) -> String {
    let moves: Vec<String> = record.line.plies.iter().map(Ply::to_string).collect();
    format!("{} {}\n", moves.join(", "), record.declared()).trim_start().to_owned()
}
