//! A draft as something to draw.

use sokoban_core::{Draft, Size, Square, Tile};
use sokoban_play::editing::{Block, Cell, Sheet};

use crate::view::{Ground, Tiles};

/// A sheet with its playing area worked out, within a block that may be larger.
#[derive(Debug, Default)]
pub(crate) struct Picture {
    sheet: Sheet,
    /// In the draft's squares, in reading order.
    floor: Vec<Square>,
    players: Vec<Square>,
    extent: Block,
}

impl Picture {
    pub fn of(draft: Draft) -> Self {
        let mut picture = Self::default();
        picture.show(&Sheet::new(draft, Cell::default()), Block::default());
        picture
    }

    /// Shows `sheet`, and also the paper of `more`.
    pub(super) fn show(&mut self, sheet: &Sheet, more: Block) {
        if self.sheet != *sheet {
            let draft = sheet.draft();
            let squares = draft.size().squares();
            self.players = squares.filter(|at| draft.tile(*at).has_player()).collect();
            (self.floor, self.sheet) = (draft.floor(), sheet.clone());
        }
        self.extent = sheet.bounds().map_or(more, |bounds| bounds.joined(more));
    }

    pub(super) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub(super) fn corner(&self) -> Cell {
        self.extent.first
    }

    /// Its own squares for those of the draft.
    pub(super) fn place<'a>(&self, squares: impl IntoIterator<Item = &'a Square>) -> Vec<Square> {
        let placed = |square: &Square| self.sheet.cell(*square).square_from(self.corner());
        squares.into_iter().filter_map(placed).collect()
    }
}

impl Tiles for Picture {
    fn size(&self) -> Size {
        self.extent.size()
    }

    fn ground(&self, square: Square) -> Ground {
        let own = self.sheet.square(self.corner().at(square));
        if self.tile(square) == Tile::Wall {
            Ground::Wall
        } else if own.is_some_and(|own| self.floor.binary_search(&own).is_ok()) {
            Ground::Floor
        } else {
            Ground::Outside
        }
    }

    fn tile(&self, square: Square) -> Tile {
        self.sheet.tile(self.corner().at(square))
    }

    fn player(&self) -> Option<Square> {
        self.place(self.players.first()).pop()
    }

    fn other_players(&self) -> Vec<Square> {
        self.place(self.players.iter().skip(1))
    }
}
