//! Takes a text a line at a time, and remembers what one line tells about the next: the game that is played, the
//! table's columns, and who is speaking.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::{self, RowPart};
use super::columns::{Cell, Columns, Role, may_have_cells};
use super::fact::{Fact, TextLine};
use super::frames::{self, Memory, Question, Setting};
use super::glossary::Glossary;
use super::lexer::{Lexer, terms_of, unescape};
use super::row::{players, put_in, read_row};
use super::succession::Customs;
use super::{plain, wrapping};
use crate::Side;
use crate::formats::moves::Spelling;
use crate::formats::{Grammar, pgn};
use crate::record::{Record, Span, Tag, tag};
use crate::text::is_blank;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some};

/// A longer line is taken in parts.
const MOST_TERMS: usize = 1000;
/// In bytes. A longer line is no row of a table.
pub(super) const LONGEST_LINE: usize = 200 << 10;

/// What a game has from those before it in its file.
#[derive(Clone, Default)]
pub(super) struct Heritage {
    /// The latest tags that named rules, or else the variant of the latest title that did.
    pub rules: Vec<Tag>,
    pub is_from_title: bool,
    /// Its rows go on under the header of an earlier game.
    pub columns: Option<Arc<Columns>>,
    /// Its Black and its White, if it says that the players of the game before have kept their sides or swapped them.
    pub players: [Option<String>; 2],
    pub customs: Customs,
}

#[derive(Clone, Default)]
pub(super) struct Lines<'a> {
    text: &'a str,
    pub lexer: Lexer<'a>,
    grammar: Grammar,
    pub heritage: Heritage,
    pub glossary: Glossary,
    /// The game's own tags and fields that bear on its rules.
    pub own_rules: Record,
    /// The spelling of moves is settled.
    pub is_settled: bool,
    /// Moves before this place are only quoted.
    pub moves_start: usize,
    /// For a first look at a game, a run of plain lines is counted and not read.
    pub skims: bool,
    follows_plain_line: bool,
    has_moves: bool,
    has_bare_moves: bool,
    has_nameless_turns: bool,
    follows_header: bool,
    memory: Memory<'a>,
    /// The cells that name and number the game of the latest row.
    game: Vec<&'a str>,
    has_blocks: bool,
    /// What is left to read of a table of blocks, with the next part last.
    parts: Vec<RowPart>,
    /// The one block that is read of the row at hand.
    block: Option<usize>,
}

/// `|---|---|`, `=====`, or a row of empty cells.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| !c.is_ascii_alphanumeric() && ("-=_–—|:+;,\"`".contains(c) || ('─'..='╿').contains(&c) || is_blank(c)))
}

fn is_one_sign(line: &str) -> bool {
    line.trim().chars().count() == 1
}

/// Whether some terms are a result and no more. A side's name with a capital may be the label of a move.
fn is_result(terms: &[Term]) -> bool {
    let is_bare = matches!(terms, [word] if word.is(SIDE) && !word.is_capitalised() && !word.is(NAME));
    let ends_so = is_some(terms.last(), OUTCOME | ON_TIME | SIDE) && has(terms, OUTCOME);
    is_bare || ends_so && !has(terms, MOVE | SQUARE)
}

/// Whether the one turn of Hept among some terms is the heading `Pass`, beside a turn's number or its other actions.
fn heads_passes(terms: &[Term]) -> bool {
    let mut play = terms.iter().filter(|term| term.is(MOVE | SQUARE | SLIP | TAG | NUMBER | COLON));
    let Some(pass) = play.next().filter(|term| words::meanings(term.text) & PASS != 0) else { return false };
    let is_of_table = is_some(terms.first(), COUNT | TURN) && pass.is_capitalised() && terms.len() > 3;
    play.next().is_none() && (is_of_table || has(terms, PLACES) && has(terms, SWAPS))
}

