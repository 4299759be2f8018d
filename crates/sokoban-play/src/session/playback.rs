//! Moves that play by themselves, at a speed that the player can change.

use std::time::Duration;

use super::Session;
use crate::Motion;

/// Moves a second.
const SPEEDS: [u32; 7] = [2, 4, 8, 16, 32, 100, 500];
const USUAL_SPEED: usize = 2;
const SLOWEST_STEP: Duration = Duration::from_millis(160);
/// After a longer stall, such as a suspended program, it does not race to catch up.
const LONGEST_STALL: Duration = Duration::from_millis(600);
/// Given moves start at the least speed that shows them in this many seconds.
const LONGEST_GIVEN: usize = 30;

#[derive(Debug)]
pub struct Playback {
    /// The place in the line at which it ends.
    pub until: usize,
    speed: usize,
    /// The time since the last move, or `None` when paused.
    playing: Option<Duration>,
}

impl Playback {
    pub fn paused(until: usize) -> Self {
        Self {
            until,
            speed: USUAL_SPEED,
            playing: None,
        }
    }

    /// For `count` moves that the player is given, the first of which is due.
    pub fn brisk(until: usize, count: usize) -> Self {
        let is_too_slow = |speed: &u32| *speed as usize * LONGEST_GIVEN < count;
        let speed = SPEEDS
            .partition_point(is_too_slow)
            .clamp(USUAL_SPEED + 1, SPEEDS.len() - 1);
        Self {
            until,
            speed,
            playing: Some(Duration::from_secs(1) / SPEEDS[speed]),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.playing = is_playing.then_some(Duration::ZERO);
    }

    pub fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn can_change_speed(&self, steps: isize) -> bool {
        (self.speed.checked_add_signed(steps)).is_some_and(|speed| speed < SPEEDS.len())
    }

    pub fn change_speed(&mut self, steps: isize) {
        if self.can_change_speed(steps) {
            self.speed = self.speed.wrapping_add_signed(steps);
            self.playing = self.playing.map(|waited| waited.min(self.interval()));
        }
    }

    /// How long the picture should take over a move.
    pub fn step_time(&self) -> Duration {
        self.interval().min(SLOWEST_STEP)
    }

    pub fn next_move_in(&self) -> Option<Duration> {
        Some(self.interval().saturating_sub(self.playing?))
    }

    /// Plays the moves that are due after `time`.
    pub fn advance(&mut self, time: Duration, session: &mut Session) -> Motion {
        let Some(waited) = self.playing.map(|waited| waited + time.min(LONGEST_STALL)) else {
            return Motion::NONE;
        };
        let due = (waited.as_nanos() / self.interval().as_nanos()) as u32;
        let motion = session.play_on_to(self.until.min(session.place() + due as usize));
        let left_over = waited - self.interval() * due;
        self.playing = Some(left_over).filter(|_| session.place() < self.until);
        motion
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / self.moves_a_second()
    }
}
