//! A level being played or replayed, as drawn.

use std::fmt::Display;

use sokoban_play::Share;

use super::board::BoardView;
use super::text::{Span, Text};
use crate::input::CommandName;

/// A level being played or replayed.
#[derive(Debug)]
pub struct LevelView<'a> {
    pub title: Text,
    /// The words that name its author.
    pub credit: Option<Text>,
    /// Its collection, which matters less than its number.
    pub collection: Text,
    /// What a click on that does.
    pub collection_command: CommandName,
    pub number: Share,
    /// Moves, pushes and boxes on goals.
    pub counters: Vec<Counter>,
    /// The best scores, the par and marks such as `helped`, those that matter most first.
    pub scores: Vec<Counter>,
    pub board: BoardView<'a>,
    pub history: Progress<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub label: Text,
    pub value: Span,
}

/// A place in a line of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress<'a> {
    /// The moves played.
    pub place: usize,
    /// All the moves.
    pub length: usize,
    /// The places at which other lines part from this one, in order.
    pub forks: &'a [usize],
}

impl Progress<'_> {
    /// How much of `room` the bar takes. It grows with the line and never fills the room, so it
    /// cannot be taken for a measure of how near the win is.
    pub fn width_in(self, room: i32) -> i32 {
        const HALF_AT: f64 = 20.0;
        let length = self.length as f64;
        (f64::from(room) * length / (length + HALF_AT)).ceil() as i32
    }

    /// Where the forks are on a bar that runs from column 0 to `last`, each column once.
    pub fn fork_columns(self, last: i32) -> Vec<i32> {
        let column = |fork: &usize| (fork * last.max(0) as usize / self.length.max(1)) as i32;
        let mut columns: Vec<_> = self.forks.iter().map(column).collect();
        columns.dedup();
        columns
    }
}

impl Counter {
    pub(crate) fn new(label: impl Display, value: Span) -> Self {
        let label = Text::new(label);
        Self { label, value }
    }
}
