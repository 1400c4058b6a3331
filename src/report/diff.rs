//! How a game's text would change, as the hunks of a diff.

use similar::{ChangeTag, TextDiff};

use super::{Palette, safe};

/// A longer game is shown as replaced whole, since finding the least change is quadratic.
const MOST_LINES: usize = 2000;

/// `first_line` is where `old` starts in its file.
pub(crate) fn hunks(old: &str, new: &str, first_line: usize, palette: Palette) -> String {
    let (old, new): (Vec<&str>, Vec<&str>) = (old.trim_end().lines().collect(), new.lines().collect());
    let heading = |offset: usize| palette.paint(Palette::BLACK, format!("@@ line {} @@", first_line + offset)) + "\n";
    let line = |change, text: &str| match change {
        ChangeTag::Delete => palette.paint(Palette::FAULT, format!("-{}", safe(text))) + "\n",
        ChangeTag::Insert => palette.paint(Palette::GOOD, format!("+{}", safe(text))) + "\n",
        ChangeTag::Equal => format!(" {}\n", safe(text)),
    };
    if old != new && old.len().min(new.len()) > MOST_LINES {
        let changes = old
            .iter()
            .map(|text| line(ChangeTag::Delete, text))
            .chain(new.iter().map(|text| line(ChangeTag::Insert, text)));
        return heading(0) + &changes.collect::<String>();
    }
    let (diff, mut text) = (TextDiff::from_slices(&old, &new), String::new());
    for hunk in diff.grouped_ops(1) {
        text += &heading(hunk[0].old_range().start);
        text.extend(
            hunk.iter()
                .flat_map(|operation| diff.iter_changes(operation))
                .map(|change| line(change.tag(), change.value())),
        );
    }
    text
}
