//! The description of the screen, which a front-end draws without knowing any rule.
//!
//! The app's own words are ASCII. Titles and paths may be any text, but never hold
//! control characters.

mod board;
mod browser;
mod panel;
pub(crate) mod plural;

use sokoban_store::Settings;

pub use self::board::{
    BoardView, Figure, Frame, Ground, Mark, Marks, Pose, SlidingBox, Spot, SquareView,
};
pub use self::browser::{BrowserView, CollectionRow, LevelRow, Standing};
pub use self::panel::{Panel, PanelKind, Row, Span, shorten, wrap};
use crate::{Command, Key};

/// Everything on the screen.
#[derive(Debug)]
pub struct View<'a> {
    /// What fills the screen.
    pub screen: Screen<'a>,
    /// What lies over it. Under a [`PanelKind::Dialog`], nothing else can be clicked.
    pub panel: Option<Panel>,
    /// A sentence or two, for a strip of their own. Up to 150 characters must fit.
    pub message: Option<Span>,
    /// The buttons, for a strip of their own. Where room is short, the last ones go.
    pub buttons: Vec<Button>,
    /// What the mouse is over.
    pub hovered: Option<crate::Target>,
    /// The player's choices of look.
    pub settings: &'a Settings,
}

/// What fills the screen.
#[derive(Debug)]
pub enum Screen<'a> {
    /// A level being played or replayed.
    Level(Box<LevelView<'a>>),
    /// The level browser.
    Browser(BrowserView<'a>),
}

/// A level being played or replayed.
#[derive(Debug)]
pub struct LevelView<'a> {
    /// The level's title.
    pub title: String,
    /// Its author.
    pub author: Option<&'a str>,
    /// Its collection and number, such as `First steps 3/12`.
    pub place: String,
    /// Moves, pushes and boxes on goals.
    pub counters: Vec<Counter>,
    /// The best scores, the par and marks such as `helped`. Where room is short, the last go.
    pub scores: Vec<Counter>,
    /// The board.
    pub board: BoardView<'a>,
    /// The history bar.
    pub history: Progress,
}

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    /// What it counts.
    pub label: &'static str,
    /// The figure.
    pub value: Span,
}

/// A place in a line of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The moves played.
    pub place: usize,
    /// All the moves.
    pub length: usize,
}

/// A command that can be clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What it does.
    pub command: Command,
    /// The key that does the same, or nothing.
    pub key: String,
    /// What it says.
    pub label: &'static str,
    /// Whether it would do anything now.
    pub enabled: bool,
}

/// What a piece of text is for. A front-end gives each its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// Text that should not draw the eye.
    Quiet,
    /// A key, or what can be changed.
    Accent,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
}

impl Counter {
    pub(crate) fn new(label: &'static str, value: Span) -> Self {
        Self { label, value }
    }
}

impl Button {
    pub(crate) fn new(command: Command, key: Option<Key>) -> Self {
        Self {
            command,
            key: key.map(|key| key.to_string()).unwrap_or_default(),
            label: command.label(),
            enabled: true,
        }
    }

    pub(crate) fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
