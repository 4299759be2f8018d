//! How a command is named, labelled and keyed, and the commands that several screens have.

use std::fmt;

/// What a command is called: under `[keys]` in the settings, and in the plain front-end.
///
/// Commands of different screens that share a name share the player's keys for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandName(pub &'static str);

/// The task under which help lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Moving,
    Drawing,
    Parts,
    Brushes,
    History,
    Coach,
    Trying,
    Levels,
    Lines,
    Sharing,
    Looking,
    Game,
}

/// All that yields a command's keys, its line of help and its button.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    pub name: CommandName,
    pub label: &'static str,
    pub topic: Topic,
    /// Its usual keys, the one to show first.
    pub(super) keys: &'static str,
    /// Its keys in the AZERTY layout.
    pub(super) azerty: &'static str,
    /// More keys, which a terminal keeps for itself.
    pub(super) window: &'static str,
    /// Keys that no setting takes away, so that a dialog can always be worked.
    pub(super) fixed: &'static str,
}

impl Topic {
    pub const fn command(
        self,
        name: &'static str,
        label: &'static str,
        keys: &'static str,
    ) -> Definition {
        Definition {
            name: CommandName(name),
            label,
            topic: self,
            keys,
            azerty: keys,
            window: "",
            fixed: "",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Moving => "Move",
            Self::Drawing => "Draw",
            Self::Parts => "Change a part",
            Self::Brushes => "Paint with the mouse",
            Self::Trying => "Try it out",
            Self::History => "Go back and forth",
            Self::Lines => "Try other ways",
            Self::Coach => "When you are stuck",
            Self::Levels => "Find a level",
            Self::Sharing => "Keep and share",
            Self::Looking => "Look",
            Self::Game => "The game",
        }
    }
}

impl Definition {
    pub const fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn azerty(self, azerty: &'static str) -> Self {
        Self { azerty, ..self }
    }

    pub const fn window(self, window: &'static str) -> Self {
        Self { window, ..self }
    }

    pub const fn fixed(self, fixed: &'static str) -> Self {
        Self { fixed, ..self }
    }
}

impl fmt::Display for CommandName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

pub(crate) use shared::*;

#[rustfmt::skip]
mod shared {
    use super::Definition;
    use super::Topic::{Coach, Game, History, Levels, Lines, Looking, Moving, Sharing};

    pub const UP: Definition =           Moving.command("up", "Up", "up w k").azerty("up z k");
    pub const LEFT: Definition =         Moving.command("left", "Left", "left a h").azerty("left q h");
    pub const DOWN: Definition =         Moving.command("down", "Down", "down s j");
    pub const RIGHT: Definition =        Moving.command("right", "Right", "right d l");
    pub const CONFIRM: Definition =      Moving.command("confirm", "Cursor; go on", "enter");
    pub const CANCEL: Definition =       Moving.command("cancel", "Close", "esc");
    pub const CHOOSE: Definition =       Moving.command("confirm", "Choose", "enter space").fixed("enter");
    pub const CLOSE: Definition =        CANCEL.fixed("esc");

    pub const UNDO: Definition =         History.command("undo", "Undo", "z u backspace").azerty("w u backspace").window("ctrl+z");
    pub const REDO: Definition =         History.command("redo", "Redo", "y insert").window("ctrl+y");
    pub const PUSH_BACK: Definition =    History.command("push_back", "A push back", ",");
    pub const PUSH_FORWARD: Definition = History.command("push_forward", "A push forward", ".").azerty("; .");
    pub const RESTART: Definition =      History.command("restart", "Restart", "r home");
    pub const REDO_ALL: Definition =     History.command("redo_all", "Redo all", "end");
    pub const REPLAY: Definition =       History.command("replay", "Replay", "space");

    pub const BOOKMARK: Definition =     Lines.command("bookmark", "Bookmark", "f");
    pub const LINES: Definition =        Lines.command("lines", "List the lines", "f7");
    pub const REVERSE: Definition =      Lines.command("reverse", "Play in reverse", "f8");
    pub const JOIN: Definition =         Lines.command("join", "Join the lines", "f9");
    pub const SOLUTIONS: Definition =    Lines.command("solutions", "Solutions", "ctrl+t f10");

    pub const HINT: Definition =         Coach.command("hint", "Hint", "i");
    pub const VERDICT: Definition =      Coach.command("verdict", "Can I win?", "g");
    pub const REWIND: Definition =       Coach.command("rewind", "Take me back", "b");
    pub const SHORTEN: Definition =      Coach.command("shorten", "Fewer moves", "t");
    pub const FEWER_PUSHES: Definition = Coach.command("shorten_pushes", "Fewer pushes", "ctrl+p");

    pub const PREVIOUS: Definition =     Levels.command("previous", "Previous level", "p pageup");
    pub const NEXT: Definition =         Levels.command("next", "Next level", "n pagedown");
    pub const NEXT_UNSOLVED: Definition = Levels.command("next_unsolved", "Next unsolved", "ctrl+n");
    pub const LEVELS: Definition =       Levels.command("levels", "Levels", "tab");
    pub const MAP: Definition =          Levels.command("map", "Map", "ctrl+g");
    pub const ENDLESS: Definition =      Levels.command("endless", "Endless, daily", "e f4");
    pub const OPEN: Definition =         Levels.command("open", "Open", "o ctrl+o");
    pub const EDIT: Definition =         Levels.command("edit", "Level editor", "f6 ctrl+e");

    pub const COPY_BOARD: Definition =   Sharing.command("copy_board", "Copy the board", "c").window("ctrl+c");
    pub const COPY_MOVES: Definition =   Sharing.command("copy_moves", "Copy the moves", "m");
    pub const IMPORT: Definition =       Sharing.command("import", "Import records", "ctrl+r");
    pub const PASTE: Definition =        Sharing.command("paste", "Paste", "v").window("ctrl+v");

    pub const ZOOM_IN: Definition =      Looking.command("zoom_in", "Zoom in", "+ =");
    pub const ZOOM_OUT: Definition =     Looking.command("zoom_out", "Zoom out", "-");
    pub const ZOOM_FIT: Definition =     Looking.command("zoom_fit", "Zoom to fit", "0");

    pub const OPTIONS: Definition =      Game.command("options", "Options", "f3");
    pub const MUTE: Definition =         Game.command("mute", "Sound on, off", "x f12").azerty("f12");
    pub const FULL_SCREEN: Definition =  Looking.command("full_screen", "Full screen", "").window("f11");
    pub const HELP: Definition =         Game.command("help", "Help", "? f1");
    pub const QUIT: Definition =         Game.command("quit", "Quit", "q").azerty("x");
}
