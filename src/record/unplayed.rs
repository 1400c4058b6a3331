//! Games that have a result but no moves: byes, forfeits, and the rows of a table of results.

use super::{Record, tag};
use crate::text::fold;
use crate::words::meaning::{DOUBLE_FORFEIT, FORFEIT, NOT, SUPPOSED};
use crate::words::{self, all_meanings};

const NOBODY: [&str; 18] = [
    "",
    "bye",
    "half-point bye",
    "no opponent",
    "exempt",
    "exempte",
    "exemptee",
    "repos",
    "sans adversaire",
    "pas d'adversaire",
    "-",
    "--",
    "–",
    "—",
    "conge",
    "libre",
    "nobody",
    "personne",
];
/// A table that only names two players has the first as Black, with this tag and value.
const UNKNOWN_SIDES: (&str, &str) = ("Sides", "unknown");

/// Whether a name stands for no opponent, in a game without moves.
pub(crate) fn is_nobody(name: &str) -> bool {
    NOBODY.contains(&fold(name).trim_matches(['(', ')', ' ']))
}

/// A game that was not played, since a player did not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forfeit {
    Single,
    /// Both players lose.
    Double,
}

impl Forfeit {
    pub fn told_by(text: &str) -> Option<Forfeit> {
        match all_meanings(&words::terms(text).take(100).collect::<Vec<_>>()) {
            meanings if meanings & (NOT | SUPPOSED) != 0 => None,
            meanings if meanings & DOUBLE_FORFEIT != 0 => Some(Forfeit::Double),
            meanings => (meanings & FORFEIT != 0).then_some(Forfeit::Single),
        }
    }
}

impl Record {
    /// A game with moves was played, however it ended.
    pub(crate) fn forfeit(&self) -> Option<Forfeit> {
        self.line.plies.is_empty().then(|| Forfeit::told_by(self.tag(tag::TERMINATION)?))?
    }

    /// Keeps it in the `Termination` tag, which every format has, unless that says something already.
    pub(crate) fn set_forfeit(&mut self, forfeit: Forfeit) {
        if self.filled_tag(tag::TERMINATION).is_none() {
            self.set_tag(tag::TERMINATION, if forfeit == Forfeit::Double { "double forfeit" } else { "forfeit" });
        }
    }

    /// Looks for a forfeit in the result and the words of a game without moves, whose whole text is `text`. A line of
    /// comment may be about anything.
    pub(crate) fn find_forfeit(&mut self, text: &str) {
        if !self.line.plies.is_empty() || self.is_cut_short() {
            return;
        }
        if let Some(result) = self.tags.iter_mut().find(|tag| tag.is(tag::RESULT) && tag.value.trim() == "0-0") {
            result.value = "*".into();
            return self.set_forfeit(Forfeit::Double);
        }
        let words = text.lines().filter(|line| !line.trim_start().starts_with(['[', '{', '#']));
        if let Some(forfeit) = words.chain(self.tag(tag::RESULT)).find_map(Forfeit::told_by) {
            self.set_forfeit(forfeit);
        }
    }

    pub(crate) fn knows_sides(&self) -> bool {
        self.tag(UNKNOWN_SIDES.0) != Some(UNKNOWN_SIDES.1)
    }

    pub(crate) fn set_sides_unknown(&mut self) {
        self.set_tag(UNKNOWN_SIDES.0, UNKNOWN_SIDES.1);
    }
}
