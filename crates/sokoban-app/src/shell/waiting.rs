//! Input that waits while something loads, so that fast typing lands on the right level.

use std::collections::VecDeque;
use std::time::Duration;

use crate::input::Input;

/// Once a wait has lasted this long, a cancel or a quit is meant for the wait.
const NOTICED: Duration = Duration::from_millis(200);
/// One that was typed sooner may be meant for what follows, and keeps its turn for this long.
const LONGEST_TURN: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct HeldBack {
    inputs: VecDeque<Held>,
    waiting_since: Option<Duration>,
}

#[derive(Debug)]
struct Held {
    input: Input,
    /// When it came, if it asks to cancel or to quit.
    interrupts_at: Option<Duration>,
}

impl HeldBack {
    pub fn add(&mut self, input: Input, is_interrupt: bool, now: Duration) {
        self.inputs.push_back(Held {
            input,
            interrupts_at: is_interrupt.then_some(now),
        });
    }

    /// The next input to act on. An interrupt that ends a wait drops those before it.
    pub fn release(&mut self, is_loading: bool, now: Duration) -> Option<Input> {
        self.waiting_since = is_loading.then(|| self.waiting_since.unwrap_or(now));
        if is_loading {
            self.deadline().filter(|deadline| *deadline <= now)?;
            let first = self
                .inputs
                .iter()
                .position(|held| held.interrupts_at.is_some())?;
            self.inputs.drain(..first);
        }
        Some(self.inputs.pop_front()?.input)
    }

    /// When an interrupt will be let through.
    pub fn deadline(&self) -> Option<Duration> {
        let since = self.waiting_since?;
        let latest = self
            .inputs
            .iter()
            .rev()
            .find_map(|held| held.interrupts_at)?;
        Some(match latest >= since + NOTICED {
            true => latest,
            false => since + LONGEST_TURN,
        })
    }
}
