//! Tables. A cell is read as if its column's heading stood in front of it.

use std::ops::Range;

use super::blocks;
use super::glossary::Glossary;
use super::lexer::{Lexer, terms_of};
use crate::Side;
use crate::formats::cells::{DELIMITERS, LINED_UP, cells};
use crate::formats::moves::Spelling;
use crate::record::Span;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, meaning_of, since, span_of};

const MOST_COLUMNS: usize = 1000;
/// In bytes.
const LONGEST_HEADER: usize = 100 << 10;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A move, a part of one, or its number.
    Play,
    /// All the moves of a turn or of a game.
    Moves,
    From,
    To,
    Captures,
    Knob,
    /// Something else about the knob, such as where it stands.
    KnobState,
    /// Whose move the row is.
    Player,
    Number,
    Game,
    Result,
    Remark,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub text: String,
    pub role: Role,
    pub side: Option<Side>,
    /// How often the headings have started again before it.
    pub(super) block: usize,
    /// In characters from the start of its line.
    offset: usize,
}

impl Heading {
    /// Whether it has a side and other words too, as `Ann (Black)` has.
    fn has_more_than_side(&self) -> bool {
        self.side.is_some() && words::side_named(&self.text).is_none()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Columns {
    pub delimiter: u8,
    pub headings: Vec<Heading>,
}

/// A cell's place in its line, with its heading.
pub(super) type Cell<'c> = (Range<usize>, Option<&'c Heading>);

/// The places of a line's cells.
fn cut(line: &str, delimiter: u8) -> Vec<Range<usize>> {
    let is_cell = |cell: &&str| delimiter != LINED_UP || !cell.is_empty();
    cells(line, delimiter).filter(is_cell).take(MOST_COLUMNS).map(|cell| Span::of(cell, line).range()).collect()
}

/// A header without cells has only words such as `Black` and `Turn`.
pub(super) fn may_have_cells(line: &str) -> bool {
    line.bytes().any(|byte| DELIMITERS.contains(&byte)) || line.contains("  ")
}

fn role_of(terms: &[Term]) -> Role {
    let words: Vec<&Term> = terms.iter().filter(|term| !term.is(PUNCTUATION | ARTICLE) || terms.len() == 1).collect();
    let has = |meanings| words.iter().any(|term| term.is(meanings));
    let is_only = |meanings| has(meanings) && words.iter().all(|term| term.is(meanings | SIDE | PIECE));
    match () {
        () if words.len() > 4 || has(TOSS) => Role::Other,
        () if is_only(TURN) => Role::Play,
        () if has(SUPPOSED) => Role::Remark,
        () if has(TOTAL) && has(TAKES) => Role::Other,
        () if words.iter().any(|term| term.is(KNOB) && term.is(COMMON)) || has(KNOB) && has(NOT | TOTAL) => {
            Role::KnobState
        }
        () if has(KNOB) => Role::Knob,
        () if has(TAKES) => Role::Captures,
        () if is_only(FROM) => Role::From,
        () if is_only(TO) => Role::To,
        () if has(COUNT) && !has(GAME) || is_only(COUNT) => Role::Number,
        () if has(RESULT | VICTORY) => Role::Result,
        () if has(MOVES) && !has(ONE_MOVE) => Role::Moves,
        () if has(ACTION | TURN) && !has(ONE_MOVE) => Role::Play,
        () if has(GAME) && words.iter().all(|term| term.is(GAME | COUNT)) => Role::Game,
        () if has(REMARK) => Role::Remark,
        () if has(PLAYER) && !has(SIDE) => Role::Player,
        () if has(SIDE) => Role::Play,
        () => Role::Other,
    }
}

impl Columns {
    fn by_delimiter(line: &str, delimiter: u8) -> Option<Columns> {
        let mut places = cut(line, delimiter);
        if delimiter == LINED_UP && places.len() == 1 {
            // `Black White` or `(noirs / blancs)`. But `Black: White` names a player.
            let words: Vec<Term> = words::terms(line).filter(|term| !term.is(PUNCTUATION)).collect();
            let is_field = || line.split_once(':').is_some_and(|(_, value)| words::is_colour(value.trim()));
            (words.iter().all(|word| word.is(SIDE | TURN | COUNT)) && !is_field()).then_some(())?;
            places = words.into_iter().map(|word| word.span).collect();
        }
        let mut headings = Vec::new();
        for place in places {
            let text = &line[place.clone()];
            let spaced = text.replace('_', " ");
            let terms: Vec<Term> =
                if text == "#" { words::terms(text).collect() } else { terms_of(&spaced, Spelling::Tafl).collect() };
            let is_of_game =
                has(&terms, MOVE | SLIP | SQUARE | SCORE) || has(&terms, DRAW | RESIGNS | BEATS) && terms.len() > 1;
            // `Black:` waits for a name, and `Black: Ann` heads a column only between real cells.
            let is_labelled = has(&terms, SIDE) && text.contains([':', '=']);
            let is_field = is_labelled && (text.ends_with(':') || b" ,;".contains(&delimiter));
            if is_of_game || is_field {
                return None;
            }
            let (role, side) = (role_of(&terms), terms.iter().find_map(Term::side).filter(|_| terms.len() <= 6));
            headings.push(Heading {
                text: text.into(),
                role,
                side,
                block: 0,
                offset: line[..place.start].chars().count(),
            });
        }
        blocks::number(&mut headings);
        Some(Columns { delimiter, headings })
    }

