//! A printed sheet goes on beside itself: `No;Black;White;No;Black;White`. Each block is read down before the next.

use std::ops::Range;

use super::columns::{Cell, Columns, Heading};
use super::lexer::terms_of;
use super::lines::{LONGEST_LINE, is_rule};
use crate::Side;
use crate::formats::moves::Spelling;
use crate::record::Span;
use crate::words::meaning::*;

const MOST_BLOCKS: usize = 8;

/// The part of a row that lies in one block.
#[derive(Clone)]
pub(super) struct RowPart {
    pub line_start: usize,
    /// Those of the block's headings.
    offsets: Range<usize>,
}

impl RowPart {
    pub fn whole(line_start: usize) -> RowPart {
        RowPart { line_start, offsets: 0..usize::MAX }
    }

    /// A cell without a heading goes with the first block.
    pub fn has(&self, heading: Option<&Heading>) -> bool {
        self.offsets.contains(&heading.map_or(0, |heading| heading.offset))
    }
}

/// The offsets of each block's headings, if the first of them come again.
fn blocks(columns: &Columns) -> Option<Vec<Range<usize>>> {
    let headings = Vec::from_iter(columns.headings.iter().filter(|heading| !heading.text.is_empty()));
    let is_same = |one: &Heading, other: &Heading| one.text.eq_ignore_ascii_case(&other.text);
    let width = 1 + headings.get(1..)?.iter().position(|heading| is_same(heading, headings[0]))?;
    let repeats = |block: &&[&Heading]| block.iter().zip(&headings).all(|(own, first)| is_same(own, first));
    let later = headings.chunks_exact(width).skip(1).take_while(repeats).take(MOST_BLOCKS).map(|block| block[0].offset);
    let edges = Vec::from_iter([0].into_iter().chain(later).chain([usize::MAX]));
    (edges.len() > 2).then(|| edges.array_windows().map(|&[start, end]| start..end).collect())
}

/// Under `No;Move;No;Move` a row may as well be two moves in turn. The numbers of the first row show that.
fn runs_down(line: &str, row: &[Cell], [first, second]: &[Range<usize>; 2]) -> bool {
    let cells = |block: &Range<usize>| {
        let part = RowPart { line_start: 0, offsets: block.clone() };
        row.iter().filter(move |(_, heading)| part.has(*heading))
    };
    let has_side = |side| cells(first).any(|(_, heading)| heading.is_some_and(|heading| heading.side == Some(side)));
    let number =
        |block| cells(block).find_map(|(place, _)| line[place.clone()].trim_end_matches('.').parse::<u32>().ok());
    Side::BOTH.into_iter().all(has_side)
        || number(first).zip(number(second)).is_some_and(|(one, next)| next.abs_diff(one) > 1)
}

/// The parts of the rows from `start` on, in the order of play, and then the line below them.
/// `None` unless the table has blocks and a row of moves starts there.
pub(super) fn in_order(text: &str, start: usize, columns: &Columns, spelling: Spelling) -> Option<Vec<RowPart>> {
    let blocks = blocks(columns)?;
    let (mut parts, mut end) = (vec![Vec::new(); blocks.len()], start);
    for line in text[start..].split('\n').filter(|line| !is_rule(line)) {
        let Some(row) = columns.row(line).filter(|_| line.len() < LONGEST_LINE) else { break };
        let line_start = Span::of(line, text).range().start;
        let part = |block: &Range<usize>| RowPart { line_start, offsets: block.clone() };
        let holds = |part: &RowPart, meanings: Meanings| {
            let mut cells = row.iter().filter(|(_, heading)| part.has(*heading));
            cells.any(|(place, _)| terms_of(&line[place.clone()], spelling).any(|term| term.is(meanings)))
        };
        if !holds(&part(&blocks[0]), MOVE | SQUARE | SLIP) || holds(&RowPart::whole(line_start), UNCLOSED) {
            break;
        } else if line_start == start && !runs_down(line, &row, blocks.first_chunk()?) {
            return None;
        }
        for (own, block) in parts.iter_mut().zip(&blocks) {
            own.extend(Some(part(block)).filter(|part| holds(part, !(NUMBER | PUNCTUATION))));
        }
        end = text.len().min(line_start + line.len() + 1);
    }
    (end > start).then(|| parts.into_iter().flatten().chain([RowPart::whole(end)]).collect())
}
