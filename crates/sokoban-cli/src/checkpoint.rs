//! Writing OUT now and then during long work, so that a crash costs little.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::streams::tell;

const LEAST_GAP: Duration = Duration::from_millis(500);
/// The gap is at least this many times as long as the last write took.
const GAP_FACTOR: u32 = 20;

#[derive(Default)]
pub struct Checkpoint {
    has_news: bool,
    not_before: Option<Instant>,
    has_warned: bool,
}

impl Checkpoint {
    /// Notes that OUT lacks a result.
    pub fn note_news(&mut self) {
        self.has_news = true;
    }

    /// Calls `write` if there is news and the last write is long enough ago.
    /// A failure stops no work, as the last write may still succeed.
    pub fn write_if_due<T>(&mut self, write: impl FnOnce() -> Result<T>) {
        let began = Instant::now();
        if !self.has_news || self.not_before.is_some_and(|time| began < time) {
            return;
        }
        if let Err(error) = write()
            && !std::mem::replace(&mut self.has_warned, true)
        {
            tell(format_args!("warning: {error:#}"));
        }
        self.has_news = false;
        self.not_before = Some(Instant::now() + LEAST_GAP.max(GAP_FACTOR * began.elapsed()));
    }
}
