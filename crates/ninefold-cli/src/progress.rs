//! A progress bar on standard error, shown only on a terminal and only once a run takes a while.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);
const BAR_LENGTH: u64 = 10_000;

pub struct Progress {
    bar: ProgressBar,
    on_terminal: bool,
    shown: AtomicBool,
    start: Instant,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            bar: ProgressBar::with_draw_target(Some(BAR_LENGTH), ProgressDrawTarget::hidden()),
            on_terminal: std::io::stderr().is_terminal(),
            shown: AtomicBool::new(false),
            start: Instant::now(),
        }
    }

    /// Shows that `puzzles` are done, which is `share` of the work where that is known.
    pub fn update(&self, puzzles: u64, share: Option<f64>) {
        let elapsed = self.start.elapsed();
        if !self.on_terminal || elapsed < QUIET_START {
            return;
        }
        if !self.shown.swap(true, Ordering::Relaxed) {
            let template = match share {
                Some(_) => "{bar:30} {percent:>3}% {msg} {elapsed}, {eta} to go",
                None => "{spinner} {msg} {elapsed}",
            };
            if let Ok(style) = ProgressStyle::with_template(template) {
                self.bar.set_style(style);
            }
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.bar.enable_steady_tick(Duration::from_millis(200));
        }
        self.bar.set_position((share.unwrap_or(0.0) * BAR_LENGTH as f64) as u64);
        if puzzles > 0 {
            let rate = puzzles as f64 / elapsed.as_secs_f64();
            self.bar.set_message(format!("{puzzles} done, {rate:.*}/s,", usize::from(rate < 10.0)));
        }
    }

    /// Runs `write` with the bar out of the way.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.shown.load(Ordering::Relaxed) { self.bar.suspend(write) } else { write() }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