    /// The first way to part a line into headings that passes a test.
    pub fn find(line: &str, test: impl Fn(&Columns) -> bool) -> Option<Columns> {
        let line = Some(line).filter(|line| line.len() <= LONGEST_HEADER && !line.trim_start().starts_with('{'))?;
        let delimiters = DELIMITERS.into_iter().rev().filter(|&delimiter| line.contains(char::from(delimiter)));
        delimiters.chain([LINED_UP]).filter_map(|delimiter| Columns::by_delimiter(line, delimiter)).find(test)
    }

    /// The columns that a line heads, if it is a header.
    pub fn of(line: &str) -> Option<Columns> {
        let first = Columns::find(line, Columns::is_header)?;
        // People line columns up with as many tabs as it takes.
        let is_plain = |heading: &Heading| {
            let is_of_play = matches!(heading.role, Role::Play | Role::Number) || heading.text.is_empty();
            is_of_play && !heading.has_more_than_side()
        };
        let has_spare_tabs =
            first.delimiter == b'\t' && line.trim().contains("\t\t") && first.headings.iter().all(is_plain);
        let lined_up = || Columns::by_delimiter(line, LINED_UP).filter(Columns::is_header);
        Some(has_spare_tabs.then(lined_up).flatten().unwrap_or(first))
    }

    pub fn has(&self, role: Role) -> bool {
        self.headings.iter().any(|heading| heading.role == role)
    }

    pub fn is_header(&self) -> bool {
        let headings = &self.headings;
        let has_side = |side| headings.iter().any(|heading| heading.side == Some(side));
        let is_name = |heading: &Heading| {
            heading.role == Role::Other && words::terms(&heading.text).next().is_some_and(|term| term.is(UNKNOWN))
        };
        let names_players =
            headings.array_windows().filter(|[side, name]| side.side.is_some() && is_name(name)).count() > 1;
        let known = headings.iter().filter(|heading| heading.role != Role::Other).count();
        let filled = headings.iter().filter(|heading| !heading.text.is_empty()).count();
        // Two names with their sides, and a comma between, are a title.
        let is_pair = self.delimiter == b',' && filled == headings.len() && known <= 2;
        let is_title = is_pair && headings.iter().any(Heading::has_more_than_side);
        let has_play = [Role::Play, Role::Moves, Role::From].into_iter().any(|role| self.has(role));
        match Side::BOTH.map(has_side) {
            [true, true] => !names_players && !is_title,
            [true, _] | [_, true] if !self.has(Role::Moves) => false,
            _ => filled > 1 && (has_play && known > 1 || !self.is_lined_up() && self.names_columns()),
        }
    }

    /// `Turn;Ann;Bo`, or `Date,Moves`: every heading is a word or two, and one is known.
    fn names_columns(&self) -> bool {
        let is_short =
            |heading: &Heading| words::terms(&heading.text).count() <= 3 && !heading.text.starts_with(char::is_numeric);
        let leads = |heading: &Heading| {
            words::meanings(heading.text.trim_end_matches(['°', '.'])) & (TURN | COUNT | MOVES) != 0
        };
        self.headings.iter().all(is_short) && self.headings.iter().any(leads)
    }

