//! Anything that can be drawn as a board. It need not be a legal position.

use std::fmt::Debug;

use sokoban_core::{Level, Position, ReverseGame, Size, Square, Tile};

/// What a square is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Nothing, though a box or a goal may decorate it.
    Outside,
    /// A wall.
    Wall,
    /// The playing area.
    Floor,
}

/// A rectangle of tiles.
pub trait Tiles: Debug {
    /// Its size.
    fn size(&self) -> Size;
    /// What `square` is made of. Beyond the edge, that is nothing.
    fn ground(&self, square: Square) -> Ground;
    /// What is on `square`.
    fn tile(&self, square: Square) -> Tile;
    /// Where the player is, if anywhere.
    fn player(&self) -> Option<Square>;
    /// Where any further players are, as a draft may have.
    fn other_players(&self) -> Vec<Square> {
        Vec::new()
    }
}

impl Tiles for Level {
    fn size(&self) -> Size {
        self.size()
    }

    fn ground(&self, square: Square) -> Ground {
        if self.is_floor(square) {
            Ground::Floor
        } else if self.is_wall(square) && self.size().contains(square) {
            Ground::Wall
        } else {
            Ground::Outside
        }
    }

    fn tile(&self, square: Square) -> Tile {
        self.tile(square)
    }

    fn player(&self) -> Option<Square> {
        self.floor().find(|square| self.tile(*square).has_player())
    }
}

impl Tiles for ReverseGame {
    fn size(&self) -> Size {
        self.level().size()
    }

    fn ground(&self, square: Square) -> Ground {
        self.level().ground(square)
    }

    fn tile(&self, square: Square) -> Tile {
        match self.position().tile(square) {
            tile if !self.level().is_floor(square) => tile,
            tile => reverse_tile(self.level(), square, tile.has_box(), tile.has_player()),
        }
    }

    fn player(&self) -> Option<Square> {
        Some(self.position().player())
    }
}

/// In reverse, the squares on which the boxes start are shown as the goals.
pub(crate) fn reverse_tile(level: &Level, square: Square, has_box: bool, has_player: bool) -> Tile {
    floor_tile(level.tile(square).has_box(), has_box, has_player)
}

pub(crate) fn floor_tile(has_goal: bool, has_box: bool, has_player: bool) -> Tile {
    match (has_goal, has_box, has_player) {
        (false, true, _) => Tile::Box,
        (true, true, _) => Tile::BoxOnGoal,
        (false, _, true) => Tile::Player,
        (true, _, true) => Tile::PlayerOnGoal,
        (false, ..) => Tile::Floor,
        (true, ..) => Tile::Goal,
    }
}

impl Tiles for Position {
    fn size(&self) -> Size {
        self.level().size()
    }

    fn ground(&self, square: Square) -> Ground {
        self.level().ground(square)
    }

    fn tile(&self, square: Square) -> Tile {
        self.tile(square)
    }

    fn player(&self) -> Option<Square> {
        Some(self.player())
    }
}
