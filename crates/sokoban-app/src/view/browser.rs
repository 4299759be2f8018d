//! The level browser, as drawn.

use sokoban_core::Level;

use super::Span;

/// The level browser: collections beside the levels of one, beside a preview.
#[derive(Debug)]
pub struct BrowserView<'a> {
    /// What the player has typed.
    pub filter: &'a str,
    /// The collections that fit on the screen.
    pub collections: Vec<CollectionRow<'a>>,
    /// The levels that fit on the screen.
    pub levels: Vec<LevelRow<'a>>,
    /// Where the selection is in its list, such as `3 of 155`.
    pub count: String,
    /// The selected level, unless it is broken.
    pub preview: Option<&'a Level>,
    /// Paragraphs about the selected level, its title first.
    pub details: Vec<Span>,
}

/// A collection in the browser.
#[derive(Debug)]
pub struct CollectionRow<'a> {
    /// For [`Target::Collection`](crate::Target::Collection).
    pub index: usize,
    /// Its title.
    pub title: &'a str,
    /// Its levels that are won.
    pub solved: usize,
    /// All its levels.
    pub total: usize,
    /// Whether its levels are the ones listed.
    pub selected: bool,
}

/// A level in the browser.
#[derive(Debug)]
pub struct LevelRow<'a> {
    /// For [`Target::Row`](crate::Target::Row).
    pub index: usize,
    /// Its number in its collection, from 1.
    pub number: usize,
    /// Its title.
    pub title: String,
    /// How the player has done.
    pub standing: Standing,
    /// The best score with its label, or nothing.
    pub score: Span,
    /// The level, unless it is broken.
    pub level: Option<&'a Level>,
    /// Whether it is the one previewed.
    pub selected: bool,
}

/// How the player has done on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It cannot be played.
    Broken,
    /// Not won yet.
    Unsolved,
    /// Won, but only with help.
    Helped,
    /// Won unaided.
    Solved,
    /// Won unaided, in no more moves than the par.
    Par,
}
