//! Where each part of the screen goes, given only the window's size and the scale setting.

use sokoban_app::{BrowserRoom, Fitting, Rect, Room, Viewport};

use crate::area::Area;
use crate::art::TILES;
use crate::font::Font;

/// The longest message that the app promises, and some room for breaking lines.
const MESSAGE_COLUMNS: usize = 165;
const MOST_MESSAGE_LINES: usize = 4;
const MOST_PANEL_COLUMNS: usize = 96;
/// The browser leaves its preview out below this many columns.
const PREVIEW_COLUMNS: usize = 70;

/// The sizes of the interface at one value of the scale setting.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub text: Font,
    pub heading: Font,
    /// For labels and details.
    pub small: Font,
    /// The thickness of a line.
    pub hair: i32,
    /// The usual space between things.
    pub gap: i32,
    least_tile: i32,
    /// The least window for which this scale is chosen unasked.
    least_width: i32,
    least_height: i32,
}

#[rustfmt::skip]
const SCALES: [Scale; 4] = {
    let (roomy, tight) = (Font::roomy, Font::tight);
    [
        Scale { text: tight(2), heading: tight(3), small: tight(2), hair: 1, gap: 6, least_tile: 8, least_width: 0, least_height: 0 },
        Scale { text: roomy(2), heading: tight(4), small: tight(2), hair: 1, gap: 8, least_tile: 8, least_width: 780, least_height: 560 },
        Scale { text: roomy(3), heading: tight(6), small: tight(3), hair: 2, gap: 12, least_tile: 16, least_width: 1280, least_height: 820 },
        Scale { text: roomy(4), heading: tight(8), small: tight(4), hair: 3, gap: 18, least_tile: 16, least_width: 2200, least_height: 1500 },
    ]
};

impl Scale {
    pub fn button(self) -> i32 {
        self.text.line() + self.gap + 2 * self.hair
    }

    /// The height of a strip of buttons.
    pub fn button_strip(self) -> i32 {
        self.button() + 2 * self.gap
    }

    /// The height of a panel's row.
    pub fn row(self) -> i32 {
        self.text.line() + 2 * self.hair
    }

    /// The height of a row in the browser's lists.
    pub fn list_row(self) -> i32 {
        self.text.line() + self.small.line() + 2 * self.gap
    }

    /// The height of a row in the browser's tree.
    pub fn tree_row(self) -> i32 {
        self.small.line() + 3 * self.gap / 2
    }

    /// The least side of a cell in the browser's grid.
    pub fn cell(self) -> i32 {
        12 * self.gap
    }

    pub fn scrollbar(self) -> i32 {
        2 * self.gap
    }

    /// The height of a dialog's title.
    pub fn dialog_title(self) -> i32 {
        self.heading.line() + 2 * self.gap
    }

    /// The height of a dialog with no rows.
    pub fn dialog_frame(self) -> i32 {
        self.dialog_title() + 2 * self.gap + self.button_strip()
    }
}

/// The parts of the window, from the top.
pub struct Layout {
    pub scale: Scale,
    pub window: Rect,
    pub header: Rect,
    pub board: Rect,
    pub message: Rect,
    pub history: Rect,
    pub buttons: Rect,
}

/// The columns of a page of lists, which take the place of the board.
pub struct Columns {
    pub controls: Rect,
    pub groups: Rect,
    pub items: Rect,
    pub preview: Rect,
}

/// The parts of the editor, which take the place of the board.
pub struct EditorParts {
    pub verdict: Rect,
    pub palette: Rect,
    pub paper: Rect,
}

/// What the app needs to know of a window of this size, under this scale setting.
///
/// On a touch screen, `finger` is the side of the least target: the pixels in 44 CSS pixels.
pub fn viewport(width: u16, height: u16, scale: Option<u8>, finger: Option<i32>) -> Viewport {
    let layout = Layout::new(Rect::new(0, 0, width.into(), height.into()), scale);
    Viewport {
        finger,
        ..layout.viewport()
    }
}

