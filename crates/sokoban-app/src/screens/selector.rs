//! A selection in a list that may be longer than the room for it.

use super::screen::Table;
use crate::input::Topic::Moving;
use crate::input::command::{DOWN, UP};
use crate::view::{Item, List};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Selector {
    pub selected: usize,
    top: usize,
}

/// A way to go through a list.
#[derive(Clone, Copy, Debug)]
pub(super) enum Travel {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
}

impl Travel {
    /// The commands of every list, followed by a screen's `own`.
    #[rustfmt::skip]
    pub fn table<C>(wrap: fn(Self) -> C, own: Table<C>) -> Table<C> {
        let travels = [
            (UP.fixed("up"), Self::Up),
            (DOWN.fixed("down"), Self::Down),
            (Moving.command("page_up", "A page up", "").fixed("pageup"), Self::PageUp),
            (Moving.command("page_down", "A page down", "").fixed("pagedown"), Self::PageDown),
            (Moving.command("first", "To the first", "").fixed("home"), Self::First),
            (Moving.command("last", "To the last", "").fixed("end"), Self::Last),
        ];
        travels.into_iter().map(|(row, travel)| (row, wrap(travel))).chain(own).collect()
    }

    /// Where it leads from `index`, if the list has no end.
    pub fn from(self, index: usize, page: usize) -> usize {
        match self {
            Self::Up => index.saturating_sub(1),
            Self::Down => index + 1,
            Self::PageUp => index.saturating_sub(page),
            Self::PageDown => index + page,
            Self::First => 0,
            Self::Last => usize::MAX,
        }
    }
}

impl Selector {
    /// With `selected` in the middle of `rows`.
    pub fn centred_on(selected: usize, rows: usize) -> Self {
        Self {
            selected,
            top: selected.saturating_sub(rows / 2),
        }
    }

    /// Goes through a list of `length` that is shown in `rows`.
    pub fn travel(&mut self, travel: Travel, length: usize, rows: usize) {
        self.select(travel.from(self.selected, rows), length, rows);
    }

    pub fn select(&mut self, index: usize, length: usize, rows: usize) {
        self.selected = index.min(length.saturating_sub(1));
        self.top = self.first_shown(length, rows);
    }

    /// The part of the list that is on the screen, with `item` asked for each index.
    pub fn list<'a>(
        &self,
        length: usize,
        rows: usize,
        item: impl FnMut(usize) -> Item<'a>,
    ) -> List<'a> {
        let first = self.first_shown(length, rows);
        List {
            items: (first..length.min(first + rows)).map(item).collect(),
            first,
            selected: self.selected,
            length,
        }
    }

    /// It scrolls only as far as the selection needs.
    fn first_shown(&self, length: usize, rows: usize) -> usize {
        let least = (self.selected + 1).saturating_sub(rows);
        let top = self.top.min(self.selected).max(least);
        top.min(length.saturating_sub(rows))
    }
}
