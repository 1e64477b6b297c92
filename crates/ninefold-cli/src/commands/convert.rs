//! `ninefold convert`.

use std::io::Write;

use anyhow::{Result, ensure};
use ninefold::board::Position;
use ninefold::format::{self, Converted, Format};
use ninefold::search;

use crate::Outcome;
use crate::batch::{Batch, Layout, Source};
use crate::document::{Gathered, Target, prepare, workbook};
use crate::input::{Inputs, format_parser};
use crate::options::Shared;
use crate::output::has_extension;

/// Write puzzles in another format
///
/// An --output file ending in .xlsx gets the table of the csv format, as an Excel workbook.
#[derive(clap::Args)]
pub struct Args {
    /// The format to write [default: line]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser())]
    #[arg(ignore_case = true)]
    to: Option<Format>,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args, shared: &Shared) -> Result<Outcome> {
    if has_extension(shared.output.as_deref(), "xlsx") {
        return write_workbook(args, shared);
    }
    let format = args.to.unwrap_or(Format::Line);
    let is_framed = !shared.json && !format.header().is_empty();
    let counts_lines = !is_framed || !shared.resume;
    ensure!(counts_lines, "--resume cannot continue a file in the {format} format; add --json");
    let layout = match format {
        Format::Line => Layout::PuzzleLine,
        _ if format.needs_gap() => Layout::Paragraph,
        _ => Layout::Line,
    };
    let placeholder: fn(&str) -> String = match format {
        Format::Csv | Format::Cells => |text| Format::Csv.remark(text),
        Format::OpenSudoku => |text| Format::OpenSudoku.remark(text),
        _ => str::to_owned,
    };
    let mut batch =
        Batch::open(shared, args.inputs.puzzles(), layout)?.with_placeholder(placeholder);
    if is_framed {
        batch.output().write(format.header().as_bytes())?;
    }
    let outcome = batch.each(|record, _control, answers| {
        let (position, title) = (record.position()?, record.title());
        let text = format.write(&position, title);
        if !record.is_bare() && loses_uniqueness(&position, format) {
            let loss = "leaves out entries or marks without which the puzzle is not unique";
            answers.warn(record.line(), format_args!("the {format} format {loss}"));
        }
        if answers.wants_json() && format != Format::Json {
            answers.json(&Converted::new(&position, title, format))
        } else {
            Ok(answers.write_all(text.as_bytes())?)
        }
    })?;
    if is_framed {
        batch.output().write(format.footer().as_bytes())?;
    }
    Ok(outcome)
}

fn write_workbook(args: &Args, shared: &Shared) -> Result<Outcome> {
    let is_table = args.to.is_none_or(|format| format == Format::Csv);
    ensure!(is_table && !shared.json, "a workbook holds the csv format's table, and no other");
    ensure!(!shared.resume, "--resume does not apply to a workbook, whose file appears whole");
    let source = args.inputs.puzzles();
    let target = Target::new(shared.output.as_deref(), &source.files())?;
    let most = workbook::MOST_ROWS - 1;
    let source = Gathered::read(source, most, &format!("a workbook holds at most {most} puzzles"))?;
    let (rows, outcome) = prepare(shared, source, |record, _, _| {
        let position = record.position()?;
        let progress =
            (!position.is_start()).then(|| Converted::new(&position, None, Format::Hodoku));
        let progress = progress.map_or(String::new(), |written| written.text);
        Ok([position.givens().to_string(), progress, record.title().unwrap_or("").to_owned()])
    })?;
    let header = ["puzzle", "position", "title"].map(str::to_owned);
    target.write(&workbook::write(std::iter::once(header).chain(rows))?)?;
    Ok(outcome)
}

fn loses_uniqueness(position: &Position, format: Format) -> bool {
    let is_unique = |position: &Position| search::solve(position).unique().is_ok();
    let written = format::read_one(&Converted::new(position, None, format).text);
    let written = written.ok().and_then(|record| record.position().ok());
    is_unique(position) && written.is_some_and(|written| !is_unique(&written))
}
