//! Lines that put in doubt who played which side.

use crate::Side;
use crate::formats::agn::lines::Line;
use crate::record::{Doubt, tag};
use crate::text::excerpt;
use crate::words::{self, Meaning};

/// For a remark below the last game. Names below each game would all be taken for those of the next.
pub(in crate::formats::agn) fn players_in(line: &Line) -> Option<Doubt> {
    let fields = line.fields();
    let message = || format!("`{}` is read as a remark: put the players' names above their game", excerpt(line.text));
    (fields.has(tag::BLACK) || fields.has(tag::WHITE)).then(|| Doubt::new(line.span(), message()).of_layout())
}

/// For the heading of a Hept game that does not say who starts. Its turns do not show whose they are.
pub(in crate::formats::agn) fn white_column_first(heading: &Line) -> Option<Doubt> {
    let first = words::each(heading.text).flatten().find(|meaning| matches!(meaning, Meaning::Side(_)))?;
    let message =
        "White's column comes first, but the first turn is read as Black's: add `First: white` or `First: black`";
    (*first == Meaning::Side(Side::White)).then(|| Doubt::new(heading.span(), message))
}
