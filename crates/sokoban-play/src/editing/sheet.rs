//! A draft where it lies on the paper.

use sokoban_core::{BoardError, Direction, Draft, Position, Rectangle, Square, Tile};

use super::paper::{Block, Cell};

/// The draft has no blank margins, so its squares are those of its level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    draft: Draft,
    corner: Cell,
}

/// An edit fails only if the board would grow too large.
pub type Edited = Result<(), BoardError>;

impl Sheet {
    pub fn new(mut draft: Draft, corner: Cell) -> Self {
        let corner = corner.at(draft.trim());
        match draft.size().area() {
            0 => Self::default(),
            _ => Self { draft, corner },
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn bounds(&self) -> Option<Block> {
        let size = self.draft.size();
        (size.area() > 0).then(|| Block::new(self.corner, size))
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.corner.at(square)
    }

    pub fn square(&self, cell: Cell) -> Option<Square> {
        cell.square_from(self.corner)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.square(cell)
            .map_or(Tile::Floor, |square| self.draft.tile(square))
    }

    /// Makes `cell` show `tile`. A player comes from wherever one stood.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Edited {
        self.edit_at(cell, |draft, square| {
            draft.paint(square, tile)?;
            draft.set(square, tile)
        })
    }

    pub fn paint(&mut self, cell: Cell, tile: Tile) -> Edited {
        self.edit_at(cell, |draft, square| draft.paint(square, tile))
    }

    /// Takes the top thing off `cell`, and returns it.
    pub fn erase(&mut self, cell: Cell) -> Tile {
        let taken = self.square(cell).map(|square| self.draft.erase(square));
        *self = Self::new(std::mem::take(&mut self.draft), self.corner);
        taken.unwrap_or_default()
    }

    pub fn fill(&mut self, block: Block, tile: Tile) -> Edited {
        self.edit_at(block.first, |draft, first| {
            draft.fill(Rectangle::new(first, block.size()), tile)
        })
    }

    pub fn copy(&self, block: Block) -> Result<Draft, BoardError> {
        let mut piece = Draft::new();
        piece.fill(block.size().into(), Tile::Floor)?;
        for square in block.size().squares() {
            piece.set(square, self.tile(block.first.at(square)))?;
        }
        Ok(piece)
    }

    pub fn paste(&mut self, first: Cell, piece: &Draft) -> Edited {
        self.edit_at(first, |draft, first| draft.paste(first, piece).map(drop))
    }

    pub fn wall_in(&mut self) -> Edited {
        let shift = self.draft.wall_in()?;
        let corner = self
            .corner
            .moved(-i32::from(shift.x()), -i32::from(shift.y()));
        *self = Self::new(std::mem::take(&mut self.draft), corner);
        Ok(())
    }

    pub fn remove_needless_walls(&mut self) {
        self.draft.remove_needless_walls();
        *self = Self::new(std::mem::take(&mut self.draft), self.corner);
    }

    /// Makes `position`, which was reached on this draft's level, the start.
    pub fn start_from(&mut self, position: &Position) -> Edited {
        self.set_all((position.level().floor()).map(|square| (square, position.tile(square))))
    }

    /// Sets squares of the draft as it is now.
    pub fn set_all(&mut self, tiles: impl IntoIterator<Item = (Square, Tile)>) -> Edited {
        self.edit_at(self.corner, |draft, _| {
            (tiles.into_iter()).try_for_each(|(square, tile)| draft.set(square, tile))
        })
    }

    /// Grows the draft left and up as far as `cell`, and gives `edit` its square.
    fn edit_at(&mut self, cell: Cell, edit: impl FnOnce(&mut Draft, Square) -> Edited) -> Edited {
        let mut draft = self.draft.clone();
        let old = self.bounds().map_or(cell, |bounds| bounds.first);
        let corner = Block::from(old).joined(cell).first;
        let growth = old.square_from(corner).ok_or(BoardError::TooLarge)?;
        draft.grow(Direction::Left, growth.x())?;
        draft.grow(Direction::Up, growth.y())?;
        let square = cell.square_from(corner).ok_or(BoardError::TooLarge)?;
        edit(&mut draft, square)?;
        *self = Self::new(draft, corner);
        Ok(())
    }
}
