//! The steps that a lone box can take on the empty floor, and the cheapest ways along them.

use std::collections::VecDeque;
use std::sync::Arc;

use sokoban_core::Direction;

use super::{Bits, Scene, Spot, Terrain, bytes_of};
use crate::meter::{Meter, Metered};

/// The number of a square, or of one side of it where a box there cuts the floor. Walls have 0.
pub(super) type Row = u32;
const ANY_SIDE: usize = 4;

/// For each spot, its row for each side of the player, then its row for any side.
#[derive(Clone)]
pub(super) struct Rows(Arc<[[Row; 5]]>);

pub(super) struct Courses {
    pub rows: Rows,
    /// For each row and side of the player, the row that a step leads here from, or 0.
    before: Vec<[Row; 4]>,
    /// The squares that have more than one row.
    cuts: Vec<Spot>,
}

impl Rows {
    #[inline]
    pub fn get(&self, spot: Spot, side: Option<Direction>) -> Row {
        self.0[spot][side.map_or(ANY_SIDE, |side| side as usize)]
    }

    pub fn memory(&self) -> usize {
        size_of_val(&*self.0)
    }
}

impl Courses {
    pub fn new(terrain: &Terrain, scene: &mut Scene, meter: &mut Meter) -> Metered<Self> {
        let floor = &*terrain.floor;
        scene.load(&floor.empty_set());
        let (mut rows, mut count, mut cuts) = (vec![[0; 5]; floor.spots()], 1, Vec::new());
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
            cuts.extend((count > rows[spot][ANY_SIDE] + 1).then_some(spot));
            meter.spend(2)?;
        }
        let mut before = vec![[0; 4]; count as usize];
        for from in floor.squares.iter() {
            for side in scene.open_sides(from).iter() {
                let to = floor.next(from, terrain.motion.player_side(side));
                if floor.squares.contains(to) && scene.open_sides(to).contains(side) {
                    let side = side as usize;
                    before[rows[to][side] as usize][side] = rows[from][side];
                }
            }
        }
        let rows = Rows(rows.into());
        Ok(Self { rows, before, cuts })
    }

    pub fn row_count(&self) -> usize {
        self.before.len()
    }

    /// Whether a step with the player on `side` can end in `row`.
    pub fn leads_to(&self, row: Row, side: Direction) -> bool {
        self.before[row as usize][side as usize] != 0
    }

    /// For each row, the least that the way to `target` costs: `far` if there is none, and else
    /// less. A step costs one, and what `tolls` asks of it at the row where it ends, by side.
    pub fn column(
        &self,
        target: Spot,
        far: u16,
        tolls: impl Fn(Row) -> [u16; 4],
        meter: &mut Meter,
    ) -> Metered<Vec<u16>> {
        let mut column = vec![far; self.row_count()];
        let mut pending = VecDeque::from(self.rows.0[target]);
        pending.iter().for_each(|row| column[*row as usize] = 0);
        while let Some(row) = pending.pop_front() {
            let rest = column[row as usize];
            for (before, toll) in self.before[row as usize].into_iter().zip(tolls(row)) {
                let cost = rest.saturating_add(toll).saturating_add(1).min(far - 1);
                if before != 0 && cost < column[before as usize] {
                    column[before as usize] = cost;
                    pending.push_back(before);
                }
            }
        }
        for rows in self.cuts.iter().map(|spot| self.rows.0[*spot]) {
            let least = rows.iter().map(|row| column[*row as usize]).min();
            column[rows[ANY_SIDE] as usize] = least.unwrap_or(far);
        }
        meter.spend(4 + column.len() / 2)?;
        Ok(column)
    }

    pub fn memory(&self) -> usize {
        self.rows.memory() + bytes_of(&self.before) + bytes_of(&self.cuts)
    }
}
