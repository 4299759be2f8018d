//! A selection in a list that may be longer than the room for it.

use super::screen::Table;
use crate::input::Topic::Moving;
use crate::input::command::{CHOOSE, CLOSE, DOWN, UP};
use crate::input::{Pane, Room};
use crate::view::{Item, List};

/// Wherever it takes a room, a number of rows will do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selector {
    pub selected: usize,
    top: usize,
    /// The mouse has moved the list, and may have left the selection out of sight.
    is_scrolled: bool,
    /// The rows that a finger left above the room. It counts while it agrees with `top`.
    rows_above: f64,
}

/// Where a finger has slid a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scroll {
    pub pane: Pane,
    /// How many are above its room.
    pub rows: f64,
    pub columns: usize,
}

/// A way to go through a list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Travel {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
}

/// The commands of a list that is only to choose from.
pub(crate) enum Choosing {
    Go(Travel),
    Choose,
    Close,
}

impl Choosing {
    pub fn table() -> Table<Self> {
        Travel::table(Self::Go, vec![(CHOOSE, Self::Choose), (CLOSE, Self::Close)])
    }
}

impl Travel {
    /// The commands of every list, followed by a screen's `own`.
    #[rustfmt::skip]
    pub fn table<C>(wrap: fn(Self) -> C, own: Table<C>) -> Table<C> {
        let travels = [
            (UP.fixed("up"), Self::Up),
            (DOWN.fixed("down"), Self::Down),
            (Moving.command("page_up", "do-a-page-up", "").fixed("pageup"), Self::PageUp),
            (Moving.command("page_down", "do-a-page-down", "").fixed("pagedown"), Self::PageDown),
            (Moving.command("first", "do-to-the-first", "").fixed("home"), Self::First),
            (Moving.command("last", "do-to-the-last", "").fixed("end"), Self::Last),
        ];
        travels.into_iter().map(|(row, travel)| (row, wrap(travel))).chain(own).collect()
    }

    /// Where it leads from `index`, if the list has no end.
    pub fn from(self, index: usize, room: impl Into<Room>) -> usize {
        let room: Room = room.into();
        let column = index % room.columns;
        match self {
            Self::Up => index.saturating_sub(room.columns).max(column),
            Self::Down => index + room.columns,
            Self::PageUp => index.saturating_sub(room.cells()).max(column),
            Self::PageDown => index + room.cells(),
            Self::First => 0,
            Self::Last => usize::MAX,
        }
    }
}

impl Selector {
    /// With `selected` in the middle of `room`.
    pub fn centred_on(selected: usize, room: impl Into<Room>) -> Self {
        let Room { columns, rows } = room.into();
        Self {
            selected,
            top: selected.saturating_sub(rows / 2 * columns),
            ..Self::default()
        }
    }

    /// Goes through a list of `length` that is shown in `room`.
    pub fn travel(&mut self, travel: Travel, length: usize, room: impl Into<Room> + Copy) {
        self.select(travel.from(self.selected, room), length, room);
    }

    pub fn select(&mut self, index: usize, length: usize, room: impl Into<Room>) {
        self.selected = index.min(length.saturating_sub(1));
        self.is_scrolled = false;
        self.top = self.first_shown(length, room);
    }

    /// Shows the list from `top`, wherever the selection is.
    pub fn scroll_to(&mut self, top: usize) {
        (self.top, self.is_scrolled) = (top, true);
    }

    pub fn scroll(&mut self, Scroll { rows, columns, .. }: Scroll) {
        self.scroll_to(rows as usize * columns);
        self.rows_above = rows;
    }

    /// The part of the list that is on the screen, with `item` asked for each index.
    pub fn list<'a>(
        &self,
        length: usize,
        room: impl Into<Room>,
        item: impl FnMut(usize) -> Item<'a>,
    ) -> List<'a> {
        let room = room.into();
        let first = self.first_shown(length, room);
        let (top, last_top) = (
            first / room.columns,
            length.div_ceil(room.columns).saturating_sub(room.rows),
        );
        let rows_above = match (self.rows_above as usize).min(last_top) == top {
            true => self.rows_above,
            false => top as f64,
        };
        let peeping = if rows_above > top as f64 {
            room.columns
        } else {
            0
        };
        List {
            items: (first..length.min(first + room.cells() + peeping))
                .map(item)
                .collect(),
            first,
            selected: self.selected,
            length,
            grid: None,
            rows_above,
            is_free: self.is_scrolled,
        }
    }

    /// It scrolls by whole rows, and only as far as the selection needs.
    pub fn first_shown(&self, length: usize, room: impl Into<Room>) -> usize {
        let Room { columns, rows } = room.into();
        let (selected, mut top) = (self.selected / columns, self.top / columns);
        if !self.is_scrolled {
            top = top.min(selected).max((selected + 1).saturating_sub(rows));
        }
        top.min(length.div_ceil(columns).saturating_sub(rows)) * columns
    }
}
