//! The features of a position, and a move with the features that it leads to.

use std::cmp::Ordering;

use sokoban_core::Direction;

use crate::space::{Bits, Floor, Set, Spot, State, Stop};

/// The most spots that a floor can have for this kind of search.
pub(crate) const MAX_SPOTS: usize = 1 << 14;

/// The features of a position. Less is better, and an earlier field counts before a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rating {
    /// A copy of the feature that is to count before all others, if there is one.
    pub lead: u8,
    /// How much of the guide's task is still to do.
    pub left: u16,
    pub out_of_plan: u8,
    pub areas: u8,
    /// Blocked links between rooms or, while unpacking, boxes that are still packed.
    pub in_the_way: u8,
    pub hotspots: u8,
    pub immobility: u8,
    pub tie_break: u16,
}

/// The feature that counts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Task,
    OutOfPlan,
    Areas,
}

impl Rating {
    pub fn led_by(self, lead: Lead) -> Self {
        let lead = match lead {
            Lead::Task => 0,
            Lead::OutOfPlan => self.out_of_plan,
            Lead::Areas => self.areas,
        };
        Self { lead, ..self }
    }

    /// The features that decide which positions share their turn in the search.
    pub fn cell(self) -> Self {
        Self {
            tie_break: 0,
            ..self
        }
    }

    /// All fields in one number, since ratings are compared very often.
    #[inline]
    fn key(self) -> u128 {
        let [left_high, left_low] = self.left.to_be_bytes();
        let bytes = [
            self.lead,
            left_high,
            left_low,
            self.out_of_plan,
            self.areas,
            self.in_the_way,
            self.hotspots,
            self.immobility,
        ];
        u128::from(u64::from_be_bytes(bytes)) << 64 | u128::from(self.tie_break) << 48
    }
}

impl Ord for Rating {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Rating {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A count as a feature, which tells no difference between very large ones.
pub(super) fn small(count: usize) -> u8 {
    u8::try_from(count).unwrap_or(u8::MAX)
}

/// One box, taken anywhere that it can go. The better of two is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choice {
    pub rating: Rating,
    /// The pushes or pulls that it takes.
    steps: u16,
    from: u16,
    to: u16,
    side: Direction,
    /// Whether the box is then taken off the floor.
    pub vanishes: bool,
}

impl Choice {
    pub fn new(from: Spot, stop: &Stop, rating: Rating) -> Self {
        Self {
            rating,
            steps: stop.steps as u16,
            from: from as u16,
            to: stop.spot() as u16,
            side: stop.side,
            vanishes: false,
        }
    }

    pub fn from(&self) -> Spot {
        self.from.into()
    }

    pub fn to(&self) -> Spot {
        self.to.into()
    }

    /// Where the box then stands, unless it vanishes.
    pub fn landing(&self) -> Option<Spot> {
        (!self.vanishes).then_some(self.to())
    }

    /// The state that this move makes of `boxes`, normalized, with the player's area.
    pub fn play(&self, floor: &Floor, boxes: &Set) -> (State, Set) {
        let mut state = State {
            boxes: boxes.clone(),
            player: floor.next(self.to(), self.side),
        };
        state.boxes.remove(self.from());
        state.boxes.extend(self.landing());
        let area = state.normalize(floor);
        (state, area)
    }
}
