//! All that a front-end tells the app.

pub(crate) mod command;
pub(crate) mod geometry;
pub(crate) mod key;
pub(crate) mod keymap;

use std::time::{Duration, SystemTime};

use crate::{Command, Key, Point, Rect};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key was pressed, or repeats.
    Key(Key),
    /// The mouse did something.
    Pointer(Pointer),
    /// Text was pasted.
    Paste(String),
    /// The screen has a new size.
    Resize(Viewport),
    /// An [`Errand`](crate::Errand) could not be run, for this reason.
    ErrandFailed(String),
    /// Only time has passed.
    Tick,
    /// The program must end now.
    Close,
}

/// The time of an input.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since the program started. It never goes back.
    pub elapsed: Duration,
    /// By the calendar.
    pub utc: SystemTime,
}

/// Which front-end shows the game. A few keys and options belong to one alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// `sokoban-tui`
    Terminal,
    /// `sokoban-pixels`
    Window,
}

/// The room that a front-end has for the board and for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// Where the board goes.
    pub board: Rect,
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
    /// The rows of the browser's list of collections.
    pub collection_rows: usize,
    /// The rows of the browser's list of levels.
    pub level_rows: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            board: Rect::new(0, 0, 80, 40),
            tiles: &[2, 4],
            least_tile: 2,
            greatest_tile: 4,
            grain: 1,
            panel_columns: 76,
            panel_rows: 20,
            collection_rows: 20,
            level_rows: 20,
        }
    }
}

/// One event of the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// What it did.
    pub action: Action,
    /// Where.
    pub at: Point,
    /// What was drawn there.
    pub over: Option<Hotspot>,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The main button went down.
    Press,
    /// The main button came up.
    Release,
    /// It moved, with the button up or down.
    Move,
    /// The other button went down.
    OtherPress,
    /// The wheel turned one notch.
    Wheel {
        /// Away from the player.
        up: bool,
        /// With Ctrl held.
        ctrl: bool,
    },
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The board's part of the screen.
    Board,
    /// The history bar, which starts at its left edge and ends at its right.
    History,
    /// A button.
    Button(Command),
    /// The row of a panel, or the level in the browser, with this index.
    Row(usize),
    /// The collection in the browser with this index.
    Collection(usize),
    /// A panel, where it has nothing to click. It shields what is under it.
    Panel,
}

/// A target and where it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    pub(crate) area: Rect,
    pub(crate) target: Target,
}

/// The targets of one drawn frame.
#[derive(Clone, Debug, Default)]
pub struct Hotspots(Vec<Hotspot>);

impl Hotspots {
    /// Notes a target, on top of the earlier ones.
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push(Hotspot { area, target });
    }

    /// The input for the mouse doing `action` at `at`.
    pub fn input(&self, action: Action, at: Point) -> Input {
        let over = self.0.iter().rfind(|spot| spot.area.contains(at)).copied();
        Input::Pointer(Pointer { action, at, over })
    }
}
