//! Anything that can be drawn as a board. It need not be a legal position.

use std::fmt::Debug;

use sokoban_core::{Level, Position, Size, Square, Tile};
use sokoban_play::session::outline::Snapshot;
use sokoban_play::{AnyGame, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Nothing, though a box or a goal may decorate it.
    Outside,
    Wall,
    Floor,
}

pub trait Tiles: Debug {
    fn size(&self) -> Size;
    /// What `square` is made of. Beyond the edge, that is nothing.
    fn ground(&self, square: Square) -> Ground;
    fn tile(&self, square: Square) -> Tile;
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

impl Tiles for AnyGame {
    fn size(&self) -> Size {
        self.position().level().size()
    }

    fn ground(&self, square: Square) -> Ground {
        self.position().level().ground(square)
    }

    fn tile(&self, square: Square) -> Tile {
        match (self.side(), self.position().tile(square)) {
            (Side::Forward, tile) => tile,
            (side, tile) => shown(
                self.position().level(),
                side,
                square,
                tile.has_box(),
                tile.has_player(),
            ),
        }
    }

    fn player(&self) -> Option<Square> {
        Some(self.position().player())
    }
}

impl Tiles for Snapshot {
    fn size(&self) -> Size {
        self.level.size()
    }

    fn ground(&self, square: Square) -> Ground {
        self.level.ground(square)
    }

    fn tile(&self, square: Square) -> Tile {
        let has_box = self.placing.boxes.binary_search(&square).is_ok();
        shown(
            &self.level,
            self.side,
            square,
            has_box,
            square == self.placing.player,
        )
    }

    fn player(&self) -> Option<Square> {
        Some(self.placing.player)
    }
}

/// In reverse, the squares on which the boxes start are shown as the goals.
fn shown(level: &Level, side: Side, square: Square, has_box: bool, has_player: bool) -> Tile {
    match side {
        _ if !level.is_floor(square) => level.tile(square),
        Side::Forward => floor_tile(level.is_goal(square), has_box, has_player),
        Side::Reverse => floor_tile(level.tile(square).has_box(), has_box, has_player),
    }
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
