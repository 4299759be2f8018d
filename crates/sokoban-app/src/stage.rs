//! The board in motion: what is animated, what the camera sees of it, and the cues that go with it.

mod animation;
mod camera;
mod mouse;
mod pinch;

use std::time::Duration;

use sokoban_core::{Orientation, Size, Square};
use sokoban_store::Speed;

use self::animation::Animation;
pub use self::animation::Pace;
use self::camera::Camera;
pub(crate) use self::camera::Zoom;
pub(crate) use self::mouse::Intent;
use self::mouse::Mouse;
pub(crate) use self::pinch::Pinch;
use crate::input::{Point, Pointer, Viewport};
use crate::view::{BoardView, Cue, Look, Marks, Spot, Tiles, Turning};
use sokoban_play::Motion;

pub(crate) const CELEBRATION: Duration = Duration::from_millis(1400);
/// The time between frames while anything moves.
pub(crate) const FRAME: Duration = Duration::from_micros(16_667);

/// Turns a game's motions, and the passing of time, into pictures of its board.
#[derive(Debug)]
pub struct Stage {
    animation: Animation,
    camera: Camera,
    turning: Turning,
    /// The part of the turning that the player asked for. The rest is to fit the screen.
    own_turn: Orientation,
    /// Whether a touch screen may lay the board on its side.
    pub(crate) turns_to_fit: bool,
    mouse: Mouse,
    /// For how long a win has been celebrated.
    celebrating: Option<Duration>,
    /// The cue of a win waits for the last step.
    owes_win_cue: bool,
    /// `None` if nothing glides.
    speed: Option<Speed>,
}

impl Stage {
    /// A still stage that shows `tiles`.
    pub fn new(tiles: &dyn Tiles, viewport: Viewport) -> Self {
        let turning = Turning::new(Orientation::default(), tiles.size());
        Self {
            animation: Animation::default(),
            camera: Camera::new(tiles.size(), viewport, focus(tiles, turning)),
            turning,
            own_turn: Orientation::default(),
            turns_to_fit: false,
            mouse: Mouse::default(),
            celebrating: None,
            owes_win_cue: false,
            speed: Some(Speed::Normal),
        }
    }

    /// Starts showing a motion that the game has already made.
    pub fn show(&mut self, motion: &Motion, pace: Pace) {
        if motion.is_none() {
            return;
        }
        (self.celebrating, self.owes_win_cue) = (None, false);
        self.camera.follow_again();
        self.animation
            .add(motion, pace, self.speed.unwrap_or(Speed::Normal));
        if self.speed.is_none() {
            self.animation.finish();
        }
    }

    /// Celebrates a win, once the last step is shown.
    pub fn celebrate(&mut self) {
        self.celebrating = self.speed.map(|_| Duration::ZERO);
        self.owes_win_cue = true;
    }

    /// Lets `time` pass. The camera follows `cursor`, or else the player.
    pub fn advance(&mut self, time: Duration, tiles: &dyn Tiles, cursor: Option<Square>) {
        let spare = self.animation.advance(time);
        let celebrated = self.celebrating.map(|so_far| so_far + spare);
        self.celebrating = celebrated.filter(|time| *time < CELEBRATION);

        if cursor.is_some() {
            self.camera.follow_again();
        }
        let player = || {
            self.animation
                .figure(tiles, self.turning)
                .map(|figure| figure.at)
        };
        let cursor = cursor.map(|cursor| Spot::from(self.turning.shown(cursor)));
        let focus = cursor
            .or_else(player)
            .unwrap_or_else(|| focus(tiles, self.turning));
        self.camera.follow(focus, self.speed.map(|_| time));
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self) -> bool {
        self.is_stepping() || self.celebrating.is_some() || self.camera.is_moving()
    }

