//! A table's header: what each column holds, and which cell of a row stands under it.

use std::ops::Range;

use super::blocks;
use super::glossary::Glossary;
use super::lexer::terms_of;
use crate::Side;
use crate::formats::cells::{DELIMITERS, LINED_UP, cells};
use crate::formats::moves::Spelling;
use crate::record::Span;
use crate::words::meaning::*;
use crate::words::{self, Term, has, span_of};

/// A table that is drawn in lines has it in the place of `|`.
const DRAWN_BAR: char = '│';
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
    /// `SWAPS` or `PASS`, if its column has only those turns of Hept.
    pub(super) action: Meanings,
    /// How often the headings have started again before it.
    pub(super) block: usize,
    /// In characters from the start of its line.
    offset: usize,
}

impl Heading {
    /// Whether it has a side and other words too, as `Ann (Black)` has.
    pub(super) fn has_more_than_side(&self) -> bool {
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
    if delimiter == b'|' && line.contains(DRAWN_BAR) {
        let cells = line.trim().trim_matches(DRAWN_BAR).split(DRAWN_BAR).take(MOST_COLUMNS);
        return cells.map(|cell| Span::of(cell.trim(), line).range()).collect();
    }
    let is_cell = |cell: &&str| delimiter != LINED_UP || !cell.is_empty();
    cells(line, delimiter).filter(is_cell).take(MOST_COLUMNS).map(|cell| Span::of(cell, line).range()).collect()
}

/// A header without cells has only words such as `Black` and `Turn`.
pub(super) fn may_have_cells(line: &str) -> bool {
    line.bytes().any(|byte| DELIMITERS.contains(&byte)) || line.contains("  ") || line.contains(DRAWN_BAR)
}

fn role_of(terms: &[Term]) -> Role {
    // The `à` that ends `Noir à` is no article.
    let is_article = |term: &Term| term.is(ARTICLE) && term.span.end < span_of(terms).end;
    let says_nothing = |term: &Term| is_article(term) || term.is(PUNCTUATION | NUMBER) && terms.len() > 1;
    let words: Vec<&Term> = terms.iter().filter(|term| !says_nothing(term)).collect();
    let has = |meanings| words.iter().any(|term| term.is(meanings));
    let is_only = |meanings| has(meanings) && words.iter().all(|term| term.is(meanings | SIDE | PIECE));
    match () {
        () if words.len() > 4 || has(TOSS) => Role::Other,
        () if is_only(TURN) || is_only(PLACES | SWAPS | PASS) => Role::Play,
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
        () if has(ACTION | TURN | GOES_ON) && !has(ONE_MOVE) => Role::Play,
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
            // `Side P1` is that of the first player.
            let has_square =
                has(&terms, SQUARE) && !(terms.len() == 2 && terms[0].is(PLAYER) && terms[1].is_capitalised());
            let is_of_game = has_square
                || has(&terms, MOVE | SLIP | SCORE)
                || has(&terms, DRAW | RESIGNS | BEATS) && terms.len() > 1;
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
                action: if let [verb] = &terms[..] { verb.meanings & (SWAPS | PASS) } else { 0 },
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
        let is_there =
            |&delimiter: &u8| line.contains(char::from(delimiter)) || delimiter == b'|' && line.contains(DRAWN_BAR);
        let delimiters = DELIMITERS.into_iter().rev().filter(is_there);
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
