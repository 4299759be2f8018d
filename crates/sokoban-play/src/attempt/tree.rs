//! Lines of moves that share their beginnings, with bookmarks and marks of help.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::SystemTime;
use std::{fmt, iter};

use sokoban_core::{Change, Level, Square};

use super::any_game::{AnyGame, Side, Step};
use super::milliseconds;
use crate::Aid;

/// Copies of a tree share their nodes in chunks of this many, so that a copy to save costs little.
const CHUNK: usize = 4096;

/// The position after one step of a [`Tree`], or at one of its two roots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

/// Every line of one level. Of a node's children, the first is the one that was visited last.
///
/// A node that is dropped is only unlinked, so a [`Node`] stays good as long as its tree.
#[derive(Clone, PartialEq, Eq)]
pub struct Tree {
    chunks: Vec<Arc<Vec<Links>>>,
    /// With the deleted ones.
    pub bookmarks: BTreeMap<Node, Bookmark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Links {
    parent: Node,
    /// The forward root, which is no node's child, stands for none.
    first_child: Node,
    next_sibling: Node,
    step: Step,
    notes: Notes,
}

/// How the step to a node was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Unpacked, its padding would make every node a sixth larger.
#[repr(Rust, packed(2))]
pub struct Notes {
    /// Seconds since 1970.
    pub played_at: u32,
    /// It is undone and redone with the step before it.
    pub is_joined: bool,
    /// It and all below it were played with help.
    pub is_helped: bool,
}

/// A name on a node, or the news that it is deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// `None` once it is deleted, so that a merge does not bring it back.
    pub name: Option<String>,
    /// Milliseconds since 1970.
    pub changed_at: u64,
}

const NONE: Node = Node(0);

impl Side {
    /// Its position before any step.
    pub fn root(self) -> Node {
        Node(self as u32)
    }
}

impl Node {
    fn is_root(self) -> bool {
        self.0 < 2
    }

    fn some(self) -> Option<Self> {
        (self != NONE).then_some(self)
    }

    /// Its place in a table of [`Tree::capacity`] rows.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Default for Tree {
    fn default() -> Self {
        let root = Links::new(NONE, Step::Jump(Square::new(0, 0)));
        Self {
            chunks: vec![Arc::new(vec![root; 2])],
            bookmarks: BTreeMap::new(),
        }
    }
}

impl Links {
    fn new(parent: Node, step: Step) -> Self {
        Self {
            parent,
            first_child: NONE,
            next_sibling: NONE,
            step,
            notes: Notes::default(),
        }
    }
}

/// Finding one's way.
impl Tree {
    /// The step that leads to `node`.
    pub fn step(&self, node: Node) -> Step {
        self.at(node).step
    }

    /// The node before, unless it is a root.
    pub fn parent(&self, node: Node) -> Option<Node> {
        (!node.is_root()).then(|| self.at(node).parent)
    }

