//! A small square picture with clear parts.

use sokoban_core::Direction;

use crate::colour::Colour;

#[derive(Clone, Default)]
pub struct Sprite {
    side: i32,
    runs: Vec<Run>,
}

/// Pixels of one colour, side by side.
#[derive(Clone, Copy)]
pub struct Run {
    pub x: i32,
    pub y: i32,
    pub length: i32,
    pub colour: Colour,
}

impl Sprite {
    /// `colour_at` takes a column and a row.
    pub fn new(side: i32, colour_at: impl Fn(i32, i32) -> Option<Colour>) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            match (colour_at(x, y), runs.last_mut()) {
                (None, _) => {}
                (Some(colour), Some(run))
                    if (run.x + run.length, run.y, run.colour) == (x, y, colour) =>
                {
                    run.length += 1;
                }
                (Some(colour), _) => runs.push(Run {
                    x,
                    y,
                    length: 1,
                    colour,
                }),
            }
        }
        Self { side, runs }
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn mirrored(&self) -> Self {
        Self::new(self.side, |x, y| self.colour_at(self.side - 1 - x, y))
    }

    /// A sprite that points up, turned to point in `direction`.
    pub fn turned(&self, direction: Direction) -> Self {
        let last = self.side - 1;
        Self::new(self.side, |x, y| match direction {
            Direction::Up => self.colour_at(x, y),
            Direction::Down => self.colour_at(last - x, last - y),
            Direction::Left => self.colour_at(last - y, x),
            Direction::Right => self.colour_at(y, last - x),
        })
    }

    fn colour_at(&self, x: i32, y: i32) -> Option<Colour> {
        let covers = |run: &&Run| run.y == y && (run.x..run.x + run.length).contains(&x);
        self.runs.iter().find(covers).map(|run| run.colour)
    }
}
