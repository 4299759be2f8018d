//! Where a solution spends more moves than another.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use sokoban_core::{Level, Moves};

use super::trail;

/// More than these are too many to learn from.
const MOST_COSTLY: usize = 5;

/// Two solutions, cut wherever both come to the same position.
#[derive(Debug, Default)]
pub struct Review {
    /// Those in which they differ in length, along the line.
    pub stretches: Vec<Stretch>,
    /// The indices of the few that cost most, along the line too.
    pub costly: Vec<usize>,
}

/// Two ways from one position to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub own: Range<usize>,
    pub other: Range<usize>,
}

/// How many moves each solution takes to a position that both come to.
#[derive(Clone, Copy)]
struct Meeting {
    own: usize,
    other: usize,
}

impl Stretch {
    /// The moves that the other way would save. It is negative where that is the longer.
    pub fn cost(&self) -> isize {
        self.own.len() as isize - self.other.len() as isize
    }
}

impl Review {
    pub fn new(level: &Level, own: &Moves, other: &Moves) -> Self {
        let mut meetings = meetings(level, own, other);
        meetings.insert(0, Meeting { own: 0, other: 0 });
        meetings.push(Meeting {
            own: own.len(),
            other: other.len(),
        });
        let stretches = meetings.windows(2).map(|pair| Stretch {
            own: pair[0].own..pair[1].own,
            other: pair[0].other..pair[1].other,
        });
        let stretches = Vec::from_iter(stretches.filter(|stretch| stretch.cost() != 0));
        let mut costly =
            Vec::from_iter((0..stretches.len()).filter(|at| stretches[*at].cost() > 0));
        costly.sort_by_key(|at| Reverse(stretches[*at].cost()));
        costly.truncate(MOST_COSTLY);
        costly.sort();
        Self { stretches, costly }
    }

    /// Which of the costly ones costs most.
    pub fn dearest(&self) -> usize {
        let cost = |index: &usize| Reverse(self.stretches[self.costly[*index]].cost());
        (0..self.costly.len()).min_by_key(cost).unwrap_or(0)
    }
}

/// As many shared positions as come in the same order in both: a longest increasing subsequence.
fn meetings(level: &Level, own: &Moves, other: &Moves) -> Vec<Meeting> {
    let inner = |moves| trail::pushes(level, moves).filter(|push| push.index + 1 < moves.len());
    let (own, other): (&[_], &[_]) = (own, other);
    let places: HashMap<_, _> = inner(other)
        .map(|push| (push.after, push.index + 1))
        .collect();
    let all = Vec::from_iter(inner(own).filter_map(|push| {
        Some(Meeting {
            own: push.index + 1,
            other: *places.get(&push.after)?,
        })
    }));
    // For each length, the chain that ends earliest in the other solution.
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, meeting) in all.iter().enumerate() {
        let length = ends.partition_point(|end| all[*end].other < meeting.other);
        before.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) if all[*end].other > meeting.other => *end = index,
            Some(_) => {}
            None => ends.push(index),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |index| before[*index]);
    let mut chain = Vec::from_iter(chain.map(|index| all[index]));
    chain.reverse();
    chain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_detour_is_a_stretch_and_the_dearest_is_known() {
        let level: Level = "########\n#      #\n#@$   .#\n#      #\n########"
            .parse()
            .unwrap();
        let moves = |text: &str| level.verify(text.parse::<Moves>().unwrap()).unwrap();
        let review = Review::new(&level, &moves("udRRurrdLulldRRR"), &moves("RRRudR"));
        let stretches = review
            .stretches
            .iter()
            .map(|it| (it.own.clone(), it.cost()));
        assert_eq!(
            Vec::from_iter(stretches),
            [(0..3, 2), (4..15, 10), (15..16, -2)]
        );
        assert_eq!((review.dearest(), review.costly), (1, vec![0, 1]));
    }
}
