//! Sets of spots in as few words as the floor needs, for the loops that take most of the time.
//!
//! Such a loop is written once, for any [`Bits`], and called through [`narrowly`]. On a small
//! floor its sets then live in registers.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Floor, Set, Spot, table};

/// Evaluates `$body` with `$Bits` naming the narrowest type that holds the sets of `$floor`.
macro_rules! narrowly {
    ($floor:expr, |$Bits:ident| $body:expr) => {
        match $floor.words() {
            Some(..=2) => narrowly!(@as $Bits = $crate::space::Words<2>, $body),
            Some(..=4) => narrowly!(@as $Bits = $crate::space::Words<4>, $body),
            Some(..=6) => narrowly!(@as $Bits = $crate::space::Words<6>, $body),
            Some(..=8) => narrowly!(@as $Bits = $crate::space::Words<8>, $body),
            Some(..=$crate::space::Set::WIDEST_WORDS) => narrowly!(@as $Bits = $crate::space::Words<{ $crate::space::Set::WIDEST_WORDS }>, $body),
            _ => narrowly!(@as $Bits = $crate::space::Set, $body),
        }
    };
    (@as $Bits:ident = $Type:ty, $body:expr) => {{
        type $Bits = $Type;
        $body
    }};
}
pub(crate) use narrowly;

/// A set of spots, one bit each. Sets that meet in an operation belong to the same floor.
pub(crate) trait Bits:
    Clone
    + Eq
    + for<'a> BitAnd<&'a Self, Output = Self>
    + for<'a> BitOr<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> BitAndAssign<&'a Self>
    + for<'a> BitOrAssign<&'a Self>
    + for<'a> SubAssign<&'a Self>
{
    fn none(floor: &Floor) -> Self;

    fn of(set: &Set) -> Self;

    fn words(&self) -> &[u64];

    fn words_mut(&mut self) -> &mut [u64];

    /// The set with `offset` added to every spot.
    fn shifted(&self, offset: isize) -> Self;

    #[inline(always)]
    fn to_set(&self, floor: &Floor) -> Set {
        let mut set = floor.empty_set();
        set.words_mut()[..self.words().len()].copy_from_slice(self.words());
        set
    }

    #[inline(always)]
    fn contains(&self, spot: Spot) -> bool {
        self.words()[spot / 64] >> (spot % 64) & 1 != 0
    }

    #[inline(always)]
    fn insert(&mut self, spot: Spot) {
        self.words_mut()[spot / 64] |= 1 << (spot % 64);
    }

    #[inline(always)]
    fn remove(&mut self, spot: Spot) {
        self.words_mut()[spot / 64] &= !(1 << (spot % 64));
    }

    /// This set with `to` in place of `from`.
    #[inline(always)]
    fn with_move(&self, from: Spot, to: Spot) -> Self {
        let mut moved = self.clone();
        moved.remove(from);
        moved.insert(to);
        moved
    }

    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        self.clone() - other
    }

    #[inline(always)]
    fn within(&self, other: &Self) -> Self {
        self.clone() & other
    }

    #[inline]
    fn len(&self) -> usize {
        let counts = self.words().iter().map(|word| word.count_ones());
        counts.sum::<u32>() as usize
    }

    /// Whether `bits` gives any bit, for the words of this set and the other.
    #[inline(always)]
    fn any_bit(&self, other: &Self, bits: impl Fn(u64, u64) -> u64) -> bool {
        let pairs = self.words().iter().zip(other.words());
        pairs.fold(0, |found, (a, b)| found | bits(*a, *b)) != 0
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        !self.any_bit(self, |word, _| word)
    }

    #[inline(always)]
    fn intersects(&self, other: &Self) -> bool {
        self.any_bit(other, |a, b| a & b)
    }

    #[inline(always)]
    fn is_subset(&self, other: &Self) -> bool {
        !self.any_bit(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn first(&self) -> Option<Spot> {
        self.iter().next()
    }

    /// The spots, from the lowest.
    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = Spot> + Clone {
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

    /// A hash that is the same on every run.
    #[inline(always)]
    fn digest(&self) -> u64 {
        table::hash(self.words())
    }

    /// All words laid over each other. A subset's has no bit that its superset's lacks.
    #[inline(always)]
    fn folded(&self) -> u64 {
        self.words().iter().fold(0, |folded, word| folded | word)
    }
}

/// The spots of a floor whose rows are shorter than a word.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Words<const N: usize>(pub(super) [u64; N]);

/// The derived one calls `memcmp`, which takes the words out of their registers.
impl<const N: usize> PartialEq for Words<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        !self.any_bit(other, |a, b| a ^ b)
    }
}

impl<const N: usize> Bits for Words<N> {
    #[inline(always)]
    fn none(_: &Floor) -> Self {
        Self([0; N])
    }

    #[inline(always)]
    fn of(set: &Set) -> Self {
        Self(
            *set.words()
                .first_chunk()
                .expect("a set is padded to its floor's width"),
        )
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn shifted(&self, offset: isize) -> Self {
        let (bits, mut shifted) = (offset.unsigned_abs() % 64, [0; N]);
        let at = |i: usize| u128::from(self.0.get(i).copied().unwrap_or(0));
        for (i, word) in shifted.iter_mut().enumerate() {
            *word = if offset > 0 {
                ((at(i) << 64 | at(i.wrapping_sub(1))) << bits >> 64) as u64
            } else {
                ((at(i + 1) << 64 | at(i)) >> bits) as u64
            };
        }
        Self(shifted)
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $OpAssign:ident $op_assign:ident, $bits:expr) => {
        impl<const N: usize> $OpAssign<&Self> for Words<N> {
            #[inline(always)]
            fn $op_assign(&mut self, other: &Self) {
                combine(&mut self.0, &other.0, $bits);
            }
        }

        impl<const N: usize> $Op<&Self> for Words<N> {
            type Output = Self;

            #[inline(always)]
            fn $op(mut self, other: &Self) -> Self {
                self.$op_assign(other);
                self
            }
        }

        impl $OpAssign<&Set> for Set {
            #[inline(always)]
            fn $op_assign(&mut self, other: &Set) {
                match (self, other) {
                    (Set::Inline(a), Set::Inline(b)) => a.$op_assign(b),
                    (a, b) => combine(a.words_mut(), b.words(), $bits),
                }
            }
        }

        impl $Op<&Set> for Set {
            type Output = Set;

            #[inline(always)]
            fn $op(mut self, other: &Set) -> Set {
                self.$op_assign(other);
                self
            }
        }

        impl $Op<&Set> for &Set {
            type Output = Set;

            #[inline(always)]
            fn $op(self, other: &Set) -> Set {
                match (self, other) {
                    (Set::Inline(a), Set::Inline(b)) => Set::Inline(a.clone().$op(b)),
                    _ => self.clone().$op(other),
                }
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[inline(always)]
fn combine(words: &mut [u64], others: &[u64], bits: impl Fn(u64, u64) -> u64) {
    for (word, other) in words.iter_mut().zip(others) {
        *word = bits(*word, *other);
    }
}
