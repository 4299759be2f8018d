//! Places on the screen, in a front-end's own square units: pixels, or half cells.

use sokoban_core::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Rect {
    /// A rectangle from its top left corner. A negative size counts as none.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width: width.max(0),
            height: height.max(0),
        }
    }

    /// The first column past the right edge.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the bottom edge.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The side of the largest square with which a board of `size` fits in it.
    pub fn fitting_tile(self, size: Size) -> i32 {
        let along = |room: i32, squares: u16| room / i32::from(squares.max(1));
        along(self.width, size.width()).min(along(self.height, size.height()))
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }
}
