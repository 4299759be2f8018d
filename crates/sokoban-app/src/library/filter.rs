//! Which levels the browser lists, and in what order.

use sokoban_play::Aid;
use sokoban_store::Puzzle;

use super::Library;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub show: Show,
    pub extent: Extent,
    pub order: Order,
}

/// Levels by how the player stands with them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    All,
    Unsolved,
    InProgress,
    Helped,
    AbovePar,
    Favourites,
}

/// Levels by their longer side, or by their boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    #[default]
    Any,
    Side {
        least: u16,
        most: u16,
    },
    Boxes {
        least: u32,
        most: u32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// That of the library, or of the ranks in a search.
    #[default]
    Usual,
    Smallest,
    Largest,
    FewestBoxes,
    MostBoxes,
}

impl Filter {
    /// Whether it leaves any kind of level out.
    pub fn narrows(self) -> bool {
        self.show != Show::All || self.extent != Extent::Any
    }

    pub(super) fn admits(self, puzzle: Option<&Puzzle>, library: &Library) -> bool {
        puzzle.map_or(!self.narrows(), |puzzle| {
            self.extent.admits(puzzle) && self.show.admits(puzzle, library)
        })
    }
}

impl Show {
    fn admits(self, puzzle: &Puzzle, library: &Library) -> bool {
        let scores = || library.scores.get(&puzzle.fingerprint);
        match self {
            Self::All => true,
            Self::Unsolved => library.is_unsolved(Some(puzzle)),
            Self::InProgress => library.is_in_progress(puzzle),
            Self::Helped => scores().is_some_and(|scores| scores.aid == Aid::Helped),
            Self::AbovePar => (puzzle.par)
                .is_some_and(|par| scores().is_some_and(|s| s.by_moves.moves() > par as usize)),
            Self::Favourites => library.favourites.contains(&puzzle.fingerprint),
        }
    }
}

impl Extent {
    fn admits(self, puzzle: &Puzzle) -> bool {
        let side = puzzle.size.width().max(puzzle.size.height());
        match self {
            Self::Any => true,
            Self::Side { least, most } => (least..=most).contains(&side),
            Self::Boxes { least, most } => (least..=most).contains(&puzzle.boxes),
        }
    }
}

impl Order {
    /// What levels are sorted by. Broken ones come last.
    pub(super) fn key(self, puzzle: Option<&Puzzle>) -> u32 {
        match (self, puzzle) {
            (Self::Usual, _) => 0,
            (_, None) => u32::MAX,
            (Self::Smallest, Some(puzzle)) => puzzle.size.area() as u32,
            (Self::Largest, Some(puzzle)) => u32::MAX - puzzle.size.area() as u32,
            (Self::FewestBoxes, Some(puzzle)) => puzzle.boxes,
            (Self::MostBoxes, Some(puzzle)) => u32::MAX - puzzle.boxes,
        }
    }
}
