//! The playing area as a line of spots, and flood fills on it.

use sokoban_core::{Direction, Level, Position, Square};

use super::{Bits, Set, State, narrowly};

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

    /// The direction of the step from one spot to its neighbour.
    pub fn direction(&self, from: Spot, to: Spot) -> Direction {
        let mut directions = Direction::ALL.into_iter();
        directions
            .find(|way| self.next(from, *way) == to)
            .expect("the spots are neighbours")
    }

    /// The rows and columns between two spots of the playing area.
    #[inline]
    pub fn distance(&self, from: Spot, to: Spot) -> u32 {
        let (stride, from, to) = (self.stride as u32, from as u32, to as u32);
        (from % stride).abs_diff(to % stride) + (from / stride).abs_diff(to / stride)
    }

    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        self.offsets.map(|offset| spot.wrapping_add_signed(offset))
    }

    /// The words that its sets fill, unless its rows are too long for a word.
    #[inline(always)]
    pub fn words(&self) -> Option<usize> {
        self.fills_by_words().then_some(self.spots.div_ceil(64))
    }

    /// The spots from which a step in each direction leads into `set`.
    #[inline(always)]
    pub fn towards<B: Bits>(&self, set: &B) -> [B; 4] {
        let row = (self.stride as isize).max(1);
        [
            set.shifted(1),
            set.shifted(row),
            set.shifted(-1),
            set.shifted(-row),
        ]
    }

    /// The spots one step from any of `set`, walls included.
    #[inline(always)]
    pub fn around<B: Bits>(&self, set: &B) -> B {
        let [a, b, c, d] = self.towards(set);
        a | &b | &c | &d
    }

    /// `set` with the squares one step from it.
    pub fn widened(&self, set: &Set) -> Set {
        self.around(set) & &self.squares | set
    }

    /// Where the player can walk.
    pub fn area(&self, state: &State) -> Set {
        narrowly!(self, |B| self
            .area_among(&B::of(&state.boxes), state.player)
            .to_set(self))
    }

    /// The free squares where the player cannot walk.
    pub fn shut(&self, state: &State) -> Set {
        &self.squares - &state.boxes - &self.area(state)
    }

    #[inline(always)]
    pub fn area_among<B: Bits>(&self, boxes: &B, player: Spot) -> B {
        self.fill(&(B::of(&self.squares) - boxes), player)
    }

    /// How many separate areas `boxes` cut the floor into.
    pub fn area_count(&self, boxes: &Set) -> usize {
        narrowly!(self, |B| self
            .parts(B::of(&self.squares) - &B::of(boxes))
            .count())
    }

    /// The connected parts of `open`.
    #[inline(always)]
    pub fn parts<B: Bits>(&self, mut open: B) -> impl Iterator<Item = B> {
        std::iter::from_fn(move || {
            let part = self.fill(&open, open.first()?);
            open -= &part;
            Some(part)
        })
    }

    /// The connected part of `open` that holds `seed`.
    #[inline(always)]
    pub fn fill<B: Bits>(&self, open: &B, seed: Spot) -> B {
        let mut area = B::none(self);
        area.insert(seed);
        if self.fills_by_words() {
            self.spread_words(open.words(), area.words_mut(), 1 << (seed / 64));
        } else {
            self.spread_spots(open, &mut area, vec![seed]);
        }
        area
    }

    /// Adds to `area` all of `open` that is connected to `seeds`, which are open.
    #[inline(always)]
    pub fn grow<B: Bits>(&self, open: &B, area: &mut B, seeds: &B) {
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
    #[inline(always)]
    fn spread_words(&self, open: &[u64], area: &mut [u64], pending: u64) {
        if let ([open_low, open_high], [low, high]) = (open, &mut *area) {
            let join = |low: u64, high: u64| u128::from(high) << 64 | u128::from(low);
            let filled = self.spread_pair(join(*open_low, *open_high), join(*low, *high));
            (*low, *high) = (filled as u64, (filled >> 64) as u64);
        } else {
            self.spread_each_word(open, area, pending);
        }
    }

    #[inline(always)]
    fn spread_pair(&self, free: u128, mut area: u128) -> u128 {
        let row = self.stride % 64;
        loop {
            let across = area | (area << row | area >> row | area >> 1) & free;
            let grown = across | (free.wrapping_add(across) ^ free | across >> 1) & free;
            if grown == area {
                return area;
            }
            area = grown;
        }
    }

    fn spread_each_word(&self, open: &[u64], area: &mut [u64], mut pending: u64) {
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

    #[cold]
    fn spread_spots<B: Bits>(&self, open: &B, area: &mut B, mut pending: Vec<Spot>) {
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
