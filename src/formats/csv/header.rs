//! Whether a header stands above a game a row, and what its columns then hold. The cells tell what a heading does not.

use std::ops::Range;

use super::layout::{Column, Layout, heading_name, is_count, site_shape, starts_either_game};
use crate::formats::cells::{DELIMITERS, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::{Columns, Heading, Role, terms_of};
use crate::record::{Ending, limit, tag};
use crate::words::meaning::*;
use crate::words::{self, Term, has, mentions};

/// Two swaps in words name so many holes. A cell with more moves is no turn.
const MOST_IN_TURN: usize = 4;

/// A heading with the first few cells below it.
struct Sample<'a> {
    heading: &'a Heading,
    name: String,
    cells: Vec<&'a str>,
}

/// How many of a cell's first terms have these meanings, in the game that finds more.
fn count_in(cell: &str, meanings: Meanings) -> usize {
    let count = |spelling| terms_of(cell, spelling).take(100).filter(|term| term.is(meanings)).count();
    count(Spelling::Tafl).max(count(Spelling::Hept))
}

impl Sample<'_> {
    fn has_moves(&self) -> bool {
        self.cells.iter().any(|cell| starts_either_game(cell))
    }

    fn has_whole_games(&self) -> bool {
        self.heading.side.is_none() && self.cells.iter().any(|cell| count_in(cell, MOVE) > MOST_IN_TURN)
    }

    fn is_headed_turn(&self) -> bool {
        words::meanings(&self.name) & TURN != 0
    }

    /// Whether a table with this column has a row for each turn.
    fn is_of_turns(&self) -> bool {
        let has_side = self.heading.side.is_some();
        match self.heading.role {
            // `Start` and `End` may as well head times.
            Role::From | Role::To => self.cells.iter().any(|cell| count_in(cell, MOVE | SQUARE) > 0),
            Role::Knob | Role::KnobState => true,
            Role::Play | Role::Moves if has_side => self.has_moves(),
            Role::Play => self.is_headed_turn() && !self.has_moves(),
            _ => false,
        }
    }

    /// `Move no.` above 1 and 2. In French that may as well be the round.
    fn counts_turns(&self) -> bool {
        let is_headed_so = self.heading.role == Role::Number && words::terms(&self.name).any(|term| term.is(TURN));
        is_headed_so && self.cells.starts_with(&["1", "2"])
    }

    /// The number of a heading such as `Move 2`.
    fn move_number(&self) -> Option<usize> {
        let terms = Vec::from_iter(words::terms(&self.name).filter(|term| !term.is(COUNT)));
        let [word, number] = &terms[..] else { return None };
        number.text.parse().ok().filter(|_| word.is(TURN))
    }

    /// `Who played attackers?` or `Attacker (black)`, which names no tag as it stands.
    fn heads_players(&self) -> bool {
        let is_of_question = |term: Term| {
            term.is(PLAYERS) || term.is(SIDE | PLAYER | HAS | BY | ARTICLE | PIECE | PUNCTUATION) && !term.is(COMMON)
        };
        let has_no_figures = !self.cells.iter().any(|cell| is_count(cell));
        words::terms(&self.name.replace('_', " ")).all(is_of_question)
            && has_no_figures
            && words::tag_named(&self.name).is_none()
    }

    /// `Who moved first?` or `Second player`, above sides or the names of players, which other `samples` have. `Start`
    /// may as well head times.
    fn asks_who_began(&self, samples: &[Sample]) -> bool {
        const ASKS: Meanings = BEGINS | BEGINS_AS_LABEL;
        let terms = Vec::from_iter(words::terms(&self.name));
        let is_of_question = |term: &Term| term.is(ASKS | PLAYER | HAS | BY | ARTICLE | QUESTION);
        let is_player = |cell: &&str| {
            let players = samples.iter().filter(|own| own.heading.side.is_some() || own.heading.role == Role::Player);
            let is_name = || {
                players
                    .filter(|own| own.name != self.name)
                    .flat_map(|own| &own.cells)
                    .any(|name| name == cell || name.split(' ').any(|word| word == *cell))
            };
            let is_side = words::terms(cell).any(|term| term.is(SIDE)) && has(&terms, BEGINS);
            !cell.is_empty() && (is_side || is_name())
        };
        has(&terms, ASKS)
            && terms.iter().all(is_of_question)
            && words::tag_named(&self.name).is_none()
            && self.cells.iter().any(is_player)
    }

    fn asks_for_second(&self) -> bool {
        words::terms(&self.name).any(|term| term.is(SECOND))
    }

    /// `Game played` or `Which game did you play?`, above the names of variants.
    fn names_game(&self) -> bool {
        let has_variants = || self.cells.iter().any(|cell| words::variant_named(cell).is_some());
        let terms = Vec::from_iter(words::terms(&self.name));
        let says_no_more = terms.iter().all(|term| term.is(GAME | HAS | FILLER));
        let asks_which = has(&terms, GAME) && (says_no_more || has(&terms, QUESTION) && has(&terms, HAS));
        self.heading.role == Role::Game || asks_which && has_variants()
    }

    /// `Toss winner`, `Predicted winner` or `Previous result`.
    fn is_of_something_else(&self) -> bool {
        let mut before_aside = words::terms(&self.name).take_while(|term| !term.is(OPEN));
        mentions(&self.name, TOSS) || before_aside.any(|term| term.is(SUPPOSED | ELSEWHERE))
    }

    fn is_headed_result(&self) -> bool {
        let says_so = mentions(&self.name, RESULT | VICTORY | HINT) || self.name.eq_ignore_ascii_case("score");
        (self.heading.role == Role::Result || says_so) && !self.is_of_something_else()
    }

    /// `End` or `Status`, above cells that tell in words how a game ended. A bare `resigned` may only add to another column.
    fn tells_results(&self) -> bool {
        let tells_result = |cell: &&str| {
            words::terms(cell).take(20).any(|term: Term| term.is(OUTCOME))
                && !matches!(Ending::of_field(cell), Some(Ending::Stop(_, None)))
        };
        let mut filled = self.cells.iter().copied().filter(|cell| !cell.is_empty()).peekable();
        let is_headed_end = words::terms(&self.name).any(|term| term.says(Nuance::Ending));
        is_headed_end
            && !self.is_of_something_else()
            && filled.peek().is_some()
            && filled.all(|cell| tells_result(&cell))
    }
}

