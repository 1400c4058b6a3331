//! Goes through a table's lines in order: which are games, and what the others say of the rows below them.

use std::collections::HashSet;

use super::heading::{is_round_word, is_week_word};
use super::row::Row;
use super::score::is_full_score;
use super::{ResultsTable, WIDEST_LINE, has_move, legend, lined_up, listed};
use crate::Side;
use crate::formats::cells::LINED_UP;
use crate::text::{excerpt, fold};
use crate::words::meaning::*;
use crate::words::{self, Term};

/// What is wrong with a line, in the light of those above it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Conflict {
    /// An earlier row has its game, as the other player tells it.
    Retold,
    /// It explains the scores otherwise than the earlier rows were read.
    LateLegend,
    /// It has one player, under a heading such as `Standings`.
    UnderRanking,
}

/// What the rows so far have told.
#[derive(Default)]
pub(crate) struct ToldGames {
    has_any: bool,
    /// No game has come since the heading of a ranking.
    is_under_ranking: bool,
    /// The round, date, players and any first side of each row that tells a game as its first player saw it.
    one_sided: HashSet<([String; 4], Option<Side>)>,
}

impl ToldGames {
    /// Takes note of a row, and says whether the other player has told its game.
    fn is_retold<'a>(&mut self, row: &Row<'_, 'a>) -> bool {
        let table = row.table;
        if !table.is_one_sided() {
            return false;
        }
        // Two players do not fill in a form at the same minute.
        let day = |date: &'a str| {
            date.split_once(':').and_then(|(start, _)| start.rsplit_once(' ')).map_or(date, |parts| parts.0)
        };
        let when = [table.round.as_deref(), table.date_column.and_then(|column| row.filled(column)).map(day)];
        let game = |one, other| [when[0], when[1], Some(one), Some(other)].map(|cell| fold(cell.unwrap_or("")).into());
        let [first, second] = &row.full_names();
        let is_told = self.one_sided.contains(&(game(second, first), row.first_side.map(|side| !side)));
        self.one_sided.insert((game(first, second), row.first_side));
        is_told
    }
}

/// The 2 of `Round 2`, or else of a league's `Week 2`.
fn round_in(title: &str) -> Option<&str> {
    let terms: Vec<Term> = words::terms(title).take(30).collect();
    let after =
        |is_label: fn(&Term) -> bool| terms.array_windows().find(|[word, number]| is_label(word) && number.is(NUMBER));
    after(is_round_word).or_else(|| after(is_week_word)).map(|[_, number]| number.text)
}

/// The same, unless the line has a score, and so was meant as a row.
fn round_above_rows(line: &str) -> Option<&str> {
    let mut words = line.split([' ', '\t', ',', ';', '|']).take(100);
    round_in(line).filter(|_| !words.any(is_full_score))
}

/// The same, unless it gives a bye too.
pub(super) fn subheading_in(line: &str) -> Option<&str> {
    round_above_rows(line).filter(|_| !listed::names_bye(&listed::terms_in(line)))
}

/// `Finale` or `Jeudi 6 mars`, in the place of a name. Beside other cells, `Olivier Avril` is a player.
fn is_title(cell: &str, is_alone: bool) -> bool {
    let terms: Vec<Term> = words::terms(cell).take(20).collect();
    let is_of_title = |term: &Term| term.is(COMMON | GAME | STAMP | NOT | COLON | WRITTEN_BY) && !term.is(TITLE);
    terms.iter().any(is_of_title)
        && (is_alone || !terms.iter().any(listed::is_proper_noun))
        && !terms.iter().any(listed::is_bye)
}

impl ResultsTable {
    /// Whether a line is a game, or has a conflict. It takes note of the round that a row or a subheading gives.
    pub fn take_line(&mut self, line: &str, told: &mut ToldGames) -> bool {
        let cells = self.cells(line);
        let filled = || cells.iter().copied().filter(|cell| !cell.is_empty());
        let is_alone = filled().count() == 1;
        let subheading = is_alone.then(|| subheading_in(line)).flatten();
        let own_round = self.round_column.and_then(|column| cells.get(column)).filter(|cell| !cell.is_empty());
        if let Some(round) = (is_alone || self.is_list).then(|| round_above_rows(line)).flatten().or(own_round.copied())
        {
            self.round = Some(excerpt(round));
        }
        let may_explain = |cell: &&str| !self.is_list && cell.contains(' ');
        let is_legend = filled().all(|cell| may_explain(&cell) && legend::owner_in(cell).is_some());
        let is_remark =
            |(column, cell): &(usize, &&str)| may_explain(cell) && (is_legend || !self.results.contains(column));
        let owner = cells.iter().enumerate().filter(is_remark).find_map(|(_, cell)| legend::owner_in(cell));
        if !told.has_any {
            self.scored_side = owner.or(self.scored_side);
        }
        let row = Row::new(self, line, cells.clone());
        let is_of_game = |cell: &str| is_full_score(cell) || has_move(cell);
        let has_result = self.results.iter().any(|&column| row.filled(column).is_some());
        let names = row.names();
        let has_player = match names {
            [name, ""] | ["", name] => !name.is_empty() && (has_result || !is_title(name, is_alone)),
            _ => true,
        };
        // A line without cells may be a row that was typed with another sign between them, so it gets its error.
        let is_heading =
            subheading.is_some() || is_legend || self.is_list && cells.len() == 1 && listed::is_heading(line);
        let is_game = !is_heading && (has_player || cells.len() == 1 || filled().any(is_of_game));
        told.has_any |= is_game;
        if is_alone {
            let first_word = words::terms(line).find(|term| !term.is(PUNCTUATION));
            told.is_under_ranking = first_word.is_some_and(|word| word.says(Nuance::Ranking));
        } else {
            told.is_under_ranking &= names.contains(&"");
        }
        self.conflict = match owner {
            Some(owner) if self.is_contradicted_by(owner) => Some(Conflict::LateLegend),
            _ if told.is_under_ranking && !is_alone => Some(Conflict::UnderRanking),
            _ => told.is_retold(&row).then_some(Conflict::Retold),
        };
        is_game || self.conflict == Some(Conflict::LateLegend)
    }

    /// Whether a legend that starts the scores with this side would have changed the rows above.
    fn is_contradicted_by(&self, owner: Side) -> bool {
        let of_headings = self.first_side.map(|first| if self.results_of_second.is_empty() { first } else { !first });
        self.scored_side.or(of_headings).map_or(self.side_column.is_some(), |side| side != owner)
    }

    /// Whether a line has the sides' names in the places of the players, as a new header has.
    pub fn has_sides_for_names(&self, line: &str) -> bool {
        Row::new(self, line, self.cells(line)).names().iter().all(|name| words::side_named(name).is_some())
    }

    /// Each round's header may be lined up anew.
    pub fn take_header(&mut self, line: &str) {
        self.scored_side = legend::owner_in(line).or(self.scored_side);
        if self.delimiter == LINED_UP
            && line.len() <= WIDEST_LINE
            && let Some(row) = lined_up::row(line, &self.places)
        {
            self.places = row.iter().map(|cell| lined_up::place_of(cell, line)).collect();
        }
    }

    pub fn take_title(&mut self, title: &str) {
        self.scored_side = legend::owner_in(title).or(self.scored_side);
        if let Some(round) = round_in(title) {
            self.round = Some(round.into());
        }
    }
}
