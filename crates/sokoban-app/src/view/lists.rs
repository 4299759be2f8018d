//! A whole screen of things to choose from, such as the level browser.

use super::button::Button;
use super::text::{Span, Text};
use super::tiles::Tiles;
use super::widget::{Field, List};
use crate::input::Pane;
use crate::library::Look;

/// A tree of groups, beside the items of one, beside a preview.
#[derive(Debug)]
pub struct ListsView<'a> {
    pub title: Text,
    /// What the player has typed, if the items can be searched.
    pub filter: Option<Field>,
    pub groups: Option<Groups<'a>>,
    /// The items of the selected group.
    pub items: List<'a>,
    /// The board of the selected item.
    pub preview: Option<&'a dyn Tiles>,
    pub look: Look,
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
    /// What shows the other list, where only the one in focus has room. It names the selected group.
    pub switch: Button,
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
