//! The limits and wishes that a search runs under.

use std::{fmt, sync::Arc, time::Duration};

use sokoban_core::Metric;

use crate::{CancelToken, Progress};

type Listener = Arc<dyn Fn(&Progress) + Send + Sync>;

/// The limits and wishes that [`solve`](crate::solve) and [`optimize`](crate::optimize) run under.
///
/// By default: any solution, one thread, 256 MiB, and no limit on time or work.
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: usize,
    pub(crate) work: u64,
    pub(crate) threads: usize,
    pub(crate) optimal: Option<Metric>,
    pub(crate) cancel: CancelToken,
    pub(crate) listener: Option<Listener>,
}

impl Options {
    /// The default options.
    pub fn new() -> Self {
        Self {
            time: None,
            memory: 256 << 20,
            work: u64::MAX,
            threads: 1,
            optimal: None,
            cancel: CancelToken::new(),
            listener: None,
        }
    }

    /// Stops after this much time on the clock.
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self
    }

    /// Keeps the tables of all threads together within this many bytes.
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Stops after this much work. Unlike a time limit, it gives the same outcome on every
    /// run and machine, as long as there is one thread. A million units take some 40 ms.
    pub fn work_limit(mut self, units: u64) -> Self {
        self.work = units;
        self
    }

    /// Solves on this many threads, or on one for each core if it is 0.
    /// With one thread the solution is the same every time.
    ///
    /// Optimal searches and the optimizer always use one.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Accepts only a solution that is proved to have the fewest moves, or the fewest pushes.
    /// The other count is kept low, but without proof.
    pub fn optimal(mut self, metric: Metric) -> Self {
        self.optimal = Some(metric);
        self
    }

    /// Stops soon after `token` is cancelled.
    pub fn cancel_token(mut self, token: CancelToken) -> Self {
        self.cancel = token;
        self
    }

    /// Calls `listener` about ten times a second, on a thread of the search.
    pub fn on_progress(mut self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .field("work", &self.work)
            .field("threads", &self.threads)
            .field("optimal", &self.optimal)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
