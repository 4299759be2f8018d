//! Waiting for another program, but never for long.

use std::fs::{File, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(1);

/// Repeats `action` while it fails in a way that `may_pass`, for `limit` at most.
pub(super) fn within<T, E>(
    limit: Duration,
    may_pass: impl Fn(&E) -> bool,
    mut action: impl FnMut() -> Result<T, E>,
) -> Result<T, E> {
    let began = Instant::now();
    loop {
        match action() {
            Err(error) if may_pass(&error) && began.elapsed() < limit => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
}

/// Locks `file` until it is closed.
pub(super) fn lock(file: &File, limit: Duration) -> Result<(), TryLockError> {
    let is_held = |error: &_| matches!(error, TryLockError::WouldBlock);
    within(limit, is_held, || file.try_lock())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_that_may_pass_is_tried_again() {
        let outcome = |limit, answers: &[Result<(), &'static str>]| {
            let mut answers = answers.iter().copied();
            within(limit, |error| *error == "open", || answers.next().unwrap())
        };
        assert_eq!(
            outcome(Duration::MAX, &[Err("open"), Err("open"), Ok(())]),
            Ok(())
        );
        assert_eq!(outcome(Duration::MAX, &[Err("full"), Ok(())]), Err("full"));
        assert_eq!(outcome(Duration::ZERO, &[Err("open"), Ok(())]), Err("open"));
    }
}
