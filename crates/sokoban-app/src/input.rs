//! All that a front-end tells the app.

pub(crate) mod command;
mod geometry;
mod key;
mod keymap;
mod layouts;
mod pointer;
mod text_field;
mod touch;
mod viewport;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use sokoban_core::{Moves, Square};
use sokoban_store::Layout;

pub use self::command::CommandName;
pub(crate) use self::command::{Definition, Topic};
pub use self::geometry::{Point, Rect};
pub use self::key::{Code, Key};
pub(crate) use self::keymap::{Keymap, usual_layout};
pub(crate) use self::pointer::Hotspot;
pub use self::pointer::{Action, Hotspots, Pane, Pointer, Target};
pub(crate) use self::text_field::TextField;
pub use self::touch::{Phase, Scroller, Scrolling, Touch};
pub use self::viewport::{BrowserRoom, Fitting, FrontEnd, Room, Viewport};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key was pressed, or repeats.
    Key(Key),
    /// The mouse did something.
    Pointer(Pointer),
    /// A finger did something.
    Touch(Touch),
    /// The player said in words what others do with keys and the mouse.
    Order(Order),
    Paste(String),
    /// A file or a folder was dropped on the window.
    Dropped(PathBuf),
    /// The player followed this address, which holds a level.
    Link(String),
    Resize(Viewport),
    /// The front-end could not do something, for this reason.
    Failed(String),
    /// There is no clipboard, and this says what was done or can be done instead.
    NoClipboard(String),
    /// Boards are to be drawn with this skin, whatever the settings say.
    Skin(PathBuf),
    /// The skin of the view cannot be used, for this reason.
    SkinRefused(String),
    Keyboard(Layout),
    /// Time has passed, or a worker has answered.
    Tick,
    /// The game is out of sight, and may be ended without another word.
    Hidden,
    /// The program must end now.
    Close,
}

/// What a player without keys or a mouse asks for. Squares and directions are as shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// One of [`App::commands`](crate::App::commands).
    Command(CommandName),
    /// The player's own moves, up to the first that is refused.
    Moves(Moves),
    Go(Square),
    /// Take a box somewhere, as a drag does.
    Take {
        from: Square,
        to: Square,
    },
    /// Select the row of the list with this index.
    Select(usize),
    /// Put this in the text field, in place of what is there.
    Fill(String),
    /// The same, from a system that edits text by itself. So many characters are before its caret.
    Edit {
        text: String,
        caret: usize,
    },
    /// Say this about the game.
    Tell(Inquiry),
}

/// What only the rules can tell a player who cannot see the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inquiry {
    /// The pushes on offer, or the pulls.
    Pushes,
    /// Where the box on this square can be taken.
    Reach(Square),
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since the program started. It never goes back.
    pub elapsed: Duration,
    /// By the calendar.
    pub utc: SystemTime,
}
