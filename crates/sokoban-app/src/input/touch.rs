//! Fingers on the screen, as a front-end feels them, and what they can scroll.

use super::geometry::Rect;
use super::pointer::{Pane, Pointer};

/// One event of one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub(crate) phase: Phase,
    pub(crate) id: i32,
    /// Where it is, and over what.
    pub(crate) pointer: Pointer,
    pub(crate) scroller: Option<Scroller>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the finger for a gesture of its own.
    Cancel,
}

/// A part of the screen that a finger slides up and down, as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroller {
    pub area: Rect,
    pub content: Scrolling,
    /// How far it has slid.
    pub offset: i32,
    /// How far it can.
    pub most: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrolling {
    /// A list of a page, of which the view holds only a part.
    List {
        pane: Pane,
        columns: usize,
        row_height: i32,
    },
    /// A dialog or the map, which the view holds whole.
    Sheet,
}