    /// Takes the sides from a header directly above, which spans each of them over several columns.
    pub(super) fn under(mut self, above: &Columns) -> Columns {
        if above.delimiter == self.delimiter && !self.has(Role::Player) && self.first_side().is_none() {
            let mut side = None;
            for (index, heading) in self.headings.iter_mut().enumerate() {
                side = above.headings.get(index).and_then(|above| above.side).or(side);
                heading.side = side;
            }
        }
        self
    }

    /// A column under a player's name holds that player's moves.
    pub(super) fn name_sides(&mut self, glossary: &Glossary) {
        for heading in self.headings.iter_mut().filter(|heading| heading.role == Role::Other) {
            if let Some(side) = glossary.side_of(&heading.text).filter(|_| heading.side.is_none()) {
                (heading.role, heading.side) = (Role::Play, Some(side));
            }
        }
    }

    /// The names in a header such as `N°;Ann;Bo`, which is the `line` that these columns were made of.
    pub(super) fn two_names<'a>(&self, line: &'a str) -> Option<[&'a str; 2]> {
        let [_, one, other] = &cut(line, self.delimiter)[..] else { return None };
        let names = [&line[one.clone()], &line[other.clone()]];
        let is_name =
            |name: &&str| !name.is_empty() && words::terms(name).all(|term| term.is(UNKNOWN) && term.is_capitalised());
        (matches!(self.headings[0].role, Role::Number | Role::Play) && names.iter().all(is_name)).then_some(names)
    }

    pub(super) fn first_side(&self) -> Option<Side> {
        self.headings.iter().find_map(|heading| heading.side)
    }

    /// `None` if the line is no row.
    pub(super) fn row(&self, line: &str) -> Option<Vec<Cell<'_>>> {
        let mut places = cut(line, self.delimiter).into_iter().peekable();
        let mut row = Vec::new();
        // A column of numbers often has no heading.
        let is_number = |place: &Range<usize>| {
            line[place.clone()].trim_start_matches(['T', '#']).trim_end_matches(['.', ')']).parse::<u32>().is_ok()
        };
        let heads_moves = self.headings[0].side.is_some() || matches!(self.headings[0].role, Role::From | Role::Player);
        row.extend(places.next_if(|place| heads_moves && is_number(place)).map(|place| (place, None)));
        let mut next = 0;
        while let Some(place) = places.next() {
            if self.is_lined_up() {
                // The nearest column that leaves one for each later cell.
                let offset = line[..place.start].chars().count();
                let free = next..self.headings.len().saturating_sub(places.len());
                next = free.min_by_key(|&index| self.headings[index].offset.abs_diff(offset)).unwrap_or(next);
            }
            row.push((place, self.headings.get(next)));
            next += 1;
        }
        (row.len() > 1).then_some(row)
    }

    pub(super) fn is_lined_up(&self) -> bool {
        self.delimiter == LINED_UP
    }
}

/// The names that the `row` of a `line` has under the headings Black and White, if it has both.
pub(super) fn players(line: &str, row: &[Cell]) -> Option<[Range<usize>; 2]> {
    let is_name = |place: &Range<usize>| {
        let terms: Vec<Term> = terms_of(&line[place.clone()], Spelling::Tafl).collect();
        let is_of_name = |term: &Term| term.is(UNKNOWN | TITLE | LETTER | STOP) && !term.is(SQUARE);
        terms.iter().all(is_of_name)
            && !is_some(terms.last(), LETTER)
            && terms.first().is_some_and(Term::is_capitalised)
    };
    let name = |side| {
        let is_own = |heading: &Heading| heading.side == Some(side) && !heading.has_more_than_side();
        let mut cells = row.iter().filter(|(_, heading)| heading.is_some_and(is_own));
        cells.find(|(place, _)| is_name(place)).map(|(place, _)| place.clone())
    };
    Some([name(Side::Black)?, name(Side::White)?])
}

fn put_in(meanings: Meanings, at: usize) -> Term<'static> {
    Term { text: "", meanings, span: at..at }
}

