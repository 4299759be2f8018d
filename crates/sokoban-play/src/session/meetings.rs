//! Noticing that a forward line and a reverse line have come to the same position.

use std::collections::HashMap;

use sokoban_core::{Level, Moves, Square};
use sokoban_path::{join, reachable};

use crate::coach::Arrangement;
use crate::{Aid, AnyGame, Node, Side, Tree};

/// Where each line has had its boxes. It stays empty until something is played in reverse.
#[derive(Debug, Default)]
pub(super) struct Meetings {
    /// In the order of [`Side::ALL`].
    seen: Option<[HashMap<Arrangement, Vec<Arrival>>; 2]>,
    /// The shortest pair of lines that have met since the last was taken.
    best: Option<[Arrival; 2]>,
}

/// A node at which a box has just moved.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    node: Node,
    player: Square,
    moves: usize,
}

/// The solution that two lines make.
#[derive(Clone, Debug)]
pub struct Joined {
    pub moves: Moves,
    pub aid: Aid,
}

impl Meetings {
    pub fn new(tree: &Tree, level: &Level) -> Self {
        let mut meetings = Self::default();
        if tree.is_end(Side::Reverse.root()) {
            return meetings;
        }
        meetings.seen = Some(Default::default());
        for side in Side::ALL {
            // The arrangement after each number of pushes, on the line being replayed.
            let mut arrangements = vec![Arrangement::of(AnyGame::new(level, side).position())];
            tree.replay(side, level, |node, game, change| {
                if let Some(shift) = change.pushed() {
                    let before = game.score().pushes() - 1;
                    let after = arrangements[before]
                        .toggled(shift.from())
                        .toggled(shift.to());
                    arrangements.truncate(before + 1);
                    arrangements.push(after);
                    meetings.add(after, node, game);
                }
            });
        }
        meetings
    }

    /// `game` has just moved a box, and is at `node`.
    pub fn note(&mut self, tree: &Tree, node: Node, game: &AnyGame) {
        match (&self.seen, game.side()) {
            (None, Side::Forward) => {}
            (None, Side::Reverse) => *self = Self::new(tree, game.position().level()),
            (Some(_), _) => self.add(Arrangement::of(game.position()), node, game),
        }
    }

    pub fn take(&mut self, tree: &Tree, level: Level) -> Option<Joined> {
        let nodes = self.best.take()?.map(|arrival| arrival.node);
        let [AnyGame::Forward(forward), AnyGame::Reverse(reverse)] =
            nodes.map(|node| tree.game_at(node, &level))
        else {
            return None;
        };
        let is_helped = nodes.iter().any(|node| tree.aid(*node) == Aid::Helped);
        Some(Joined {
            moves: join(&forward, &reverse)?,
            aid: Aid::helped_if(is_helped),
        })
    }

    fn add(&mut self, boxes: Arrangement, node: Node, game: &AnyGame) {
        let (Some(seen), side) = (&mut self.seen, game.side()) else {
            return;
        };
        let own = Arrival {
            node,
            player: game.position().player(),
            moves: game.score().moves(),
        };
        // One arrival for each square of the player is enough: the quickest.
        let known = seen[side as usize].entry(boxes).or_default();
        match known.iter_mut().find(|known| known.player == own.player) {
            Some(known) if own.moves < known.moves => *known = own,
            Some(_) => {}
            None => known.push(own),
        }

        let Some(others) = seen[side.other() as usize].get(&boxes) else {
            return;
        };
        let area = reachable(game.position());
        let pairs = others.iter().filter(|other| area.contains(other.player));
        let pairs = pairs.map(|&other| match side {
            Side::Forward => [own, other],
            Side::Reverse => [other, own],
        });
        self.best =
            (pairs.chain(self.best)).min_by_key(|[forward, reverse]| forward.moves + reverse.moves);
    }
}
