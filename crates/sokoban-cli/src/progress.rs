//! A progress bar on standard error, shown only if that is a terminal.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use sokoban_format::plain_text;

const WITH_TOTAL: &str = "{bar:20} {human_pos}/{human_len} {elapsed} {wide_msg}";
const WITHOUT_TOTAL: &str = "{spinner} {human_pos} levels {elapsed} {wide_msg}";

/// The bar on the screen, which every line that is written must step around.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// The levels that are done. It is cleared away when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(levels: Option<usize>) -> Self {
        let (bar, template) = match levels {
            Some(levels) => (ProgressBar::new(levels as u64), WITH_TOTAL),
            None => (ProgressBar::no_length(), WITHOUT_TOTAL),
        };
        if !bar.is_hidden() {
            bar.set_style(ProgressStyle::with_template(template).expect("the template is sound"));
            bar.enable_steady_tick(Duration::from_millis(100));
            *lock(&SHOWN) = Some(bar.clone());
        }
        Self(bar)
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }

    /// Says what is being worked on.
    pub fn say(&self, words: &str) {
        self.0.set_message(plain_text(words).into_owned());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        *lock(&SHOWN) = None;
        self.0.finish_and_clear();
    }
}

pub fn is_shown() -> bool {
    lock(&SHOWN).is_some()
}

/// Takes the bar off the screen while `write` runs.
pub fn hiding<T>(write: impl FnOnce() -> T) -> T {
    let shown = lock(&SHOWN).clone();
    match shown {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
