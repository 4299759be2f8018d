//! Going from push to push, or from pull to pull, with the walks between left out.

use alloc::vec::Vec;

use super::Position;
use crate::bits::Region;
use crate::{Blocked, Direction, Move, Square};

/// A box pushed one square, from wherever the player had to walk to do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Push {
    from: Square,
    direction: Direction,
}

/// A box pulled one square, from wherever the player had to walk to do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pull {
    from: Square,
    direction: Direction,
}

/// A push or pull that was made, and all that [`Position::unmake`] needs to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Made {
    player: Square,
    from: Square,
    to: Square,
}

impl Push {
    /// The push of the box on `from` in `direction`.
    #[inline]
    pub const fn new(from: Square, direction: Direction) -> Self {
        Self { from, direction }
    }

    /// Where the box stands before.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the box stands after.
    #[inline]
    pub const fn to(self) -> Square {
        self.from.step(self.direction)
    }

    /// The way that the box and the player go.
    #[inline]
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// Where the player must stand to begin.
    #[inline]
    pub const fn player(self) -> Square {
        self.from.step(self.direction.opposite())
    }
}

impl Pull {
    /// The pull of the box on `from` in `direction`.
    #[inline]
    pub const fn new(from: Square, direction: Direction) -> Self {
        Self { from, direction }
    }

    /// Where the box stands before.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the box stands after, and where the player must stand to begin.
    #[inline]
    pub const fn to(self) -> Square {
        self.from.step(self.direction)
    }

    /// The way that the box and the player go.
    #[inline]
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The push that puts the box back.
    #[inline]
    pub const fn reversed(self) -> Push {
        Push::new(self.to(), self.direction.opposite())
    }
}

impl Position {
    /// Whether the player can walk to `square` without pushing.
    pub fn can_walk_to(&self, square: Square) -> bool {
        self.is_free(square) && self.player_area().contains(self.level.grid().index(square))
    }

    /// Every push that the player can walk to and make, by box in reading order.
    pub fn pushes(&self) -> Vec<Push> {
        self.box_moves(Push::new, -1, 1)
    }

    /// Every pull that the player can walk to and make, by box in reading order.
    pub fn pulls(&self) -> Vec<Pull> {
        self.box_moves(Pull::new, 1, 2)
    }

    /// Sets the player down behind the box, and pushes it.
    ///
    /// The walk is taken on trust, since [`pushes`](Self::pushes) has checked it. For a
    /// push from elsewhere, ask [`can_walk_to`](Self::can_walk_to) first.
    ///
    /// # Errors
    /// If there is no box, or no room on either side of it. Then nothing changes.
    #[inline]
    pub fn make_push(&mut self, push: Push) -> Result<Made, Blocked> {
        self.make(push.from, push.to(), push.player(), |position| {
            position.step(push.direction).map(drop)
        })
    }

    /// Sets the player down before the box, and pulls it. The walk is taken on trust, as by
    /// [`make_push`](Self::make_push).
    ///
    /// # Errors
    /// If there is no box, or no room for it and the player. Then nothing changes.
    #[inline]
    pub fn make_pull(&mut self, pull: Pull) -> Result<Made, Blocked> {
        self.make(pull.from, pull.to(), pull.to(), |position| {
            position.step_back(Move::push(pull.direction.opposite()))
        })
    }

    /// Puts the box and the player back where they were before `made`.
    ///
    /// # Errors
    /// If the box has gone or their squares are taken, which cannot be when the last made
    /// is unmade first. Then nothing changes.
    #[inline]
    pub fn unmake(&mut self, made: Made) -> Result<(), Blocked> {
        let Made { player, from, to } = made;
        if !self.has_box(to) {
            return Err(Blocked::NoBox);
        }
        for square in [from, player] {
            if square != to && !self.is_free(square) {
                return Err(if self.has_box(square) {
                    Blocked::Box
                } else {
                    Blocked::Wall
                });
            }
        }
        let grid = self.level.grid();
        let (from, to) = (grid.index(from), grid.index(to));
        (self.player, self.index) = (player, grid.index(player));
        self.shift_box(to, from);
        Ok(())
    }

    pub(super) fn player_area(&self) -> Region {
        self.free.flood(self.index, self.level.grid().stride())
    }

    /// The player begins `stand` squares ahead of the box, and needs the one `room` ahead free.
    #[inline]
    fn box_moves<T>(&self, new: fn(Square, Direction) -> T, stand: isize, room: isize) -> Vec<T> {
        let area = self.player_area();
        let mut found = Vec::with_capacity(16);
        for index in self.box_indices() {
            for (direction, offset) in Direction::ALL.into_iter().zip(self.offsets) {
                let ahead = |squares: isize| index.wrapping_add_signed(offset * squares);
                if area.contains(ahead(stand)) & self.free.contains(ahead(room)) {
                    found.push(new(self.level.grid().square(index), direction));
                }
            }
        }
        found
    }

    #[inline]
    fn make(
        &mut self,
        from: Square,
        to: Square,
        stand: Square,
        step: impl FnOnce(&mut Self) -> Result<(), Blocked>,
    ) -> Result<Made, Blocked> {
        if !self.has_box(from) {
            return Err(Blocked::NoBox);
        }
        let (player, index) = (self.player, self.index);
        self.place_player(stand)?;
        step(self).inspect_err(|_| (self.player, self.index) = (player, index))?;
        Ok(Made { player, from, to })
    }
}
