//! Tables of results, whose rows have two players and no moves. `1-0` is a win for the player named first.
//!
//! ```text
//! Round,Black,White,Result
//! 1,North,South,1-0
//! 1,East,BYE,
//! ```

mod finding;
mod heading;
mod lined_up;
mod listed;
mod row;
mod score;

use std::collections::HashSet;

use self::heading::is_round_word;
use self::lined_up::Place;
use self::listed::pairing;
use self::score::Score;
use crate::Side;
use crate::formats::cells::{LINED_UP, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::terms_of;
use crate::record::limit;
use crate::text::{excerpt, fold};
use crate::words::meaning::*;
use crate::words::{self, Term};

/// In bytes. No longer line is lined up by hand.
const WIDEST_LINE: usize = 500;

/// What a table of results has beyond its columns.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ResultsTable {
    /// The columns of the player named first, and of the other. They are one where a cell has both: `Ann - Bo`.
    players: [usize; 2],
    /// The columns of their first names, where those stand apart.
    first_names: [Option<usize>; 2],
    /// The second is headed as the first's opponent, so each player may have a row for one game.
    has_opponents: bool,
    results: Vec<usize>,
    /// Those of the results whose headings give them as the second player's.
    results_of_second: Vec<usize>,
    /// The players stand under `Winner` and `Loser`.
    has_winner_first: bool,
    /// The side of the first, if the headings give it.
    first_side: Option<Side>,
    /// Gives that side row by row.
    side_column: Option<usize>,
    winner_column: Option<usize>,
    round_column: Option<usize>,
    date_column: Option<usize>,
    delimiter: u8,
    /// Its lines are typed as a list, and have no cells.
    is_list: bool,
    /// Those of the headings, if the table is only lined up.
    places: Vec<Place>,
    /// That of a row which gives none: the latest above it.
    pub round: Option<String>,
    /// The row at hand may be an earlier one's game, as the other player tells it.
    is_retold: bool,
    /// A game stands above the line at hand, so it is too late to say how the scores are read.
    has_rows: bool,
}

/// The round, date, players and any first side of each row so far that tells a game as its first player saw it.
#[derive(Default)]
pub(super) struct ToldGames(HashSet<([String; 4], Option<Side>)>);

/// The 2 of `Round 2`.
fn round_in(title: &str) -> Option<&str> {
    let terms: Vec<Term> = words::terms(title).take(30).collect();
    let is_round = |[word, number]: &&[Term; 2]| is_round_word(word) && number.is(NUMBER);
    terms.array_windows().find(is_round).map(|[_, number]| number.text)
}

/// The same, unless the line has a score, and so was meant as a row.
fn subheading_in(line: &str) -> Option<&str> {
    let mut words = line.split([' ', '\t', ',', ';', '|']).take(100);
    round_in(line).filter(|_| !words.any(|word| Score::read(word).is_some_and(|score| !score.is_lone)))
}

fn has_tafl_move(cell: &str) -> bool {
    terms_of(cell, Spelling::Tafl).take(100).any(|term| term.is(MOVE))
}

/// `A1` is more likely a table than a hole.
fn has_move(cell: &str) -> bool {
    let is_turn = |term: Term| term.is(MOVE) && !term.is_capitalised();
    has_tafl_move(cell) || terms_of(cell, Spelling::Hept).take(100).any(is_turn)
}

/// `Finale` or `Jeudi 6 mars`, in the place of a name.
fn is_title(cell: &str) -> bool {
    let is_of_title = |term: Term| term.is(COMMON | GAME | STAMP | NOT | COLON | WRITTEN_BY) && !term.is(TITLE);
    words::terms(cell).take(20).any(is_of_title)
}

