//! A printed sheet goes on beside itself: `No;Black;White;No;Black;White`. Each block is read down before the next.

use super::columns::{Cell, Columns, Heading};
use super::lexer::terms_of;
use super::lines::{LONGEST_LINE, is_rule};
use crate::Side;
use crate::formats::moves::Spelling;
use crate::record::Span;
use crate::words::meaning::*;

const MOST_BLOCKS: usize = 8;

/// The part of a row that lies in one block, or else all of a line.
#[derive(Clone, Copy)]
pub(super) struct RowPart {
    pub line_start: usize,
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

/// The parts of the rows from `start` on, in the order of play, and then the line below them.
/// `None` unless the table has blocks and a row of moves starts there.
pub(super) fn in_order(text: &str, start: usize, columns: &Columns, spelling: Spelling) -> Option<Vec<RowPart>> {
    let last_block = columns.headings.last().map(|heading| heading.block).filter(|&block| block > 0)?;
    let (mut parts, mut end) = (vec![Vec::new(); last_block + 1], start);
    for line in text[start..].split('\n').filter(|line| !is_rule(line)) {
        let Some(row) = columns.row(line).filter(|_| line.len() < LONGEST_LINE) else { break };
        let line_start = Span::of(line, text).range().start;
        let mut meanings = vec![0; parts.len()];
        for cell in &row {
            let words = terms_of(&line[cell.0.clone()], spelling).filter(|term| term.is(!(NUMBER | PUNCTUATION)));
            meanings[block_of(cell)] |= words.fold(0, |all, term| all | term.meanings);
        }
        if meanings[0] & (MOVE | SQUARE | SLIP) == 0 || meanings.iter().any(|all| all & UNCLOSED != 0) {
            break;
        } else if line_start == start && !runs_down(line, &row) {
            return None;
        }
        for block in (0..parts.len()).filter(|&block| meanings[block] != 0) {
            parts[block].push(RowPart { line_start, block: Some(block) });
        }
        end = text.len().min(line_start + line.len() + 1);
    }
    (end > start).then(|| parts.into_iter().flatten().chain([RowPart { line_start: end, block: None }]).collect())
}
