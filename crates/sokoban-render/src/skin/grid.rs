//! Finding the tiles in a skin's picture, which does not say how large they are.
//!
//! Its size alone is not enough: 4 × 8 tiles are also 5 × 10 smaller ones, or 4 × 4 oblong ones.
//! But in every skin the second row repeats the player and box of the first, on a goal.
//! So the right grid is the one in which those have their outlines in the same places.

use std::ops::Range;

use image::RgbaImage;

use super::Fault;
use crate::art::Sprite;
use crate::colour::{CLEAR, Colour, Dot};

const COLUMNS: u32 = 4;
const LEAST_ROWS: u32 = 4;
/// Further rows hold frames, which may take more columns too.
const ROWS_WITHOUT_FRAMES: u32 = 6;
/// A skin of this many rows has frames where others have the player's facings.
const ROWS_WITHOUT_FACINGS: u32 = 8;
const MOST_ROWS: u32 = 10;
/// The player and the box. A floor may have a pattern, which repeats within the tile.
const REPEATED_COLUMNS: Range<u32> = 1..3;
const LEAST_TILE: u32 = 4;
/// Larger tiles are shrunk as they are read.
const GREATEST_TILE: u32 = 256;
/// Real skins have 0.3 to 0.9, and wrong grids about 0.
const LEAST_LIKENESS: f64 = 0.15;

#[derive(Clone, Copy)]
pub struct Grid<'a> {
    picture: &'a RgbaImage,
    rows: u32,
    /// Of one tile.
    width: u32,
    height: u32,
}

impl<'a> Grid<'a> {
    pub(super) fn of(picture: &'a RgbaImage) -> Result<Self, Fault> {
        let (width, height) = picture.dimensions();
        // Grids of too few rows take part, so that they are not mistaken for finer ones.
        let grids = (2..=MOST_ROWS).filter_map(|rows| Self::with_rows(picture, rows));
        // The walls are unlike the row above them, unless the grid only follows some pattern.
        let score = |grid: &Self| grid.likeness(0) - grid.likeness(1).max(0.0) / 2.0;
        let (_, best) = (grids.map(|grid| (score(&grid), grid)))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .ok_or(Fault::NoGrid { width, height })?;
        if best.likeness(0) < LEAST_LIKENESS {
            Err(Fault::NoTiles)
        } else if best.rows < LEAST_ROWS {
            let (columns, rows) = (width / best.width, best.rows);
            Err(Fault::OtherLayout { columns, rows })
        } else {
            Ok(best)
        }
    }

    fn with_rows(picture: &'a RgbaImage, rows: u32) -> Option<Self> {
        let height = picture.height() / rows;
        let width = match rows {
            // Only these may be oblong.
            LEAST_ROWS => picture.width() / COLUMNS,
            _ => height,
        };
        let columns = picture.width().checked_div(width)?;
        let has_shape = match rows {
            ..LEAST_ROWS => columns >= REPEATED_COLUMNS.end,
            LEAST_ROWS..=ROWS_WITHOUT_FRAMES => {
                columns == COLUMNS && width < 2 * height && height <= 2 * width
            }
            MOST_ROWS => (COLUMNS..2 * rows).contains(&columns),
            _ => (COLUMNS..ROWS_WITHOUT_FACINGS).contains(&columns),
        };
        let fills = (columns * width, rows * height) == picture.dimensions();
        (has_shape && fills && width.min(height) >= LEAST_TILE).then_some(Self {
            picture,
            rows,
            width,
            height,
        })
    }

    /// Whether rows 4 and 5, if it has them, show the player facing each way.
    pub fn may_have_facings(&self) -> bool {
        self.rows != ROWS_WITHOUT_FACINGS
    }

    /// An oblong tile is stretched to a square.
    pub fn tile(&self, column: usize, row: usize) -> Sprite {
        let side = self.width.max(self.height).min(GREATEST_TILE);
        let dot_at = |x: i32, y: i32| self.dot_in(column, row, x as u32, y as u32);
        Sprite::stretched(self.width as i32, self.height as i32, dot_at, side as i32)
    }

    /// Whether the tile is missing or all of one colour.
    pub fn is_blank(&self, column: usize, row: usize) -> bool {
        let first = self.dot_in(column, row, 0, 0);
        (0..self.height).all(|y| (0..self.width).all(|x| self.dot_in(column, row, x, y) == first))
    }

