//! A whole screen of things to choose from, such as the level browser.

use std::ops::Range;

use super::button::Button;
use super::text::{Span, Text};
use super::tiles::Tiles;
use super::widget::{Field, List};
use crate::input::Pane;

/// A tree of groups, beside the items of one, beside a preview.
#[derive(Debug)]
pub struct ListsView<'a> {
    /// Its heading.
    pub title: Text,
    /// What the player has typed, if the items can be searched.
    pub filter: Option<Field>,
    /// The groups, if the items come in any.
    pub groups: Option<Groups<'a>>,
    /// The items of the selected group.
    pub items: List<'a>,
    /// The board of the selected item.
    pub preview: Option<&'a dyn Tiles>,
    /// Paragraphs about the selected item, its title first.
    pub details: Vec<Span>,
}

/// The groups of a page of lists, and what goes with having so much to choose from.
#[derive(Debug)]
pub struct Groups<'a> {
    /// The tree, as far as it is unfolded.
    pub tree: List<'a>,
    /// The list that the keys go through.
    pub focus: Pane,
    /// What is listed, and how. Each says how it is set.
    pub controls: Vec<Button>,
}

/// Where an item stands in a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nesting {
    /// How many items it lies in.
    pub depth: usize,
    /// Whether those in it are shown, if it holds any.
    pub is_unfolded: Option<bool>,
}

/// The part of a list that is shown, when that is not all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrollbar {
    first: usize,
    shown: usize,
    /// The length of the whole list.
    pub length: usize,
}

impl<'a> ListsView<'a> {
    /// The list that the keys go through.
    pub fn focus(&self) -> Pane {
        self.groups
            .as_ref()
            .map_or(Pane::Items, |groups| groups.focus)
    }

    pub(super) fn focused(&self) -> &List<'a> {
        match &self.groups {
            Some(groups) if groups.focus == Pane::Groups => &groups.tree,
            _ => &self.items,
        }
    }
}

impl Scrollbar {
    pub(super) fn new(first: usize, shown: usize, length: usize) -> Option<Self> {
        (0 < shown && shown < length).then_some(Self {
            first,
            shown,
            length,
        })
    }

    /// Where its thumb lies on a track of this length. It is no shorter than `least`.
    pub fn thumb(self, track: i32, least: i32) -> Range<i32> {
        let part = |of: i32, part: usize, whole: usize| {
            (f64::from(of) * part as f64 / whole as f64).round() as i32
        };
        let size = part(track, self.shown, self.length).max(least).min(track);
        let start = part(track - size, self.first, self.length - self.shown);
        start..start + size
    }
}
