//! One branch of a tree, as the file of an attempt has it.

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Move, Moves, Orientation, ReverseGame, ReverseMoves};
use sokoban_play::{AnyGame, Node, Side, Step, TooLong, Tree};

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

#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("a branch holds something other than moves")]
    Text,
    #[error("a move is illegal")]
    Move,
    #[error("the gestures or the marks do not fit the moves")]
    Notes,
    #[error("there is no move {0}")]
    Number(usize),
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

/// The nodes that the moves of a file have become.
#[derive(Default)]
pub(super) struct Numbering {
    branches: Vec<Numbered>,
    count: usize,
}

struct Numbered {
    first_number: usize,
    /// How many moves lead to it.
    depth: usize,
    /// They end early if it is damaged.
    nodes: Vec<Node>,
}

impl Numbering {
    /// The node of the move `number`, and the length of the line to it.
    pub fn find(&self, number: usize) -> Option<(Node, usize)> {
        let after = self.branches.partition_point(|b| b.first_number <= number);
        let branch = self.branches[..after].last()?;
        let index = number - branch.first_number;
        Some((*branch.nodes.get(index)?, branch.depth + index + 1))
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Branch {
    pub fn new(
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
            played_at: nodes.last().map_or(0, |end| tree.notes(*end).played_at),
        }
    }

    /// Each of its moves takes a number, so that damage here costs no other branch.
    pub fn add_to(
        &self,
        tree: &mut Tree,
        numbering: &mut Numbering,
        level: &Level,
        back: Orientation,
    ) -> Result<(), Damage> {
        let (first_number, text) = (numbering.count + 1, self.moves.split_once(']'));
        let letters = text.map_or(&*self.moves, |(_, letters)| letters);
        let count = usize::from(text.is_some()) + letters.chars().count();
        numbering.count += count;

        let ((mut parent, depth), jump) = match (self.after, text) {
            (0, None) => ((Side::Forward.root(), 0), None),
            (0, Some((jump, _))) => ((Side::Reverse.root(), 0), Some(landing(jump, level, back)?)),
            (after, None) => (numbering.find(after).ok_or(Damage::Number(after))?, None),
            (_, Some(_)) => return Err(Damage::Text),
        };
        let room = Tree::MOST_MOVES - depth;
        let moves: Moves = letters
            .chars()
            .take(room)
            .map_while(Move::from_char)
            .collect();
        let moves = back.turn_moves(&moves).into_iter().map(Step::Move);
        let mut nodes = Vec::new();
        for step in jump.into_iter().chain(moves).take(room) {
            parent = tree
                .child(parent, step)
                .unwrap_or_else(|| tree.add(parent, step));
            tree.notes_mut(parent).played_at = self.played_at;
            nodes.push(parent);
        }
        let (noted, is_whole) = (self.add_notes(tree, &nodes), nodes.len() == count);
        numbering.branches.push(Numbered {
            first_number,
            depth,
            nodes,
        });
        Tree::check_length(depth + count)?;
        noted.ok_or(Damage::Notes)?;
        is_whole.then_some(()).ok_or(Damage::Text)
    }

    fn add_notes(&self, tree: &mut Tree, own: &[Node]) -> Option<()> {
        for index in self.helped.split_whitespace() {
            tree.notes_mut(*own.get(index.parse::<usize>().ok()?)?)
                .is_helped = true;
        }
        for gesture in self.gestures.split_whitespace() {
            let (start, end) = gesture.trim_start_matches("..").split_once('-')?;
            let nodes = own.get(start.parse::<usize>().ok()?..end.parse().ok()?)?;
            for node in nodes.iter().skip(usize::from(!gesture.starts_with(".."))) {
                tree.notes_mut(*node).is_joined = true;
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
