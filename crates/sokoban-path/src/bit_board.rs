//! A whole board in a few words, laid out so that a flood takes few instructions.
//!
//! Each word has several *lanes*, a row to a lane. Of `N` words, word `i` holds rows `i`,
//! `i + N`, `i + 2N` and so on. So a step sideways is a shift within each word, and a step up
//! or down only renames the words, but for the one that wraps round.
//!
//! There is a spare bit on each side of a lane, and a spare row above the first. Whatever
//! leaves the board lands on them, so they stand for all that is beyond the edge.

use core::array;

use sokoban_core::{Size, Square};

use crate::ring::Ring;

#[derive(Clone, Copy)]
pub(crate) struct BitBoard<const N: usize> {
    words: [u64; N],
    /// The bits of a lane.
    lane: u32,
}

impl<const N: usize> BitBoard<N> {
    /// An empty board, or `None` if one of `size` does not fit.
    #[inline]
    pub(crate) fn new(size: Size) -> Option<Self> {
        let (lane, lanes) = (
            u32::from(size.width()) + 1,
            usize::from(size.height()) / N + 1,
        );
        let fits = lanes * (lane as usize) < u64::BITS as usize;
        fits.then_some(Self {
            words: [0; N],
            lane,
        })
    }

    /// Adds the squares that `bits` stand for, from `first` rightwards.
    #[inline]
    pub(crate) fn add(&mut self, first: Square, bits: u64) {
        let (word, shift) = self.place(usize::from(first.y()) + 1);
        self.words[word] |= bits << (shift + u32::from(first.x()) + 1);
    }

    #[inline]
    pub(crate) fn with(mut self, square: Square) -> Self {
        self.add(square, 1);
        self
    }

    /// Adds the squares of `ring` round `centre`.
    #[inline]
    pub(crate) fn with_ring(mut self, centre: Square, ring: Ring) -> Self {
        for (row, bits) in (usize::from(centre.y())..).zip(ring.rows()) {
            let (word, shift) = self.place(row);
            self.words[word] |= bits.rotate_left(shift + u32::from(centre.x()));
        }
        self
    }

    /// The members that touch `centre`.
    #[inline]
    pub(crate) fn ring(&self, centre: Square) -> Ring {
        Ring::from_rows(array::from_fn(|row| {
            let (word, shift) = self.place(usize::from(centre.y()) + row);
            self.words[word].rotate_right(shift + u32::from(centre.x()))
        }))
    }

    /// All that is not a member, the spare bits included.
    #[inline]
    pub(crate) fn inverted(self) -> Self {
        self.map(|index| !self.words[index])
    }

    /// Spreads by steps over `open`, until nothing is new or it `is_enough`.
    #[inline]
    pub(crate) fn walked(self, open: &Self, is_enough: impl Fn(&Self) -> bool) -> Self {
        let step = |board: Self| {
            let (rows, columns) = (board.widened(), board.heightened());
            board.map(|index| (rows.words[index] | columns.words[index]) & open.words[index])
        };
        self.repeated(|board| step(step(board)), is_enough)
    }

    /// All of `within` that is joined to a member, at edges or corners.
    #[inline]
    pub(crate) fn clump(self, within: &Self) -> Self {
        let step = |board: Self| {
            let around = board.widened().heightened();
            board.map(|index| around.words[index] & within.words[index])
        };
        self.repeated(step, |_| false)
    }

    #[inline(always)]
    fn repeated(mut self, step: impl Fn(Self) -> Self, is_enough: impl Fn(&Self) -> bool) -> Self {
        while !is_enough(&self) {
            let before = self.words;
            self = step(self);
            if (0..N).fold(0, |new, index| new | self.words[index] ^ before[index]) == 0 {
                break;
            }
        }
        self
    }

    #[inline(always)]
    fn widened(self) -> Self {
        self.map(|index| self.words[index] << 1 | self.words[index] | self.words[index] >> 1)
    }

    #[inline(always)]
    fn heightened(self) -> Self {
        let (first, last) = (
            self.words[0].rotate_right(self.lane),
            self.words[N - 1].rotate_left(self.lane),
        );
        self.map(|index| {
            let above = if index == 0 {
                last
            } else {
                self.words[index - 1]
            };
            let below = if index == N - 1 {
                first
            } else {
                self.words[index + 1]
            };
            above | self.words[index] | below
        })
    }

    #[inline(always)]
    fn map(self, word: impl Fn(usize) -> u64) -> Self {
        Self {
            words: array::from_fn(word),
            ..self
        }
    }

    /// The word and first bit of a row, counted from the spare one.
    #[inline]
    fn place(&self, row: usize) -> (usize, u32) {
        (row % N, (row / N) as u32 * self.lane)
    }
}
