//! How a command is named, labelled and keyed, and the commands that several screens have.

use std::fmt;

use crate::words::t;

/// What a command is called: under `[keys]` in the settings, and in the plain front-end.
///
/// Commands of different screens that share a name share the player's keys for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandName(pub &'static str);

/// The task under which the menu lists a command, in the menu's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Coach,
    Solutions,
    Trying,
    Drawing,
    Parts,
    Brushes,
    Lines,
    History,
    Levels,
    Sharing,
    Looking,
    Game,
    Moving,
}

/// All that yields a command's keys, its line of the menu and its button.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    pub name: CommandName,
    /// The id of its message.
    pub label: &'static str,
    pub topic: Topic,
    /// A shortcut for what a dialog does is left out of the menu.
    pub is_listed: bool,
    /// Its usual keys, the one to show first.
    pub(super) keys: &'static str,
    pub(super) azerty: &'static str,
    /// More keys, which a terminal keeps for itself.
    pub(super) window: &'static str,
    /// Keys in place of those that a browser keeps for itself.
    pub(super) browser: &'static str,
    /// Keys that no setting takes away, so that a dialog can always be worked.
    pub(super) fixed: &'static str,
    /// Whether a finger has a better way, so that a touch screen's menu leaves it out.
    pub is_for_keys: bool,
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
            is_listed: true,
            keys,
            azerty: keys,
            window: "",
            browser: "",
            fixed: "",
            is_for_keys: matches!(self, Self::Moving | Self::Brushes),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Moving => t!("topic-moving"),
            Self::Drawing => t!("topic-drawing"),
            Self::Parts => t!("topic-parts"),
            Self::Brushes => t!("topic-brushes"),
            Self::Trying => t!("topic-trying"),
            Self::History => t!("topic-history"),
            Self::Lines => t!("topic-lines"),
            Self::Solutions => t!("topic-solutions"),
            Self::Coach => t!("topic-coach"),
            Self::Levels => t!("topic-levels"),
            Self::Sharing => t!("topic-sharing"),
            Self::Looking => t!("topic-looking"),
            Self::Game => t!("topic-game"),
        }
    }
}

impl Definition {
    pub const fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn keyed(self, keys: &'static str) -> Self {
        Self {
            keys,
            azerty: keys,
            ..self
        }
    }

    pub const fn unlisted(self) -> Self {
        Self {
            is_listed: false,
            ..self
        }
    }

    pub const fn azerty(self, azerty: &'static str) -> Self {
        Self { azerty, ..self }
    }

    pub const fn window(self, window: &'static str) -> Self {
        Self { window, ..self }
    }

    pub const fn browser(self, browser: &'static str) -> Self {
        Self { browser, ..self }
    }

