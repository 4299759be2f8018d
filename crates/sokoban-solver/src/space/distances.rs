//! How far a lone box is from each target.

use sokoban_core::Direction;

use super::courses::{Courses, Row, Rows};
use super::{Bits, Scene, Set, Spot, Terrain, bytes_of};
use crate::meter::{Meter, Metered};

/// The steps that a lone box needs from each square to each target.
pub(crate) struct Distances {
    targets: usize,
    rows: Rows,
    steps: Vec<u16>,
    longest: usize,
}

impl Distances {
    /// The distance to a target that cannot be reached.
    pub const NEVER: u16 = u16::MAX;
    /// With more targets than this, matching them costs more than it tells.
    const MAX_TARGETS: usize = 256;

    /// The table for `targets`, unless it could take more than `memory` bytes.
    pub fn new(
        terrain: &Terrain,
        targets: &Set,
        scene: &mut Scene,
        memory: usize,
        meter: &mut Meter,
    ) -> Metered<Option<Self>> {
        let (floor, count) = (&*terrain.floor, targets.len());
        if count > Self::MAX_TARGETS || floor.spots() * (40 + 10 * count) > memory {
            return Ok(None);
        }
        let courses = Courses::new(terrain, scene, meter)?;
        let mut steps = vec![Self::NEVER; courses.row_count() * count];
        for (index, target) in targets.iter().enumerate() {
            let column = courses.column(target, Self::NEVER, |_| [0; 4], meter)?;
            set_column(&mut steps, index, &column);
        }
        let real = steps.iter().filter(|steps| **steps != Self::NEVER);
        Ok(Some(Self {
            longest: real.max().copied().unwrap_or(0).into(),
            targets: count,
            rows: courses.rows,
            steps,
        }))
    }

    pub fn memory(&self) -> usize {
        self.rows.memory() + bytes_of(&self.steps)
    }

    pub fn targets(&self) -> usize {
        self.targets
    }

    /// Whether real distances, one for each target, could add up to [`Self::NEVER`].
    #[inline]
    pub fn can_total_never(&self) -> bool {
        self.longest * self.targets >= usize::from(Self::NEVER)
    }

    /// The row for a box on `spot`, with the player on its `side` if that is known.
    #[inline]
    pub fn row(&self, spot: Spot, side: Option<Direction>) -> Row {
        self.rows.get(spot, side)
    }

    #[inline]
    pub fn steps(&self, row: Row) -> &[u16] {
        &self.steps[row as usize * self.targets..][..self.targets]
    }
}

/// Makes tables for targets that keep changing, and works out each target's column only once.
/// A step may carry a toll, which counts as so many more steps.
pub(crate) struct DistanceCache<'a> {
    terrain: &'a Terrain,
    courses: Courses,
    /// For each row and side of the player, the toll of the step that ends there.
    tolls: Vec<[u16; 4]>,
    /// For each spot, its column if it has been a target.
    columns: Vec<Vec<u16>>,
    /// What a target counts for if it cannot be reached.
    far: u16,
    column_bytes: usize,
}

impl<'a> DistanceCache<'a> {
    /// In its tables no target is further than `far`, so any boxes can be matched.
    pub fn new(
        terrain: &'a Terrain,
        far: u16,
        scene: &mut Scene,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let courses = Courses::new(terrain, scene, meter)?;
        Ok(Self {
            terrain,
            tolls: vec![[0; 4]; courses.row_count()],
            courses,
            columns: vec![Vec::new(); terrain.floor.spots()],
            far,
            column_bytes: 0,
        })
    }

    pub fn table(&mut self, targets: &Set, meter: &mut Meter) -> Metered<Distances> {
        let mut steps = vec![0; self.courses.row_count() * targets.len()];
        for (index, target) in targets.iter().enumerate() {
            self.prepare(target, meter)?;
            set_column(&mut steps, index, &self.columns[target]);
        }
        meter.spend(steps.len() / 32)?;
        Ok(Distances {
            targets: targets.len(),
            rows: self.courses.rows.clone(),
            steps,
            longest: self.far.into(),
        })
    }