/// What a cell of captures or of the knob says, where a word such as `no` or `x` is all of it.
fn tick(terms: &mut Vec<Term>, meaning: Meanings) {
    let Some(first) = terms.first_mut() else { return };
    let at = first.span.start;
    if first.is(NOT | DASH) || ["0", "n", "N", "/"].contains(&first.text) {
        return terms.retain(|term| term.is(COMMENT));
    } else if first.is(YES | KNOB | NO_RESULT) && !first.is(NUMBER) || first.text == "+" {
        first.meanings = meaning;
    } else if meaning == KNOB && first.text != "1" {
        first.meanings |= SLIP;
    }
    terms.insert(0, put_in(meaning, at));
}

/// Keeps a cell of remarks from being read as play. Beside two moves it does not show which of them it is about.
fn mute_remark(cell: &mut [Term], spelling: Spelling, is_beside_two: bool) {
    let quotes_move = has(cell, MOVE | SLIP) && spelling != Spelling::Hept;
    for term in cell {
        if quotes_move || term.is(MOVE) || is_beside_two && term.is(TAKES | SQUARE) {
            term.meanings = COMMON;
        } else if is_beside_two && term.is(KNOB) && spelling == Spelling::Hept {
            term.meanings = SLIP;
        }
    }
}

/// A column beside those of the play may have moves that were not made, or the knob's position. Such a cell is a
/// remark if the other columns tell all that was played, and is otherwise in doubt. A hole may be half of a turn.
fn settle_spare_columns(cells: &mut [(Vec<Term>, Option<&Heading>)], spelling: Spelling) {
    let headings = || cells.iter().filter_map(|(_, heading)| *heading);
    let has_role = |role| headings().any(|heading| heading.role == role);
    let has_side = |side| headings().any(|heading| heading.side == Some(side));
    let has_all_movers = has_role(Role::Player) || Side::BOTH.into_iter().all(has_side);
    let is_play = |heading: &Heading| heading.role == Role::Play && (has_all_movers || heading.side.is_none());
    let is_played = cells.iter().any(|(terms, heading)| heading.is_some_and(is_play) && has(terms, MOVE));
    let (has_move, has_knob) = (cells.iter().any(|(terms, _)| has(terms, MOVE)), has_role(Role::Knob));
    for (cell, heading) in cells {
        let is_remark = match heading.map(|heading| heading.role) {
            Some(Role::Other) if is_played && has(cell, MOVE) => has_all_movers && spelling != Spelling::Hept,
            Some(Role::KnobState) if has_move => has_knob,
            _ => continue,
        };
        cell.iter_mut().for_each(|term| term.meanings = if is_remark { COMMON } else { UNDO });
    }
}

/// Takes the times, counts and running scores out of a row of play, and gives their places. Left in, they could part a
/// move's squares, or pass for its number.
fn take_figures(cells: &mut Vec<(Vec<Term>, Option<&Heading>)>) -> Vec<Range<usize>> {
    let is_number = |(terms, heading): &(Vec<Term>, Option<&Heading>)| {
        is_some(terms.first(), NUMBER)
            && heading.is_none_or(|heading| matches!(heading.role, Role::Number | Role::Play))
    };
    // Without such a column, the first may number the rows under any heading.
    let number = cells.iter().position(is_number).unwrap_or(0);
    let (has_play, mut places, mut index) = (cells.iter().any(|(terms, _)| has(terms, MOVE | SQUARE)), Vec::new(), 0);
    cells.retain(|(terms, heading)| {
        let figures = match heading.map(|heading| heading.role) {
            Some(Role::Other | Role::Number) => NUMBER | STAMP | NOT | PUNCTUATION,
            Some(Role::Result) if terms.len() > 1 => NUMBER | DASH,
            _ => 0,
        };
        let is_of_figure = |term: &Term| term.is(figures) || figures != 0 && ["s", "min"].contains(&term.text);
        let is_figure = has_play && index != number && !terms.is_empty() && terms.iter().all(is_of_figure);
        places.extend(is_figure.then(|| span_of(terms)));
        index += 1;
        !is_figure
    });
    places
}

