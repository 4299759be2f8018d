//! The screens, one a file: a level played or replayed, and what opens over it.

mod browser;
mod help;
mod list;
mod menu;
mod open;
mod options;
mod play;
mod replay;
mod save;
mod scores;
mod win;

use sokoban_core::Direction;
use sokoban_store::{Setting, Settings};

pub(crate) use self::browser::Browser;
pub(crate) use self::help::{Folders, Help};
pub(crate) use self::menu::Menu;
pub(crate) use self::open::OpenPrompt;
pub(crate) use self::options::Options;
pub(crate) use self::play::Play;
pub(crate) use self::replay::Replay;
pub(crate) use self::save::SavePrompt;
use crate::context::outbox::Outbox;
use crate::context::request::BoardFile;
use crate::input::keymap::Keymap;
use crate::library::endless::Supply;
use crate::library::{Place, Solution};
use crate::{Code, Command, Key, Moment};

/// What a level screen needs from the app to act.
pub(crate) struct Context<'a> {
    pub now: Moment,
    pub settings: &'a Settings,
    pub keymap: &'a Keymap,
    pub outbox: &'a mut Outbox,
}

/// A screen over the level, which takes all input while it is open.
#[derive(Debug)]
pub(crate) enum Overlay {
    Browser(Browser),
    Help(Help),
    Options(Options),
    Menu(Menu),
    Open(OpenPrompt),
    Save(SavePrompt),
}

/// What the player does in an overlay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Go(Direction),
    Page { forward: bool },
    Edge { last: bool },
    Confirm,
    Cancel,
    Complete,
    Type(String),
    Erase,
    EraseAll,
    ClickRow(usize),
    ClickCollection(usize),
}

/// What an overlay asks of the app.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Stay,
    Close,
    Play(Place),
    Watch(Solution),
    Generate(Supply),
    Change(Setting, isize),
    List(String),
    Open(String),
    SaveBoard(BoardFile),
    Refuse(String),
}

impl Overlay {
    /// Whether letters are text here, rather than commands.
    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Browser(_) | Self::Open(_) | Self::Save(_))
    }

    /// The command that opens it, and so also closes it.
    pub fn opened_by(&self) -> Option<Command> {
        match self {
            Self::Browser(_) => Some(Command::Browse),
            Self::Help(_) => Some(Command::Help),
            Self::Options(_) => Some(Command::Options),
            Self::Menu(_) | Self::Open(_) | Self::Save(_) => None,
        }
    }
}

impl Nav {
    /// Named keys mean the same in every overlay, however the commands are bound.
    pub fn of_key(key: Key) -> Option<Self> {
        Some(match key.code {
            Code::Left => Self::Go(Direction::Left),
            Code::Up => Self::Go(Direction::Up),
            Code::Right => Self::Go(Direction::Right),
            Code::Down => Self::Go(Direction::Down),
            Code::PageUp | Code::PageDown => Self::Page {
                forward: key.code == Code::PageDown,
            },
            Code::Home | Code::End => Self::Edge {
                last: key.code == Code::End,
            },
            Code::Enter => Self::Confirm,
            Code::Escape => Self::Cancel,
            Code::Backspace | Code::Char('u') if key.ctrl => Self::EraseAll,
            Code::Backspace => Self::Erase,
            _ => return None,
        })
    }

    pub fn of_command(command: Command) -> Option<Self> {
        Some(match command {
            Command::Move(direction) => Self::Go(direction),
            Command::Confirm | Command::Replay => Self::Confirm,
            Command::Cancel => Self::Cancel,
            _ => return None,
        })
    }

    /// Edits `text`, if this is typing or erasing.
    fn edit(&self, text: &mut String) -> bool {
        const LONGEST: usize = 1000;
        match self {
            Self::Type(typed) => {
                text.extend(typed.chars().take(LONGEST.saturating_sub(text.len())));
            }
            Self::Erase => drop(text.pop()),
            Self::EraseAll => text.clear(),
            _ => return false,
        }
        true
    }
}
