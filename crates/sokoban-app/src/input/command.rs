//! The one table of commands, which yields the key map, the help screen and the buttons.

use sokoban_core::Direction;

/// Something that the player asks for, by a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the table below describes each")]
pub enum Command {
    Move(Direction),
    Undo,
    Redo,
    PushBack,
    PushForward,
    Restart,
    RedoAll,
    Confirm,
    Cancel,
    Replay,
    Hint,
    Verdict,
    Rewind,
    PlayOut,
    Shorten,
    Previous,
    Next,
    Browse,
    Endless,
    Open,
    SaveBoard,
    CopyBoard,
    CopyMoves,
    Paste,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    Options,
    Help,
    Quit,
}

/// A row of the table.
pub(crate) struct Definition {
    pub command: Command,
    /// Its name under `[keys]` in the settings.
    pub name: &'static str,
    /// What help and buttons call it.
    pub label: &'static str,
    /// Its usual keys, the one to show first.
    pub keys: &'static str,
    /// Its keys in the AZERTY layout.
    pub azerty: &'static str,
    /// More keys, which a terminal keeps for itself.
    pub window: &'static str,
}

const fn row(
    command: Command,
    name: &'static str,
    label: &'static str,
    keys: &'static str,
) -> Definition {
    Definition {
        command,
        name,
        label,
        keys,
        azerty: keys,
        window: "",
    }
}

impl Definition {
    const fn azerty(mut self, keys: &'static str) -> Self {
        self.azerty = keys;
        self
    }

    const fn window(mut self, keys: &'static str) -> Self {
        self.window = keys;
        self
    }
}

/// Every command, in the order of the help screen.
#[rustfmt::skip]
pub(crate) const TABLE: [Definition; 33] = {
    use Command::*;
    use Direction::{Down, Left, Right, Up};
    [
        row(Move(Up),    "up",           "Up",             "up w k").azerty("up z k"),
        row(Move(Left),  "left",         "Left",           "left a h").azerty("left q h"),
        row(Move(Down),  "down",         "Down",           "down s j"),
        row(Move(Right), "right",        "Right",          "right d l"),
        row(Undo,        "undo",         "Undo",           "z u backspace").azerty("w u backspace").window("ctrl+z"),
        row(Redo,        "redo",         "Redo",           "y insert").window("ctrl+y"),
        row(PushBack,    "push_back",    "A push back",    ","),
        row(PushForward, "push_forward", "A push forward", ".").azerty("; ."),
        row(Restart,     "restart",      "Restart",        "r home"),
        row(RedoAll,     "redo_all",     "Redo all",       "end"),
        row(Confirm,     "confirm",      "Cursor; go on",  "enter"),
        row(Cancel,      "cancel",       "Close",          "esc"),
        row(Hint,        "hint",         "Hint",           "i"),
        row(Verdict,     "verdict",      "Can I win?",     "g"),
        row(Rewind,      "rewind",       "Take me back",   "b"),
        row(PlayOut,     "play_out",     "Play it out",    "f5 !"),
        row(Shorten,     "shorten",      "Shorten my win", "t"),
        row(Replay,      "replay",       "Replay",         "space"),
        row(Previous,    "previous",     "Previous level", "p pageup"),
        row(Next,        "next",         "Next level",     "n pagedown"),
        row(Browse,      "levels",       "Levels",         "tab"),
        row(Endless,     "endless",      "Endless, daily", "e f4"),
        row(Open,        "open",         "Open",           "o ctrl+o"),
        row(SaveBoard,   "save_board",   "Save the board", "f2"),
        row(CopyBoard,   "copy_board",   "Copy the board", "c").window("ctrl+c"),
        row(CopyMoves,   "copy_moves",   "Copy the moves", "m"),
        row(Paste,       "paste",        "Paste",          "v").window("ctrl+v"),
        row(ZoomIn,      "zoom_in",      "Zoom in",        "+ ="),
        row(ZoomOut,     "zoom_out",     "Zoom out",       "-"),
        row(ZoomFit,     "zoom_fit",     "Zoom to fit",    "0"),
        row(Options,     "options",      "Options",        "f3"),
        row(Help,        "help",         "Help",           "? f1"),
        row(Quit,        "quit",         "Quit",           "q").azerty("x"),
    ]
};

impl Command {
    pub(crate) fn label(self) -> &'static str {
        let found = TABLE.iter().find(|row| row.command == self);
        found.map_or("", |row| row.label)
    }
}
