//! Reads one row by its table's layout.

use smallvec::SmallVec;

use super::layout::{Column, Layout, is_count, starts_game};
use super::respondent;
use crate::formats::cells::{LINED_UP, cells};
use crate::formats::moves::Spelling;
use crate::formats::sheet::{self, Glossary, Remarks};
use crate::formats::{GameReader, Grammar, table};
use crate::messages::message;
use crate::record::{DoubtfulText, Ending, Flaw, Forfeit, Preface, Record, Span, Tag, sentence, tag};
use crate::text::excerpt;
use crate::words::meaning::*;
use crate::words::{self, Term, mentions};

/// The tag that keeps the words of a result's cell, where they give no result.
pub(super) const RESULT_NOTE: &str = "Result-note";

/// The result in a cell, which may name a player: `Ann wins`, or `Ann by default`. In a column that `names_winner`,
/// `Ann (resignation)` says how she won.
pub(super) fn ending_in_cell(cell: &str, names_winner: bool, players: &Glossary) -> Option<Ending> {
    const HOW_IT_ENDED: Meanings = RESIGNATION | RESIGNS | TIMES_OUT | ON_TIME | FORFEIT;
    if cell.starts_with(char::is_uppercase) && players.is_opponents_surname(cell) {
        return None;
    }
    let by_terms = || {
        let terms = players.terms(cell);
        let starts_manner =
            |term: &Term| term.text.split(' ').next().is_some_and(|word| words::meanings(word) & HOW != 0);
        sentence::sole_ending(match &terms[..] {
            [winner @ .., open, how, close]
                if names_winner && open.is(OPEN) && how.is(HOW_IT_ENDED) && close.is(CLOSE) =>
            {
                winner
            }
            [winner @ .., by, how] if by.is(HOW) && how.is(HOW_IT_ENDED) && is_name(winner) => winner,
            [winner @ .., how] if how.is(HOW_IT_ENDED) && starts_manner(how) && is_name(winner) => winner,
            all => all,
        })
    };
    Ending::of_field(cell).or_else(by_terms)
}

fn has_move(cell: &str) -> bool {
    let has_in = |spelling| sheet::terms_of(cell, spelling).any(|term| term.is(MOVE | SQUARE | SLIP));
    has_in(Spelling::Tafl) || has_in(Spelling::Hept)
}

fn is_name(terms: &[Term]) -> bool {
    !terms.is_empty() && terms.iter().all(|term| term.is(NAME))
}

