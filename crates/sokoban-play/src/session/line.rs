//! The current line of one side of a tree, with a game at some place on it.

use std::time::SystemTime;

use sokoban_core::{Blocked, Change, Level};

use crate::{Aid, AnyGame, Motion, Node, Side, Step, Tree};

/// It follows each node's first child, from the root to an end.
#[derive(Debug)]
pub(super) struct Line {
    pub game: AnyGame,
    /// The node after each step.
    nodes: Vec<Node>,
    pub place: usize,
    /// The places at which other lines part from it, in order.
    pub forks: Vec<usize>,
    /// The index of the first step that is helped.
    first_helped: Option<usize>,
}

impl Line {
    /// It is empty until it is [switched](Self::switch_to) to a line of a tree.
    pub fn new(level: &Level, side: Side) -> Self {
        Self {
            game: AnyGame::new(level, side),
            nodes: Vec::new(),
            place: 0,
            forks: Vec::new(),
            first_helped: None,
        }
    }

    pub fn length(&self) -> usize {
        self.nodes.len()
    }

    pub fn node_at(&self, place: usize) -> Node {
        let index = place.min(self.length()).checked_sub(1);
        index.map_or(self.game.side().root(), |index| self.nodes[index])
    }

    pub fn node(&self) -> Node {
        self.node_at(self.place)
    }

    pub fn end(&self) -> Node {
        self.node_at(self.length())
    }

    pub fn is_helped(&self) -> bool {
        self.first_helped.is_some_and(|index| index < self.place)
    }

    /// Where the gesture began that the last step played belongs to.
    pub fn gesture_start(&self, tree: &Tree) -> usize {
        let played = &self.nodes[..self.place];
        played
            .iter()
            .rposition(|node| !tree.is_joined(*node))
            .unwrap_or(0)
    }

    /// Where the gesture ends that the next step belongs to.
    pub fn gesture_end(&self, tree: &Tree) -> usize {
        let rest = self.nodes.iter().skip(self.place + 1);
        self.place + 1 + rest.take_while(|node| tree.is_joined(**node)).count()
    }

    /// Plays a step, which follows the branch that has it or opens a new one.
    pub fn play(
        &mut self,
        tree: &mut Tree,
        step: Step,
        aid: Aid,
        is_joined: bool,
        now: SystemTime,
    ) -> Result<Change, Blocked> {
        let (step, change) = self.game.step(step)?;
        let aid = (!self.is_helped()).then_some(aid);
        let node = tree.play(self.node(), step, aid, is_joined, now);
        if self.nodes.get(self.place) != Some(&node) {
            tree.prefer(node);
            tree.drop_if_fumble(self.end());
            self.retrace(tree, self.place);
        } else if self.first_helped == Some(self.place) && !tree.is_marked(node) {
            self.first_helped = Some(self.place + 1).filter(|next| *next < self.length());
        }
        self.place += 1;
        Ok(change)
    }

    /// Becomes the line through `node`, going back as far as that takes.
    pub fn switch_to(&mut self, tree: &mut Tree, node: Node) {
        let path = tree.path(node);
        let shared = path
            .iter()
            .zip(&self.nodes)
            .take_while(|(a, b)| a == b)
            .count();
        if shared < path.len() {
            self.travel(tree, self.place.min(shared));
            path[shared..].iter().for_each(|node| tree.prefer(*node));
            tree.drop_if_fumble(self.end());
        }
        self.retrace(tree, shared);
    }

    /// Undoes or redoes until `place` steps are played, or the line ends.
    pub fn travel(&mut self, tree: &Tree, place: usize) -> Motion {
        let (from, to) = (self.place, place.min(self.length()));
        self.place = to;
        let game = &mut self.game;
        match to < from {
            true => Motion::back((to..from).filter_map(|_| game.undo())),
            false => {
                let redo = |node: &Node| Some(game.step(tree.step(*node)).ok()?.1);
                Motion::forward(self.nodes[from..to].iter().filter_map(redo))
            }
        }
    }

    /// Reads the line from the tree again, from `place` on.
    pub fn retrace(&mut self, tree: &Tree, place: usize) {
        let mut before = self.node_at(place);
        self.nodes.truncate(place);
        self.forks
            .truncate(self.forks.partition_point(|fork| *fork < place));
        self.first_helped.take_if(|index| *index >= place);
        for node in tree.onwards(before) {
            let index = self.nodes.len();
            self.forks.extend(tree.is_fork(before).then_some(index));
            self.first_helped = self.first_helped.or(tree.is_marked(node).then_some(index));
            self.nodes.push(node);
            before = node;
        }
    }
}