    /// The correlation between the outlines in `row` and in the next.
    fn likeness(&self, row: u32) -> f64 {
        // An upright edge would match at any height, so only changes downwards count.
        let outline = |x: u32, y: u32| {
            let [here, below] = [y, y + 1].map(|y| self.dot(x, y % self.picture.height()));
            let bytes = here.to_be_bytes().into_iter().zip(below.to_be_bytes());
            // The root keeps the rim of a goal from outweighing all else.
            (bytes.map(|(a, b)| f64::from(a.abs_diff(b))).sum::<f64>()).sqrt()
        };
        let (mut shared, mut first, mut second) = (0.0, 0.0, 0.0);
        for x in REPEATED_COLUMNS.start * self.width..REPEATED_COLUMNS.end * self.width {
            let [upper, lower] = [row, row + 1].map(|row| {
                let top = row * self.height;
                let strip: Vec<_> = (top..top + self.height).map(|y| outline(x, y)).collect();
                let mean = strip.iter().sum::<f64>() / f64::from(self.height);
                strip.into_iter().map(move |change| change - mean)
            });
            for (a, b) in upper.zip(lower) {
                (shared, first, second) = (shared + a * b, first + a * a, second + b * b);
            }
        }
        shared / f64::sqrt(first * second).max(1.0)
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

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use image::imageops::{self, FilterType};

    use super::*;

    fn tile_of(picture: &RgbaImage) -> Option<[u32; 2]> {
        Grid::of(picture).ok().map(|grid| [grid.width, grid.height])
    }

    /// Each with the size of its tiles, as the folder's README gives it.
    fn real_skins() -> Vec<(PathBuf, RgbaImage, [u32; 2])> {
        let shared = std::env::var_os("SOKOBAN_SHARED").expect("SOKOBAN_SHARED is set");
        let folders = ["skins", "skins/jsoko"].map(|name| Path::new(&shared).join(name));
        let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
        let known = |file: PathBuf| {
            let picture = image::open(&file).ok()?.into_rgba8();
            let tile = match file.file_stem()?.to_str()?.split(" - ").next()? {
                "HeavyMetal" | "Jumanji" | "Jumanji 2" | "yoshi" => [32; 2],
                "Boxworld-2016-4x10" => [60; 2],
                "Macintosh" | "Yoshi New" | "Yoshi Classic Plus" => [64; 2],
                "KSokoban" => [96; 2],
                "rectangular_skin" => [78, 58],
                _ => [50; 2],
            };
            Some((file, picture, tile))
        };
        let skins: Vec<_> = files
            .flatten()
            .flat_map(|file| known(file.path()))
            .collect();
        assert_eq!(skins.len(), 25);
        skins
    }

    /// So many of a skin's tiles, repeated where it has fewer, at a new size.
    fn recut(skin: &RgbaImage, old: [u32; 2], grid: [u32; 2], new: [u32; 2]) -> RgbaImage {
        let mut picture = RgbaImage::new(grid[0] * new[0], grid[1] * new[1]);
        for (column, row) in (0..grid[0]).flat_map(|x| (0..grid[1]).map(move |y| (x, y))) {
            let (x, y) = (column * old[0] % skin.width(), row * old[1] % skin.height());
            let tile = imageops::crop_imm(skin, x, y, old[0], old[1]).to_image();
            let tile = imageops::resize(&tile, new[0], new[1], FilterType::Triangle);
            let (x, y) = (column * new[0], row * new[1]);
            imageops::replace(&mut picture, &tile, x.into(), y.into());
        }
        picture
    }

    #[test]
    #[ignore = "needs SOKOBAN_SHARED"]
    fn real_skins_are_cut_at_their_known_sizes_in_every_layout_and_refused_in_others() {
        let common = [[4, 4], [4, 5], [4, 6], [4, 8], [5, 8], [7, 8], [8, 10]];
        let others = [[4, 2], [3, 2], [4, 3], [7, 1]];
        for (file, skin, tile) in real_skins() {
            assert_eq!(tile_of(&skin), Some(tile), "{file:?}");
            let large = recut(&skin, tile, [8, 10], [40; 2]);
            for grid in common.into_iter().chain(others) {
                let part = imageops::crop_imm(&large, 0, 0, grid[0] * 40, grid[1] * 40);
                let right = common.contains(&grid).then_some([40; 2]);
                assert_eq!(tile_of(&part.to_image()), right, "{file:?} as {grid:?}");
            }
            for new in [[16, 16], [20, 30], [40, 32]] {
                let picture = recut(&skin, tile, [4, 4], new);
                assert_eq!(tile_of(&picture), Some(new), "{file:?} at {new:?}");
            }
        }
    }
}