impl Layout {
    fn cells<'a>(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let lined_up = self.results.as_ref().filter(|_| self.delimiter == LINED_UP).map(|results| results.cells(row));
        let (mut lined_up, mut parted) = (lined_up.map(Vec::into_iter), cells(row, self.delimiter));
        std::iter::from_fn(move || lined_up.as_mut().map_or_else(|| parted.next(), Iterator::next))
    }

    /// Takes a cell that holds a fact about the game, or says what is wrong with it.
    fn read_cell(column: Option<&Column>, cell: &str, span: Span, record: &mut Record) -> Result<(), Flaw> {
        match column {
            None => return Err(Flaw::syntax(span, message!(csv_cell_after_last_column, cell = excerpt(cell)))),
            Some(Column::Count) if !is_count(cell) => {
                return Err(Flaw::syntax(span, message!(csv_not_a_count, cell = excerpt(cell))));
            }
            Some(Column::NextMove) => {
                return Err(Flaw::syntax(span, message!(csv_move_after_gap, cell = excerpt(cell))));
            }
            Some(Column::StrayMove) => {
                return Err(Flaw::syntax(span, message!(csv_moves_outside_their_column, cell = excerpt(cell))));
            }
            Some(Column::Count | Column::Moves | Column::Result(_)) => {}
            Some(Column::Preface) => table::read_preface(cell, record),
            Some(Column::Game(_)) if let Some(variant) = words::title_variant(cell) => {
                record.add_tag(tag::VARIANT, variant, span)
            }
            Some(Column::Tag(name) | Column::Game(name) | Column::Second(name)) => {
                record.add_tag(name, table::unescaped(cell), span)
            }
        }
        Ok(())
    }

    /// Where a written table has tags after the result, that becomes a tag too, and so keeps its place among them.
    fn add_result(&self, ending: Ending, span: Span, record: &mut Record) {
        match record.tags.iter().position(|tag| tag.span.range().start > span.range().start) {
            Some(next) if self.is_written => record.tags.insert(next, Tag::new(tag::RESULT, ending.to_string(), span)),
            _ => record.end_with(ending, span),
        }
    }

    fn name_first_by_second(&self, record: &mut Record) -> Result<(), Flaw> {
        let second = self.columns.iter().find_map(|column| match column {
            Column::Second(name) if !record.tags_say_who_starts() => record.filled_tag(name),
            _ => None,
        });
        let Some(Tag { value, span, .. }) = second else { return Ok(()) };
        let side = Glossary::of_record(record).side_of(value);
        let side = side.ok_or_else(|| Flaw::syntax(*span, message!(sheet_nameless_first, text = excerpt(value))))?;
        record.set_tag(tag::FIRST, (!side).word());
        Ok(())
    }

    /// Reads what may name a player: the `cells` of the result, each after its heading, and who began.
    fn read_by_names(
        &self,
        row: &str,
        cells: &[(&str, &str)],
        has_moves: bool,
        record: &mut Record,
    ) -> Result<(), Flaw> {
        let writer = self.is_form.then(|| respondent::name_players(record)).flatten();
        let mut unread = None;
        for &(heading, cell) in cells {
            if let Some(forfeit) = (!has_moves).then(|| Forfeit::told_by(cell)).flatten() {
                record.set_forfeit(forfeit);
            }
            // The site's rows have no tags, and so no names.
            let by_name =
                || ending_in_cell(cell, mentions(heading, VICTORY), &Glossary::of_record(record).written_by(writer));
            match if record.tags.is_empty() { Ending::of_field(cell) } else { by_name() } {
                Some(_) if cell.is_empty() && (self.has_header || !record.results.is_empty()) => {}
                Some(ending) => self.add_result(ending, Span::of(cell, row), record),
                None => {
                    let must_tell = words::tag_named(heading) == Some(tag::RESULT) || mentions(heading, VICTORY);
                    unread = unread.or(must_tell.then_some(cell));
                    let name = if heading == tag::RESULT { RESULT_NOTE } else { heading };
                    record.add_tag(name, cell, Span::of(cell, row));
                }
            }
        }
        if !record.tags.is_empty() {
            Glossary::name_first_side(record);
            self.name_first_by_second(record)?;
        }
        match unread.filter(|_| record.results.is_empty() && record.stop.is_none_or(|stop| stop.loser.is_none())) {
            Some(cell) => Err(Flaw::syntax(Span::of(cell, row), message!(csv_not_a_result, cell = excerpt(cell)))),
            None => Ok(()),
        }
    }

    /// Moves outside their own cell may be the rest of the game, or another row whose line end was lost.
    fn check_other_cells(&self, row: &str, has_moves: bool, record: &mut Record) -> Result<(), Flaw> {
        for (index, (cell, column)) in self.cells(row).zip(&self.columns).enumerate() {
            let Column::Tag(name) = column else { continue };
            let mut terms = sheet::terms_of(cell, Spelling::Tafl);
            if !cell.contains(char::is_numeric) || mentions(name, ONE_MOVE) || !terms.any(|term| term.is(MOVE)) {
                continue;
            }
            let is_only_moves = starts_game(cell, Spelling::Tafl)
                && !sheet::terms_of(cell, Spelling::Tafl).any(|term| term.text.chars().all(char::is_alphabetic));
            let is_unnamed = name.starts_with("Column");
            let may_go_on = index.abs_diff(self.moves_column()) == 1 || is_unnamed || mentions(name, MOVES);
            if has_moves && is_only_moves && may_go_on {
                return Err(Flaw::syntax(
                    Span::of(cell, row),
                    message!(csv_moves_outside_their_column, cell = excerpt(cell)),
                ));
            } else if !has_moves || is_unnamed {
                let message = message!(csv_moves_in_tag, cell = excerpt(cell));
                record.add_doubt(DoubtfulText::new(Span::of(cell, row), message));
            }
        }
        Ok(())
    }
}