/// The columns of the moves, if each row is a whole game.
fn columns_of_games(table: &Columns, samples: &[Sample], has_players: bool) -> Option<Range<usize>> {
    let is_named = |sample: &Sample| sample.heading.role == Role::Moves && sample.has_moves();
    let may_be_unnamed = |sample: &Sample| {
        sample.has_moves()
            && !matches!(sample.heading.role, Role::Remark | Role::Captures | Role::Number)
            && !sample.is_headed_turn()
    };
    let unnamed = || samples.iter().position(may_be_unnamed).filter(|_| has_players || table.has(Role::Result));
    let first = samples.iter().position(is_named).or_else(unnamed)?;
    let moves = &samples[first];
    let has_row_for_each_side = samples.len() == 2
        && table.has(Role::Player)
        && moves.cells.iter().filter(|cell| starts_either_game(cell)).count() == 2;
    let shown_by_cells = moves.has_whole_games() && (is_named(moves) || has_players) && !has_row_for_each_side;
    // Under `No,Moves` the rows may as well be those of one game.
    let is_numbered =
        samples.iter().all(|sample| matches!(sample.heading.role, Role::Number | Role::Moves | Role::Player));
    let is_of_turns = |sample: &Sample| sample.is_of_turns() || !has_players && sample.counts_turns();
    let shown_by_headings = || table.is_header() && !is_numbered && !samples.iter().any(is_of_turns);
    let counted =
        samples[first..].iter().zip(1..).take_while(|&(sample, number)| sample.move_number() == Some(number)).count();
    (shown_by_cells || shown_by_headings()).then_some(first..first + if has_players { counted.max(1) } else { 1 })
}

impl Layout {
    /// The layout that a header gives, if each of the `rows` under it is a whole game.
    pub fn of_header(line: &str, rows: &[&str]) -> Option<Layout> {
        let table = Columns::of(line).or_else(|| Columns::find(line, |table| table.has(Role::Moves)));
        let table = table.filter(|table| DELIMITERS.contains(&table.delimiter))?;
        let rows: Vec<Vec<&str>> =
            rows.iter().map(|row| cells(row, table.delimiter).take(limit::TAGS).collect()).collect();
        let samples = Vec::from_iter(table.headings.iter().enumerate().map(|(index, heading)| {
            let rows = rows.iter().filter(|row| row.len() > 1.min(table.headings.len() - 1));
            let cells = rows.filter_map(|row| row.get(index).copied()).collect();
            Sample { heading, name: heading_name(&heading.text, index), cells }
        }));
        let has_players = samples.iter().filter(|own| own.heading.side.is_some() && !own.has_moves()).count() == 2;
        let moves = columns_of_games(&table, &samples, has_players)?;
        let has_result = samples.iter().any(Sample::is_headed_result);
        let site = rows.first().and_then(|row| site_shape(row)).filter(|site| site.0 == moves.start);
        let column = |(index, sample): (usize, &Sample)| {
            let (heading, name) = (sample.heading, sample.name.clone());
            let is_sites_count = site.as_ref().is_some_and(|site| site.1.contains(&index))
                && !matches!(heading.role, Role::Game | Role::Player)
                && words::tag_named(&name).is_none_or(|_| heading.side.is_some());
            match heading.side {
                _ if index == moves.start => Column::Moves,
                _ if moves.contains(&index) => Column::NextMove,
                _ if sample.move_number().and(samples[moves.start].move_number()).is_some() => Column::StrayMove,
                _ if is_sites_count => Column::Count,
                _ if sample.names_game() => Column::Game(name),
                None if sample.asks_who_began(&samples) => {
                    if sample.asks_for_second() {
                        Column::Second(name)
                    } else {
                        Column::Tag(tag::FIRST.into())
                    }
                }
                _ if sample.is_headed_result() || !has_result && sample.tells_results() => Column::Result(name),
                Some(side) if has_players && sample.heads_players() => Column::Tag(side.to_string()),
                _ => Column::Tag(name),
            }
        };
        Some(Layout::new(table.delimiter, samples.iter().enumerate().map(column).collect(), true))
    }
}