    /// The nodes after, the one that was visited last first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let next = |child: &Node| self.at(*child).next_sibling.some();
        iter::successors(self.at(node).first_child.some(), next)
    }

    /// Whether lines part after `node`.
    pub fn is_fork(&self, node: Node) -> bool {
        self.children(node).nth(1).is_some()
    }

    /// The child that `step` leads to.
    pub fn child(&self, node: Node, step: Step) -> Option<Node> {
        self.children(node).find(|child| self.step(*child) == step)
    }

    /// The node that `steps` lead to.
    pub fn find(&self, steps: impl IntoIterator<Item = Step>, side: Side) -> Option<Node> {
        (steps.into_iter()).try_fold(side.root(), |node, step| self.child(node, step))
    }

    /// `node` and those before it, back to its root.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |node| self.parent(*node))
    }

    /// The nodes after `node` on the line that was followed last.
    pub fn onwards(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |node| self.at(*node).first_child.some()).skip(1)
    }

    /// Where the line that was followed last from `node` ends.
    pub fn end_of(&self, node: Node) -> Node {
        self.onwards(node).last().unwrap_or(node)
    }

    pub fn side_of(&self, node: Node) -> Side {
        match self.ancestry(node).last() == Some(Side::Reverse.root()) {
            true => Side::Reverse,
            false => Side::Forward,
        }
    }

    /// The nodes from just after the root up to `node`.
    pub fn path(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<_> = self.ancestry(node).filter(|node| !node.is_root()).collect();
        path.reverse();
        path
    }

    /// The steps from the root to `node`.
    pub fn steps_to(&self, node: Node) -> impl Iterator<Item = Step> {
        self.path(node).into_iter().map(|node| self.step(node))
    }

    pub fn game_at(&self, node: Node, level: &Level) -> AnyGame {
        AnyGame::after(level, self.side_of(node), self.steps_to(node))
    }

    /// Every node of `side` but its root, each before those below it, in an order that lasts.
    pub fn nodes(&self, side: Side) -> impl Iterator<Item = Node> {
        let mut pending = vec![side.root()];
        let next = move || {
            let node = pending.pop()?;
            let known = pending.len();
            pending.extend(self.children(node));
            pending[known..].sort_by_key(|child| std::cmp::Reverse(self.step(*child).rank()));
            Some(node)
        };
        iter::from_fn(next).skip(1)
    }

    /// The end of each line of `side`.
    pub fn ends(&self, side: Side) -> impl Iterator<Item = Node> {
        self.nodes(side).filter(|node| self.is_end(*node))
    }

    pub(super) fn all_ends(&self) -> impl Iterator<Item = Node> {
        Side::ALL.into_iter().flat_map(|side| self.ends(side))
    }

    /// Whether nothing follows `node`.
    pub fn is_end(&self, node: Node) -> bool {
        self.at(node).first_child == NONE
    }

    /// Plays every line of `side`, and shows `look` the game at each node, and how it got there.
    /// Returns the nodes whose steps cannot be played.
    pub fn replay(
        &self,
        side: Side,
        level: &Level,
        mut look: impl FnMut(Node, &AnyGame, Change),
    ) -> Vec<Node> {
        let (mut game, mut path, mut illegal) =
            (AnyGame::new(level, side), vec![side.root()], Vec::new());
        let mut is_below_illegal = false;
        for node in self.nodes(side) {
            let parent = self.at(node).parent;
            if is_below_illegal && !path.contains(&parent) {
                continue;
            }
            while path.pop_if(|last| *last != parent).is_some() {
                game.undo();
            }
            let played = game.step(self.step(node));
            is_below_illegal = !played.is_ok_and(|(step, _)| step == self.step(node));
            match played {
                Ok((_, change)) if !is_below_illegal => {
                    path.push(node);
                    look(node, &game, change);
                    continue;
                }
                Ok(_) => drop(game.undo()),
                Err(_) => {}
            }
            illegal.push(node);
        }
        illegal
    }
}

/// What is noted on nodes.
impl Tree {
    pub fn notes(&self, node: Node) -> Notes {
        self.at(node).notes
    }

    pub fn notes_mut(&mut self, node: Node) -> &mut Notes {
        &mut self.at_mut(node).notes
    }

    /// Whether the step to `node` is one gesture with the step before.
    pub fn is_joined(&self, node: Node) -> bool {
        self.notes(node).is_joined
    }

    /// Whether the mark of help lies on `node` itself.
    pub fn is_marked(&self, node: Node) -> bool {
        self.notes(node).is_helped
    }

    /// How `node` was reached.
    pub fn aid(&self, node: Node) -> Aid {
        Aid::helped_if(self.ancestry(node).any(|node| self.is_marked(node)))
    }

    /// The name of the bookmark on `node`, which may be empty.
    pub fn bookmark(&self, node: Node) -> Option<&str> {
        self.bookmarks.get(&node)?.name.as_deref()
    }

    pub fn bookmarked(&self) -> impl Iterator<Item = Node> {
        let nodes = self.bookmarks.keys().copied();
        nodes.filter(|node| self.bookmark(*node).is_some())
    }

    /// Makes, renames or removes a bookmark.
    pub fn set_bookmark(&mut self, node: Node, name: Option<String>, now: SystemTime) {
        let earliest = self
            .bookmarks
            .get(&node)
            .map_or(0, |old| old.changed_at + 1);
        let changed_at = milliseconds(now).max(earliest);
        self.bookmarks.insert(node, Bookmark { name, changed_at });
    }
}

/// Growing.
impl Tree {
    /// The child of `node` for a legal `step`, which is added if it is new.
    ///
    /// `aid` is how the step was found, where no mark above has said so. A step that is new takes
    /// that mark. Finding a helped step unaided earns it, and the mark moves on to its children.
    pub fn play(
        &mut self,
        node: Node,
        step: Step,
        aid: Option<Aid>,
        is_joined: bool,
        now: SystemTime,
    ) -> Node {
        let child = self.child(node, step).unwrap_or_else(|| {
            let child = self.add(node, step);
            self.notes_mut(child).is_helped = aid == Some(Aid::Helped);
            child
        });
        if aid == Some(Aid::Unaided) && std::mem::take(&mut self.notes_mut(child).is_helped) {
            for next in self.children(child).collect::<Vec<_>>() {
                self.notes_mut(next).is_helped = true;
            }
        }
        let notes = self.notes_mut(child);
        notes.is_joined = is_joined;
        notes.played_at = (milliseconds(now) / 1000) as u32;
        child
    }

