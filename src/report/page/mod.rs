//! Games as one self-contained page. `script/data.js` gives the types of the data that is written here.

mod ending;
mod findings;
mod game;
mod line;
mod shelf;
mod standings;
mod text;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

pub(crate) use ending::Ending;
use game::Board;
pub(crate) use game::PageGame;
use shelf::Shelf;
use standings::StandingsData;
use text::embedded;

use super::picture::{self, Scene};
use super::safe;
use crate::analysis::standings::{Scoring, Tournament};
use crate::game::RuleSet;
use crate::text::{count, grouped};

const SCRIPT: &str = concat!(
    include_str!("script/data.js"),
    include_str!("script/tree.js"),
    include_str!("script/board.js"),
    include_str!("script/moves.js"),
    include_str!("script/games.js"),
    include_str!("script/standings.js"),
    include_str!("script/main.js"),
);
/// Each has a drawing of its own, which is kept until the end.
const MOST_RULE_SETS: usize = 1000;
/// The browser parses this many games at a time, and only when one of them is needed.
const BLOCK_SIZE: usize = 100;

/// A rule set's board, with the position from which its first game starts.
#[derive(Serialize)]
struct Stage {
    #[serde(skip)]
    rules: RuleSet,
    scene: Box<RawValue>,
    start: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Contents<'a> {
    games: usize,
    block_size: usize,
    flip: bool,
    has_standings: bool,
    stages: &'a [Stage],
}

pub(crate) struct Page {
    is_flipped: bool,
    first_heading: Option<String>,
    stages: Vec<Stage>,
    shelf: Shelf,
    tournament: Tournament,
}

impl Page {
    pub fn new(is_flipped: bool) -> Page {
        Page {
            is_flipped,
            first_heading: None,
            stages: Vec::new(),
            shelf: Shelf::new(),
            tournament: Tournament::default(),
        }
    }

    fn stage_for(&mut self, board: &Board) -> io::Result<usize> {
        if let Some(index) = self.stages.iter().position(|stage| stage.rules == board.rules) {
            return Ok(index);
        }
        if self.stages.len() == MOST_RULE_SETS {
            return Err(io::Error::other(format!("a page holds {} rule sets at most", grouped(MOST_RULE_SETS as u64))));
        }
        // The script flips the board itself, since the reader can flip it back.
        let scene = serde_json::value::to_raw_value(&Scene::new(&board.start, false))?;
        self.stages.push(Stage { rules: board.rules.clone(), scene, start: board.letters.clone() });
        Ok(self.stages.len() - 1)
    }

    pub fn add(&mut self, game: PageGame) -> io::Result<()> {
        let (mut stage, mut start) = (None, None);
        if let Some(board) = &game.board {
            let index = self.stage_for(board)?;
            stage = Some(index);
            start = Some(&board.letters).filter(|&letters| *letters != self.stages[index].start);
        }
        if self.shelf.games == 0 {
            self.first_heading = game.heading;
        }
        self.tournament.add(game.encounter);
        self.shelf.add(game.source, &format!("[{},{},{}]\n", embedded(&stage)?, embedded(&start)?, game.json))
    }

    /// The script comes before the games, so that the first can be used while the rest load.
    pub fn write(mut self, out: &mut impl Write) -> io::Result<()> {
        self.shelf.sort();
        let games = self.shelf.games;
        let standings = self.tournament.standings(Scoring::Games);
        let has_standings = games > 1 && !standings.players.is_empty();
        let table = has_standings.then(|| StandingsData::new(&standings, &self.shelf.places()));
        let title = self.first_heading.filter(|_| games == 1).unwrap_or_else(|| count(games, "game"));
        let contents =
            Contents { games, block_size: BLOCK_SIZE, flip: self.is_flipped, has_standings, stages: &self.stages };
        write!(
            out,
            include_str!("page.html"),
            title = html_escape::encode_text(&safe(&title)),
            style = include_str!("page.css"),
            board_style = picture::style_sheet(),
            symbols = picture::definitions(),
            contents = embedded(&contents)?,
            script = SCRIPT,
        )?;

        let mut written = 0;
        self.shelf.each_line(|line| {
            if written % BLOCK_SIZE == 0 {
                writeln!(out, "<script type=\"application/json\" id=\"block-{}\">[", written / BLOCK_SIZE)?;
            }
            out.write_all(line)?;
            written += 1;
            let ends_block = written % BLOCK_SIZE == 0 || written == games;
            out.write_all(if ends_block { b"]</script>\n" } else { b",\n" })
        })?;
        if let Some(table) = table {
            writeln!(out, "<script type=\"application/json\" id=\"table\">{}</script>", embedded(&table)?)?;
        }
        out.write_all(b"</body>\n</html>\n")
    }
}
