//! The map of the chapters.

use sokoban_core::Direction;

use super::level::Counter;
use super::text::Text;
use super::widget::{List, Standing};
use crate::input::Point;
use crate::library::Look;
use crate::words::t;

/// The chapters, and how the player has done in each.
#[derive(Debug)]
pub struct MapView<'a> {
    pub title: Text,
    /// How many levels are solved, unaided and at par, in all.
    pub totals: Vec<Counter>,
    /// The chapters that there is room for.
    pub chapters: List<'a>,
    /// What there is to draw of each of those.
    pub stops: Vec<Stop>,
    /// How they are laid out.
    pub road: Road,
    /// The celebration of a chapter that has just been completed.
    pub celebration: Option<Celebration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Celebration {
    pub chapter: usize,
    /// How much of it has passed, from 0 to 1.
    pub progress: f32,
}

/// A chapter on the map.
#[derive(Debug)]
pub struct Stop {
    pub look: Look,
    /// How the player has done on each of its levels.
    pub levels: Vec<Standing>,
}

/// A road that runs to the right, comes back a row lower, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road {
    /// The stops in a row: at least one.
    pub columns: usize,
}

impl MapView<'_> {
    /// What the marks of the levels mean.
    pub fn legend() -> [(Standing, String); 3] {
        [
            (Standing::Helped, t!("map-legend-helped")),
            (Standing::Solved, t!("map-legend-unaided")),
            (Standing::Par, t!("map-legend-par")),
        ]
    }
}

impl Stop {
    /// The worst that the player has done on any of its levels.
    pub fn medal(&self) -> Standing {
        self.levels
            .iter()
            .copied()
            .min()
            .unwrap_or(Standing::Unsolved)
    }
}

impl Road {
    /// The column and the row of the stop with this index.
    pub fn place_of(self, index: usize) -> Point {
        let (along, row) = (index % self.columns, index / self.columns);
        let column = if row % 2 == 0 {
            along
        } else {
            self.columns - 1 - along
        };
        Point::new(column as i32, row as i32)
    }

    /// The stop beside that one, on a road of `length`. Below a gap in the last row lies the last.
    pub(crate) fn beside(self, index: usize, direction: Direction, length: usize) -> Option<usize> {
        let from = self.place_of(index);
        let to = Point::new(
            from.x + i32::from(direction.dx()),
            from.y + i32::from(direction.dy()),
        );
        let rows = length.div_ceil(self.columns);
        let found = (0..rows * self.columns).find(|other| self.place_of(*other) == to);
        found.map(|index| index.min(length - 1))
    }
}
