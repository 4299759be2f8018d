//! The features of a position.

use std::cmp::Ordering;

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

    /// The features in which a gain counts as progress. Hotspots come and go all the time.
    pub fn major(self) -> Self {
        Self {
            hotspots: 0,
            ..self.cell()
        }
    }

    /// All fields but the tie-break in one number, since ratings are compared very often.
    #[inline]
    pub(super) fn features(self) -> u64 {
        let [left_high, left_low] = self.left.to_be_bytes();
        u64::from_be_bytes([
            self.lead,
            left_high,
            left_low,
            self.out_of_plan,
            self.areas,
            self.in_the_way,
            self.hotspots,
            0,
        ])
    }

    #[inline]
    pub(super) fn from_features(features: u64, tie_break: u16) -> Self {
        let bytes = features.to_be_bytes();
        Self {
            lead: bytes[0],
            left: u16::from_be_bytes([bytes[1], bytes[2]]),
            out_of_plan: bytes[3],
            areas: bytes[4],
            in_the_way: bytes[5],
            hotspots: bytes[6],
            tie_break,
        }
    }
}

impl Ord for Rating {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.features(), self.tie_break).cmp(&(other.features(), other.tie_break))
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
