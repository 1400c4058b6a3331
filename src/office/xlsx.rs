//! Excel's `.xlsx`, read cell by cell so that a far corner costs nothing before it is refused.

use std::cell::Cell;
use std::io::{Cursor, Read, Seek, Write};

use calamine::{Reader, SheetType, Xlsx, XlsxError};
use memchr::memmem;
use quick_xml::escape::escape;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::grid::CellGrid;
use super::limit::{self, Usage};
use super::package::Package;
use super::paragraph::{self, Paragraph};
use super::xml::Element;
use super::{OfficeError, OfficeText, Result, cell};
use crate::rationed::Rationed;

const SHARED_STRINGS: &str = "xl/sharedstrings.xml";
/// Stands in a shared string where the cell's font ends and the runs with fonts of their own begin.
const OWN_FONTS: &str = "\u{ffff}";
/// Each worksheet is read twice. Only many worksheets that are one and the same part can need more than this.
const MOST_BYTES_READ: u64 = 4 * limit::UNPACKED_BYTES as u64;

impl From<XlsxError> for OfficeError {
    fn from(_: XlsxError) -> OfficeError {
        OfficeError::Corrupt
    }
}

/// calamine drops the fonts of the runs within a cell, so the struck ones are marked in the text that it is given.
fn with_strikes_marked(shared_strings: &Element) -> String {
    let mut xml = String::from("<sst>");
    for string in shared_strings.all(&["si"]) {
        let (mut text, mut has_own_font) = (Paragraph::default(), false);
        for run in string.children().filter(|run| matches!(run.name(), "r" | "t")) {
            if !has_own_font && run.at("rPr").is_some() {
                has_own_font = true;
                text.push(OWN_FONTS, false);
            }
            let strike = run.at("rPr/strike").map(|strike| strike.attribute("val"));
            let is_struck = strike.is_some_and(|value| !matches!(value.as_deref(), Some("0" | "false")));
            text.push(&run.at("t").unwrap_or(run).text(), is_struck);
        }
        xml += &format!(r#"<si><t xml:space="preserve">{}</t></si>"#, escape(text.finish()));
    }
    xml + "</sst>"
}

/// calamine copies a font's name and a number's format into each style that has them.
fn refuse_swollen_styles(styles: &[u8]) -> Result<()> {
    Element::parse(styles)?;
    let tags = || styles.split(|&byte| byte == b'<');
    let style_count = tags().filter(|tag| tag.starts_with(b"xf") || tag.windows(3).any(|it| it == b":xf")).count();
    let longest_tag = tags().map(<[u8]>::len).max().unwrap_or(0);
    Usage::default().add_bytes(style_count.saturating_mul(longest_tag.max(size_of::<calamine::Style>())) / 4)
}

/// calamine gets only the parts that were measured, so it can unpack nothing past the limit.
fn repack(mut package: Package) -> Result<Cursor<Vec<u8>>> {
    let has = |part: &str, tag: &[u8]| package.parts.get(part).is_some_and(|xml| memmem::find(xml, tag).is_some());
    if has(SHARED_STRINGS, b"<strike") || has(SHARED_STRINGS, b"<rPr") && has("xl/styles.xml", b"<strike") {
        let marked = with_strikes_marked(&package.xml(SHARED_STRINGS)?);
        package.parts.insert(SHARED_STRINGS.into(), marked.into());
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in package.parts {
        if name.ends_with("styles.xml") {
            refuse_swollen_styles(&content)?;
        }
        zip.start_file(name, stored).or(Err(OfficeError::Corrupt))?;
        zip.write_all(&content)?;
    }
    zip.finish().or(Err(OfficeError::Corrupt))
}

fn worksheet(workbook: &mut Xlsx<impl Read + Seek>, name: &str, usage: &mut Usage) -> Result<CellGrid> {
    let mut grid = CellGrid::default();
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id()? {
        let font = cells.styles().get(style).and_then(|style| style.font.as_ref());
        let text = cell::excel_value(&cell.get_value().clone().into());
        let (in_cell_font, rest) = text.split_once(OWN_FONTS).unwrap_or((&text, ""));
        let text = paragraph::in_style(in_cell_font, font.is_some_and(|font| font.strikethrough)) + rest;
        let (row, column) = cell.get_position();
        grid.set(row as usize, column as usize, &text, usage)?;
    }
    drop(cells);
    grid.merge(&workbook.merge_cells_by_sheet_name(name)?, usage)?;
    Ok(grid)
}

pub(super) fn read(package: Package) -> Result<Vec<OfficeText>> {
    let allowance = Cell::new(MOST_BYTES_READ);
    let mut workbook = Xlsx::new(Rationed { source: repack(package)?, allowance: &allowance })?;
    let (mut texts, mut usage) = (Vec::new(), Usage::default());
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            texts.push(OfficeText::of_worksheet(&sheet.name, &worksheet(&mut workbook, &sheet.name, &mut usage)?));
        }
    }
    Ok(texts)
}
