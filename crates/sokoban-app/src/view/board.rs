//! The board as the camera sees it.

use std::collections::HashMap;

use sokoban_core::{Direction, Position, Size, Square, Tile};
use sokoban_path::SquareSet;

use crate::{Point, Rect};

/// The board at one moment. Draw the squares, then the sliding box, then the player.
#[derive(Debug)]
pub struct BoardView<'a> {
    pub(crate) position: &'a Position,
    pub(crate) lagging: Option<&'a HashMap<Square, bool>>,
    pub(crate) marks: Marks<'a>,
    /// Where it lies on the screen.
    pub frame: Frame,
    /// The player.
    pub player: Figure,
    /// The box that is between two squares.
    pub sliding: Option<SlidingBox>,
    /// How much of a win's celebration has passed, from 0 to 1.
    pub celebration: Option<f32>,
}

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Nothing is drawn outside this.
    pub area: Rect,
    /// The top left corner of the first square.
    pub origin: Point,
    /// The side of a square.
    pub tile: i32,
}

/// A place on the board that may lie between squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The column.
    pub x: f32,
    /// The row.
    pub y: f32,
}

/// One square, without what is moving over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareView {
    /// What it is made of.
    pub ground: Ground,
    /// Whether it has a goal.
    pub goal: bool,
    /// Whether a box rests on it.
    pub has_box: bool,
    /// What the game points out about it.
    pub mark: Option<Mark>,
}

/// What a square is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Nothing, though a box or a goal may decorate it.
    Outside,
    /// A wall.
    Wall,
    /// The playing area.
    Floor,
}

/// What the game points out about a square. Each needs a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No box can reach a goal from here.
    Dead,
    /// The box that is picked up can be taken here.
    Destination,
    /// A click would walk, or take the box, over this square.
    Path,
    /// This box is picked up.
    Held,
    /// This box, goal or floor is why the game is lost.
    Stuck,
    /// A hint says to move this box.
    Hint,
    /// A hint says to take the box here.
    HintTarget,
    /// Pushing this box this way lost the game.
    LosingPush(Direction),
}

/// All that is pointed out on a board.
#[derive(Debug, Default)]
pub struct Marks<'a> {
    squares: HashMap<Square, Mark>,
    pub(crate) destinations: Option<&'a SquareSet>,
    /// In reading order.
    pub(crate) dead: &'a [Square],
    pub(crate) cursor: Option<Square>,
}

/// The player, as drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Where.
    pub at: Spot,
    /// Facing which way.
    pub facing: Direction,
    /// Doing what.
    pub pose: Pose,
    /// The phase of the feet, from 0 to 2 over two steps.
    pub stride: f32,
    /// Whether the nearest square has a goal.
    pub on_goal: bool,
}

/// What the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// Nothing.
    Standing,
    /// Taking a step.
    Walking,
    /// Taking a step with a box.
    Pushing,
}

/// A box between two squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlidingBox {
    /// Where.
    pub at: Spot,
    /// Whether the nearest square has a goal.
    pub on_goal: bool,
}

impl<'a> BoardView<'a> {
    /// A picture of `position` in the middle of `area`, for previews.
    pub fn still(position: &'a Position, area: Rect, tile: i32) -> Self {
        let size = position.level().size();
        let origin = Point::new(
            area.x + (area.width - i32::from(size.width()) * tile) / 2,
            area.y + (area.height - i32::from(size.height()) * tile) / 2,
        );
        Self {
            position,
            lagging: None,
            marks: Marks::default(),
            frame: Frame { area, origin, tile },
            player: Figure::standing(position, Direction::Down),
            sliding: None,
            celebration: None,
        }
    }

    /// The size of the whole board.
    pub fn size(&self) -> Size {
        self.position.level().size()
    }

    /// The keyboard's cursor.
    pub fn cursor(&self) -> Option<Square> {
        self.marks.cursor
    }

    /// The squares that are at least partly in the frame, in reading order.
    pub fn visible(&self) -> impl Iterator<Item = Square> + use<> {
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
        let level = self.position.level();
        if level.is_floor(square) {
            Ground::Floor
        } else if level.is_wall(square) && level.size().contains(square) {
            Ground::Wall
        } else {
            Ground::Outside
        }
    }

    /// What `square` shows.
    pub fn square(&self, square: Square) -> SquareView {
        let tile: Tile = self.position.tile(square);
        let lagging = self.lagging.and_then(|lagging| lagging.get(&square));
        SquareView {
            ground: self.ground(square),
            goal: tile.has_goal(),
            has_box: lagging.copied().unwrap_or(tile.has_box()),
            mark: self.marks.at(square),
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
    /// The square that is closest.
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
    pub(crate) fn standing(position: &Position, facing: Direction) -> Self {
        Self {
            at: position.player().into(),
            facing,
            pose: Pose::Standing,
            stride: 0.0,
            on_goal: position.level().is_goal(position.player()),
        }
    }
}

impl Marks<'_> {
    /// A later mark covers an earlier one.
    pub(crate) fn add(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        self.squares
            .extend(squares.into_iter().map(|square| (square, mark)));
    }

    fn at(&self, square: Square) -> Option<Mark> {
        let is_destination = || self.destinations.is_some_and(|set| set.contains(square));
        (self.squares.get(&square).copied())
            .or_else(|| is_destination().then_some(Mark::Destination))
            .or_else(|| self.dead.binary_search(&square).ok().map(|_| Mark::Dead))
    }
}
