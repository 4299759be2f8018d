//! Where things go on the screen. The app counts in half cells, which are square.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use sokoban_app::{BrowserRoom, Fitting, Point, Viewport};

use crate::Palette;

pub(crate) const LEAST_COLUMNS: u16 = 40;
pub(crate) const LEAST_ROWS: u16 = 12;

/// The strips of the screen, from the top.
pub(crate) struct Strips {
    pub title: Rect,
    pub counters: Rect,
    pub body: Rect,
    pub message: Rect,
    pub history: Rect,
    pub buttons: Rect,
}

impl Strips {
    pub fn of(screen: Rect) -> Self {
        use Constraint::{Fill, Length};
        let heights = [
            Length(1),
            Length(1),
            Fill(1),
            Length(2),
            Length(1),
            Length(1),
        ];
        let strips: [Rect; 6] = Layout::vertical(heights).areas(screen);
        let [title, counters, _, message, history, buttons] =
            strips.map(|strip| strip.inner(Margin::new(1, 0)));
        Self {
            title,
            counters,
            body: strips[2],
            message,
            history,
            buttons,
        }
    }
}

/// The room that a screen of this size gives the app.
pub fn viewport(screen: Rect, palette: Palette) -> Viewport {
    let body = Strips::of(screen).body;
    let tiles: &[i32] = if palette.has_sprites() {
        &[2, 4, 6, 8]
    } else {
        &[2, 4, 6]
    };
    Viewport {
        board: halves_of(body),
        drawing: halves_of(body),
        tiles,
        fitting: Fitting::Listed,
        least_tile: 2,
        greatest_tile: 8,
        grain: 2,
        panel_columns: screen.width.saturating_sub(6).into(),
        panel_rows: screen.height.saturating_sub(2).into(),
        list_rows: body.height.into(),
        browser: BrowserRoom::of_rows(body.height.into()),
        map_columns: None,
        finger: None,
    }
}

pub(crate) fn point_of(column: u16, row: u16) -> Point {
    Point::new(column.into(), 2 * i32::from(row))
}

pub(crate) fn halves_of(cells: Rect) -> sokoban_app::Rect {
    let (corner, size) = (
        point_of(cells.x, cells.y),
        point_of(cells.width, cells.height),
    );
    sokoban_app::Rect::new(corner.x, corner.y, size.x, size.y)
}
