//! A solution as its pushes alone, which stays good wherever the player walks.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sokoban_core::{Direction, Move, Position, Shift, Square};
use sokoban_path::walk;

/// One box going one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Push {
    /// Where the player stands to make it.
    pub player: Square,
    pub from: Square,
    pub to: Square,
    pub direction: Direction,
}

/// Pushes that win. All the positions along a solution share them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    all: Arc<[Push]>,
    done: usize,
    polished: bool,
}

impl Push {
    /// The pushes among `moves`, played from `position`. They end where a move is blocked.
    pub fn all_in(position: &Position, moves: &[Move]) -> Vec<Self> {
        let mut position = position.clone();
        let mut pushes = Vec::new();
        for direction in moves.iter().map(Direction::from) {
            let player = position.player();
            let Ok(step) = position.step(direction) else {
                break;
            };
            let from = position.player();
            let to = position.level().size().neighbour(from, direction);
            pushes.extend(to.filter(|_| step.is_push()).map(|to| Self {
                player,
                from,
                to,
                direction,
            }));
        }
        pushes
    }
}

impl Plan {
    /// `polished` says that it is as short as it is going to get.
    pub fn new(pushes: Vec<Push>, polished: bool) -> Self {
        Self {
            all: pushes.into(),
            done: 0,
            polished,
        }
    }

    pub fn pushes(&self) -> &[Push] {
        &self.all[self.done..]
    }

    pub fn is_polished(&self) -> bool {
        self.polished
    }

    /// What is left after the first `count` pushes.
    pub fn skip(&self, count: usize) -> Self {
        Self {
            done: self.done + count,
            ..self.clone()
        }
    }

    /// What is left after `made`, if those are its first pushes and not all of them.
    pub fn after(mut self, made: impl Iterator<Item = Shift>) -> Option<Self> {
        for shift in made {
            let next = self.pushes().first()?;
            if (next.from, next.to) != (shift.from(), shift.to()) {
                return None;
            }
            self.done += 1;
        }
        (!self.pushes().is_empty()).then_some(self)
    }

    pub fn next_box(&self) -> Option<Square> {
        self.pushes().first().map(|push| push.from)
    }

    /// The pushes of the next box, until it stops or is about to come back to where it began.
    pub fn next_leg(&self) -> impl Iterator<Item = &Push> {
        let start = self.next_box();
        let mut at = start;
        self.pushes().iter().take_while(move |push| {
            at.replace(push.to) == Some(push.from) && Some(push.to) != start
        })
    }

    /// The moves that carry out the next leg from `position`.
    pub fn next_moves_from(&self, position: &Position) -> Option<Vec<Move>> {
        moves_for(position, self.next_leg())
    }

    /// The moves that carry out the whole plan from `position`.
    pub fn moves_from(&self, position: &Position) -> Option<Vec<Move>> {
        moves_for(position, self.pushes().iter())
    }
}

fn moves_for<'a>(position: &Position, pushes: impl Iterator<Item = &'a Push>) -> Option<Vec<Move>> {
    let mut position = position.clone();
    let mut moves = Vec::new();
    for push in pushes {
        for direction in walk(&position, push.player)?
            .into_iter()
            .chain([push.direction])
        {
            moves.push(position.step(direction).ok()?);
        }
    }
    Some(moves)
}
