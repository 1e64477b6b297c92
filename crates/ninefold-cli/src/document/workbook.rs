//! A table of texts as an Excel workbook.

use std::io::{Cursor, Write};

use anyhow::Result;
use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The rows of a sheet.
pub const MOST_ROWS: usize = 1 << 20;

const OPEN_XML: &str = "http://schemas.openxmlformats.org";
const CONTENT: &str = "application/vnd.openxmlformats";

/// One sheet of at most 26 columns. Every field is a string, so none is rounded or run as a formula.
pub fn write<const COLUMNS: usize>(
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // A fixed date keeps the same input giving the same bytes.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    for (name, part) in frame() {
        archive.start_file(name, options)?;
        archive.write_all(part.as_bytes())?;
    }
    archive.start_file("xl/sheet.xml", options)?;
    write!(archive, r#"<worksheet xmlns="{OPEN_XML}/spreadsheetml/2006/main"><sheetData>"#)?;
    for (number, row) in (1..).zip(rows) {
        let cell = |(column, field): (char, &String)| {
            let is_no_xml =
                |symbol: char| symbol.is_control() || "\u{fffe}\u{ffff}".contains(symbol);
            let text = escape(field.replace(is_no_xml, " ")).into_owned();
            format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#)
        };
        let cells: String = ('A'..='Z').zip(&row).map(cell).collect();
        archive.write_all(format!(r#"<row r="{number}">{cells}</row>"#).as_bytes())?;
    }
    archive.write_all(b"</sheetData></worksheet>")?;
    Ok(archive.finish()?.into_inner())
}

/// The parts that lead a spreadsheet to the sheet.
fn frame() -> [(&'static str, String); 4] {
    let office = format!("{OPEN_XML}/officeDocument/2006/relationships");
    let relationship = |kind: &str, target: &str| {
        format!(
            r#"<Relationships xmlns="{OPEN_XML}/package/2006/relationships">
            <Relationship Id="rId1" Type="{office}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets = format!("{CONTENT}-officedocument.spreadsheetml");
    let types = format!(
        r#"<Types xmlns="{OPEN_XML}/package/2006/content-types">
        <Default Extension="rels" ContentType="{CONTENT}-package.relationships+xml"/>
        <Override PartName="/xl/workbook.xml" ContentType="{sheets}.sheet.main+xml"/>
        <Override PartName="/xl/sheet.xml" ContentType="{sheets}.worksheet+xml"/></Types>"#
    );
    let workbook = format!(
        r#"<workbook xmlns="{OPEN_XML}/spreadsheetml/2006/main" xmlns:r="{office}">
        <sheets><sheet name="Puzzles" sheetId="1" r:id="rId1"/></sheets></workbook>"#
    );
    [
        ("[Content_Types].xml", types),
        ("_rels/.rels", relationship("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", workbook),
        ("xl/_rels/workbook.xml.rels", relationship("worksheet", "sheet.xml")),
    ]
}
