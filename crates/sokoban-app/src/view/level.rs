//! A level being played or replayed, as drawn.

use super::board::BoardView;
use super::text::{Span, Text};
use super::widget::Share;

/// A level being played or replayed.
#[derive(Debug)]
pub struct LevelView<'a> {
    /// The level's title.
    pub title: Text,
    /// Its author.
    pub author: Option<Text>,
    /// Its collection, which matters less than its number.
    pub collection: Text,
    /// Its number there.
    pub number: Share,
    /// Moves, pushes and boxes on goals.
    pub counters: Vec<Counter>,
    /// The best scores, the par and marks such as `helped`, those that matter most first.
    pub scores: Vec<Counter>,
    /// The board.
    pub board: BoardView<'a>,
    /// The history bar.
    pub history: Progress,
}

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    /// What it counts.
    pub label: &'static str,
    /// The figure.
    pub value: Span,
}

/// A place in a line of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The moves played.
    pub place: usize,
    /// All the moves.
    pub length: usize,
}

impl Counter {
    pub(crate) fn new(label: &'static str, value: Span) -> Self {
        Self { label, value }
    }
}
