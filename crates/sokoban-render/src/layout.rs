//! Where each part of the screen goes, given only the window's size, the scale setting and the
//! size of a finger.

mod pages;
mod scale;

use sokoban_app::{BrowserRoom, Fitting, Rect, Room, Viewport};

pub use self::pages::Columns;
pub use self::scale::Scale;
use crate::area::Area;
use crate::art::TILES;

/// The longest message that the app promises, and some room for breaking lines.
const MESSAGE_COLUMNS: usize = 165;
const MOST_MESSAGE_LINES: usize = 4;
const MOST_PANEL_COLUMNS: usize = 96;
/// A finger slides a dialog's rows, so it is given them all, up to this many.
const MOST_SLIDING_ROWS: usize = 1000;
/// A window with fewer columns is narrow.
const WIDE_COLUMNS: usize = 60;
/// A touch screen with a side of fewer fingers is a phone's.
const TABLET_FINGERS: i32 = 12;
/// A window lower than so many buttons keeps only what matters most. It is mostly under a keyboard.
const LOW_BUTTONS: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Strips above and below, and lists side by side.
    Wide,
    /// The same strips, with more lines each, and one list at a time.
    Upright,
    /// A phone on its side: the header, the history and the buttons are a rail at the right.
    Sideways,
}

/// The parts of the window, from the top.
pub struct Layout {
    pub scale: Scale,
    pub shape: Shape,
    pub window: Rect,
    pub header: Rect,
    pub board: Rect,
    pub message: Rect,
    pub history: Rect,
    pub buttons: Rect,
}

/// What the app needs to know of a window of this size, under this scale setting.
///
/// On a touch screen, `finger` is the side of the least target: the pixels in 44 CSS pixels.
pub fn viewport(width: u16, height: u16, scale: Option<u8>, finger: Option<i32>) -> Viewport {
    let window = Rect::new(0, 0, width.into(), height.into());
    Layout::new(window, scale, finger).viewport()
}

impl Shape {
    fn of(window: Rect, scale: Scale) -> Self {
        let is_narrow = scale.text.columns_in(window.width) < WIDE_COLUMNS;
        match scale.finger {
            Some(finger) if window.width < TABLET_FINGERS * finger => Self::Upright,
            Some(finger) if window.height < TABLET_FINGERS * finger => Self::Sideways,
            _ if is_narrow && window.height > window.width => Self::Upright,
            _ => Self::Wide,
        }
    }
}

impl Layout {
    pub fn new(window: Rect, setting: Option<u8>, finger: Option<i32>) -> Self {
        let scale = Scale::new(window, setting, finger);
        let shape = Shape::of(window, scale);
        let rows = match shape {
            Shape::Upright if window.height >= LOW_BUTTONS * scale.button() => 2,
            _ => 1,
        };
        Self::cut(window, scale, shape, scale.deck(rows))
    }

    /// The same window, with `height` for its buttons.
    pub fn with_buttons(&self, height: i32) -> Self {
        Self::cut(self.window, self.scale, self.shape, height)
    }