/// The terms of a row that starts at `start`, and the places of the cells that are only remarks.
/// `side_counts` is false where the layout leaves the column in doubt.
pub(super) fn read_row<'a>(
    lexer: &mut Lexer<'a>,
    start: usize,
    row: &[Cell],
    side_counts: bool,
) -> (Vec<Term<'a>>, Vec<Range<usize>>) {
    let mut cells = Vec::new();
    for (place, heading) in row {
        (lexer.at, lexer.limit) = (lexer.at.max(start + place.start), start + place.end);
        cells.push((lexer.by_ref().collect::<Vec<Term>>(), *heading));
    }
    lexer.limit = lexer.text.len();
    settle_spare_columns(&mut cells, lexer.spelling);
    let figures = take_figures(&mut cells);
    let is_play = |(terms, heading): &&(Vec<Term>, Option<&Heading>)| {
        has(terms, MOVE | SQUARE | SLIP)
            && heading.is_none_or(|heading| !matches!(heading.role, Role::Remark | Role::Captures))
    };
    let mut sides: Vec<_> =
        cells.iter().filter(is_play).map(|(_, heading)| heading.and_then(|heading| heading.side)).collect();
    sides.dedup();
    let label = if let [label] = &cells[0].0[..] { label.meanings } else { 0 };
    // In `Result, White wins, resignation` the last cell says how, whichever column it falls in.
    let names_winner = cells.iter().any(|(terms, _)| has(terms, WINS | VICTORY) && has(terms, SIDE));
    let side_counts = side_counts && !(names_winner && sides.is_empty());
    let has_outcome = cells.iter().any(|(terms, _)| has(terms, OUTCOME));
    let (mut terms, mut latest) = (Vec::<Term>::new(), (Role::Other, None));
    for (mut cell, heading) in cells {
        let Some(at) = cell.first().map(|term| term.span.start) else { continue };
        let (role, side) = heading.map_or((Role::Number, None), |heading| (heading.role, heading.side));
        let is_part = |role| matches!(role, Role::Play | Role::From | Role::To);
        let goes_on = is_part(role) && is_part(latest.0) && side == latest.1;
        latest = (role, side);
        let is_number = !has(&terms, MOVE | SQUARE) && cell.len() <= 2 && cell[0].is(NUMBER);
        let only_stops =
            cell.iter().all(|term| term.is(RESIGNS | RESIGNATION | TIMES_OUT | PUNCTUATION)) && has(&cell, OUTCOME);
        match role {
            Role::Game => cell.iter_mut().for_each(|term| term.meanings = term.meanings & VARIANT | GAME | COMMON),
            Role::Number | Role::Play if is_number => cell[0].meanings |= TURN,
            Role::Result if !has(&cell, OUTCOME | SCORE) => cell.insert(0, put_in(RESULT, at)),
            Role::Knob | Role::Captures if has_outcome && cell[0].is(NOT) => cell.clear(),
            _ if sides.is_empty() && !(role == Role::Player && has_outcome) => {}
            Role::From => cell.insert(0, put_in(FROM, at)),
            Role::To => cell.insert(0, put_in(TO, at)),
            Role::Captures => tick(&mut cell, TAKES),
            Role::Knob => tick(&mut cell, KNOB),
            Role::Other if matches!(&cell[..], [side] if side.is(SIDE)) => cell.push(put_in(COLON, cell[0].span.end)),
            Role::Player => cell.push(put_in(COLON, cell[cell.len() - 1].span.end)),
            Role::Remark => mute_remark(&mut cell, lexer.spelling, sides.len() > 1),
            _ => {}
        }
        let is_move = is_part(role) && has(&cell, MOVE | SQUARE | SWAPS | GOES | PLACES) && !sides.is_empty();
        let answers_label = label & POINTS != 0 && is_number || label & BEGINS != 0 && is_some(cell.first(), YES);
        let needs_side = only_stops || answers_label || is_move && !goes_on;
        if let Some(side) = side.filter(|_| side_counts && needs_side) {
            cell.splice(0..0, [put_in(meaning_of(side), at), put_in(COLON, at)]);
        }
        // The cells between a player and the move are all part of its lead.
        let follows_player = since(&terms, MOVE | SQUARE).iter().any(|term| term.is(COLON) && term.is_put_in());
        let continues_move = goes_on && !is_number && !is_some(terms.last(), NUMBER);
        if !terms.is_empty() && !follows_player && !continues_move {
            terms.push(put_in(CELL, at));
        }
        terms.append(&mut cell);
    }
    (terms, figures)
}
