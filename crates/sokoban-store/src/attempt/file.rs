//! The text of an attempt. Moves are numbered from 1 through all the branches, and 0 is a root.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Moves, Orientation, ReverseGame, ReverseMoves};

use super::any_game::{AnyGame, Side, Step};
use super::tree::{Bookmark, Node, Tree};
use super::version_1::LineTable;
use super::{Attempt, Dated, Help};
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
    pub left: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    helped_at_start: bool,
    #[serde(default, rename = "branch")]
    pub branches: Vec<Branch>,
    #[serde(default, rename = "bookmark", skip_serializing_if = "Vec::is_empty")]
    bookmarks: Vec<BookmarkTable>,
    /// These two are what version 1 has in place of branches.
    pub line: Option<LineTable>,
    pub kept: Option<LineTable>,
}

/// Lists of numbers are strings, for a TOML array of this length would be slow to read.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Branch {
    /// The move that it follows.
    pub after: usize,
    pub moves: String,
    /// `0-5 9-12`, counted in the branch. The first may start with `..` to go on with a gesture.
    #[serde(skip_serializing_if = "is_default")]
    pub gestures: String,
    /// `3 7`: the moves of the branch, from 0, on which a mark of help lies.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: String,
    pub played_at: u32,
}

#[derive(Serialize, Deserialize)]
struct BookmarkTable {
    at: usize,
    name: String,
    changed_at: u64,
}

