//! Drawing in several places at once.

use super::paper::{Block, Cell};

#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetry {
    kind: Mirrors,
    /// The mirrors run through the middle of this.
    about: Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirrors {
    #[default]
    None,
    LeftRight,
    TopBottom,
    FourWays,
    HalfTurn,
}

impl Symmetry {
    /// The next kind, about the middle of `about`.
    pub fn next(self, about: Block) -> Self {
        let kind = match self.kind {
            Mirrors::None => Mirrors::LeftRight,
            Mirrors::LeftRight => Mirrors::TopBottom,
            Mirrors::TopBottom => Mirrors::FourWays,
            Mirrors::FourWays => Mirrors::HalfTurn,
            Mirrors::HalfTurn => Mirrors::None,
        };
        Self { kind, about }
    }

    pub fn kind(self) -> Mirrors {
        self.kind
    }

    /// `cell` and its mirror images, each once.
    pub fn images(self, cell: Cell) -> Vec<Cell> {
        let Block { first, last } = self.about;
        let (x, y) = (first.x + last.x - cell.x, first.y + last.y - cell.y);
        let [across, down, round] = [Cell::new(x, cell.y), Cell::new(cell.x, y), Cell::new(x, y)];
        let mut images = match self.kind {
            Mirrors::None => vec![cell],
            Mirrors::LeftRight => vec![cell, across],
            Mirrors::TopBottom => vec![cell, down],
            Mirrors::FourWays => vec![cell, across, down, round],
            Mirrors::HalfTurn => vec![cell, round],
        };
        images.sort_by_key(|image| (image.y, image.x));
        images.dedup();
        images
    }
}
