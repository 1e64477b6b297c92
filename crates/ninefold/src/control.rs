//! Cancelling long work and following its progress.

use std::fmt;

use crate::Error;

/// Lets the caller stop long work and follow it. The default never stops and reports nothing.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// let cancelled = AtomicBool::new(false);
/// let stop = || cancelled.load(Ordering::Relaxed);
/// let control = ninefold::Control::new().stop_when(&stop);
/// assert!(control.check().is_ok());
/// cancelled.store(true, Ordering::Relaxed);
/// assert!(control.check().is_err());
/// ```
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl<'a> Control<'a> {
    /// Never stops and reports nothing.
    pub const fn new() -> Self {
        Self { stop: None, progress: None }
    }

    /// Work ends with [`Error::Cancelled`] soon after `stop` returns true. It may read a flag or a
    /// clock, and is asked often, so it should be cheap.
    ///
    /// ```
    /// use ninefold::board::Grid;
    /// use ninefold::search::count_solutions;
    /// use ninefold::{Control, Error};
    ///
    /// let control = Control::new().stop_when(&|| true);
    /// assert_eq!(count_solutions(&Grid::EMPTY, u64::MAX, control), Err(Error::Cancelled));
    /// ```
    #[must_use]
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// `progress` is told the share of the work that is done, from 0 to 1.
    ///
    /// ```
    /// use std::sync::Mutex;
    /// use ninefold::Control;
    /// use ninefold::rating::se;
    ///
    /// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
    /// let done = Mutex::new(0.0);
    /// let note = |share| *done.lock().unwrap() = share;
    /// se::rate(&puzzle.parse()?, &se::Options::default(), Control::new().on_progress(&note))?;
    /// assert_eq!(*done.lock().unwrap(), 1.0);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn on_progress(self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Fails with [`Error::Cancelled`] once the caller wants the work to stop.
    ///
    /// ```
    /// use ninefold::{Control, Error};
    ///
    /// assert_eq!(Control::new().check(), Ok(()));
    /// assert_eq!(Control::new().stop_when(&|| true).check(), Err(Error::Cancelled));
    /// ```
    #[inline]
    pub fn check(&self) -> Result<(), Error> {
        match self.stop {
            Some(stop) if stop() => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// Reports the share of the work that is done.
    ///
    /// ```
    /// use std::sync::mpsc;
    /// use ninefold::Control;
    ///
    /// let (sender, shares) = mpsc::channel();
    /// let note = |share| sender.send(share).unwrap();
    /// Control::new().on_progress(&note).report(0.5);
    /// assert_eq!(shares.try_recv(), Ok(0.5));
    /// ```
    pub fn report(&self, share: f64) {
        if let Some(progress) = self.progress {
            progress(share);
        }
    }

    /// The same stop condition with no reports, for a part of a larger job.
    ///
    /// ```
    /// use ninefold::{Control, Error};
    ///
    /// let whole = Control::new().stop_when(&|| true).on_progress(&|_| panic!("no report is due"));
    /// whole.silent().report(0.5);
    /// assert_eq!(whole.silent().check(), Err(Error::Cancelled));
    /// ```
    #[must_use]
    pub fn silent(self) -> Self {
        Self { progress: None, ..self }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").finish_non_exhaustive()
    }
}
