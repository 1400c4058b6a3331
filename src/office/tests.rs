//! The lines that each construct of a document or a workbook gives.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Place, read};

fn lines(parts: &[(&str, &str)]) -> String {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    read(&zip.finish().unwrap().into_inner()[..]).unwrap().remove(0).lines
}

fn docx(body: &str, other_parts: &[(&str, &str)]) -> String {
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    lines(&[&[("word/document.xml", &*document)], other_parts].concat())
}

fn odf(styles: &str, body: &str) -> String {
    let content = format!("<office:document-content><office:body>{body}</office:body></office:document-content>");
    lines(&[("content.xml", &content), ("styles.xml", styles)])
}

fn xlsx(rows: &str, merged: &str, styles: &str, strings: &str) -> String {
    let links = "<Relationships><Relationship Id='r' Target='xl/workbook.xml'
        Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument'/></Relationships>";
    let sheet_links = "<Relationships><Relationship Id='r' Target='worksheets/sheet1.xml'
        Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet'/></Relationships>";
    let merges = format!("<mergeCells><mergeCell ref='{merged}'/></mergeCells>");
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>");
    lines(&[
        ("_rels/.rels", links),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='A' r:id='r'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", sheet_links),
        ("xl/styles.xml", styles),
        ("xl/sharedStrings.xml", strings),
        ("xl/worksheets/sheet1.xml", &sheet),
    ])
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>")
}

#[test]
fn word_counts_a_list_through_styles_and_restarts() {
    let numbering = "<w:abstractNum w:abstractNumId='0'>
          <w:lvl w:ilvl='0'><w:start w:val='3'/></w:lvl><w:lvl w:ilvl='1'><w:numFmt w:val='bullet'/></w:lvl>
        </w:abstractNum>
        <w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>
        <w:num w:numId='2'><w:abstractNumId w:val='0'/>
          <w:lvlOverride w:ilvl='0'><w:startOverride w:val='1'/></w:lvlOverride></w:num>";
    let styles = "<w:style w:styleId='List'><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>
        <w:style w:styleId='Moves'><w:basedOn w:val='List'/></w:style>";
    let item = |list: &str, text| paragraph(&format!("<w:pStyle w:val='Moves'/><w:numPr>{list}</w:numPr>"), text);
    let body = [
        item("", "a"),
        item("<w:ilvl w:val='1'/>", "b"),
        item("<w:numId w:val='0'/>", "c"),
        paragraph("<w:pStyle w:val='Moves'/><w:rPr><w:del/></w:rPr>", "d"),
        item("", "e"),
        item("<w:numId w:val='2'/>", "f"),
        item("<w:numId w:val='2'/>", "g"),
    ];
    let parts = [("word/numbering.xml", numbering), ("word/styles.xml", styles)];
    assert_eq!(docx(&body.concat(), &parts), "3. a\n- b\nc\n4. de\n1. f\n2. g\n");
}

#[test]
fn word_gives_what_the_page_shows() {
    let body = "<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>e4-</w:t></w:r>
        <w:r><w:rPr><w:dstrike/></w:rPr><w:t>e5 </w:t></w:r>
        <w:del><w:r><w:tab/></w:r></w:del><w:r><w:t>e4</w:t><w:sym w:char='F0E0'/><w:t>e6 &amp;</w:t><w:br/><w:t>on</w:t>
          <mc:Choice><w:txbxContent><w:p><w:r><w:t>box</w:t></w:r></w:p></w:txbxContent></mc:Choice>
          <mc:Fallback><w:txbxContent><w:p><w:r><w:t>box</w:t></w:r></w:p></w:txbxContent></mc:Fallback></w:r></w:p>
        <w:p><w:r><w:t>Page </w:t><w:instrText>PAGE</w:instrText><w:t>1/2</w:t></w:r></w:p>";
    assert_eq!(docx(body, &[]), "~~e4-e5~~ e4→e6 &\non\nbox\nPage  \n");
}

#[test]
fn a_merged_cell_keeps_the_columns_after_it_in_place() {
    let cell = |properties: &str, text| format!("<w:tc><w:tcPr>{properties}</w:tcPr>{}</w:tc>", paragraph("", text));
    let first = cell("<w:gridSpan w:val='2'/>", "a") + &cell("<w:vMerge w:val='restart'/>", "b\tc");
    let second = format!("<w:trPr><w:gridBefore w:val='1'/></w:trPr>{}{}", cell("", "d"), cell("<w:vMerge/>", "e"));
    let table = format!("<w:tbl><w:tr>{first}</w:tr><w:tr>{second}</w:tr></w:tbl>");
    assert_eq!(docx(&table, &[]), "\na\t\tb c\n\td\t\n\n");
}

