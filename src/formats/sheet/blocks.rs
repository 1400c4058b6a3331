//! A printed sheet goes on beside itself: `No;Black;White;No;Black;White`. Each block is read down before the next.
//! Without headings, the rows' numbers show the blocks.

use std::ops::Range;

use super::columns::{Cell, Columns, Heading};
use super::lexer::terms_of;
use super::lines::{LONGEST_LINE, is_rule};
use crate::Side;
use crate::formats::cells::DELIMITERS;
use crate::formats::moves::Spelling;
use crate::record::Span;
use crate::text::is_blank;
use crate::words::meaning::*;

const MOST_BLOCKS: usize = 8;
/// More than a page has.
const MOST_ROWS: usize = 100;

/// The part of a row that lies in one block, or else all of a line.
#[derive(Clone)]
pub(super) struct RowPart {
    pub span: Range<usize>,
    /// The block of cells that is read, where the span is a whole row.
    pub block: Option<usize>,
}

/// A cell without a heading goes with the first block.
pub(super) fn block_of((_, heading): &Cell) -> usize {
    heading.map_or(0, |heading| heading.block)
}

/// Gives each heading its block, if the first of them come again.
pub(super) fn number(headings: &mut [Heading]) {
    let filled = Vec::from_iter((0..headings.len()).filter(|&at| !headings[at].text.is_empty()));
    let is_same = |one: usize, other: usize| headings[one].text.eq_ignore_ascii_case(&headings[other].text);
    let Some(width) = (1..filled.len()).find(|&at| is_same(filled[at], filled[0])) else { return };
    let repeats = |block: &&[usize]| block.iter().zip(&filled).all(|(&own, &first)| is_same(own, first));
    let later = filled.chunks_exact(width).skip(1).take_while(repeats).take(MOST_BLOCKS);
    for start in Vec::from_iter(later.map(|block| block[0])) {
        headings[start..].iter_mut().for_each(|heading| heading.block += 1);
    }
}

/// Under `No;Move;No;Move` a row may as well be two moves in turn. The numbers of the first row show that.
fn runs_down(line: &str, row: &[Cell]) -> bool {
    let cells = |block| row.iter().filter(move |cell| block_of(cell) == block);
    let has_side = |side| cells(0).any(|(_, heading)| heading.is_some_and(|heading| heading.side == Some(side)));
    let number =
        |block| cells(block).find_map(|(place, _)| line[place.clone()].trim_end_matches('.').parse::<u32>().ok());
    Side::BOTH.into_iter().all(has_side) || number(0).zip(number(1)).is_some_and(|(one, next)| next.abs_diff(one) > 1)
}

/// The parts of each block in turn, and then the text after the `end` of their rows.
fn in_order(blocks: Vec<Vec<RowPart>>, text: &str, end: usize) -> Vec<RowPart> {
    blocks.into_iter().flatten().chain([RowPart { span: end..text.len(), block: None }]).collect()
}

/// The parts of the rows from `start` on. `None` unless the table has blocks and a row of moves starts there.
pub(super) fn by_headings(text: &str, start: usize, columns: &Columns, spelling: Spelling) -> Option<Vec<RowPart>> {
    let last_block = columns.headings.last().map(|heading| heading.block).filter(|&block| block > 0)?;
    let (mut parts, mut end) = (vec![Vec::new(); last_block + 1], start);
    for line in text[start..].split('\n').filter(|line| !is_rule(line)) {
        let Some(row) = columns.row(line).filter(|_| line.len() < LONGEST_LINE) else { break };
        let span = Span::of(line, text).range();
        let mut meanings = vec![0; parts.len()];
        for cell in &row {
            let words = terms_of(&line[cell.0.clone()], spelling).filter(|term| term.is(!(NUMBER | PUNCTUATION)));
            meanings[block_of(cell)] |= words.fold(0, |all, term| all | term.meanings);
        }
        if meanings[0] & (MOVE | SQUARE | SLIP) == 0 || meanings.iter().any(|all| all & UNCLOSED != 0) {
            break;
        } else if span.start == start && !runs_down(line, &row) {
            return None;
        }
        for block in (0..parts.len()).filter(|&block| meanings[block] != 0) {
            parts[block].push(RowPart { span: span.clone(), block: Some(block) });
        }
        end = span.end;
    }
    (end > start).then(|| in_order(parts, text, end))
}

fn is_separator(c: char) -> bool {
    is_blank(c) || DELIMITERS.map(char::from).contains(&c)
}

/// The numbers that are words of a line, each with its word.
fn numbers(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let value = |word: &str| word.trim_end_matches(['.', ')', ':', '-']).parse::<u16>().ok();
    line.split(is_separator).filter_map(move |word| Some((value(word)?.into(), word)))
}

/// The numbers of the first block's rows, if the `top` one has the number of a second block too.
fn first_block(top: &str, spelling: Spelling) -> Option<Range<usize>> {
    top.trim_start_matches(is_separator).starts_with(char::is_numeric).then_some(())?;
    let (first, _) = numbers(top).next()?;
    let (second, word) = numbers(top).find(|&(number, _)| number > first + 1)?;
    let after = &top[Span::of(word, top).range().end..];
    let is_blank_row = after.chars().all(is_separator) && !word.ends_with(char::is_numeric);
    let leads_to_move = || terms_of(after, spelling).take(4).any(|term| term.is(MOVE | SQUARE | SLIP));
    Some(first..second).filter(|rows| rows.len() <= MOST_ROWS && (is_blank_row || leads_to_move()))
}

/// The parts of the rows from `start` on. `None` unless their numbers run down to the next block's, and no further.
pub(super) fn by_numbers(text: &str, start: usize, spelling: Spelling) -> Option<Vec<RowPart>> {
    let mut lines = text[start..].split('\n').filter(|line| !is_rule(line)).peekable();
    let rows = first_block(lines.peek()?, spelling)?;
    let is_row = |line: &str, row| numbers(line).next().is_some_and(|(number, _)| number == row);
    let (mut blocks, mut end) = (vec![Vec::new(); MOST_BLOCKS], start);
    for row in rows.clone() {
        let mut rest = lines.next().filter(|line| is_row(line, row))?;
        end = Span::of(rest, text).range().end;
        for (block, parts) in blocks.iter_mut().enumerate() {
            let next = numbers(rest).find(|&(number, _)| number == row + (block + 1) * rows.len());
            let (part, after) = rest.split_at(next.map_or(rest.len(), |(_, word)| Span::of(word, rest).range().start));
            (part.contains('{') == part.contains('}')).then_some(())?;
            // A printed form has more rows than the game has moves.
            if part.trim_matches(is_separator).contains(is_separator) {
                parts.push(RowPart { span: Span::of(part, text).range(), block: None });
            }
            rest = after;
        }
        rest.is_empty().then_some(())?;
    }
    lines.next().is_none_or(|line| !is_row(line, rows.end)).then_some(())?;
    Some(in_order(blocks, text, end))
}
