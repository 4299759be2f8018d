//! A set of spots, as it is kept and passed around.

use std::hash::{Hash, Hasher};

use super::{Bits, Floor, Spot, Words};

/// Enough for most levels made for people, which then need no allocation.
const INLINE_WORDS: usize = 8;

/// A set of spots of any floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    Inline(Words<INLINE_WORDS>),
    Heap(Box<[u64]>),
}

impl Set {
    /// The most words that a set is ever narrowed to.
    pub const WIDEST_WORDS: usize = 14;

    /// An empty set with room for `spots` spots.
    #[inline(always)]
    pub fn new(spots: usize) -> Self {
        match spots.div_ceil(64) {
            ..=INLINE_WORDS => Self::Inline(Words([0; INLINE_WORDS])),
            words => Self::Heap(vec![0; words.max(Self::WIDEST_WORDS)].into()),
        }
    }

    /// The bytes that it takes.
    pub fn memory(&self) -> usize {
        match self {
            Self::Inline(_) => size_of::<Self>(),
            Self::Heap(words) => size_of::<Self>() + size_of_val(&**words),
        }
    }

    fn shifted_far(&self, offset: isize) -> Self {
        let (whole, bits) = (offset.div_euclid(64), offset.rem_euclid(64));
        let words = self.words();
        let at = |i: isize| u128::from(words.get(i as usize).copied().unwrap_or(0));
        let mut shifted = self.clone();
        for (word, i) in shifted.words_mut().iter_mut().zip(-whole..) {
            *word = ((at(i) << 64 | at(i - 1)) << bits >> 64) as u64;
        }
        shifted
    }
}

impl Bits for Set {
    #[inline(always)]
    fn none(floor: &Floor) -> Self {
        floor.empty_set()
    }

    #[inline(always)]
    fn of(set: &Set) -> Self {
        set.clone()
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        match self {
            Self::Inline(words) => &words.0,
            Self::Heap(words) => words,
        }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Inline(words) => &mut words.0,
            Self::Heap(words) => words,
        }
    }

    #[inline]
    fn shifted(&self, offset: isize) -> Self {
        match self {
            Self::Inline(words) if offset.unsigned_abs() < 64 => {
                Self::Inline(words.shifted(offset))
            }
            _ => self.shifted_far(offset),
        }
    }

    #[inline(always)]
    fn any_bit(&self, other: &Self, bits: impl Fn(u64, u64) -> u64) -> bool {
        match (self, other) {
            (Self::Inline(a), Self::Inline(b)) => a.any_bit(b, bits),
            _ => (self.words().iter().zip(other.words())).any(|(a, b)| bits(*a, *b) != 0),
        }
    }
}

impl Hash for Set {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().iter().for_each(|word| state.write_u64(*word));
    }
}

impl Extend<Spot> for Set {
    fn extend<I: IntoIterator<Item = Spot>>(&mut self, spots: I) {
        spots.into_iter().for_each(|spot| self.insert(spot));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifting_adds_the_offset_to_every_spot() {
        for room in [512, 2000] {
            let spots = [130, 191, 192, 255, 300];
            let mut set = Set::new(room);
            set.extend(spots);
            for offset in [-130, -64, -63, -1, 1, 19, 63, 64, 65, 200] {
                let expected = spots.map(|spot| spot.wrapping_add_signed(offset));
                assert_eq!(set.shifted(offset).iter().collect::<Vec<_>>(), expected);
            }
        }
    }
}
