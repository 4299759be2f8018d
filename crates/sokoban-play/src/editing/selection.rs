//! A rectangle of the draft, to move, copy, fill, turn or mirror.

use sokoban_core::{Draft, Orientation, Tile};

use super::paper::{Block, Cell};
use super::sheet::{Edited, Sheet};

#[derive(Clone, Debug)]
pub struct Selection {
    pub block: Block,
    /// The corner that stays, while the other is being chosen.
    pub anchor: Option<Cell>,
    /// The sheet without the selected tiles, once they float. So they spoil nothing that they pass.
    under: Option<Sheet>,
}

impl Selection {
    pub fn starting_at(cell: Cell) -> Self {
        Self {
            anchor: Some(cell),
            ..Self::of(cell.into())
        }
    }

    pub fn of(block: Block) -> Self {
        Self {
            block,
            anchor: None,
            under: None,
        }
    }

    pub fn stretch_to(&mut self, cell: Cell) {
        if let Some(anchor) = self.anchor {
            self.block = Block::from(anchor).joined(cell);
        }
    }

    /// From now on what moves is a copy, and `sheet` stays as it is.
    pub fn float_over(&mut self, sheet: &Sheet) {
        (self.anchor, self.under) = (None, Some(sheet.clone()));
    }

    pub fn shift(&mut self, sheet: &mut Sheet, x: i32, y: i32) -> Edited {
        let piece = sheet.copy(self.block)?;
        self.lay(sheet, &piece, self.block.first.moved(x, y).within_reach())
    }

    /// It turns about its middle, so that four quarter turns bring it back.
    pub fn turn(&mut self, sheet: &mut Sheet, orientation: Orientation) -> Edited {
        let piece = sheet.copy(self.block)?.turned(orientation);
        let spare = (i32::from(self.block.size().width()) - i32::from(piece.size().width())) / 2;
        self.lay(sheet, &piece, self.block.first.moved(spare, -spare))
    }

    pub fn fill(&mut self, sheet: &mut Sheet, tile: Tile) -> Edited {
        self.anchor = None;
        sheet.fill(self.block, tile)
    }

    /// Takes its tiles away, which uncovers any that they float over.
    pub fn remove(&self, sheet: &mut Sheet) -> Edited {
        match &self.under {
            Some(under) => sheet.clone_from(under),
            None => sheet.fill(self.block, Tile::Floor)?,
        }
        Ok(())
    }

    /// Puts `piece` in the place of its tiles, from `first` on.
    pub fn lay(&mut self, sheet: &mut Sheet, piece: &Draft, first: Cell) -> Edited {
        self.remove(sheet)?;
        let under = sheet.clone();
        sheet.paste(first, piece)?;
        *self = Self {
            under: Some(under),
            ..Self::of(Block::new(first, piece.size()))
        };
        Ok(())
    }
}
