//! The least total distance when each box takes a target of its own: a lower bound on the pushes.
//!
//! It is the Hungarian method, kept warm: only the boxes that moved are matched again.

use std::sync::Arc;

use sokoban_core::Direction;

use super::{Bits, Distances, Set, Spot, Stop, Terrain, bytes_of};
use crate::meter::{Meter, Metered};

/// A cheapest matching of boxes to targets. Without a table of distances, as on a huge board,
/// each box simply takes its nearest target.
pub(crate) struct Assignment {
    distances: Option<Arc<Distances>>,
    /// For each target: the box that takes it, that box's row of distances, and its price.
    owners: Vec<Option<Spot>>,
    rows: Vec<u32>,
    prices: Vec<i32>,
    /// For each target, the total of all other boxes if the lifted box takes it.
    rest: Vec<i32>,
    /// The shortest-path search over the targets.
    reached_from: Vec<usize>,
    settled: Vec<bool>,
    /// For each target, the steps to it of the box that takes each target. These and the next are
    /// whole numbers kept as floats, of which every processor compares several at once.
    steps_to: Vec<f32>,
    /// For each target, the total if its box leaves it by the cheapest chain of swaps.
    freeing: Vec<f32>,
    pending: Vec<(usize, f32)>,
    total: u32,
    total_without_lifted: u32,
}

const NEVER: i32 = Distances::NEVER as i32;

impl Assignment {
    pub fn new(distances: Option<Arc<Distances>>) -> Self {
        let targets = distances.as_ref().map_or(0, |table| table.targets());
        Self {
            distances,
            owners: vec![None; targets],
            rows: vec![0; targets],
            prices: vec![0; targets],
            rest: vec![0; targets],
            reached_from: vec![0; targets],
            settled: vec![false; targets],
            steps_to: vec![0.0; targets * targets],
            freeing: vec![0.0; targets],
            pending: Vec::new(),
            total: 0,
            total_without_lifted: 0,
        }
    }

    pub fn memory(&self) -> usize {
        bytes_of(&self.steps_to)
    }

    pub fn table_memory(&self) -> usize {
        self.distances.as_ref().map_or(0, |table| table.memory())
    }

    /// The box that takes each target.
    pub fn owners(&self) -> impl Iterator<Item = Spot> {
        self.owners.iter().flatten().copied()
    }

    /// Matches `boxes`, and returns their total distance unless they cannot be matched.
    pub fn update(
        &mut self,
        terrain: &Terrain,
        boxes: &Set,
        area: &Set,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        let Some(table) = self.distances.take() else {
            let steps = boxes.iter().map(|spot| terrain.steps_to_nearest(spot));
            self.total = steps.fold(0, u32::saturating_add);
            return Ok(Some(self.total));
        };
        let row_of = |spot| {
            let is_reached = |side: &Direction| area.contains(terrain.floor.next(spot, *side));
            table.row(spot, Direction::ALL.into_iter().find(is_reached))
        };
        let mut unmatched = boxes.clone();
        for (owner, row) in self.owners.iter_mut().zip(&self.rows) {
            match *owner {
                Some(spot) if boxes.contains(spot) && row_of(spot) == *row => {
                    unmatched.remove(spot);
                }
                _ => *owner = None,
            }
        }
        let mut rounds = 2;
        for spot in unmatched.iter() {
            rounds += self.augment(&table, spot, row_of(spot));
        }
        // Prices only fall, and only their differences count.
        let highest = self.prices.iter().copied().max().unwrap_or(0);
        self.prices.iter_mut().for_each(|price| *price -= highest);

        let steps =
            || (self.rows.iter().enumerate()).map(|(target, row)| table.steps(*row)[target]);
        self.total = steps().map(u32::from).sum();
        // A dearer matching might avoid a target that this one cannot reach, but only where
        // real distances add up to as much as `NEVER`.
        let is_possible = self.total < NEVER as u32 || table.can_total_never();
        self.distances = Some(table);
        meter.spend(rounds * (1 + self.owners.len() / 8))?;
        Ok(is_possible.then_some(self.total))
    }

