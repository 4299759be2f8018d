//! What a solution costs.

use sokoban_core::{Metric, Move};

/// What an [`Optimizer`](super::Optimizer) wants fewer of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Moves, then pushes.
    Moves,
    /// Pushes, then moves.
    Pushes,
    /// Straight lines of pushes, then moves.
    BoxLines,
}

/// The count that the aim puts first in the high half, and the other in the low half.
pub(super) type Cost = u64;

impl From<Metric> for Aim {
    fn from(metric: Metric) -> Self {
        match metric {
            Metric::Moves => Self::Moves,
            Metric::Pushes => Self::Pushes,
        }
    }
}

impl Aim {
    #[inline]
    pub(super) fn price(self, moves: u32, pushes: u32, lines: u32) -> Cost {
        let (first, second) = match self {
            Self::Moves => (moves, pushes),
            Self::Pushes => (pushes, moves),
            Self::BoxLines => (lines, moves),
        };
        u64::from(first) << 32 | u64::from(second)
    }

    /// The cost of `moves` after the `previous` one. Their pushes must be marked.
    pub(super) fn cost(self, mut previous: Option<Move>, moves: &[Move]) -> Cost {
        let (mut pushes, mut lines) = (0, 0);
        for step in moves {
            pushes += u32::from(step.is_push());
            lines += u32::from(step.is_push() && previous != Some(*step));
            previous = Some(*step);
        }
        self.price(moves.len() as u32, pushes, lines)
    }
}
