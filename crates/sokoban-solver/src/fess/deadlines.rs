//! Until when a loose box can still be packed, by the square where it stands.
//!
//! A plan shuts its ways in one after another. Where more boxes wait behind one than the plan takes
//! before shutting it, the rest must be parked elsewhere first: anywhere with a later deadline.

use crate::space::{Bits, Set, Spot};

/// Time is counted in the loose boxes that the plan has taken.
pub(super) struct Deadlines {
    /// For each spot, the index of its deadline. One past the last if it has none.
    groups: Vec<u16>,
    /// From the earliest.
    times: Vec<i32>,
}

/// For each deadline, how many more boxes are due by then than the plan takes.
#[derive(Default)]
pub(super) struct Backlog {
    excess: Vec<i32>,
    worst: usize,
}

impl Deadlines {
    /// The deadlines of `squares`, if each box that the plan takes can come from its `sources`.
    pub fn new(spots: usize, squares: &Set, sources: &[Set]) -> Self {
        let time = |spot| sources.iter().rposition(|from| from.contains(spot));
        let time = |spot| time(spot).map_or(0, |last| last as i32 + 1);
        let mut times: Vec<_> = squares.iter().map(time).collect();
        times.retain(|time| (*time as usize) < sources.len());
        times.sort_unstable();
        times.dedup();
        let mut groups = vec![times.len() as u16; spots];
        for spot in squares.iter() {
            groups[spot] = times.partition_point(|other| *other < time(spot)) as u16;
        }
        Self { groups, times }
    }

    /// The backlog of the `loose` boxes, once the plan has `taken` so many.
    pub fn backlog(&self, loose: &Set, taken: usize) -> Backlog {
        if self.times.is_empty() {
            return Backlog::default();
        }
        let mut excess = vec![0; self.times.len() + 1];
        (loose.iter()).for_each(|spot| excess[self.group(Some(spot))] += 1);
        excess.pop();
        let mut due = 0;
        for (excess, time) in excess.iter_mut().zip(&self.times) {
            due += *excess;
            *excess = due - (time - taken as i32).max(0);
        }
        let worst = excess.iter().copied().fold(0, i32::max) as usize;
        Backlog { excess, worst }
    }

    /// How many boxes will be late once the one on `from` is on `to`, or is no longer loose.
    #[inline]
    pub fn late_after(&self, backlog: &Backlog, from: Spot, to: Option<Spot>) -> usize {
        let (from, to) = (self.group(Some(from)), self.group(to));
        if from == to {
            return backlog.worst;
        }
        let excess = backlog.excess.iter().enumerate();
        let changed = excess
            .map(|(group, excess)| excess + i32::from(to <= group) - i32::from(from <= group));
        changed.fold(0, i32::max) as usize
    }

    #[inline]
    fn group(&self, spot: Option<Spot>) -> usize {
        spot.map_or(self.times.len(), |spot| self.groups[spot].into())
    }
}

impl Backlog {
    /// How many boxes will be late.
    pub fn late(&self) -> usize {
        self.worst
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(spots: impl IntoIterator<Item = Spot>) -> Set {
        let mut set = Set::new(64);
        set.extend(spots);
        set
    }

    /// Squares below 10 supply the first box only, those below 20 two, and the rest all four.
    fn deadlines() -> Deadlines {
        let sources = [set(0..30), set(10..30), set(20..30), set(20..30)];
        Deadlines::new(64, &set(0..30), &sources)
    }

    #[test]
    fn boxes_are_late_if_more_wait_behind_a_way_in_than_it_lets_through() {
        let late = |boxes: &[Spot], taken| deadlines().backlog(&set(boxes.to_vec()), taken).late();
        assert_eq!(late(&[1, 11, 21, 22], 0), 0);
        assert_eq!(late(&[1, 2, 21, 22], 0), 1);
        assert_eq!(late(&[1, 11, 12, 13], 0), 2);
        assert_eq!(late(&[11, 21, 22], 1), 0);
        assert_eq!(late(&[1, 21, 22], 1), 1);
    }

    #[test]
    fn the_count_after_a_move_is_that_of_the_position_it_leads_to() {
        let (deadlines, boxes) = (deadlines(), set([1, 2, 11, 21]));
        let backlog = deadlines.backlog(&boxes, 0);
        for from in boxes.iter() {
            for to in [Some(5), Some(15), Some(25), Some(40), None] {
                let after = set(boxes.iter().filter(|spot| *spot != from).chain(to));
                let late = deadlines.backlog(&after, 0).late();
                assert_eq!(deadlines.late_after(&backlog, from, to), late);
            }
        }
    }
}
