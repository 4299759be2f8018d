//! The picture catching up with the game, which never waits for it.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use sokoban_core::{Change, Direction, Shift, Square};
use sokoban_play::Motion;
use sokoban_store::Speed;

use crate::view::{Cue, Figure, Pose, SlidingBox, Spot, Tiles, Turning};

const STEP: Duration = Duration::from_millis(80);
const LONGEST_GESTURE: Duration = Duration::from_millis(1500);

/// New input leaves at most this many older steps to be shown.
const MOST_BEHIND: usize = 2;

/// How fast steps are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The more there are, the faster: for the player's own moves.
    #[default]
    Brisk,
    /// Each in this time.
    Each(Duration),
}

/// The steps that the game has made and the picture has not.
#[derive(Debug, Default)]
pub(crate) struct Animation {
    queue: VecDeque<Step>,
    step_time: Duration,
    /// How much of the first step is shown, from 0 to 1.
    progress: f32,
    /// Whether a box rests on each square that a queued push touches.
    lagging: HashMap<Square, bool>,
    last: Option<Change>,
    /// What has been shown. Each box that arrives is noted as placed, goal or not.
    cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    change: Change,
    is_undo: bool,
}

impl Animation {
    pub fn add(&mut self, motion: &Motion, pace: Pace, speed: Speed) {
        let Some(steps) = motion.steps() else {
            *self = Self::default();
            self.cues.push(Cue::Jump);
            return;
        };
        while self.queue.len() > MOST_BEHIND {
            self.end_step();
        }
        for push in steps.iter().filter_map(|step| step.pushed()) {
            self.lagging.entry(push.from()).or_insert(true);
            self.lagging.entry(push.to()).or_insert(false);
        }
        let (was_running, is_undo) = (self.is_running(), matches!(motion, Motion::Back(_)));
        let steps = steps.iter().map(|&change| Step { change, is_undo });
        self.queue.extend(steps);
        if !was_running {
            self.begin_step();
        }

        let count = self.queue.len().max(1) as u32;
        let slowness = match speed {
            Speed::Slow => 1.8,
            Speed::Normal => 1.0,
            Speed::Fast => 0.5,
        };
        self.step_time = match pace {
            Pace::Brisk => (STEP.div_f32((count as f32).powf(0.4)))
                .min(LONGEST_GESTURE / count)
                .mul_f64(slowness),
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

    pub fn take_cues(&mut self, tiles: &dyn Tiles, turning: Turning) -> Vec<Cue> {
        let mut cues = std::mem::take(&mut self.cues);
        cues.retain(|cue| !matches!(cue, Cue::Placed(at) if !tiles.tile(*at).has_goal()));
        for cue in &mut cues {
            match cue {
                Cue::Step(direction) => *direction = turning.shown_direction(*direction),
                Cue::Placed(at) => *at = turning.shown(*at),
                Cue::Push { direction, to, .. } => {
                    (*direction, *to) = (turning.shown_direction(*direction), turning.shown(*to));
                }
                _ => {}
            }
        }
        cues
    }

    pub fn figure(&self, tiles: &dyn Tiles, turning: Turning) -> Option<Figure> {
        let Some(step) = self.queue.front().map(|step| step.change) else {
            let facing = self.last.map(|last| turning.shown_direction(last.facing()));
            return Some(Figure {
                at: turning.shown(tiles.player()?).into(),
                ..Figure::standing(tiles, facing.unwrap_or(Direction::Down))?
            });
        };
        let from = step.player().from();
        Some(Figure {
            at: self.between(step.player(), turning),
            facing: turning.shown_direction(step.facing()),
            pose: step.pushed().map_or(Pose::Walking, |_| Pose::Pushing),
            // Neighbouring squares differ in parity, so the feet take turns.
            stride: f32::from((from.x() + from.y()) % 2) + self.progress,
            on_goal: tiles.tile(self.nearest(step.player())).has_goal(),
        })
    }

    pub fn sliding(&self, tiles: &dyn Tiles, turning: Turning) -> Option<SlidingBox> {
        let push = self.queue.front()?.change.pushed()?;
        Some(SlidingBox {
            at: self.between(push, turning),
            on_goal: tiles.tile(self.nearest(push)).has_goal(),
        })
    }

    fn between(&self, shift: Shift, turning: Turning) -> Spot {
        let [from, to] = [shift.from(), shift.to()].map(|square| Spot::from(turning.shown(square)));
        from.towards(to, self.progress)
    }

    fn nearest(&self, shift: Shift) -> Square {
        if self.progress < 0.5 {
            shift.from()
        } else {
            shift.to()
        }
    }

    fn end_step(&mut self) {
        let Some(Step { change, is_undo }) = self.queue.pop_front() else {
            return;
        };
        (self.last, self.progress) = (Some(change), 0.0);
        if let Some(push) = change.pushed() {
            self.lagging.insert(push.to(), true);
            self.cues
                .extend((!is_undo).then_some(Cue::Placed(push.to())));
        }
        if self.queue.is_empty() {
            self.lagging.clear();
        }
        self.begin_step();
    }

    fn begin_step(&mut self) {
        let Some(&Step { change, is_undo }) = self.queue.front() else {
            return;
        };
        // A pull faces the box, and goes the other way.
        let is_pull = (change.pushed()).is_some_and(|shift| shift.to() == change.player().from());
        let direction = if is_pull {
            change.facing().opposite()
        } else {
            change.facing()
        };
        self.cues.push(match change.pushed().map(Shift::to) {
            _ if is_undo => Cue::Undo,
            Some(to) => Cue::Push {
                direction,
                to,
                is_pull,
            },
            None => Cue::Step(direction),
        });
        // The box of the first step slides, so it rests nowhere.
        if let Some(push) = change.pushed() {
            self.lagging.insert(push.from(), false);
        }
    }
}
