//! What became of each box in a line of play, won or not.

use std::collections::BTreeMap;

use sokoban_core::{Move, Position};

use super::bearings::Bearings;
use crate::space::{Bits, Floor, Push, Set, Spot};

pub(super) struct Story {
    /// The box that was pushed first.
    pub opening: Option<Spot>,
    /// The squares that a box was pushed onto.
    pub visited: Set,
    /// Those that one was pushed off.
    pub left: Set,
    /// The square of the winning push, if it wins.
    pub won_on: Option<Spot>,
    /// By the square where each ends.
    trips: BTreeMap<Spot, Trip>,
    /// Where each ends, by the square where it began.
    ends: BTreeMap<Spot, Spot>,
}

/// One box's part in a story.
#[derive(Clone, Copy)]
pub(super) struct Trip {
    pub from: Spot,
    pub to: Spot,
    /// The number of its last push among all, from 1, or 0 if it never moved.
    pub arrival: usize,
    pub has_retreated: bool,
    pub has_returned: bool,
    pub has_paused: bool,
}

impl Story {
    pub fn new(bearings: &Bearings, pushes: &[Push]) -> Self {
        let floor = &bearings.floor;
        let unmoved = |from| Trip {
            from,
            to: from,
            arrival: 0,
            has_retreated: false,
            has_returned: false,
            has_paused: false,
        };
        let boxes = bearings.start.boxes.iter();
        let mut trips = BTreeMap::from_iter(boxes.map(|from| (from, unmoved(from))));
        for (push, arrival) in pushes.iter().zip(1..) {
            let mut trip = trips.remove(&push.from()).expect("a push moves a box");
            trip.has_paused |= (1..arrival - 1).contains(&trip.arrival);
            (trip.to, trip.arrival) = (push.to(floor), arrival);
            trip.has_returned |= trip.to == trip.from;
            trip.has_retreated |=
                bearings.to_nearest_goal(trip.to) > bearings.to_nearest_goal(trip.from);
            trips.insert(trip.to, trip);
        }
        let is_won = trips.keys().all(|end| floor.goals.contains(*end));
        Self {
            opening: pushes.first().map(|push| push.from()),
            visited: floor.set_of(pushes.iter().map(|push| push.to(floor))),
            left: floor.set_of(pushes.iter().map(|push| push.from())),
            won_on: pushes.last().filter(|_| is_won).map(|push| push.to(floor)),
            ends: trips.values().map(|trip| (trip.from, trip.to)).collect(),
            trips,
        }
    }

    /// The trip of the box that began on `from`.
    pub fn trip_from(&self, from: Spot) -> Trip {
        self.trips[&self.ends[&from]]
    }

    pub fn trip_to(&self, to: Spot) -> Option<Trip> {
        self.trips.get(&to).copied()
    }
}

/// The pushes among `moves`, up to a win or the first move that is blocked.
pub(super) fn pushes_in(floor: &Floor, position: &Position, moves: &[Move]) -> Vec<Push> {
    let (mut position, mut pushes) = (position.clone(), Vec::new());
    for direction in moves.iter().map(|step| step.direction()) {
        match position.step(direction) {
            Ok(step) if step.is_push() => {
                pushes.push(Push::new(floor.spot(position.player()), direction));
                if position.is_solved() {
                    break;
                }
            }
            Ok(_) => {}
            Err(_) => break,
        }
    }
    pushes
}
