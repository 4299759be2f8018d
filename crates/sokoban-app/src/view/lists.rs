//! A whole screen of things to choose from, such as the level browser.

use super::text::{Span, Text};
use super::tiles::Tiles;
use super::widget::{Field, List};

/// Groups, beside the items of one, beside a preview.
#[derive(Debug)]
pub struct ListsView<'a> {
    /// Its heading.
    pub title: Text,
    /// What the player has typed, if the items can be filtered.
    pub filter: Option<Field>,
    /// The groups, if the items come in any.
    pub groups: Option<List<'a>>,
    /// The items of the selected group.
    pub items: List<'a>,
    /// The board of the selected item.
    pub preview: Option<&'a dyn Tiles>,
    /// Paragraphs about the selected item, its title first.
    pub details: Vec<Span>,
}
