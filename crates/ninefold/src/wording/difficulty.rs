//! The measure of difficulty, for a reader who has not met it before.

use super::Style;
use super::terms::{Counted, Form, Term};
use super::text::{Text, say};
use crate::graph::{Figure, Measure};

/// To two decimals, with the language's own separator.
impl Term for f64 {
    fn write(&self, text: &mut Text, _: Form) {
        text.push(&format!("{self:.2}").replace('.', text.style.language.pick(".", ",")));
    }
}

impl Style {
    /// The difficulty, what it means and how far the algorithm gets, in whole lines.
    ///
    /// ```
    /// use ninefold::wording::Style;
    /// use ninefold::{Control, graph};
    ///
    /// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
    /// let figures = graph::measure(&puzzle.parse()?, &graph::Options::default(), Control::new())?;
    /// let text = Style::default().difficulty(&figures);
    /// assert!(text.starts_with("Difficulty: 13.73 moves on offer (counted exactly)\n"));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn difficulty(self, measure: &Measure) -> String {
        let mut text = Text::new(self);
        write_mean(&mut text, measure);
        write_reach(&mut text, measure);
        text.finish()
    }
}

fn write_mean(text: &mut Text, measure: &Measure) {
    let mean = measure.mean;
    say!(text, "Difficulty: {mean} moves on offer ", "Трудность: {mean} хода на выбор ", mean);
    match measure.intervals.get(&Figure::Mean) {
        None => say!(text, "(counted exactly)\n", "(точный подсчёт)\n"),
        Some(interval) => say!(
            text,
            "(estimated; 95% interval {low} to {high})\n",
            "(оценка; 95%-й интервал от {low} до {high})\n",
            low = interval.low,
            high = interval.high,
        ),
    }
    if measure.stages > 0 {
        say!(
            text,
            "That is how many cells you could fill next, on average over every position that\n\
             can arise while solving. The fewer, the harder the next move is to find.\n",
            "Столько клеток можно заполнить очередным ходом, в среднем по всем позициям,\n\
             возможным при решении. Чем их меньше, тем труднее найти следующий ход.\n",
        );
    }
}

fn write_reach(text: &mut Text, measure: &Measure) {
    let left = Counted::cells(measure.cells_left);
    if (measure.stages, measure.cells_left) == (0, 0) {
        return say!(
            text,
            "The grid is already full, so there is no move to make.\n",
            "Таблица уже заполнена, ходов нет.\n",
        );
    }
    match measure.algorithm.to_string().as_str() {
        "human" => say!(text, "The algorithm human ", "Полный набор приёмов "),
        name => say!(text, "The algorithm {name} ", "Алгоритм {name} ", name),
    }
    match (measure.stages, measure.cells_left) {
        (0, _) => say!(
            text,
            "finds no move at all, and leaves {left} empty",
            "не находит ни одного хода (не заполнено: {left})",
            left,
        ),
        (_, 0) => say!(text, "solves the puzzle", "решает задачу"),
        _ => say!(text, "stops with {left} empty", "останавливается (не заполнено: {left})", left),
    }
    if measure.stages > 1 {
        let russian = ["заминку", "заминки", "заминок"];
        let stalls = Counted(measure.stages - 1, ["stall", "stalls"], russian);
        say!(text, ", getting past {stalls} on the way", ", преодолев {stalls}", stalls);
    }
    text.push(".\n");
    if measure.stages > 0 && measure.cells_left > 0 {
        say!(
            text,
            "The figure covers only the part that it solves.\n",
            "Число относится только к решённой части.\n",
        );
    }
}