    /// Adds the line of legal `steps` after `node`, and returns its end. Redo still goes as it did.
    pub fn graft(&mut self, mut node: Node, steps: &[Step], aid: Aid, now: SystemTime) -> Node {
        let mut is_marked = self.aid(node) == Aid::Helped;
        for &step in steps {
            let is_joined = self
                .child(node, step)
                .is_some_and(|known| self.is_joined(known));
            node = self.play(node, step, (!is_marked).then_some(aid), is_joined, now);
            is_marked |= self.is_marked(node);
        }
        node
    }

    /// Makes `node` the child that redo goes to, even if it had been dropped.
    pub fn prefer(&mut self, node: Node) {
        let parent = self.at(node).parent;
        if self.at(parent).first_child != node {
            self.unlink(node);
            self.at_mut(node).next_sibling = self.at(parent).first_child;
            self.at_mut(parent).first_child = node;
        }
    }

    /// Takes in the lines and bookmarks of `other`. Where both have a node, this one's notes stay.
    pub(super) fn merge(&mut self, other: &Self) {
        struct Pair {
            own: Node,
            other: Node,
            is_own_helped: bool,
            is_other_helped: bool,
        }
        let mut pending = Vec::from(Side::ALL.map(|side| Pair {
            own: side.root(),
            other: side.root(),
            is_own_helped: false,
            is_other_helped: false,
        }));
        while let Some(pair) = pending.pop() {
            for theirs in other.children(pair.other) {
                let links = other.at(theirs);
                let is_other_helped = pair.is_other_helped || links.notes.is_helped;
                let own = self.child(pair.own, links.step).unwrap_or_else(|| {
                    let own = self.add(pair.own, links.step);
                    let is_helped = is_other_helped && !pair.is_own_helped;
                    *self.notes_mut(own) = Notes {
                        is_helped,
                        ..links.notes
                    };
                    own
                });
                if let Some(bookmark) = other.bookmarks.get(&theirs)
                    && (self.bookmarks.get(&own)).is_none_or(|b| b.changed_at < bookmark.changed_at)
                {
                    self.bookmarks.insert(own, bookmark.clone());
                }
                pending.push(Pair {
                    own,
                    other: theirs,
                    is_own_helped: pair.is_own_helped || self.is_marked(own),
                    is_other_helped,
                });
            }
        }
    }

    /// Adds a last child, whose `step` [is not checked](Self::drop_illegal).
    pub fn add(&mut self, parent: Node, step: Step) -> Node {
        let node = Node(self.capacity() as u32);
        match self.chunks.last_mut().filter(|chunk| chunk.len() < CHUNK) {
            Some(chunk) => Arc::make_mut(chunk).push(Links::new(parent, step)),
            None => self.chunks.push(Arc::new(vec![Links::new(parent, step)])),
        }
        match self.children(parent).last() {
            Some(last) => self.at_mut(last).next_sibling = node,
            None => self.at_mut(parent).first_child = node,
        }
        node
    }

    /// Drops each step that cannot be played, and all after it. Returns whether there was one.
    pub fn drop_illegal(&mut self, level: &Level) -> bool {
        let illegal = Side::ALL
            .map(|side| self.replay(side, level, |_, _, _| {}))
            .concat();
        illegal.iter().for_each(|node| self.unlink(*node));
        !illegal.is_empty()
    }

    /// Drops `node` and all below it.
    pub(super) fn unlink(&mut self, node: Node) {
        let (parent, next_sibling) = (self.at(node).parent, self.at(node).next_sibling);
        let before = (self.children(parent)).find(|child| self.at(*child).next_sibling == node);
        match before {
            Some(before) => self.at_mut(before).next_sibling = next_sibling,
            None if self.at(parent).first_child == node => {
                self.at_mut(parent).first_child = next_sibling;
            }
            None => {}
        }
    }

    /// One more than the index of the last node, dropped ones included.
    pub fn capacity(&self) -> usize {
        self.chunks
            .last()
            .map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.len())
    }

    fn at(&self, node: Node) -> &Links {
        &self.chunks[node.index() / CHUNK][node.index() % CHUNK]
    }

    fn at_mut(&mut self, node: Node) -> &mut Links {
        &mut Arc::make_mut(&mut self.chunks[node.index() / CHUNK])[node.index() % CHUNK]
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = |end| Vec::from_iter(self.steps_to(end));
        f.debug_list().entries(self.all_ends().map(steps)).finish()
    }
}