    /// How a cheapest way between two squares begins, if there is one.
    pub fn first_step(
        &mut self,
        from: Spot,
        target: Spot,
        meter: &mut Meter,
    ) -> Metered<Option<Direction>> {
        self.prepare(target, meter)?;
        let cost = |direction| {
            let (row, side) = self.arrival(from, direction);
            let rest = self.columns[target][row as usize];
            (self.courses.leads_to(row, side) && rest < self.far)
                .then(|| rest.saturating_add(self.tolls[row as usize][side as usize]))
        };
        let possible = (Direction::ALL.into_iter()).filter_map(|way| Some((way, cost(way)?)));
        Ok(possible.min_by_key(|(_, cost)| *cost).map(|(way, _)| way))
    }

    /// Tables show it once the cache has been told to [forget](Self::forget).
    pub fn raise_toll(&mut self, from: Spot, direction: Direction, by: u16) {
        let (row, side) = self.arrival(from, direction);
        let toll = &mut self.tolls[row as usize][side as usize];
        *toll = toll.saturating_add(by);
    }

    pub fn tolls_mut(&mut self) -> &mut [u16] {
        self.tolls.as_flattened_mut()
    }

    pub fn forget(&mut self) {
        self.columns.fill_with(Vec::new);
        self.column_bytes = 0;
    }

    pub fn memory(&self) -> usize {
        self.courses.memory() + bytes_of(&self.tolls) + bytes_of(&self.columns) + self.column_bytes
    }

    /// The row where a step ends, and the player's side.
    fn arrival(&self, from: Spot, direction: Direction) -> (Row, Direction) {
        let side = self.terrain.motion.player_side(direction);
        let to = self.terrain.floor.next(from, direction);
        (self.courses.rows.get(to, Some(side)), side)
    }

    fn prepare(&mut self, target: Spot, meter: &mut Meter) -> Metered {
        if self.columns[target].is_empty() {
            let tolls = |row| self.tolls[row as usize];
            self.columns[target] = self.courses.column(target, self.far, tolls, meter)?;
            self.column_bytes += bytes_of(&self.columns[target]);
        }
        Ok(())
    }
}

fn set_column(steps: &mut [u16], index: usize, column: &[u16]) {
    let width = steps.len() / column.len();
    for (row, cell) in steps.chunks_exact_mut(width).zip(column) {
        row[index] = *cell;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use sokoban_core::Level;

    use super::*;
    use crate::Options;
    use crate::space::{Floor, Motion};

    #[test]
    fn a_toll_makes_a_way_dearer_until_another_is_cheaper() {
        let level: Level = "#######\n#     #\n#     #\n#@$ . #\n#     #\n#######"
            .parse()
            .unwrap();
        let (floor, meter) = (
            Arc::new(Floor::new(&level)),
            &mut Meter::new(&Options::new()),
        );
        let (scene, goals) = (&mut Scene::new(&floor, meter).unwrap(), &floor.goals);
        let terrain = Terrain::new(
            Arc::clone(&floor),
            scene,
            Motion::Push,
            goals.clone(),
            meter,
        );
        let terrain = terrain.unwrap();
        let mut cache = DistanceCache::new(&terrain, 99, scene, meter).unwrap();
        let from = floor.state(&level.start()).boxes.first().unwrap();
        let mut after_toll = |toll| {
            cache.raise_toll(from, Direction::Right, toll);
            cache.forget();
            let table = cache.table(goals, meter).unwrap();
            let first = cache.first_step(from, goals.first().unwrap(), meter);
            (table.steps(table.row(from, None))[0], first.unwrap())
        };
        assert_eq!(after_toll(0), (2, Some(Direction::Right)));
        assert_eq!(after_toll(1), (3, Some(Direction::Right)));
        assert_eq!(after_toll(9), (4, Some(Direction::Up)));
    }
}