#[test]
fn an_opponent_who_is_merged_down_stands_beside_each_first_player() {
    for (own, text, below) in
        [("Cy", "Ann Lee", "Ann Lee"), ("late", "Ann Lee", ""), ("Cy", "f1-f3", ""), ("Cy", "Ann wins", "")]
    {
        let expected = format!("Bo\t{text}\n{own}\t{below}\n");
        let row = |first, merge, text| {
            let merged = format!("<w:tc><w:tcPr><w:vMerge {merge}/></w:tcPr>{}</w:tc>", paragraph("", text));
            format!("<w:tr><w:tc>{}</w:tc>{merged}</w:tr>", paragraph("", first))
        };
        let table = format!("<w:tbl>{}{}</w:tbl>", row("Bo", "w:val='restart'", text), row(own, "", ""));
        assert_eq!(docx(&table, &[]), format!("\n{expected}\n"));

        let cell = |span, text| format!("<table:table-cell {span}><text:p>{text}</text:p></table:table-cell>");
        let rows = [cell("", "Bo") + &cell("table:number-rows-spanned='2'", text), cell("", own)];
        let rows = rows.map(|cells| format!("<table:table-row>{cells}</table:table-row>")).concat();
        assert_eq!(
            odf("", &format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>")),
            expected
        );

        let cell = |text| format!("<c t='str'><v>{text}</v></c>");
        let rows = format!("<row>{}{}</row><row>{}</row>", cell("Bo"), cell(text), cell(own));
        assert_eq!(xlsx(&rows, "B1:B2", "<styleSheet/>", "<sst/>"), expected);
    }
}

#[test]
fn open_document_counts_a_list_on_only_where_it_says_so() {
    let styles = "<text:list-style style:name='L'><text:list-level-style-number text:level='1'/></text:list-style>
        <style:master-page style:name='Standard'><style:footer><text:p>foot</text:p></style:footer></style:master-page>";
    let list = |list: &str, item: &str| {
        let text = "<text:p>a<text:note><text:p>note</text:p></text:note></text:p>";
        format!("<text:list text:style-name='L' {list}><text:list-item {item}>{text}</text:list-item></text:list>")
    };
    let lists = [
        list("xml:id='first'", ""),
        list("", "text:start-value='7'"),
        list("text:continue-numbering='true'", ""),
        list("text:continue-list='first'", ""),
        list("", ""),
    ];
    let body = format!("<office:text>{}</office:text>", lists.concat());
    assert_eq!(odf(styles, &body), "1. a\n7. a\n8. a\n2. a\n1. a\nfoot\n");
}

#[test]
fn a_value_is_written_the_same_whatever_its_cell_shows() {
    let values = [
        "'date' office:date-value='2025-04-12T00:00:00'",
        "'time' office:time-value='PT14H05M00S'",
        "'float' office:value='3.0' table:number-columns-repeated='2'",
        "'float' office:value='0.30000000000000004'",
        "'boolean' office:boolean-value='true'",
    ];
    let cells =
        values.map(|it| format!("<table:table-cell office:value-type={it}><text:p>x</text:p></table:table-cell>"));
    let empty_rows = "<table:table-row table:number-rows-repeated='1048575'><table:table-cell/></table:table-row>";
    let rows = format!("<table:table-row/><table:table-row>{}</table:table-row>{empty_rows}", cells.concat());
    let body = format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>");
    assert_eq!(odf("", &body), "\t\t\t\t\t\n2025-04-12\t14:05\t3\t3\t0.3\tTRUE\n");
}

#[test]
fn excel_strikes_whole_cells_and_runs_and_hides_covered_cells() {
    let styles = "<styleSheet><fonts><font/><font><strike/></font></fonts>
        <cellXfs><xf fontId='0'/><xf fontId='1'/><xf numFmtId='20'/></cellXfs></styleSheet>";
    let strings = "<sst><si><r><t xml:space='preserve'>a </t></r><r><rPr/><t>b</t></r></si>
        <si><r><t>c</t></r><r><rPr><strike/></rPr><t>d</t></r></si></sst>";
    let row = "<row><c t='s' s='1'><v>0</v></c><c t='s'><v>1</v></c><c><v>9</v></c><c s='2'><v>0.586805555555556</v></c></row>";
    assert_eq!(xlsx(row, "B1:C1", styles, strings), "~~a~~ b\tc~~d~~\t\t14:05\n");
}

#[test]
fn columns_are_lettered_as_in_a_spreadsheet() {
    let names = [26, 27, 16_384].map(|column| Place::Cell { row: 7, column }.to_string());
    assert_eq!(names, ["cell Z7", "cell AA7", "cell XFD7"]);
}
