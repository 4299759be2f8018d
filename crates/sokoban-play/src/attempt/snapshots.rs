//! Bookmarks and lines on their way to and from the saved games of level files.

use std::time::SystemTime;

use sokoban_core::Level;
use sokoban_format::{Entry, MoveList};

use super::any_game::{AnyGame, Side};
use super::tree::{Node, Tree};
use crate::Aid;

impl AnyGame {
    /// The move lists of `entry` that are positions to go on from, rather than solutions,
    /// and that fit in a tree.
    pub fn all_saved_in(entry: &Entry) -> impl Iterator<Item = (&MoveList, Self)> {
        entry.move_lists().iter().filter_map(|list| {
            let level = entry.level().ok()?;
            let reverse_length = || Some(list.reverse_moves(level)?.steps().len() + 1);
            let length = list.moves().map(|moves| moves.len());
            Tree::check_length(length.or_else(reverse_length)?).ok()?;
            let game = Self::saved_in(list, level)?;
            let is_solution = game.side() == Side::Forward && game.is_won();
            (!is_solution && !game.clone().at_end().played().is_empty()).then_some((list, game))
        })
    }
}

impl Tree {
    /// Adds the whole line of `game`, and returns the node of its place and that of its end.
    pub fn add_game(&mut self, game: &AnyGame, aid: Aid, now: SystemTime) -> [Node; 2] {
        let root = game.side().root();
        [game.played(), game.clone().at_end().played()]
            .map(|steps| self.graft(root, &steps, aid, now))
    }

    /// Keeps the saved games of `entry` as bookmarks named after them. Returns how many are new.
    pub fn import_snapshots(&mut self, entry: &Entry, aid: Aid, now: SystemTime) -> usize {
        let mut new = 0;
        for (list, game) in AnyGame::all_saved_in(entry) {
            let (name, aid) = Aid::in_title(list.title().unwrap_or("Saved game"), aid);
            let [place, end] = self.add_game(&game, aid, now);
            // A root can have no bookmark.
            let node = self.parent(place).map_or(end, |_| place);
            if self.bookmark(node).is_none() {
                self.set_bookmark(node, Some(name.to_owned()), now);
                new += 1;
            }
        }
        new
    }

    /// Each bookmark and each line's end as a saved game.
    pub fn snapshots(&self, level: &Level) -> impl Iterator<Item = MoveList> {
        let nodes = Side::ALL.into_iter().flat_map(|side| self.nodes(side));
        let kept = nodes.filter(|node| self.is_end(*node) || self.bookmark(*node).is_some());
        kept.map(move |node| {
            let game = self.game_at(node, level);
            let name = self.bookmark(node).filter(|name| !name.is_empty());
            let name = name.map_or_else(|| format!("Snapshot {}", game.score()), str::to_owned);
            game.to_move_list(&self.aid(node).title(&name))
        })
    }
}
