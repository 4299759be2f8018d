//! A set of squares, at one bit each.

use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{fmt, iter::FusedIterator};

use sokoban_core::{Size, Square};

/// Some squares of a board. Two sets are equal when they hold the same squares.
///
/// It takes a bit for each square of a rectangle from the top left, which grows as needed.
///
/// ```
/// use sokoban_path::{Square, SquareSet};
///
/// let mut set = SquareSet::from([Square::new(4, 1), Square::new(2, 0)]);
/// assert!(set.insert(Square::new(9, 9)));
/// for square in &set {
///     assert!(square.x() >= 2);
/// }
/// ```
#[derive(Clone, Default)]
pub struct SquareSet {
    /// The bits that a row takes.
    stride: usize,
    words: Vec<u64>,
}

/// The squares of a [`SquareSet`], in reading order. `W` is its bits, owned or borrowed.
#[derive(Clone, Debug)]
pub struct Squares<W> {
    stride: usize,
    words: W,
    next_word: usize,
    bits: u64,
}

const WORD: usize = u64::BITS as usize;

impl SquareSet {
    /// An empty set.
    pub const fn new() -> Self {
        Self {
            stride: 0,
            words: Vec::new(),
        }
    }

    /// An empty set that need not grow for any square of a board of `size`.
    pub fn with_size(size: Size) -> Self {
        let words = vec![0; size.area().div_ceil(WORD)];
        Self {
            stride: size.width().into(),
            words,
        }
    }

    /// Adds `square`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        let (word, bit) = self.place(square).unwrap_or_else(|| self.grow_for(square));
        let is_new = self.words[word] & bit == 0;
        self.words[word] |= bit;
        is_new
    }

    /// Takes `square` out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, square: Square) -> bool {
        self.place(square).is_some_and(|(word, bit)| {
            let was_there = self.words[word] & bit != 0;
            self.words[word] &= !bit;
            was_there
        })
    }

    /// Takes every square out, and keeps the memory.
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.place(square)
            .is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// The squares, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone {
        self.into_iter()
    }

    /// The number of squares.
    pub fn len(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// Whether there are no squares.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|word| *word == 0)
    }

    /// The word and the bit of `square`, if there is room for it.
    #[inline]
    fn place(&self, square: Square) -> Option<(usize, u64)> {
        let (word, bit) = self.place_unchecked(square);
        (usize::from(square.x()) < self.stride && word < self.words.len()).then_some((word, bit))
    }

    #[inline]
    fn place_unchecked(&self, square: Square) -> (usize, u64) {
        let index = usize::from(square.y()) * self.stride + usize::from(square.x());
        (index / WORD, 1 << (index % WORD))
    }

    #[cold]
    fn grow_for(&mut self, square: Square) -> (usize, u64) {
        if usize::from(square.x()) >= self.stride {
            let stride = (usize::from(square.x()) + 1).next_power_of_two();
            let narrower = core::mem::replace(
                self,
                Self {
                    stride,
                    words: Vec::new(),
                },
            );
            self.extend(narrower);
        }
        let (word, bit) = self.place_unchecked(square);
        self.words.resize(self.words.len().max(word + 1), 0);
        (word, bit)
    }
}

impl<W> Squares<W> {
    fn new(stride: usize, words: W) -> Self {
        Self {
            stride,
            words,
            next_word: 0,
            bits: 0,
        }
    }
}

impl<W: AsRef<[u64]>> Iterator for Squares<W> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        while self.bits == 0 {
            self.bits = *self.words.as_ref().get(self.next_word)?;
            self.next_word += 1;
        }
        let index = (self.next_word - 1) * WORD + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Square::new(
            (index % self.stride) as u16,
            (index / self.stride) as u16,
        ))
    }
}

impl<W: AsRef<[u64]>> FusedIterator for Squares<W> {}

impl<'a> IntoIterator for &'a SquareSet {
    type Item = Square;
    type IntoIter = Squares<&'a [u64]>;

    fn into_iter(self) -> Self::IntoIter {
        Squares::new(self.stride, &self.words)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares<Vec<u64>>;

    fn into_iter(self) -> Self::IntoIter {
        Squares::new(self.stride, self.words)
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares
            .into_iter()
            .for_each(|square| _ = self.insert(square));
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::new();
        set.extend(squares);
        set
    }
}

impl<const N: usize> From<[Square; N]> for SquareSet {
    fn from(squares: [Square; N]) -> Self {
        Self::from_iter(squares)
    }
}

impl PartialEq for SquareSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for SquareSet {}

impl Hash for SquareSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.iter().for_each(|square| square.hash(state));
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
