//! Which part of the board is on the screen, and how large.

use std::time::Duration;

use sokoban_core::Size;

use super::pinch::Pinch;
use crate::input::{Point, Viewport};
use crate::view::{Frame, Spot};

/// The focus roams this share of the view from its middle before the camera follows.
const SLACK: f32 = 0.18;
/// The camera closes about two thirds of the gap to its goal in this time.
const EASING: Duration = Duration::from_millis(70);

/// A change of the size of the tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Zoom {
    In,
    Out,
    Fit,
}

#[derive(Debug)]
pub(crate) struct Camera {
    board: Size,
    viewport: Viewport,
    /// The tile that the player chose, instead of the largest that fits.
    zoom: Option<i32>,
    /// That tile, as fingers have it.
    pinched: f32,
    centre: Spot,
    goal: Spot,
    panned: bool,
}

impl Camera {
    pub fn new(board: Size, viewport: Viewport, focus: Spot) -> Self {
        let mut camera = Self {
            board,
            viewport,
            zoom: None,
            pinched: 0.0,
            centre: focus,
            goal: focus,
            panned: false,
        };
        camera.place(focus);
        camera
    }

    /// A new size moves the view to `focus`; the edges of the board still stop it.
    pub fn resize(&mut self, viewport: Viewport, focus: Spot) {
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.place(focus);
        }
    }

    pub fn reshape(&mut self, board: Size, focus: Spot) {
        (self.board, self.panned) = (board, false);
        self.place(focus);
    }

    pub fn zoom(&mut self, zoom: Zoom, focus: Spot) {
        let (now, mut tiles) = (self.tile(), self.viewport.tiles.iter().copied());
        match zoom {
            Zoom::In => self.zoom = tiles.find(|tile| *tile > now).or(self.zoom),
            Zoom::Out => self.zoom = tiles.rfind(|tile| *tile < now).or(self.zoom),
            Zoom::Fit => (self.zoom, self.panned) = (None, false),
        }
        self.place(if self.panned { self.centre } else { focus });
    }

    /// What lies between the fingers stays there. The board shrinks no further than it must to fit.
    pub fn pinch(&mut self, pinch: Pinch) {
        let (viewport, before) = (self.viewport, self.tile());
        let fitting = viewport.fitting_tile(self.board, viewport.board, viewport.greatest_tile);
        let least = fitting
            .unwrap_or(viewport.board.fitting_tile(self.board).max(2))
            .min(before);
        let tile = pinch.resize(&mut self.pinched, before, least, &viewport);
        (self.zoom, self.panned) = (Some(tile).filter(|tile| Some(*tile) != fitting), true);
        let area = viewport.board;
        let along = |centre: f32, from: f32, to: f32, start: i32, length: i32| {
            let middle = start as f32 + length as f32 / 2.0;
            centre + (from - middle) / before as f32 - (to - middle) / tile as f32
        };
        self.place(Spot {
            x: along(self.centre.x, pinch.from.x, pinch.to.x, area.x, area.width),
            y: along(self.centre.y, pinch.from.y, pinch.to.y, area.y, area.height),
        });
    }

    pub fn can_pan(&self) -> bool {
        !self.fits(self.tile())
    }

    /// Drags the board from one point of the screen to another. It stays until the next move.
    pub fn pan(&mut self, from: Point, to: Point) {
        let tile = self.tile() as f32;
        self.panned = true;
        self.place(Spot {
            x: self.centre.x - (to.x - from.x) as f32 / tile,
            y: self.centre.y - (to.y - from.y) as f32 / tile,
        });
    }

    pub fn follow_again(&mut self) {
        self.panned = false;
    }

    /// Keeps `focus` in view, gliding for `time`, or jumping if there is none.
    pub fn follow(&mut self, focus: Spot, time: Option<Duration>) {
        if !self.panned {
            let view = self.view();
            let near = |goal: f32, focus: f32, view: f32| {
                goal.clamp(focus - view * SLACK, focus + view * SLACK)
            };
            self.goal = self.within_edges(Spot {
                x: near(self.goal.x, focus.x, view.x),
                y: near(self.goal.y, focus.y, view.y),
            });
        }
        let share = time.map_or(1.0, |time| 1.0 - (-time.div_duration_f32(EASING)).exp());
        self.centre = self.centre.towards(self.goal, share);
        let gap = (self.centre.x - self.goal.x).abs() + (self.centre.y - self.goal.y).abs();
        if gap * (self.tile() as f32) < 0.5 {
            self.centre = self.goal;
        }
    }

    pub fn is_moving(&self) -> bool {
        self.centre != self.goal
    }

    pub fn frame(&self) -> Frame {
        let (area, tile, grain) = (self.viewport.board, self.tile(), self.viewport.grain.max(1));
        let corner = |start: i32, length: i32, centre: f32| {
            let exact = start as f32 + length as f32 / 2.0 - (centre + 0.5) * tile as f32;
            (exact.round() as i32).div_euclid(grain) * grain
        };
        let origin = Point::new(
            corner(area.x, area.width, self.centre.x),
            corner(area.y, area.height, self.centre.y),
        );
        Frame { area, origin, tile }
    }

    fn tile(&self) -> i32 {
        let viewport = &self.viewport;
        let fitting = || viewport.fitting_tile(self.board, viewport.board, viewport.greatest_tile);
        self.zoom
            .or_else(fitting)
            .unwrap_or(viewport.least_tile)
            .max(1)
    }

    fn fits(&self, tile: i32) -> bool {
        tile <= self.viewport.board.fitting_tile(self.board)
    }

    /// The size of the view, in squares.
    fn view(&self) -> Spot {
        Spot {
            x: self.viewport.board.width as f32 / self.tile() as f32,
            y: self.viewport.board.height as f32 / self.tile() as f32,
        }
    }

    fn place(&mut self, centre: Spot) {
        self.goal = self.within_edges(centre);
        self.centre = self.goal;
    }

    /// Along a side that fits, the board is centred.
    fn within_edges(&self, centre: Spot) -> Spot {
        let view = self.view();
        let along = |centre: f32, squares: u16, view: f32| {
            let middle = (f32::from(squares) - 1.0) / 2.0;
            let room = ((f32::from(squares) - view) / 2.0).max(0.0);
            centre.clamp(middle - room, middle + room)
        };
        Spot {
            x: along(centre.x, self.board.width(), view.x),
            y: along(centre.y, self.board.height(), view.y),
        }
    }
}
