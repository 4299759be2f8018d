//! The picture catching up with the game, which never waits for it.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use sokoban_core::{Change, Direction, Level, Position, Shift, Square};

use crate::Motion;
use crate::view::{Figure, Pose, SlidingBox, Spot};

const STEP: Duration = Duration::from_millis(80);
const LONGEST_GESTURE: Duration = Duration::from_millis(1500);
const LONGEST_WATCH: Duration = Duration::from_secs(30);
/// New input leaves at most this many older steps to be shown.
const MOST_BEHIND: usize = 2;

/// How fast steps are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The more there are, the faster: for the player's own moves.
    #[default]
    Brisk,
    /// Slow enough to follow: for moves that the player is given.
    Watched,
    /// Each in this time.
    Each(Duration),
}

/// The steps that the game has made and the picture has not.
#[derive(Debug, Default)]
pub(crate) struct Animation {
    queue: VecDeque<Change>,
    pace: Pace,
    step_time: Duration,
    /// How much of the first step is shown, from 0 to 1.
    progress: f32,
    /// Whether a box rests on each square that a queued push touches.
    lagging: HashMap<Square, bool>,
    last: Option<Change>,
}

impl Animation {
    pub fn add(&mut self, motion: &Motion, pace: Pace) {
        let Some(steps) = motion.steps() else {
            *self = Self::default();
            return;
        };
        let most_behind = if pace == Pace::Watched {
            0
        } else {
            MOST_BEHIND
        };
        while self.queue.len() > most_behind {
            self.end_step();
        }
        for push in steps.iter().filter_map(|step| step.pushed()) {
            self.lagging.entry(push.from()).or_insert(true);
            self.lagging.entry(push.to()).or_insert(false);
        }
        self.queue.extend(steps);
        self.lift_box();

        let count = self.queue.len().max(1) as u32;
        self.pace = pace;
        self.step_time = match pace {
            Pace::Brisk => (STEP.div_f32((count as f32).powf(0.4))).min(LONGEST_GESTURE / count),
            Pace::Watched => STEP.min(LONGEST_WATCH / count),
            Pace::Each(time) => time,
        };
    }

    /// Returns the part of `time` that the steps did not need.
    pub fn advance(&mut self, mut time: Duration) -> Duration {
        while self.is_running() {
            let needed = self.step_time.mul_f32((1.0 - self.progress).max(0.0));
            if time < needed {
                self.progress += time.div_duration_f32(self.step_time);
                return Duration::ZERO;
            }
            time -= needed;
            self.end_step();
        }
        time
    }

    pub fn finish(&mut self) {
        self.advance(Duration::MAX);
    }

    pub fn is_running(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn lagging(&self) -> &HashMap<Square, bool> {
        &self.lagging
    }

    pub fn unshown(&self) -> impl DoubleEndedIterator<Item = Change> {
        let watched = self.pace == Pace::Watched;
        self.queue.iter().copied().filter(move |_| watched)
    }

    pub fn figure(&self, position: &Position) -> Figure {
        let Some(step) = self.queue.front() else {
            let facing = self.last.map_or(Direction::Down, Change::facing);
            return Figure::standing(position, facing);
        };
        let from = step.player().from();
        Figure {
            at: self.between(step.player()),
            facing: step.facing(),
            pose: step.pushed().map_or(Pose::Walking, |_| Pose::Pushing),
            // Neighbouring squares differ in parity, so the feet take turns.
            stride: f32::from((from.x() + from.y()) % 2) + self.progress,
            on_goal: position.level().is_goal(self.nearest(step.player())),
        }
    }

    pub fn sliding(&self, level: &Level) -> Option<SlidingBox> {
        let push = self.queue.front()?.pushed()?;
        Some(SlidingBox {
            at: self.between(push),
            on_goal: level.is_goal(self.nearest(push)),
        })
    }

    fn between(&self, shift: Shift) -> Spot {
        Spot::from(shift.from()).towards(shift.to().into(), self.progress)
    }

    fn nearest(&self, shift: Shift) -> Square {
        if self.progress < 0.5 {
            shift.from()
        } else {
            shift.to()
        }
    }

    fn end_step(&mut self) {
        self.last = self.queue.pop_front();
        self.progress = 0.0;
        if let Some(push) = self.last.and_then(Change::pushed) {
            self.lagging.insert(push.to(), true);
        }
        if self.queue.is_empty() {
            self.lagging.clear();
        }
        self.lift_box();
    }

    /// The box of the first step slides, so it rests nowhere.
    fn lift_box(&mut self) {
        if let Some(push) = self.queue.front().and_then(|step| step.pushed()) {
            self.lagging.insert(push.from(), false);
        }
    }
}
