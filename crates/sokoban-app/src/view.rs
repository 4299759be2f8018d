//! The description of the screen, which a front-end draws without knowing any rule.
//!
//! It carries meaning, and is cut to size only when a front-end asks for that. All words are [`Text`].

mod board;
mod button;
mod colours;
mod cue;
mod editor;
mod fit;
mod level;
mod lists;
mod map;
mod marks;
pub mod narration;
mod panel;
mod review;
mod sunrise;
mod text;
mod tiles;
mod turning;
mod widget;

use std::path::Path;

pub use sokoban_play::Share;
use sokoban_store::Settings;

pub use self::board::{BoardView, Figure, Frame, Pose, SlidingBox, Spot, SquareView};
pub use self::button::Button;
pub use self::colours::Colours;
pub use self::cue::Cue;
pub use self::editor::{EditorView, Swatch};
pub use self::fit::{Row, those_that_fit};
pub use self::level::{Counter, LevelView, Progress};
pub use self::lists::{Groups, ListsView};
pub use self::map::{Celebration, MapView, Road, Stop};
pub use self::marks::{Mark, Marks};
pub use self::panel::{FittedPanel, Panel, PanelKind};
pub use self::review::{Bar, FittedBar, ReviewView, Way};
pub use self::sunrise::{Glow, Sunrise};
pub(crate) use self::text::ending;
pub use self::text::{Span, Text, Tone, shorten, wrap, wrap_measured};
pub(crate) use self::tiles::floor_tile;
pub use self::tiles::{Ground, Tiles};
pub(crate) use self::turning::Turning;
pub use self::widget::{Field, Item, List, Nesting, Scrollbar, Slide, Standing, Widget};
use crate::input::{Target, Viewport};
pub use crate::library::Look;

#[derive(Debug)]
pub struct View<'a> {
    pub page: Page<'a>,
    /// What lies over it.
    pub panel: Option<Panel<'a>>,
    /// A sentence or two, for a strip of their own. Up to 150 characters must fit.
    pub message: Option<Span>,
    /// The buttons, for a strip of their own.
    pub buttons: Vec<Button>,
    pub hovered: Option<Target>,
    /// How far a finger has slid the page, if that is the map.
    pub slide: Slide,
    /// The player's choices of look.
    pub settings: &'a Settings,
    /// The file of the skin to draw boards with, if the player has one.
    pub skin: Option<&'a Path>,
    /// The room that the front-end said it has.
    pub viewport: Viewport,
}

#[derive(Debug)]
pub enum Page<'a> {
    /// A level being played or replayed.
    Level(Box<LevelView<'a>>),
    /// Things to choose from, with a preview.
    Lists(Box<ListsView<'a>>),
    /// A level being drawn.
    Editor(Box<EditorView<'a>>),
    /// The chapters, and how the player has done in each.
    Map(Box<MapView<'a>>),
    /// Where a solution's moves went.
    Review(Box<ReviewView<'a>>),
    /// A board that is only there to be watched.
    Scene(Box<Sunrise<'a>>),
}

impl<'a> Page<'a> {
    pub fn board(&self) -> Option<&BoardView<'a>> {
        match self {
            Self::Level(level) => Some(&level.board),
            Self::Editor(editor) => Some(&editor.board),
            Self::Scene(scene) => Some(&scene.board),
            Self::Review(review) => review.ways.first().map(|way| &way.board),
            Self::Lists(_) | Self::Map(_) => None,
        }
    }
}

impl View<'_> {
    /// What the player is looking at, for the title of a window.
    pub fn subject(&self) -> &str {
        match (&self.panel, &self.page) {
            (Some(panel), _) => &panel.title,
            (None, Page::Level(level)) => &level.title,
            (None, Page::Lists(lists)) => &lists.title,
            (None, Page::Editor(editor)) => &editor.title,
            (None, Page::Map(map)) => &map.title,
            (None, Page::Review(review)) => &review.title,
            (None, Page::Scene(_)) => "",
        }
    }
}