impl ResultsTable {
    /// The player named first, and the other.
    fn names<'a>(&self, row: &[&'a str]) -> [&'a str; 2] {
        let [first, second] = self.players.map(|column| row.get(column).copied().unwrap_or_default());
        if self.players[0] == self.players[1] { pairing(first).unwrap_or([first, ""]) } else { [first, second] }
    }

    /// The same, each after any first name.
    fn full_names(&self, row: &[&str]) -> [String; 2] {
        let names = self.names(row);
        [0, 1].map(|named| match self.first_names[named].and_then(|column| row.get(column)) {
            Some(first_name) => format!("{first_name} {}", names[named]).trim().into(),
            None => names[named].into(),
        })
    }

    /// A line that is no row is one cell.
    pub fn row<'a>(&self, line: &'a str) -> Vec<&'a str> {
        if self.delimiter != LINED_UP {
            return cells(line, self.delimiter).take(limit::TAGS).collect();
        }
        let is_subheading = cells(line, LINED_UP).nth(1).is_none() && subheading_in(line).is_some();
        let cut = || if self.is_list { listed::row(line).map(Vec::from) } else { lined_up::row(line, &self.places) };
        let row = (line.len() <= WIDEST_LINE && !is_subheading).then(cut);
        row.flatten().unwrap_or(vec![line])
    }

    fn side_in(&self, row: &[&str]) -> Option<Side> {
        words::side_named(row.get(self.side_column?)?)
    }

    fn side_of(&self, named: usize) -> Side {
        let first = self.first_side.unwrap_or(Side::Black);
        if named == 0 { first } else { !first }
    }

    /// Whether an earlier row has this game from the other player's side.
    fn retells(&self, row: &[&str], told: &mut ToldGames) -> bool {
        let (round, date) = (self.round.as_deref(), self.date_column.and_then(|column| row.get(column).copied()));
        let is_own_score = |cell: &&str| Score::read(cell).is_some_and(|score| score.is_lone);
        let has_own_score = matches!(self.results[..], [only] if row.get(only).is_some_and(is_own_score));
        let side = self.side_in(row);
        if side.is_none() && !(self.has_opponents && (round.or(date).is_some() || has_own_score)) {
            return false;
        }
        let game = |one, other| [round, date, Some(one), Some(other)].map(|cell| fold(cell.unwrap_or_default()).into());
        let [first, second] = &self.full_names(row);
        let is_told = told.0.contains(&(game(second, first), side.map(|side| !side)));
        told.0.insert((game(first, second), side));
        is_told
    }

    /// Whether a line that is no row explains the scores, and has them start with the other player.
    fn is_contradicted_by(&self, line: &str) -> bool {
        let is_of_second = self.results.iter().all(|column| self.results_of_second.contains(column));
        let owner = self.first_side.map(|first| if is_of_second { !first } else { first });
        owner.is_some_and(|owner| score::owner_in_legend(line) == Some(!owner))
    }

    /// Whether a line is a game. It takes note of the round that a row or a subheading gives.
    pub fn take_line(&mut self, line: &str, told: &mut ToldGames) -> bool {
        let row = self.row(line);
        let filled = |column: usize| row.get(column).copied().filter(|cell| !cell.is_empty());
        let is_alone = row.iter().filter(|cell| !cell.is_empty()).count() == 1;
        if is_alone && score::owner_in_legend(line).is_some() && self.first_side.is_some() {
            self.take_title(line);
            return self.is_contradicted_by(line);
        }
        let subheading = subheading_in(line).filter(|_| is_alone);
        if let Some(round) = subheading.or_else(|| filled(self.round_column?)) {
            self.round = Some(excerpt(round));
        }
        self.is_retold = self.retells(&row, told);
        let is_of_game = |cell: &&str| Score::read(cell).is_some_and(|score| !score.is_lone) || has_move(cell);
        let has_result = self.results.iter().any(|&column| filled(column).is_some());
        let has_player = match self.names(&row) {
            [name, ""] | ["", name] => !name.is_empty() && (has_result || !is_title(name)),
            _ => true,
        };
        // A line without cells may be a row that was typed with another sign between them, so it gets its error.
        let is_game = subheading.is_none() && (has_player || row.len() == 1 || row.iter().any(is_of_game));
        self.has_rows |= is_game;
        is_game
    }

    /// Whether a line has the sides' names in the places of the players, as a new header has.
    pub fn has_sides_for_names(&self, line: &str) -> bool {
        self.names(&self.row(line)).iter().all(|name| words::side_named(name).is_some())
    }

    /// Each round's header may be lined up anew.
    pub fn take_header(&mut self, line: &str) {
        if self.delimiter == LINED_UP
            && line.len() <= WIDEST_LINE
            && let Some(row) = lined_up::row(line, &self.places)
        {
            self.places = row.iter().map(|cell| lined_up::place_of(cell, line)).collect();
        }
    }

    pub fn take_title(&mut self, title: &str) {
        if let Some(round) = round_in(title) {
            self.round = Some(round.into());
        }
        if !self.has_rows && self.results.len() == 1 && self.is_contradicted_by(title) {
            self.results_of_second = if self.results_of_second.is_empty() { self.results.clone() } else { Vec::new() };
        }
    }
}
