//! A selection in a list that may be longer than the room for it.

use std::ops::Range;

use sokoban_core::Direction;

use super::Nav;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct List {
    pub selected: usize,
    top: usize,
}

impl List {
    /// With `selected` in the middle of `rows`.
    pub fn centred_on(selected: usize, rows: usize) -> Self {
        Self {
            selected,
            top: selected.saturating_sub(rows / 2),
        }
    }

    /// Follows `nav`, if that moves up or down a list of `length` shown in `rows`.
    pub fn navigate(&mut self, nav: &Nav, length: usize, rows: usize) {
        let selected = match *nav {
            Nav::Go(Direction::Up) => self.selected.saturating_sub(1),
            Nav::Go(Direction::Down) => self.selected + 1,
            Nav::Page { forward: false } => self.selected.saturating_sub(rows),
            Nav::Page { forward: true } => self.selected + rows,
            Nav::Edge { last: false } => 0,
            Nav::Edge { last: true } => length,
            Nav::ClickRow(index) => index,
            _ => self.selected,
        };
        self.select(selected, length, rows);
    }

    pub fn select(&mut self, index: usize, length: usize, rows: usize) {
        self.selected = index.min(length.saturating_sub(1));
        self.top = self.shown(length, rows).start;
    }

    /// The part of the list on the screen. It scrolls only as far as the selection needs.
    pub fn shown(&self, length: usize, rows: usize) -> Range<usize> {
        let top = self
            .top
            .min(self.selected)
            .max((self.selected + 1).saturating_sub(rows));
        let top = top.min(length.saturating_sub(rows));
        top..length.min(top + rows)
    }
}
