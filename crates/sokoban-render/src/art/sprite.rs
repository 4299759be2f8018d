//! A small square picture with clear parts.

use sokoban_app::Rect;
use sokoban_core::Direction;

use crate::colour::{CLEAR, Dot, over};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    side: i32,
    dots: Vec<Dot>,
}

impl Sprite {
    /// `dot_at` takes a column and a row.
    pub fn new(side: i32, dot_at: impl Fn(i32, i32) -> Dot) -> Self {
        let places = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        let dots = places.map(|(x, y)| dot_at(x, y)).collect();
        Self { side, dots }
    }

    /// Any rectangle of dots, stretched to a square of `side`.
    ///
    /// Each new dot is the mean of what it covers. So the art's own pixels stay even at any size,
    /// and an edge between two of them is at most one pixel soft.
    pub fn stretched(width: i32, height: i32, dot_at: impl Fn(i32, i32) -> Dot, side: i32) -> Self {
        let (columns, rows) = (shares(width, side), shares(height, side));
        Self::new(side, |x, y| {
            let (across, down) = (&columns[x as usize], &rows[y as usize]);
            if let ([column], [row]) = (&across[..], &down[..]) {
                return dot_at(column.index, row.index);
            }
            let mut sums = [0; 4];
            for row in down {
                for column in across {
                    let bytes = dot_at(column.index, row.index).to_be_bytes();
                    for (sum, byte) in sums.iter_mut().zip(bytes) {
                        *sum += u32::from(byte) * row.weight * column.weight;
                    }
                }
            }
            // Rounding down keeps a colour within what its opacity allows.
            Dot::from_be_bytes(sums.map(|sum| (sum / (width * height) as u32) as u8))
        })
    }

    pub fn resized(&self, side: i32) -> Self {
        match self.side {
            0 => Self::default(),
            own if own == side => self.clone(),
            own => Self::stretched(own, own, |x, y| self.dot(x, y), side),
        }
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    pub fn dot(&self, x: i32, y: i32) -> Dot {
        self.dots[(y * self.side + x) as usize]
    }

    pub fn row(&self, y: i32) -> &[Dot] {
        &self.dots[(y * self.side) as usize..][..self.side as usize]
    }

    pub fn clear_dot(&mut self, x: i32, y: i32) {
        self.dots[(y * self.side + x) as usize] = CLEAR;
    }

    /// Lays a sprite of the same size over this one. An empty one changes nothing.
    pub fn lay(&mut self, front: &Self) {
        for (dot, front) in self.dots.iter_mut().zip(&front.dots) {
            *dot = over(*front, *dot);
        }
    }

    /// Lays `front` over `part` alone, moved by `shift` both ways and coming round at the edges.
    pub fn lay_part(&mut self, front: &Self, part: Rect, shift: i32) {
        for y in part.y..part.bottom() {
            for x in part.x..part.right() {
                let shifted = front.dot((x + shift) % self.side, (y + shift) % self.side);
                self.dots[(y * self.side + x) as usize] = over(shifted, self.dot(x, y));
            }
        }
    }

    pub fn mirrored(&self) -> Self {
        Self::new(self.side, |x, y| self.dot(self.side - 1 - x, y))
    }

    /// A sprite that points up, turned to point in `direction`.
    pub fn turned(&self, direction: Direction) -> Self {
        let last = self.side - 1;
        Self::new(self.side, |x, y| match direction {
            Direction::Up => self.dot(x, y),
            Direction::Down => self.dot(last - x, last - y),
            Direction::Left => self.dot(last - y, x),
            Direction::Right => self.dot(y, last - x),
        })
    }
}

/// How much of a new dot an old one covers. The weights of a new dot add up to the old length.
struct Share {
    index: i32,
    weight: u32,
}

fn shares(old: i32, new: i32) -> Vec<Vec<Share>> {
    let covered = |at: i32| {
        let (start, end) = (at * old, (at + 1) * old);
        let share = |index: i32| Share {
            index,
            weight: (end.min((index + 1) * new) - start.max(index * new)) as u32,
        };
        (start / new..=(end - 1) / new).map(share).collect()
    };
    (0..new).map(covered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_an_edge_is_at_most_one_pixel_soft() {
        let halves = Sprite::new(16, |x, _| if x < 7 { 0xff_ffff } else { 0 });
        for side in 16..100 {
            let row = halves.resized(side).row(side / 2).to_vec();
            let count = |pixel: Dot| row.iter().filter(|dot| **dot == pixel).count() as i32;
            assert_eq!(count(0xff_ffff), 7 * side / 16, "{side}");
            assert_eq!(count(0), 9 * side / 16, "{side}");
        }
    }
}