    fn cut(window: Rect, scale: Scale, shape: Shape, buttons: i32) -> Self {
        let history = scale.target(2 * (scale.gap + scale.hair));
        let titles = scale.heading.line() + scale.small.line();
        let mut rest = window;
        let [buttons, header, history, message] = match shape {
            Shape::Wide => {
                let columns = scale.text.columns_in(window.width - 2 * scale.gap).max(1);
                let lines = MESSAGE_COLUMNS
                    .div_ceil(columns)
                    .clamp(2, MOST_MESSAGE_LINES);
                // With the history bar, it has room for the three lines that tell of a win.
                let message = (scale.message(lines as i32)).max(3 * scale.text.line() - scale.gap);
                let header = match scale.finger {
                    Some(_) => scale.button_strip(),
                    None => titles + 3 * scale.gap / 2,
                };
                [
                    rest.cut_bottom(buttons),
                    rest.cut_top(header),
                    rest.cut_bottom(history),
                    rest.cut_bottom(message),
                ]
            }
            Shape::Upright => [
                rest.cut_bottom(buttons),
                rest.cut_top(titles + scale.small.line() + 2 * scale.gap),
                rest.cut_bottom(history),
                rest.cut_bottom(scale.message(3)),
            ],
            Shape::Sideways => {
                let mut rail = rest.cut_right(26 * scale.text.column());
                let (buttons, history) = (rail.cut_bottom(buttons), rail.cut_bottom(history));
                rest.cut_bottom(scale.gap / 2);
                [buttons, rail, history, rest.cut_bottom(scale.message(2))]
            }
        };
        Self {
            scale,
            shape,
            window,
            header,
            board: rest,
            message,
            history,
            buttons,
        }
    }

    /// Whether its buttons share out their rows, rather than stand in the middle of one.
    pub fn has_deck(&self) -> bool {
        self.shape != Shape::Wide || self.scale.finger.is_some()
    }

    pub fn is_low(&self) -> bool {
        self.window.height < LOW_BUTTONS * self.scale.button()
    }

    /// The rows of buttons that there is room for, on a page that is `flexible` and gives way to them or not.
    pub fn most_button_rows(&self, is_flexible: bool) -> usize {
        let fits = |rows: &usize| match self.shape {
            Shape::Sideways => {
                self.scale.deck(*rows) + 2 * self.scale.button() <= self.window.height
            }
            _ if is_flexible && self.scale.finger.is_some() => !self.is_low(),
            _ => self.scale.deck(*rows) <= self.buttons.height,
        };
        let most = if self.shape == Shape::Sideways { 5 } else { 3 };
        (2..=most).take_while(fits).last().unwrap_or(1)
    }

    fn viewport(&self) -> Viewport {
        let scale = self.scale;
        let whole = |room: i32, each: i32| (room / each).max(1) as usize;
        // A list that slides is given every row of which a part may show.
        let (roomiest, part) = match scale.finger {
            Some(_) => (&self.with_buttons(scale.deck(1)), 1),
            None => (self, 0),
        };
        let rows = |height: i32, row: i32| whole(height + part * (row - 1), row);
        let lists = roomiest.columns(true);
        let panel_columns = scale.text.columns_in(self.window.width - 6 * scale.gap);
        Viewport {
            board: self.board,
            drawing: self.editor().paper,
            tiles: &TILES,
            fitting: Fitting::Any { margin: scale.gap },
            least_tile: scale.least_tile,
            greatest_tile: 128 + 64 * scale.hair,
            grain: 1,
            finger: scale.finger,
            panel_columns: panel_columns.clamp(1, MOST_PANEL_COLUMNS),
            panel_rows: match scale.finger {
                Some(_) => MOST_SLIDING_ROWS,
                None => whole(
                    self.window.height - scale.dialog_frame() - 2 * scale.gap,
                    scale.row(),
                ),
            },
            list_rows: rows(roomiest.columns(false).items.height, scale.list_row()),
            map_columns: Some(
                match (self.shape, 10 * self.board.width / self.board.height.max(1)) {
                    (Shape::Upright, _) => 2,
                    (Shape::Sideways, _) => {
                        (scale.text.columns_in(self.board.width) / 18).clamp(2, 4)
                    }
                    (Shape::Wide, 12..) => 4,
                    (Shape::Wide, 8..) => 3,
                    (Shape::Wide, _) => 2,
                },
            ),
            browser: BrowserRoom {
                groups: rows(lists.groups.height, scale.tree_row()),
                items: rows(lists.items.height, scale.list_row()),
                grid: Some(Room {
                    columns: whole(lists.items.width - scale.scrollbar(), scale.cell()),
                    rows: rows(lists.items.height, scale.cell()),
                }),
            },
        }
    }
}
