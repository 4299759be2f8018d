//! What keeps a draft from being a level, and what its author may not have meant.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::Draft;
use crate::{Direction, LevelError, Square, Tile};

/// One thing that keeps a [`Draft`] from being a level. It displays as its error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    error: LevelError,
    squares: Vec<Square>,
}

impl Fault {
    /// What is wrong.
    pub fn error(&self) -> &LevelError {
        &self.error
    }

    /// The squares to mark: all the players, the boxes out of reach, or whichever of bare
    /// boxes and bare goals there are too many of. What is only missing has none.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl Draft {
    /// All that keeps the draft from being a level. If there is nothing, it is one.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut report = |error, squares| faults.push(Fault { error, squares });

        let players: Vec<_> = self.0.players().collect();
        match players[..] {
            [] => report(LevelError::NoPlayer, Vec::new()),
            [_] => {}
            [_, second, ..] => report(LevelError::SecondPlayer(second), players),
        }

        let floor = self.floor();
        let on_floor = |wanted: fn(Tile) -> bool| {
            (floor.iter().copied()).filter(move |square| wanted(self.tile(*square)))
        };
        let (boxes, goals) = (
            on_floor(Tile::has_box).count(),
            on_floor(Tile::has_goal).count(),
        );
        if boxes == 0 {
            report(
                LevelError::NoBox,
                self.squares_where(Tile::has_box).collect(),
            );
        } else if boxes != goals {
            let spare = match boxes > goals {
                true => on_floor(|tile| tile == Tile::Box),
                false => on_floor(|tile| tile.has_goal() && !tile.has_box()),
            };
            report(LevelError::Unequal { boxes, goals }, spare.collect());
        }
        faults
    }

    /// The playing area in reading order: where a player could walk within the
    /// [bounds](Self::bounds), with no box in the way. Until there is a player, it is the
    /// floor round the boxes and goals.
    pub fn floor(&self) -> Vec<Square> {
        let bounds = self.bounds();
        self.spread(|square| bounds.contains(square))
    }

    /// The squares of the playing area that lie on the bounds, where no wall shuts it in.
    /// They are no fault, since the edge stops the player, but other programs refuse them.
    pub fn openings(&self) -> Vec<Square> {
        let bounds = self.bounds();
        let mut floor = self.floor();
        floor.retain(|at| {
            Direction::ALL
                .iter()
                .any(|way| !bounds.contains(at.step(*way)))
        });
        floor
    }

    /// The boxes and goals outside the playing area. They are no fault, but only decoration.
    pub fn out_of_reach(&self) -> Vec<Square> {
        let floor = self.floor();
        self.squares_where(|tile| tile.has_box() || tile.has_goal())
            .filter(|square| floor.binary_search(square).is_err())
            .collect()
    }

    /// The `allowed` squares joined to a player, or if there is none to a box or goal.
    pub(super) fn spread(&self, allowed: impl Fn(Square) -> bool) -> Vec<Square> {
        let size = self.size();
        let mut pending: Vec<_> = self.0.players().collect();
        if pending.is_empty() {
            pending.extend(self.squares_where(|tile| tile.has_box() || tile.has_goal()));
        }
        let mut found = vec![false; size.area()];
        while let Some(square) = pending.pop() {
            if let Some(index) = size.index(square)
                && !found[index]
                && self.tile(square) != Tile::Wall
                && allowed(square)
            {
                found[index] = true;
                pending.extend(Direction::ALL.map(|direction| square.step(direction)));
            }
        }
        let marked = size.squares().zip(found);
        marked
            .filter_map(|(square, found)| found.then_some(square))
            .collect()
    }
}
