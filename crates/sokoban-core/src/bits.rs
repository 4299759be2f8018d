//! One bit for each index of a grid, so that a search handles 64 squares at a time.

use alloc::vec::Vec;
use core::iter;

use smallvec::{SmallVec, smallvec};

const WORD: usize = u64::BITS as usize;

#[derive(Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits(Vec<u64>);

/// The result of a [flood](Bits::flood). For all but very large levels it is on the stack.
pub(crate) struct Region(SmallVec<[u64; 16]>);

impl Bits {
    pub(crate) fn from_bytes(bytes: &[u8], is_member: impl Fn(u8) -> bool) -> Self {
        let word = |bytes: &[u8]| {
            let mut members = [0; WORD];
            for (member, byte) in members.iter_mut().zip(bytes) {
                *member = u8::from(is_member(*byte));
            }
            // The product gathers the lowest bits of eight bytes in its highest byte.
            let gather =
                |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let (eights, _) = members.as_chunks();
            (eights.iter().rev()).fold(0, |word, eight| word << 8 | gather(*eight))
        };
        Self(bytes.chunks(WORD).map(word).collect())
    }

    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        contains(&self.0, index)
    }

    /// The 64 bits from `index` on.
    #[inline]
    pub(crate) fn word_from(&self, index: usize) -> u64 {
        let word = |number| u128::from(self.0.get(number).copied().unwrap_or(0));
        ((word(index / WORD + 1) << WORD | word(index / WORD)) >> (index % WORD)) as u64
    }

    #[inline]
    pub(crate) fn toggle(&mut self, index: usize) {
        self.0[index / WORD] ^= 1 << (index % WORD);
    }

    /// The members that are not in `other`, in order.
    #[inline]
    pub(crate) fn without<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + Clone {
        let mut words = self.0.iter().zip(&other.0).enumerate();
        let (mut first, mut bits) = (0, 0_u64);
        iter::from_fn(move || {
            while bits == 0 {
                let (number, (ours, theirs)) = words.next()?;
                (first, bits) = (number * WORD, ours & !theirs);
            }
            let index = first + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(index)
        })
    }

    /// The members joined to `start`, in a grid whose rows are `stride` apart.
    ///
    /// Each word is filled as far as it can be, and then seeds the words that it touches.
    /// So the work follows the region's size, however it winds.
    pub(crate) fn flood(&self, start: usize, stride: usize) -> Region {
        let mut region: SmallVec<[u64; 16]> = smallvec![0; self.0.len()];
        let found = region.as_mut_slice();
        let (words_a_row, rest) = (stride / WORD, stride % WORD);
        // A row that is too long for one word has no neighbour in it, and 1 adds nothing new.
        let row = if words_a_row == 0 { stride } else { 1 };

        let mut pending = SmallVec::<[(usize, u64); 16]>::new();
        pending.push((start / WORD, 1 << (start % WORD)));
        while let Some((word, seeds)) = pending.pop() {
            let open = self.0[word] & !found[word];
            let (mut new, mut before) = (seeds & open, 0);
            while new != before {
                before = new;
                // The carry of the sum runs along a whole stretch of a row.
                let rightwards = open.wrapping_add(new) ^ open;
                new |= (rightwards | new >> 1 | new << row | new >> row) & open;
            }
            found[word] |= new;

            let below = u128::from(new) << rest;
            let above = u128::from(new) << WORD >> rest;
            let mut seed = |word: usize, seeds: u64| {
                if (self.0.get(word)).is_some_and(|open| seeds & open & !found[word] != 0) {
                    pending.push((word, seeds));
                }
            };
            if words_a_row == 0 {
                seed(word + 1, new >> (WORD - 1) | (below >> WORD) as u64);
                seed(word.wrapping_sub(1), new << (WORD - 1) | above as u64);
            } else {
                seed(word + 1, new >> (WORD - 1));
                seed(word.wrapping_sub(1), new << (WORD - 1));
                seed(word + words_a_row, below as u64);
                seed(word + words_a_row + 1, (below >> WORD) as u64);
                seed(word.wrapping_sub(words_a_row), (above >> WORD) as u64);
                seed(word.wrapping_sub(words_a_row + 1), above as u64);
            }
        }
        Region(region)
    }
}

impl Clone for Bits {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Region {
    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        contains(&self.0, index)
    }

    pub(crate) fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|bits| *bits != 0)?;
        Some(word * WORD + self.0[word].trailing_zeros() as usize)
    }
}

#[inline]
fn contains(words: &[u64], index: usize) -> bool {
    (words.get(index / WORD)).is_some_and(|word| word >> (index % WORD) & 1 != 0)
}
