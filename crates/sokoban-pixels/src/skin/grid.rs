//! Finding the tiles in a skin's picture, which does not say how large they are.

use image::RgbaImage;

use super::Fault;
use crate::art::Sprite;
use crate::colour::{CLEAR, Colour, Dot};

const COLUMNS: u32 = 4;
const LEAST_ROWS: u32 = 4;
/// With the frames of a selected player and box, which may take more columns too.
const MOST_ROWS: u32 = 10;
const LEAST_TILE: u32 = 4;
/// Larger tiles are shrunk as they are read.
const GREATEST_TILE: u32 = 256;
/// Only old skins have oblong tiles, and theirs are small.
const GREATEST_OBLONG_TILE: u32 = 128;
/// Across the lines between tiles, colours change at least this much more than they do elsewhere.
const LEAST_STARKNESS: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Grid<'a> {
    picture: &'a RgbaImage,
    /// Of one tile.
    width: u32,
    height: u32,
}

impl<'a> Grid<'a> {
    /// Of the grids that fit the picture's size, the one whose lines show best in it.
    pub(super) fn of(picture: &'a RgbaImage) -> Result<Self, Fault> {
        let (width, height) = picture.dimensions();
        let grid = |width, height| Self {
            picture,
            width,
            height,
        };
        let oblong = grid(width / COLUMNS, height / LEAST_ROWS);
        let (shorter, longer) = (
            oblong.width.min(oblong.height),
            oblong.width.max(oblong.height),
        );
        let squares = [width / COLUMNS, height / MOST_ROWS].map(|side| grid(side, side));
        let fits = |grid: &Self| {
            let divides = |whole: u32, tile: u32, least: u32| {
                tile >= LEAST_TILE && whole.is_multiple_of(tile) && whole / tile >= least
            };
            divides(width, grid.width, COLUMNS) && divides(height, grid.height, LEAST_ROWS)
        };
        let is_old = longer <= GREATEST_OBLONG_TILE && longer <= 2 * shorter;
        let grids = squares
            .into_iter()
            .chain(is_old.then_some(oblong))
            .filter(fits);
        let scored = grids.map(|grid| (grid.starkness(), grid));
        let (starkness, best) = scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .ok_or(Fault::NoGrid { width, height })?;
        (starkness >= LEAST_STARKNESS || best.has_margins())
            .then_some(best)
            .ok_or(Fault::NoTiles)
    }

    /// An oblong tile is stretched to a square.
    pub fn tile(&self, column: usize, row: usize) -> Sprite {
        let side = self.width.max(self.height).min(GREATEST_TILE);
        let dot_at = |x: i32, y: i32| self.dot_in(column, row, x as u32, y as u32);
        Sprite::stretched(self.width as i32, self.height as i32, dot_at, side as i32)
    }

    /// Whether the tile is missing or all of one colour.
    pub fn is_blank(&self, column: usize, row: usize) -> bool {
        self.dots_in(column, row)
            .all(|dot| dot == self.dot_in(column, row, 0, 0))
    }

    /// Whether the box or the player stands in clear space, or on the floor's own pixels.
    /// Then the lines between tiles need not show.
    fn has_margins(&self) -> bool {
        [1, 2].into_iter().any(|column| {
            let pairs = self.dots_in(column, 0).zip(self.dots_in(0, 0));
            let margin = pairs
                .filter(|(dot, floor)| dot == floor || *dot == CLEAR)
                .count();
            margin as u32 * 10 > self.width * self.height
        })
    }

    /// How much more the colours change across the lines between the first tiles than across any.
    fn starkness(&self) -> f32 {
        let (right, bottom) = (COLUMNS * self.width, LEAST_ROWS * self.height);
        let change = |a: Dot, b: Dot| {
            let bytes = a.to_be_bytes().into_iter().zip(b.to_be_bytes());
            bytes.map(|(a, b)| f32::from(a.abs_diff(b))).sum::<f32>()
        };
        let mean_change = |across: u32, down: u32| {
            let upright = (across..right)
                .step_by(across as usize)
                .flat_map(|x| (0..bottom).map(move |y| change(self.dot(x - 1, y), self.dot(x, y))));
            let level = (down..bottom)
                .step_by(down as usize)
                .flat_map(|y| (0..right).map(move |x| change(self.dot(x, y - 1), self.dot(x, y))));
            let (sum, count) = upright
                .chain(level)
                .fold((0.0, 0.0), |(sum, count), change| {
                    (sum + f64::from(change), count + 1.0)
                });
            (sum / count) as f32
        };
        // Some lines within the tiles are enough, so long as they keep missing those between them.
        let within = |side: u32| {
            (side / 16..side)
                .find(|step| *step > 0 && !side.is_multiple_of(*step))
                .unwrap_or(1)
        };
        mean_change(self.width, self.height)
            / mean_change(within(self.width), within(self.height)).max(f32::EPSILON)
    }

    fn dots_in(&self, column: usize, row: usize) -> impl Iterator<Item = Dot> {
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| self.dot_in(column, row, x, y)))
    }

    fn dot_in(&self, column: usize, row: usize, x: u32, y: u32) -> Dot {
        self.dot(column as u32 * self.width + x, row as u32 * self.height + y)
    }

    fn dot(&self, x: u32, y: u32) -> Dot {
        self.picture.get_pixel_checked(x, y).map_or(CLEAR, |pixel| {
            let [red, green, blue, opacity] = pixel.0;
            Colour::new(u32::from_be_bytes([0, red, green, blue]), opacity).dot()
        })
    }
}
