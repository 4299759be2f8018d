//! When a changed attempt is written: at once, but at most once a second.

use std::time::{Duration, SystemTime};

use crate::input::Moment;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(crate) struct Autosave {
    changed_at: Option<SystemTime>,
    not_before: Duration,
}

impl Autosave {
    pub fn note_change(&mut self, now: Moment) {
        self.changed_at = Some(now.utc);
    }

    /// When the next write is due, if anything has changed.
    pub fn due(&self) -> Option<Duration> {
        self.changed_at.map(|_| self.not_before)
    }

    /// The time of the last change, if it is not yet written. The caller writes it now.
    pub fn take(&mut self, now: Moment) -> Option<SystemTime> {
        let changed_at = self.changed_at.take()?;
        self.not_before = now.elapsed + INTERVAL;
        Some(changed_at)
    }
}
