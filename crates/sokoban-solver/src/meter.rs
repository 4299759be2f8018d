//! Counts work, and stops a search when a limit is reached.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use sokoban_core::Score;
use web_time::Instant;

use crate::{Limit, Options, Progress};

/// The result of anything that a limit can cut short.
pub(crate) type Metered<T = ()> = Result<T, Limit>;

const WORK_BETWEEN_CHECKS: u64 = 4096;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// One thread's count of work. A unit is about one square visited.
pub(crate) struct Meter {
    options: Options,
    began: Instant,
    /// What earlier runs of the same search came to.
    earlier: Progress,
    totals: Arc<Mutex<Totals>>,
    work: u64,
    work_at_check: u64,
    positions_since_check: u64,
    /// The work that may still be spent once a limit is reached.
    grace: u64,
    reached: Option<Limit>,
}

/// What the threads of one search have in common.
#[derive(Default)]
struct Totals {
    progress: Progress,
    is_over: bool,
}

impl Meter {
    pub fn new(options: &Options) -> Self {
        Self::after(Progress::default(), options)
    }

    /// A meter whose reports go on from `earlier`. Its limits count from now.
    pub fn after(earlier: Progress, options: &Options) -> Self {
        Self {
            earlier,
            grace: 0,
            reached: None,
            options: options.clone(),
            began: Instant::now(),
            totals: Arc::default(),
            work: 0,
            work_at_check: 0,
            positions_since_check: 0,
        }
    }

    /// A meter for one thread of the same search. Past a limit it allows `grace` more work, so
    /// that a step can end and the search [stop cleanly](Self::between_steps).
    pub fn fork(&self, grace: u64) -> Self {
        Self {
            grace,
            began: self.began,
            totals: Arc::clone(&self.totals),
            ..Self::after(self.earlier, &self.options)
        }
    }

    /// A meter that also stops after `work`, and reports nothing.
    pub fn allowance(&self, work: u64) -> Self {
        let options = Options {
            work,
            listener: None,
            ..self.options.clone()
        };
        Self {
            began: self.began,
            ..Self::new(&options)
        }
    }

    /// The work that this thread has done.
    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline]
    pub fn spend(&mut self, units: usize) -> Metered {
        self.work += units as u64;
        if self.work - self.work_at_check < WORK_BETWEEN_CHECKS {
            return Ok(());
        }
        self.check_with_grace()
    }

    #[cold]
    fn check_with_grace(&mut self) -> Metered {
        let unchecked = self.work - self.work_at_check;
        self.reached = self.reached.or(self.check().err());
        if self.reached.is_some() {
            self.grace = self.grace.saturating_sub(unchecked);
        }
        if self.grace > 0 {
            Ok(())
        } else {
            self.between_steps()
        }
    }

    /// Fails if a limit has been reached, however much grace is left.
    #[inline]
    pub fn between_steps(&self) -> Metered {
        self.reached.map_or(Ok(()), Err)
    }

    /// Whether time or work will end the search, if nothing else does.
    pub fn is_bounded(&self) -> bool {
        self.options.time.is_some() || self.options.work < u64::MAX
    }

    /// What all threads have done up to their last checks, in this run and the earlier ones.
    pub fn progress(&self) -> Progress {
        let elapsed = self.began.elapsed();
        self.earlier.then(Progress {
            elapsed,
            ..self.totals().progress
        })
    }

    pub fn count_position(&mut self) {
        self.positions_since_check += 1;
    }

    pub fn record_best(&self, score: Score) {
        self.totals().progress.best = Some(score);
    }

    /// Makes the other threads stop at their next check.
    pub fn end_search(&self) {
        self.totals().is_over = true;
    }

    /// Lets this thread finish the answer once the others have stopped, whatever work it takes.
    pub fn lift_work_limit(&mut self) {
        self.totals().is_over = false;
        self.options.work = u64::MAX;
        self.reached = None;
    }

    fn totals(&self) -> std::sync::MutexGuard<'_, Totals> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cold]
    pub fn check(&mut self) -> Metered {
        let elapsed = self.began.elapsed();
        let work = self.work - std::mem::replace(&mut self.work_at_check, self.work);
        let positions = std::mem::take(&mut self.positions_since_check);

        let mut totals = self.totals();
        totals.progress.work += work;
        totals.progress.positions += positions;
        let report_is_due = elapsed >= totals.progress.elapsed + TIME_BETWEEN_REPORTS;
        if report_is_due {
            totals.progress.elapsed = elapsed;
        }
        let (progress, is_over) = (totals.progress, totals.is_over);
        drop(totals);

        if report_is_due && let Some(listener) = &self.options.listener {
            listener(&self.earlier.then(progress));
        }
        if is_over || self.options.cancel.is_cancelled() {
            Err(Limit::Cancelled)
        } else if progress.work >= self.options.work {
            Err(Limit::Work)
        } else if self.options.time.is_some_and(|time| elapsed >= time) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }
}
