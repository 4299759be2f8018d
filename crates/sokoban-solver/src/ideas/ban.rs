//! A rule on top of the game's, which a search checks push by push from either end.

use crate::space::{Bits, Motion, Set, Spot};

pub(super) enum Ban {
    /// No box is pushed onto these.
    Entering(Set),
    /// No box is pushed off these.
    Leaving(Set),
    /// Some box is pushed onto this.
    Missing(Spot),
    /// The box on `from` has all its pushes in a row, and stays on one of the `ends`.
    Pausing { from: Spot, ends: Set },
    /// The box on `from` is pushed only `onto` these, and stays on one of the `ends`.
    Track { from: Spot, onto: Set, ends: Set },
    /// The first push is of one of these boxes.
    Opening(Set),
    /// After the last push onto the empty goal `early`, there is one onto a goal of `late`.
    Order { early: Spot, late: Set },
}

/// All that a ban remembers of a line: where the tracked box is, or whether its demand is met.
pub(super) type Note = u32;
const UNMET: Note = 0;
const MET: Note = 1;
/// Beside the spot of a box that must not pause: it has moved, and another has since.
const BEGUN: Note = 1 << 30;
const ENDED: Note = 1 << 31;

impl Ban {
    /// The notes that a search by `motion` begins with.
    pub fn first_notes(&self, motion: Motion) -> Vec<Note> {
        match (self, motion) {
            (Self::Entering(_) | Self::Leaving(_), _) => vec![MET],
            (Self::Track { from, .. } | Self::Pausing { from, .. }, Motion::Push) => {
                vec![*from as Note]
            }
            (Self::Track { ends, .. } | Self::Pausing { ends, .. }, Motion::Pull) => {
                ends.iter().map(|end| end as Note).collect()
            }
            (Self::Missing(_) | Self::Opening(_) | Self::Order { .. }, _) => vec![UNMET],
        }
    }

    /// The note once a box is pushed `from` a spot `to` the next, or that push is taken back by a
    /// pull, unless it is forbidden.
    #[inline]
    pub fn after(&self, motion: Motion, note: Note, from: Spot, to: Spot) -> Option<Note> {
        match (self, motion) {
            (Self::Entering(banned), _) => (!banned.contains(to)).then_some(note),
            (Self::Leaving(banned), _) => (!banned.contains(from)).then_some(note),
            (Self::Missing(spot), _) => Some(if to == *spot { MET } else { note }),
            (Self::Pausing { .. }, Motion::Push) => in_one_trip(note, from, to),
            (Self::Pausing { .. }, Motion::Pull) => in_one_trip(note, to, from),
            (Self::Track { onto, .. }, Motion::Push) if note == from as Note => {
                onto.contains(to).then_some(to as Note)
            }
            (Self::Track { onto, .. }, Motion::Pull) if note == to as Note => {
                onto.contains(to).then_some(from as Note)
            }
            (Self::Opening(boxes), Motion::Push) => {
                (note == MET || boxes.contains(from)).then_some(MET)
            }
            (Self::Opening(boxes), Motion::Pull) => Some(boxes.contains(from).into()),
            (Self::Order { early, .. }, Motion::Push) if to == *early => Some(UNMET),
            (Self::Order { early, .. }, Motion::Pull) if to == *early => {
                (note == MET).then_some(MET)
            }
            (Self::Order { late, .. }, _) if late.contains(to) => Some(MET),
            (Self::Track { .. } | Self::Order { .. }, _) => Some(note),
        }
    }

    /// Whether a line that gets to the far end with `note` has kept to the ban.
    pub fn is_kept(&self, motion: Motion, note: Note) -> bool {
        match (self, motion) {
            (Self::Track { ends, .. } | Self::Pausing { ends, .. }, Motion::Push) => {
                ends.contains(spot_of(note))
            }
            (Self::Track { from, .. } | Self::Pausing { from, .. }, Motion::Pull) => {
                spot_of(note) == *from
            }
            _ => note == MET,
        }
    }
}

fn spot_of(note: Note) -> Spot {
    (note & !(BEGUN | ENDED)) as Spot
}

fn in_one_trip(note: Note, from: Spot, to: Spot) -> Option<Note> {
    match spot_of(note) == from {
        true => (note & ENDED == 0).then_some(to as Note | BEGUN),
        false if note & BEGUN != 0 => Some(note | ENDED),
        false => Some(note),
    }
}
