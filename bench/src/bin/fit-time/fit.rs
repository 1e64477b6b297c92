//! Gauss-Newton on the logarithms of both the times and the parameters. Huber weights keep the
//! games that were left running from counting for much.

use ninefold::rating::time::{Model, Walks};

const PARAMETERS: usize = 6;
type Vector = [f64; PARAMETERS];

/// Round guesses, so that no fold starts from a fit that has seen its held-out rows.
const START: Vector = [3.0, 1.0, 2.0, 5.0, 10.0, 3.0];
/// A faint pull towards the start, for directions in which the data are flat.
const RIDGE: f64 = 0.02;
const HUBER_WIDTH: f64 = 0.2;
const ITERATIONS: usize = 8;
const NUDGE: f64 = 1e-4;

pub struct Observation {
    pub walks: Walks,
    pub seconds: f64,
}

fn model(logs: Vector) -> Model {
    let mut model = Model::FITTED;
    [
        model.entry,
        model.box_single,
        model.line_single,
        model.naked_single,
        model.same_digit,
        model.stall,
    ] = logs.map(f64::exp);
    model
}

pub fn fit(observations: &[&Observation]) -> Model {
    let start = START.map(f64::ln);
    // What techniques cost is assumed, and would bend the fit.
    let calibrated = observations.iter().filter(|one| one.walks.hardest().is_none());
    let mut logs = start;
    for _ in 0..ITERATIONS {
        let mut normal: [Vector; PARAMETERS] = std::array::from_fn(|i| unit(i, RIDGE));
        let mut target: Vector = std::array::from_fn(|i| RIDGE * (start[i] - logs[i]));
        for Observation { walks, seconds } in calibrated.clone() {
            let at = |shift: Vector| {
                model(std::array::from_fn(|i| logs[i] + shift[i])).seconds(walks).ln()
            };
            let predicted = at([0.0; PARAMETERS]);
            let slopes: Vector = std::array::from_fn(|i| (at(unit(i, NUDGE)) - predicted) / NUDGE);
            let residual = seconds.ln() - predicted;
            let weight = (HUBER_WIDTH / residual.abs()).min(1.0);
            for i in 0..PARAMETERS {
                target[i] += weight * slopes[i] * residual;
                normal[i] = std::array::from_fn(|j| normal[i][j] + weight * slopes[i] * slopes[j]);
            }
        }
        let step = solve(normal, target);
        let longest = step.iter().fold(1.0, |longest: f64, part| longest.max(part.abs()));
        logs = std::array::from_fn(|i| logs[i] + step[i] / longest);
    }
    model(logs)
}

fn unit(axis: usize, length: f64) -> Vector {
    std::array::from_fn(|i| if i == axis { length } else { 0.0 })
}

/// Elimination with no pivoting, which a positive definite matrix does not need.
fn solve(mut matrix: [Vector; PARAMETERS], mut target: Vector) -> Vector {
    for pivot in 0..PARAMETERS {
        for row in (0..PARAMETERS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = std::array::from_fn(|j| matrix[row][j] - factor * matrix[pivot][j]);
            target[row] -= factor * target[pivot];
        }
    }
    std::array::from_fn(|i| target[i] / matrix[i][i])
}
