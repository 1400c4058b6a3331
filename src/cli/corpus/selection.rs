//! `--where`: the games that a query picks.

use textwrap::core::display_width;

use super::filter::GameFilter;
use super::game_in_hand::GameInHand;
use crate::analysis::{Query, QueryError, Sightings};
use crate::referee::Detail;
use crate::text::{is_unsafe, shortened};

/// A file whose games are plainly of another variant shows that in so many of them.
const FIRST_GAMES: u64 = 3;
/// The characters of a bad query that are shown on each side of the fault.
const CONTEXT: usize = 70;

/// The query on one line, with carets under the fault.
fn underlined(query: &str, error: &QueryError) -> String {
    let shown = |text: &str| text.replace(is_unsafe, " ");
    let span = error.span();
    let before = &query[..span.start];
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("…{}", shown(&before[cut..])),
        None => shown(before),
    };
    let fault = shown(&shortened(&query[span.clone()], 2 * CONTEXT));
    let after = shown(&shortened(&query[span.end..], CONTEXT));
    let carets = "^".repeat(display_width(&fault).max(1));
    format!("  {before}{fault}{after}\n  {}{carets}", " ".repeat(display_width(&before)))
}

pub(in crate::cli) fn parse_query(text: &str) -> Result<Query, String> {
    text.parse().map_err(|error| format!("{error}\n\n{}", underlined(text, &error)))
}

pub(super) struct Selection {
    query: Query,
    sightings: Sightings,
}

impl Selection {
    pub fn new(query: Query) -> Selection {
        Selection { sightings: Sightings::new(&query), query }
    }
}

impl GameFilter for Selection {
    fn admits_game(&self, game: &mut GameInHand) -> bool {
        self.sightings.look_at(game.record);
        // A search under the wrong rules would find nothing in silence, and only a verdict can show that they are.
        if game.text.number <= FIRST_GAMES && self.query.depends_on_rules() && game.has_default_rules() {
            game.judge(Detail::Findings);
        }
        let Some(found) = self.query.search_in(game) else { return false };
        game.found.get_or_insert(found);
        true
    }

    fn notes(&self) -> Vec<String> {
        self.sightings.notes().into_iter().collect()
    }
}