    /// Gives the box on `spot` a target, along the cheapest chain of swaps. Returns its length.
    fn augment(&mut self, table: &Distances, spot: Spot, row: u32) -> usize {
        const START: usize = usize::MAX;
        for (target, steps) in table.steps(row).iter().enumerate() {
            self.rest[target] = i32::from(*steps) - self.prices[target];
        }
        self.reached_from.fill(START);
        self.settled.fill(false);
        let mut rounds = 1;
        let mut target = loop {
            let nearest = self.nearest_unsettled();
            if self.owners[nearest].is_none() {
                break nearest;
            }
            self.settled[nearest] = true;
            rounds += 1;
            let steps = table.steps(self.rows[nearest]);
            let base = self.rest[nearest] - i32::from(steps[nearest]) + self.prices[nearest];
            for (target, steps) in steps.iter().enumerate() {
                let cost = base + i32::from(*steps) - self.prices[target];
                if cost < self.rest[target] {
                    (self.rest[target], self.reached_from[target]) = (cost, nearest);
                }
            }
        };
        let length = self.rest[target];
        for (price, cost) in self.prices.iter_mut().zip(&self.rest) {
            *price -= (length - cost).max(0);
        }
        while let from = self.reached_from[target]
            && from != START
        {
            self.assign(table, target, self.owners[from], self.rows[from]);
            target = from;
        }
        self.assign(table, target, Some(spot), row);
        rounds
    }

    fn assign(&mut self, table: &Distances, target: usize, owner: Option<Spot>, row: u32) {
        (self.owners[target], self.rows[target]) = (owner, row);
        let column = self.steps_to[target..]
            .iter_mut()
            .step_by(self.owners.len());
        column
            .zip(table.steps(row))
            .for_each(|(cell, steps)| *cell = f32::from(*steps));
    }

    /// Among equally near targets, a free one ends the search soonest.
    fn nearest_unsettled(&self) -> usize {
        let unsettled = (0..self.rest.len()).filter(|target| !self.settled[*target]);
        let nearest =
            unsettled.min_by_key(|t| 2 * self.rest[*t] + i32::from(self.owners[*t].is_some()));
        nearest.unwrap_or(0)
    }

    /// Prepares [`total_at`](Self::total_at) for moves of the box on `spot`.
    pub fn lift(&mut self, terrain: &Terrain, spot: Spot, meter: &mut Meter) -> Metered {
        let own = self.owners.iter().position(|owner| *owner == Some(spot));
        let Some(own) = own else {
            self.total_without_lifted = self.total.saturating_sub(terrain.steps_to_nearest(spot));
            return Ok(());
        };
        // What it costs to free each target, by a chain of swaps that ends on the box's own.
        // This is Dijkstra's method, taking all targets of one priced cost at a time.
        let targets = self.owners.len();
        let own_steps = |target: usize| self.steps_to[target * targets + target];
        self.freeing.fill(f32::MAX);
        self.freeing[own] = self.total as f32;
        self.pending.clear();
        self.pending.extend(
            (0..targets).map(|target| (target, self.prices[target] as f32 - own_steps(target))),
        );
        let mut least = self.freeing[own] + self.pending[own].1;
        let mut looks = 0;
        while !self.pending.is_empty() {
            let (mut next_least, mut index) = (f32::MAX, 0);
            looks += self.pending.len();
            while let Some(&(target, price)) = self.pending.get(index) {
                let cost = self.freeing[target] + price;
                next_least = if cost < next_least { cost } else { next_least };
                if cost > least {
                    index += 1;
                    continue;
                }
                self.pending.swap_remove(index);
                let rest = self.freeing[target] - own_steps(target);
                self.rest[target] = rest as i32;
                let row = &self.steps_to[target * targets..][..targets];
                for (freeing, steps) in self.freeing.iter_mut().zip(row) {
                    *freeing = if rest + steps < *freeing {
                        rest + steps
                    } else {
                        *freeing
                    };
                }
            }
            least = next_least;
        }
        meter.spend(2 + looks / 24 + targets / 4 + targets * targets / 256)
    }

    /// The total once the lifted box is at `stop`, unless the boxes then cannot be matched.
    #[inline]
    pub fn total_at(&self, terrain: &Terrain, stop: &Stop) -> Option<u32> {
        let Some(table) = &self.distances else {
            return Some(
                (self.total_without_lifted).saturating_add(terrain.steps_to_nearest(stop.spot())),
            );
        };
        let steps = table.steps(table.row(stop.spot(), Some(stop.side)));
        let totals = (steps.iter().zip(&self.rest)).map(|(steps, rest)| i32::from(*steps) + rest);
        let total = totals.min()?;
        (total < NEVER || table.can_total_never()).then_some(total as u32)
    }
}
