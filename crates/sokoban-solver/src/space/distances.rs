//! How far a lone box is from each target.

use std::sync::Arc;

use sokoban_core::Direction;

use super::{Bits, Floor, Router, Scene, Set, Spot, Terrain, bytes_of};
use crate::meter::{Meter, Metered};

const ANY_SIDE: usize = 4;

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
        if count > Self::MAX_TARGETS || floor.spots() * (20 + 10 * count) > memory {
            return Ok(None);
        }
        let rows = Rows::new(floor, scene, meter)?;
        let mut steps = vec![Self::NEVER; rows.count * count];
        let mut router = Router::new(floor);
        for (index, target) in targets.iter().enumerate() {
            let column = rows.column(terrain, target, scene, &mut router, meter)?;
            set_column(&mut steps, index, &column);
        }
        let real = steps.iter().filter(|steps| **steps != Self::NEVER);
        Ok(Some(Self {
            longest: real.max().copied().unwrap_or(0).into(),
            targets: count,
            rows,
            steps,
        }))
    }

    pub fn memory(&self) -> usize {
        size_of_val(&*self.rows.of_spot) + bytes_of(&self.steps)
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
    pub fn row(&self, spot: Spot, side: Option<Direction>) -> u32 {
        self.rows.of_spot[spot][side.map_or(ANY_SIDE, |side| side as usize)]
    }

    #[inline]
    pub fn steps(&self, row: u32) -> &[u16] {
        &self.steps[row as usize * self.targets..][..self.targets]
    }
}

/// Makes tables for targets that keep changing, and works out each target's column only once.
pub(crate) struct DistanceCache<'a> {
    terrain: &'a Terrain,
    rows: Rows,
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
        Ok(Self {
            terrain,
            rows: Rows::new(&terrain.floor, scene, meter)?,
            columns: vec![Vec::new(); terrain.floor.spots()],
            far,
            column_bytes: 0,
        })
    }

    pub fn table(
        &mut self,
        targets: &Set,
        scene: &mut Scene,
        router: &mut Router,
        meter: &mut Meter,
    ) -> Metered<Distances> {
        let mut steps = vec![0; self.rows.count * targets.len()];
        for (index, target) in targets.iter().enumerate() {
            if self.columns[target].is_empty() {
                let mut column = (self.rows).column(self.terrain, target, scene, router, meter)?;
                (column.iter_mut()).for_each(|steps| *steps = self.far.min(*steps));
                self.column_bytes += bytes_of(&column);
                self.columns[target] = column;
            }
            set_column(&mut steps, index, &self.columns[target]);
        }
        meter.spend(steps.len() / 32)?;
        Ok(Distances {
            targets: targets.len(),
            rows: self.rows.clone(),
            steps,
            longest: self.far.into(),
        })
    }

    pub fn forget(&mut self) {
        self.columns.fill_with(Vec::new);
        self.column_bytes = 0;
    }

    pub fn memory(&self) -> usize {
        size_of_val(&*self.rows.of_spot) + bytes_of(&self.columns) + self.column_bytes
    }
}

/// A table has a row for each square, and one more for each area that a box there cuts off.
#[derive(Clone)]
struct Rows {
    /// For each spot, its row for each side of the player, then its row for any side.
    of_spot: Arc<[[u32; 5]]>,
    count: usize,
}

impl Rows {
    fn new(floor: &Floor, scene: &mut Scene, meter: &mut Meter) -> Metered<Self> {
        scene.load(&floor.empty_set());
        let (mut rows, mut count) = (vec![[0; 5]; floor.spots()], 1);
        for spot in floor.squares.iter() {
            rows[spot] = [count; 5];
            count += 1;
            for side in scene.open_sides(spot).iter() {
                let cut = scene.cut(spot, side);
                if cut.areas > 1 && cut.sides.iter().next() == Some(side) {
                    (cut.sides.iter()).for_each(|side| rows[spot][side as usize] = count);
                    count += 1;
                }
            }
            meter.spend(1)?;
        }
        Ok(Self {
            of_spot: rows.into(),
            count: count as usize,
        })
    }

    /// For each row, the steps to `target`.
    fn column(
        &self,
        terrain: &Terrain,
        target: Spot,
        scene: &mut Scene,
        router: &mut Router,
        meter: &mut Meter,
    ) -> Metered<Vec<u16>> {
        let floor = &*terrain.floor;
        scene.load(&floor.empty_set());
        let mut column = vec![Distances::NEVER; self.count];
        let sources = router.sources(floor, scene, terrain.motion, [target], meter)?;
        for stop in sources.iter().rev() {
            for side in [stop.side as usize, ANY_SIDE] {
                let row = self.of_spot[stop.spot()][side] as usize;
                column[row] = stop.steps.min(u32::from(Distances::NEVER) - 1) as u16;
            }
        }
        Ok(column)
    }
}

fn set_column(steps: &mut [u16], index: usize, column: &[u16]) {
    let width = steps.len() / column.len();
    for (row, cell) in steps.chunks_exact_mut(width).zip(column) {
        row[index] = *cell;
    }
}