#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("a branch holds something other than moves")]
    Text,
    #[error("a move is illegal")]
    Move,
    #[error("the gestures or the marks do not fit the moves")]
    Notes,
    #[error("there is no move {0}")]
    Number(usize),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
                name: bookmark.name.clone()?,
                changed_at: bookmark.changed_at,
            })
        });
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
            bookmarks: bookmarks.collect(),
            line: None,
            kept: None,
        }
    }

    /// All that can be played on `level`. Anything else is damage, which `stored` is told of.
    pub fn replay(mut self, level: &Level, back: Orientation, stored: &mut Stored) -> Dated {
        self.upgrade();
        let (mut tree, mut nodes, mut damage) = (Tree::default(), Vec::new(), None);
        for branch in &self.branches {
            let added = branch.add_to(&mut tree, &mut nodes, level, back);
            damage = damage.or(added.err());
        }
        for node in Side::ALL
            .map(|side| tree.replay(side, level, |_, _, _| {}))
            .concat()
        {
            tree.unlink(node);
            damage = damage.or(Some(Damage::Move));
        }

        let is_whole = damage.is_none();
        let mut node = |number: usize, side: Option<Side>| {
            let Some(index) = number.checked_sub(1) else {
                return Some(side?.root());
            };
            let is_there = |node: &Node| {
                let found = || tree.find(tree.steps_to(*node), tree.side_of(*node));
                (is_whole || found() == Some(*node))
                    && side.is_none_or(|s| s == tree.side_of(*node))
            };
            let node = nodes.get(index).copied().flatten().filter(is_there);
            damage = damage
                .take()
                .or(node.is_none().then_some(Damage::Number(number)));
            node
        };
        let side = if self.in_reverse {
            Side::Reverse
        } else {
            Side::Forward
        };
        let places = Side::ALL.map(|side| {
            let number = [self.place, self.reverse_place][side as usize];
            node(number, Some(side)).unwrap_or(side.root())
        });
        let jumped_from = self.jumped_from.and_then(|number| node(number, Some(side)));
        let left = self.left.and_then(|number| node(number, None));
        let bookmarks = self.bookmarks.into_iter().filter_map(|table| {
            let bookmark = Bookmark {
                name: Some(table.name),
                changed_at: table.changed_at,
            };
            Some((node(table.at, None)?, bookmark))
        });
        let bookmarks = bookmarks.collect();
        tree.bookmarks = bookmarks;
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

impl Branch {
    fn new(
        after: usize,
        nodes: &[Node],
        tree: &Tree,
        level: &Level,
        orientation: Orientation,
    ) -> Self {
        let moves = nodes.iter().filter_map(|node| match tree.step(*node) {
            Step::Move(step) => Some(step),
            Step::Jump(_) => None,
        });
        let moves = orientation.turn_moves(&moves.collect::<Moves>());
        let moves = match AnyGame::after(level, Side::Reverse, jump_of(tree, nodes[0])) {
            AnyGame::Reverse(game) if !game.played().is_empty() => {
                let jump = game.notation().turned(orientation);
                ReverseMoves::new(jump.jump(), moves).to_string()
            }
            _ => moves.to_string(),
        };

        let (mut gestures, mut start) = (Vec::new(), 0);
        for gesture in nodes.chunk_by(|_, next| tree.is_joined(*next)) {
            let (end, goes_on) = (start + gesture.len(), tree.is_joined(gesture[0]));
            if goes_on || gesture.len() > 1 {
                gestures.push(format!("{}{start}-{end}", if goes_on { ".." } else { "" }));
            }
            start = end;
        }
        let helped = (0..nodes.len()).filter(|index| tree.is_marked(nodes[*index]));
        Self {
            after,
            moves,
            gestures: gestures.join(" "),
            helped: Vec::from_iter(helped.map(|index| index.to_string())).join(" "),
            played_at: nodes.last().map_or(0, |end| tree.at(*end).played_at),
        }
    }

    /// `nodes` gains one for each of its moves, so that damage here costs no other branch.
    fn add_to(
        &self,
        tree: &mut Tree,
        nodes: &mut Vec<Option<Node>>,
        level: &Level,
        back: Orientation,
    ) -> Result<(), Damage> {
        let (first, text) = (nodes.len(), self.moves.split_once(']'));
        let letters = text.map_or(&*self.moves, |(_, letters)| letters);
        nodes.resize(
            first + usize::from(text.is_some()) + letters.chars().count(),
            None,
        );

        let (mut parent, jump) = match (self.after.checked_sub(1), text) {
            (None, None) => (Side::Forward.root(), None),
            (None, Some((jump, _))) => (Side::Reverse.root(), Some(landing(jump, level, back)?)),
            (Some(index), None) => {
                let parent = nodes[..first].get(index).copied().flatten();
                (parent.ok_or(Damage::Number(self.after))?, None)
            }
            (Some(_), Some(_)) => return Err(Damage::Text),
        };
        let moves: Moves = letters
            .chars()
            .map_while(sokoban_core::Move::from_char)
            .collect();
        let steps = jump
            .into_iter()
            .chain(back.turn_moves(&moves).into_iter().map(Step::Move));
        let mut own = Vec::new();
        for (step, slot) in steps.zip(&mut nodes[first..]) {
            parent = tree
                .child(parent, step)
                .unwrap_or_else(|| tree.add(parent, step));
            tree.at_mut(parent).played_at = self.played_at;
            *slot = Some(parent);
            own.push(parent);
        }
        self.add_notes(tree, &own).ok_or(Damage::Notes)?;
        (moves.len() == letters.len())
            .then_some(())
            .ok_or(Damage::Text)
    }

    fn add_notes(&self, tree: &mut Tree, own: &[Node]) -> Option<()> {
        for index in self.helped.split_whitespace() {
            tree.at_mut(*own.get(index.parse::<usize>().ok()?)?)
                .is_helped = true;
        }
        for gesture in self.gestures.split_whitespace() {
            let (start, end) = gesture.trim_start_matches("..").split_once('-')?;
            let nodes = own.get(start.parse::<usize>().ok()?..end.parse().ok()?)?;
            for node in nodes.iter().skip(usize::from(!gesture.starts_with(".."))) {
                tree.at_mut(*node).is_joined = true;
            }
        }
        Some(())
    }
}

fn jump_of(tree: &Tree, node: Node) -> Option<Step> {
    Some(tree.step(node)).filter(|step| matches!(step, Step::Jump(_)))
}

/// Where the jump `[rru` lands.
fn landing(jump: &str, level: &Level, back: Orientation) -> Result<Step, Damage> {
    let jump: ReverseMoves = format!("{jump}]").parse().map_err(|_| Damage::Text)?;
    let game = ReverseGame::replay(level.clone(), &jump.turned(back)).map_err(|_| Damage::Move)?;
    Ok(Step::Jump(game.position().player()))
}
