//! `read_one` has a short way for a plain line, which must change nothing.

use ninefold::format::{ReadError, Reader, Record, read_one};

const PUZZLE: &str =
    ".9..2168....98.........3..9651..84...........8..61......2......97......5....568..";
const SOLUTION: &str =
    "793521684465987231218463579651398427349275168827614953582139746976842315134756892";

#[test]
fn a_plain_line_is_read_as_the_reader_reads_it() {
    let shown = |read: Result<Record, ReadError>| {
        read.map(|record| {
            let (text, title) = (record.text().into_owned(), record.title().map(str::to_owned));
            (record.line(), record.position(), text, title)
        })
    };
    let blanks = ["0", "-", "O"].map(|blank| PUZZLE.replace('.', blank));
    let others = [PUZZLE.replacen('.', "0", 3), ".".repeat(81), "0".repeat(81), "1".repeat(81)];
    for text in blanks.iter().chain(&others).map(String::as_str).chain([PUZZLE, SOLUTION]) {
        assert_eq!(shown(read_one(text)), shown(Reader::new(text.as_bytes()).only()), "{text}");
    }
}