    /// The board as it looks now, on the way to `tiles`.
    pub fn board<'a>(&'a self, tiles: &'a dyn Tiles, marks: Marks<'a>) -> BoardView<'a> {
        let celebration = self.celebrating.filter(|_| !self.is_stepping());
        BoardView {
            tiles,
            turning: self.turning,
            lagging: Some(self.animation.lagging()),
            marks,
            look: Look::default(),
            frame: self.camera.frame(),
            player: self.animation.figure(tiles, self.turning),
            sliding: self.animation.sliding(tiles, self.turning),
            celebration: celebration.map(|time| time.div_duration_f32(CELEBRATION)),
        }
    }

    /// The cues of all that has been shown since the last call.
    pub(crate) fn take_cues(&mut self, tiles: &dyn Tiles) -> Vec<Cue> {
        let mut cues = self.animation.take_cues(tiles, self.turning);
        if !self.is_stepping() && std::mem::take(&mut self.owes_win_cue) {
            cues.push(Cue::Win);
        }
        cues
    }

    pub(crate) fn next_frame_in(&self) -> Option<Duration> {
        self.is_moving().then_some(FRAME)
    }

    pub(crate) fn is_stepping(&self) -> bool {
        self.animation.is_running()
    }

    pub(crate) fn skip_steps(&mut self) {
        self.animation.finish();
    }

    /// Follows the front-end's room and the player's choice of animation.
    pub(crate) fn adapt(&mut self, viewport: Viewport, speed: Option<Speed>, tiles: &dyn Tiles) {
        self.speed = speed;
        self.camera.resize(viewport, focus(tiles, self.turning));
        self.turn_to_fit(viewport, tiles);
    }

    pub(crate) fn zoom(&mut self, zoom: Zoom, tiles: &dyn Tiles) {
        self.camera.zoom(zoom, focus(tiles, self.turning));
    }

    pub(crate) fn turning(&self) -> Turning {
        self.turning
    }

    /// Turns or mirrors the picture, on top of what has been done to it.
    pub(crate) fn turn(&mut self, by: Orientation, tiles: &dyn Tiles) {
        self.own_turn = self.own_turn.then(by);
        self.orient(self.turning.orientation.then(by), tiles);
    }

    pub(crate) fn own_turn(&self) -> Orientation {
        self.own_turn
    }

    /// Lays the board on its side, or stands it up again, as suits a touch screen.
    fn turn_to_fit(&mut self, viewport: Viewport, tiles: &dyn Tiles) {
        let orientation = match self.turns_to_fit && is_better_turned(tiles.size(), viewport) {
            true => Orientation::CLOCKWISE.then(self.own_turn),
            false => self.own_turn,
        };
        if orientation != self.turning.orientation {
            self.orient(orientation, tiles);
        }
    }

    pub(crate) fn pinch(&mut self, pinch: Pinch) {
        self.camera.pinch(pinch);
    }

    /// The square of the board that is shown at `point`.
    pub(crate) fn square_at(&self, point: Point) -> Option<Square> {
        Some(self.turning.source(self.camera.frame().square_at(point)?))
    }

    fn orient(&mut self, orientation: Orientation, tiles: &dyn Tiles) {
        self.animation
            .add(&Motion::Jump, Pace::Brisk, Speed::Normal);
        self.turning.orientation = orientation;
        (self.camera).reshape(self.turning.shown_size(), focus(tiles, self.turning));
    }

    /// Reads the mouse. It works the camera itself, and returns any other intent.
    pub(crate) fn point(
        &mut self,
        pointer: Pointer,
        tiles: &dyn Tiles,
        can_grab: impl Fn(Square) -> bool,
    ) -> Option<Intent> {
        let (frame, can_pan) = (self.camera.frame(), self.camera.can_pan());
        let source = |square| self.turning.source(square);
        match self.mouse.read(pointer, frame, can_pan, source, can_grab)? {
            Intent::Pan { from, to } => self.camera.pan(from, to),
            Intent::Zoom(zoom) => self.zoom(zoom, tiles),
            other => return Some(other),
        }
        None
    }
}

/// Whether its squares are smaller than a finger, and would be a fifth larger.
fn is_better_turned(size: Size, viewport: Viewport) -> bool {
    let [tile, turned] = [size, Orientation::CLOCKWISE.turn_size(size)]
        .map(|size| viewport.board.fitting_tile(size));
    viewport
        .finger
        .is_some_and(|finger| tile < finger && 5 * turned > 6 * tile)
}

fn focus(tiles: &dyn Tiles, turning: Turning) -> Spot {
    turning
        .shown(tiles.player().unwrap_or(Square::new(0, 0)))
        .into()
}
