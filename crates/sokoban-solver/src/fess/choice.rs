//! A move, with the features that it leads to.

use sokoban_core::Direction;

use super::rating::Rating;
use crate::space::{Bits, Floor, Set, Spot, State, Stop};

const SPOT_BITS: u32 = 14;
/// The most spots that a floor can have for this kind of search.
pub(crate) const MAX_SPOTS: usize = 1 << SPOT_BITS;

/// Where each detail of a choice begins.
const SIDE: u32 = 1;
const TO: u32 = SIDE + 2;
const FROM: u32 = TO + SPOT_BITS;
const STEPS: u32 = FROM + SPOT_BITS;
const TIE_BREAK: u32 = STEPS + u16::BITS;

/// One box, taken anywhere that it can go. The better of two is less: by its rating, then by the
/// pushes or pulls that it takes. It is two numbers, as a search spends much time comparing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choice {
    features: u64,
    details: u64,
}

impl Choice {
    #[inline]
    pub fn new(from: Spot, stop: &Stop, rating: Rating) -> Self {
        Self {
            features: rating.features(),
            details: u64::from(rating.tie_break) << TIE_BREAK
                | u64::from(stop.steps as u16) << STEPS
                | (from as u64) << FROM
                | (stop.spot() as u64) << TO
                | (stop.side as u64) << SIDE,
        }
    }

    /// The same move, after which the box is taken off the floor.
    pub fn vanishing(self) -> Self {
        let details = self.details | 1;
        Self { details, ..self }
    }

    #[inline]
    pub fn rating(&self) -> Rating {
        Rating::from_features(self.features, (self.details >> TIE_BREAK) as u16)
    }

    #[inline]
    pub fn from(&self) -> Spot {
        (self.details >> FROM) as Spot % MAX_SPOTS
    }

    #[inline]
    pub fn to(&self) -> Spot {
        (self.details >> TO) as Spot % MAX_SPOTS
    }

    pub fn vanishes(&self) -> bool {
        self.details & 1 != 0
    }

    /// Where the box then stands, unless it vanishes.
    pub fn landing(&self) -> Option<Spot> {
        (!self.vanishes()).then_some(self.to())
    }

    /// The state that this move makes of `boxes`, normalized, with the player's area.
    pub fn play(&self, floor: &Floor, boxes: &Set) -> (State, Set) {
        let side = Direction::ALL[(self.details >> SIDE) as usize % 4];
        let mut state = State {
            boxes: boxes.clone(),
            player: floor.next(self.to(), side),
        };
        state.boxes.remove(self.from());
        state.boxes.extend(self.landing());
        let area = state.normalize(floor);
        (state, area)
    }
}
