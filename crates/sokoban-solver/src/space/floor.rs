//! The playing area as a line of spots, and flood fills on it.

use sokoban_core::{Direction, Level, Position, Square};

use super::{Set, State};

/// The index of a square on a [`Floor`].
pub(crate) type Spot = usize;

/// The playing area, cropped and laid out row by row. Every square of it has all eight
/// neighbours in range: one column of wall serves as both the left and the right edge.
#[derive(Clone, Debug)]
pub(crate) struct Floor {
    corner: Square,
    stride: usize,
    spots: usize,
    offsets: [isize; 4],
    pub squares: Set,
    pub goals: Set,
}

impl Floor {
    pub fn new(level: &Level) -> Self {
        let (mut left, mut right, mut top, mut bottom) = (u16::MAX, 0, u16::MAX, 0);
        for square in level.floor() {
            (left, right) = (left.min(square.x()), right.max(square.x()));
            (top, bottom) = (top.min(square.y()), square.y());
        }
        let stride = usize::from(right - left) + 2;
        let spots = stride * (usize::from(bottom - top) + 3) + 1;
        let offset = |d: Direction| isize::from(d.dy()) * stride as isize + isize::from(d.dx());
        let mut floor = Self {
            corner: Square::new(left, top),
            stride,
            spots,
            offsets: Direction::ALL.map(offset),
            squares: Set::new(spots),
            goals: Set::new(spots),
        };
        floor.squares = floor.set_of(level.floor().map(|square| floor.spot(square)));
        floor.goals = floor.set_of(level.goals().map(|square| floor.spot(square)));
        floor
    }

    /// One more than the highest spot.
    #[inline]
    pub fn spots(&self) -> usize {
        self.spots
    }

    /// The spot of a square of the playing area.
    pub fn spot(&self, square: Square) -> Spot {
        let (x, y) = (square.x() - self.corner.x(), square.y() - self.corner.y());
        (usize::from(y) + 1) * self.stride + usize::from(x) + 1
    }

    pub fn square(&self, spot: Spot) -> Square {
        let (x, y) = (spot % self.stride - 1, spot / self.stride - 1);
        Square::new(self.corner.x() + x as u16, self.corner.y() + y as u16)
    }

    pub fn state(&self, position: &Position) -> State {
        State {
            boxes: self.set_of(position.boxes().map(|square| self.spot(square))),
            player: self.spot(position.player()),
        }
    }

    #[inline]
    pub fn empty_set(&self) -> Set {
        Set::new(self.spots)
    }

    #[inline]
    pub fn set_of(&self, spots: impl IntoIterator<Item = Spot>) -> Set {
        let mut set = self.empty_set();
        set.extend(spots);
        set
    }

    #[inline]
    pub fn offset(&self, direction: Direction) -> isize {
        self.offsets[direction as usize]
    }

    #[inline]
    pub fn next(&self, spot: Spot, direction: Direction) -> Spot {
        spot.wrapping_add_signed(self.offset(direction))
    }

    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        self.offsets.map(|offset| spot.wrapping_add_signed(offset))
    }

    /// The spots one step from any of `set`, walls included.
    #[inline]
    pub fn around(&self, set: &Set) -> Set {
        let [a, b, c, d] = self.offsets;
        set.shifted(a) | &set.shifted(b) | &set.shifted(c) | &set.shifted(d)
    }

    /// Where the player can walk.
    #[inline]
    pub fn area(&self, state: &State) -> Set {
        self.fill(&(&self.squares - &state.boxes), state.player)
    }

    /// The connected parts of `open`.
    pub fn parts(&self, mut open: Set) -> impl Iterator<Item = Set> {
        std::iter::from_fn(move || {
            let part = self.fill(&open, open.first()?);
            open -= &part;
            Some(part)
        })
    }

    /// The connected part of `open` that holds `seed`.
    #[inline]
    pub fn fill(&self, open: &Set, seed: Spot) -> Set {
        let mut area = self.empty_set();
        area.insert(seed);
        if self.fills_by_words() {
            self.spread_words(open.words(), area.words_mut(), 1 << (seed / 64));
        } else {
            self.spread_spots(open, &mut area, vec![seed]);
        }
        area
    }

    /// Adds to `area` all of `open` that is connected to `seeds`, which are open.
    #[inline]
    pub fn grow(&self, open: &Set, area: &mut Set, seeds: &Set) {
        *area |= seeds;
        if self.fills_by_words() {
            let words = seeds.words().iter().enumerate();
            let pending = words.fold(0, |mask, (i, word)| mask | u64::from(*word != 0) << i);
            self.spread_words(open.words(), area.words_mut(), pending);
        } else {
            self.spread_spots(open, area, seeds.iter().collect());
        }
    }

    /// The work of one flood fill and the few set operations that go with it.
    #[inline]
    pub fn fill_cost(&self) -> usize {
        if self.fills_by_words() {
            3 + self.spots / 64
        } else {
            3 + self.spots / 4
        }
    }

    #[inline]
    fn fills_by_words(&self) -> bool {
        self.stride < 64 && self.spots <= 64 * 64
    }

    /// Fills each word that `pending` marks, and marks the words that the fill spills into.
    fn spread_words(&self, open: &[u64], area: &mut [u64], mut pending: u64) {
        let row = self.stride;
        while pending != 0 {
            let i = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let (free, mut word) = (open[i], area[i]);
            loop {
                // The carry of an addition runs along a whole row at once.
                let along = free.wrapping_add(word) ^ free;
                let back = word >> 1 | (word >> 1 & free) >> 1;
                let grown = word | (along | back | word << row | word >> row) & free;
                if grown == word {
                    break;
                }
                word = grown;
            }
            area[i] = word;
            let below = (i + 1, word >> 63 | word >> (64 - row));
            let above = (i.wrapping_sub(1), word << 63 | word << (64 - row));
            for (next, spill) in [below, above] {
                if let Some(free) = open.get(next) {
                    let new = spill & free & !area[next];
                    area[next] |= new;
                    pending |= u64::from(new != 0) << next;
                }
            }
        }
    }

    fn spread_spots(&self, open: &Set, area: &mut Set, mut pending: Vec<Spot>) {
        while let Some(spot) = pending.pop() {
            for next in self.neighbours(spot) {
                if open.contains(next) && !area.contains(next) {
                    area.insert(next);
                    pending.push(next);
                }
            }
        }
    }
}
