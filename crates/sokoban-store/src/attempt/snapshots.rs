//! Bookmarks and lines on their way to and from the saved games of level files.

use std::time::{SystemTime, UNIX_EPOCH};

use sokoban_format::{Entry, MoveList};

use super::any_game::{AnyGame, Side};
use super::tree::{Node, Tree};
use crate::exchange::HELPED_MARK;
use crate::{Aid, Error, Home, Salvaged};

impl AnyGame {
    /// The move lists of `entry` that are positions to go on from, rather than solutions,
    /// and that fit in a tree.
    pub fn all_saved_in(entry: &Entry) -> impl Iterator<Item = (&MoveList, Self)> {
        entry.move_lists().iter().filter_map(|list| {
            let level = entry.level().ok()?;
            let reverse_length = || Some(list.reverse_moves(level)?.steps().len() + 1);
            Tree::check_length(
                list.moves()
                    .map(|moves| moves.len())
                    .or_else(reverse_length)?,
            )
            .ok()?;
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
}

impl Home {
    /// Keeps the saved games of `entry` as bookmarks named after them. Returns how many are new.
    ///
    /// # Errors
    /// If the attempt cannot be written.
    pub fn import_snapshots(&self, entry: &Entry, aid: Aid) -> Result<Salvaged<usize>, Error> {
        let (Ok(level), Some(_)) = (entry.level(), AnyGame::all_saved_in(entry).next()) else {
            return Ok(Salvaged::default());
        };
        let Salvaged {
            value: mut attempt,
            problems,
        } = self.attempt(level);
        let (tree, now, mut value) = (&mut attempt.tree, SystemTime::now(), 0);
        for (list, game) in AnyGame::all_saved_in(entry) {
            let title = list.title().unwrap_or("Saved game");
            let name = title.strip_suffix(HELPED_MARK).map(str::trim_end);
            let [place, end] = tree.add_game(&game, name.map_or(aid, |_| Aid::Helped), now);
            // A root can have no bookmark.
            let node = tree.parent(place).map_or(end, |_| place);
            if tree.bookmark(node).is_none() {
                tree.set_bookmark(node, Some(name.unwrap_or(title).to_owned()), now);
                value += 1;
            }
        }
        if value > 0 {
            // As nobody has moved, a game that is running keeps its place.
            self.save_attempt(level, &attempt, UNIX_EPOCH)?;
        }
        Ok(Salvaged { value, problems })
    }

    /// Adds each bookmark and each line's end to `entry` as a saved game. Returns how many.
    pub fn give_snapshots(&self, entry: &mut Entry) -> Salvaged<usize> {
        let Ok(level) = entry.to_level() else {
            return Salvaged::default();
        };
        let Salvaged {
            value: attempt,
            problems,
        } = self.attempt(&level);
        let (tree, mut value) = (&attempt.tree, 0);
        let nodes = Side::ALL.into_iter().flat_map(|side| tree.nodes(side));
        for node in nodes.filter(|node| tree.is_end(*node) || tree.bookmark(*node).is_some()) {
            let game = tree.game_at(node, &level);
            let name = tree.bookmark(node).filter(|name| !name.is_empty());
            let name = name.map_or_else(|| format!("Snapshot {}", game.score()), str::to_owned);
            let mark = if tree.aid(node) == Aid::Helped {
                HELPED_MARK
            } else {
                ""
            };
            entry.add_move_list(game.to_move_list(&format!("{name} {mark}")));
            value += 1;
        }
        Salvaged { value, problems }
    }
}
