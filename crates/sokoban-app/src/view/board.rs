//! The board as the camera sees it.

use std::collections::HashMap;

use sokoban_core::{Direction, Orientation, Size, Square, Tile};

use super::marks::{Mark, Marks};
use super::tiles::{Ground, Tiles};
use super::turning::Turning;
use crate::input::{Point, Rect};
use crate::library::Look;

/// The board at one moment. Draw the squares, then the sliding box, then the player.
#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    pub(crate) tiles: &'a dyn Tiles,
    /// The tiles, the lagging boxes and the marks are of the board itself. All else is as shown.
    pub(crate) turning: Turning,
    pub(crate) lagging: Option<&'a HashMap<Square, bool>>,
    pub(crate) marks: Marks<'a>,
    pub look: Look,
    pub frame: Frame,
    /// The player, whom a draft may lack.
    pub player: Option<Figure>,
    /// The box that is between two squares.
    pub sliding: Option<SlidingBox>,
    /// How much of a win's celebration has passed, from 0 to 1.
    pub celebration: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Nothing is drawn outside this.
    pub area: Rect,
    /// The top left corner of the first square.
    pub origin: Point,
    pub tile: i32,
}

/// A place on the board that may lie between squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

/// One square, without what is moving over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareView {
    pub ground: Ground,
    pub goal: bool,
    pub has_box: bool,
    /// What the game points out about it.
    pub mark: Option<Mark>,
}

/// The player, as drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub at: Spot,
    pub facing: Direction,
    pub pose: Pose,
    /// The phase of the feet, from 0 to 2 over two steps.
    pub stride: f32,
    /// Whether the nearest square has a goal.
    pub on_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Standing,
    Walking,
    /// Taking a step with a box.
    Pushing,
}

/// A box between two squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlidingBox {
    pub at: Spot,
    /// Whether the nearest square has a goal.
    pub on_goal: bool,
}

impl<'a> BoardView<'a> {
    /// A picture of `tiles` in the middle of `area`, with the largest of `sides` that fits.
    pub fn fitted(
        tiles: &'a dyn Tiles,
        area: Rect,
        sides: impl IntoIterator<Item = i32>,
    ) -> Option<Self> {
        let fitting = area.fitting_tile(tiles.size());
        let tile = sides.into_iter().filter(|side| *side <= fitting).max()?;
        Some(Self::still(tiles, area, tile))
    }

    /// A picture of `tiles` in the middle of `area`, which need not hold all of it.
    pub fn still(tiles: &'a dyn Tiles, area: Rect, tile: i32) -> Self {
        let size = tiles.size();
        let origin = Point::new(
            area.x + (area.width - i32::from(size.width()) * tile) / 2,
            area.y + (area.height - i32::from(size.height()) * tile) / 2,
        );
        Self {
            tiles,
            turning: Turning::new(Orientation::default(), size),
            lagging: None,
            marks: Marks::default(),
            look: Look::default(),
            frame: Frame { area, origin, tile },
            player: Figure::standing(tiles, Direction::Down),
            sliding: None,
            celebration: None,
        }
    }

    /// The same board, set in another place.
    #[must_use]
    pub fn in_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn size(&self) -> Size {
        self.turning.shown_size()
    }

    /// The players that a draft has too many of.
    pub fn other_players(&self) -> Vec<Figure> {
        let figure = |square| Figure::standing_on(square, self.tiles, Direction::Down);
        self.tiles.other_players().into_iter().map(figure).collect()
    }

    pub fn cursor(&self) -> Option<Square> {
        self.marks.cursor.map(|cursor| self.turning.shown(cursor))
    }

    /// The squares that are at least partly in the frame, in reading order.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = Square> + use<> {
        let Frame { area, origin, tile } = self.frame;
        let span = |from: i32, to: i32, squares: u16| {
            let index = |at: i32| at.div_euclid(tile.max(1)).clamp(0, squares.into()) as u16;
            index(from)..index(to + tile - 1)
        };
        let columns = span(
            area.x - origin.x,
            area.right() - origin.x,
            self.size().width(),
        );
        let rows = span(
            area.y - origin.y,
            area.bottom() - origin.y,
            self.size().height(),
        );
        rows.flat_map(move |y| columns.clone().map(move |x| Square::new(x, y)))
    }

    /// What `square` is made of. Beyond the edge, that is nothing.
    pub fn ground(&self, square: Square) -> Ground {
        self.tiles.ground(self.turning.source(square))
    }

    pub(super) fn tile(&self, square: Square) -> Tile {
        self.tiles.tile(self.turning.source(square))
    }

    pub(super) fn singled_out(&self) -> Vec<(Square, Mark)> {
        let turned = |(at, mark): (_, Mark)| {
            (
                self.turning.shown(at),
                mark.turned(self.turning.orientation),
            )
        };
        let mut marks: Vec<_> = self.marks.singled_out().map(turned).collect();
        marks.sort_by_key(|(square, _)| *square);
        marks
    }

    /// What `square` shows.
    pub fn square(&self, square: Square) -> SquareView {
        let square = self.turning.source(square);
        let tile = self.tiles.tile(square);
        let lagging = self.lagging.and_then(|lagging| lagging.get(&square));
        SquareView {
            ground: self.tiles.ground(square),
            goal: tile.has_goal(),
            has_box: lagging.copied().unwrap_or(tile.has_box()),
            mark: self
                .marks
                .at(square)
                .map(|mark| mark.turned(self.turning.orientation)),
        }
    }
}

impl Frame {
    /// The top left corner of a tile drawn at `spot`.
    pub fn corner(self, spot: impl Into<Spot>) -> Point {
        let spot = spot.into();
        let along = |origin: i32, at: f32| origin + (at * self.tile as f32).round() as i32;
        Point::new(along(self.origin.x, spot.x), along(self.origin.y, spot.y))
    }

    /// The square under `point`, which may lie past the board's right or bottom edge.
    pub fn square_at(self, point: Point) -> Option<Square> {
        let index = |at: i32| u16::try_from(at.checked_div_euclid(self.tile)?).ok();
        let square = Square::new(
            index(point.x - self.origin.x)?,
            index(point.y - self.origin.y)?,
        );
        self.area.contains(point).then_some(square)
    }
}

impl Spot {
    pub fn nearest(self) -> Square {
        Square::new(self.x.round() as u16, self.y.round() as u16)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self {
            x: square.x().into(),
            y: square.y().into(),
        }
    }
}

impl Figure {
    pub(crate) fn standing(tiles: &dyn Tiles, facing: Direction) -> Option<Self> {
        Some(Self::standing_on(tiles.player()?, tiles, facing))
    }

    fn standing_on(square: Square, tiles: &dyn Tiles, facing: Direction) -> Self {
        Self {
            at: square.into(),
            facing,
            pose: Pose::Standing,
            stride: 0.0,
            on_goal: tiles.tile(square).has_goal(),
        }
    }
}
