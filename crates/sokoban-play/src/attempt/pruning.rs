//! What a tree lets go of: fumbles at once, and old lines when it is full.

use super::any_game::Side;
use super::tree::{Node, Tree};

/// A line would not fit in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line is limited to {} million moves", Tree::MOST_MOVES / 1_000_000)]
pub struct TooLong;

impl Tree {
    /// No line has more moves than this, and past it a stored tree loses its oldest branches.
    pub const MOST_MOVES: usize = 2_000_000;
    /// A branch that only walked is a fumble, unless it has more moves than this.
    pub const LONGEST_FUMBLE: usize = 20;

    /// Refuses a line of more than [`Self::MOST_MOVES`].
    pub fn check_length(moves: usize) -> Result<(), TooLong> {
        (moves <= Self::MOST_MOVES).then_some(()).ok_or(TooLong)
    }

    /// Drops the branch that ends at `end`, if it only walked a little and has no bookmark.
    pub fn drop_if_fumble(&mut self, end: Node) {
        let branch: Vec<_> = self.branch(end).take(Self::LONGEST_FUMBLE + 1).collect();
        let is_idea =
            |node: &Node| self.step(*node).moves_box() || self.bookmarks.contains_key(node);
        if branch.len() <= Self::LONGEST_FUMBLE && !branch.iter().any(is_idea) {
            self.drop_branch(&branch);
        }
    }

    /// Whether the line to `end` has gone far since it parted from all others.
    pub(super) fn is_long_branch(&self, end: Node) -> bool {
        self.branch(end).nth(Self::LONGEST_FUMBLE).is_some() && self.is_aside(end)
    }

    /// Drops every fumble, and then the oldest branches with no bookmark, down to `most_moves`.
    pub(super) fn prune(&mut self, spared: &[Node], most_moves: usize) {
        let mut ends = Vec::from_iter(self.all_ends());
        ends.retain(|end| !spared.contains(end));
        for end in &ends {
            self.drop_if_fumble(*end);
        }
        if self.capacity() <= most_moves {
            return;
        }
        let mut moves: usize = Side::ALL.map(|side| self.nodes(side).count()).iter().sum();
        ends.sort_by_key(|end| self.notes(*end).played_at);
        for end in ends {
            let branch: Vec<_> = self.branch(end).collect();
            let is_marked = branch.iter().any(|node| self.bookmark(*node).is_some());
            if moves > most_moves && !is_marked && self.drop_branch(&branch) {
                moves -= branch.len();
            }
        }
    }

    /// The nodes that only the line to `end` has, from the end back.
    fn branch(&self, end: Node) -> impl Iterator<Item = Node> {
        let own = move |node: &Node| {
            self.parent(*node).is_some() && (*node == end || !self.is_fork(*node))
        };
        self.ancestry(end)
            .take_while(own)
            .take_while(move |_| self.is_end(end))
    }

    fn is_aside(&self, end: Node) -> bool {
        self.end_of(self.side_of(end).root()) != end
    }

    /// The only line of its side always stays. Returns whether the branch went.
    fn drop_branch(&mut self, branch: &[Node]) -> bool {
        let is_one_of_several = |first: &Node| {
            let parent = self.parent(*first);
            parent.is_some_and(|at| self.is_fork(at) && self.children(at).any(|c| c == *first))
        };
        let first = branch.last().copied().filter(is_one_of_several);
        first.map(|first| self.unlink(first)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use sokoban_core::Moves;

    use super::*;
    use crate::{Aid, Step};

    #[test]
    fn past_the_limit_the_oldest_branches_with_no_bookmark_go() {
        let mut tree = Tree::default();
        let mut line = |moves: &str, second| {
            let steps: Vec<_> = moves
                .parse::<Moves>()
                .unwrap()
                .into_iter()
                .map(Step::Move)
                .collect();
            let time = UNIX_EPOCH + Duration::from_secs(second);
            tree.graft(Side::Forward.root(), &steps, Aid::Unaided, time)
        };
        let [current, marked, _, young] = [
            line("uUU", 1),
            line("lLL", 2),
            line("rRR", 3),
            line("dDD", 4),
        ];
        tree.set_bookmark(marked, Some(String::new()), UNIX_EPOCH);
        tree.prune(&[current], 9);
        assert_eq!(
            Vec::from_iter(tree.ends(Side::Forward)),
            [marked, current, young]
        );
    }
}
