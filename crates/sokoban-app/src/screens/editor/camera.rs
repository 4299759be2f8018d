//! Which part of the paper is on the screen. It holds still for as long as the drawing is in view.

use sokoban_core::Size;
use sokoban_play::editing::{Block, Cell};

use crate::input::{Point, Rect, Viewport};
use crate::stage::{Pinch, Zoom};
use crate::view::Frame;

/// However small the drawing, there is room for one of this size.
const LEAST_ROOM: Size = Size::new(11, 9);

#[derive(Debug, Default)]
pub(super) struct Camera {
    viewport: Viewport,
    /// Where the paper's first cell is on the screen.
    origin: Point,
    tile: i32,
    is_zoomed: bool,
    /// The tile, as fingers have it.
    pinched: f32,
    /// What the origin lacks of where they have it.
    remainder: [f32; 2],
    followed: Option<Followed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Followed {
    drawn: Option<Block>,
    cursor: Cell,
}

impl Camera {
    /// Shows the drawing and the cursor with a margin to draw in, or else at least the cursor.
    pub fn follow(&mut self, viewport: Viewport, drawn: Option<Block>, cursor: Cell) {
        let is_resized = std::mem::replace(&mut self.viewport, viewport) != viewport;
        let now = Followed { drawn, cursor };
        let before = self.followed.replace(now);
        if before == Some(now) && !is_resized {
            return;
        }
        let wanted = drawn.unwrap_or(cursor.into()).joined(cursor).with_margin();
        let fitting = self.fitting_tile(wanted.size());
        let tile = fitting.unwrap_or(viewport.least_tile).max(1);
        let can_improve = !self.is_zoomed && (fitting.is_some() || tile != self.tile);
        if before.is_none()
            || is_resized
            || (can_improve && self.overhang(wanted) != Point::default())
        {
            (self.tile, self.is_zoomed) = (tile, false);
            self.centre(wanted);
            if drawn.is_none() {
                let (first, area) = (self.place_of(wanted), viewport.drawing);
                self.shift(area.x - first.x, area.y - first.y);
            }
        }
        let overhang = self.overhang(Block::from(cursor).with_margin());
        self.shift(-overhang.x, -overhang.y);
    }

    pub fn zoom(&mut self, zoom: Zoom, about: Cell) {
        let mut tiles = self.viewport.tiles.iter().copied();
        let tile = match zoom {
            Zoom::In => tiles.find(|tile| *tile > self.tile),
            Zoom::Out => tiles.rfind(|tile| *tile < self.tile),
            Zoom::Fit => return self.followed = None,
        };
        let before = self.place_of(about.into());
        (self.tile, self.is_zoomed) = (tile.unwrap_or(self.tile), true);
        let after = self.place_of(about.into());
        self.shift(before.x - after.x, before.y - after.y);
    }

    /// What lies between the fingers stays there, but the drawing never leaves the view.
    pub fn pinch(&mut self, pinch: Pinch) {
        let before = self.tile.max(1);
        let least = (self.viewport.least_tile / 2).clamp(1, before);
        self.tile = pinch.resize(&mut self.pinched, before, least, &self.viewport);
        self.is_zoomed = true;
        let growth = self.tile as f32 / before as f32;
        let along = |origin: i32, remainder: &mut f32, from: f32, to: f32| {
            let exact = to + (origin as f32 + *remainder - from) * growth;
            *remainder = exact - exact.round();
            exact.round() as i32
        };
        self.origin = Point::new(
            along(
                self.origin.x,
                &mut self.remainder[0],
                pinch.from.x,
                pinch.to.x,
            ),
            along(
                self.origin.y,
                &mut self.remainder[1],
                pinch.from.y,
                pinch.to.y,
            ),
        );
        if let Some(drawn) = self.followed.and_then(|followed| followed.drawn) {
            let (place, area, tile) = (self.place_of(drawn), self.viewport.drawing, self.tile);
            let back = |before: i32, after: i32| (before + tile).max(0) + (after - tile).min(0);
            self.shift(
                back(area.x - place.right(), area.right() - place.x),
                back(area.y - place.bottom(), area.bottom() - place.y),
            );
        }
    }

    pub fn scroll(&mut self, rows: i32) {
        self.shift(0, -rows * self.tile);
    }

    /// The frame of a board whose top left is `corner`.
    pub fn frame(&self, corner: Cell) -> Frame {
        let first = self.place_of(corner.into());
        Frame {
            area: self.viewport.drawing,
            origin: Point::new(first.x, first.y),
            tile: self.tile.max(1),
        }
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        let along = |at: i32, origin: i32| (at - origin).div_euclid(self.tile.max(1));
        Cell::new(along(point.x, self.origin.x), along(point.y, self.origin.y)).within_reach()
    }

    /// Where `block` is on the screen.
    pub fn place_of(&self, block: Block) -> Rect {
        Rect::new(
            self.origin.x + block.first.x * self.tile,
            self.origin.y + block.first.y * self.tile,
            i32::from(block.size().width()) * self.tile,
            i32::from(block.size().height()) * self.tile,
        )
    }

    fn fitting_tile(&self, size: Size) -> Option<i32> {
        let viewport = self.viewport;
        let largest = |size, greatest| viewport.fitting_tile(size, viewport.drawing, greatest);
        let roomy = largest(LEAST_ROOM, viewport.greatest_tile);
        largest(size, roomy.unwrap_or(viewport.least_tile))
    }

    /// How far `block` sticks out of the view: negative at the left and the top.
    fn overhang(&self, block: Block) -> Point {
        let (place, area) = (self.place_of(block), self.viewport.drawing);
        let along = |before: i32, after: i32| if before < 0 { before } else { after.max(0) };
        Point::new(
            along(place.x - area.x, place.right() - area.right()),
            along(place.y - area.y, place.bottom() - area.bottom()),
        )
    }

    fn centre(&mut self, block: Block) {
        let (place, area) = (self.place_of(block), self.viewport.drawing);
        self.shift(
            area.x + (area.width - place.width) / 2 - place.x,
            area.y + (area.height - place.height) / 2 - place.y,
        );
    }

    fn shift(&mut self, x: i32, y: i32) {
        let grain = self.viewport.grain.max(1);
        let aligned = |at: i32| at.div_euclid(grain) * grain;
        self.origin = Point::new(aligned(self.origin.x + x), aligned(self.origin.y + y));
    }
}
