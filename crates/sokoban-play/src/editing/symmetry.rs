//! Drawing in several places at once.

use super::paper::{Block, Cell};

#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetry {
    kind: Kind,
    /// The mirrors run through the middle of this.
    about: Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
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
            Kind::None => Kind::LeftRight,
            Kind::LeftRight => Kind::TopBottom,
            Kind::TopBottom => Kind::FourWays,
            Kind::FourWays => Kind::HalfTurn,
            Kind::HalfTurn => Kind::None,
        };
        Self { kind, about }
    }

    pub fn name(self) -> Option<&'static str> {
        Some(match self.kind {
            Kind::None => return None,
            Kind::LeftRight => "left-right",
            Kind::TopBottom => "top-bottom",
            Kind::FourWays => "four ways",
            Kind::HalfTurn => "half turn",
        })
    }

    /// `cell` and its mirror images, each once.
    pub fn images(self, cell: Cell) -> Vec<Cell> {
        let Block { first, last } = self.about;
        let (x, y) = (first.x + last.x - cell.x, first.y + last.y - cell.y);
        let [across, down, round] = [Cell::new(x, cell.y), Cell::new(cell.x, y), Cell::new(x, y)];
        let mut images = match self.kind {
            Kind::None => vec![cell],
            Kind::LeftRight => vec![cell, across],
            Kind::TopBottom => vec![cell, down],
            Kind::FourWays => vec![cell, across, down, round],
            Kind::HalfTurn => vec![cell, round],
        };
        images.sort_by_key(|image| (image.y, image.x));
        images.dedup();
        images
    }
}
