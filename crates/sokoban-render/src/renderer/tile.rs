//! How one square looks, given its neighbours.

use sokoban_app::view::{Ground, Mark, SquareView};
use sokoban_core::{Direction, Square};

use super::confetti::scatter;
use crate::art::{Art, Corners, Sprite, Tileset};
use crate::skin::Skin;

/// All that decides a tile's pixels. A board has few different ones, so each is painted once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Appearance {
    base: Base,
    goal: bool,
    has_box: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Base {
    Void,
    Wall {
        walls: Around,
        wear: Wear,
    },
    Floor {
        walls: Around,
        lights: Around,
        wear: Wear,
        is_odd: bool,
        is_dead: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Wear {
    None,
    Light,
    Heavy,
}

/// A set of a square's eight neighbours, each named by its steps east and south.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Around(u16);

/// The hatching is faint, to suit our own quiet floors.
const HATCHINGS_ON_A_SKIN: usize = 3;
const ALL_AROUND: [[i16; 2]; 8] = [
    [-1, -1],
    [0, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
];
/// The light comes from the north-west.
const SHADING: [[i16; 2]; 3] = [[-1, -1], [0, -1], [-1, 0]];
const BESIDE: [[i16; 2]; 4] = [[0, -1], [-1, 0], [1, 0], [0, 1]];

impl Around {
    fn among(steps: &[[i16; 2]], is_member: impl Fn(i16, i16) -> bool) -> Self {
        let bits = steps
            .iter()
            .map(|&[x, y]| u16::from(is_member(x, y)) << Self::bit(x, y));
        Self(bits.sum())
    }

    fn has(self, x: i16, y: i16) -> bool {
        self.0 >> Self::bit(x, y) & 1 == 1
    }

    fn bit(x: i16, y: i16) -> i16 {
        (y + 1) * 3 + x + 1
    }
}

impl Appearance {
    /// `near` gives the square some steps east and south of `square`. Bare void has none.
    pub fn of(square: Square, near: impl Fn(i16, i16) -> SquareView) -> Option<Self> {
        let here = near(0, 0);
        let (goal, has_box) = (here.goal, here.has_box);
        let is_wall = |x, y| near(x, y).ground == Ground::Wall;
        let wear = match scatter(square, 0) % 14 {
            0 => Wear::Heavy,
            1 | 2 => Wear::Light,
            _ => Wear::None,
        };
        let base = match here.ground {
            Ground::Outside if !goal && !has_box => return None,
            Ground::Outside => Base::Void,
            Ground::Wall => Base::Wall {
                walls: Around::among(&ALL_AROUND, is_wall),
                wear,
            },
            Ground::Floor => Base::Floor {
                walls: Around::among(&SHADING, is_wall),
                lights: Around::among(&BESIDE, |x, y| {
                    !has_box && near(x, y).goal && near(x, y).has_box
                }),
                wear: if goal || has_box { Wear::None } else { wear },
                is_odd: (square.x() + square.y()) % 2 == 1,
                is_dead: here.mark == Some(Mark::Dead),
            },
        };
        Some(Self {
            base,
            goal,
            has_box,
        })
    }

    /// The tile at the size of the art in `set`.
    pub fn paint(self, art: &Art, set: &Tileset) -> Sprite {
        let mut tile = Sprite::new(set.side, |_, _| art.palette.void.dot());
        let mut layer = |shown: bool, sprite: &Sprite| {
            if shown {
                tile.lay(sprite);
            }
        };
        match self.base {
            Base::Void => {}
            Base::Wall { walls, wear } => wall_layers(set, walls, wear, &mut layer),
            Base::Floor {
                walls,
                lights,
                wear,
                is_odd,
                is_dead,
            } => {
                layer(is_odd, &set.floor_odd);
                layer(!is_odd, &set.floor_even);
                layer(wear == Wear::Light, &set.floor_worn);
                layer(wear == Wear::Heavy, &set.floor_rare);
                layer(is_dead, set.mark(Mark::Dead));
                let (north, west) = (walls.has(0, -1), walls.has(-1, 0));
                layer(north, &set.shadow_north);
                layer(west, &set.shadow_west);
                layer(walls.has(-1, -1) && !north && !west, &set.shadow_corner);
                for side in Direction::ALL {
                    layer(lights.has(side.dx(), side.dy()), set.glow(side));
                }
            }
        }
        layer(self.goal && !self.has_box, &set.goal);
        layer(self.has_box, set.box_on(self.goal));
        layer(self.goal && self.has_box, &set.goal_corners);
        tile
    }

    /// The tile at the size of `skin`, with the marks of `set`.
    pub fn paint_in_skin(self, skin: &Skin, art: &Art, set: &Tileset) -> Sprite {
        let mut tile = Sprite::new(skin.side(), |_, _| art.palette.void.dot());
        tile.lay(&skin.background);
        match self.base {
            Base::Void => {}
            Base::Wall { walls, .. } => skin.lay_wall(&mut tile, |x, y| walls.has(x, y)),
            Base::Floor { is_dead, .. } => {
                tile.lay(&skin.floor);
                let hatching = set.mark(Mark::Dead).resized(skin.side());
                (0..HATCHINGS_ON_A_SKIN)
                    .filter(|_| is_dead)
                    .for_each(|_| tile.lay(&hatching));
            }
        }
        if self.goal {
            tile.lay(&skin.goal);
        }
        if self.has_box {
            tile.lay(skin.box_on(self.goal));
        }
        tile
    }
}

fn wall_layers(set: &Tileset, walls: Around, wear: Wear, layer: &mut impl FnMut(bool, &Sprite)) {
    let (north, south) = (walls.has(0, -1), walls.has(0, 1));
    layer(true, &set.wall);
    layer(wear == Wear::Light, &set.wall_worn);
    layer(!south, &set.wall_face);
    layer(!south && wear == Wear::Heavy, &set.wall_rare);
    layer(!north, &set.wall_north);
    layer(!walls.has(-1, 0), &set.wall_west);
    layer(!walls.has(1, 0), &set.wall_east);
    let mut corners = |x: i16, corners: &Corners| {
        let beside = walls.has(x, 0);
        layer(!beside && !north, &corners.outer_north);
        layer(!beside && !south, &corners.outer_south);
        layer(beside && north && !walls.has(x, -1), &corners.inner_north);
        layer(beside && south && !walls.has(x, 1), &corners.inner_south);
    };
    corners(-1, &set.west_corners);
    corners(1, &set.east_corners);
}
