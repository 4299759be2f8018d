//! A level being drawn, on squared paper that fills the screen.

use sokoban_core::{Size, Square, Tile};

use super::board::{BoardView, Frame};
use super::button::Button;
use super::level::Counter;
use super::text::{Span, Text};
use super::tiles::{Ground, Tiles};
use crate::input::{Point, Rect};

/// A level being drawn.
#[derive(Debug)]
pub struct EditorView<'a> {
    pub title: Text,
    pub credit: Option<Text>,
    /// The file that it goes in, and whether it is saved there.
    pub file: Span,
    /// The symmetry, the boxes and goals, and the size, those that matter most first.
    pub counters: Vec<Counter>,
    /// What is wrong with it, or what the solver makes of it.
    pub verdict: Span,
    pub palette: Vec<Swatch>,
    /// The board, in a frame that covers [`Viewport::drawing`](crate::Viewport::drawing).
    pub board: BoardView<'a>,
    pub selection: Option<Rect>,
    /// Where else on the screen a click or a key would draw.
    pub aims: Vec<Rect>,
}

#[derive(Debug)]
pub struct Swatch {
    /// What chooses it.
    pub button: Button,
    /// What it paints. The one that selects paints nothing.
    pub tile: Option<Tile>,
    pub is_chosen: bool,
}

impl EditorView<'_> {
    /// Where on the screen the paper shows, a square at a time.
    pub fn blank_squares(&self) -> impl Iterator<Item = Rect> {
        let frame @ Frame { area, origin, tile } = self.board.frame;
        let starts = move |from: i32, to: i32, origin: i32| {
            (from - (from - origin).rem_euclid(tile)..to).step_by(tile as usize)
        };
        let everywhere = Frame {
            area: Rect::new(
                area.x - tile,
                area.y - tile,
                area.width + tile,
                area.height + tile,
            ),
            ..frame
        };
        let is_drawn = |square| {
            self.board.ground(square) != Ground::Outside || self.board.tile(square) != Tile::Floor
        };
        starts(area.y, area.bottom(), origin.y)
            .flat_map(move |y| {
                starts(area.x, area.right(), origin.x).map(move |x| Point::new(x, y))
            })
            .filter(move |corner| !everywhere.square_at(*corner).is_some_and(is_drawn))
            .map(move |corner| Rect::new(corner.x, corner.y, tile, tile))
    }
}

/// A board of one square, for a palette.
impl Tiles for Tile {
    fn size(&self) -> Size {
        Size::new(1, 1)
    }

    fn ground(&self, square: Square) -> Ground {
        match (square == Square::default(), self) {
            (false, _) => Ground::Outside,
            (true, Self::Wall) => Ground::Wall,
            (true, _) => Ground::Floor,
        }
    }

    fn tile(&self, square: Square) -> Tile {
        if square == Square::default() {
            *self
        } else {
            Self::Floor
        }
    }

    fn player(&self) -> Option<Square> {
        self.has_player().then(Square::default)
    }
}
