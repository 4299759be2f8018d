//! A set of spots, one bit each.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Spot;

/// Enough for nearly every level made for people, which then needs no allocation.
const INLINE_WORDS: usize = 8;

/// A set of spots. Sets that meet in an operation belong to the same floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    Inline([u64; INLINE_WORDS]),
    Heap(Box<[u64]>),
}

impl Set {
    /// An empty set with room for `spots` spots.
    #[inline]
    pub fn new(spots: usize) -> Self {
        match spots.div_ceil(64) {
            ..=INLINE_WORDS => Self::Inline([0; INLINE_WORDS]),
            words => Self::Heap(vec![0; words].into()),
        }
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        match self {
            Self::Inline(words) => words,
            Self::Heap(words) => words,
        }
    }

    #[inline]
    pub fn words_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Inline(words) => words,
            Self::Heap(words) => words,
        }
    }

    /// The bytes that it takes.
    pub fn memory(&self) -> usize {
        match self {
            Self::Inline(_) => size_of::<Self>(),
            Self::Heap(words) => size_of::<Self>() + size_of_val(&**words),
        }
    }

    #[inline]
    pub fn contains(&self, spot: Spot) -> bool {
        self.words()[spot / 64] >> (spot % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, spot: Spot) {
        self.words_mut()[spot / 64] |= 1 << (spot % 64);
    }

    #[inline]
    pub fn remove(&mut self, spot: Spot) {
        self.words_mut()[spot / 64] &= !(1 << (spot % 64));
    }

    /// This set with `to` in place of `from`.
    #[inline]
    pub fn with_move(&self, from: Spot, to: Spot) -> Self {
        let mut moved = self.clone();
        moved.remove(from);
        moved.insert(to);
        moved
    }

    /// A hash that is the same on every run.
    #[inline]
    pub fn digest(&self) -> u64 {
        super::table::hash(self.words())
    }

    /// All words laid over each other. A subset's has no bit that its superset's lacks.
    #[inline]
    pub fn folded(&self) -> u64 {
        self.words().iter().fold(0, |folded, word| folded | word)
    }

    pub fn len(&self) -> usize {
        let counts = self.words().iter().map(|word| word.count_ones());
        counts.sum::<u32>() as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.any_bit(self, |word, _| word)
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.any_bit(other, |a, b| a & b)
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        !self.any_bit(other, |a, b| a & !b)
    }

    #[inline]
    pub fn first(&self) -> Option<Spot> {
        self.iter().next()
    }

    /// The spots, from the lowest.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Spot> + Clone {
        let words = self.words();
        let (mut index, mut word) = (0, words[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *words.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }

    /// The set with `offset` added to every spot.
    #[inline]
    pub fn shifted(&self, offset: isize) -> Self {
        let bits = offset.unsigned_abs();
        match self {
            Self::Inline(words) if (1..64).contains(&bits) => {
                Self::Inline(std::array::from_fn(|i| {
                    let at = |i: usize| words.get(i).copied().unwrap_or(0);
                    if offset > 0 {
                        words[i] << bits | at(i.wrapping_sub(1)) >> (64 - bits)
                    } else {
                        words[i] >> bits | at(i + 1) << (64 - bits)
                    }
                }))
            }
            _ => self.shifted_far(offset),
        }
    }

    fn shifted_far(&self, offset: isize) -> Self {
        let (whole, bits) = (offset.div_euclid(64), offset.rem_euclid(64));
        let at = |i: isize| u128::from(self.words().get(i as usize).copied().unwrap_or(0));
        let mut shifted = self.clone();
        for (word, i) in shifted.words_mut().iter_mut().zip(-whole..) {
            *word = ((at(i) << 64 | at(i - 1)) << bits >> 64) as u64;
        }
        shifted
    }

    #[inline]
    fn any_bit(&self, other: &Self, bits: impl Fn(u64, u64) -> u64) -> bool {
        match (self, other) {
            (Self::Inline(a), Self::Inline(b)) => {
                (0..INLINE_WORDS).fold(0, |found, i| found | bits(a[i], b[i])) != 0
            }
            _ => (self.words().iter().zip(other.words())).any(|(a, b)| bits(*a, *b) != 0),
        }
    }

    #[inline]
    fn combine(&mut self, other: &Self, bits: impl Fn(u64, u64) -> u64) {
        match (self, other) {
            (Self::Inline(a), Self::Inline(b)) => *a = std::array::from_fn(|i| bits(a[i], b[i])),
            (a, b) => {
                for (a, b) in a.words_mut().iter_mut().zip(b.words()) {
                    *a = bits(*a, *b);
                }
            }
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

macro_rules! operator {
    ($Op:ident $op:ident, $OpAssign:ident $op_assign:ident, $bits:expr) => {
        impl $OpAssign<&Set> for Set {
            #[inline]
            fn $op_assign(&mut self, other: &Set) {
                self.combine(other, $bits);
            }
        }

        impl $Op<&Set> for Set {
            type Output = Set;

            #[inline]
            fn $op(mut self, other: &Set) -> Set {
                self.combine(other, $bits);
                self
            }
        }

        impl $Op<&Set> for &Set {
            type Output = Set;

            #[inline]
            fn $op(self, other: &Set) -> Set {
                self.clone().$op(other)
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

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
