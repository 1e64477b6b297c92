use std::io::{self, Read};

use super::*;
use crate::format::Format;
use crate::format::limits::LINE_BYTES;

/// Gives a few bytes at a time, and then fails if it is still open, as if the reader had to wait.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
    stays_open: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!(self.stays_open && self.bytes.is_empty()), "it waits for more input");
        let length = self.step.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

#[test]
fn a_typed_puzzle_is_yielded_without_waiting_for_more() {
    let position = PUZZLE.parse().unwrap();
    let mut typed: Vec<String> =
        Format::ALL.iter().map(|format| format.write(&position, None)).collect();
    typed.extend(
        ["1..\n".to_owned(), format!("{PUZZLE}\r")].map(|line| format!("{PUZZLE}\n{line}")),
    );
    for text in typed {
        let mut reader =
            Reader::new(Trickle { bytes: text.as_bytes(), step: 4096, stays_open: true });
        assert!(reader.next().unwrap().is_ok(), "{text}");
        let is_followed = text.starts_with(&format!("{PUZZLE}\n")) && text.len() > 82;
        assert_eq!(reader.next_buffered().is_some(), is_followed);
        assert!(reader.next_buffered().is_none());
    }
}

#[test]
fn the_size_of_reads_changes_nothing() {
    let text = format!(
        "{PUZZLE}\r\n{PUZZLE}\r\n\r\n{0}\rbad\n{0} 1.2\n{1}{PUZZLE}",
        zeros(),
        grid_of(SPARSE, "。", "")
    );
    let wide: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let items = |bytes, step| {
        let reader = Reader::new(Trickle { bytes, step, stays_open: false });
        reader.map(|item| (item.as_ref().map(Record::line).ok(), summary(item))).collect::<Vec<_>>()
    };
    let whole = items(text.as_bytes(), usize::MAX);
    assert_eq!(whole.len(), 7);
    for step in 1..170 {
        assert_eq!(items(text.as_bytes(), step), whole);
        assert_eq!(items(&wide, step), whole);
    }
}

#[test]
fn one_bad_line_among_a_million() {
    let half = format!("{PUZZLE}\n").repeat(500_000);
    let input = half.as_bytes().chain(&b"oops\n"[..]).chain(half.as_bytes());
    let (mut count, mut bad_lines) = (0, Vec::new());
    for item in Reader::new(input) {
        match item {
            Ok(record) => count += usize::from(record.givens().to_ascii() == PUZZLE.as_bytes()),
            Err(error) => bad_lines.push(error.line),
        }
    }
    assert_eq!((count, bad_lines), (1_000_000, vec![500_001]));
}

#[test]
fn json_and_xml_lines_may_pass_the_limit() {
    let count = 3 * LINE_BYTES / 84;
    let json =
        format!("{{\"puzzles\":[{}]}}\n{PUZZLE}", format!("\"{PUZZLE}\",").repeat(count - 1));
    let xml = format!("<opensudoku>{}", format!("<game data='{PUZZLE}'/>").repeat(count));
    for text in [json, xml] {
        assert!(outcome(text) == vec![PUZZLE; count]);
    }
}

#[cfg(feature = "gzip")]
#[test]
fn gzip_is_unpacked_within_a_limit() {
    let packed = |bytes: &[u8]| {
        let mut packed = Vec::new();
        flate2::read::GzEncoder::new(bytes, flate2::Compression::best())
            .read_to_end(&mut packed)
            .unwrap();
        packed
    };
    let one = packed(format!("{PUZZLE}\n").as_bytes());
    assert_eq!(outcome(one.repeat(2)), [PUZZLE, PUZZLE]);
    let cut = outcome([&one[..], &one[..30]].concat());
    assert!(cut[0] == PUZZLE && cut[1].contains("damaged or cut short"), "{cut:?}");
    let bomb = outcome(packed(&[b' '; 4 << 20]).repeat(100));
    assert!(bomb.last().unwrap().contains("more than the limit of 600 times"), "{bomb:?}");
}

#[cfg(feature = "xlsx")]
mod workbooks {
    use std::io::{Cursor, Write};

    use super::*;

    /// One sheet, from its cells as a name such as B2 and the XML that follows it.
    fn workbook(cells: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
        let cells: String = cells
            .into_iter()
            .map(|(name, rest)| format!("<row r='{}'><c r='{name}' {rest}</c></row>", &name[1..]))
            .collect();
        let relation = |kind: &str, target: &str| {
            let kind = format!(
                "http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}"
            );
            format!(
                "<Relationships><Relationship Id='r1' Type='{kind}' Target='{target}'/></Relationships>"
            )
        };
        let parts = [
            ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
            (
                "xl/workbook.xml",
                "<workbook><sheets><sheet name='S' r:id='r1'/></sheets></workbook>".into(),
            ),
            ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/s.xml")),
            (
                "xl/worksheets/s.xml",
                format!("<worksheet><sheetData>{cells}</sheetData></worksheet>"),
            ),
        ];
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in parts {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(content.replace('\'', "\"").as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    fn text(name: &str, text: &str) -> (String, String) {
        (name.to_owned(), format!("t='inlineStr'><is><t>{text}</t></is>"))
    }

    fn number(name: &str, number: impl std::fmt::Display) -> (String, String) {
        (name.to_owned(), format!("><v>{number}</v>"))
    }

    #[test]
    fn a_grid_anywhere_on_the_sheet() {
        let givens: crate::board::Grid = PUZZLE.parse().unwrap();
        let cells = givens.digits().map(|given| {
            let column = char::from(b'C' + given.cell.column() as u8);
            number(&format!("{column}{}", given.cell.row() + 4), given.digit)
        });
        assert_eq!(outcome(workbook([text("C2", "Monday")].into_iter().chain(cells))), [PUZZLE]);
    }

    #[test]
    fn a_column_of_puzzles_with_one_turned_into_a_number() {
        let found = outcome(workbook([
            text("A1", "puzzle"),
            text("A2", &zeros()),
            number("A3", solution()),
        ]));
        assert_eq!(found[0], PUZZLE);
        assert!(found[1].starts_with("line 3: a spreadsheet turned the puzzle into a number"));
    }

    #[test]
    fn a_workbook_past_the_limit_or_cut_short_is_refused() {
        let mut packed = workbook([text("A1", PUZZLE)]);
        assert!(outcome(&packed[..packed.len() / 2])[0].contains("damaged"));
        let entry = packed.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        packed[entry + 24..entry + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
        assert!(outcome(packed)[0].contains("limit of 256 MiB"));
    }
}
