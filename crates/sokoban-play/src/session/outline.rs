//! The places of a move tree that are worth listing: each line's end, and each bookmark.

use sokoban_core::{Level, Score};

use crate::coach::Placing;
use crate::{Aid, AnyGame, Node, Side, Tree};

/// A position that takes memory for its boxes alone, as a tree may have thousands.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub level: Level,
    pub side: Side,
    pub placing: Placing,
    pub score: Score,
    pub is_won: bool,
}

#[derive(Debug)]
pub struct Landmark {
    pub node: Node,
    pub snapshot: Snapshot,
    pub aid: Aid,
    /// The moves up to each fork on the way to it.
    pub forks: Vec<usize>,
}

impl Snapshot {
    pub fn of(game: &AnyGame) -> Self {
        let position = game.position();
        Self {
            level: position.level().clone(),
            side: game.side(),
            placing: Placing {
                player: position.player(),
                boxes: position.boxes().collect(),
            },
            score: game.score(),
            is_won: game.is_won(),
        }
    }
}

/// In the order of the tree, the forward ones first.
pub fn landmarks(tree: &Tree, level: &Level) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    for side in Side::ALL {
        // Each fork above the node being looked at, by its depth in moves.
        let (mut forks, mut helped_from) = (Vec::<usize>::new(), None);
        tree.replay(side, level, |node, game, change| {
            let before = game.score().moves() - usize::from(!change.is_jump());
            forks.retain(|fork| *fork < before);
            if tree.parent(node).is_some_and(|parent| tree.is_fork(parent)) {
                forks.push(before);
            }
            helped_from.take_if(|from| *from >= before);
            helped_from = helped_from.or(tree.is_marked(node).then_some(before));
            if tree.is_end(node) || tree.bookmark(node).is_some() {
                landmarks.push(Landmark {
                    node,
                    snapshot: Snapshot::of(game),
                    aid: helped_from.map_or(Aid::Unaided, |_| Aid::Helped),
                    forks: forks.clone(),
                });
            }
        });
    }
    landmarks
}
