//! Excel's older `.xls`, and the other files that have its container.

mod measure;

use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::grid::CellGrid;
use super::limit::{self, Usage};
use super::{OfficeError, OfficeText, Result, cell};

impl From<XlsError> for OfficeError {
    fn from(error: XlsError) -> OfficeError {
        match error {
            XlsError::CellLimitExceeded { .. } => limit::TOO_MANY_CELLS,
            _ => OfficeError::Corrupt,
        }
    }
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).or(Err(OfficeError::Corrupt))?;
    if file.exists("EncryptedPackage") {
        return Err(OfficeError::Password);
    }
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).or(Err(OfficeError::OtherKind))?;
    let mut content = Vec::new();
    stream.take(limit::UNPACKED_BYTES as u64 + 1).read_to_end(&mut content).or(Err(OfficeError::Corrupt))?;
    Usage::default().add_bytes(content.len())?;
    Ok(content)
}

pub(super) fn read(bytes: Vec<u8>) -> Result<Vec<OfficeText>> {
    measure::admit(&workbook_stream(&bytes)?)?;
    let mut options = XlsOptions::default();
    // It counts a cell's value and its formula apart.
    options.max_cells = 2 * limit::CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options)?;
    let (mut texts, mut usage) = (Vec::new(), Usage::default());
    for name in workbook.sheet_names() {
        let (range, mut grid) = (workbook.worksheet_range(&name)?, CellGrid::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set(top as usize + row, left as usize + column, &cell::excel_value(value), &mut usage)?;
        }
        grid.merge(&workbook.merge_cells_by_sheet_name(&name)?, &mut usage)?;
        texts.push(OfficeText::of_worksheet(&name, &grid));
    }
    Ok(texts)
}