impl Layout {
    pub fn new(window: Rect, setting: Option<u8>) -> Self {
        let suits = |scale: &Scale| {
            window.width >= scale.least_width && window.height >= scale.least_height
        };
        let chosen = setting.and_then(|number| SCALES.get(usize::from(number).checked_sub(1)?));
        let scale = *chosen
            .or(SCALES.iter().rfind(|scale| suits(scale)))
            .unwrap_or(&SCALES[0]);

        let columns = scale.text.columns_in(window.width - 2 * scale.gap).max(1);
        let lines = MESSAGE_COLUMNS
            .div_ceil(columns)
            .clamp(2, MOST_MESSAGE_LINES) as i32;
        // With the history bar, it has room for the three lines that tell of a win.
        let message =
            (lines * scale.text.line() + scale.gap).max(3 * scale.text.line() - scale.gap);
        let mut rest = window;
        Self {
            scale,
            window,
            buttons: rest.cut_bottom(scale.button_strip()),
            header: rest.cut_top(scale.heading.line() + scale.small.line() + 3 * scale.gap / 2),
            history: rest.cut_bottom(2 * (scale.gap + scale.hair)),
            message: rest.cut_bottom(message),
            board: rest,
        }
    }

    pub fn columns(&self, has_groups: bool) -> Columns {
        let mut rest = self.board;
        // The browser has no history bar, and moves its message down.
        rest.height += self.history.height;
        let has_preview = self.scale.text.columns_in(rest.width) >= PREVIEW_COLUMNS;
        let (gap, width) = (self.scale.gap, rest.width);
        let controls = rest.cut_top(if has_groups {
            self.scale.button() + gap
        } else {
            0
        });
        rest = rest.inset(gap, gap);
        let preview = rest.cut_right(match (has_preview, has_groups) {
            (false, _) => 0,
            (true, true) => width * 28 / 100,
            (true, false) => width * 43 / 100,
        });
        let widest = 44 * self.scale.small.column();
        let groups = rest.cut_left(if has_groups {
            (rest.width * 42 / 100).min(widest)
        } else {
            0
        });
        Columns {
            controls: controls.moved(0, gap / 2),
            groups,
            items: rest,
            preview,
        }
    }

    pub fn editor(&self) -> EditorParts {
        let (scale, mut rest) = (self.scale, self.board);
        // It has no history bar, and moves its message down.
        rest.height += self.history.height;
        let verdict = rest.cut_top(scale.text.line() + 3 * scale.gap / 2);
        let palette = rest.cut_left(9 * scale.gap + 8 * scale.text.column());
        rest.cut_right(scale.gap);
        EditorParts {
            verdict,
            palette,
            paper: rest,
        }
    }

    fn viewport(&self) -> Viewport {
        let (scale, lists) = (self.scale, self.columns(true));
        let rows = |height: i32, row: i32| (height / row).max(1) as usize;
        let panel_columns = scale.text.columns_in(self.window.width - 6 * scale.gap);
        Viewport {
            board: self.board,
            drawing: self.editor().paper,
            tiles: &TILES,
            fitting: Fitting::Any { margin: scale.gap },
            least_tile: scale.least_tile,
            greatest_tile: 128 + 64 * scale.hair,
            grain: 1,
            finger: None,
            panel_columns: panel_columns.clamp(1, MOST_PANEL_COLUMNS),
            panel_rows: rows(
                self.window.height - scale.dialog_frame() - 2 * scale.gap,
                scale.row(),
            ),
            list_rows: rows(self.columns(false).items.height, scale.list_row()),
            map_columns: Some(match 10 * self.board.width / self.board.height.max(1) {
                12.. => 4,
                8.. => 3,
                _ => 2,
            }),
            browser: BrowserRoom {
                groups: rows(lists.groups.height, scale.tree_row()),
                items: rows(lists.items.height, scale.list_row()),
                grid: Some(Room {
                    columns: rows(lists.items.width - scale.scrollbar(), scale.cell()),
                    rows: rows(lists.items.height, scale.cell()),
                }),
            },
        }
    }
}
