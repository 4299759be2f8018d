//! How far things look: walks on the empty floor, which is how the eye judges a level.

use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Set, Spot, State, Walker};

/// A position, with the walks from each square to each goal.
pub(super) struct Bearings {
    pub floor: Floor,
    pub start: State,
    /// In the order of the goals.
    walks: Vec<Walks>,
    nearest: Walks,
}

/// For each spot, the steps to one place.
type Walks = Vec<u32>;

impl Bearings {
    pub fn new(floor: &Floor, start: &State, memory: usize, meter: &mut Meter) -> Metered<Self> {
        if floor.spots() * size_of::<u32>() * (floor.goals.len() + 4) > memory / 8 {
            return Err(Limit::Memory);
        }
        let walks = floor
            .goals
            .iter()
            .map(|goal| walks_from(floor, goal, meter));
        let walks = walks.collect::<Metered<Vec<_>>>()?;
        let nearest = |spot: Spot| walks.iter().map(|walks| walks[spot]).min().unwrap_or(0);
        Ok(Self {
            floor: floor.clone(),
            start: start.clone(),
            nearest: (0..floor.spots()).map(nearest).collect(),
            walks,
        })
    }

    pub fn to_nearest_goal(&self, spot: Spot) -> u32 {
        self.nearest[spot]
    }

    /// Each goal, with the steps to it from `spot`.
    pub fn goals_from(&self, spot: Spot) -> impl Iterator<Item = (Spot, u32)> {
        (self.floor.goals.iter()).zip(self.walks.iter().map(move |walks| walks[spot]))
    }

    pub fn empty_goals(&self) -> Set {
        &self.floor.goals - &self.start.boxes
    }

    pub fn loose_boxes(&self) -> Set {
        &self.start.boxes - &self.floor.goals
    }

    /// For each spot, how many steps it lies off every straight way from a loose box to an empty
    /// goal. Where there is no such way, every spot counts as one step off.
    pub fn detours(&self, meter: &mut Meter) -> Metered<Vec<u32>> {
        let (floor, empty) = (&self.floor, self.empty_goals());
        let mut detours = vec![if empty.is_empty() { 1 } else { u32::MAX }; floor.spots()];
        for from in self.loose_boxes().iter() {
            let out = walks_from(floor, from, meter)?;
            for (goal, on) in floor.goals.iter().zip(&self.walks) {
                if empty.contains(goal) {
                    meter.spend(floor.spots() / 16)?;
                    for spot in floor.squares.iter() {
                        detours[spot] = detours[spot].min((out[spot] + on[spot] - on[from]) / 2);
                    }
                }
            }
        }
        Ok(detours)
    }
}

fn walks_from(floor: &Floor, from: Spot, meter: &mut Meter) -> Metered<Walks> {
    let mut walker = Walker::new(floor);
    walker.explore(floor, &floor.squares, from, &floor.squares, meter)?;
    let steps = |spot| walker.steps_to(spot).unwrap_or(u32::MAX);
    Ok((0..floor.spots()).map(steps).collect())
}
