//! Which front-end shows the game, and how much room it has.

use super::geometry::Rect;

/// Which front-end shows the game. A few keys and options belong to one alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// `sokoban-tui`
    Terminal,
    /// `sokoban-pixels`
    Window,
    /// `sokoban-tui --plain`, where commands have names and no keys.
    Plain,
}

/// The room that a front-end has for the board and for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// Where the board goes.
    pub board: Rect,
    /// Where the editor's paper goes.
    pub drawing: Rect,
    /// The sides of the tiles that can be drawn, in rising order.
    pub tiles: &'static [i32],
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
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            board: Rect::new(0, 0, 80, 40),
            drawing: Rect::new(0, 0, 80, 40),
            tiles: &[2, 4],
            least_tile: 2,
            greatest_tile: 4,
            grain: 1,
            panel_columns: 76,
            panel_rows: 20,
            list_rows: 20,
        }
    }
}
