//! All the work in progress on one puzzle: every line tried, forwards and in reverse.

mod any_game;
mod pruning;
mod snapshots;
mod tree;

use std::time::{SystemTime, UNIX_EPOCH};

pub use self::any_game::{AnyGame, Side, Step};
pub use self::pruning::TooLong;
pub use self::tree::{Bookmark, Node, Notes, Tree};

/// The work on one puzzle, turned to fit its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub tree: Tree,
    /// Which way the player is playing.
    pub side: Side,
    /// Where the player is on each side, in the order of [`Side::ALL`].
    pub places: [Node; 2],
    /// The place that the last gesture jumped from, if it was a jump.
    pub jumped_from: Option<Node>,
    /// The end of the long line that was left last.
    pub left: Option<Node>,
    /// Whether new moves have the good of a hint.
    pub help: Help,
}

/// Help stays with the player, on whatever line, until a new one is begun from move 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    /// New moves are the player's own.
    #[default]
    None,
    /// They are helped.
    Given,
    /// It was given before the first push, so a new line from move 0 has the good of it too.
    GivenAtStart,
}

impl Default for Attempt {
    fn default() -> Self {
        Self {
            tree: Tree::default(),
            side: Side::Forward,
            places: Side::ALL.map(Side::root),
            jumped_from: None,
            left: None,
            help: Help::None,
        }
    }
}

impl Attempt {
    pub fn place(&self) -> Node {
        self.places[self.side as usize]
    }

    /// Takes in the lines and bookmarks of `earlier`.
    pub fn merge(&mut self, earlier: &Self) {
        self.tree.merge(&earlier.tree);
        if self.left.is_none() {
            // The line that the other game was on is as good as left.
            let end = earlier.tree.end_of(earlier.places[Side::Forward as usize]);
            let own = |end| {
                self.tree
                    .find(earlier.tree.steps_to(end), earlier.tree.side_of(end))
            };
            let mut ends = [end].into_iter().chain(earlier.left).filter_map(own);
            self.left = ends.find(|end| self.tree.is_long_branch(*end));
        }
    }

    /// As [`Self::prune`], but a fumble goes even if it holds the news of a deleted bookmark.
    pub fn prune_for_play(&mut self) {
        let is_deleted = |_: &Node, bookmark: &mut Bookmark| bookmark.name.is_none();
        let deleted: Vec<_> = self.tree.bookmarks.extract_if(.., is_deleted).collect();
        self.prune();
        self.tree.bookmarks.extend(deleted);
    }

    /// Drops the fumbles and, past the limit, the oldest branches that the player is not on.
    pub fn prune(&mut self) {
        let ends = self.places.map(|place| self.tree.end_of(place));
        let spared = ends.into_iter().chain(self.left).chain(self.jumped_from);
        self.tree
            .prune(&spared.collect::<Vec<_>>(), Tree::MOST_MOVES);
    }
}

/// `time` as bookmarks and files have it: milliseconds since 1970.
pub fn milliseconds(time: SystemTime) -> u64 {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_millis() as u64
}