impl GameReader for Layout {
    #[cfg(feature = "cli")]
    fn cell_for(&self, row: &str, _: Option<&Tag>, name: &str, value: &str) -> Option<crate::formats::NewCell> {
        let is_named = |own: &str| own.to_lowercase() == name.to_lowercase() || words::tag_named(own) == Some(name);
        let is_wanted = |column: &Column| match column {
            Column::Tag(own) | Column::Second(own) => is_named(own),
            Column::Game(own) => is_named(own) || name == tag::VARIANT,
            Column::Result(own) => is_named(own) || name == tag::RESULT,
            Column::Moves | Column::NextMove | Column::StrayMove | Column::Count | Column::Preface => false,
        };
        let Some(index) = self.columns.iter().position(is_wanted) else { return Some(None) };
        let text = table::escaped(value);
        if self.delimiter == LINED_UP {
            let cell = self.cells(row).nth(index).filter(|cell| !cell.is_empty() && !text.is_empty());
            return Some(cell.map(|cell| (Span::of(cell, row).range(), text)));
        }
        let Some(cell) = cells(row, self.delimiter).nth(index) else {
            // The row ends before its last, empty cells.
            let gap = char::from(self.delimiter).to_string().repeat(index + 1 - cells(row, self.delimiter).count());
            return Some(Some((row.len()..row.len(), gap + &table::quoted(&text))));
        };
        let range = Span::of(cell, row).range();
        let is_quoted = row[..range.start].trim_end_matches(' ').ends_with('"');
        Some(Some((range, if is_quoted { text.replace('"', "\"\"") } else { table::quoted(&text) })))
    }

    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let (mut moves, mut read, mut found, mut latest) = (0..0, Ok(()), 0, "");
        let mut results = SmallVec::<[(&str, &str); 2]>::new();
        record.preface.extend(self.titles.iter().cloned().map(Preface::Comment));
        for (index, cell) in self.cells(text).enumerate() {
            let (column, span) = (self.columns.get(index), Span::of(cell, text));
            match column {
                Some(Column::Moves) => (moves, latest) = (span.range(), cell),
                Some(Column::NextMove) if has_move(latest) => {
                    (moves.end, latest) = (if cell.is_empty() { moves.end } else { span.range().end }, cell)
                }
                Some(Column::Result(heading)) => results.push((heading, cell)),
                _ if cell.is_empty() => {}
                _ => read = read.and(Layout::read_cell(column, cell, span, record)),
            }
            found = index + 1;
        }
        if let Some(variant) = self.variant.filter(|_| !record.names_rules() && !grammar.is_named) {
            record.imply_rules([Tag::implied(tag::VARIANT, variant)]);
        }
        if let Some(results) = &self.results {
            return read.and(results.read(self, text, record)).and(self.check_other_cells(text, false, record));
        }
        read = read.and(self.read_by_names(text, &results, !moves.is_empty(), record));
        if !record.tags.is_empty() && !self.is_written {
            read = read.and(self.check_other_cells(text, !moves.is_empty(), record));
        }
        let has_comments = memchr::memchr(b'{', text[moves.clone()].as_bytes()).is_some();
        let remarks = if self.has_header { Remarks::Kept } else { Remarks::Refused };
        sheet::read_moves(text, moves, grammar.of(record).into(), remarks, record)?;
        if has_comments {
            table::restore_comments(record);
        }
        if found < self.needed() && !record.is_cut_short() {
            let message = message!(csv_short_row, found, needed = self.needed());
            return Err(Flaw::syntax(text.len()..text.len(), message));
        }
        read
    }
}
