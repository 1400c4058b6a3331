//! Word's `.docx`.

mod margins;
mod numbering;
mod property;

use std::mem::take;

use super::grid::CellGrid;
use super::limit::Usage;
use super::package::Package;
use super::page::{Block, in_one_line, lay_out};
use super::paragraph::Paragraph;
use super::styles::{Styles, TextStyle};
use super::xml::Element;
use super::{OfficeError, OfficeText, Place, Result};
use margins::Margins;
use numbering::DocxNumbering;
use property::{switch, value};

/// What a style, a paragraph or a run says itself.
fn own_style(owner: &Element) -> TextStyle {
    TextStyle {
        parent: value(owner, "w:basedOn"),
        is_struck: switch(owner, "w:rPr/w:strike").max(switch(owner, "w:rPr/w:dstrike")),
        list: value(owner, "w:pPr/w:numPr/w:numId"),
        list_level: value(owner, "w:pPr/w:numPr/w:ilvl"),
        page: None,
    }
}

/// A tracked deletion, the prompt of an empty form field, or a second copy for older programs.
fn is_left_out(element: &Element) -> bool {
    match element.name() {
        "w:del" | "w:moveFrom" | "mc:Fallback" => true,
        "w:sdt" => switch(element, "w:sdtPr/w:showingPlcHdr") == Some(true),
        _ => false,
    }
}

fn is_page_field(instruction: &str) -> bool {
    matches!(instruction.split_whitespace().next(), Some("PAGE" | "NUMPAGES" | "SECTIONPAGES"))
}

struct DocxReader {
    styles: Styles,
    numbering: DocxNumbering,
    usage: Usage,
}

/// A paragraph in the making, and the text boxes that hang on it.
#[derive(Default)]
struct Runs {
    text: Paragraph,
    boxes: Vec<Block>,
}

impl Runs {
    /// Keeps the text of a paragraph whose end is deleted, where no other follows it.
    fn flush(mut self, blocks: &mut Vec<Block>) {
        blocks.extend(Some(self.text.finish()).filter(|text| !text.is_empty()).map(Block::Paragraph));
        blocks.append(&mut self.boxes);
    }
}

impl DocxReader {
    fn blocks(&mut self, parent: &Element) -> Result<Vec<Block>> {
        let (mut blocks, mut runs) = (Vec::new(), Runs::default());
        for element in parent.children() {
            self.add_block(element, &mut runs, &mut blocks)?;
        }
        runs.flush(&mut blocks);
        Ok(blocks)
    }

    fn add_block(&mut self, element: &Element, runs: &mut Runs, blocks: &mut Vec<Block>) -> Result<()> {
        match element.name() {
            _ if is_left_out(element) => {}
            "w:p" => {
                let is_struck = self.styles.is_struck(value(element, "w:pPr/w:pStyle")).unwrap_or(false);
                self.add_runs(element, is_struck, runs)?;
                // A paragraph whose end is deleted goes on in the next.
                if !element.at("w:pPr/w:rPr").is_some_and(|end| end.children().any(is_left_out)) {
                    let text = take(&mut runs.text).finish();
                    blocks.push(Block::Paragraph(self.as_list_item(element, &text).unwrap_or(text)));
                    blocks.append(&mut runs.boxes);
                }
            }
            "w:tbl" => blocks.push(Block::Table(self.table(element)?)),
            _ => blocks.extend(self.blocks(element)?),
        }
        Ok(())
    }

    fn as_list_item(&mut self, paragraph: &Element, text: &str) -> Option<String> {
        let (own, style) = (own_style(paragraph), value::<String>(paragraph, "w:pPr/w:pStyle"));
        let list = own.list.or_else(|| self.styles.find(style.as_deref(), |style| style.list.clone()))?;
        let level = own.list_level.or_else(|| self.styles.find(style.as_deref(), |style| style.list_level));
        self.numbering.label(&list, level.unwrap_or(0), text)
    }

