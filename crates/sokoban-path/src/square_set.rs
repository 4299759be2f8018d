//! A set of squares, at one bit each.

use alloc::{vec, vec::Vec};
use core::{fmt, iter};

use sokoban_core::{Size, Square};

/// Some squares of a board. Two sets are equal when they hold the same squares.
#[derive(Clone, Default)]
pub struct SquareSet {
    size: Size,
    words: Vec<u64>,
}

const WORD: usize = u64::BITS as usize;

impl SquareSet {
    pub(crate) fn new(size: Size) -> Self {
        let words = vec![0; size.area().div_ceil(WORD)];
        Self { size, words }
    }

    /// Adds `square`, and tells whether it is on the board and new.
    #[inline]
    pub(crate) fn insert(&mut self, square: Square) -> bool {
        self.size.index(square).is_some_and(|index| {
            let (word, bit) = (&mut self.words[index / WORD], 1 << (index % WORD));
            let is_new = *word & bit == 0;
            *word |= bit;
            is_new
        })
    }

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let index = self.size.index(square);
        index.is_some_and(|index| self.words[index / WORD] >> (index % WORD) & 1 != 0)
    }

    /// The squares, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone {
        let width = usize::from(self.size.width());
        self.words
            .iter()
            .enumerate()
            .flat_map(move |(number, &word)| {
                let nonzero = |bits: u64| (bits != 0).then_some(bits);
                iter::successors(nonzero(word), move |bits| nonzero(bits & (bits - 1)))
                    .map(move |bits| number * WORD + bits.trailing_zeros() as usize)
                    .map(move |index| Square::new((index % width) as u16, (index / width) as u16))
            })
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
}

impl PartialEq for SquareSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for SquareSet {}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
