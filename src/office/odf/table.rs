//! OpenDocument's tables, which are the same in a workbook and in a page.

use super::OdfReader;
use crate::office::grid::CellGrid;
use crate::office::page::in_one_line;
use crate::office::xml::Element;
use crate::office::{Result, cell, paragraph};

/// How many equal rows or columns an element stands for.
fn repeats(element: &Element, attribute: &str) -> usize {
    element.number(attribute).unwrap_or(1).max(1)
}

/// `None` for a cell of text.
fn typed_value(cell: &Element) -> Option<String> {
    match cell.attribute("office:value-type")?.as_str() {
        // LibreOffice keeps a boolean that came from Excel as a number with this formula.
        "float" if matches!(cell.attribute("table:formula").as_deref(), Some("of:=TRUE()" | "of:=FALSE()")) => {
            Some(cell::boolean(cell.number("office:value") != Some(0.0)))
        }
        "float" | "percentage" | "currency" => cell.number("office:value").map(cell::number),
        "boolean" => cell.number("office:boolean-value").map(cell::boolean),
        "date" => cell.attribute("office:date-value").map(|date| cell::iso_date(&date)),
        "time" => cell::iso_duration(&cell.attribute("office:time-value")?),
        _ => cell.attribute("office:string-value").filter(|text| !text.is_empty()),
    }
}

impl OdfReader {
    /// For each run of columns: where it ends, and whether its cells are struck through unless they say otherwise.
    fn struck_columns(&self, table: &Element) -> Vec<(usize, bool)> {
        let (mut runs, mut end) = (Vec::new(), 0usize);
        for column in table.all(&["table:table-column", "table:table-row"]) {
            if column.name() == "table:table-column" {
                end = end.saturating_add(repeats(column, "table:number-columns-repeated"));
                runs.push((
                    end,
                    self.styles.is_struck(column.attribute("table:default-cell-style-name")) == Some(true),
                ));
            }
        }
        runs
    }

    fn cell_text(&mut self, cell: &Element, is_column_struck: bool) -> Result<String> {
        let is_struck = match cell.attribute("table:style-name") {
            None => is_column_struck,
            style => self.styles.is_struck(style) == Some(true),
        };
        if cell.name() == "table:covered-table-cell" {
            return Ok(String::new());
        } else if let Some(value) = typed_value(cell).filter(|_| self.is_workbook) {
            return Ok(paragraph::in_style(&value, is_struck));
        }
        let outside = std::mem::replace(&mut self.is_cell_struck, is_struck);
        let blocks = self.blocks(cell)?;
        self.is_cell_struck = outside;
        Ok(in_one_line(&blocks))
    }

    pub(super) fn table(&mut self, table: &Element) -> Result<CellGrid> {
        let struck_columns = self.struck_columns(table);
        let (mut grid, mut top, mut merged) = (CellGrid::default(), 0usize, Vec::new());
        for row in table.all(&["table:table-row"]) {
            let bottom = top.saturating_add(repeats(row, "table:number-rows-repeated"));
            let mut left = 0usize;
            for cell in row.all(&["table:table-cell", "table:covered-table-cell"]) {
                let right = left.saturating_add(repeats(cell, "table:number-columns-repeated"));
                let column = struck_columns.get(struck_columns.partition_point(|&(end, _)| end <= left));
                let text = self.cell_text(cell, column.is_some_and(|&(_, is_struck)| is_struck))?;
                // A worksheet ends in empty cells that are repeated up to its very edge.
                if !text.trim().is_empty() || !self.is_workbook {
                    grid.grow(bottom, right, &mut self.usage)?;
                    for row in top..bottom {
                        (left..right).try_for_each(|column| grid.set(row, column, &text, &mut self.usage))?;
                    }
                }
                merged.extend(cell.number("table:number-rows-spanned").map(|rows: usize| (top, rows, left)));
                left = right;
            }
            top = bottom;
        }
        for (top, rows, column) in merged {
            grid.merge_down(top, top.saturating_add(rows.saturating_sub(1)), column, &mut self.usage)?;
        }
        Ok(grid)
    }
}
