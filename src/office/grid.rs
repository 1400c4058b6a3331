//! The cells of a worksheet, or of a table in a page. Rows and columns count from 0.

use calamine::Dimensions;

use super::limit::Usage;
use super::{OfficeError, Result};
use crate::words::{self, meaning::*};

/// In bytes.
const LONGEST_NAME: usize = 60;

fn is_name(text: &str) -> bool {
    let has_name = || words::terms(text).any(|term| term.is(UNKNOWN) && term.is_capitalised());
    let says_more = || words::terms(text).any(|term| term.is(SIDE | OUTCOME | KNOB | PASS | COLON));
    text.len() <= LONGEST_NAME && !text.contains(char::is_numeric) && has_name() && !says_more()
}

#[derive(Default)]
pub(super) struct CellGrid {
    /// Each ends with its last text.
    rows: Vec<Vec<String>>,
    width: usize,
}

impl CellGrid {
    pub fn grow(&mut self, height: usize, width: usize, usage: &mut Usage) -> Result<()> {
        let (height, width) = (height.max(self.rows.len()), width.max(self.width).max(1));
        usage.add_cells(height.saturating_mul(width) - self.rows.len() * self.width)?;
        self.rows.resize_with(height, Vec::new);
        self.width = width;
        Ok(())
    }

    /// An empty cell does not make the grid grow, since a worksheet may have millions that only have a colour.
    pub fn set(&mut self, row: usize, column: usize, text: &str, usage: &mut Usage) -> Result<()> {
        usage.add_bytes(text.len())?;
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        self.grow(row.saturating_add(1), column.saturating_add(1), usage)?;
        let cells = &mut self.rows[row];
        if cells.is_empty() {
            cells.reserve_exact(self.width);
        }
        cells.resize_with(cells.len().max(column + 1), String::new);
        cells[column] = text.replace(['\t', '\n', '\r'], " ");
        Ok(())
    }

    /// An opponent who is merged down stands in each row that has a first player of its own, which would else be a bye.
    /// Other text stands only in its first row, since a move, a result or a whole game would count each time.
    pub fn merge_down(&mut self, top: usize, bottom: usize, column: usize, usage: &mut Usage) -> Result<()> {
        let name = self.rows.get(top).and_then(|cells| cells.get(column)).filter(|text| is_name(text)).cloned();
        let Some(name) = name else { return Ok(()) };
        for row in top + 1..=bottom.min(self.rows.len() - 1) {
            // This also bounds the work that areas which overlap can cause.
            usage.add_bytes(column + 1)?;
            let mut to_the_left = self.rows[top].iter().zip(&self.rows[row]).take(column);
            if to_the_left.any(|(above, own)| is_name(own) && is_name(above)) {
                self.set(row, column, &name, usage)?;
            }
        }
        Ok(())
    }

    /// Empties the cells that merged ones cover, since they may keep a text that nobody sees.
    pub fn merge(&mut self, areas: &[Dimensions], usage: &mut Usage) -> Result<()> {
        let mut visits_left = 2 * self.rows.len() * self.width;
        let edges = |area: &Dimensions| [area.start.0, area.start.1, area.end.0, area.end.1].map(|at| at as usize);
        for [top, left, bottom, right] in areas.iter().map(edges) {
            let rows = self.rows.iter_mut().enumerate().take(bottom + 1).skip(top);
            for (row, cells) in rows.filter(|_| left < self.width) {
                let covered = cells.iter_mut().take(right + 1).skip(left + usize::from(row == top));
                // Only areas that overlap can come to more cells than there are.
                visits_left = visits_left.checked_sub(covered.len().max(1)).ok_or(OfficeError::Corrupt)?;
                covered.for_each(String::clear);
            }
        }
        areas.iter().map(edges).try_for_each(|[top, left, bottom, _]| self.merge_down(top, bottom, left, usage))
    }

    /// Each has the grid's whole width.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.rows.iter().map(|cells| (0..self.width).map(|column| cells.get(column).map_or("", String::as_str)))
    }
}
