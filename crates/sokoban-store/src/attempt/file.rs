//! The text of an attempt. Moves are numbered from 1 through all the branches, and 0 is a root.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Orientation};
use sokoban_play::{Attempt, Bookmark, Help, Node, Side, Tree};

use super::Dated;
use super::branch::{Branch, Damage, Numbering, is_default};
use super::version_1::LineTable;
use crate::versioned::Stored;

pub(super) const VERSION: i64 = 2;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct AttemptFile {
    moved_at: u64,
    place: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    reverse_place: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    in_reverse: bool,
    jumped_from: Option<usize>,
    left: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    helped_at_start: bool,
    #[serde(default, rename = "branch")]
    branches: Vec<Branch>,
    #[serde(default, rename = "bookmark", skip_serializing_if = "Vec::is_empty")]
    bookmarks: Vec<BookmarkTable>,
    /// They keep another game from bringing a bookmark back.
    #[serde(
        default,
        rename = "deleted_bookmark",
        skip_serializing_if = "Vec::is_empty"
    )]
    deleted_bookmarks: Vec<BookmarkTable>,
    /// These two are what version 1 has in place of branches.
    line: Option<LineTable>,
    kept: Option<LineTable>,
}

#[derive(Serialize, Deserialize)]
struct BookmarkTable {
    at: usize,
    name: Option<String>,
    changed_at: u64,
}

impl AttemptFile {
    pub fn new(dated: &Dated, level: &Level, orientation: Orientation) -> Self {
        let (attempt, tree) = (&dated.attempt, &dated.attempt.tree);
        let (mut numbers, mut count, mut branches) = (vec![0; tree.capacity()], 0, Vec::new());
        let mut firsts: VecDeque<_> = Side::ALL
            .iter()
            .flat_map(|s| tree.children(s.root()))
            .collect();
        while let Some(first) = firsts.pop_front() {
            let nodes: Vec<_> = [first].into_iter().chain(tree.onwards(first)).collect();
            for node in &nodes {
                count += 1;
                numbers[node.index()] = count;
                firsts.extend(tree.children(*node).skip(1));
            }
            let after = tree
                .parent(first)
                .map_or(0, |parent| numbers[parent.index()]);
            branches.push(Branch::new(after, &nodes, tree, level, orientation));
        }

        let number = |node: Node| numbers[node.index()];
        let if_there = |node: Option<Node>| node.map(number).filter(|number| *number > 0);
        let bookmarks = tree.bookmarks.iter().filter_map(|(node, bookmark)| {
            Some(BookmarkTable {
                at: if_there(Some(*node))?,
                name: bookmark.name.clone(),
                changed_at: bookmark.changed_at,
            })
        });
        let (bookmarks, deleted_bookmarks) = bookmarks.partition(|table| table.name.is_some());
        let is_from_root = attempt.jumped_from == Some(attempt.side.root());
        Self {
            moved_at: dated.moved_at,
            place: number(attempt.places[Side::Forward as usize]),
            reverse_place: number(attempt.places[Side::Reverse as usize]),
            in_reverse: attempt.side == Side::Reverse,
            jumped_from: if_there(attempt.jumped_from).or(is_from_root.then_some(0)),
            left: if_there(attempt.left),
            helped: attempt.help != Help::None,
            helped_at_start: attempt.help == Help::GivenAtStart,
            branches,
            bookmarks,
            deleted_bookmarks,
            line: None,
            kept: None,
        }
    }

    /// All that can be played on `level`. Anything else is damage, which `stored` is told of.
    pub fn replay(mut self, level: &Level, back: Orientation, stored: &mut Stored) -> Dated {
        if let Some(line) = &self.line {
            let kept = self.kept.as_ref();
            self.helped = line.helped;
            self.branches = line.branches(kept);
            self.left = kept.and_then(|kept| line.end_of(kept));
        }
        let (mut tree, mut nodes, mut damage) = (Tree::default(), Numbering::default(), None);
        for branch in &self.branches {
            let added = branch.add_to(&mut tree, &mut nodes, level, back);
            damage = damage.or(added.err());
        }
        if tree.drop_illegal(level) {
            damage = damage.or(Some(Damage::Move));
        }

        let is_whole = damage.is_none();
        let mut node = |number: usize, side: Option<Side>| {
            if number == 0 {
                return Some(side?.root());
            }
            let is_there = |node: &Node| {
                let found = || tree.find(tree.steps_to(*node), tree.side_of(*node));
                (is_whole || found() == Some(*node))
                    && side.is_none_or(|s| s == tree.side_of(*node))
            };
            let node = nodes.find(number).map(|(node, _)| node).filter(is_there);
            damage = damage
                .take()
                .or(node.is_none().then_some(Damage::Number(number)));
            node
        };
        let side = match self.in_reverse {
            true => Side::Reverse,
            false => Side::Forward,
        };
        let places = Side::ALL.map(|side| {
            let number = [self.place, self.reverse_place][side as usize];
            node(number, Some(side)).unwrap_or(side.root())
        });
        let jumped_from = self.jumped_from.and_then(|number| node(number, Some(side)));
        let left = self.left.and_then(|number| node(number, None));
        let tables = self.bookmarks.into_iter().chain(self.deleted_bookmarks);
        let bookmarks = tables.filter_map(|table| {
            let (name, changed_at) = (table.name, table.changed_at);
            Some((node(table.at, None)?, Bookmark { name, changed_at }))
        });
        tree.bookmarks = bookmarks.collect();
        damage
            .into_iter()
            .for_each(|cause| stored.mark_damaged(cause));

        let help = match (self.helped, self.helped_at_start) {
            (_, true) => Help::GivenAtStart,
            (true, false) => Help::Given,
            (false, false) => Help::None,
        };
        Dated {
            attempt: Attempt {
                tree,
                side,
                places,
                jumped_from,
                left,
                help,
            },
            moved_at: self.moved_at,
        }
    }
}