    fn add_runs(&mut self, parent: &Element, is_struck: bool, runs: &mut Runs) -> Result<()> {
        for element in parent.children().filter(|element| !is_left_out(element)) {
            match element.name() {
                "w:pPr" => {}
                "w:r" => {
                    let by_style = self.styles.is_struck(value(element, "w:rPr/w:rStyle"));
                    self.add_runs(element, own_style(element).is_struck.or(by_style).unwrap_or(is_struck), runs)?;
                }
                "w:t" => runs.text.push(&element.text().replace('\n', " "), is_struck),
                "w:tab" | "w:ptab" => runs.text.push("\t", is_struck),
                "w:br" | "w:cr" => runs.text.push("\n", is_struck),
                "w:noBreakHyphen" => runs.text.push("-", is_struck),
                "w:sym" => {
                    let code = element.attribute("w:char").and_then(|code| u32::from_str_radix(&code, 16).ok());
                    let sign = code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER);
                    runs.text.push(&sign.to_string(), is_struck);
                }
                "w:instrText" if is_page_field(&element.text()) => runs.text.mark_page_number(),
                "w:fldSimple" if element.attribute("w:instr").is_some_and(|field| is_page_field(&field)) => {
                    runs.text.mark_page_number();
                }
                "w:txbxContent" => runs.boxes.push(Block::Aside(Place::TextBox, self.blocks(element)?)),
                _ => self.add_runs(element, is_struck, runs)?,
            }
        }
        Ok(())
    }

    fn table(&mut self, table: &Element) -> Result<CellGrid> {
        let mut grid = CellGrid::default();
        let rows = table.all(&["w:tr"]).into_iter().filter(|row| row.at("w:trPr/w:del").is_none());
        for (index, row) in rows.enumerate() {
            let mut covered = Vec::new();
            let mut column: usize = value(row, "w:trPr/w:gridBefore").unwrap_or(0);
            for cell in row.all(&["w:tc"]) {
                let merge = cell.at("w:tcPr/w:vMerge");
                let is_covered = merge.is_some_and(|merge| merge.attribute("w:val").as_deref() != Some("restart"));
                if is_covered {
                    covered.push(column);
                } else {
                    let text = in_one_line(&self.blocks(cell)?);
                    grid.set(index, column, &text, &mut self.usage)?;
                }
                column = column.saturating_add(value(cell, "w:tcPr/w:gridSpan").unwrap_or(1).max(1));
            }
            grid.grow(index + 1, column, &mut self.usage)?;
            for column in covered {
                grid.merge_down(index.saturating_sub(1), index, column, &mut self.usage)?;
            }
        }
        Ok(grid)
    }

    /// A section's headers or its footers. Those of its first and its other pages are often the same.
    fn margin(&mut self, parts: Vec<Element>, place: Place) -> Result<Block> {
        let contents = parts.iter().map(|part| self.blocks(part)).collect::<Result<_>>()?;
        Ok(Block::margin(place, contents))
    }
}

pub(super) fn read(package: &Package) -> Result<OfficeText> {
    // Word for the web gives the main part the second name.
    let name = ["document.xml", "document2.xml"].into_iter().find(|name| package.has(&format!("word/{name}")));
    let is_other_kind = package.has("ppt/presentation.xml") || package.has("xl/_rels/workbook.bin.rels");
    let name = name.ok_or(if is_other_kind { OfficeError::OtherKind } else { OfficeError::Corrupt })?;

    let mut styles = Styles::default();
    for style in package.xml("word/styles.xml")?.all(&["w:style"]) {
        styles.add(style.attribute("w:styleId"), own_style(style));
    }
    let numbering = DocxNumbering::new(&package.xml("word/numbering.xml")?);
    let mut reader = DocxReader { styles, numbering, usage: Usage::default() };
    let mut margins = Margins::new(package, name)?;

    let document = package.xml(&format!("word/{name}"))?;
    let (mut blocks, mut runs, mut section_start) = (Vec::new(), Runs::default(), 0);
    for element in document.at("w:document/w:body").ok_or(OfficeError::Corrupt)?.children() {
        reader.add_block(element, &mut runs, &mut blocks)?;
        // A section is described at its end.
        if let Some(section) = if element.name() == "w:sectPr" { Some(element) } else { element.at("w:pPr/w:sectPr") } {
            blocks.insert(section_start, reader.margin(margins.take(section, "w:headerReference")?, Place::Header)?);
            blocks.push(reader.margin(margins.take(section, "w:footerReference")?, Place::Footer)?);
            section_start = blocks.len();
        }
    }
    runs.flush(&mut blocks);
    Ok(lay_out(&blocks))
}
