//! The board in motion: what is animated, and what the camera sees of it.

mod animation;
mod camera;
pub(crate) mod mouse;

use std::time::Duration;

use sokoban_core::{Change, Position, Square};

use self::animation::Animation;
pub use self::animation::Pace;
use self::camera::Camera;
use crate::stage::mouse::{Intent, Mouse};
use crate::view::{BoardView, Marks, Spot};
use crate::{Command, Motion, Pointer, Viewport};

const CELEBRATION: Duration = Duration::from_millis(1400);

/// Turns a game's motions, and the passing of time, into pictures of its board.
#[derive(Debug)]
pub struct Stage {
    animation: Animation,
    camera: Camera,
    /// For how long a win has been celebrated.
    celebrating: Option<Duration>,
    /// Whether anything glides.
    pub(crate) animated: bool,
}

impl Stage {
    /// A still stage that shows `position`.
    pub fn new(position: &Position, viewport: Viewport) -> Self {
        Self {
            animation: Animation::default(),
            camera: Camera::new(position.level().size(), viewport, position.player().into()),
            celebrating: None,
            animated: true,
        }
    }

    /// Starts showing a motion that the game has already made.
    pub fn show(&mut self, motion: &Motion, pace: Pace) {
        if motion.is_none() {
            return;
        }
        self.celebrating = None;
        self.camera.follow_again();
        self.animation.add(motion, pace);
        if !self.animated {
            self.animation.finish();
        }
    }

    /// Celebrates a win, once the last step is shown.
    pub fn celebrate(&mut self) {
        self.celebrating = self.animated.then_some(Duration::ZERO);
    }

    /// Lets `time` pass. The camera follows `cursor`, or else the player.
    pub fn advance(&mut self, time: Duration, position: &Position, cursor: Option<Square>) {
        let spare = self.animation.advance(time);
        let celebrated = self.celebrating.map(|so_far| so_far + spare);
        self.celebrating = celebrated.filter(|time| *time < CELEBRATION);

        if cursor.is_some() {
            self.camera.follow_again();
        }
        let focus = cursor.map_or_else(|| self.animation.figure(position).at, Spot::from);
        self.camera.follow(focus, self.animated.then_some(time));
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self) -> bool {
        self.is_stepping() || self.celebrating.is_some() || self.camera.is_moving()
    }

    /// The board as it looks now, on the way to `position`.
    pub fn board<'a>(&'a self, position: &'a Position, marks: Marks<'a>) -> BoardView<'a> {
        let celebration = self.celebrating.filter(|_| !self.is_stepping());
        BoardView {
            position,
            lagging: Some(self.animation.lagging()),
            marks,
            frame: self.camera.frame(),
            player: self.animation.figure(position),
            sliding: self.animation.sliding(position.level()),
            celebration: celebration.map(|time| time.div_duration_f32(CELEBRATION)),
        }
    }

    pub(crate) fn is_stepping(&self) -> bool {
        self.animation.is_running()
    }

    pub(crate) fn skip_steps(&mut self) {
        self.animation.finish();
    }

    pub(crate) fn resize(&mut self, viewport: Viewport, position: &Position) {
        self.camera.resize(viewport, position.player().into());
    }

    /// Obeys the commands that work the camera. Returns whether `command` is one.
    pub(crate) fn obey(&mut self, command: Command, position: &Position) -> bool {
        let focus = position.player().into();
        match command {
            Command::ZoomIn => self.camera.zoom(true, focus),
            Command::ZoomOut => self.camera.zoom(false, focus),
            Command::ZoomFit => self.camera.zoom_to_fit(focus),
            _ => return false,
        }
        true
    }

    /// Reads the mouse. It works the camera itself, and returns any other intent.
    pub(crate) fn point(
        &mut self,
        mouse: &mut Mouse,
        pointer: Pointer,
        position: &Position,
        can_grab: impl Fn(Square) -> bool,
    ) -> Option<Intent> {
        match mouse.read(
            pointer,
            self.camera.frame(),
            self.camera.can_pan(),
            can_grab,
        )? {
            Intent::Pan { from, to } => self.camera.pan(from, to),
            Intent::Zoom { larger } => self.camera.zoom(larger, position.player().into()),
            other => return Some(other),
        }
        None
    }

    /// The steps of a watched sequence that are still to be shown.
    pub(crate) fn unshown(&self) -> impl DoubleEndedIterator<Item = Change> {
        self.animation.unshown()
    }
}
