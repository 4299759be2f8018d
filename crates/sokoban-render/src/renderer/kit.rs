//! Every piece of a board at one size, each painted when it is first needed.

use hashbrown::HashMap;
use sokoban_app::view::{Figure, Mark, Pose};
use sokoban_core::Direction;

use super::tile::Appearance;
use crate::art::{Art, Sprite};
use crate::colour::{CLEAR, over};
use crate::skin::Skin;

/// The squares across the pool of light around the player.
const LAMP_SQUARES: i32 = 3;
/// The radii of its rings, in sixteenths of a square.
const LAMP_RINGS: [f32; 4] = [11.0, 15.0, 19.0, 23.0];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    Tile(Appearance),
    Box {
        on_goal: bool,
    },
    Player(Stance),
    Cheer(Stance),
    Shadow,
    Lamp,
    GoalCorners,
    Mark(Mark),
    Cursor,
    /// Around the board. Only a skin has one.
    Background,
}

/// All that decides the player's sprite.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stance {
    facing: Direction,
    pose: Pose,
    foot: usize,
    on_goal: bool,
}

pub struct Kit {
    pub art: &'static Art,
    skin: Option<Skin>,
    side: i32,
    sprites: HashMap<Piece, Sprite>,
}

impl Kit {
    pub fn new(art: &'static Art, skin: Option<&Skin>, side: i32) -> Self {
        Self {
            art,
            skin: skin.map(|skin| skin.resized(side)),
            side,
            sprites: HashMap::new(),
        }
    }

    pub fn has_skin(&self) -> bool {
        self.skin.is_some()
    }

    /// About how many pixels it holds.
    pub fn weight(&self) -> usize {
        (self.sprites.len() + self.skin.as_ref().map_or(0, |_| Skin::TILES))
            * self.side.pow(2) as usize
    }

    pub fn sprite(&mut self, piece: Piece) -> &Sprite {
        let (art, side) = (self.art, self.side);
        self.sprites.entry(piece).or_insert_with(|| {
            let skinned = self
                .skin
                .as_ref()
                .and_then(|skin| in_skin(piece, skin, art));
            skinned.unwrap_or_else(|| built_in(piece, art, side))
        })
    }
}

impl From<Figure> for Stance {
    fn from(figure: Figure) -> Self {
        Self {
            facing: figure.facing,
            pose: figure.pose,
            foot: usize::from(figure.stride >= 1.0),
            on_goal: figure.on_goal,
        }
    }
}

fn built_in(piece: Piece, art: &Art, side: i32) -> Sprite {
    let set = art.tileset(side);
    match piece {
        Piece::Tile(tile) => return tile.paint(art, set).resized(side),
        Piece::Box { on_goal } => set.box_on(on_goal),
        Piece::Player(stance) => set.player(stance.facing, stance.pose, stance.foot),
        Piece::Cheer(_) => &set.cheer,
        Piece::Shadow => &set.player_shadow,
        Piece::Lamp => return lamp(art).resized(LAMP_SQUARES * side),
        Piece::GoalCorners => &set.goal_corners,
        Piece::Mark(mark) => set.mark(mark),
        Piece::Cursor => &set.cursor,
        Piece::Background => return Sprite::default(),
    }
    .resized(side)
}

/// A skin has no marks. Ours are bright within a dark outline, so they show on anything.
fn in_skin(piece: Piece, skin: &Skin, art: &Art) -> Option<Sprite> {
    Some(match piece {
        Piece::Tile(tile) => tile.paint_in_skin(skin, art, art.tileset(skin.side())),
        Piece::Box { on_goal } => skin.box_on(on_goal).clone(),
        Piece::Player(stance) | Piece::Cheer(stance) => {
            skin.player(stance.facing, stance.on_goal).clone()
        }
        Piece::Background => Sprite::new(skin.side(), |x, y| {
            over(skin.background.dot(x, y), art.palette.void.dot())
        }),
        Piece::Shadow | Piece::Lamp | Piece::GoalCorners => Sprite::default(),
        Piece::Mark(_) | Piece::Cursor => return None,
    })
}

/// A pool of light that leads the eye to the player.
fn lamp(art: &Art) -> Sprite {
    let side = LAMP_SQUARES * 16;
    let from_middle = |at: i32| at as f32 + 0.5 - side as f32 / 2.0;
    Sprite::new(side, |x, y| {
        let distance = from_middle(x).hypot(from_middle(y));
        let rings = LAMP_RINGS.iter().filter(|radius| distance < **radius);
        rings.fold(CLEAR, |dot, _| over(art.palette.lamp.dot(), dot))
    })
}
