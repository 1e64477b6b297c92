//! The Sudoku Explainer scale against published ratings and the output of serate.

use anyhow::{Result, ensure};
use ninefold::Control;
use ninefold::board::Position;
use ninefold::rating::se::{self, Options, Score};
use ninefold_bench::corpus::{self, Row};

/// For each row, how many tenths each of its listed numbers is from ours.
fn errors(rows: &[Row]) -> Result<Vec<Vec<u8>>> {
    let errors_of = |row: &Row| {
        let rating = se::rate(&Position::new(row.puzzle)?, &Options::default(), Control::new())?;
        let pairs = row.fields.iter().zip([rating.er, rating.ep, rating.ed]);
        pairs
            .map(|(listed, ours)| Ok(listed.parse::<Score>()?.tenths().abs_diff(ours.tenths())))
            .collect()
    };
    rows.iter().map(errors_of).collect()
}

fn require_share(name: &str, agreeing: usize, total: usize, share: f64) -> Result<()> {
    println!("{name}: {agreeing} of {total}");
    ensure!(total > 0 && agreeing as f64 >= share * total as f64, "{name}: too few agree");
    Ok(())
}

#[test]
#[ignore = "needs the outside data"]
fn er_is_the_published_one_on_ordinary_puzzles() -> Result<()> {
    let errors = errors(&corpus::sample("data/minimal-rated.txt", 4000)?)?;
    require_share("ER", errors.iter().filter(|error| error[0] == 0).count(), errors.len(), 0.995)
}

#[test]
#[ignore = "needs the outside data"]
fn all_three_numbers_are_those_of_serate() -> Result<()> {
    let errors = errors(&corpus::rows("oracle/se-ratings.txt")?)?;
    let exact = errors.iter().filter(|&error| *error == [0; 3]).count();
    require_share("ER, EP and ED", exact, errors.len(), 0.99)
}

#[test]
#[ignore = "needs the outside data"]
fn er_is_the_published_one_in_each_hard_band() -> Result<()> {
    let rows = corpus::rows("data/hard-rated.txt")?;
    for band in [9.0..10.0, 10.0..11.0, 11.0..20.0] {
        let in_band = |row: &&Row| row.fields[0].parse().is_ok_and(|er: f64| band.contains(&er));
        let rows: Vec<Row> = rows.iter().filter(in_band).cloned().collect();
        let size = if corpus::wants_full_sets() { rows.len() } else { 40 };
        let errors = errors(&corpus::pick(&rows, size))?;
        let within = |tenths| errors.iter().filter(|error| error[0] <= tenths).count();
        let all_three = errors.iter().filter(|&error| *error == [0; 3]).count();
        println!("{band:?}: {} within 0.1; all three numbers on {all_three}", within(1));
        require_share(&format!("ER in {band:?}"), within(0), errors.len(), 0.85)?;
        ensure!(within(2) + 1 >= errors.len(), "{band:?}: several are off by more than 0.2");
    }
    Ok(())
}