/// Whether a term is the `1.` of a first move, or with the text `after` it a title such as `Game 2`.
fn opens_game(term: &Term, after: &str) -> bool {
    let mut next = terms_of(after, Spelling::Hept).take(2);
    match term.text {
        "1" => next.any(|term| term.is(MOVE | SQUARE | SLIP)),
        _ => term.is(GAME) && term.is_capitalised() && next.map(|term| term.is(NUMBER)).eq([true]),
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, at: usize, grammar: Grammar, heritage: Heritage) -> Lines<'a> {
        let mut lines =
            Lines { text, lexer: Lexer::new(text, at, Spelling::Tafl), grammar, heritage, ..Lines::default() };
        lines.respell();
        lines
    }

    /// The tags that give the game its rules, be they its own or not.
    pub fn rules(&self) -> Record {
        let mut rules = Record { tags: self.own_rules.tags.clone(), ..Record::default() };
        if !rules.names_rules() {
            rules.imply_rules(self.heritage.rules.iter().cloned());
        }
        rules
    }

    fn respell(&mut self) {
        self.lexer.spelling = self.grammar.of(&self.rules()).into();
    }

    /// Takes note of the rules that a line above the moves names.
    fn learn_rules(&mut self, line: &TextLine) {
        for (fact, _) in &line.facts {
            let has_rules = !self.heritage.rules.is_empty() && !self.heritage.is_from_title;
            let titled = match *fact {
                Fact::Variant(name) => Some(name),
                // `[Game "Hept"]`
                Fact::Tag { name, value } if words::meanings(name) == GAME => words::variant_named(value),
                _ => None,
            };
            match *fact {
                _ if let Some(name) = titled.filter(|_| !has_rules && !self.grammar.is_named) => {
                    (self.heritage.rules, self.heritage.is_from_title) = (vec![Tag::implied(tag::VARIANT, name)], true);
                }
                Fact::Tag { name, value } if self.own_rules.tags.len() < tag::KNOWN.len() => {
                    self.own_rules.add_tag(name, unescape(value), Span::default());
                    self.own_rules.tags.pop_if(|tag| !tag.is_any(&tag::OF_SETUP) && !tag.is(tag::SITE));
                }
                Fact::Field { name: name @ (tag::VARIANT | tag::RULES), value } => self.own_rules.set_tag(name, value),
                _ => continue,
            }
            self.respell();
        }
    }

    /// The next term of a line that goes on below these terms.
    fn wrapped(&mut self, terms: &[Term]) -> Option<Term<'a>> {
        // In a chat, a name below a question is who speaks next.
        let answer = || {
            wrapping::rest_of_field(&self.lexer, terms, &self.glossary, self.has_moves)
                .filter(|_| !self.memory.has_speaker())
        };
        self.lexer = wrapping::rest_of_sentence(&self.lexer, terms).or_else(answer)?;
        self.lexer.next()
    }

    /// The rest of the line, as far as a tag or the start of another game.
    fn terms(&mut self) -> Vec<Term<'a>> {
        let (mut terms, mut has_move, mut depth) = (Vec::<Term>::with_capacity(8), false, 0);
        while let Some(mut term) = self.lexer.next().or_else(|| self.wrapped(&terms)) {
            if wrapping::is_bare_label(self.lexer.text, &terms) {
                terms.push(put_in(COLON, terms[0].span.end));
            }
            self.glossary.explain(&terms, &mut term);
            let after = &self.lexer.text[term.span.end..];
            let is_move_one = term.text == "1" && after.starts_with(". ") && !after.starts_with(". .");
            let follows_result =
                || self.has_moves && term.is(NUMBER | GAME) && is_result(&terms) && opens_game(&term, after);
            let restarts = depth == 0 && (is_move_one && has_move || follows_result());
            let is_break = term.is(NUMBER) || term.is(MOVE) && is_some(terms.last(), MOVE | PAUSE);
            let is_full = terms.len() >= MOST_TERMS && is_break || terms.len() >= 2 * MOST_TERMS;
            if !terms.is_empty() && (term.is(TAG) || restarts || is_full) {
                self.lexer.at = term.span.start;
                break;
            }
            has_move |= term.is(MOVE);
            depth += i32::from(term.text == "(") - i32::from(term.text == ")" && depth > 0);
            // The rest of a word that a `;` has broken is already taken.
            terms.pop_if(|last| last.span.end > term.span.start);
            let stands_alone = term.is(TAG) || terms.is_empty() && term.text.starts_with('{') && !self.has_moves;
            terms.push(term);
            if stands_alone {
                break;
            }
        }
        terms
    }

    /// Whether a row of moves has another game, round or board than those above. An empty cell is as the one above it.
    fn starts_other_game(&mut self, text: &'a str, row: &[Cell]) -> bool {
        let cells = row.iter().filter(|(_, heading)| heading.is_some_and(|heading| heading.role == Role::Game));
        let mut differs = false;
        for (index, cell) in cells.map(|(place, _)| &text[place.clone()]).enumerate() {
            match self.game.get_mut(index) {
                None => self.game.push(cell),
                Some(_) if cell.is_empty() => {}
                Some(above) => differs |= ![cell, ""].contains(&std::mem::replace(above, cell)),
            }
        }
        differs
    }

    /// Whether the `row` of a `text` has a result that the game's next row has too, as an export repeats it.
    fn is_result_told_again(&self, columns: &Columns, text: &str, row: &[Cell]) -> Option<bool> {
        let role_of = |(_, heading): &Cell| heading.map_or(Role::Number, |heading| heading.role);
        let (result, _) = row.iter().find(|cell| role_of(cell) == Role::Result)?;
        words::terms(&text[result.clone()]).find(|term| term.is(OUTCOME | SCORE | SIDE | UNKNOWN))?;
        // Without numbers, each row with a result may be a game.
        row.iter().find(|(place, _)| text[place.clone()].trim_end_matches('.').parse::<u32>().is_ok())?;
        let next = self.lexer.text[self.lexer.at + text.len()..].lines().find(|line| !is_rule(line))?;
        let below = columns.row(next).filter(|below| next.len() < LONGEST_LINE && below.len() == row.len())?;
        let goes_on =
            |(cell, (other, _)): (&Cell, &Cell)| match (role_of(cell), &text[cell.0.clone()], &next[other.clone()]) {
                (Role::Game | Role::Result, own, other) => own == other,
                // Where each side has a row, both may be numbered 1.
                (Role::Number | Role::Play, own, "1") => own == "1" && columns.has(Role::Player),
                _ => true,
            };
        Some(row.iter().zip(&below).all(goes_on))
    }

    /// The terms of a row and the places of its remarks, if the line is one.
    fn row(&mut self, text: &'a str, line: &mut TextLine<'a>) -> Option<(Vec<Term<'a>>, Vec<Range<usize>>)> {
        let (columns, start) = (self.heritage.columns.clone()?, self.lexer.at);
        let mut row = columns.row(text)?;
        if self.is_result_told_again(&columns, text, &row) == Some(true) {
            row.retain(|(_, heading)| heading.is_none_or(|heading| heading.role != Role::Result));
        }
        row.retain(|cell| self.block.is_none_or(|block| blocks::block_of(cell) == block));
        let first_cell = &text[row.first()?.0.clone()];
        (!first_cell.starts_with('[') && first_cell.contains('{') == first_cell.contains('}')).then_some(())?;
        let sides = row
            .iter()
            .filter(|(place, heading)| !place.is_empty() && heading.is_some_and(|heading| heading.side.is_some()));
        let side_counts = !columns.is_lined_up() || !self.has_moves || sides.count() > 1;
        let (mut terms, remarks) = read_row(&mut self.lexer, start, &row, side_counts);
        self.lexer.at = self.lexer.at.max(start + text.len());
        self.glossary.explain_all(&mut terms);
        let is_beside_moves = has(&terms, MOVE | SQUARE);
        if is_beside_moves && self.starts_other_game(text, &row) {
            line.facts.push((Fact::NewGame, start..start));
        }
        let label = first_cell.trim_end_matches([':', ' ']);
        let question = || Question::of(label, &Vec::from_iter(words::terms(label)));
        for (side, place) in Side::BOTH.into_iter().zip(players(text, &row).into_iter().flatten()) {
            let (name, span) = (&text[place.clone()], start + place.start..start + place.end);
            // The names may stand in every row, and say nothing of its moves.
            if is_beside_moves {
                terms.retain(|term| !span.contains(&term.span.start) || term.is_put_in());
            }
            if !self.has_moves {
                // Other rows may have the clubs, or the first names.
                let is_firm = is_beside_moves || question() == Some(Question::Name);
                // Canonical form keeps no columns, so the name has no place that would spare it a tag.
                let span = if is_firm && !is_beside_moves { span.start..span.start } else { span };
                line.facts.push((Fact::Player { side, name, is_firm }, span.clone()));
                line.facts
                    .extend((question() == Some(Question::FirstName)).then_some((Fact::FirstName(side, name), span)));
            }
        }
        line.is_row = true;
        Some((terms, remarks))
    }

    fn header(&mut self, text: &'a str, line: &mut TextLine<'a>) -> Option<()> {
        let (mut columns, start) = (Columns::of(text)?, self.lexer.at);
        if let Some(above) = self.heritage.columns.as_ref().filter(|_| self.follows_header && !line.is_apart) {
            columns = columns.under(above);
        }
        let names = columns.two_names(text).filter(|_| !self.has_moves);
        line.facts.extend(names.map(|names| (Fact::NamedColumns(names), start..start)));
        columns.name_sides(&self.glossary);
        line.facts.push((Fact::NewGame, start..start));
        line.facts
            .extend(columns.first_side().map(|side| (Fact::First { side, is_firm: false }, start..start + text.len())));
        // A name belongs to the side in its own cell.
        for (place, _) in columns.row(text).unwrap_or_default() {
            (self.lexer.at, self.lexer.limit) = (start + place.start, start + place.end);
            let mut terms: Vec<Term> = self.lexer.by_ref().collect();
            self.glossary.explain_all(&mut terms);
            frames::read_heading(self.lexer.text, terms, line);
        }
        (self.lexer.at, self.lexer.limit) = (start + text.len(), self.lexer.text.len());
        self.heritage.columns = Some(Arc::new(columns));
        Some(())
    }

    /// A line of plain moves needs no frames, unless a column or a speaker says whose they are.
    fn plain_line(&mut self, is_whole: bool, is_apart: bool) -> Option<TextLine<'a>> {
        let is_under_way = std::mem::take(&mut self.follows_plain_line);
        (self.heritage.columns.is_none() && !self.memory.has_speaker() && is_whole).then_some(())?;
        let Lexer { text, at, spelling, .. } = self.lexer;
        let mut facts = Vec::new();
        let first = plain::line(text, at, spelling, Some(&mut facts))?;
        // A first line of moves may be that of the next game.
        let end = if !is_under_way {
            first.end
        } else if self.skims {
            let below = plain::lines_below(text, first, spelling, None);
            facts.push((Fact::Skimmed { moves: below.moves, number: below.last_number }, first.end..below.end));
            below.end
        } else {
            plain::lines_below(text, first, spelling, Some(&mut facts)).end
        };
        let line = TextLine { span: facts[0].1.start..end, is_apart, is_play: true, facts, ..TextLine::default() };
        self.lexer.pass_moves(end);
        self.memory.pass_moves(line.moves());
        (self.follows_header, self.follows_plain_line) = (false, true);
        Some(line)
    }

    /// Puts in order any blocks whose rows start here.
    fn find_blocks(&mut self) -> Option<()> {
        let Lexer { text, at, spelling, .. } = self.lexer;
        let columns = self.heritage.columns.as_deref();
        self.parts.is_empty().then_some(())?;
        // A first look takes the rows of cells whole, so that no game ends inside one.
        let by_headings = || blocks::by_headings(text, at, columns.filter(|_| !self.skims)?, spelling);
        let may_be_numbered = (!self.has_moves || self.has_blocks) && columns.is_none_or(Columns::is_lined_up);
        let parts = by_headings().or_else(|| may_be_numbered.then(|| blocks::by_numbers(text, at, spelling))?)?;
        (self.parts, self.has_blocks) = (parts.into_iter().rev().collect(), true);
        self.go_to_next_part()
    }

    /// The lexer then sees the text end where that part does.
    fn go_to_next_part(&mut self) -> Option<()> {
        let RowPart { span, block } = self.parts.pop()?;
        (self.lexer, self.block) = (Lexer::new(&self.text[..span.end], span.start, self.lexer.spelling), block);
        Some(())
    }

    /// Goes past blank lines and rules, and counts their ends. Gives the next line, which is empty amid a line.
    fn next_text(&mut self, line_ends: &mut usize) -> Option<&'a str> {
        loop {
            let Lexer { text: all, at, .. } = self.lexer;
            let rest = all[at..].trim_start_matches(is_blank);
            if rest.starts_with('\n') {
                (self.lexer.at, *line_ends) = (all.len() - rest.len() + 1, *line_ends + 1);
                continue;
            } else if rest.is_empty() {
                self.lexer.at = all.len();
                self.go_to_next_part()?;
                continue;
            } else if at > 0 && !all[..at].ends_with('\n') && self.has_moves {
                return Some("");
            }
            let near = &all.as_bytes()[at..all.len().min(at + LONGEST_LINE)];
            let length = memchr::memchr(b'\n', near).or((at + near.len() == all.len()).then_some(near.len()));
            let text = &all[at..at + length.unwrap_or(0)];
            // Among turns of Hept, a lone dash may stand for one.
            let may_be_turn = || self.has_nameless_turns && self.lexer.spelling == Spelling::Hept && is_one_sign(text);
            if text.is_empty() || !is_rule(text) || may_be_turn() {
                return Some(text);
            }
            self.lexer.at += text.len();
        }
    }

    /// `text` is the line that the lexer stands at the start of, or is empty amid a line.
    fn read(&mut self, text: &'a str, is_apart: bool) -> TextLine<'a> {
        let (start, mut line) = (self.lexer.at, TextLine { is_apart, ..TextLine::default() });
        let mut terms = self.terms();
        let may_head = (!has(&terms, MOVE | SQUARE | SLIP | TAG) || !self.has_moves && heads_passes(&terms))
            && has(&terms, SIDE | TURN | COUNT | MOVES | ACTION | FROM | COMMENT)
            && (!has(&terms, if self.has_moves { UNKNOWN | NOT } else { UNKNOWN }) || may_have_cells(text));
        let mut after = std::mem::replace(&mut self.lexer.at, start);
        let setting = Setting {
            text: self.lexer.text,
            spelling: self.lexer.spelling,
            has_moves: self.has_moves,
            has_bare_moves: self.has_bare_moves,
            has_nameless_turns: self.has_nameless_turns,
            knows_names: !self.skims,
        };
        let is_header = may_head && self.header(text, &mut line).is_some();
        if is_header {
            after = self.lexer.at;
            // A header answers nothing, but may show what the lines below it do.
            self.memory.read_form(setting, &mut terms);
        } else {
            let mut remarks = Vec::new();
            if let Some(row) = self.row(text, &mut line) {
                ((terms, remarks), after) = (row, self.lexer.at);
            }
            frames::read(setting, terms, &mut self.memory, &mut line);
            line.facts.extend(remarks.into_iter().map(|span| (Fact::Remark(&self.text[span.clone()]), span)));
        }
        let names_columns = line.is_row && !line.is_play && line.pairs_players();
        (self.lexer.at, self.follows_header) = (after, is_header || names_columns);
        line.span = Span::of(self.lexer.text[start..after].trim_matches(is_blank), self.lexer.text).range();
        line
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
        let mut line_ends = 0;
        let mut text = self.next_text(&mut line_ends)?;
        if !self.is_settled
            && !self.own_rules.tags.is_empty()
            && !text.starts_with('[')
            && let Some(spelling) = pgn::adopt_site_rules(&mut self.own_rules, &self.text[self.lexer.at..])
        {
            (self.lexer.spelling, self.is_settled) = (spelling, true);
        }
        if !text.is_empty() && self.find_blocks().is_some() {
            text = self.next_text(&mut line_ends)?;
        }
        let (start, spelling) = (self.lexer.at, self.lexer.spelling);
        let mut line =
            self.plain_line(!text.is_empty(), line_ends > 1).unwrap_or_else(|| self.read(text, line_ends > 1));
        // Any moves above a game's tag were only quoted in its title.
        if !self.is_settled && (!self.has_moves || line.is_tag()) {
            self.learn_rules(&line);
            if self.lexer.spelling != spelling && !line.is_tag() {
                self.lexer.at = start;
                line = self.read(text, line_ends > 1);
            }
        }
        if line.is_tag() {
            self.heritage.columns = None;
        }
        self.has_moves |= line.is_play && line.span.start >= self.moves_start;
        self.has_bare_moves |= self.has_moves && line.is_play && !line.is_sentence;
        if self.has_moves && line.moves() > 0 {
            let is_named = |fact: &Fact| match fact {
                Fact::Move { ply, label } => label.is_some() || ply.notes().mover.is_some(),
                Fact::Sequel(sequel) => sequel.mover.is_some() && !sequel.turns_knob,
                _ => false,
            };
            self.has_nameless_turns = !line.is_sentence && !line.has(is_named);
        }
        Some(line)
    }
}
