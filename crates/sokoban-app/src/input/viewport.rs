//! Which front-end shows the game, and how much room it has.

use sokoban_core::Size;

use super::geometry::Rect;

/// Which front-end shows the game. A few keys and options belong to one alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// `sokoban-tui`
    Terminal,
    /// `sokoban-pixels`
    Window,
    /// `sokoban-web`, where files have no folders and there is no quitting.
    Browser,
    /// `sokoban-tui --plain`, where commands have names and no keys.
    Plain,
}

/// The room that a front-end has for the board and for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub board: Rect,
    /// Where the editor's paper goes.
    pub drawing: Rect,
    /// The sides of the tiles that zooming goes through, in rising order.
    pub tiles: &'static [i32],
    /// The tiles that a board is fitted with.
    pub fitting: Fitting,
    /// Only zooming goes below this tile: the camera follows the player instead.
    pub least_tile: i32,
    /// Only zooming goes above this tile.
    pub greatest_tile: i32,
    /// The board's corner lies on multiples of this.
    pub grain: i32,
    /// The most characters in a row of a panel.
    pub panel_columns: usize,
    /// The most rows in a panel, its title and buttons aside.
    pub panel_rows: usize,
    /// The rows of each list that fills the screen.
    pub list_rows: usize,
    /// The room of the lists when they have groups.
    pub browser: BrowserRoom,
    /// How many chapters stand side by side on the map, unless it is a list.
    pub map_columns: Option<usize>,
    /// On a touch screen, the side of the least target that a finger hits.
    pub finger: Option<i32>,
}

/// The tiles that a board may be drawn with, to fill its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    /// Only the viewport's `tiles`.
    Listed,
    Any {
        /// What stays free on each side of the board.
        margin: i32,
    },
}

/// The room on a page of groups and items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrowserRoom {
    /// The rows of the groups.
    pub groups: usize,
    /// The rows of the items.
    pub items: usize,
    /// The room for the items as thumbnails, if the front-end can draw them so.
    pub grid: Option<Room>,
}

/// Places for the items of a list, which fill them in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// At least one.
    pub columns: usize,
    pub rows: usize,
}

impl FrontEnd {
    /// Whether it shows the renderer's picture.
    pub(crate) fn has_pixels(self) -> bool {
        matches!(self, Self::Window | Self::Browser)
    }

    /// Whether its player may be listening to the narration.
    pub(crate) fn speaks(self) -> bool {
        matches!(self, Self::Plain | Self::Browser)
    }
}

impl Viewport {
    /// The largest tile up to `greatest` with which a board of `size` fits in `area`, if that is not too small.
    pub(crate) fn fitting_tile(&self, size: Size, area: Rect, greatest: i32) -> Option<i32> {
        let within = |margin: i32| {
            let room = Rect::new(0, 0, area.width - 2 * margin, area.height - 2 * margin);
            room.fitting_tile(size).min(greatest)
        };
        let tile = match self.fitting {
            Fitting::Listed => self.tiles.iter().copied().rfind(|tile| *tile <= within(0)),
            Fitting::Any { margin } => Some(self.crisp(within(margin))),
        };
        tile.filter(|tile| *tile >= self.least_tile)
    }

    /// The rows for a dialog that wants no more than `most`, unless a finger can slide them.
    pub(crate) fn panel_rows_up_to(&self, most: usize) -> usize {
        match self.finger {
            Some(_) => self.panel_rows,
            None => self.panel_rows.min(most),
        }
    }

    /// A touch screen's picture is enlarged, and a soft edge with it. So a listed tile, which
    /// has fewer, is worth a tenth of the size, unless that is small.
    fn crisp(&self, tile: i32) -> i32 {
        let is_near = |listed: &i32| (tile * 9 / 10..=tile).contains(listed);
        let listed = self.tiles.iter().copied().rfind(is_near);
        listed
            .filter(|_| self.finger.is_some_and(|finger| 2 * tile > finger))
            .unwrap_or(tile)
    }
}

impl BrowserRoom {
    /// The same number of `rows` for both lists, and no grid.
    pub fn of_rows(rows: usize) -> Self {
        Self {
            groups: rows,
            items: rows,
            grid: None,
        }
    }
}

impl Room {
    pub(crate) fn cells(self) -> usize {
        self.columns * self.rows
    }
}

impl From<usize> for Room {
    fn from(rows: usize) -> Self {
        Self { columns: 1, rows }
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            board: Rect::new(0, 0, 80, 40),
            drawing: Rect::new(0, 0, 80, 40),
            tiles: &[2, 4],
            fitting: Fitting::Listed,
            least_tile: 2,
            greatest_tile: 4,
            grain: 1,
            panel_columns: 76,
            panel_rows: 20,
            list_rows: 20,
            browser: BrowserRoom::of_rows(20),
            map_columns: None,
            finger: None,
        }
    }
}
