//! Skins in the Common Skin Format, which YASC, JSoko and others share: one picture, a grid of tiles.

mod grid;

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{ImageError, ImageReader, Limits, RgbaImage};
use sokoban_app::Rect;
use sokoban_app::words::{Worded, t};
use sokoban_core::Direction;

use self::grid::Grid;
use crate::art::Sprite;

/// The most pixels along a side of the picture.
const MOST_PIXELS: u32 = 4096;
/// The order of the player's tiles in a row.
const FACINGS: [Direction; 4] = [
    Direction::Up,
    Direction::Left,
    Direction::Down,
    Direction::Right,
];

/// A picture that cannot be used as a skin.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.words())]
pub struct SkinError {
    file: PathBuf,
    fault: Fault,
}

#[derive(Debug)]
enum Fault {
    Unreadable(io::Error),
    NoPicture,
    Damaged(ImageError),
    Huge,
    NoGrid { width: u32, height: u32 },
    OtherLayout { columns: u32, rows: u32 },
    NoTiles,
}

impl Worded for SkinError {
    fn words(&self) -> String {
        let cause = match &self.fault {
            Fault::Unreadable(cause) => return t!("error-read", path = self.file, cause),
            Fault::NoPicture => t!("skins-no-picture"),
            Fault::Damaged(cause) => t!("skins-damaged", cause = cause.to_string()),
            Fault::Huge => t!("skins-huge", pixels = MOST_PIXELS),
            Fault::NoGrid { width, height } => t!("skins-no-grid", width, height),
            Fault::OtherLayout { columns, rows } => t!("skins-other-layout", columns, rows),
            Fault::NoTiles => t!("skins-no-tiles"),
        };
        t!("error-in-file", file = self.file, cause)
    }
}

/// The tiles of a skin, all square and of one size. Each pair is off a goal and on one.
#[derive(Clone)]
pub struct Skin {
    pub floor: Sprite,
    pub goal: Sprite,
    boxes: [Sprite; 2],
    /// In the order of [`FACINGS`].
    players: [[Sprite; 4]; 2],
    /// By whether it joins up and down, and then by whether it joins left and right.
    walls: [[Sprite; 2]; 2],
    cap: Option<Sprite>,
    pub background: Sprite,
}

impl Skin {
    /// How many tiles it holds.
    pub const TILES: usize = 18;

    /// `file` is only for the error to name.
    pub fn new(file: &Path, bytes: io::Result<Vec<u8>>) -> Result<Self, SkinError> {
        let skin = decode(bytes).and_then(|picture| Self::cut(&Grid::of(&picture)?));
        skin.map_err(|fault| SkinError {
            file: file.to_owned(),
            fault,
        })
    }

    fn cut(grid: &Grid) -> Result<Self, Fault> {
        let (floor, goal) = (grid.tile(0, 0), grid.tile(0, 1));
        let mut floor_with_goal = floor.clone();
        floor_with_goal.lay(&goal);
        let grounds = [&floor, &floor_with_goal];
        let moving =
            |column, row, on_goal: usize| cut_out(grid.tile(column, row), grounds[on_goal]);
        let players = |on_goal: usize| {
            let row = [4 + on_goal, 4]
                .into_iter()
                .find(|row| grid.may_have_facings() && !grid.is_blank(0, *row));
            std::array::from_fn(|column| match row {
                None => moving(1, on_goal, on_goal),
                Some(row) if grid.is_blank(column, row) => {
                    moving(0, row, row - 4).turned(FACINGS[column])
                }
                Some(row) => moving(column, row, row - 4),
            })
        };
        let skin = Self {
            boxes: [moving(2, 0, 0), moving(2, 1, 1)],
            players: [players(0), players(1)],
            walls: [
                [grid.tile(1, 3), grid.tile(1, 2)],
                [grid.tile(0, 3), grid.tile(0, 2)],
            ],
            // Skins whose walls need no cap fill its place with a wall.
            cap: Some(grid.tile(2, 2)).filter(|cap| *cap != grid.tile(0, 2)),
            background: grid.tile(3, 2),
            floor,
            goal,
        };
        let is_playable = grid.tile(2, 0) != skin.floor
            && skin.goal != skin.floor
            && skin.walls[0][0] != skin.floor;
        is_playable.then_some(skin).ok_or(Fault::NoTiles)
    }

    pub fn resized(&self, side: i32) -> Self {
        let resize = |sprite: &Sprite| sprite.resized(side);
        Self {
            floor: resize(&self.floor),
            goal: resize(&self.goal),
            boxes: self.boxes.each_ref().map(resize),
            players: self
                .players
                .each_ref()
                .map(|row| row.each_ref().map(resize)),
            walls: self.walls.each_ref().map(|row| row.each_ref().map(resize)),
            cap: self.cap.as_ref().map(resize),
            background: resize(&self.background),
        }
    }

    pub fn side(&self) -> i32 {
        self.floor.side()
    }

    pub fn box_on(&self, goal: bool) -> &Sprite {
        &self.boxes[usize::from(goal)]
    }

    pub fn player(&self, facing: Direction, on_goal: bool) -> &Sprite {
        let column = FACINGS.iter().position(|each| *each == facing);
        &self.players[usize::from(on_goal)][column.unwrap_or(0)]
    }

    /// Lays a wall on `tile` by quarters. `is_wall` tells of the square some steps east and south.
    pub fn lay_wall(&self, tile: &mut Sprite, is_wall: impl Fn(i16, i16) -> bool) {
        let (side, half) = (self.side(), self.side() / 2);
        let halves = [(-1, 0, half), (1, half, side - half)];
        tile.lay(&self.floor);
        for (south, y, height) in halves {
            for (east, x, width) in halves {
                let quarter = Rect::new(x, y, width, height);
                let (across, along) = (is_wall(east, 0), is_wall(0, south));
                let wall = &self.walls[usize::from(along)][usize::from(across)];
                tile.lay_part(wall, quarter, 0);
                if across
                    && along
                    && is_wall(east, south)
                    && let Some(cap) = &self.cap
                {
                    tile.lay_part(cap, quarter, side - half);
                }
            }
        }
    }
}

fn decode(bytes: io::Result<Vec<u8>>) -> Result<RgbaImage, Fault> {
    let reader = bytes.and_then(|bytes| ImageReader::new(Cursor::new(bytes)).with_guessed_format());
    let (mut reader, mut limits) = (reader.map_err(Fault::Unreadable)?, Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(MOST_PIXELS), Some(MOST_PIXELS));
    reader.limits(limits);
    match reader.decode() {
        Ok(picture) => Ok(picture.into_rgba8()),
        Err(ImageError::Limits(_)) => Err(Fault::Huge),
        Err(ImageError::Unsupported(_)) => Err(Fault::NoPicture),
        Err(other) => Err(Fault::Damaged(other)),
    }
}

/// Clears the `ground` that many skins paint around a box or a player, so that it does not slide with them.
fn cut_out(mut sprite: Sprite, ground: &Sprite) -> Sprite {
    let last = sprite.side() - 1;
    let mut edge: Vec<_> = (0..=last)
        .flat_map(|at| [[at, 0], [at, last], [0, at], [last, at]])
        .collect();
    while let Some([x, y]) = edge.pop() {
        let is_inside = (0..=last).contains(&x) && (0..=last).contains(&y);
        if is_inside && sprite.dot(x, y) >> 24 == 0 && sprite.dot(x, y) == ground.dot(x, y) {
            sprite.clear_dot(x, y);
            edge.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
        }
    }
    sprite
}