    pub const fn for_keys(self) -> Self {
        Self {
            is_for_keys: true,
            ..self
        }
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
    use super::Topic::{Coach, Game, History, Levels, Lines, Looking, Moving, Sharing, Solutions};

    pub const UP: Definition =           Moving.command("up", "do-up", "up w k").azerty("up z k");
    pub const LEFT: Definition =         Moving.command("left", "do-left", "left a h").azerty("left q h");
    pub const DOWN: Definition =         Moving.command("down", "do-down", "down s j");
    pub const RIGHT: Definition =        Moving.command("right", "do-right", "right d l");
    pub const CONFIRM: Definition =      Moving.command("confirm", "do-cursor-go-on", "enter");
    pub const CANCEL: Definition =       Moving.command("cancel", "do-close", "esc");
    pub const CHOOSE: Definition =       Moving.command("confirm", "do-choose", "enter space").fixed("enter");
    pub const CLOSE: Definition =        CANCEL.fixed("esc");

    pub const UNDO: Definition =         History.command("undo", "do-undo", "z u backspace").azerty("w u backspace").window("ctrl+z");
    pub const REDO: Definition =         History.command("redo", "do-redo", "y insert").window("ctrl+y");
    pub const PUSH_BACK: Definition =    History.command("push_back", "do-a-push-back", ",");
    pub const PUSH_FORWARD: Definition = History.command("push_forward", "do-a-push-forward", ".").azerty("; .");
    pub const RESTART: Definition =      History.command("restart", "do-restart", "r home");
    pub const REDO_ALL: Definition =     History.command("redo_all", "do-redo-all", "end");
    pub const GO_TO_MOVE: Definition =   History.command("go_to_move", "do-go-to-a-move", "#");
    pub const REPLAY: Definition =       History.command("replay", "do-replay", "space");

    pub const BOOKMARK: Definition =     Lines.command("bookmark", "do-bookmark", "f");
    pub const LINES: Definition =        Lines.command("lines", "do-list-the-lines", "f7");
    pub const REVERSE: Definition =      Lines.command("reverse", "do-play-in-reverse", "f8");
    pub const JOIN: Definition =         Lines.command("join", "do-join-or-splice", "f9");

    pub const SOLUTIONS: Definition =    Solutions.command("solutions", "do-solutions", "ctrl+t f10");
    pub const REVIEW: Definition =       Solutions.command("review", "do-review", "ctrl+a");
    pub const OPTIMIZE: Definition =     Solutions.command("optimize", "do-optimize-or-solve", "t");
    pub const SHORTEN: Definition =      Solutions.command("shorten", "do-fewer-moves", "").unlisted();
    pub const FEWER_PUSHES: Definition = Solutions.command("shorten_pushes", "do-fewer-pushes", "ctrl+p").unlisted();

    pub const IDEA: Definition =         Coach.command("idea", "do-idea", "ctrl+d");
    pub const HINT: Definition =         Coach.command("hint", "do-hint", "i");
    pub const VERDICT: Definition =      Coach.command("verdict", "do-can-i-win", "g");
    pub const REWIND: Definition =       Coach.command("rewind", "do-take-me-back", "b");

    pub const PREVIOUS: Definition =     Levels.command("previous", "do-previous-level", "p pageup");
    pub const NEXT: Definition =         Levels.command("next", "do-next-level", "n pagedown");
    pub const NEXT_UNSOLVED: Definition = Levels.command("next_unsolved", "do-next-unsolved", "ctrl+n");
    pub const LEVELS: Definition =       Levels.command("levels", "do-levels", "tab").browser("ctrl+b");
    pub const MAP: Definition =          Levels.command("map", "do-map", "ctrl+g");
    pub const ENDLESS: Definition =      Levels.command("endless", "do-endless-daily", "e f4");
    pub const OPEN: Definition =         Levels.command("open", "do-open", "o ctrl+o");
    pub const EDIT: Definition =         Levels.command("edit", "do-level-editor", "f6 ctrl+e");

    pub const SHARE: Definition =        Sharing.command("share", "do-copy-save-or-link", "c");
    pub const COPY_BOARD: Definition =   Sharing.command("copy_board", "do-copy-the-board", "").window("ctrl+c").unlisted();
    pub const COPY_MOVES: Definition =   Sharing.command("copy_moves", "do-copy-the-moves", "m").unlisted();
    pub const SAVE_BOARD: Definition =   Sharing.command("save_board", "do-save-the-board", "f2").unlisted();
    pub const EXPORT: Definition =       Sharing.command("export", "do-export-my-work", "ctrl+x");
    pub const IMPORT: Definition =       Sharing.command("import", "do-import-records", "ctrl+r");
    pub const BACKUP: Definition =       Sharing.command("backup", "do-back-up-everything", "");
    pub const PASTE: Definition =        Sharing.command("paste", "do-paste", "v").window("ctrl+v");

    pub const ZOOM_IN: Definition =      Looking.command("zoom_in", "do-zoom-in", "+ =");
    pub const ZOOM_OUT: Definition =     Looking.command("zoom_out", "do-zoom-out", "-");
    pub const ZOOM_FIT: Definition =     Looking.command("zoom_fit", "do-zoom-to-fit", "0").azerty("à 0");

    pub const OPTIONS: Definition =      Game.command("options", "do-options", "f3");
    pub const MUTE: Definition =         Game.command("mute", "do-sound-on-off", "x f12").azerty("f12");
    pub const FULL_SCREEN: Definition =  Looking.command("full_screen", "do-full-screen", "").window("f11");
    pub const MENU: Definition =         Game.command("menu", "do-menu", "ctrl+k :");
    pub const TERSE: Definition =        Game.command("terse", "do-fewer-words-more-words", "");
    pub const HELP: Definition =         Game.command("help", "do-help", "? f1");
    pub const QUIT: Definition =         Game.command("quit", "do-quit", "q").azerty("x");
}
